/* A rule's steps without the book-keeping: fewer steps that come to the same, for printing only. */
#ifndef GENERATOR_RESOLVE_RULES_STEP_FOLDING_H
#define GENERATOR_RESOLVE_RULES_STEP_FOLDING_H

#include "rules/model/scenario.h"

/* A roll and the steps that modify it become one sum. A variable that only carries a value to the
 * next step goes, unless it has a label. An <if> round one step becomes that step's `if`. A
 * strength that is doubled or added to inside ratio() gets a step of its own. A step with a `say`
 * is left alone. Variables keep their numbers, and steps their `index`. */
Steps steps_folded(Arena *arena, const Rule *rule);

#endif
