/* How a document begins: the title across the top of a sheet, or a booklet's cover. */
#ifndef GENERATOR_COMPOSE_SHEETS_MASTHEAD_H
#define GENERATOR_COMPOSE_SHEETS_MASTHEAD_H

#include "generator/resolve/resolver.h"

/* The strings are typeset already; `kind` says what sheet it is. With a `node`, the title is that
 * node's anchor, and a bookmark. */
NEVER_NULL Block *masthead_block(Resolver *resolver, Text title, Text subtitle, const char *kind,
                                 const Node *node);

/* A page of its own, filling `body`. */
NEVER_NULL Block *masthead_cover(Resolver *resolver, Text title, Text subtitle, Size body);

#endif
