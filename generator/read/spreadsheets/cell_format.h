/* A spreadsheet's number as its cell shows it: 0.5 as 50%, 1 as +1, 45000 as a date. */
#ifndef GENERATOR_READ_SPREADSHEETS_CELL_FORMAT_H
#define GENERATOR_READ_SPREADSHEETS_CELL_FORMAT_H

#include <stdbool.h>

#include "rules/base/buffer.h"

typedef struct {
    bool is_date, is_time, is_white;
} CellLook;

/* The code of a format that a file names only by number. Dates that follow the reader's country are
 * year-month-day. */
NEVER_NULL const char *cell_format_standard(int64_t number);

/* Adds `value` in the format that `code` describes. Days count from 1900, or else from 1904. */
CellLook cell_format(Buffer *out, double value, const char *code, bool from_1904);

/* The same for a cell that holds text. */
CellLook cell_format_text(Buffer *out, const char *text, const char *code);

#endif
