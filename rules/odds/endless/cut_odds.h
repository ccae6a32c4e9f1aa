/* The odds of a job whose play was cut off, as proven intervals. */
#ifndef RULES_ODDS_ENDLESS_CUT_ODDS_H
#define RULES_ODDS_ENDLESS_CUT_ODDS_H

#include "rules/odds/solver/solver.h"

/* Fills the solver's tally. False once the budget is spent. */
bool cut_tally(Solver *solver, const Job *job);

/* From the tally: the chance of the cuts with one of the CUT words; or, for 0, of the endings that
 * are marked and are no cut. */
Ends cut_chance(const Cutting *cutting, uint64_t word);

/* For the job of the latest question. A mean may need play to be followed further, so that job does
 * not outlast the call. NULL once the budget is spent. */
const Odds *cut_odds(Solver *solver, Arena *arena);

/* The chance of an ending that is marked. */
NEVER_NULL const Fraction *cut_marked(const Solver *solver, Arena *arena);

#endif
