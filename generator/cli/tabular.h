/* Rows of text, written for a terminal, a forum or a spreadsheet. The first row is the heading. */
#ifndef GENERATOR_CLI_TABULAR_H
#define GENERATOR_CLI_TABULAR_H

#include "rules/base/buffer.h"

typedef enum {
    FORMAT_TEXT,
    FORMAT_MARKDOWN,
    FORMAT_CSV,
    FORMAT_JSON
} Format;

typedef enum {
    COLUMN_WORDS,
    COLUMN_FIGURES, /* set to the right */
    COLUMN_BARS     /* only for a terminal */
} ColumnKind;

/* Start as `Tabular table = {.arena = arena}`; add every column, then the cells row by row. */
typedef struct {
    Arena *arena;
    LIST(ColumnKind) columns;
    StringList cells;
} Tabular;

void tabular_column(Tabular *table, const char *heading, ColumnKind kind);
void tabular_cell(Tabular *table, const char *text);

/* Any format but JSON. In CSV, `heading` says whether to write the first row. */
void tabular_write(const Tabular *table, Format format, bool heading, Buffer *out);

/* A title above a table, a note between them, or a remark below. CSV has none of these. */
void tabular_write_title(const char *text, Format format, Buffer *out);
void tabular_write_note(const char *text, Format format, Buffer *out);
void tabular_write_remark(const char *text, Format format, Buffer *out);

/* A bar, for a `share` of the longest from 0 to 1. */
const char *tabular_bar(Arena *arena, double share);

#endif
