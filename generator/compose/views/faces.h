/* Dice and playing cards, drawn small enough to stand in a sentence. */
#ifndef GENERATOR_COMPOSE_VIEWS_FACES_H
#define GENERATOR_COMPOSE_VIEWS_FACES_H

#include "generator/compose/composer.h"

/* Pips for a d6, and otherwise `face` in the die's outline. */
void faces_add_die(Composer *composer, Rich *text, Style style, Text face, int64_t sides);

/* `rank` is as in a card's corner. `suit` is one that view_draw_suit knows, or empty. */
void faces_add_card(Composer *composer, Rich *text, Style style, Text rank, const char *suit);

/* Reports the faults in a <dice>; false if it has any. */
bool faces_check(Arena *arena, const Node *dice, Diagnostics *diagnostics);

/* Adds what a <dice> shows to a sentence. */
void faces_add(Composer *composer, Rich *text, Style style, const Node *dice);

#endif
