/* Reading a <map>, with every check of what its author wrote. */
#ifndef GENERATOR_RESOLVE_MAPS_MAP_READING_H
#define GENERATOR_RESOLVE_MAPS_MAP_READING_H

#include "generator/document/map_view.h"
#include "generator/resolve/kit.h"

typedef struct {
    const Node *node;
    const Side *side; /* or NULL; it may be one that the reader does not know */
} FeatureSource;

typedef struct {
    MapView view;                /* its labels are as typed, and it has no other words yet */
    LIST(FeatureSource) sources; /* one for each feature */
} MapReading;

/* Faults are reported, and the result is safe to draw even so. */
MapReading map_read(Arena *arena, const Kit *kit, const Node *map, Diagnostics *diagnostics);

/* These two read places as an author writes them, in map_places.c. */

/* Reads "x,y x,y …". Each must lie `within` a box, unless that is NULL. None after an error. */
Course places_read(Arena *arena, Text text, const Box *within, Diagnostics *diagnostics);

/* Reads "north-east", "NE" or "45" as degrees clockwise from north. False after an error. */
bool heading_read(Arena *arena, Text text, double *bearing, Diagnostics *diagnostics);

#endif
