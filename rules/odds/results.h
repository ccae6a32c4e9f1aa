/* From an explored job to the chances of its results. */
#ifndef RULES_ODDS_RESULTS_H
#define RULES_ODDS_RESULTS_H

#include "rules/odds/solver.h"

/* Each of these returns NULL once the budget is spent. */

/* A row for each result; with a watched table, and whether it was marked. If the results have no
 * end, some from `enough` up stand for the rest; or, if that is INT64_MAX, it sets `endless`. */
const Spread *results_for_caller(Solver *solver, const Job *job, int64_t enough, bool *endless);

const Odds *results_odds(Solver *solver, const Job *job, Arena *arena);

/* The chance of an ending that is marked. */
const Fraction *results_marked(Solver *solver, const Job *job, Arena *arena);

#endif
