/* A rule as a player reads it. */
#ifndef GENERATOR_RESOLVE_RULES_RULE_CONTENT_H
#define GENERATOR_RESOLVE_RULES_RULE_CONTENT_H

#include "generator/resolve/resolver.h"

/* Its prose, its steps, the charts that it looks up and that are not printed elsewhere, its
 * outcomes and its worked examples; but no heading, and no <odds>. NULL if it has a fault. */
Content *resolve_rule(Resolver *resolver, const Node *rule);

#endif
