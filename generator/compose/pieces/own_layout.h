/* A unit card of the author's own design: a <layout> of panels that hold text and fields. */
#ifndef GENERATOR_COMPOSE_PIECES_OWN_LAYOUT_H
#define GENERATOR_COMPOSE_PIECES_OWN_LAYOUT_H

#include "generator/compose/pieces/card.h"
#include "generator/compose/pieces/settings.h"

typedef struct {
    Hash by_id;
    Elements all;
} Layouts;

Layouts layouts_read(const Resolver *resolver);

/* The unit's layout, or else the one that `usual` names; NULL for the house design. */
const Node *layouts_find(const Layouts *layouts, const Unit *unit, Text usual);

void layouts_check(const Resolver *resolver, const CardSettings *settings);

/* A colour, or `side` or `tint` for the livery's. False if it is none of those. */
bool panel_colour_parse(const char *typed, const Livery *livery, Colour *colour);

Faces own_layout_faces(Workshop *workshop, const CardShape *shape, const CardPlan *plan,
                       const Node *layout, const Unit *unit, int64_t copy);

/* The fields that every unit has: words in a line, and whole parts. */
#define WORD_FIELDS "name type side brigade number figures points"
#define PART_FIELDS "symbol picture stats weapons boxes notes odds"

#endif
