/* Turns each `stats` attribute of a force into the <stat> elements that it stands for. */
#ifndef GENERATOR_READ_STAT_EXPANSION_H
#define GENERATOR_READ_STAT_EXPANSION_H

#include "generator/read/files.h"
#include "generator/read/stat_lines.h"

typedef struct StatExpander StatExpander;

/* Expands all that is under `root`, the whole scenario. */
NEVER_NULL StatExpander *stats_expand(Files *files, Node *root);

/* For a unit that is made later, and stands somewhere under the root. False, with no message and
 * no change, unless `line` is beyond doubt. */
bool stats_expand_cell(StatExpander *expander, Node *unit, Text line);

/* The names that the bare values of such a line take, if it is that of `node`. */
StatNames stats_names_for(StatExpander *expander, const Node *node, Text line);

/* Whether the `stats` of `node` gives such names, and no statistics. */
bool stats_gives_names(const Node *node);

/* Last of all: warns of names that no bare values have taken. */
void stats_report_unused(const StatExpander *expander);

/* A <stat> at the end of `parent`. `value` may have no string. */
NEVER_NULL Node *stat_add(Arena *arena, Node *parent, Text name, Text value);

#endif
