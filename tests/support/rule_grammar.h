/* Writes random rules from a grammar, twice over: as an author would, and longhand.
 *
 * In a form, `{name}` stands for any form of that name, and `{this|that}` for either. What follows
 * ` => ` is the longhand, if that differs. On either side `$1` is whatever the first `{name}` came
 * to, and so on. */
#ifndef TESTS_SUPPORT_RULE_GRAMMAR_H
#define TESTS_SUPPORT_RULE_GRAMMAR_H

#include <stdint.h>

#include "rules/base/buffer.h"

typedef struct {
    const char *name, *form;
} NamedForm;

typedef struct {
    const char *text, *longhand;
} Twins;

typedef struct {
    Arena *arena;
    uint64_t random;
    Buffer text, longhand;
    LIST(NamedForm) fixed; /* each is the only form of its name; the latest counts */
    LIST(NamedForm) added; /* to those of the grammar */
} Writer;

/* It starts with dice, decks, tables and the rule `helper`. */
Writer writer_start(Arena *arena, uint64_t seed);

/* Opens the rule `main`, which has the input n and any in `inputs`, and sets a, b and w. */
void writer_open_main(Writer *writer, const char *inputs);

/* Settles whether its steps have choices, and what those seek. The second also settles `{result}`,
 * and may bring in a second player. */
void writer_pick_player(Writer *writer);
void writer_pick_ending(Writer *writer);

/* Something to ask about how it ends; both are NULL if that names a deck, which it may not use. */
Twins writer_question(Writer *writer, const char *form);

/* From 0 to below `count`. */
size_t writer_pick(Writer *writer, size_t count);

/* One of the alternatives in "this|that". */
NEVER_NULL const char *writer_one_of(Writer *writer, const char *alternatives);

void writer_fix(Writer *writer, const char *name, const char *form);

/* The greater the `depth`, the sooner its forms stop nesting. */
Twins writer_expand(Writer *writer, const char *form, int depth);

/* Adds a form to the file. */
void writer_add(Writer *writer, const char *form);

#endif
