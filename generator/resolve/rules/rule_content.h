/* A rule as a player reads it. */
#ifndef GENERATOR_RESOLVE_RULES_RULE_CONTENT_H
#define GENERATOR_RESOLVE_RULES_RULE_CONTENT_H

#include "generator/resolve/resolver.h"
#include "rules/model/scenario.h"

/* Its prose, its steps, the charts that it looks up and that are not printed elsewhere, its
 * outcomes and its worked examples; but no heading, and no <odds>. NULL if it has a fault. */
Content *resolve_rule(Resolver *resolver, const Node *rule);

/* They do unless it has prose for all who see it, or says otherwise. */
bool rule_prints_steps(const Node *rule);

/* Its steps as numbered sentences; NULL if there is nothing to say. */
Content *resolve_steps(Resolver *resolver, const Rule *rule);

/* The reader must be allowed all that the rule uses. NULL if the example disagrees with its rule,
 * which is reported. */
Content *worked_example(Resolver *resolver, const Rule *rule, const Example *example);

#endif
