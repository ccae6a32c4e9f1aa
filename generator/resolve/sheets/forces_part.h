/* Which forces a document lists, and under what headings. */
#ifndef GENERATOR_RESOLVE_SHEETS_FORCES_PART_H
#define GENERATOR_RESOLVE_SHEETS_FORCES_PART_H

#include "generator/resolve/resolver.h"

/* Every side; in a brief, the role's own force and what only it knows. */
void forces_part_add(Resolver *resolver, Content *group);

/* The sides worth a page of their own: a unit in them has a name, or they are
 * all notes. */
typedef LIST(const Side *) Sides;
Sides forces_part_sides(const Resolver *resolver);
size_t forces_part_count(const Kit *kit);

/* Adds a page for each of those. */
void forces_part_add_pages(Resolver *resolver, Content *group);

#endif
