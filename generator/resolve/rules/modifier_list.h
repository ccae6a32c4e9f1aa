/* A list of modifiers in print. */
#ifndef GENERATOR_RESOLVE_RULES_MODIFIER_LIST_H
#define GENERATOR_RESOLVE_RULES_MODIFIER_LIST_H

#include "generator/resolve/resolver.h"

/* NULL if it has a fault, or is empty. */
Content *resolve_modifiers(Resolver *resolver, const Node *node);

#endif
