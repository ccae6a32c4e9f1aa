/* Places on a map as an author writes them. */
#ifndef GENERATOR_RESOLVE_MAPS_MAP_PLACES_H
#define GENERATOR_RESOLVE_MAPS_MAP_PLACES_H

#include "generator/document/course.h"
#include "rules/base/diagnostics.h"

enum {
    MOST_PLACES = 200
};

/* Reads "x,y x,y …". Each must lie `within` a box, unless that is NULL. None after an error. */
Course places_read(Arena *arena, Text text, const Box *within, Diagnostics *diagnostics);

/* Reads "north-east", "NE" or "45" as degrees clockwise from north. False after an error. */
bool heading_read(Arena *arena, Text text, double *bearing, Diagnostics *diagnostics);

#endif
