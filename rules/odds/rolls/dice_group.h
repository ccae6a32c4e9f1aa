/* One group of a pool, as it lies after any rerolls. */
#ifndef RULES_ODDS_ROLLS_DICE_GROUP_H
#define RULES_ODDS_ROLLS_DICE_GROUP_H

#include "rules/odds/rolls/roll_odds.h"

typedef struct {
    Value value;
    uint64_t first; /* its weight on a first die, which may have been rerolled; perhaps 0 */
    bool explodes;
} Face; /* on an added die, each has a weight of 1 */

typedef struct {
    int64_t count;
    Face *faces; /* none if there are no dice */
    size_t face_count;
    int64_t cap; /* 0 if none can explode */
} Dice;

/* One for each group of the pool, in the dealer's scratch; or NULL. */
const Dice *dice_prepare(const Request *request, const Pool *pool, const Value *sizes);

#endif
