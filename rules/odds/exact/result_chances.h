/* From an explored job to the chances of its results. */
#ifndef RULES_ODDS_EXACT_RESULT_CHANCES_H
#define RULES_ODDS_EXACT_RESULT_CHANCES_H

#include "rules/odds/solver/solver.h"

/* What a caller can do with results that have no end, if it has no number that is enough. */
#define ENOUGH_NONE INT64_MAX
#define ENOUGH_HAND_ON                                                                             \
    (INT64_MAX - 1) /* they are its own, so its graph can lead on to the callee's */

enum {
    FIRST_CAP = 16, /* on the excess of an open count */
    REST_ONE_IN = 1000000
};

static inline Unrolling results_unrolling(const Solver *solver, const Job *job, Graph *into) {
    return (Unrolling){{&job->machine->graph, job->start}, &solver->sequels, solver->certain, into};
}

/* Whether an open count, its own or a sequel's, may be part of the results. */
static inline bool results_have_count(const Solver *solver, const Job *job) {
    const Program *program = job->machine->program;
    return program_open_count(program) || (program->hands_on && solver->sequels.count > 0);
}

/* By whichever method is affordable: see pick_method.h. */
const Odds *results_odds(Solver *solver, const Job *job, Arena *arena);

/* One row, which leads the caller on to the job's own graph. */
NEVER_NULL const Spread *results_hand_on(Solver *solver, const Job *job);

/* Each of these returns NULL or false once the budget is spent. */

/* A row for each result; with a watched table, and whether it was marked. If the results have no
 * end, some from `enough` up stand for the rest; or, with ENOUGH_NONE, it sets `endless`. */
const Spread *exact_for_caller(Solver *solver, const Job *job, int64_t enough, bool *endless);

const Odds *exact_odds(Solver *solver, const Job *job, Arena *arena);

/* From what that last managed: whether an attempt could list `count` results, up to `highest`. */
bool exact_foresee_list(Solver *solver, int64_t highest, size_t count);

/* Fills in all but the chances, if the results are numbers; for which it needs no list. */
bool exact_mean(Solver *solver, const Job *job, Arena *arena, Odds *odds);

/* The chance of an ending that is marked. */
const Fraction *exact_marked(Solver *solver, const Job *job, Arena *arena);

#endif
