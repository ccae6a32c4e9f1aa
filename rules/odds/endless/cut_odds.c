/* Every result fits in 64 bits, or the rule has a fault. So play that is cut off can move a mean by
 * no more than 2 to the 63rd times its chance, and play is followed until even that is too little
 * to matter. Where that costs too much, as it does if the tail is not thin, there is no mean. */
#include "rules/odds/endless/cut_odds.h"

#include <math.h>
#include <stdlib.h>

#include "rules/odds/endless/cut_tally.h"

#define WIDEST 1e-9 /* a mean's interval, beside its size */
#define REST_BELOW 1e-6
#define LOW_TAIL_BELOW 1e-12
#define CHEAP_WORK (WORK_A_SECOND / 16)

enum {
    PART_OF_LIMIT = 3, /* for a mean */
    MEAN_GOAL = 100,
    VARIANCE_GOAL = 160,
    SHORTEST_TAIL = 4 /* fewer results are listed, however unlikely */
};

static const Ends nothing = {0, 0};

/* What the cuts may add to the chance of any result. */
static Ends lost_chance(const Cutting *cutting) {
    Ends lost = nothing;
    for (uint64_t word = CUT_AT_FRONTIER; word <= CUT_AT_A_CHOICE; word++) {
        lost = ends_add(lost, cut_chance(cutting, word));
    }
    return (Ends){0, lost.high};
}

static const Fraction *chance_between(Arena *arena, Ends ends) {
    return fraction_between(arena, fmax(ends.low, 0), fmin(ends.high, 1));
}

const Fraction *cut_marked(const Solver *solver, Arena *arena) {
    const Cutting *cutting = &solver->cutting;
    return chance_between(arena, ends_add(cut_chance(cutting, 0), lost_chance(cutting)));
}

typedef struct {
    const Rule *rule;
    Value result;
    Ends chance;
} Seen;

/* The marked results of a tally. */
typedef struct {
    Seen *seen; /* in order */
    size_t count, numbers;
    Ends lost;
    Ends whole; /* the chance of any condition */
} Results;

static int compare_seen(const void *first, const void *second) {
    const Seen *a = first;
    const Seen *b = second;
    return rule_value_compare(a->rule, a->result, b->result);
}

static Results gather_results(const Cutting *cutting, Variant variant, Arena *scratch) {
    Results results = {ARENA_ARRAY(scratch, Seen, cutting->tally.count),
                       .lost = lost_chance(cutting)};
    results.whole = variant.given ? ends_add(cut_chance(cutting, 0), results.lost) : (Ends){1, 1};
    for (size_t i = 0; i < cutting->tally.count; i++) {
        const Tallied *one = &cutting->tally.items[i];
        if (one->ending.marked && !value_is_cut(one->ending.result)) {
            results.seen[results.count++] = (Seen){variant.rule, one->ending.result, one->chance};
            results.numbers += !value_is_word(one->ending.result);
        }
    }
    qsort(results.seen, results.count, sizeof *results.seen, compare_seen);
    return results;
}

static Ends share_of(const Results *results, Ends chance) {
    return ends_divide(ends_add(chance, results->lost), results->whole);
}

/* How many numbers at one end come to less than `below`, and their chance. */
static size_t find_tail(const Results *results, bool high, double below, Ends *tail) {
    size_t count = 0;
    for (*tail = nothing; count + 1 < results->numbers; count++) {
        const Ends more =
            ends_add(*tail, results->seen[high ? results->numbers - 1 - count : count].chance);
        if (share_of(results, more).high >= below) {
            break;
        }
        *tail = more;
    }
    return count < SHORTEST_TAIL ? 0 : count;
}

static void list_chances(const Results *results, Arena *arena, Odds *odds) {
    Ends tail = nothing;
    const size_t first = find_tail(results, false, LOW_TAIL_BELOW, &tail);
    const size_t end = results->numbers - find_tail(results, true, REST_BELOW, &tail);
    Chance *chances = ARENA_ARRAY(arena, Chance, results->count);
    for (size_t i = first; i < results->count; i++) {
        if (i < end || i >= results->numbers) {
            const Seen *seen = &results->seen[i];
            chances[odds->count++] =
                (Chance){seen->result, chance_between(arena, share_of(results, seen->chance))};
        }
    }
    odds->chances = chances;
    odds->rest = end < results->numbers ? chance_between(arena, share_of(results, tail)) : NULL;
}

static Ends ends_of(int64_t number) {
    const double near = (double)number;
    return fabs(near) < 0x1p53 ? (Ends){near, near}
                               : (Ends){nextafter(near, -INFINITY), nextafter(near, INFINITY)};
}

/* The mean distance of the results from `centre`; or the mean of its square. */
static Ends moment_about(const Results *results, Ends possible, Ends centre, bool squared) {
    Ends sum = nothing;
    for (size_t i = 0; i <= results->count; i++) {
        const bool cut = i == results->count;
        const Ends apart =
            ends_subtract(cut ? possible : ends_of(results->seen[i].result.number), centre);
        sum = ends_add(sum, ends_multiply(cut ? results->lost : results->seen[i].chance,
                                          squared ? ends_multiply(apart, apart) : apart));
    }
    return ends_divide(sum, results->whole);
}

/* NULL if it is too wide. */
static const Fraction *narrow(Arena *arena, Ends ends, double size) {
    return ends.high - ends.low <= WIDEST * size ? fraction_between(arena, ends.low, ends.high)
                                                 : NULL;
}

/* A mean that may be 0 has no size to be measured by, so on the last try it is measured by 1. */
static void find_moments(const Results *results, Ends possible, bool last, Arena *arena,
                         Odds *odds) {
    const Ends mean = moment_about(results, possible, nothing, false);
    const Ends square = moment_about(results, possible, mean, true);
    const bool about_0 = mean.low <= 0 && mean.high >= 0;
    odds->mean = narrow(arena, mean, last && about_0 ? 1 : fmin(fabs(mean.low), fabs(mean.high)));
    odds->variance =
        odds->mean ? narrow(arena, (Ends){fmax(square.low, 0), square.high}, fmax(square.low, 1))
                   : NULL;
}

/* A rule with outcomes may come to one of them past the cut, and then it has no mean. */
static const Odds *odds_as_they_stand(Solver *solver, Arena *arena) {
    const Program *program = solver->jobs.items[0].machine->program;
    Arena *scratch = solver->dealer.scratch;
    const Results results = gather_results(&solver->cutting, program->variant, scratch);
    Odds *odds = ARENA_NEW(arena, Odds);
    odds->bounded = true;
    odds->numeric = results.count > 0 && results.numbers == results.count;
    odds->given = program->variant.given ? chance_between(arena, results.whole) : NULL;
    list_chances(&results, arena, odds);
    if (odds->numeric &&
        (program->variant.rule->outcomes.count == 0 || survey_of(program->variant.rule))) {
        const Ends possible = {ends_of(program->counters.least).low,
                               ends_of(program->counters.most).high};
        find_moments(&results, possible, solver->cutting.goal >= MEAN_GOAL, arena, odds);
    }
    arena_clear(scratch);
    return odds;
}

/* The odds with a higher goal, if that takes no more than `work`; else NULL, and nothing is said.
 */
static const Odds *try_deeper(Solver *solver, Arena *arena, unsigned goal, uint64_t work) {
    Diagnostics *diagnostics = solver->diagnostics;
    Arena *scratch = arena_child(solver->arena);
    Diagnostics unheard = {.arena = scratch};
    solver->diagnostics = &unheard;
    cutting_deepen(&solver->cutting, goal);
    solver_forget(solver);
    budget_attempt(&solver->budget, work);
    const Odds *odds =
        solver_try(solver, solver->question) ? odds_as_they_stand(solver, arena) : NULL;
    solver_forget(solver);
    if (budget_gave_up(&solver->budget) && solver->budget.counted) {
        store_release(solver->store, &solver->claim); /* another solver might afford it */
    }
    solver->diagnostics = diagnostics;
    solver->faulted = solver->mistaken = false;
    arena_clear(scratch);
    return odds;
}

const Odds *cut_odds(Solver *solver, Arena *arena) {
    const Odds *odds = odds_as_they_stand(solver, arena);
    const uint64_t before = solver->budget.work;
    if (!odds->numeric || odds->variance) {
        return odds;
    }
    const Odds *deeper =
        try_deeper(solver, arena, MEAN_GOAL, work_in_limit(&solver->budget.limits) / PART_OF_LIMIT);
    odds = deeper ? deeper : odds;
    if (deeper && !odds->variance && !(solver->mean_alone && odds->mean) &&
        solver->budget.work - before < CHEAP_WORK) {
        deeper = try_deeper(solver, arena, VARIANCE_GOAL, 8 * CHEAP_WORK);
        odds = deeper ? deeper : odds;
    }
    return solver->budget.spent ? NULL : odds;
}
