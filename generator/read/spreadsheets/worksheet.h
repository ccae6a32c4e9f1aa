/* One sheet of a spreadsheet, as the text that its cells show. */
#ifndef GENERATOR_READ_SPREADSHEETS_WORKSHEET_H
#define GENERATOR_READ_SPREADSHEETS_WORKSHEET_H

#include "generator/read/files.h"

enum {
    SHEET_MOST_ROWS = 1048576,
    SHEET_MOST_COLUMNS = 16384,
    SHEET_CELL_COST = 8 /* bytes that a cell counts as: it takes far more memory than it did disk */
};

/* The ways in which a cell can be kept from sight. */
enum {
    HIDDEN_BY_ROW = 1,
    HIDDEN_BY_COLUMN = 2,
    HIDDEN_BY_FORMAT = 4,
    HIDDEN_BY_COLOUR = 8
};

/* Why a cell may not hold what was meant. */
typedef enum {
    DOUBT_NONE,
    DOUBT_UNWORKED,
    DOUBT_STALE,
    DOUBT_ERROR,
    DOUBT_DATE,
    DOUBT_TIME,
    DOUBT_STRUCK
} Doubt;

typedef struct {
    Text text;          /* on one line, with no space at the ends; never empty */
    size_t column;      /* from 0 */
    const char *number; /* without its format, if it is one; or NULL */
    Doubt doubt;
    uint8_t hidden; /* HIDDEN_BY bits. Whoever reads such a cell all the same clears them. */
    bool is_from_left, is_from_above; /* it repeats the first cell of a merged range */
    bool is_sum;                      /* its formula adds up cells above it */
} SheetCell;

/* Only the cells that hold something, from left to right; at least one. */
typedef struct {
    SheetCell *cells;
    size_t count;
    size_t number;     /* from 1, as the spreadsheet or a text editor counts */
    LIST(Span) places; /* of every cell as typed, empty or not: only of text, and for a ReadTrace */
} SheetRow;

typedef struct {
    const char *name; /* NULL in a CSV file */
    Span span;
    bool is_hidden;
    bool is_typed;          /* it is a <table> in the scenario */
    bool is_read_elsewhere; /* so it is no loss to pass it over */
    LIST(SheetRow) rows;
    StringList asides; /* what it has outside its cells, such as "the comment on B2, 'Late'," */
    char decimal_mark; /* a point or a comma, if a CSV file shows which; or else 0 */
    char separator;    /* between the cells of text; 0 in a workbook */
} Worksheet;

static inline bool cell_is_repeat(const SheetCell *cell) {
    return cell->is_from_left || cell->is_from_above;
}

/* The text of a <table>, with bars between its cells. It has no rows past a limit. */
Worksheet worksheet_of_table(Files *files, const Node *table);

/* NULL if the row has nothing there. */
SheetCell *row_cell(const SheetRow *row, size_t column);

/* Such as B7. */
NEVER_NULL const char *cell_address(Arena *arena, size_t row, size_t column);

/* What the text that a cell shows gives cause to doubt. */
Doubt cell_doubt(const char *shown, bool is_date, bool is_time);

bool worksheet_hides_cells(const Worksheet *sheet);

/* Names the cells that are still hidden, the asides, and each doubt about a cell that shows. */
void worksheet_report(Files *files, const Worksheet *sheet);

/* Warns that the whole sheet is left out, because it `is_so`. */
void worksheet_pass_over(Files *files, const Worksheet *sheet, const char *is_so);

/* Warns that what the row shows is left out, as it `is_so`. */
void row_pass_over(Files *files, const SheetRow *row, const char *is_so);

#endif
