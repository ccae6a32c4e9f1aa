/* The dice and playing cards that a <dice> shows. */
#ifndef GENERATOR_RESOLVE_INLINE_DICE_H
#define GENERATOR_RESOLVE_INLINE_DICE_H

#include "generator/resolve/resolver.h"

/* Reports its faults; false if it has any. */
bool inline_dice_check(Arena *arena, const Node *dice, Diagnostics *diagnostics);

void inline_dice_add(Resolver *resolver, Inlines *text, Emphasis emphasis, const Node *dice);

#endif
