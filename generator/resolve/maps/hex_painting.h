/* What a stroke over a board changes in its text. */
#ifndef GENERATOR_RESOLVE_MAPS_HEX_PAINTING_H
#define GENERATOR_RESOLVE_MAPS_HEX_PAINTING_H

#include "generator/resolve/maps/map_reading.h"

typedef struct {
    const Node *node;
    const char *hexes; /* to stand in the source as its hexes or hexsides; empty if none is left */
} Repainted;

typedef struct {
    LIST(Repainted) changed;
    const char *added;  /* the hexes of a new element; empty if none is needed */
    const Node *before; /* a secret that it must not cover; or NULL, if it may come last */
} Painting;

/* Gives those hexes a kind of terrain, or FEATURE_AREA. They join the element of that kind in which
 * the first of them lies, or else a public one of that kind that they touch and that has no
 * label. Other terrain stays beneath them, and gives way only where it hides some of their own
 * kind, or cannot share a hex with a hill. A secret is changed only by a stroke that begins in it.
 * With `erase` the hexes leave every area, for FEATURE_AREA, or else all terrain. */
Painting hexes_paint(Arena *arena, const Node *map, Text hexes, FeatureKind kind, bool erase,
                     Diagnostics *diagnostics);

/* Cuts back what is on a board to the hexes from 0101 to `corner`. */
Painting hexes_crop(Arena *arena, const Node *map, Text corner, Diagnostics *diagnostics);

/* The same line through hexes, or along hexsides, by its ends and the places where it turns. */
const char *hexes_shorten_way(Arena *arena, const Node *map, Text hexes, Diagnostics *diagnostics);
const char *hexes_shorten_sides(Arena *arena, const Node *map, Text sides,
                                Diagnostics *diagnostics);

#endif
