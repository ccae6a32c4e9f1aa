/* Between a Fraction and GMP's own numbers. Only rules/odds includes this. */
#ifndef RULES_ODDS_NUMBERS_FRACTION_GMP_H
#define RULES_ODDS_NUMBERS_FRACTION_GMP_H

#include <gmp.h>

#include "rules/odds/fraction.h"

_Static_assert(sizeof(long) == sizeof(int64_t), "GMP takes whole numbers as longs");

struct Fraction {
    mpq_t exact; /* read only: its limbs are in the arena */
};

/* Copies a number into an arena. `kept` may be read, but not changed or cleared. */
void integer_keep(Arena *arena, mpz_ptr kept, mpz_srcptr number);

/* `exact` is in lowest terms. */
NEVER_NULL const Fraction *fraction_keep(Arena *arena, mpq_srcptr exact);

/* `bottom` is not 0. */
NEVER_NULL const Fraction *fraction_of(Arena *arena, mpz_srcptr top, mpz_srcptr bottom);

#endif
