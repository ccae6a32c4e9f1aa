/* Headings that take several rows, as Range does over Short and Long. */
#ifndef GENERATOR_READ_SPREADSHEETS_HEADING_ROWS_H
#define GENERATOR_READ_SPREADSHEETS_HEADING_ROWS_H

#include "generator/read/spreadsheets/worksheet.h"

/* The row after the last of the headings that start at `top`. The names or keys of the rows below
 * are in `key_column`. */
NEVER_NULL SheetRow *heading_rows_end(const Worksheet *sheet, SheetRow *top, size_t key_column);

typedef struct {
    Text whole;       /* "Range Short"; no string if the column has no heading */
    const char *last; /* "Short" */
    bool is_repeat;   /* it is merged with the heading on its left, and has nothing of its own */
} ColumnHeading;

/* One for each column up to `*width`, which is set. Hidden cells count for nothing. */
NEVER_NULL ColumnHeading *heading_rows_join(Arena *arena, const SheetRow *top, const SheetRow *end,
                                            size_t key_column, size_t *width);

#endif
