#include "rules/odds/fraction.h"

#include <math.h>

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

static const Fraction *around(Arena *arena, double middle) {
    return fraction_between(arena, middle - 1e-12, middle + 1e-12);
}

static const Fraction *blurred(Arena *arena, const Fraction *exact) {
    return fraction_between(arena, fraction_low(exact), fraction_high(exact));
}

static void bounds_an_exact_fraction(void **state) {
    Arena *arena = *state;
    const Fraction *third = fraction_new(arena, -1, 3);
    assert_true(fraction_low(third) < fraction_high(third));
    assert_true(fraction_in_doubt(blurred(arena, third), third));
    assert_true(fraction_low(fraction_new(arena, 3, 8)) == 0.375);
    assert_true(fraction_high(fraction_new(arena, 3, 8)) == 0.375);
    const Fraction *tiny = fraction_new(arena, 1, 3);
    for (int i = 0; i < 11; i++) {
        tiny = fraction_multiply(arena, tiny, tiny);
        assert_true(fraction_in_doubt(tiny, blurred(arena, tiny)));
    }
    assert_true(fraction_low(tiny) == 0);
    assert_false(fraction_is_exact(blurred(arena, tiny)));
}

static void intervals_hold_the_exact_answer(void **state) {
    Arena *arena = *state;
    const Fraction *(*const operations[])(Arena *, const Fraction *, const Fraction *) = {
        fraction_add, fraction_multiply, fraction_subtract, fraction_divide};
    const Fraction *exact = fraction_new(arena, 1, 7);
    const Fraction *interval = blurred(arena, exact);
    for (int i = 0; i < 400; i++) {
        const Fraction *other = fraction_new(arena, (i * 37 % 23 - 11) * 2 + 1, i % 13 + 3);
        exact = operations[i % 4](arena, exact, other);
        interval = operations[i % 4](arena, interval, i % 3 ? other : blurred(arena, other));
        assert_int_equal(fraction_compare(interval, exact), 0);
    }
    assert_string_equal(fraction_decimal(arena, fraction_divide(arena, interval, exact), 6),
                        "1.000000");
    const Fraction *maybe_none = fraction_between(arena, 0, 0.5);
    const Fraction *ratio = fraction_divide(arena, maybe_none, maybe_none);
    assert_true(fraction_low(ratio) == 0 && isinf(fraction_high(ratio)));
    assert_true(fraction_high(fraction_as_chance(arena, ratio)) == 1);
}

static void compares_only_what_is_proven(void **state) {
    Arena *arena = *state;
    const Fraction *half = around(arena, 0.5);
    assert_int_equal(fraction_compare_to(half, 1, 2), 0);
    assert_true(fraction_in_doubt(half, fraction_new(arena, 1, 2)));
    assert_true(fraction_compare_to(half, 1, 3) > 0);
    assert_true(fraction_compare(fraction_new(arena, 1, 3), half) < 0);
    assert_true(fraction_compare(half, around(arena, 0.6)) < 0);
    assert_true(fraction_order(half, around(arena, 0.5 + 1e-13)) < 0);
    assert_false(fraction_is_zero(fraction_between(arena, 0, 1e-30)));
    assert_false(fraction_is_one(fraction_between(arena, 1 - 1e-12, 1)));
    assert_true(fraction_is_one(fraction_between(arena, 1, 1)));
}

static void prints_no_digit_in_doubt(void **state) {
    Arena *arena = *state;
    assert_string_equal(fraction_percent(arena, around(arena, 0.125), 2), "12.50");
    assert_string_equal(fraction_percent(arena, around(arena, 0.125), 0), "12.5");
    assert_string_equal(fraction_decimal(arena, around(arena, -3.5), 0), "-3.5");
    assert_string_equal(fraction_decimal(arena, around(arena, 0), 2), "0.00");
    assert_string_equal(fraction_percent(arena, around(arena, 1), 1), "100.0");
    assert_string_equal(fraction_root(arena, around(arena, 0), 3), "0.000");
    assert_string_equal(fraction_root(arena, around(arena, 2.25), 0), "1.5");
    assert_string_equal(fraction_decimal(arena, fraction_between(arena, 0.331, 0.334), 4), "0.33");
    assert_string_equal(fraction_decimal(arena, fraction_between(arena, 12, 15), 4), "12–15");
}

static void says_one_in_so_many(void **state) {
    Arena *arena = *state;
    assert_string_equal(fraction_one_in(arena, fraction_new(arena, 1, 1048576), 4), "1049000");
    assert_string_equal(fraction_one_in(arena, fraction_new(arena, 1, 99996), 4), "100000");
    assert_string_equal(fraction_one_in(arena, fraction_new(arena, 1, 36), 4), "36");
    assert_string_equal(fraction_one_in(arena, around(arena, 3e-10), 4), "3300000000");
    assert_null(fraction_one_in(arena, fraction_between(arena, 0, 1e-12), 4));
}

int main(void) {
    fraction_route_memory();
    const struct CMUnitTest tests[] = {
        ARENA_TEST(keeps_lowest_terms),
        ARENA_TEST(reads_what_people_type),
        ARENA_TEST(does_arithmetic),
        ARENA_TEST(rounds_halves_away_from_zero),
        ARENA_TEST(bounds_an_exact_fraction),
        ARENA_TEST(intervals_hold_the_exact_answer),
        ARENA_TEST(compares_only_what_is_proven),
        ARENA_TEST(prints_no_digit_in_doubt),
        ARENA_TEST(says_one_in_so_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
