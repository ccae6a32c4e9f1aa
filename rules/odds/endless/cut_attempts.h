/* Tries at cutting play off that may come to nothing, and then say nothing. */
#ifndef RULES_ODDS_ENDLESS_CUT_ATTEMPTS_H
#define RULES_ODDS_ENDLESS_CUT_ATTEMPTS_H

#include "rules/odds/solver/solver.h"

typedef struct {
    Diagnostics *heard;
    Diagnostics unheard;
} Quiet;

/* Between these, the solver may do that much work, and its faults and refusals are dropped. The
 * first forgets every state; the second returns whether a limit was met. */
void quiet_begin(Solver *solver, Quiet *quiet, uint64_t work);
bool quiet_end(Solver *solver, Quiet *quiet);

/* For a question whose states have passed a limit: its job with play cut off, if a little more work
 * is enough for that. Otherwise it refuses as solver_refuse would have, and returns NULL. */
const Job *cut_as_last_resort(Solver *solver, const Question *question);

#endif
