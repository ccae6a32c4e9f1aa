#include "rules/odds/numbers/lowest_terms.h"

enum {
    LARGEST_PRIME = 128, /* there are no more than REDUCER_PRIMES up to here */
    FEWEST_USES = 8,
    FEW_FACTORS = 4
};

void reducer_init(Reducer *reducer, mpz_srcptr bottom, size_t uses) {
    *reducer = (Reducer){bottom};
    mpq_init(reducer->reduced);
    mpz_init(reducer->factor);
    if (uses < FEWEST_USES || whole_words(bottom) < 2) {
        return;
    }
    mpz_ptr left = mpq_denref(reducer->reduced);
    mpz_set(left, bottom);
    for (unsigned long prime = 2; prime < LARGEST_PRIME; prime++) {
        if (mpz_divisible_ui_p(left, prime)) {
            mpz_set_ui(reducer->factor, prime);
            reducer->primes[reducer->count] = prime;
            reducer->powers[reducer->count++] = mpz_remove(left, left, reducer->factor);
        }
    }
    reducer->factored = mpz_cmp_ui(left, 1) == 0;
}

void reducer_free(Reducer *reducer) {
    mpq_clear(reducer->reduced);
    mpz_clear(reducer->factor);
}

static void cancel_prime(Reducer *reducer, unsigned long prime, mp_bitcnt_t power) {
    mpz_ptr top = mpq_numref(reducer->reduced);
    mpz_ptr bottom = mpq_denref(reducer->reduced);
    if (prime == 2) {
        const mp_bitcnt_t twos = mpz_scan1(top, 0);
        mpz_tdiv_q_2exp(top, top, twos < power ? twos : power);
        mpz_tdiv_q_2exp(bottom, bottom, twos < power ? twos : power);
        return;
    }
    unsigned long few = 1;
    for (int i = 0; i < FEW_FACTORS && power > 0; i++, power--) {
        few *= prime;
    }
    const unsigned long common = mpz_gcd_ui(NULL, top, few);
    if (common > 1) {
        mpz_divexact_ui(top, top, common);
        mpz_divexact_ui(bottom, bottom, common);
    }
    if (common == few && power > 0) {
        mpz_t number;
        const mp_limb_t limb = prime;
        const mp_bitcnt_t more = mpz_remove(reducer->factor, top, mpz_roinit_n(number, &limb, 1));
        mpz_ui_pow_ui(reducer->factor, prime, more < power ? more : power);
        mpz_divexact(top, top, reducer->factor);
        mpz_divexact(bottom, bottom, reducer->factor);
    }
}

const Fraction *reducer_fraction(Reducer *reducer, Arena *arena, mpz_srcptr top) {
    if (!reducer->factored || mpz_sgn(top) == 0) {
        return fraction_of(arena, top, reducer->bottom);
    }
    mpq_set_num(reducer->reduced, top);
    mpq_set_den(reducer->reduced, reducer->bottom);
    for (size_t i = 0; i < reducer->count; i++) {
        cancel_prime(reducer, reducer->primes[i], reducer->powers[i]);
    }
    return fraction_keep(arena, reducer->reduced);
}
