/* Maps of the table, showing only what the resolver's reader may see. */
#ifndef GENERATOR_COMPOSE_MAPS_MAP_H
#define GENERATOR_COMPOSE_MAPS_MAP_H

#include "generator/resolve/maps/map_content.h"

/* A <map> with its title, scale, key and note, drawn to the width that it is given. */
NEVER_NULL Block *map_block(Resolver *resolver, const Node *map);

#endif
