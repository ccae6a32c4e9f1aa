/* What a masthead or a cover says. The words given are typeset already. */
#ifndef GENERATOR_RESOLVE_SHEETS_TITLE_PAGES_H
#define GENERATOR_RESOLVE_SHEETS_TITLE_PAGES_H

#include "generator/resolve/resolver.h"

/* `kind` says what sheet it is. With a `node`, the title is that node's anchor, and a bookmark. */
NEVER_NULL Content *resolve_masthead(Resolver *resolver, Text title, Text subtitle,
                                     const char *kind, const Node *node);

NEVER_NULL Content *resolve_cover(Resolver *resolver, Text title, Text subtitle);

#endif
