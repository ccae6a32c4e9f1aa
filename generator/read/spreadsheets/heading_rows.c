#include "generator/read/spreadsheets/heading_rows.h"

enum {
    MOST_HEADING_ROWS = 4
};

/* A CSV file has no merged cells: it leaves the second of two columns with no heading of its own.
 */
static bool divides_a_heading(const SheetRow *above, const SheetRow *row, size_t key_column) {
    for (size_t i = 0; i < row->count; i++) {
        const size_t column = row->cells[i].column;
        const SheetCell *heading = row_cell(above, column);
        if (heading ? heading->is_from_left
                    : i > 0 && row->cells[i - 1].column + 1 == column && column - 1 != key_column &&
                          row_cell(above, column - 1)) {
            return true;
        }
    }
    return false;
}

SheetRow *heading_rows_end(const Worksheet *sheet, SheetRow *top, size_t key_column) {
    SheetRow *row = top + 1;
    for (; row < sheet->rows.items + sheet->rows.count && row - top < MOST_HEADING_ROWS; row++) {
        const SheetCell *key = row_cell(row, key_column);
        if (key ? !key->is_from_above : !divides_a_heading(row - 1, row, key_column)) {
            break;
        }
    }
    return row;
}

static void extend(Arena *arena, ColumnHeading *heading, Text text, bool is_repeat) {
    heading->is_repeat = is_repeat && (heading->is_repeat || !heading->whole.string);
    heading->last = text.string;
    if (heading->whole.string) {
        text.string = arena_printf(arena, "%s %s", heading->whole.string, text.string);
    }
    heading->whole = text;
}

/* A heading that is not merged also stands over the gap on its right, as far as the row below goes
 * on. */
static void add_row(Arena *arena, ColumnHeading *headings, const SheetRow *row,
                    const SheetRow *below, size_t key_column) {
    for (const SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
        if (cell->hidden || cell->is_from_above) {
            continue;
        }
        extend(arena, &headings[cell->column], cell->text, cell->is_from_left);
        if (!below || cell->is_from_left || cell->column == key_column ||
            !row_cell(below, cell->column)) {
            continue;
        }
        for (size_t column = cell->column + 1;
             column != key_column && !row_cell(row, column) && row_cell(below, column); column++) {
            extend(arena, &headings[column], cell->text, false);
        }
    }
}

ColumnHeading *heading_rows_join(Arena *arena, const SheetRow *top, const SheetRow *end,
                                 size_t key_column, size_t *width) {
    *width = 0;
    for (const SheetRow *row = top; row < end; row++) {
        const size_t last = row->cells[row->count - 1].column;
        *width = last >= *width ? last + 1 : *width;
    }
    ColumnHeading *headings = ARENA_ARRAY(arena, ColumnHeading, *width);
    for (const SheetRow *row = top; row < end; row++) {
        add_row(arena, headings, row, row + 1 < end ? row + 1 : NULL, key_column);
    }
    return headings;
}
