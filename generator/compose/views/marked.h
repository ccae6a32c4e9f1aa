/* Strings that carry italics, bold, dice and cards as control characters, which no scenario can
 * hold. Being strings, they pass through the phrase table in any language's word order. */
#ifndef GENERATOR_COMPOSE_VIEWS_MARKED_H
#define GENERATOR_COMPOSE_VIEWS_MARKED_H

#include "generator/compose/prose.h"

NEVER_NULL const char *marked_italic(const Composer *composer, const char *text);
NEVER_NULL const char *marked_bold(const Composer *composer, const char *text);
NEVER_NULL const char *marked_die(const Composer *composer, const char *face, int64_t sides);

/* `rank` is as in a card's corner. `suit` is one that view_draw_suit knows, or empty. */
NEVER_NULL const char *marked_card(const Composer *composer, const char *rank, const char *suit);

/* With a capital letter; and also with a full stop, unless it ends in one or in a colon. */
NEVER_NULL const char *marked_capital(const Composer *composer, const char *text);
NEVER_NULL const char *marked_sentence(const Composer *composer, const char *text);

/* The items with `between` between them. */
NEVER_NULL const char *marked_join(const Composer *composer, StringList items, const char *between);

/* A few words, bound so that no line ends among them. */
NEVER_NULL const char *marked_unbroken(const Composer *composer, const char *text);

/* A character that no font has is looked for in the text's span. */
void marked_add(Composer *composer, Rich *text, Style style, Text marked);
Rich marked_rich(Composer *composer, Style style, Text marked);

/* All of an element in its file, as the span of words that were put together from it. */
Span marked_source(const Node *node);

#endif
