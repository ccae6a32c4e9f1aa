/* The total of many dice that are alike, as the power of a polynomial. */
#ifndef RULES_ODDS_ROLLS_DICE_TOTALS_H
#define RULES_ODDS_ROLLS_DICE_TOTALS_H

#include "rules/odds/rolls/weighted_rows.h"

/* Whether that is a good way to add up `count` of `one`: it has a single column, of numbers that
 * lie close enough together and cannot overflow. */
bool power_suits(const Bag *one, int64_t count);

/* NULL once the budget is spent. */
const Spread *power_spread(Bag *one, int64_t count, Arena *arena);

#endif
