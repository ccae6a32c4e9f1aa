/* The chance of each ending of a job whose play was cut off, the cuts among them. */
#ifndef RULES_ODDS_ENDLESS_CUT_TALLY_H
#define RULES_ODDS_ENDLESS_CUT_TALLY_H

#include "rules/odds/solver/solver.h"

/* Fills the solver's tally. False once the budget is spent. */
bool cut_tally(Solver *solver, const Job *job);

/* From the tally: the chance of the cuts with one of the CUT words; or, for 0, of the endings that
 * are marked and are no cut. */
Ends cut_chance(const Cutting *cutting, uint64_t word);

#endif
