/* Reading a <map>, with every check of what its author wrote. */
#ifndef GENERATOR_RESOLVE_MAPS_MAP_READING_H
#define GENERATOR_RESOLVE_MAPS_MAP_READING_H

#include "generator/document/map_view.h"
#include "generator/resolve/kit.h"

typedef struct {
    const Node *node; /* NULL for what the author did not write, such as a bridge */
    const Side *side; /* or NULL; it may be one that the reader does not know */
} FeatureSource;

typedef struct {
    const Unit *unit;
    Hex hex;
} UnitPlace;

typedef struct {
    MapView view;                /* its labels are as typed, and it has no other words yet */
    LIST(FeatureSource) sources; /* one for each feature */
    LIST(UnitPlace) set_up;      /* side by side */
} MapReading;

/* Faults are reported, and the result is safe to draw even so. */
MapReading map_read(Arena *arena, const Kit *kit, const Node *map, Diagnostics *diagnostics);

/* These four are in hex_features.c. A board is a map with columns and rows of hexes. */
bool map_is_board(const Node *map);

/* Faults are reported, and the result is a sound grid even so. */
HexGrid board_read(const Node *map, Diagnostics *diagnostics);

/* The board that the `hex` of a unit is on; or NULL. */
const Node *board_of_units(const Kit *kit);

/* The innermost element that makes a secret of the hex that a unit has; or NULL. */
const Node *unit_hex_keeper(const Unit *unit);

/* These two read places as an author writes them, in map_places.c. */

/* Reads "x,y x,y …". Each must lie `within` a box, unless that is NULL. None after an error. */
Course places_read(Arena *arena, Text text, const Box *within, Diagnostics *diagnostics);

/* Reads "north-east", "NE" or "45" as degrees clockwise from north. False after an error. */
bool heading_read(Arena *arena, Text text, double *bearing, Diagnostics *diagnostics);

#endif
