#include "rules/odds/bounded/proven_amount.h"

#include <math.h>

enum {
    SPARE_BITS = 11,    /* of the digits, that a double has no room for */
    DOUBLE_RANGE = 900, /* as a power of two, well inside a double's own */
    WIDEST_GAP = 34     /* bits: past it, no count of slips would do */
};

static Amount normal(uint64_t digits, int32_t power) {
    if (digits == 0) {
        return (Amount){0};
    }
    const int shift = __builtin_clzll(digits);
    return (Amount){digits << shift, power - shift, 0};
}

static Amount unproven(Amount a) {
    return (Amount){a.digits | AMOUNT_TOP_BIT, a.power, UNPROVEN};
}

Amount amount_of(uint64_t number) {
    return normal(number, 0);
}

Amount amount_of_whole(mpz_srcptr number) {
    const size_t bits = mpz_sizeinbase(number, 2);
    const size_t dropped = bits > 64 ? bits - 64 : 0;
    uint64_t digits = 0;
    for (size_t limb = dropped / GMP_NUMB_BITS; limb * GMP_NUMB_BITS < bits; limb++) {
        const uint64_t part = mpz_getlimbn(number, (mp_size_t)limb);
        const size_t place = limb * GMP_NUMB_BITS;
        digits |= place < dropped ? part >> (dropped - place) : part << ((place - dropped) % 64);
    }
    return dropped < AMOUNT_MOST_POWER
               ? amount_slipped(normal(digits, (int32_t)dropped), dropped > 0)
               : unproven(AMOUNT_ONE);
}

/* `high` and `low` are the halves of a number, and `high` is less than the divisor. */
static uint64_t digits_divide(uint64_t high, uint64_t low, uint64_t divisor) {
#ifdef __SIZEOF_INT128__
    return (uint64_t)(__extension__((unsigned __int128)high << 64 | low) / divisor);
#else
    for (int i = 0; i < 64; i++) {
        const bool carry = high >> 63;
        high = high << 1 | low >> 63;
        low <<= 1;
        if (carry || high >= divisor) {
            high -= divisor;
            low |= 1;
        }
    }
    return low;
#endif
}

Amount amount_divide(Amount a, Amount b) {
    if (amount_is_zero(a)) {
        return a;
    }
    const bool halves = a.digits >= b.digits;
    const int32_t power = a.power - b.power - 64 + halves;
    if (power < -AMOUNT_MOST_POWER || power > AMOUNT_MOST_POWER) {
        return unproven((Amount){0, power / 2});
    }
    const uint64_t digits =
        digits_divide(a.digits >> halves, halves ? a.digits << 63 : 0, b.digits);
    return amount_slipped((Amount){digits, power, a.slips}, (uint64_t)b.slips + 1);
}

/* In units of the last digit. For x under 2^-31, exp(x) is less than 1 + x + 2^-62. */
static uint64_t margin_of(Amount a) {
    uint64_t low = 0;
    return digits_multiply(a.digits, 2 * ((uint64_t)a.slips + 2), &low) + 1;
}

Amount amount_low(Amount a) {
    return a.slips == 0 || a.slips == UNPROVEN ? a : normal(a.digits - margin_of(a), a.power);
}

/* The sum may lose one more digit. */
Amount amount_high(Amount a) {
    if (a.slips == 0 || a.slips == UNPROVEN) {
        return a;
    }
    return amount_as_it_is(amount_add(a, normal(margin_of(a) + 1, a.power)));
}

Amount amount_most_over(Amount a, Amount b) {
    a = amount_high(a);
    b = amount_low(b);
    if (a.slips != 0 || b.slips != 0) {
        return unproven(a);
    }
    if (!amount_less(b, a)) {
        return (Amount){0};
    }
    const int32_t gap = a.power - b.power;
    return amount_is_zero(b) || gap >= 64 ? a : normal(a.digits - (b.digits >> gap), a.power);
}

Amount amount_between(Amount low, Amount high) {
    const Amount width = amount_most_over(high, low);
    low = amount_low(low);
    if (amount_is_zero(width)) {
        return low;
    }
    if (amount_is_zero(low) || width.slips != 0) {
        return unproven(high);
    }
    const Amount half = {width.digits, width.power - 1, 0};
    const int32_t shift = -(amount_divide(half, low).power + 63);
    if (shift < 64 - WIDEST_GAP) {
        return unproven(high);
    }
    const uint64_t slips = shift < 64 ? amount_divide(half, low).digits >> shift : 0;
    return amount_slipped(amount_add(low, half), slips + 2);
}

Amount amount_subtract(Amount a, Amount b) {
    if (!amount_surely_less(b, a)) {
        return amount_surely_equal(a, b) ? (Amount){0} : unproven(a);
    }
    const Amount low = amount_low(a);
    const Amount high = amount_high(b);
    const int32_t gap = low.power - high.power;
    const uint64_t taken = amount_is_zero(b) ? 0 : (gap < 64 ? high.digits >> gap : 0) + 1;
    return amount_between(normal(low.digits - taken, low.power), amount_most_over(a, b));
}

bool amount_surely_less(Amount a, Amount b) {
    return amount_less(a, b) && a.slips != UNPROVEN && b.slips != UNPROVEN &&
           amount_less(amount_high(a), amount_low(b));
}

/* Every step is exact, so no mode of rounding bears on it. */
static double to_double(Amount a, bool up) {
    if (amount_is_zero(a) || a.power < -DOUBLE_RANGE) {
        return up && !amount_is_zero(a) ? ldexp(1, 64 - DOUBLE_RANGE) : 0;
    }
    const bool more = up && a.digits << (64 - SPARE_BITS) != 0;
    return ldexp((double)((a.digits >> SPARE_BITS) + more), a.power + SPARE_BITS);
}

const Fraction *amount_fraction(Arena *arena, Amount low, Amount high) {
    if (low.slips == UNPROVEN || high.slips == UNPROVEN || high.power > DOUBLE_RANGE) {
        return NULL;
    }
    return fraction_between(arena, to_double(amount_low(low), false),
                            to_double(amount_high(high), true));
}
