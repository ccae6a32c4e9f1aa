/* From elements to rules that can be run: every fault that shows without rolling a die. */
#ifndef RULES_CHECK_CHECK_H
#define RULES_CHECK_CHECK_H

#include "rules/model/scenario.h"

/* Reads every rule, table, die and deck under a validated `root`, wherever it stands. Whatever has
 * a fault is marked broken, with the rules that depend on it; the others can still be run. The tree
 * must last as long as the arena. A NULL root gives an empty scenario. */
NEVER_NULL const Scenario *check_scenario(Arena *arena, const Node *root, const Limits *limits,
                                          Diagnostics *diagnostics);

/* The same for a copy of a tree that has been checked: it does not look again for likely slips. */
NEVER_NULL const Scenario *check_copy(Arena *arena, const Node *root, const Limits *limits,
                                      Diagnostics *diagnostics);

/* A condition on how a rule ends, or NULL after a fault. It sees `result`, and the rule's variables
 * and decks as they stand at the end. It rolls nothing. */
const Expr *check_given(Arena *arena, const Rule *rule, Text condition, Diagnostics *diagnostics);

/* A copy of a rule that is not broken, which ends in `expression`: see a rule's `of`. That sees
 * what a condition does. NULL after a fault. */
const Rule *check_of(Arena *arena, const Rule *rule, Text expression, Diagnostics *diagnostics);

/* What a mean is divided by: an expression of the rule's inputs alone, with no luck in it. NULL
 * after a fault. */
const Expr *check_per(Arena *arena, const Rule *rule, Text expression, Diagnostics *diagnostics);

/* A rule with no inputs whose result is `expression`, or NULL after a fault. It may use what the
 * scenario defines, but is not among its rules: its index is their count. */
const Rule *check_expression(Arena *arena, const Scenario *scenario, Text expression,
                             Diagnostics *diagnostics);

/* Those warn of whatever cannot mean what it says, but take a value that is made only of
 * fixed numbers as a sum to be worked out. This warns of those too: `1 or 2`, `1/2`. */
void check_plain_sums(Arena *arena, const Rule *rule, Diagnostics *diagnostics);

#endif
