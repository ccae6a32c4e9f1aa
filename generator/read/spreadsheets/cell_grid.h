/* What XLSX and ODS have in common: cells at their places, some hidden and some merged. A reader
 * adds them row by row, from left to right. Start with `CellGrid grid = {files, scratch, sheet}`.
 */
#ifndef GENERATOR_READ_SPREADSHEETS_CELL_GRID_H
#define GENERATOR_READ_SPREADSHEETS_CELL_GRID_H

#include "generator/read/spreadsheets/worksheet.h"

#define THINNEST_SHOWN 2.0 /* points: a row or column that is any thinner is as good as hidden */

enum {
    GRID_REPEAT_COST = 64 /* bytes that a cell counts as if the file does not spell it out */
};

/* Rows count from 1 and columns from 0; the ends are inside. */
typedef struct {
    size_t top, left, bottom, right;
} CellRange;

typedef struct {
    size_t first, last;
    bool is_hidden;
    const char *style; /* of cells that have none of their own, or NULL */
} ColumnRun;

typedef struct {
    SheetCell cell;
    size_t row;
} PlacedCell;

typedef struct {
    Files *files;
    Arena *scratch;
    Worksheet *sheet;
    LIST(ColumnRun) columns; /* from left to right, before any cell is added */
    LIST(CellRange) merges;
    LIST(PlacedCell) cells;
} CellGrid;

/* NULL if no run has the column. */
const ColumnRun *cell_grid_column(const CellGrid *grid, size_t column);

/* The cell needs no span, and its strings need last only until the grid is finished. `formula` is
 * empty if it has none. False, with a message, past a limit. */
bool cell_grid_add(CellGrid *grid, size_t row, SheetCell cell, const char *formula);

/* Notes a comment or a text box, unless its `words` are blank. */
void cell_grid_add_aside(CellGrid *grid, const char *what, const char *words);

/* Gives the sheet its rows. A merged cell is repeated over its range, as far as that lies in rows
 * and columns that hold something. A cell's place is on the line of its row's number. False, with a
 * message, past a limit. */
bool cell_grid_finish(CellGrid *grid);

/* An empty sheet, whose place names it if the file at `path` has others. */
Worksheet cell_grid_sheet(Arena *arena, const char *path, const char *name, bool is_alone,
                          bool is_hidden);

#endif
