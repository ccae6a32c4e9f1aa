/* Hands what is left of some equations to the dense solver. */
#ifndef RULES_ODDS_TANGLE_H
#define RULES_ODDS_TANGLE_H

#include "rules/odds/linear.h"

/* Gives a value to every unknown that has not been eliminated. If that fails, changes nothing. */
bool tangle_solve(Equations *equations);

#endif
