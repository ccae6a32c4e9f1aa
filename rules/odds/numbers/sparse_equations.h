/* The equations of a circle of states:
 *
 *     divisor[i] x[i] = constant[i] + the sum over j of weight[i][j] x[j]
 *
 * They come from play that ends for certain, so there is one solution, and no pivot is 0. */
#ifndef RULES_ODDS_NUMBERS_SPARSE_EQUATIONS_H
#define RULES_ODDS_NUMBERS_SPARSE_EQUATIONS_H

#include "rules/odds/numbers/common_denominator.h"
#include "rules/odds/solver/key_numbers.h"
#include "rules/odds/solver/least_first.h"

typedef struct {
    mpq_t weight;
    uint32_t row, column;
    uint32_t next_in_row, next_in_column; /* a term's number plus 1, or 0 */
} Term;

typedef struct {
    mpq_t divisor, value;
    uint32_t account;
    uint32_t row, column; /* the first term of each, as above */
    uint32_t row_count, column_count;
    uint32_t turn; /* when it was eliminated, from 1; or 0 */
} Unknown;

/* Start as `Equations equations = {.places.budget = budget}`, and use it again and again. */
typedef struct {
    Keys places; /* of the terms */
    LIST(Term) terms;
    LIST(Unknown) unknowns;
    size_t count; /* of unknowns; any more in the lists are spare */
    Heap cheapest;
    IndexList order, row;
    uint64_t charged;
    bool sparse_only;
} Equations;

void equations_clear(Equations *equations);
void equations_free(Equations *equations);

/* Unknowns are numbered in order. An account holds the constant, and will hold the solution. */
void equations_add_unknown(Equations *equations, mpz_srcptr divisor, uint32_t account);
void equations_add_weight(Equations *equations, uint32_t row, uint32_t column, mpz_srcptr weight);

/* False once the budget is spent. */
bool equations_solve(Equations *equations, Ledger *ledger);

#endif
