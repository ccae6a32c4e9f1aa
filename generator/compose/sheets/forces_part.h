/* Which forces a document lists, and under what headings. */
#ifndef GENERATOR_COMPOSE_SHEETS_FORCES_PART_H
#define GENERATOR_COMPOSE_SHEETS_FORCES_PART_H

#include "generator/resolve/resolver.h"

/* Every side that the reader may see; in a brief, the role's own force and what only it knows. */
void forces_part_add(Resolver *resolver, Block *group);

/* The sides worth a page of their own: the reader sees a unit in them that has a name, or they are
 * all notes. */
typedef LIST(const Side *) Sides;
Sides forces_part_sides(const Resolver *resolver);

/* Adds a page, `height` inside its margins, for each of those. */
void forces_part_add_pages(Resolver *resolver, Block *group, double height);

#endif
