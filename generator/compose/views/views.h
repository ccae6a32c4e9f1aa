/* Resolving and presenting in one call, for what is left in generator/compose. */
#ifndef GENERATOR_COMPOSE_VIEWS_VIEWS_H
#define GENERATOR_COMPOSE_VIEWS_VIEWS_H

#include "generator/layout/block.h"
#include "rules/model/scenario.h"

typedef struct Resolver Resolver;

/* A <rule> as a player reads it: its prose, its steps, the charts that it looks up and that are not
 * printed elsewhere, its outcomes and its worked examples. Its <odds> are left out. */
Block *view_rule(Resolver *resolver, const Node *rule);

Block *view_table(Resolver *resolver, const Node *table);
Block *view_odds(Resolver *resolver, const Node *odds);
Block *view_rule_odds(Resolver *resolver, const Node *rule);
const Block *view_odds_compact(Resolver *resolver, const Node *odds, Style style);

#endif
