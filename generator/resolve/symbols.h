/* The catalogue of symbols, which are the files of generator/data/symbols. Any thread may ask. A
 * symbol is read when it is first found, and lasts as long as the program. */
#ifndef GENERATOR_RESOLVE_SYMBOLS_H
#define GENERATOR_RESOLVE_SYMBOLS_H

#include "generator/document/symbol.h"
#include "rules/model/forces.h"
#include "rules/model/node.h"

/* The symbol with that name or synonym, in any letter case; or NULL. */
const Symbol *symbol_find(const char *name);

/* Reports an attribute of `node` that names no symbol. */
void symbol_check(const Node *node, const char *attribute, Diagnostics *diagnostics);

/* A unit's own symbol, or the one that its type or name suggests, or else a standard. */
NEVER_NULL const Symbol *symbol_of_unit(Arena *arena, const Unit *unit);

/* Every symbol in turn, then NULL. */
const Symbol *symbol_at(size_t index);

/* Gives `symbol` its size and coats. False if a shape or a colour is not one of those above. */
bool symbol_read_svg(Arena *arena, const Node *svg, Symbol *symbol);

#endif
