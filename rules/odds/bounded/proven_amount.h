/* A number that is never negative, with a proof of how far it can be from the truth.
 *
 * It is floating point done in whole numbers, so it is the same on every machine and does not
 * underflow. A slip is a factor of exp(2^-63), which is more than one rounding can lose. In sums
 * and products slips only add up: the truth is within that many of the number, either way. */
#ifndef RULES_ODDS_BOUNDED_PROVEN_AMOUNT_H
#define RULES_ODDS_BOUNDED_PROVEN_AMOUNT_H

#include "rules/odds/fraction.h"
#include "rules/odds/numbers/whole_numbers.h"

/* `digits` times two to the `power`. All zeroes is 0, and that is always exact. */
typedef struct {
    uint64_t digits; /* its top bit is set */
    int32_t power;
    uint32_t slips;
} Amount;

/* So many slips mean that nothing is proven. Any fewer make an interval under 1e-9 of its size. */
#define UNPROVEN UINT32_MAX

#define AMOUNT_TOP_BIT ((uint64_t)1 << 63)
#define AMOUNT_ONE ((Amount){AMOUNT_TOP_BIT, -63, 0})

enum {
    AMOUNT_MOST_POWER = 1 << 29
};

static inline bool amount_is_zero(Amount a) {
    return a.digits == 0;
}

static inline Amount amount_slipped(Amount a, uint64_t more) {
    const uint64_t slips = a.digits == 0 ? 0 : a.slips + more;
    a.slips = slips < UNPROVEN ? (uint32_t)slips : UNPROVEN;
    return a;
}

/* The number itself, taken for the truth. */
static inline Amount amount_as_it_is(Amount a) {
    a.slips = 0;
    return a;
}

/* The upper half of a product, and in `low` the other. WebAssembly has 128-bit integers, but only
 * by a slow call. */
static inline uint64_t digits_multiply(uint64_t a, uint64_t b, uint64_t *low) {
#if defined __SIZEOF_INT128__ && SIZE_MAX > UINT32_MAX
    __extension__ const unsigned __int128 product = (unsigned __int128)a * b;
    *low = (uint64_t)product;
    return (uint64_t)(product >> 64);
#else
    const uint64_t first = (a >> 32) * (uint32_t)b + ((uint64_t)(uint32_t)a * (uint32_t)b >> 32);
    const uint64_t second = (b >> 32) * (uint32_t)a + (uint32_t)first;
    *low = a * b;
    return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
#endif
}

static inline Amount amount_multiply(Amount a, Amount b) {
    if (a.digits == 0 || b.digits == 0) {
        return (Amount){0};
    }
    uint64_t low = 0;
    const uint64_t high = digits_multiply(a.digits, b.digits, &low);
    const uint32_t shift = (uint32_t)(~high >> 63);
    const int32_t power = a.power + b.power + 64 - (int32_t)shift;
    if (power < -AMOUNT_MOST_POWER || power > AMOUNT_MOST_POWER) {
        return (Amount){AMOUNT_TOP_BIT, power / 2, UNPROVEN};
    }
    return amount_slipped((Amount){high << shift | (low >> 63 & shift), power, a.slips},
                          (uint64_t)b.slips + 1);
}

static inline Amount amount_add(Amount a, Amount b) {
    if (a.digits == 0 || b.digits == 0) {
        return a.digits == 0 ? b : a;
    }
    const int32_t power = a.power > b.power ? a.power : b.power;
    const int32_t gap = 2 * power - a.power - b.power;
    const uint64_t larger = a.power > b.power ? a.digits : b.digits;
    const uint64_t smaller = a.digits ^ b.digits ^ larger;
    const uint64_t sum = larger + (gap < 64 ? smaller >> gap : 0);
    const uint32_t carry = sum < larger;
    const uint32_t slips = a.slips > b.slips ? a.slips : b.slips;
    return (Amount){sum >> carry | AMOUNT_TOP_BIT, power + (int32_t)carry,
                    slips + (slips < UNPROVEN)};
}

static inline Amount amount_add_product(Amount sum, Amount a, Amount b) {
    return amount_add(sum, amount_multiply(a, b));
}

/* Compares the numbers themselves, and so proves nothing unless both are exact. */
static inline bool amount_less(Amount a, Amount b) {
    if (a.digits == 0 || b.digits == 0 || a.power == b.power) {
        return a.digits < b.digits;
    }
    return a.power < b.power;
}

/* Whether both are exact, and the same. */
static inline bool amount_surely_equal(Amount a, Amount b) {
    return a.digits == b.digits && a.power == b.power && a.slips == 0 && b.slips == 0;
}

Amount amount_of(uint64_t number);
Amount amount_of_whole(mpz_srcptr number);

/* `b` is not 0. */
Amount amount_divide(Amount a, Amount b);

/* Exact numbers that the truth is between. They are UNPROVEN if `a` is. */
Amount amount_low(Amount a);
Amount amount_high(Amount a);

/* Stands for any truth from the least that `low` can be to the most that `high` can. */
Amount amount_between(Amount low, Amount high);

/* An exact number that is no less than the most that `a` can be, less the least that `b` can. */
Amount amount_most_over(Amount a, Amount b);

/* The nearer they are, the more slips. */
Amount amount_subtract(Amount a, Amount b);

bool amount_surely_less(Amount a, Amount b);

/* The same span as for amount_between, as an interval. NULL if it is unproven, or past a double. */
const Fraction *amount_fraction(Arena *arena, Amount low, Amount high);

#endif
