/* Every result fits in 64 bits, or the rule has a fault. So play that is cut off can move a mean by
 * no more than 2 to the 63rd times its chance, and play is followed until even that is too little
 * to matter. Where that costs too much, as it does if the tail is not thin, there is no mean. */
#include "rules/odds/endless/cut_odds.h"

#include <math.h>
#include <stdlib.h>

#include "rules/odds/endless/cut_attempts.h"
#include "rules/odds/endless/cut_counts.h"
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
    Ends whole;             /* the chance of any condition */
    CountTally count_tally; /* empty, unless there is an open count */
} Results;

static int compare_seen(const void *first, const void *second) {
    const Seen *a = first;
    const Seen *b = second;
    return rule_value_compare(a->rule, a->result, b->result);
}

static void gather_results(Results *results, const Rule *rule, Tally tally, Arena *scratch) {
    Seen *seen = results->seen = ARENA_ARRAY(scratch, Seen, tally.count);
    size_t count = 0;
    for (size_t i = 0; i < tally.count; i++) {
        const Tallied *one = &tally.items[i];
        if (one->ending.marked && !value_is_cut(one->ending.result)) {
            seen[count++] = (Seen){rule, one->ending.result, one->chance};
        }
    }
    qsort(seen, count, sizeof *seen, compare_seen);
    results->count = results->numbers = 0;
    for (size_t i = 0; i < count; i++) {
        Seen *last = &seen[results->count - (results->count > 0)];
        if (i > 0 && value_equal(last->result, seen[i].result)) {
            last->chance = ends_add(last->chance, seen[i].chance);
        } else {
            results->numbers += !value_is_word(seen[i].result);
            seen[results->count++] = seen[i];
        }
    }
}

static Ends share_of(const Results *results, Ends chance) {
    return ends_divide(ends_add(chance, results->lost), results->whole);
}

/* How many numbers at one end come to less than `below`, and their chance. */
static size_t find_tail(const Results *results, bool high, double below, Ends *tail) {
    size_t count = 0;
    const Ends beyond = high ? results->count_tally.beyond : nothing;
    for (*tail = beyond; count + 1 < results->numbers; count++) {
        const Ends more =
            ends_add(*tail, results->seen[high ? results->numbers - 1 - count : count].chance);
        if (share_of(results, more).high >= below) {
            break;
        }
        *tail = more;
    }
    return count < SHORTEST_TAIL && beyond.high == 0 ? 0 : count;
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
    odds->rest = end < results->numbers || results->count_tally.beyond.high > 0
                     ? chance_between(arena, share_of(results, tail))
                     : NULL;
}

static Ends ends_of(int64_t number) {
    const double near = (double)number;
    return fabs(near) < 0x1p53 ? (Ends){near, near}
                               : (Ends){nextafter(near, -INFINITY), nextafter(near, INFINITY)};
}

/* An excess of e adds e to a distance d, and e e + 2 d e to its square. */
static Ends moment_of_excess(const CountTally *tally, Ends centre, bool squared) {
    Ends sum = nothing;
    for (size_t i = 0; i < tally->excess.count; i++) {
        const Tallied *one = &tally->excess.items[i];
        const Ends apart = ends_subtract(ends_of(one->ending.result.number), centre);
        sum = ends_add(sum,
                       squared ? ends_multiply(one->chance, ends_add(apart, apart)) : one->chance);
    }
    for (size_t i = 0; squared && i < tally->square.count; i++) {
        sum = ends_add(sum, tally->square.items[i].chance);
    }
    return sum;
}

/* The mean distance of the results from `centre`; or the mean of its square. */
static Ends moment_about(const Results *results, Ends possible, Ends centre, bool squared) {
    Ends sum = moment_of_excess(&results->count_tally, centre, squared);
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
static bool may_have_mean(const Rule *rule) {
    return rule->outcomes.count == 0 || survey_of(rule);
}

/* The list of an open count is costly, so it is taken from any `earlier` odds. NULL once the budget
 * is spent. */
static const Odds *odds_as_they_stand(Solver *solver, Arena *arena, const Odds *earlier) {
    const Cutting *cutting = &solver->cutting;
    const Program *program = solver->jobs.items[0].machine->program;
    const Variant variant = program->variant;
    const bool counts = program_open_count(program) != NULL;
    Arena *scratch = arena_child(solver->memo);
    Results results = {.lost = lost_chance(cutting)};
    results.whole = variant.given ? ends_add(cut_chance(cutting, 0), results.lost) : (Ends){1, 1};
    gather_results(&results, variant.rule, cutting->tally, scratch);
    Odds *odds = ARENA_NEW(arena, Odds);
    odds->bounded = odds->cut_off = true;
    odds->numeric = results.count > 0 && results.numbers == results.count;
    odds->given = variant.given ? chance_between(arena, results.whole) : NULL;
    const bool lists = !counts || !(earlier || (solver->mean_alone && odds->numeric));
    const double rare = lists ? results.whole.low * REST_BELOW / 2 : 0;
    const bool going = !counts || cut_count(solver, rare, scratch, &results.count_tally);
    if (going && odds->numeric && may_have_mean(variant.rule)) {
        const Ends possible = {ends_of(program->counters.least).low,
                               ends_of(program->counters.most).high};
        find_moments(&results, possible, cutting->goal >= MEAN_GOAL, arena, odds);
    }
    if (going && lists && counts) {
        gather_results(&results, variant.rule, results.count_tally.listed, scratch);
    }
    if (going && lists) {
        list_chances(&results, arena, odds);
    } else if (earlier) {
        odds->chances = earlier->chances;
        odds->count = earlier->count;
        odds->rest = earlier->rest;
    }
    arena_clear(scratch);
    return going ? odds : NULL;
}

/* The odds with a higher goal, if that takes no more than `work`; else NULL, and nothing is said.
 */
static const Odds *try_deeper(Solver *solver, Arena *arena, const Odds *earlier, unsigned goal,
                              uint64_t work) {
    Quiet quiet;
    cutting_deepen(&solver->cutting, goal);
    quiet_begin(solver, &quiet, work);
    const Odds *odds =
        solver_try(solver, solver->question) ? odds_as_they_stand(solver, arena, earlier) : NULL;
    solver_forget(solver);
    solver->left_mean_out |= quiet_end(solver, &quiet) && !earlier->mean;
    return odds;
}

/* Work is limited only for pages and the like, which show no variance. */
const Odds *cut_odds(Solver *solver, Arena *arena) {
    const Odds *odds = odds_as_they_stand(solver, arena, NULL);
    const uint64_t before = solver->budget.work;
    if (!odds || !odds->numeric || odds->variance) {
        return odds;
    }
    const Odds *deeper = try_deeper(solver, arena, odds, MEAN_GOAL,
                                    work_in_limit(&solver->budget.limits) / PART_OF_LIMIT);
    odds = deeper ? deeper : odds;
    const bool wants_variance = !solver->mean_alone && !solver->budget.counted;
    if (deeper && !odds->variance && (wants_variance || !odds->mean) &&
        solver->budget.work - before < CHEAP_WORK) {
        deeper = try_deeper(solver, arena, odds, VARIANCE_GOAL, 8 * CHEAP_WORK);
        odds = deeper ? deeper : odds;
    }
    return solver->budget.spent ? NULL : odds;
}
