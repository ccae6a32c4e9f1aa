/* Forces as tables, with totals of only what the reader may see. */
#ifndef GENERATOR_COMPOSE_SHEETS_ORDER_OF_BATTLE_H
#define GENERATOR_COMPOSE_SHEETS_ORDER_OF_BATTLE_H

#include "generator/resolve/resolver.h"

/* How much is said under the name of a unit that has a card to say it all. */
typedef enum {
    DETAIL_ALL,
    DETAIL_NAMES, /* its statistics, and its weapons by name */
    DETAIL_NONE
} Detail;

/* The units of `side` that the reader may see. */
Units order_of_battle_units(const Resolver *resolver, const Side *side);

/* "9 units · 120 figures · 350 points" */
NEVER_NULL const char *order_of_battle_totals(const Resolver *resolver, Units units);

/* Some of a side's units, in their brigades, under what the side says of itself. The table's
 * caption is `title`, unless that is NULL. */
NEVER_NULL Block *order_of_battle(Resolver *resolver, const Side *side, Units units,
                                  const char *title, Detail detail);

/* The same for a <side>, <brigade> or <unit>; NULL if the reader sees no unit in it. */
Block *order_of_battle_of(Resolver *resolver, const Node *force);

#endif
