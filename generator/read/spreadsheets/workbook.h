/* A spreadsheet as the text that its cells show. */
#ifndef GENERATOR_READ_SHEET_H
#define GENERATOR_READ_SHEET_H

#include "generator/read/files.h"

enum {
    SHEET_MOST_COLUMNS = 16384,
    SHEET_CELL_COST = 8 /* bytes that a cell counts as: it takes far more memory than it did disk */
};

typedef struct {
    Text text;     /* on one line, with no space at the ends; never empty */
    size_t column; /* from 0 */
} SheetCell;

/* Only the cells that hold something, from left to right; at least one. */
typedef struct {
    SheetCell *cells;
    size_t count;
    size_t number; /* from 1, as the spreadsheet or a text editor counts */
} SheetRow;

typedef struct {
    const char *name; /* NULL in a CSV file */
    Span span;
    bool is_hidden;
    LIST(SheetRow) rows;
} Worksheet;

typedef LIST(Worksheet) Workbook;

/* The sheets of a CSV, TSV or XLSX file, told apart by content; if `wanted` has a string, only the
 * one of that name. None at all after a message. */
Workbook workbook_read(Files *files, const char *path, Bytes contents, Text wanted);

/* The first sheet as the text of a <table>, each row on the line of its own number so that messages
 * point into the spreadsheet. No string after a message. */
Text workbook_table(Files *files, Workbook workbook);

#endif
