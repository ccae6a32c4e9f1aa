/* Headings, which also make the bookmarks and the contents. */
#ifndef GENERATOR_COMPOSE_HEADING_H
#define GENERATOR_COMPOSE_HEADING_H

#include "generator/resolve/resolver.h"

/* A group that starts with a heading one level below that in force. What is added to it until
 * heading_close lies under that heading. */
typedef struct {
    Block *group;
    size_t own_blocks;      /* how many the group has with nothing under the heading */
    size_t headings_before; /* in the outline */
    bool titled;
    const Node *claimed; /* whose anchor it has, or NULL */
} Division;

/* `node` may be NULL; otherwise the heading has its tags, and its anchor. An
 * empty title, or that of the heading just before, gives no heading and no new level. */
Division heading_open(Resolver *resolver, Text title, const Node *node);

/* Whether the heading in force is the latest, and says the same as `title`. */
bool heading_repeats(const Resolver *resolver, const char *title);

/* Adds the tags of `node` under the heading. */
void heading_add_tags(Resolver *resolver, Division *division, const Node *node);

/* The group; or NULL, and no trace in the outline, if nothing was added and it is not `kept`. */
Block *heading_close(Resolver *resolver, Division division, bool kept);

/* A label across the column that says which file what follows was taken from. */
NEVER_NULL Block *heading_source(Resolver *resolver, const Node *used_from);

/* A swelled rule, centred: two tapers that meet at a lozenge. */
NEVER_NULL Block *heading_flourish(Resolver *resolver);

#endif
