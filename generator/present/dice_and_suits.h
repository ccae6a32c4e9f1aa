/* Dice and playing cards, drawn small enough to stand in a sentence. A suit is Hearts, Diamonds,
 * Clubs or Spades. */
#ifndef GENERATOR_PRESENT_DICE_AND_SUITS_H
#define GENERATOR_PRESENT_DICE_AND_SUITS_H

#include "generator/present/presenter.h"

/* Pips for a d6, and otherwise `face` in the die's outline. */
void die_add(const Presenter *presenter, Rich *text, Style style, Text face, int64_t sides);

/* `rank` is as in a card's corner. `suit` may be empty. */
void playing_card_add(const Presenter *presenter, Rich *text, Style style, Text rank,
                      const char *suit);

/* Red for Hearts and Diamonds, and otherwise `black`. */
Colour suit_colour(const char *suit, Colour black);

/* Draws its pip in the middle of `box`. Any other name has none. */
void suit_draw(Drawing *drawing, const char *suit, Box box, Colour colour);

#endif
