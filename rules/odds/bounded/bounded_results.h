/* From an explored job to proven bounds on the chances of its results. These are the twins of those
 * in result_chances.h. Each returns NULL once the budget is spent. */
#ifndef RULES_ODDS_BOUNDED_BOUNDED_RESULTS_H
#define RULES_ODDS_BOUNDED_BOUNDED_RESULTS_H

#include "rules/odds/bounded/bounded_parts.h"

const Spread *bounded_for_caller(Solver *solver, const Job *job, int64_t enough, bool *endless);

Odds *bounded_odds(Solver *solver, const Job *job, Arena *arena);

const Fraction *bounded_marked(Solver *solver, const Job *job, Arena *arena);

#endif
