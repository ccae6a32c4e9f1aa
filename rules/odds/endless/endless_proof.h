/* Proves early that a job has no end of states, so that no time is lost on finding them all. */
#ifndef RULES_ODDS_ENDLESS_ENDLESS_PROOF_H
#define RULES_ODDS_ENDLESS_ENDLESS_PROOF_H

#include "rules/odds/solver/solver.h"

/* Looks among the job's latest states for a way round a loop that can be taken again and again, to
 * a new state each time. It is never wrongly true. It leaves the machine's frame changed. */
bool job_is_endless(Solver *solver, const Job *job);

/* Whether play that always takes the last row of its rolls, from the job's next state, soon comes
 * to a number that is too large, as when dice breed. It leaves the machine's frame changed. */
bool job_runs_away(Solver *solver, const Job *job);

/* Whether it is time for that, which is once. */
static inline bool job_may_run_away(const Job *job) {
    return job->next - job->first == 128 && job->machine->program->counters.may_grow;
}

/* Whether it is time to look for a way round: ever more seldom, as the states grow. */
static inline bool job_is_suspect(const Job *job) {
    const size_t done = job->next - job->first;
    return done >= 1024 && (done & (done - 1)) == 0 && job->machine->program->counters.may_grow;
}

#endif
