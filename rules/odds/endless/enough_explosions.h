/* Dice that explode with no cap are exact all the same, if a high enough total is as good as any.
 */
#ifndef RULES_ODDS_ENDLESS_ENOUGH_EXPLOSIONS_H
#define RULES_ODDS_ENDLESS_ENOUGH_EXPLOSIONS_H

#include "rules/odds/rolls/roll_odds.h"

/* Whether pool_spread failed only for want of `tail_bits`. */
static inline bool fault_needs_cut(const Fault *fault) {
    return fault->kind == FAULT_LIMIT && fault->index == LIMIT_COUNT;
}

/* As pool_spread. `enough`, if not NULL, is a number from which all readings come to the same: a
 * die is then followed only until it alone comes to that, where it can be told that this is sound.
 */
const Spread *pool_spread_up_to(const Request *request, const Pool *pool, const Value *sizes,
                                const int64_t *enough);

#endif
