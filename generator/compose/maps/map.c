#include "generator/compose/maps/map.h"

#include "generator/present/maps/map_blocks.h"

Block *map_block(Resolver *resolver, const Node *map) {
    const Outline *outline = &resolver->outline;
    const Block *last =
        outline->headings.count > 0 ? outline->headings.items[outline->headings.count - 1] : NULL;
    const char *heading = last && last->level == outline->level ? last->bookmark : NULL;
    return present_map(resolver->presenter, resolve_map(resolver, map, heading));
}
