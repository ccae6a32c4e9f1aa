/* What a rule's steps do with each variable, which decides how it may be spoken of. */
#ifndef GENERATOR_RESOLVE_RULES_VARIABLE_USES_H
#define GENERATOR_RESOLVE_RULES_VARIABLE_USES_H

#include "generator/resolve/resolver.h"
#include "rules/model/scenario.h"

typedef struct {
    size_t reads, sets; /* how many places in the steps do each */
    /* How many of the `sets` are of each sort. */
    size_t tests;   /* to whether something holds */
    size_t changes; /* to itself, more or less, perhaps within a limit; or to a new best */
    size_t cards;   /* to the one card that is drawn */
    size_t choices;
} VariableUse;

/* One for each variable of the rule. */
NEVER_NULL VariableUse *uses_in(Arena *arena, const Rule *rule, Steps steps);

/* The same for its own steps, found once for a document. */
NEVER_NULL const VariableUse *uses_of(const Resolver *resolver, const Rule *rule);

/* Whether each of the rule's results is a test, so that it only succeeds or fails. */
bool results_are_tests(Steps steps);

/* The `label` that the author has given a variable, or NULL. */
const char *variable_label(const Rule *rule, size_t variable);

#endif
