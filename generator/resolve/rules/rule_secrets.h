/* Whether what a document is about to print rests on something that its reader may not see. Each
 * such thing is an error where it is used. */
#ifndef GENERATOR_RESOLVE_RULES_RULE_SECRETS_H
#define GENERATOR_RESOLVE_RULES_RULE_SECRETS_H

#include "generator/resolve/resolver.h"
#include "rules/model/scenario.h"

/* For odds and examples, which tell of all that a rule uses, however deep. */
bool secrets_allow(Resolver *resolver, const Rule *rule);

/* For a <rule> itself: the values and units that its printed steps and its examples name. */
bool secrets_allow_rule(Resolver *resolver, const Node *node, bool prints_steps);

/* For the `inputs`, `given`, `of` and `per` of an element that asks about `rule`. */
bool secrets_allow_question(Resolver *resolver, const Rule *rule, const Node *node);

/* For an expression that is bound in `scenario`, which is the reader's or the whole. */
bool secrets_allow_expression(Resolver *resolver, const Scenario *scenario, const Expr *expr);

/* Warns where a rule's odds will differ between its readers: it uses a secret house rule, or
 * musters a secret unit among others. */
void secrets_warn_of_odds(Arena *arena, const Kit *whole, Diagnostics *diagnostics);

#endif
