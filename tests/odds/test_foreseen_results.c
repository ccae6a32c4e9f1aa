/* What the forecast proves of bounded odds. */
#include <stdlib.h>

#include "rules/odds/summary.h"
#include "tests/support/random_twins.h"
#include "tests/support/test.h"
#include "tests/support/trial.h"

static const Odds *solve(Arena *arena, const char *steps) {
    Trial trial = trial_open(
        arena, (RandomRule){arena_printf(arena, "<rule id='main'>%s</rule>", steps), ""});
    const Odds *odds = trial_solve(&trial, trial_solver(&trial, METHOD_ANY));
    require(odds);
    return odds;
}

static void an_end_is_open_unless_it_is_proven(void **state) {
    Arena *arena = *state;
    Stretch ends = summary_ends(solve(arena, "<result value='d6! - d6!'/>"));
    assert_true(ends.first == INT64_MIN && ends.last == INT64_MAX);
    ends = summary_ends(solve(arena, "<result value='max(d6!, d8!) + 2'/>"));
    assert_true(ends.first == 3 && ends.last == INT64_MAX);
    ends = summary_ends(solve(arena, "<result value='0 - d6!'/>"));
    assert_true(ends.first == INT64_MIN && ends.last == -1);
}

static void no_range_is_open_at_both_ends(void **state) {
    const Odds *odds = solve(*state, "<result value='0' if='d1000 above 1'/>"
                                     "<result value='d6! - d6!'/>");
    const Stretches ranges = summary_ranges(*state, &odds, 1, 4);
    assert_int_equal(ranges.count, 2);
    assert_true(ranges.items[0].last == 0 && ranges.items[1].first == 1);
}

static void only_what_is_proven_is_sure(void **state) {
    Arena *arena = *state;
    const Odds *odds = solve(arena, "<result value='d6!'/>");
    assert_true(fraction_is_one(odds_at_least(arena, odds, 1)));
    assert_true(fraction_is_zero(odds_at_most(arena, odds, 0)));
    assert_false(fraction_is_one(odds_at_most(arena, odds, 1000)));
    assert_false(fraction_is_zero(odds_of(arena, odds, value_number(1001))));
}

static void check_forecast(Arena *arena, RandomRule text) {
    Trial trial = trial_open(arena, text);
    const Odds *odds = trial_solve(&trial, trial_solver(&trial, METHOD_ANY));
    for (int by_cases = 0; odds && by_cases < 2; by_cases++) {
        const Foreseen *foreseen = foresee_results(arena, trial.rule, trial.inputs, by_cases);
        for (size_t i = 0; i < odds->count; i++) {
            if (!foreseen_has(foreseen, odds->chances[i].result)) {
                fail_msg("a result is not foreseen, with %s:\n%s", text.inputs, text.xml);
            }
        }
    }
}

static void every_result_of_a_random_rule_is_foreseen(void **state) {
    const Seeds *seeds = *state;
    Arena *arena = arena_new();
    for (int64_t seed = seeds->first; seed < seeds->first + seeds->count; seed++) {
        check_forecast(arena, random_rule(arena, (uint64_t)seed));
        check_forecast(arena, random_twins(arena, (uint64_t)seed).rule);
        arena_clear(arena);
    }
    arena_free(arena);
}

int main(int count, char **arguments) {
    Seeds seeds = {1, 300};
    if (!seeds_read(count, arguments, &seeds)) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        ARENA_TEST(an_end_is_open_unless_it_is_proven),
        ARENA_TEST(no_range_is_open_at_both_ends),
        ARENA_TEST(only_what_is_proven_is_sure),
        cmocka_unit_test_prestate(every_result_of_a_random_rule_is_foreseen, &seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
