/* The odds of a job whose play was cut off, as proven intervals. */
#ifndef RULES_ODDS_ENDLESS_CUT_ODDS_H
#define RULES_ODDS_ENDLESS_CUT_ODDS_H

#include "rules/odds/solver/solver.h"

/* For the job of the latest question. A mean may need play to be followed further, so that job does
 * not outlast the call. NULL once the budget is spent. */
const Odds *cut_odds(Solver *solver, Arena *arena);

/* The chance of an ending that is marked. */
NEVER_NULL const Fraction *cut_marked(const Solver *solver, Arena *arena);

#endif
