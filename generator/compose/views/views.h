/* Rules and their odds on paper. Each function takes an element of the scenario, and gives NULL if
 * there is nothing to print or the element has a fault. Headings of rules are the caller's. */
#ifndef GENERATOR_COMPOSE_VIEWS_VIEWS_H
#define GENERATOR_COMPOSE_VIEWS_VIEWS_H

#include "generator/layout/block.h"
#include "rules/model/scenario.h"

typedef struct Resolver Resolver;

/* Reports the faults in every <odds>, <chance>, <mean>, <best> and <dice> that show without working
 * out any odds, whoever may see them. It needs no fonts. */
void views_check(Arena *arena, const Scenario *scenario, Diagnostics *diagnostics);

/* A <rule> as a player reads it: its prose, its steps, the charts that it looks up and that are not
 * printed elsewhere, its outcomes and its worked examples. Its <odds> are left out. */
Block *view_rule(Resolver *resolver, const Node *rule);

/* A <table>, with its title. */
Block *view_table(Resolver *resolver, const Node *table);

/* An <odds>, with its title and caption. */
Block *view_odds(Resolver *resolver, const Node *odds);

/* All the odds of a <rule>: its <odds> children, or else good defaults. */
Block *view_rule_odds(Resolver *resolver, const Node *rule);

/* An <odds> as a line or a tiny table for a card, in type of `style`. The block is made once for
 * all elements that ask the same, and lasts as long as the resolver. */
const Block *view_odds_compact(Resolver *resolver, const Node *odds, Style style);

/* The figure that a <chance>, <mean> or <best> stands for; NULL after a fault. */
const char *view_figure(Resolver *resolver, const Node *element);

/* The <rule> that an <odds>, <chance>, <mean> or <best> is about, or NULL. */
const Rule *view_subject(const Scenario *scenario, const Node *element);

#endif
