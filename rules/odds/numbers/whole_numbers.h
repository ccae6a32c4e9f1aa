/* GMP, with whole numbers of 64 bits on any machine. Its own `_ui` and `_si` functions take a long,
 * which may have only 32: use those just for what is known to fit. */
#ifndef RULES_ODDS_NUMBERS_WHOLE_NUMBERS_H
#define RULES_ODDS_NUMBERS_WHOLE_NUMBERS_H

#include <gmp.h>
#include <stdint.h>

#include "rules/base/arena.h"

_Static_assert(GMP_NUMB_BITS == 32 || GMP_NUMB_BITS == 64, "limbs must fill 64 bits exactly");

enum {
    WORD_BYTES = 8,
    LIMBS_IN_A_WORD = 64 / GMP_NUMB_BITS
};

/* The length of a number in words of 64 bits. Count work and memory by this, and never by limbs. */
static inline uint64_t whole_words(mpz_srcptr number) {
    return (mpz_size(number) + LIMBS_IN_A_WORD - 1) / LIMBS_IN_A_WORD;
}

/* Copies a number into an arena. `kept` may be read, but not changed or cleared. */
void whole_keep(Arena *arena, mpz_ptr kept, mpz_srcptr number);

/* Does `operation` with a second operand that is too wide for a long. */
void whole_apply(void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), mpz_ptr result, mpz_srcptr a,
                 uint64_t b);

static inline bool whole_fits(uint64_t number) {
    return (unsigned long)number == number;
}

static inline uint64_t whole_magnitude(int64_t number) {
    return number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
}

static inline void whole_set(mpz_ptr result, uint64_t number) {
    if (whole_fits(number)) {
        mpz_set_ui(result, (unsigned long)number);
    } else {
        mpz_import(result, 1, 1, sizeof number, 0, 0, &number);
    }
}

static inline void whole_set_signed(mpz_ptr result, int64_t number) {
    whole_set(result, whole_magnitude(number));
    if (number < 0) {
        mpz_neg(result, result);
    }
}

static inline void whole_multiply(mpz_ptr result, mpz_srcptr a, uint64_t b) {
    if (whole_fits(b)) {
        mpz_mul_ui(result, a, (unsigned long)b);
    } else {
        whole_apply(mpz_mul, result, a, b);
    }
}

static inline void whole_multiply_signed(mpz_ptr result, mpz_srcptr a, int64_t b) {
    if ((long)b == b) {
        mpz_mul_si(result, a, (long)b);
        return;
    }
    whole_multiply(result, a, whole_magnitude(b));
    if (b < 0) {
        mpz_neg(result, result);
    }
}

/* `b` divides `a` exactly. */
static inline void whole_divide(mpz_ptr result, mpz_srcptr a, uint64_t b) {
    if (whole_fits(b)) {
        mpz_divexact_ui(result, a, (unsigned long)b);
    } else {
        whole_apply(mpz_divexact, result, a, b);
    }
}

void whole_power(mpz_ptr result, uint64_t base, uint64_t exponent);

/* The ways to take `some` of `all`, which is no fewer. */
void whole_binomial(mpz_ptr result, uint64_t all, uint64_t some);

#endif
