#include "rules/odds/endless/cut_tally.h"

#include "rules/odds/bounded/bounded_parts.h"
#include "rules/odds/exact/result_chances.h"

static bool add_to_tally(Solver *solver, Part part) {
    const Fraction *chance = part_fraction(solver->dealer.scratch, part);
    if (chance) {
        VECTOR_PUSH(&solver->budget, solver->cutting.tally,
                    (Tallied){part.ending, {fraction_low(chance), fraction_high(chance)}});
    }
    return chance || budget_leave_unproven(&solver->budget);
}

/* Choices that were cut off have broken their circles, so those are found afresh in a copy. */
bool cut_tally(Solver *solver, const Job *job) {
    const bool chooses = job->machine->program->variant.rule->chooses;
    const Unrolling played = results_unrolling(solver, job, &solver->played);
    Parts parts = {0};
    bool going = chooses
                     ? unroll_choices(&played) && bounded_flow(solver, &solver->played, 0, &parts)
                     : bounded_flow(solver, &job->machine->graph, job->start, &parts);
    solver->cutting.tally.count = 0;
    for (size_t i = 0; going && i < parts.count; i++) {
        going = add_to_tally(solver, parts.items[i]);
    }
    arena_clear(solver->dealer.scratch);
    VECTOR_FREE(&solver->budget, parts);
    return going && !solver->budget.spent;
}

Ends cut_chance(const Cutting *cutting, uint64_t word) {
    Ends sum = {0, 0};
    for (size_t i = 0; i < cutting->tally.count; i++) {
        const Tallied *one = &cutting->tally.items[i];
        if (word != 0 ? one->ending.result.word == word
                      : one->ending.marked && !value_is_cut(one->ending.result)) {
            sum = ends_add(sum, one->chance);
        }
    }
    return sum;
}
