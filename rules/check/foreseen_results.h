/* The results that a rule may give for some inputs, found without rolling a die. Whatever they
 * leave out cannot happen; what they hold may be impossible too. */
#ifndef RULES_CHECK_FORESEEN_RESULTS_H
#define RULES_CHECK_FORESEEN_RESULTS_H

#include "rules/model/scenario.h"

typedef struct Foreseen Foreseen;

/* With `by_cases` it works harder, and sees what an earlier <result if> leaves for later ones. */
NEVER_NULL const Foreseen *foresee_results(Arena *arena, const Rule *rule, const Value *inputs,
                                           bool by_cases);

bool foreseen_has(const Foreseen *foreseen, Value result);
bool foreseen_is_single(const Foreseen *foreseen);

/* Whether it has a number from `first` to `last`; and whether it has nothing else. */
bool foreseen_meets(const Foreseen *foreseen, int64_t first, int64_t last);
bool foreseen_within(const Foreseen *foreseen, int64_t first, int64_t last);

#endif
