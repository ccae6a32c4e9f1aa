#include "rules/odds/endless/cut_counts.h"

#include <float.h>

#include "rules/odds/bounded/count_layers.h"
#include "rules/odds/exact/result_chances.h"

/* What proves nothing spends the budget. */
static Ends ends_of_amount(Solver *solver, Amount amount) {
    if (amount_is_zero(amount)) {
        return (Ends){0, 0};
    }
    Ends ends = {0, DBL_MAX};
    const Fraction *interval = amount_fraction(solver->dealer.scratch, amount, amount);
    if (interval) {
        ends = (Ends){fraction_low(interval), fraction_high(interval)};
    } else {
        budget_leave_unproven(&solver->budget);
    }
    arena_clear(solver->dealer.scratch);
    return ends;
}

static bool is_wanted(const Part *part) {
    return part->ending.marked && !value_is_cut(part->ending.result);
}

static bool is_beyond(const Part *part, int64_t last) {
    return part->ending.or_more ||
           (!value_is_word(part->ending.result) && part->ending.result.number > last);
}

/* Those that are numbers above `last` are left out. */
static Tally tally_of(Solver *solver, Arena *arena, const Parts *parts, int64_t last) {
    Tally tally = {0};
    for (size_t i = 0; i < parts->count && budget_spend(&solver->budget, 2 * WORK_STEP); i++) {
        const Part *part = &parts->items[i];
        if (is_wanted(part) && !is_beyond(part, last)) {
            LIST_PUSH(arena, tally, (Tallied){part->ending, ends_of_amount(solver, part->chance)});
        }
    }
    return tally;
}

/* The greatest number whose chance can have no more to come. */
static int64_t last_complete(const Parts *parts) {
    int64_t last = INT64_MAX;
    for (size_t i = 0; i < parts->count; i++) {
        const Ending *ending = &parts->items[i].ending;
        if (is_wanted(&parts->items[i]) && ending->or_more && ending->result.number <= last) {
            last = ending->result.number - 1;
        }
    }
    return last;
}

static Amount chance_beyond(const Parts *parts, int64_t last) {
    Amount sum = {0};
    for (size_t i = 0; i < parts->count; i++) {
        if (is_wanted(&parts->items[i]) && is_beyond(&parts->items[i], last)) {
            sum = amount_add(sum, parts->items[i].chance);
        }
    }
    return sum;
}

static void list_counts(Solver *solver, Layers *layers, double rare, Arena *arena,
                        CountTally *tally) {
    for (int64_t cap = FIRST_CAP; layers_reach(layers, cap); cap += cap / 4) {
        if (ends_of_amount(solver, layers_waiting(layers)).high < rare &&
            layers_close(layers, cap)) {
            const int64_t last = last_complete(&layers->parts);
            tally->beyond = ends_of_amount(solver, chance_beyond(&layers->parts, last));
            if (tally->beyond.high < rare) {
                tally->listed = tally_of(solver, arena, &layers->parts, last);
                return;
            }
        }
        if (cap >= INT64_MAX / 2) {
            budget_refuse(&solver->budget, LIMIT_PASSES);
            return;
        }
    }
}

bool cut_count(Solver *solver, double rare, Arena *arena, CountTally *tally) {
    const Unrolling played = results_unrolling(solver, solver->jobs.items, &solver->played);
    if (!unroll_choices(&played)) {
        return false;
    }
    Layers layers;
    Parts sums[3] = {0};
    if (layers_begin(&layers, &solver->bench, &solver->played) && layers_weigh(&layers, sums)) {
        tally->excess = tally_of(solver, arena, &sums[1], INT64_MAX);
        tally->square = tally_of(solver, arena, &sums[2], INT64_MAX);
    }
    if (rare > 0 && !solver->budget.spent) {
        list_counts(solver, &layers, rare, arena, tally);
    }
    for (size_t i = 0; i < COUNT_OF(sums); i++) {
        VECTOR_FREE(&solver->budget, sums[i]);
    }
    layers_free(&layers);
    return !solver->budget.spent;
}
