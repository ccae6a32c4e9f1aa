#include "rules/odds/bounded/bounded_results.h"

#include <stdlib.h>

#include "rules/odds/bounded/count_layers.h"
#include "rules/odds/exact/result_chances.h"

/* All the intervals of one list together, so that any sum of them is narrow too. */
#define WIDEST 9e-10

typedef struct {
    const Rule *rule;
    Part part;
} Entry;

/* The results of a job, as far as they have been found. */
typedef struct {
    Solver *solver;
    const Job *job;
    bool counts, grows;
    Layers layers; /* if it counts */
    int64_t cap;
    uint64_t closing; /* about what it costs to close the layers */
    Parts own;
    const Parts *parts;  /* those, or the layers' */
    LIST(Entry) entries; /* the marked results, in order */
    size_t numbers;      /* how many of them are */
    size_t listed;       /* of the numbers */
    bool endless;
    Part total, rest;
} Finding;

static bool begin_layers(Finding *finding) {
    Solver *solver = finding->solver;
    const Unrolling played = results_unrolling(solver, finding->job, &solver->played);
    if (!bounded_make_sure(solver, finding->job, false)) {
        return budget_leave_unproven(&solver->budget);
    }
    if (!unroll_growth(&played, &finding->grows) || !unroll_choices(&played)) {
        return false;
    }
    finding->counts = true;
    finding->parts = &finding->layers.parts;
    const uint64_t before = solver->budget.work;
    const bool going = layers_begin(&finding->layers, &solver->bench, &solver->played);
    finding->closing = solver->budget.work - before;
    return going;
}

static bool find_first(Finding *finding) {
    finding->parts = &finding->own;
    return results_have_count(finding->solver, finding->job)
               ? begin_layers(finding)
               : bounded_parts(finding->solver, finding->job, &finding->own);
}

/* Takes an open count one stage further. */
static bool reach_further(Finding *finding) {
    if (!finding->counts || finding->cap >= INT64_MAX / 4) {
        return budget_refuse(&finding->solver->budget, LIMIT_PASSES);
    }
    finding->cap = !finding->grows    ? INT64_MAX
                   : finding->cap > 0 ? finding->cap + finding->cap / 2
                                      : FIRST_CAP;
    return layers_reach(&finding->layers, finding->cap);
}

static bool find_further(Finding *finding) {
    return reach_further(finding) && layers_close(&finding->layers, finding->cap);
}

static void finding_free(Finding *finding) {
    Budget *budget = &finding->solver->budget;
    if (finding->counts) {
        layers_free(&finding->layers);
    }
    VECTOR_FREE(budget, finding->own);
    VECTOR_FREE(budget, finding->entries);
}

/* The least result whose chance may have more to come; INT64_MAX if there is none. */
static int64_t least_open(const Parts *parts, bool marked_only) {
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < parts->count; i++) {
        const Ending *ending = &parts->items[i].ending;
        if (ending->or_more && (ending->marked || !marked_only) && ending->result.number < least) {
            least = ending->result.number;
        }
    }
    return least;
}

static Amount most_of(Part part) {
    return amount_add(part.chance, part.doubt);
}

/* Two rows may be alike, which does no harm. */
static const Spread *spread_of(const Finding *finding, int64_t enough, bool *endless) {
    Solver *solver = finding->solver;
    const Parts *parts = finding->parts;
    const bool watched = finding->job->machine->program->variant.watched != NULL;
    const Part marked = parts_marked(parts);
    const Amount total = watched ? AMOUNT_ONE : amount_between(marked.chance, most_of(marked));
    Spread *spread = spread_new(solver->memo, parts->count, watched ? 2 : 1);
    Amount *chances = ARENA_ARRAY(solver->memo, Amount, parts->count);
    spread->count = 0;
    for (size_t i = 0; i < parts->count; i++) {
        const Part *part = &parts->items[i];
        if (part->ending.marked || watched) {
            *endless |= part->ending.or_more && enough >= ENOUGH_HAND_ON;
            Value *row = &spread->rows[spread->count * spread->width];
            row[spread->width - 1] = value_number(part->ending.marked);
            row[0] = part->ending.result;
            chances[spread->count++] =
                amount_divide(amount_between(part->chance, most_of(*part)), total);
        }
    }
    workbench_bound(&solver->bench, spread, chances);
    return *endless ? NULL : spread;
}

const Spread *bounded_for_caller(Solver *solver, const Job *job, int64_t enough, bool *endless) {
    Finding finding = {solver, job};
    bool going = find_first(&finding) && (!finding.counts || find_further(&finding));
    const bool hands_on = going && enough == ENOUGH_HAND_ON &&
                          job->machine->program->counters.open_count <= 1 &&
                          least_open(finding.parts, false) < INT64_MAX;
    while (going && enough < ENOUGH_HAND_ON && least_open(finding.parts, false) < enough) {
        going = find_further(&finding);
    }
    const Spread *spread = hands_on ? results_hand_on(solver, job)
                           : going  ? spread_of(&finding, enough, endless)
                                    : NULL;
    finding_free(&finding);
    return spread;
}

/* NULL, and the budget is spent, if it is too wide with those that came before. */
static const Fraction *narrow(Budget *budget, const Fraction *chance, double *width) {
    *width += chance ? fraction_high(chance) - fraction_low(chance) : 1;
    return *width <= WIDEST || budget_leave_unproven(budget) ? chance : NULL;
}

const Fraction *bounded_marked(Solver *solver, const Job *job, Arena *arena) {
    Parts parts = {0};
    const Fraction *chance = NULL;
    if (bounded_parts(solver, job, &parts)) {
        const Part marked = parts_marked(&parts);
        chance = amount_is_zero(most_of(marked))
                     ? fraction_new(arena, 0, 1)
                     : narrow(&solver->budget, part_fraction(arena, marked), &(double){0});
    }
    VECTOR_FREE(&solver->budget, parts);
    return chance;
}

static int compare_entries(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    const int order = rule_value_compare(a->rule, a->part.ending.result, b->part.ending.result);
    /* Equal results are added up, and that must be in one order on every machine. */
    return order != 0 ? order
                      : amount_less(b->part.chance, a->part.chance) -
                            amount_less(a->part.chance, b->part.chance);
}

static void sort_entries(Finding *finding) {
    Entry *entries = finding->entries.items;
    const size_t count = finding->entries.count;
    if (count > 1) {
        qsort(entries, count, sizeof *entries, compare_entries);
    }
    finding->entries.count = finding->numbers = 0;
    for (size_t i = 0; i < count; i++) {
        const Part part = entries[i].part;
        if (i > 0 && value_equal(entries[i - 1].part.ending.result, part.ending.result)) {
            part_add(&entries[finding->entries.count - 1].part, part);
        } else {
            entries[finding->entries.count++].part = part;
            finding->numbers += !value_is_word(part.ending.result);
        }
    }
    budget_spend(&finding->solver->budget, 4 * WORK_STEP * count);
}

static bool is_rare(const Finding *finding, Part rest) {
    return amount_surely_less(amount_multiply(rest.chance, amount_of(REST_ONE_IN)),
                              finding->total.chance);
}

/* Returns whether they have been found far enough. */
static bool list_parts(Finding *finding) {
    const Parts *parts = finding->parts;
    finding->total = parts_marked(parts);
    finding->rest = (Part){0};
    finding->entries.count = 0;
    for (size_t i = 0; i < parts->count; i++) {
        const Part *part = &parts->items[i];
        if (part->ending.marked && part->ending.or_more) {
            part_add(&finding->rest, *part);
        } else if (part->ending.marked) {
            VECTOR_PUSH(&finding->solver->budget, finding->entries,
                        (Entry){finding->job->machine->program->variant.rule, *part});
        }
    }
    finding->endless = !amount_is_zero(finding->rest.chance);
    if (finding->endless && !is_rare(finding, finding->rest)) {
        return false;
    }
    sort_entries(finding);
    for (finding->listed = finding->numbers; finding->endless && finding->listed > 0;
         finding->listed--) {
        const Part *last = &finding->entries.items[finding->listed - 1].part;
        Part rest = finding->rest;
        part_add(&rest, *last);
        if (!is_rare(finding, rest)) {
            return last->ending.result.number < least_open(parts, true);
        }
        finding->rest = rest;
    }
    return true;
}

static bool write_intervals(const Finding *finding, Arena *arena, Odds *odds) {
    Budget *budget = &finding->solver->budget;
    const size_t before = arena_size(arena);
    Chance *chances = ARENA_ARRAY(arena, Chance, finding->entries.count);
    double width = 0;
    for (size_t i = 0; i < finding->entries.count && budget_spend(budget, 6 * WORK_STEP) &&
                       budget_has_room(budget, 1, arena_size(arena) - before);
         i++) {
        const Part *part = &finding->entries.items[i].part;
        if (i < finding->listed || i >= finding->numbers) {
            chances[odds->count++] =
                (Chance){part->ending.result,
                         narrow(budget, part_share(arena, *part, finding->total), &width)};
        }
    }
    odds->chances = chances;
    if (finding->endless) {
        odds->rest = narrow(budget, part_share(arena, finding->rest, finding->total), &width);
    }
    return !budget->spent;
}

/* Says what the condition's chance is, and returns whether it can hold. */
static bool write_given(const Finding *finding, Arena *arena, Odds *odds) {
    const Program *program = finding->job->machine->program;
    const size_t picks = program->counters.open_count > 1 ? program->counters.open_count : 1;
    const Part whole = {.chance = amount_divide(AMOUNT_ONE, amount_of(picks))};
    const bool holds = !amount_is_zero(most_of(finding->total));
    if (program->variant.given) {
        odds->given = holds ? narrow(&finding->solver->budget,
                                     part_share(arena, finding->total, whole), &(double){0})
                            : fraction_new(arena, 0, 1);
    }
    return holds;
}

static bool are_numbers(const Parts *parts) {
    for (size_t i = 0; i < parts->count; i++) {
        if (parts->items[i].ending.marked && value_is_word(parts->items[i].ending.result)) {
            return false;
        }
    }
    return true;
}

/* It is found from the graph, and needs no list. */
static void write_mean_of_count(Finding *finding, Arena *arena, Odds *odds) {
    Parts sums[3] = {0};
    const bool weighed = layers_weigh(&finding->layers, sums);
    finding->total = parts_marked(&sums[0]);
    if (weighed && are_numbers(&sums[0])) {
        odds->numeric = write_given(finding, arena, odds);
        parts_find_mean(arena, sums, odds);
    }
    for (size_t i = 0; i < COUNT_OF(sums); i++) {
        VECTOR_FREE(&finding->solver->budget, sums[i]);
    }
}

/* While much still waits, the layers are closed only as often as they cost what that does. */
static bool list_count(Finding *finding) {
    const Budget *budget = &finding->solver->budget;
    for (uint64_t closed = budget->work; reach_further(finding);) {
        if (!finding->grows || budget->work - closed >= 2 * finding->closing ||
            is_rare(finding, (Part){.chance = layers_waiting(&finding->layers)})) {
            if (layers_close(&finding->layers, finding->cap) && list_parts(finding)) {
                return true;
            }
            closed = budget->work;
        }
    }
    return false;
}

static void write_list(Finding *finding, Arena *arena, Odds *odds) {
    if ((finding->counts ? list_count(finding) : list_parts(finding)) &&
        write_given(finding, arena, odds) && write_intervals(finding, arena, odds) &&
        !finding->endless && are_numbers(finding->parts)) {
        odds->numeric = true;
        parts_find_mean(arena, (Parts[3]){*finding->parts}, odds);
    }
}

Odds *bounded_odds(Solver *solver, const Job *job, Arena *arena) {
    Finding finding = {solver, job};
    Odds *odds = ARENA_NEW(arena, Odds);
    if (find_first(&finding) && finding.counts) {
        write_mean_of_count(&finding, arena, odds);
    }
    if (!solver->budget.spent && !(solver->mean_alone && odds->numeric)) {
        write_list(&finding, arena, odds);
    }
    finding_free(&finding);
    odds->bounded = true;
    return solver->budget.spent ? NULL : odds;
}
