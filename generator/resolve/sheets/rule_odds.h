/* Which of a rule's odds print beside the rule, and which in the odds part. */
#ifndef GENERATOR_RESOLVE_SHEETS_RULE_ODDS_H
#define GENERATOR_RESOLVE_SHEETS_RULE_ODDS_H

#include "generator/resolve/resolver.h"

void rule_odds_add_beside(Resolver *resolver, Content *group, const Node *rule);

/* Whether the rule has anything for the odds part. */
bool rule_odds_any(const Resolver *resolver, const Node *rule);

/* The rule's heading and odds for the odds part; NULL if it has none there. */
Content *rule_odds_content(Resolver *resolver, const Node *rule);

#endif
