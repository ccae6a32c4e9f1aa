/* Changes a line of statistics as little as it can, so that it reads back as what is wanted. */
#ifndef GENERATOR_READ_STAT_LINE_EDITS_H
#define GENERATOR_READ_STAT_LINE_EDITS_H

#include "generator/read/stat_lines.h"

typedef struct {
    const char *line;
    const char *like;    /* a neighbour's, whose style a line takes when it gains statistics */
    StatNames names;     /* for bare values */
    TypedStats changes;  /* a value with no string takes that statistic out */
    const char *dropped; /* one of `names` that is to leave their list, or NULL */
    bool spells_out;     /* leave no value bare */
} StatLineEdit;

/* The new line. Statistics that no line could hold are not in it, but are put in `left_out`. NULL
 * if the old line has a mistake. */
const char *stat_line_edit(Arena *arena, StatLineEdit edit, TypedStats *left_out);

#endif
