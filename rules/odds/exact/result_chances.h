/* From an explored job to the chances of its results. */
#ifndef RULES_ODDS_EXACT_RESULT_CHANCES_H
#define RULES_ODDS_EXACT_RESULT_CHANCES_H

#include "rules/odds/solver/solver.h"

/* What a caller can do with results that have no end, if it has no number that is enough. */
#define ENOUGH_NONE INT64_MAX
#define ENOUGH_HAND_ON                                                                             \
    (INT64_MAX - 1) /* they are its own, so its graph can lead on to the callee's */

/* Each of these returns NULL once the budget is spent. */

/* A row for each result; with a watched table, and whether it was marked. If the results have no
 * end, some from `enough` up stand for the rest; or, with ENOUGH_NONE, it sets `endless`. */
const Spread *results_for_caller(Solver *solver, const Job *job, int64_t enough, bool *endless);

const Odds *results_odds(Solver *solver, const Job *job, Arena *arena);

/* The chance of an ending that is marked. */
const Fraction *results_marked(Solver *solver, const Job *job, Arena *arena);

#endif
