/* The parts of a map as JSON, in the units of its table. */
#ifndef GENERATOR_CLI_EDITOR_MAP_GEOMETRY_H
#define GENERATOR_CLI_EDITOR_MAP_GEOMETRY_H

#include "generator/resolve/maps/map_reading.h"

/* ,"name":[x,y,width,height] */
void json_add_map_box(Buffer *out, const char *name, Box box);

/* The members `board`, which has every hex or is null, and `features`: each element that puts
 * something on the map, also one that has a fault and so no shape. */
void json_add_map_geometry(Buffer *out, const Kit *kit, const Node *map, const MapReading *reading);

/* Its attributes as they were read, and under no name the words inside a <label>. */
void json_add_values(Buffer *out, const Node *node);

#endif
