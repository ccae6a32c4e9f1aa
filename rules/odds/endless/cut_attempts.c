#include "rules/odds/endless/cut_attempts.h"

enum {
    PART_OF_LIMIT = 10 /* for the last resort */
};

void quiet_begin(Solver *solver, Quiet *quiet, uint64_t work) {
    *quiet = (Quiet){solver->diagnostics, {.arena = arena_child(solver->arena)}};
    solver->diagnostics = &quiet->unheard;
    solver_forget(solver);
    budget_attempt(&solver->budget, work);
}

bool quiet_end(Solver *solver, Quiet *quiet) {
    const bool gave_up = budget_gave_up(&solver->budget);
    if (gave_up && solver->budget.counted) {
        store_release(solver->store, &solver->claim); /* another solver might afford it */
    }
    solver->diagnostics = quiet->heard;
    solver->faulted = solver->mistaken = false;
    arena_clear(quiet->unheard.arena);
    return gave_up;
}

/* The clock must not decide what is tried. */
static bool may_cut(const Solver *solver) {
    const Budget *budget = &solver->budget;
    return solver->method != METHOD_EXACT && !solver->question->variant.cut &&
           !solver->question->position && solver->jobs.count > 0 && budget->spent &&
           !budget->unproven && budget->limit != LIMIT_SECONDS;
}

const Job *cut_as_last_resort(Solver *solver, const Question *question) {
    if (!may_cut(solver)) {
        solver_refuse(solver);
        return NULL;
    }
    Budget *budget = &solver->budget;
    const Limit passed = budget->limit;
    Diagnostics refusal = solver_word_refusal(solver, arena_child(solver->arena));
    solver_forget(solver);
    budget_start(budget);
    Quiet quiet;
    quiet_begin(solver, &quiet, work_in_limit(&budget->limits) / PART_OF_LIMIT);
    const Job *job = solver_try_cut(solver, question);
    quiet_end(solver, &quiet);
    if (!job && budget_is_cancelled(budget)) {
        solver_refuse(solver);
    } else if (!job) {
        budget_refuse(budget, passed);
        solver_refuse_with(solver, &refusal);
    }
    arena_clear(refusal.arena);
    return job;
}
