/* What a stroke over a board changes in its text. */
#ifndef GENERATOR_RESOLVE_MAPS_HEX_PAINTING_H
#define GENERATOR_RESOLVE_MAPS_HEX_PAINTING_H

#include "generator/resolve/maps/map_reading.h"

typedef struct {
    const Node *node;
    const char *hexes; /* to stand in the source as that attribute; empty if none is left */
} Repainted;

typedef struct {
    LIST(Repainted) changed;
    const char *added; /* the hexes of a new element; empty if none is needed */
} Painting;

/* Gives those hexes a kind of terrain, or FEATURE_AREA. They join the element of that kind in which
 * the first of them lies, or else the last terrain of that kind with no label. Other terrain gives
 * way, but for a hill and what may grow or stand on one; a secret is left alone.
 * With `erase` the hexes leave every area, for FEATURE_AREA, or else all terrain. */
Painting hexes_paint(Arena *arena, const Node *map, Text hexes, FeatureKind kind, bool erase,
                     Diagnostics *diagnostics);

/* The same line through hexes, or along hexsides, by its ends and the places where it turns. */
const char *hexes_shorten_way(Arena *arena, const Node *map, Text hexes, Diagnostics *diagnostics);
const char *hexes_shorten_sides(Arena *arena, const Node *map, Text sides,
                                Diagnostics *diagnostics);

#endif
