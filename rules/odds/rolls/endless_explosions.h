/* Dice that explode with no cap have no end of ways. They are followed so far, and the rest is the
 * spread's last row. */
#ifndef RULES_ODDS_ROLLS_ENDLESS_EXPLOSIONS_H
#define RULES_ODDS_ROLLS_ENDLESS_EXPLOSIONS_H

#include "rules/odds/rolls/dice_group.h"

/* Settles how far to follow a group that can explode, in a pool of `total` dice. */
bool explosion_cut(const Request *request, const Pool *pool, int64_t total, Dice *dice);

/* `within` has the odds given that no die of the groups passes its cut. This gives the true ones.
 */
const Spread *explosion_add_tail(const Request *request, DiceList groups, const Spread *within);

#endif
