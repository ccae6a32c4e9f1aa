/* Between a Fraction and GMP's own numbers. Only rules/odds includes this. */
#ifndef RULES_ODDS_NUMBERS_FRACTION_GMP_H
#define RULES_ODDS_NUMBERS_FRACTION_GMP_H

#include "rules/odds/fraction.h"
#include "rules/odds/numbers/fraction_interval.h"
#include "rules/odds/numbers/whole_numbers.h"

struct Fraction {
    mpq_t exact;      /* read only: its limbs are in the arena. Not set in an interval. */
    const Ends *ends; /* NULL if it is exact */
};

/* `exact` is in lowest terms. */
NEVER_NULL const Fraction *fraction_keep(Arena *arena, mpq_srcptr exact);

/* `bottom` is not 0. */
NEVER_NULL const Fraction *fraction_of(Arena *arena, mpz_srcptr top, mpz_srcptr bottom);

#endif
