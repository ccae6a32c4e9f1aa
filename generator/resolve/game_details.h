/* Reads what a scenario says of itself as a whole: its title, language, colours and fonts. */
#ifndef GENERATOR_RESOLVE_GAME_DETAILS_H
#define GENERATOR_RESOLVE_GAME_DETAILS_H

#include "generator/document/game.h"
#include "rules/base/diagnostics.h"
#include "rules/model/node.h"

/* `title` is as typed. */
NEVER_NULL const Game *game_read(Arena *arena, const Node *root, const char *title,
                                 Diagnostics *diagnostics);

/* The colour in an attribute, or NULL. */
const Colour *colour_asked(Arena *arena, const Node *node, const char *attribute);

#endif
