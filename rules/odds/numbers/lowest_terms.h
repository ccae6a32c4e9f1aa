/* Puts many fractions with one bottom into lowest terms. The odds of dice and cards have only small
 * primes below, and dividing by those is far quicker than a greatest common divisor. */
#ifndef RULES_ODDS_NUMBERS_LOWEST_TERMS_H
#define RULES_ODDS_NUMBERS_LOWEST_TERMS_H

#include "rules/odds/numbers/fraction_gmp.h"

enum {
    REDUCER_PRIMES = 32
};

typedef struct {
    mpz_srcptr bottom;
    bool factored;
    size_t count;
    unsigned long primes[REDUCER_PRIMES];
    mp_bitcnt_t powers[REDUCER_PRIMES];
    mpq_t reduced;
    mpz_t factor;
} Reducer;

/* For about `uses` fractions. It keeps `bottom`, which is above 0. */
void reducer_init(Reducer *reducer, mpz_srcptr bottom, size_t uses);
void reducer_free(Reducer *reducer);

NEVER_NULL const Fraction *reducer_fraction(Reducer *reducer, Arena *arena, mpz_srcptr top);

#endif
