/* A rule's steps as numbered sentences that a player can follow. */
#ifndef GENERATOR_RESOLVE_RULES_STEP_WORDS_H
#define GENERATOR_RESOLVE_RULES_STEP_WORDS_H

#include "generator/resolve/resolver.h"
#include "rules/model/scenario.h"

/* NULL if there is nothing to say. */
Content *resolve_steps(Resolver *resolver, const Rule *rule);

#endif
