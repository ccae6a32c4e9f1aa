/* Strings that carry italics, bold, dice and cards as control characters, which no scenario can
 * hold. Being strings, they pass through the phrase table in any language's word order. */
#ifndef GENERATOR_RESOLVE_RULES_MARKED_TEXT_H
#define GENERATOR_RESOLVE_RULES_MARKED_TEXT_H

#include "generator/resolve/prose.h"

NEVER_NULL const char *marked_italic(const Resolver *resolver, const char *text);
NEVER_NULL const char *marked_bold(const Resolver *resolver, const char *text);
NEVER_NULL const char *marked_die(const Resolver *resolver, const char *face, int64_t sides);

/* `rank` is as in a card's corner. `suit` may be empty. */
NEVER_NULL const char *marked_card(const Resolver *resolver, const char *rank, const char *suit);

/* With a capital letter; and also with a full stop, unless it ends in one or in a colon. */
NEVER_NULL const char *marked_capital(const Resolver *resolver, const char *text);
NEVER_NULL const char *marked_sentence(const Resolver *resolver, const char *text);

/* With that full stop alone. */
NEVER_NULL const char *marked_ended(const Resolver *resolver, const char *text);

/* Its last byte that is no mark of italics or bold; 0 if there is none. */
char marked_last(const char *text);

/* The items with `between` between them. */
NEVER_NULL const char *marked_join(const Resolver *resolver, StringList items, const char *between);

/* A few words, bound so that no line ends among them. */
NEVER_NULL const char *marked_unbroken(const Resolver *resolver, const char *text);

/* A character that no font has is looked for in the text's span. */
void marked_add(Inlines *text, Emphasis emphasis, Text marked);
Inlines marked_inlines(Arena *arena, Text marked);

/* All of an element in its file, as the span of words that were put together from it. */
Span marked_source(const Node *node);

#endif
