/* The name of a side, formation or unit, where its id is asked for. */
#ifndef GENERATOR_READ_FORCE_NAMES_H
#define GENERATOR_READ_FORCE_NAMES_H

#include "rules/base/diagnostics.h"
#include "rules/model/node.h"

typedef LIST(Text) ReaderNames;

/* A name that an id has taken the place of. */
typedef struct {
    Text typed;
    const Node *force;
} BoundName;

typedef LIST(BoundName) BoundNames;

/* What stands in `for` until a reader that a spreadsheet names can be looked up. */
NEVER_NULL const char *force_name_pending(Arena *arena, const char *name);

/* Whether its id is one that was made of its name, and is written nowhere. */
bool force_id_is_given(const Node *force);

/* Puts ids in place of names, and gives one to each force that is named and has none. An id is
 * never read as a name. A `pending` reader that no role commands any part of becomes the game
 * master, with a warning. */
BoundNames force_names_bind(Arena *arena, Node *root, ReaderNames pending,
                            Diagnostics *diagnostics);

#endif
