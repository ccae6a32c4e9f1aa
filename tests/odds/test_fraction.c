#include "rules/odds/fraction.h"

#include "tests/support/test.h"

static void keeps_lowest_terms(void **state) {
    Arena *arena = *state;
    assert_string_equal(fraction_text(arena, fraction_new(arena, 21, 36)), "7/12");
    assert_string_equal(fraction_text(arena, fraction_new(arena, 6, -2)), "-3");
    assert_string_equal(fraction_text(arena, fraction_new(arena, 0, 5)), "0");
    assert_in_range(fraction_length(fraction_new(arena, -7, 12)), 5, 7);
}

static void reads_what_people_type(void **state) {
    Arena *arena = *state;
    assert_string_equal(fraction_text(arena, fraction_parse(arena, " 14 / 24 ")), "7/12");
    assert_string_equal(fraction_text(arena, fraction_parse(arena, "−010/4")), "-5/2");
    assert_true(fraction_is_one(fraction_parse(arena, "1")));
    const char *const bad[] = {"", "1/0", "1/", "/2", "0.5", "1 2", "1/-2", "half"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_null(fraction_parse(arena, bad[i]));
    }
}

static void does_arithmetic(void **state) {
    Arena *arena = *state;
    const Fraction *third = fraction_new(arena, 1, 3);
    const Fraction *sixth = fraction_new(arena, 1, 6);
    assert_string_equal(fraction_text(arena, fraction_add(arena, third, sixth)), "1/2");
    assert_string_equal(fraction_text(arena, fraction_multiply(arena, third, sixth)), "1/18");
    assert_string_equal(fraction_text(arena, fraction_divide(arena, third, sixth)), "2");
    assert_string_equal(fraction_text(arena, fraction_complement(arena, sixth)), "5/6");
    assert_true(fraction_is_zero(fraction_subtract(arena, third, third)));
    assert_true(fraction_compare(third, sixth) > 0);
    assert_true(fraction_compare_to(third, 1, 2) < 0);
    assert_true(fraction_to_double(fraction_new(arena, 3, 8)) == 0.375);
}

static void rounds_halves_away_from_zero(void **state) {
    Arena *arena = *state;
    assert_string_equal(fraction_percent(arena, fraction_new(arena, 7, 12), 4), "58.3333");
    assert_string_equal(fraction_percent(arena, fraction_new(arena, 1, 8), 0), "13");
    assert_string_equal(fraction_percent(arena, fraction_new(arena, 1, 1), 1), "100.0");
    assert_string_equal(fraction_decimal(arena, fraction_new(arena, -1, 200), 2), "-0.01");
    assert_string_equal(fraction_decimal(arena, fraction_new(arena, -1, 201), 2), "0.00");
    assert_string_equal(fraction_decimal(arena, fraction_new(arena, 1, 3), 0), "0");
    assert_string_equal(fraction_root(arena, fraction_new(arena, 35, 12), 3), "1.708");
    assert_string_equal(fraction_root(arena, fraction_new(arena, 9, 4), 0), "2");
}

int main(void) {
    fraction_route_memory();
    const struct CMUnitTest tests[] = {
        ARENA_TEST(keeps_lowest_terms),
        ARENA_TEST(reads_what_people_type),
        ARENA_TEST(does_arithmetic),
        ARENA_TEST(rounds_halves_away_from_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
