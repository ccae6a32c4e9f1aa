/* A number for each hand of dice that a <roll pool> keeps. Equal hands have the same number, for as
 * long as the dealer lasts, and no dice are 0. */
#ifndef RULES_ODDS_ROLLS_KEPT_DICE_H
#define RULES_ODDS_ROLLS_KEPT_DICE_H

#include "rules/odds/rolls/roll_odds.h"

/* For qsort: the order in which faces are kept, the highest first. */
int faces_compare(const void *first, const void *second);

/* What a READ_POOL sets for these faces, in any order. It uses the dealer's scratch. */
Value kept_value(Dealer *dealer, const Value *faces, size_t count);

/* The number of the hand `before`, with `count` dice of a face below all of its own. */
int64_t kept_dice_add(Dealer *dealer, int64_t before, Value face, int64_t count);

/* The dice that a number stands for, the lowest first; NULL for none. */
const Hand *kept_dice(const Dealer *dealer, Arena *arena, Value number);

#endif
