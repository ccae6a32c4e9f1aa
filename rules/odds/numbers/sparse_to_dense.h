/* Hands what is left of some equations to the dense solver. */
#ifndef RULES_ODDS_NUMBERS_SPARSE_TO_DENSE_H
#define RULES_ODDS_NUMBERS_SPARSE_TO_DENSE_H

#include "rules/odds/numbers/sparse_equations.h"

/* Gives a value to every unknown that has not been eliminated. If that fails, changes nothing. */
bool tangle_solve(Equations *equations);

#endif
