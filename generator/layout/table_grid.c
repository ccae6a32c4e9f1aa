#include "generator/layout/table_grid.h"

#include <math.h>

enum {
    MOST_CELLS = 4000000
};

static const double USUAL_PADDING_X = 4, USUAL_PADDING_Y = 2, TIGHT_PADDING_X = 2.5;
static const double USUAL_LINE = 11, COMFORTABLE_PROSE = 110;
static const double LONGEST_WHOLE_WORD = 130; /* a longer one in a cell is broken */

typedef LIST(PlacedCell) PlacedCells;

/* A span ends with the header or the table, and before a cell that comes down from above. */
static size_t rows_spanned(const TableBlock *table, const TableCell *cell, size_t row) {
    const bool in_header = row < table->header_rows && table->header_rows < table->rows.count;
    const size_t left = (in_header ? table->header_rows : table->rows.count) - row;
    const size_t wanted = cell->row_span > 0 ? cell->row_span : 1;
    return wanted < left ? wanted : left;
}

static PlacedCells place_cells(Arena *arena, TableGrid *grid) {
    const TableBlock *table = grid->table;
    LIST(size_t) free_from = {0}; /* for each column, the first row that no span covers */
    PlacedCells placed = {0};
    for (size_t row = 0; row < grid->rows; row++) {
        const TableRow *cells = table->rows.items[row];
        for (size_t i = 0, column = 0; i < cells->cells.count; i++) {
            const TableCell *cell = &cells->cells.items[i];
            while (column < free_from.count && free_from.items[column] > row) {
                column++;
            }
            PlacedCell place = {cell, row, column, rows_spanned(table, cell, row)};
            do {
                if (column >= MOST_CELLS / grid->rows) {
                    grid->too_large = true;
                    return (PlacedCells){0};
                }
                if (column >= free_from.count) {
                    LIST_PUSH(arena, free_from, 0);
                }
                free_from.items[column++] = row + place.rows;
            } while (++place.columns < cell->column_span &&
                     (column >= free_from.count || free_from.items[column] <= row));
            LIST_PUSH(arena, placed, place);
        }
    }
    grid->columns = free_from.count;
    return placed;
}

static Widths measure_cell(Layout *layout, const TableGrid *grid, const TableCell *cell) {
    Widths widths = rich_widths(&layout->text, cell->text);
    if (cell->figure) {
        widths.least = widths.natural = cell->figure->figure.least_width;
    } else if (cell->no_wrap || cell->align == ALIGN_FIGURES) {
        widths.least = widths.natural;
    } else {
        widths.least = fmin(widths.least, LONGEST_WHOLE_WORD);
    }
    return (Widths){widths.least + 2 * grid->padding_x, widths.natural + 2 * grid->padding_x};
}

static void measure_single(TableGrid *grid, const PlacedCell *place, Widths widths) {
    Share *share = &grid->shares[place->column];
    share->least = fmax(share->least, widths.least);
    share->natural = fmax(share->natural, widths.natural);
    share->weight += widths.natural;
    if (place->cell->align == ALIGN_FIGURES) {
        grid->figures[place->column] =
            fmax(grid->figures[place->column], widths.natural - 2 * grid->padding_x);
    }
}

static void measure_spanning(TableGrid *grid, const PlacedCell *place, Widths widths) {
    Share *shares = grid->shares + place->column;
    for (size_t i = 0; i < place->columns; i++) {
        widths.least -= shares[i].least;
        widths.natural -= shares[i].natural;
    }
    const double count = (double)place->columns;
    for (size_t i = 0; i < place->columns; i++) {
        shares[i].least += fmax(widths.least, 0) / count;
        shares[i].natural =
            fmax(shares[i].natural + fmax(widths.natural, 0) / count, shares[i].least);
        shares[i].weight = fmax(shares[i].weight, shares[i].natural);
    }
}

static void settle_columns(TableGrid *grid) {
    const TableBlock *table = grid->table;
    for (size_t i = 0; i < grid->columns; i++) {
        Share *share = &grid->shares[i];
        /* Rows are lowest when widths go as the square root of how much text there is. */
        share->weight = sqrt(share->weight);
        if (i < table->columns.count && table->columns.items[i].width > 0) {
            share->least = share->natural = table->columns.items[i].width;
            share->weight = 0;
        }
        /* A cell reads well while it is at least twice as wide as it is tall. */
        const double wrapped = fmin(sqrt(share->natural * 2 * USUAL_LINE), COMFORTABLE_PROSE);
        grid->comfortable += fmax(share->least, fmin(share->natural, wrapped));
        grid->least += share->least;
        grid->natural += share->natural;
    }
}

static TableGrid *measure_grid(Layout *layout, const TableBlock *table, double padding_x) {
    Arena *arena = layout->text.arena;
    TableGrid *grid = ARENA_NEW(arena, TableGrid);
    grid->table = table;
    grid->rows = table->rows.count;
    grid->padding_x = layout_space(layout, padding_x);
    grid->padding_y =
        layout_space(layout, table->padding_y > 0 ? table->padding_y : USUAL_PADDING_Y);
    const PlacedCells placed = place_cells(arena, grid);
    grid->cells = ARENA_ARRAY(arena, const PlacedCell *, grid->rows * grid->columns);
    grid->shares = ARENA_ARRAY(arena, Share, grid->columns);
    grid->figures = ARENA_ARRAY(arena, double, grid->columns);
    for (size_t i = 0; i < placed.count; i++) {
        const PlacedCell *place = &placed.items[i];
        for (size_t row = place->row; row < place->row + place->rows; row++) {
            for (size_t j = 0; j < place->columns; j++) {
                grid->cells[row * grid->columns + place->column + j] = place;
            }
        }
        if (place->columns == 1) {
            measure_single(grid, place, measure_cell(layout, grid, place->cell));
        }
    }
    for (size_t i = 0; i < placed.count; i++) {
        const PlacedCell *place = &placed.items[i];
        if (place->columns > 1) {
            measure_spanning(grid, place, measure_cell(layout, grid, place->cell));
        }
    }
    settle_columns(grid);
    return grid;
}

static double usual_padding(const TableBlock *table) {
    return table->padding_x > 0 ? table->padding_x : USUAL_PADDING_X;
}

const TableGrid *table_grid(Layout *layout, const Block *block) {
    void **slot = hash_slot(&layout->grids, &block, sizeof block);
    if (!*slot) {
        *slot = measure_grid(layout, &block->table, usual_padding(&block->table));
    }
    return *slot;
}

const TableGrid *table_grid_tight(Layout *layout, const Block *block) {
    return measure_grid(layout, &block->table, fmin(usual_padding(&block->table), TIGHT_PADDING_X));
}
