#include "rules/odds/solver/pick_method.h"

#include "rules/odds/bounded/bounded_choices.h"
#include "rules/odds/bounded/bounded_results.h"
#include "rules/odds/endless/cut_odds.h"

/* Fractions may take this many times the limit on seconds, as counted work: the count is high for
 * long numbers. */
#define TIMES_THE_LIMIT 2

/* What is worth spending where bounds are about to be found anyway. */
#define A_LITTLE_WORK (WORK_A_SECOND / 50)
#define WORK_ON_A_MEAN (WORK_A_SECOND / 10)

/* Even where bounds are asked for, a player is given exact odds of what a call gives: else no tie
 * could be proven. */
static bool wants_fractions(const Solver *solver) {
    const bool for_a_player =
        solver->jobs.count > 1 && solver->jobs.items[0].machine->program->variant.rule->chooses;
    return !solver->gave_up && !solver->blurred &&
           (solver->method != METHOD_BOUNDS || for_a_player);
}

/* Returns whether to try them. They may take that much, if the question has it left. */
static bool try_fractions(Solver *solver, uint64_t work) {
    Budget *budget = &solver->budget;
    const uint64_t allowed = TIMES_THE_LIMIT * work_in_limit(&budget->limits);
    const uint64_t left = allowed > budget->attempted ? allowed - budget->attempted : 0;
    if (wants_fractions(solver) && solver->method != METHOD_EXACT) {
        budget_attempt(budget, work < left ? work : left);
    }
    return wants_fractions(solver);
}

/* Ends an attempt, and returns whether it cost too much. */
static bool fell_short(Solver *solver) {
    if (solver->budget.spent) {
        flow_free(&solver->flow);
        equations_free(&solver->equations);
    }
    if (!budget_gave_up(&solver->budget)) {
        return false;
    }
    solver->budget.states -=
        (int64_t)(solver->played.vertices.count + solver->unrolled.vertices.count);
    graph_free(&solver->played);
    graph_free(&solver->unrolled);
    return true;
}

/* The rest of the question is left to bounds. Under a limit on work, another solver might afford
 * fractions, so the answer is not for the store. */
static void leave_fractions(Solver *solver) {
    solver->gave_up = true;
    if (solver->budget.counted) {
        store_release(solver->store, &solver->claim);
    }
}

/* Ends an attempt, and leaves fractions if it cost too much. */
static bool gives_up(Solver *solver, const Job *job) {
    if (!fell_short(solver)) {
        return false;
    }
    if (!job->machine->program->variant.rule->chooses) {
        ledger_free(&job->machine->values);
    }
    leave_fractions(solver);
    return true;
}

static Verdict decide_in_fractions(Solver *solver, Machine *machine, uint32_t rank,
                                   uint32_t *culprit) {
    if (!machine->values.budget) {
        ledger_init(&machine->values, &solver->budget);
    }
    const Moments values = solver_values(solver, machine);
    return decide(&values, machine->program->variant.rule, rank, culprit);
}

Verdict results_decide(Solver *solver, const Job *job, uint32_t rank, uint32_t *culprit) {
    Machine *machine = job->machine;
    if (machine->program->decided_exactly) {
        const bool exact = !solver->blurred || workbench_is_exact(&solver->bench, &machine->graph);
        return exact || budget_leave_unproven(&solver->budget)
                   ? decide_in_fractions(solver, machine, rank, culprit)
                   : VERDICT_SPENT;
    }
    if (machine->worths.means.count == 0 && try_fractions(solver, UINT64_MAX)) {
        const Verdict verdict = decide_in_fractions(solver, machine, rank, culprit);
        if (!gives_up(solver, job)) {
            return verdict;
        }
    }
    ledger_free(&machine->values);
    solver->blurred = true;
    return bounded_decide(solver, &machine->graph, &machine->worths, machine->program->variant.rule,
                          culprit);
}

const Spread *results_for_caller(Solver *solver, const Job *job, int64_t enough, bool *endless) {
    if (job->machine->program->variant.cut) {
        return exact_for_caller(solver, job, enough, endless);
    }
    if (try_fractions(solver, UINT64_MAX)) {
        const Spread *spread = exact_for_caller(solver, job, enough, endless);
        if (!gives_up(solver, job)) {
            return spread;
        }
    }
    solver->blurred = true;
    return bounded_for_caller(solver, job, enough, endless);
}

const Fraction *results_marked(Solver *solver, const Job *job, Arena *arena) {
    if (job->machine->program->variant.cut) {
        return cut_marked(solver, arena);
    }
    if (try_fractions(solver, UINT64_MAX)) {
        const Fraction *chance = exact_marked(solver, job, arena);
        if (!gives_up(solver, job)) {
            return chance;
        }
    }
    return bounded_marked(solver, job, arena);
}

static int64_t highest_number(const Odds *odds) {
    int64_t highest = INT64_MIN;
    for (size_t i = 0; i < odds->count && !value_is_word(odds->chances[i].result); i++) {
        highest = odds->chances[i].result.number;
    }
    return highest;
}

/* The list of an open count may be too long for fractions, where its mean is not. Returns whether
 * that much work was enough. */
static bool add_exact_mean(Solver *solver, const Job *job, Arena *arena, uint64_t work,
                           Odds *odds) {
    Odds exact = {0};
    try_fractions(solver, work);
    const bool found = exact_mean(solver, job, arena, &exact);
    if (fell_short(solver) || !found) {
        return false;
    }
    odds->mean = exact.mean;
    odds->variance = exact.variance;
    return true;
}

/* If fractions do not soon give the list, bounds say how long it is. */
static const Odds *list_open_count(Solver *solver, const Job *job, Arena *arena) {
    solver->listed = (Listed){0};
    try_fractions(solver, A_LITTLE_WORK);
    const Odds *exact = exact_odds(solver, job, arena);
    if (!fell_short(solver)) {
        return exact;
    }
    Odds *odds = bounded_odds(solver, job, arena);
    if (!odds) {
        return NULL;
    }
    try_fractions(solver, UINT64_MAX);
    bool hopeful = !odds->rest || exact_foresee_list(solver, highest_number(odds), odds->count);
    fell_short(solver);
    if (odds->numeric && odds->rest) {
        hopeful &= add_exact_mean(solver, job, arena, hopeful ? UINT64_MAX : WORK_ON_A_MEAN, odds);
    }
    if (hopeful) {
        try_fractions(solver, UINT64_MAX);
        exact = exact_odds(solver, job, arena);
        if (!fell_short(solver)) {
            return exact;
        }
    }
    leave_fractions(solver);
    return solver->budget.spent ? NULL : odds;
}

const Odds *results_odds(Solver *solver, const Job *job, Arena *arena) {
    if (job->machine->program->variant.cut) {
        return cut_odds(solver, arena);
    }
    const bool counts = results_have_count(solver, job);
    if (counts && solver->mean_alone && try_fractions(solver, UINT64_MAX)) {
        Odds *odds = ARENA_NEW(arena, Odds);
        const bool found = exact_mean(solver, job, arena, odds);
        if (!gives_up(solver, job) && (!found || odds->numeric)) {
            return found ? odds : NULL;
        }
    }
    if (counts && solver->method == METHOD_ANY && wants_fractions(solver)) {
        return list_open_count(solver, job, arena);
    }
    if (try_fractions(solver, UINT64_MAX)) {
        const Odds *odds = exact_odds(solver, job, arena);
        if (!gives_up(solver, job)) {
            return odds;
        }
    }
    return bounded_odds(solver, job, arena);
}
