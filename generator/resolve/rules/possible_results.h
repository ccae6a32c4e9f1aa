/* What a rule might end in, judged from its text alone. It errs on the side of more. */
#ifndef GENERATOR_RESOLVE_RULES_POSSIBLE_RESULTS_H
#define GENERATOR_RESOLVE_RULES_POSSIBLE_RESULTS_H

#include "rules/model/scenario.h"

typedef struct {
    bool numbers;
    ValueList words; /* each once, the rule's own outcomes first */
    Hash known;      /* the same words */
} Yield;

Yield yield_of(Arena *arena, const Rule *rule);
/* The same, less the outcomes that it only declares. */
Yield yield_of_steps(Arena *arena, const Rule *rule);

bool yield_has(const Yield *yield, Value value);

/* Whether an expression of the rule can only be a test's 1 or 0. */
bool expression_is_yes_or_no(const Rule *rule, const Expr *expr);

#endif
