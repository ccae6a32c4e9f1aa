/* Solves a tangled system of equations in whole numbers by p-adic lifting (Dixon): it is factored
 * once modulo a prime, and each round of substitution gives one more digit of the solution. */
#ifndef RULES_ODDS_NUMBERS_DENSE_EQUATIONS_H
#define RULES_ODDS_NUMBERS_DENSE_EQUATIONS_H

#include "rules/odds/solver/budget.h"

enum {
    DENSE_MOST_UNKNOWNS = 2000
};

typedef struct {
    uint32_t row, column;
    mpz_t value;
} Coefficient;

typedef struct {
    size_t count;
    LIST(Coefficient) coefficients; /* no two at one place */
    mpz_ptr constants;
} DenseSystem;

/* Leaves the solution as `count` tops over one bottom. False once the budget is spent; or if the
 * prime divides a pivot, which is very rare. */
bool dense_solve(const DenseSystem *system, mpz_ptr tops, mpz_ptr bottom, Budget *budget);

#endif
