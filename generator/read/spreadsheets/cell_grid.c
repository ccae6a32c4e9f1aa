#include "generator/read/spreadsheets/cell_grid.h"

#include <stdlib.h>
#include <string.h>

#include "rules/base/text.h"

enum {
    LONGEST_QUOTE = 80 /* characters */
};

Worksheet cell_grid_sheet(Arena *arena, const char *path, const char *name, bool is_alone,
                          bool is_hidden) {
    name = text_squeeze(arena, name);
    return (Worksheet){
        name, span_of_file(arena, is_alone ? path : arena_printf(arena, "%s[%s]", path, name)),
        is_hidden};
}

static int compare_run(const void *column, const void *item) {
    const ColumnRun *run = item;
    return (*(const size_t *)column > run->last) - (*(const size_t *)column < run->first);
}

const ColumnRun *cell_grid_column(const CellGrid *grid, size_t column) {
    return grid->columns.count == 0 ? NULL
                                    : bsearch(&column, grid->columns.items, grid->columns.count,
                                              sizeof(ColumnRun), compare_run);
}

static bool spend(const CellGrid *grid, size_t bytes) {
    return files_spend(grid->files, LIMIT_UNZIPPED_SIZE, bytes, grid->sheet->span);
}

/* SUM(D3:D5), or SUM([.D3:.D5]), in a cell of column D below those. */
static bool sums_above(Arena *scratch, const char *formula, size_t row, size_t column) {
    if (!strstr(formula, "SUM") && !strstr(formula, "SUBTOTAL")) {
        return false;
    }
    Buffer bare = {.arena = scratch};
    for (; *formula; formula++) {
        buffer_add(&bare, formula, strchr("$[]. ", *formula) ? 0 : 1);
    }
    const char *const own = cell_address(scratch, row, column);
    const size_t letters = strcspn(own, "0123456789");
    for (const char *at = strchr(buffer_text(&bare), '('); at; at = strpbrk(at + 1, "(,;*")) {
        char *end = NULL;
        if (strncmp(at + 1, own, letters) == 0 && text_is_digit(at[letters + 1]) &&
            strtoul(at + letters + 1, &end, 10) < row && *end == ':') {
            return true;
        }
    }
    return false;
}

bool cell_grid_add(CellGrid *grid, size_t row, SheetCell cell, const char *formula) {
    if (*cell.text.string == '\0') {
        return true;
    }
    const size_t last = grid->cells.count > 0 ? grid->cells.items[grid->cells.count - 1].row : 1;
    if (!spend(grid, strlen(cell.text.string) + SHEET_CELL_COST * (row - last + 1))) {
        return false;
    }
    const ColumnRun *run = cell_grid_column(grid, cell.column);
    cell.hidden |= run && run->is_hidden ? HIDDEN_BY_COLUMN : 0;
    cell.is_sum = sums_above(grid->scratch, formula, row, cell.column);
    cell.text.string = encoding_one_line(grid->files->arena, cell.text.string);
    cell.number = text_equal(cell.number, cell.text.string) ? cell.text.string
                  : cell.number ? arena_string(grid->files->arena, cell.number)
                                : NULL;
    if (*cell.text.string) {
        LIST_PUSH(grid->scratch, grid->cells, (PlacedCell){cell, row});
    }
    return true;
}

void cell_grid_add_aside(CellGrid *grid, const char *what, const char *words) {
    const char *const line = encoding_one_line(grid->scratch, words);
    const char *end = line;
    for (size_t i = 0; i < LONGEST_QUOTE; i++) {
        text_next(&end);
    }
    if (*line) {
        LIST_PUSH(grid->files->arena, grid->sheet->asides,
                  arena_printf(grid->files->arena, "%s, '%.*s%s',", what, (int)(end - line), line,
                               *end ? "…" : ""));
    }
}

/* Merged cells. */

/* A row or column that holds something. */
typedef struct {
    size_t number;
    uint8_t hidden;
} Line;

typedef LIST(Line) Lines;

static int compare_sizes(size_t a, size_t b) {
    return (a > b) - (a < b);
}

static int compare_lines(const void *a, const void *b) {
    return compare_sizes(((const Line *)a)->number, ((const Line *)b)->number);
}

static int compare_places(const void *left, const void *right) {
    const PlacedCell *a = left;
    const PlacedCell *b = right;
    return a->row != b->row ? compare_sizes(a->row, b->row)
                            : compare_sizes(a->cell.column, b->cell.column);
}

/* A repeat comes before the cell that it covers. */
static int compare_cells(const void *left, const void *right) {
    const int order = compare_places(left, right);
    return order ? order
                 : cell_is_repeat(&((const PlacedCell *)right)->cell) -
                       cell_is_repeat(&((const PlacedCell *)left)->cell);
}

static Lines lines_in_use(const CellGrid *grid, uint8_t kind) {
    Lines lines = {ARENA_NEW(grid->scratch, Line), 0, 1};
    Hash seen = {.arena = grid->scratch};
    for (size_t i = 0; i < grid->cells.count; i++) {
        const PlacedCell *placed = &grid->cells.items[i];
        const size_t number = kind == HIDDEN_BY_ROW ? placed->row : placed->cell.column;
        void **slot = hash_slot(&seen, &number, sizeof number);
        if (!*slot) {
            *slot = grid->scratch;
            LIST_PUSH(grid->scratch, lines, (Line){number, placed->cell.hidden & kind});
        }
    }
    qsort(lines.items, lines.count, sizeof(Line), compare_lines);
    return lines;
}

/* How many of the lines come before `number`. */
static size_t lines_before(Lines lines, size_t number) {
    size_t low = 0;
    for (size_t high = lines.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (lines.items[middle].number < number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool spread(CellGrid *grid, CellRange range, SheetCell first, Lines rows, Lines columns) {
    const size_t left = lines_before(columns, range.left);
    const size_t right = lines_before(columns, range.right + 1);
    const size_t bottom = left < right ? lines_before(rows, range.bottom + 1) : 0;
    const size_t cost = strlen(first.text.string) + GRID_REPEAT_COST;
    for (size_t i = lines_before(rows, range.top); i < bottom; i++) {
        for (size_t j = left; j < right; j++) {
            SheetCell cell = first;
            cell.column = columns.items[j].number;
            cell.hidden &= HIDDEN_BY_FORMAT | HIDDEN_BY_COLOUR;
            cell.hidden |= rows.items[i].hidden | columns.items[j].hidden;
            cell.is_from_left = cell.column > range.left;
            cell.is_from_above = rows.items[i].number > range.top;
            if (!spend(grid, cost)) {
                return false;
            }
            if (cell_is_repeat(&cell)) {
                LIST_PUSH(grid->scratch, grid->cells, (PlacedCell){cell, rows.items[i].number});
            }
        }
    }
    return true;
}

/* LibreOffice can keep what a cell held before it was merged, out of sight. */
static void drop_covered(CellGrid *grid) {
    size_t kept = 0;
    PlacedCell last = {0};
    for (size_t i = 0; i < grid->cells.count; i++) {
        const PlacedCell placed = grid->cells.items[i];
        if (compare_places(&placed, &last) != 0) {
            last = grid->cells.items[kept] = placed;
            kept += *placed.cell.text.string != '\0';
        } else if (!cell_is_repeat(&placed.cell) &&
                   !text_equal(placed.cell.text.string, last.cell.text.string)) {
            LIST_PUSH(grid->files->arena, grid->sheet->asides,
                      arena_printf(grid->files->arena, "what a merged cell hides in %s",
                                   cell_address(grid->scratch, placed.row, placed.cell.column)));
        }
    }
    grid->cells.count = kept;
}

static bool spread_merges(CellGrid *grid) {
    const size_t count = grid->cells.count;
    const Lines rows = lines_in_use(grid, HIDDEN_BY_ROW);
    const Lines columns = lines_in_use(grid, HIDDEN_BY_COLUMN);
    for (size_t i = 0; i < grid->merges.count; i++) {
        const CellRange range = grid->merges.items[i];
        const PlacedCell corner = {{.text = {""}, .column = range.left}, range.top};
        const PlacedCell *first =
            bsearch(&corner, grid->cells.items, count, sizeof corner, compare_places);
        if (!spread(grid, range, first ? first->cell : corner.cell, rows, columns)) {
            return false;
        }
    }
    qsort(grid->cells.items, grid->cells.count, sizeof(PlacedCell), compare_cells);
    drop_covered(grid);
    return true;
}

/* Messages quote a listing of the sheet, with a line for each row and nothing that is hidden. */
bool cell_grid_finish(CellGrid *grid) {
    if (grid->merges.count > 0 && grid->cells.count > 0 && !spread_merges(grid)) {
        return false;
    }
    Arena *arena = grid->files->arena;
    Worksheet *sheet = grid->sheet;
    Source *source = ARENA_NEW(arena, Source);
    SheetCell *cells = ARENA_ARRAY(arena, SheetCell, grid->cells.count);
    Buffer listing = {.arena = grid->scratch};
    for (size_t i = 0, line = 1; i < grid->cells.count; i++) {
        const size_t row = grid->cells.items[i].row;
        if (i == 0 || row > line) {
            LIST_PUSH(arena, sheet->rows, (SheetRow){&cells[i], 0, row});
        }
        for (; line < row; line++) {
            buffer_add_char(&listing, '\n');
        }
        buffer_add_string(&listing, sheet->rows.items[sheet->rows.count - 1].count++ ? " | " : "");
        cells[i] = grid->cells.items[i].cell;
        const char *const shown = cells[i].hidden ? "(hidden)" : cells[i].text.string;
        cells[i].text.span = (Span){source, (uint32_t)listing.length, (uint32_t)strlen(shown)};
        buffer_add_string(&listing, shown);
    }
    *source =
        *source_new(arena, sheet->span.source->name, arena_string(arena, buffer_text(&listing)));
    return true;
}
