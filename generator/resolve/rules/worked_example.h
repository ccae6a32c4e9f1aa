/* A rule's examples, played through with drawn dice and cards. */
#ifndef GENERATOR_RESOLVE_RULES_WORKED_EXAMPLE_H
#define GENERATOR_RESOLVE_RULES_WORKED_EXAMPLE_H

#include "generator/resolve/resolver.h"
#include "rules/model/scenario.h"

/* The reader must be allowed all that the rule uses. NULL if the example disagrees with its rule,
 * which is reported. */
Content *worked_example(Resolver *resolver, const Rule *rule, const Example *example);

#endif
