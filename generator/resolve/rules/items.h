/* Sentences in a numbered list, with lists inside it. */
#ifndef GENERATOR_RESOLVE_RULES_ITEMS_H
#define GENERATOR_RESOLVE_RULES_ITEMS_H

#include "generator/resolve/rules/marked_text.h"

typedef struct Item Item;
typedef LIST(Item) Items;

struct Item {
    const char *text; /* marked; it is given its capital and full stop */
    Items inner;
};

/* A lone sentence has no number. NULL if there is none. */
Block *items_block(Resolver *resolver, Items items, Span source);

#endif
