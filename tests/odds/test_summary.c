#include "rules/odds/summary.h"

#include "rules/odds/solver/interval_sums.h"
#include "tests/support/test.h"

/* Each of `count` numbers from `first` is as likely. */
static Odds *even_odds(Arena *arena, int64_t first, int64_t count, bool bounded) {
    const Fraction *each = fraction_new(arena, 1, count);
    Chance *chances = ARENA_ARRAY(arena, Chance, (size_t)count);
    for (int64_t i = 0; i < count; i++) {
        chances[i] = (Chance){
            value_number(first + i),
            bounded ? fraction_between(arena, fraction_low(each) - 1e-15, fraction_high(each))
                    : each};
    }
    Odds *odds = ARENA_NEW(arena, Odds);
    *odds = (Odds){chances, (size_t)count, true, .bounded = bounded};
    return odds;
}

static void assert_stretch(Stretch found, int64_t first, int64_t last) {
    assert_int_equal(found.first, first);
    assert_int_equal(found.last, last);
}

static void ranges_are_round(void **state) {
    Arena *arena = *state;
    const Odds *odds = even_odds(arena, 1, 950, false);
    Stretches ranges = summary_ranges(arena, &odds, 1, 12);
    assert_int_equal(ranges.count, 10);
    assert_stretch(ranges.items[1], 101, 200);
    assert_stretch(ranges.items[9], 901, 950);
    assert_string_equal(fraction_text(arena, summary_chance(arena, odds, ranges.items[9])), "1/19");
    odds = even_odds(arena, -30, 60, false);
    ranges = summary_ranges(arena, &odds, 1, 4);
    assert_int_equal(ranges.count, 4);
    assert_stretch(ranges.items[0], -30, -21);
    assert_stretch(ranges.items[2], 0, 19);
}

static void a_point_on_the_edge_is_exact_or_in_doubt(void **state) {
    Arena *arena = *state;
    assert_stretch(summary_point(arena, even_odds(arena, 1, 6, false), 1, 2), 3, 3);
    assert_stretch(summary_point(arena, even_odds(arena, 1, 6, true), 1, 2), 3, 4);
    assert_stretch(summary_point(arena, even_odds(arena, 1, 6, true), 9, 10), 6, 6);
    assert_stretch(summary_point(arena, even_odds(arena, 1, 50001, true), 9, 10), 45001, 45001);
}

static void what_is_not_listed_counts_in_the_upper_bound(void **state) {
    Arena *arena = *state;
    Odds *odds = even_odds(arena, 1, 6, true);
    odds->count = 5;
    const Fraction *sixth = fraction_new(arena, 1, 6);
    assert_true(fraction_in_doubt(interval_unlisted(arena, odds, value_number(6)), sixth));
    assert_true(fraction_in_doubt(interval_tails(arena, odds)[4], fraction_new(arena, 1, 3)));
    odds->rest = sixth;
    assert_string_equal(fraction_text(arena, summary_chance(arena, odds, (Stretch){5, INT64_MAX})),
                        "0.333333333");
    assert_string_equal(fraction_text(arena, summary_chance(arena, odds, (Stretch){2, 4})),
                        "0.500000000");
    assert_true(fraction_low(summary_chance(arena, odds, (Stretch){7, INT64_MAX})) == 0);
}

int main(void) {
    fraction_route_memory();
    const struct CMUnitTest tests[] = {
        ARENA_TEST(ranges_are_round),
        ARENA_TEST(a_point_on_the_edge_is_exact_or_in_doubt),
        ARENA_TEST(what_is_not_listed_counts_in_the_upper_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
