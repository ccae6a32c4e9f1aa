/* The ready-made parts from which every document is put together. */
#ifndef GENERATOR_RESOLVE_SHEETS_PARTS_H
#define GENERATOR_RESOLVE_SHEETS_PARTS_H

#include "generator/resolve/placement.h"

/* Any part but the cover and the contents, under its heading; NULL if it holds nothing. A NULL
 * title gives the usual heading, and an empty one none. `also` names further parts whose prose is
 * mixed in, in the order of the file. */
Content *part_content(Resolver *resolver, Part part, Text title, unsigned also);

#endif
