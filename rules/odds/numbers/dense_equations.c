#include "rules/odds/numbers/dense_equations.h"

#include <stdlib.h>

/* Below 2^26, so that a whole row of products can be added up in 64 bits. */
#define PRIME UINT64_C(67108859)

typedef struct {
    const DenseSystem *system;
    Budget *budget;
    size_t count;
    uint32_t *factors;  /* row by row: L below the diagonal, whose own is 1, and U from there on */
    uint32_t *inverses; /* of the pivots */
    uint32_t *digits;
    mpz_ptr residues;  /* what is still unexplained, over the modulus */
    mpz_ptr solutions; /* modulo the modulus */
    mpz_t modulus;
} Lifter;

static uint32_t dot(const uint32_t *a, const uint32_t *b, size_t count) {
    uint64_t even = 0;
    uint64_t odd = count % 2 == 1 ? (uint64_t)a[count - 1] * b[count - 1] : 0;
    for (size_t i = 0; i + 1 < count; i += 2) {
        even += (uint64_t)a[i] * b[i];
        odd += (uint64_t)a[i + 1] * b[i + 1];
    }
    return (uint32_t)((even + odd) % PRIME);
}

static uint32_t minus(uint32_t a, uint32_t b) {
    return a >= b ? a - b : (uint32_t)(a + PRIME - b);
}

static uint32_t times(uint32_t a, uint32_t b) {
    return (uint32_t)((uint64_t)a * b % PRIME);
}

/* By Fermat's little theorem. */
static uint32_t inverse(uint32_t number) {
    uint32_t power = 1;
    for (uint64_t exponent = PRIME - 2; exponent > 0; exponent /= 2) {
        power = exponent % 2 == 1 ? times(power, number) : power;
        number = times(number, number);
    }
    return power;
}

static bool factor(Lifter *lifter) {
    const size_t count = lifter->count;
    for (size_t i = 0; i < lifter->system->coefficients.count; i++) {
        const Coefficient *coefficient = &lifter->system->coefficients.items[i];
        lifter->factors[coefficient->row * count + coefficient->column] =
            (uint32_t)mpz_fdiv_ui(coefficient->value, PRIME);
    }
    uint32_t *column = lifter->digits;
    for (size_t j = 0; j < count; j++) {
        size_t first = 0; /* the column of U is 0 above here */
        while (first < j && lifter->factors[first * count + j] == 0) {
            first++;
        }
        for (size_t i = first; i < count; i++) {
            uint32_t *row = &lifter->factors[i * count];
            column[i] = minus(row[j], dot(&row[first], &column[first], (i < j ? i : j) - first));
            lifter->inverses[j] = i == j ? inverse(column[j]) : lifter->inverses[j];
            row[j] = i <= j ? column[i] : times(column[i], lifter->inverses[j]);
        }
        if (column[j] == 0 || !budget_spend(lifter->budget, count * (j - first + 10) / 2)) {
            return false;
        }
    }
    return true;
}

static bool lift(Lifter *lifter) {
    const size_t count = lifter->count;
    uint32_t *digits = lifter->digits;
    for (size_t i = 0; i < count; i++) {
        digits[i] = minus((uint32_t)mpz_fdiv_ui(&lifter->residues[i], PRIME),
                          dot(&lifter->factors[i * count], digits, i));
    }
    for (size_t i = count; i-- > 0;) {
        const uint32_t known =
            dot(&lifter->factors[i * count + i + 1], &digits[i + 1], count - i - 1);
        digits[i] = times(minus(digits[i], known), lifter->inverses[i]);
    }
    for (size_t i = 0; i < lifter->system->coefficients.count; i++) {
        const Coefficient *coefficient = &lifter->system->coefficients.items[i];
        mpz_submul_ui(&lifter->residues[coefficient->row], coefficient->value,
                      digits[coefficient->column]);
    }
    for (size_t i = 0; i < count; i++) {
        mpz_divexact_ui(&lifter->residues[i], &lifter->residues[i], PRIME);
        mpz_addmul_ui(&lifter->solutions[i], lifter->modulus, digits[i]);
    }
    mpz_mul_ui(lifter->modulus, lifter->modulus, PRIME);
    lifter->budget->work += 20 * lifter->system->coefficients.count;
    return budget_spend(lifter->budget, count * (count + 2 * whole_words(lifter->modulus))) &&
           budget_has_room(lifter->budget, 4 * count, whole_words(lifter->modulus) * WORD_BYTES);
}

/* Euclid's algorithm, stopped half way, gives the least multiple of `number` that is within `bound`
 * of a multiple of the modulus. Multiplies `bottom` by that. */
static void widen_bottom(Lifter *lifter, mpz_ptr number, mpz_srcptr bound, mpz_ptr bottom) {
    mpz_t before;
    mpz_t multiple;
    mpz_t multiple_before;
    mpz_t quotient;
    mpz_inits(multiple_before, quotient, NULL);
    mpz_init_set(before, lifter->modulus);
    mpz_init_set_ui(multiple, 1);
    while (mpz_cmp(number, bound) > 0 && budget_spend(lifter->budget, 5 * whole_words(before))) {
        mpz_tdiv_qr(quotient, before, before, number);
        mpz_swap(before, number);
        mpz_addmul(multiple_before, quotient, multiple);
        mpz_swap(multiple_before, multiple);
    }
    mpz_mul(bottom, bottom, multiple);
    mpz_clears(before, multiple, multiple_before, quotient, NULL);
}

static bool satisfies(const Lifter *lifter, mpz_srcptr tops, mpz_srcptr bottom, mpz_ptr sums) {
    const DenseSystem *system = lifter->system;
    for (size_t i = 0; i < lifter->count; i++) {
        mpz_mul(&sums[i], &system->constants[i], bottom);
    }
    for (size_t i = 0; i < system->coefficients.count; i++) {
        const Coefficient *coefficient = &system->coefficients.items[i];
        mpz_submul(&sums[coefficient->row], coefficient->value, &tops[coefficient->column]);
        if (!budget_spend_product(lifter->budget, coefficient->value, bottom)) {
            return false;
        }
    }
    for (size_t i = 0; i < lifter->count; i++) {
        if (mpz_sgn(&sums[i]) != 0) {
            return false;
        }
    }
    return true;
}

/* Guesses the fractions that the digits so far stand for, and tests the guess. */
static bool reconstruct(Lifter *lifter, mpz_ptr tops, mpz_ptr bottom, mpz_ptr sums) {
    mpz_t bound;
    mpz_init(bound);
    mpz_tdiv_q_2exp(bound, lifter->modulus, 1);
    mpz_sqrt(bound, bound);
    mpz_set_ui(bottom, 1);
    bool likely = true;
    for (size_t i = 0; likely && i < 2 * lifter->count; i++) {
        mpz_ptr top = &tops[i % lifter->count];
        mpz_mul(top, &lifter->solutions[i % lifter->count], bottom);
        mpz_mod(top, top, lifter->modulus);
        if (i < lifter->count) {
            widen_bottom(lifter, top, bound, bottom);
        } else if (mpz_sizeinbase(top, 2) + 2 > mpz_sizeinbase(lifter->modulus, 2)) {
            mpz_sub(top, top, lifter->modulus);
        }
        likely = mpz_cmp(bottom, bound) <= 0 &&
                 budget_spend_product(lifter->budget, lifter->modulus, bottom);
    }
    mpz_clear(bound);
    return likely && satisfies(lifter, tops, bottom, sums);
}

bool dense_solve(const DenseSystem *system, mpz_ptr tops, mpz_ptr bottom, Budget *budget) {
    const size_t count = system->count;
    uint32_t *small = memory_alloc(count * (count + 2), sizeof *small);
    mpz_ptr large = memory_alloc(3 * count, sizeof *large);
    Lifter lifter = {system, budget,        count, &small[2 * count],
                     small,  &small[count], large, &large[count]};
    for (size_t i = 0; i < 3 * count; i++) {
        mpz_init(&large[i]);
        if (i < count) {
            mpz_set(&large[i], &system->constants[i]);
        }
    }
    mpz_init_set_ui(lifter.modulus, 1);
    bool solved = false;
    bool going = factor(&lifter);
    for (size_t rounds = 1, next_try = 8; going && !solved; rounds++) {
        going = lift(&lifter);
        if (going && rounds == next_try) {
            next_try += next_try / 3;
            solved = reconstruct(&lifter, tops, bottom, &large[2 * count]);
        }
    }
    for (size_t i = 0; i < 3 * count; i++) {
        mpz_clear(&large[i]);
    }
    mpz_clear(lifter.modulus);
    free(large);
    free(small);
    return solved;
}
