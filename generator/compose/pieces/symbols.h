/* Vector symbols for units and markers, by name. */
#ifndef GENERATOR_COMPOSE_PIECES_SYMBOLS_H
#define GENERATOR_COMPOSE_PIECES_SYMBOLS_H

#include "generator/layout/marks.h"
#include "rules/model/forces.h"

typedef struct Symbol Symbol;

/* The symbol with that name or synonym, in any letter case; or NULL. */
const Symbol *symbol_find(const char *name);

/* The symbol that an attribute of `node` names. NULL if there is none, and then an unknown one is
 * reported. */
const Symbol *symbol_named(const Node *node, const char *attribute, Diagnostics *diagnostics);

/* A unit's own symbol, or the one that its type or name suggests, or else a standard. */
NEVER_NULL const Symbol *symbol_of_unit(Arena *arena, const Unit *unit);

NEVER_NULL const char *symbol_name(const Symbol *symbol);

/* Every symbol in turn, then NULL. */
const Symbol *symbol_at(size_t index);

/* Troops face right, and may be mirrored to face an enemy. */
bool symbol_is_troops(const Symbol *symbol);

/* Width over height. */
double symbol_aspect(const Symbol *symbol);

/* Draws it as large as fits in the middle of `box`, in `ink`, with its details in `paper`. */
void symbol_draw(Drawing *drawing, const Symbol *symbol, Box box, Colour ink, Colour paper);

#endif
