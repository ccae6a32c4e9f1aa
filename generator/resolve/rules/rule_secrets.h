/* A rule's odds and examples tell of all that it uses, however deep. */
#ifndef GENERATOR_RESOLVE_RULES_RULE_SECRETS_H
#define GENERATOR_RESOLVE_RULES_RULE_SECRETS_H

#include "generator/resolve/resolver.h"
#include "rules/model/scenario.h"

/* Whether the reader may see every rule, chart, die and deck that `rule` rests on. Each that they
 * may not is an error where it is used. */
bool secrets_allow(Resolver *resolver, const Rule *rule);

#endif
