/* The charts that a rule reads. */
#ifndef GENERATOR_RESOLVE_RULES_LOOKUPS_H
#define GENERATOR_RESOLVE_RULES_LOOKUPS_H

#include "generator/resolve/resolver.h"
#include "rules/model/scenario.h"

typedef LIST(const Expr *) Lookups;

/* Every look-up in the rule's own steps, in the order of play. */
Lookups lookups_find(Arena *arena, const Rule *rule);

/* Its look-ups, found once for a document. */
Lookups lookups_of(const Resolver *resolver, const Rule *rule);

/* The keys of a chart where the rule looks `variable` up as it stands; or NULL. */
const Axis *lookups_axis(const Resolver *resolver, const Rule *rule, size_t variable);

/* Whether a cell of any chart holds that word as it is spelt, which a phrase does not. */
bool lookups_give_word(Resolver *resolver, Value word);

/* Whether `lookup` is the only way in which the rule reads its table, and `variable` is an input
 * that no step changes: so that the input's value settles the key. */
bool lookups_is_settled(Resolver *resolver, const Rule *rule, const Expr *lookup, size_t variable);

/* The first look-up whose cell depends on chance, or NULL. */
const Expr *lookups_by_chance(const Rule *rule, Lookups lookups);

#endif
