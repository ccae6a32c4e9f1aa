/* An author's words, typeset. Whatever the reader may not see is left out. */
#ifndef GENERATOR_COMPOSE_PROSE_H
#define GENERATOR_COMPOSE_PROSE_H

#include "generator/compose/composer.h"

/* The most that one <lines> may rule. */
#define PROSE_MOST_LINES 200

/* With proper quotes, dashes, inch marks and minus signs. NULL gives an empty string. */
NEVER_NULL const char *prose_string(const Composer *composer, const char *typed);

/* The same, keeping its place for a message about a character that no font has. */
Text prose_text(const Composer *composer, Text typed);

/* An attribute of `node`, likewise; no runs if there is none. */
Rich prose_attribute(Composer *composer, const Node *node, const char *name, Style style);

/* What a section, rule, table, map or unit is called, typeset: its title or name, or else its id as
 * words ("train_move" gives "Train move"); empty if it has none of them. */
Text prose_name(const Composer *composer, const Node *node);

/* Whether `node` holds words or prose blocks of its own that the reader may see. */
bool prose_any(const Composer *composer, const Node *node);

/* What `node` holds as one paragraph in `style`, with line breaks between its paragraphs and items.
 * Its own `title` comes first, in bold, if it is a <p>, <item>, <note> or <ruling>. */
Rich prose_rich(Composer *composer, const Node *node, Style style);

/* The tags that go before `node`: who knows it, for the game master; whether it replaces a house
 * rule. No runs if there are none. */
Rich prose_tags(Composer *composer, const Node *node);

/* What `node` holds as a group of blocks: paragraphs, lists, rulings, notes, pictures, sections,
 * tables, rules and maps. Anything else, such as a rule's steps and its own <odds>, is passed over.
 * For a card, set `composer->theme.prose` first. */
NEVER_NULL Block *prose_blocks(Composer *composer, const Node *node);

/* The same, added to `group`, with `add_part` called in turn for each <part>. */
void prose_pour(Composer *composer, Block *group, const Node *node,
                void (*add_part)(void *context, const Node *part), void *context);

/* The one element `node`, with its heading and its tags; NULL if it is not prose. */
Block *prose_block(Composer *composer, const Node *node);

/* A <table> that a rule looks up at `place`, if it is for that rule to print: it stands just after
 * the rule, or at the top of the file, and has not been printed yet. A secret one is an error. */
Block *prose_chart(Composer *composer, const Node *table, Span place);

#endif
