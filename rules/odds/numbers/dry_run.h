/* Goes through the rest of an elimination with no numbers, only noting which terms there are. */
#ifndef RULES_ODDS_NUMBERS_DRY_RUN_H
#define RULES_ODDS_NUMBERS_DRY_RUN_H

#include "rules/odds/numbers/sparse_equations.h"

enum {
    DRY_RUN_MOST_UNKNOWNS = 16384
};

/* The least that a product of two fractions takes, among so many. */
#define WORK_IN_A_TANGLE (20 * WORK_STEP)

/* Whether an attempt can afford to bring the unknowns down to what the dense solver takes. */
bool dry_run(const Equations *equations);

#endif
