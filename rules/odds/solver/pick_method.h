/* Works in fractions where that is affordable, and otherwise in proven bounds. Only counted work
 * decides which. Each of these fails once the budget is spent. */
#ifndef RULES_ODDS_SOLVER_PICK_METHOD_H
#define RULES_ODDS_SOLVER_PICK_METHOD_H

#include "rules/odds/exact/best_choices.h"
#include "rules/odds/exact/result_chances.h"

/* As `decide`, for the latest job, whose new states start at that rank. */
Verdict results_decide(Solver *solver, const Job *job, uint32_t rank, uint32_t *culprit);

/* As their namesakes in result_chances.h. */
const Spread *results_for_caller(Solver *solver, const Job *job, int64_t enough, bool *endless);
const Fraction *results_marked(Solver *solver, const Job *job, Arena *arena);

#endif
