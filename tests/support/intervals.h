/* Holds proven intervals to known fractions. */
#ifndef TESTS_SUPPORT_INTERVALS_H
#define TESTS_SUPPORT_INTERVALS_H

#include <math.h>

#include "rules/odds/odds.h"
#include "tests/support/test.h"

/* It must also be as narrow as is promised. */
static inline void assert_holds(const Fraction *interval, int64_t top, int64_t bottom) {
    require(interval);
    assert_int_equal(fraction_compare_to(interval, top, bottom), 0);
    assert_true(fraction_high(interval) - fraction_low(interval) <=
                1e-9 * fmax(1, fraction_high(interval)));
}

static inline void assert_chance(Arena *arena, const Odds *odds, int64_t result, int64_t top,
                                 int64_t bottom) {
    assert_holds(odds_of(arena, odds, value_number(result)), top, bottom);
}

#endif
