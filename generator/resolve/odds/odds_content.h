/* Charts and odds as content. Each function takes an element of the scenario, and gives NULL if
 * there is nothing to print or the element has a fault. The caller sets `tags`. */
#ifndef GENERATOR_RESOLVE_ODDS_ODDS_CONTENT_H
#define GENERATOR_RESOLVE_ODDS_ODDS_CONTENT_H

#include "generator/resolve/resolver.h"

/* A <table>, with its title. It claims its anchor. */
Content *resolve_chart(Resolver *resolver, const Node *table);

/* An <odds>, with its title and caption. */
Content *resolve_odds(Resolver *resolver, const Node *odds);

/* All the odds of a <rule>: its <odds> children, or else good defaults. */
Content *resolve_rule_odds(Resolver *resolver, const Node *rule);

/* An <odds> as a line or a tiny table for a card. What is the card's own is made in `passing`, and
 * its view says so. Any other is settled once for all elements that ask the same, and lasts as long
 * as the document. */
const Content *resolve_card_odds(Resolver *resolver, Arena *passing, const Node *odds);

/* The figure that a <chance>, <mean> or <best> stands for; NULL after a fault. */
const char *resolve_figure(Resolver *resolver, const Node *element);

/* Whether no view in the document so far has been bounded. */
bool odds_were_exact(const Resolver *resolver);

#endif
