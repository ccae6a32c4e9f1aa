/* What lies under a heading. Headings also make the bookmarks and the contents. */
#ifndef GENERATOR_RESOLVE_SECTIONS_H
#define GENERATOR_RESOLVE_SECTIONS_H

#include "generator/resolve/resolver.h"

/* What is added to `content` until section_close lies under its heading. */
typedef struct {
    Content *content;
    size_t headings_before; /* in the outline */
    const Node *claimed;    /* whose anchor it has, or NULL */
} Section;

/* One level below that in force. `node` may be NULL; otherwise the section has its tags, and its
 * anchor. An empty title, or that of the heading just before, gives no heading and no new level. */
Section section_open(Resolver *resolver, Text title, const Node *node);

/* Its content; or NULL, and no trace in the outline, if nothing was added and it is not `kept`. */
Content *section_close(Resolver *resolver, Section section, bool kept);

/* The title of the heading in force, if that is the latest; otherwise NULL. */
const char *section_latest_title(const Resolver *resolver);

#endif
