/* An author's words, typeset. Whatever the reader may not see is left out. */
#ifndef GENERATOR_COMPOSE_PROSE_H
#define GENERATOR_COMPOSE_PROSE_H

#include "generator/compose/legacy.h"

/* The most that one <lines> may rule. */
#define PROSE_MOST_LINES 200

/* What `node` holds as a group of blocks: paragraphs, lists, rulings, notes, pictures, sections,
 * tables, rules and maps. Anything else, such as a rule's steps and its own <odds>, is passed over.
 * For a card, set `resolver->theme.prose` first. */
NEVER_NULL Block *prose_blocks(Resolver *resolver, const Node *node);

/* The same, added to `group`, with `add_part` called in turn for each <part>. */
void prose_pour(Resolver *resolver, Block *group, const Node *node,
                void (*add_part)(void *context, const Node *part), void *context);

/* The one element `node`, with its heading and its tags; NULL if it is not prose. */
Block *prose_block(Resolver *resolver, const Node *node);

/* A <table> that a rule looks up at `place`, if it is for that rule to print: it stands just after
 * the rule, or at the top of the file, and has not been printed yet. A secret one is an error. */
Block *prose_chart(Resolver *resolver, const Node *table, Span place);

#endif
