/* One group of a pool, as it lies after any rerolls. */
#ifndef RULES_ODDS_ROLLS_DICE_GROUP_H
#define RULES_ODDS_ROLLS_DICE_GROUP_H

#include "rules/odds/rolls/roll_odds.h"

typedef struct {
    Value value;
    mpz_srcptr first; /* its weight on a first die, which may have been rerolled; perhaps 0 */
    bool explodes;
} Face; /* on an added die, each has a weight of 1 */

typedef struct {
    int64_t count;
    Face *faces; /* none if there are no dice */
    size_t face_count;
    int64_t cap; /* 0 if none can explode */
    bool cut;    /* the pool has no cap, and the ways in which a die passes this one are left out */
    Value unit;  /* whose dice they are, in a <roll by> */
} Dice;

typedef LIST(Dice) DiceList;

/* One for each group of the pool, or for each face of kept dice, in the dealer's scratch. */
bool dice_prepare(const Request *request, const Pool *pool, const Value *sizes, DiceList *groups);

#endif
