/* Forces as rosters, with what stands round them. */
#ifndef GENERATOR_RESOLVE_SHEETS_ORDER_OF_BATTLE_H
#define GENERATOR_RESOLVE_SHEETS_ORDER_OF_BATTLE_H

#include "generator/resolve/resolver.h"

/* "9 units · 120 figures · 350 points" */
NEVER_NULL const char *order_of_battle_totals(const Resolver *resolver, const Side *side);

/* Some of a side's units, in their brigades, under what the side says of itself. The table's
 * caption is `title`, unless that is NULL. */
NEVER_NULL Content *order_of_battle(Resolver *resolver, const Side *side, Units units,
                                    const char *title);

/* The same for a <side>, <brigade> or <unit>; NULL if there is no unit in it. */
Content *order_of_battle_of(Resolver *resolver, const Node *force);

#endif
