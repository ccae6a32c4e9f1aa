/* Reading a <map>, with every check of what its author wrote. */
#ifndef GENERATOR_RESOLVE_MAPS_MAP_READING_H
#define GENERATOR_RESOLVE_MAPS_MAP_READING_H

#include "generator/document/map_view.h"
#include "generator/resolve/kit.h"

typedef struct {
    const Node *node;           /* NULL for a bridge that nobody wrote, and for public troops */
    const Side *side;           /* or NULL; it may be one that the reader does not know */
    const Formation *formation; /* of a block of troops; or NULL */
} FeatureSource;

typedef struct {
    const Unit *unit;
    Hex hex;
    const Node *keeper; /* the innermost element that makes a secret of this, or NULL */
    Span span;
    const Node *giver; /* the <troops>, unit or statistic that names the hex */
} UnitPlace;

typedef LIST(UnitPlace) UnitPlaces;

typedef struct {
    MapView view;                /* its labels are as typed, and it has no other words yet */
    LIST(FeatureSource) sources; /* one for each feature */
    UnitPlaces set_up;           /* side by side */
} MapReading;

/* Faults are reported, and the result is safe to draw even so. */
MapReading map_read(Arena *arena, const Kit *kit, const Node *map, Diagnostics *diagnostics);

/* These two are in hex_features.c. A board is a map with columns and rows of hexes. */
bool map_is_board(const Node *map);

/* Faults are reported, and the result is a sound grid even so. */
HexGrid board_read(const Node *map, Diagnostics *diagnostics);

/* These two are in set_up.c. The board that the `hex` of a unit is on, or the table of its `at`:
 * the first that is no secret, or else the first; or NULL. */
const Node *map_of_units(const Kit *kit, bool is_board);

/* Reports the units that have a place, and no map for it; and sizes that cannot be read. */
void set_up_check(Arena *arena, const Kit *kit, Diagnostics *diagnostics);

/* These two read places as an author writes them, in map_places.c. */

/* Reads "x,y x,y …". Each must lie `within` a box, unless that is NULL. None after an error. */
Course places_read(Arena *arena, Text text, const Box *within, Diagnostics *diagnostics);

/* Reads "north-east", "NE" or "45" as degrees clockwise from north. False after an error. */
bool heading_read(Arena *arena, Text text, double *bearing, Diagnostics *diagnostics);

/* A table's `width` or `height` in its own units, however it is typed; or 0. */
double map_table_side(const Node *map, const char *name);

#endif
