/* What a map says to one reader. */
#ifndef GENERATOR_RESOLVE_MAPS_MAP_CONTENT_H
#define GENERATOR_RESOLVE_MAPS_MAP_CONTENT_H

#include "generator/resolve/maps/map_reading.h"
#include "generator/resolve/resolver.h"
#include "rules/model/table.h"

/* Reports the faults in every <map>, whoever may see it. It needs no fonts. */
void map_check_all(Arena *arena, const Kit *kit, Diagnostics *diagnostics);

/* A CONTENT_MAP, with no tags. `heading` is the title of the heading just before it, or NULL; a
 * title that says the same, in any letter case, is left out. */
NEVER_NULL Content *resolve_map(Resolver *resolver, const Node *map, const char *heading);

/* The view that it holds, with where each part came from. Without its chart, it is safe to make
 * from a kit that has errors. */
NEVER_NULL MapReading *map_in_full(Resolver *resolver, const Node *map, bool with_chart);

/* The width of a map over its height, with room for any chart under it; 0 if that is not known. */
double map_shape(const Node *map, Arena *arena);

/* Whether any of its features, or any unit that stands on it, is a secret. */
bool map_holds_secret(const Kit *kit, const Node *map);

/* The maps that print at true size. */
Elements map_boards(const Resolver *resolver);

/* In a game with a board, if half of a table's rows or more are kinds of terrain, puts a swatch
 * before each of `keys`, which has one for each row. */
void map_add_swatches(const Resolver *resolver, const Table *table, Inlines *keys);

typedef struct {
    const char *name; /* in the scenario's language: "Woods" */
    size_t count;
    const char *detail; /* such as "64″ in all"; or NULL */
} MapTerrain;

typedef LIST(MapTerrain) MapTerrainList;

/* What must be brought to lay the map out, for the packing list. */
MapTerrainList map_terrain(Resolver *resolver, const Node *map);

#endif
