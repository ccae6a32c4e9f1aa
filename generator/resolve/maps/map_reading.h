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

/* The name of its element. */
NEVER_NULL const char *feature_name(FeatureKind kind);

#endif
