/* Where a scenario calls a side, formation or unit by its name, so that a new name can be carried
 * there. */
#ifndef GENERATOR_CLI_EDITOR_FORCE_MENTIONS_H
#define GENERATOR_CLI_EDITOR_FORCE_MENTIONS_H

#include "generator/read/read_trace.h"
#include "rules/model/forces.h"

typedef struct {
    Span name;
    Span whole;  /* with the path before it, for which an id may stand; nowhere if none may */
    bool places; /* it is of a <troops>, which means nothing without the force */
} Mention;

typedef struct {
    LIST(Mention) list;
    const char *id; /* its own, or one that it could be given */
} Mentions;

/* Mentions, by the address of the force's node. */
Hash force_mentions_find(Arena *arena, const Node *root, const Forces *forces,
                         const ReadTrace *trace, const Limits *limits);

#endif
