#include "rules/odds/solver/interval_sums.h"

#include <math.h>

#include "rules/odds/numbers/fraction_interval.h"

static double low_of(const Fraction *chance) {
    return chance ? fmax(fraction_low(chance), 0) : 0;
}

static double add_low(double sum, const Fraction *chance) {
    const double low = low_of(chance);
    return ends_add((Ends){sum, sum}, (Ends){low, low}).low;
}

/* No less than 1 - `low`. */
static double all_but(double low) {
    return fmin(ends_subtract((Ends){1, 1}, (Ends){low, low}).high, 1);
}

static int64_t highest_listed(const Odds *odds) {
    for (size_t i = odds->count; i-- > 0;) {
        if (!value_is_word(odds->chances[i].result)) {
            return odds->chances[i].result.number;
        }
    }
    return INT64_MIN;
}

static const Fraction *summed_within(Arena *arena, const Odds *odds, int64_t first, int64_t last) {
    double inside = 0;
    double outside = 0;
    for (size_t i = 0; i < odds->count; i++) {
        const Value result = odds->chances[i].result;
        const bool within =
            !value_is_word(result) && result.number >= first && result.number <= last;
        double *sum = within ? &inside : &outside;
        *sum = add_low(*sum, odds->chances[i].chance);
    }
    const int64_t highest = highest_listed(odds);
    if (last <= highest) {
        outside = add_low(outside, odds->rest);
    } else if (last == INT64_MAX && first <= highest + 1) {
        inside = add_low(inside, odds->rest);
    }
    return fraction_between(arena, inside, all_but(outside));
}

static bool surely_within(const Odds *odds, int64_t first, int64_t last) {
    return odds->foreseen && foreseen_within(odds->foreseen, first, last);
}

const Fraction *interval_within(Arena *arena, const Odds *odds, int64_t first, int64_t last) {
    if (odds->foreseen && !foreseen_meets(odds->foreseen, first, last)) {
        return fraction_between(arena, 0, 0);
    }
    return surely_within(odds, first, last) ? fraction_between(arena, 1, 1)
                                            : summed_within(arena, odds, first, last);
}

const Fraction *interval_unlisted(Arena *arena, const Odds *odds, Value result) {
    if (odds->foreseen && value_is_set(result) && !foreseen_has(odds->foreseen, result)) {
        return fraction_between(arena, 0, 0);
    }
    return value_is_word(result)
               ? fraction_between(arena, 0, fraction_high(summed_within(arena, odds, 1, 0)))
               : interval_within(arena, odds, result.number, result.number);
}

const Fraction **interval_tails(Arena *arena, const Odds *odds) {
    const Fraction **tails = ARENA_ARRAY(arena, const Fraction *, odds->count);
    double *before = ARENA_ARRAY(arena, double, odds->count);
    for (size_t i = 1; i < odds->count; i++) {
        before[i] = add_low(before[i - 1], odds->chances[i - 1].chance);
    }
    double from_here = low_of(odds->rest);
    for (size_t i = odds->count; i-- > 0;) {
        from_here = add_low(from_here, odds->chances[i].chance);
        tails[i] = fraction_between(arena, from_here, all_but(before[i]));
    }
    if (odds->count > 0 && surely_within(odds, odds->chances[0].result.number, INT64_MAX)) {
        tails[0] = fraction_between(arena, 1, 1);
    }
    return tails;
}

void interval_places_reached(const Odds *odds, const Fraction *share, size_t *may, size_t *must) {
    const double least = fraction_low(share);
    const double most = fraction_high(share);
    double up_to = 0;
    for (*must = 0; *must < odds->count; ++*must) {
        up_to = add_low(up_to, odds->chances[*must].chance);
        if (up_to >= most) {
            break;
        }
    }
    double above = low_of(odds->rest);
    for (*may = odds->count; *may > 0 && all_but(above) >= least; --*may) {
        above = add_low(above, odds->chances[*may - 1].chance);
    }
}
