/* Maps of the table, showing only what the resolver's reader may see. */
#ifndef GENERATOR_COMPOSE_MAPS_MAP_H
#define GENERATOR_COMPOSE_MAPS_MAP_H

#include "generator/resolve/resolver.h"

/* Reports the faults in every <map>, whoever may see it. It needs no fonts. */
void map_check_all(Arena *arena, const Kit *kit, Diagnostics *diagnostics);

/* A <map> with its title, scale, key and note, drawn to the width that it is given. */
NEVER_NULL Block *map_block(Resolver *resolver, const Node *map);

/* The same as one picture, `width` points wide, on white. */
NEVER_NULL const Drawing *map_drawing(Resolver *resolver, const Node *map, double width);

typedef struct {
    const char *name; /* in the scenario's language: "Woods" */
    size_t count;
    const char *detail; /* such as "64″ in all"; or NULL */
} MapTerrain;

typedef LIST(MapTerrain) MapTerrainList;

/* What must be brought to lay the map out, for the packing list. */
MapTerrainList map_terrain(Resolver *resolver, const Node *map);

#endif
