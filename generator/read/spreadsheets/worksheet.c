#include "generator/read/spreadsheets/worksheet.h"

#include <stdlib.h>
#include <string.h>

#include "rules/base/text.h"
#include "rules/model/cells.h"

enum {
    MOST_NAMED = 12 /* rows, columns or cells in one message */
};

static int compare_column(const void *column, const void *cell) {
    const size_t wanted = *(const size_t *)column;
    const size_t found = ((const SheetCell *)cell)->column;
    return (wanted > found) - (wanted < found);
}

SheetCell *row_cell(const SheetRow *row, size_t column) {
    return bsearch(&column, row->cells, row->count, sizeof *row->cells, compare_column);
}

/* The cells that a row of tabs lost from its end have no places of their own. */
static void note_places(Arena *arena, CellLine line, SheetRow *row) {
    for (size_t i = 0; i < line.count; i++) {
        if (i == 0 || line.items[i].span.offset > line.items[i - 1].span.offset) {
            LIST_PUSH(arena, row->places, line.items[i].span);
        }
    }
}

static char separator_of(CellLine heading) {
    const Span first = heading.items[0].span;
    const char *const after = first.source ? first.source->text + first.offset + first.length : "";
    return after[strspn(after, " ")] == '\t' && after[strspn(after, " \t")] != '|' ? '\t' : '|';
}

Worksheet worksheet_of_table(Files *files, const Node *table) {
    Arena *arena = files->arena;
    const CellLines lines = cells_split(arena, node_content(arena, table));
    Worksheet sheet = {.span = node_span(table), .is_typed = true};
    for (size_t i = 0; i < lines.count; i++) {
        const CellLine line = lines.items[i];
        if (!files_spend(files, LIMIT_FILE_SIZE, line.count * SHEET_CELL_COST, sheet.span)) {
            return (Worksheet){.span = sheet.span};
        }
        SheetRow row = {ARENA_ARRAY(arena, SheetCell, line.count), 0, i + 1};
        for (size_t column = 0; column < line.count; column++) {
            const Text text = {text_squeeze(arena, line.items[column].string),
                               line.items[column].span};
            if (*text.string) {
                row.cells[row.count++] = (SheetCell){text, column};
            }
        }
        if (files->options->trace) {
            note_places(arena, line, &row);
            sheet.separator = separator_of(lines.items[0]);
        }
        if (row.count > 0) {
            LIST_PUSH(arena, sheet.rows, row);
        }
    }
    return sheet;
}

static const char *column_letters(Arena *arena, size_t column) {
    char letters[16] = {0};
    char *first = letters + sizeof letters - 1;
    for (size_t rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
        *--first = (char)('A' + (rest - 1) % 26);
    }
    return arena_string(arena, first);
}

const char *cell_address(Arena *arena, size_t row, size_t column) {
    return arena_printf(arena, "%s%zu", column_letters(arena, column), row);
}

/* Doubts. */

static bool is_error(const char *text) {
    const size_t length = strlen(text);
    return text_starts_with(text, "Err:5") ||
           (text[0] == '#' && length > 3 &&
            (strchr("!?", text[length - 1]) || text[strspn(text, "#")] == '\0' ||
             text_lists("#N/A #N/D", text)) &&
            !strchr(text, ' ')) ||
           text_equal(text, "#NV");
}

/* 05-Feb and Mar-26, as a CSV file has them. */
static bool is_short_date(const char *text) {
    const size_t digits = strspn(text, "0123456789");
    const char *const month = digits > 0 && text[digits] == '-' ? text + digits + 1 : text;
    if (digits > 2 || strnlen(month, 3) < 3 ||
        !(month > text ? month[3] == '\0'
                       : month[3] == '-' && text_is_digit(month[4]) && strlen(month) == 6)) {
        return false;
    }
    return text_lists("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
                      (const char[]){month[0], month[1], month[2], '\0'});
}

static bool has_whole_year(const char *text) {
    while (*text && strspn(text, "0123456789") < 4) {
        text++;
    }
    return *text != '\0';
}

/* 3:01 was more likely typed as odds than as a time of day; 9:05 was not. */
static bool is_like_odds(const char *text) {
    const char *const colon = strchr(text, ':');
    return colon && colon[1] == '0' && colon[2] >= '1' && colon[2] <= '9' &&
           (colon[2] != '5' || strtol(text, NULL, 10) < 5);
}

Doubt cell_doubt(const char *shown, bool is_date, bool is_time) {
    if (is_error(shown)) {
        return DOUBT_ERROR;
    }
    if (is_date ? !has_whole_year(shown) : is_short_date(shown)) {
        return DOUBT_DATE;
    }
    return is_time && is_like_odds(shown) ? DOUBT_TIME : DOUBT_NONE;
}

static void report_doubt(Diagnostics *diagnostics, Doubt doubt, Text text) {
    if (doubt == DOUBT_UNWORKED) {
        report_error(diagnostics, text.span, "this formula was saved without its value");
        report_hint(diagnostics, "open the file in a spreadsheet program and save it again");
    } else if (doubt == DOUBT_STALE) {
        report_warning(
            diagnostics, text.span,
            "this formula was not worked out when the file was saved, so %s may be wrong",
            text.string);
        report_hint(diagnostics, "open the file in a spreadsheet program, recalculate and save it");
    } else if (doubt == DOUBT_ERROR) {
        report_warning(diagnostics, text.span, "this cell shows the error %s", text.string);
    } else if (doubt == DOUBT_DATE || doubt == DOUBT_TIME) {
        report_warning(diagnostics, text.span, "this cell holds a %s, %s",
                       doubt == DOUBT_DATE ? "date" : "time", text.string);
        report_hint(diagnostics,
                    "if you typed something like %s, format the cell as text and type it again",
                    doubt == DOUBT_DATE ? "2/5 or 1-3" : "3:1");
    } else if (doubt == DOUBT_STRUCK) {
        report_warning(diagnostics, text.span, "'%s' is struck through, but is read like the rest",
                       text.string);
        report_hint(diagnostics, "delete it or hide it to leave it out");
    }
}

/* What is hidden. */

bool worksheet_hides_cells(const Worksheet *sheet) {
    for (size_t i = 0; i < sheet->rows.count; i++) {
        for (size_t j = 0; j < sheet->rows.items[i].count; j++) {
            if (sheet->rows.items[i].cells[j].hidden) {
                return true;
            }
        }
    }
    return false;
}

/* The rows, columns or cells that one message names. */
typedef struct {
    const char *kind, *why;
    Buffer names;
    size_t count;
    Span span;
} Listing;

static void list_name(Listing *listing, const SheetCell *cell, const char *name) {
    listing->span = listing->count == 0 ? cell->text.span : listing->span;
    if (listing->count++ < MOST_NAMED) {
        buffer_printf(&listing->names, "%s%s", listing->count > 1 ? ", " : "", name);
    }
}

static void report_listing(Diagnostics *diagnostics, Listing *listing) {
    const bool is_one = listing->count == 1;
    if (listing->count > MOST_NAMED) {
        buffer_printf(&listing->names, " and %zu more", listing->count - MOST_NAMED);
    }
    if (listing->count > 0) {
        report_warning(diagnostics, listing->span, "%s%s %s %s %s, so %s left out", listing->kind,
                       is_one ? "" : "s", buffer_text(&listing->names), is_one ? "is" : "are",
                       listing->why, is_one ? "it is" : "they are");
    }
}

void worksheet_report(Files *files, const Worksheet *sheet) {
    Arena *scratch = arena_child(files->arena);
    Listing rows = {"row", "hidden", {.arena = scratch}};
    Listing columns = {"column", "hidden", {.arena = scratch}};
    Listing blanks = {"cell", "hidden by a format", {.arena = scratch}};
    Listing pale = {"cell", "written in the colour of the background", {.arena = scratch}};
    Hash is_listed = {.arena = scratch};
    for (size_t i = 0; i < sheet->rows.count; i++) {
        const SheetRow *row = &sheet->rows.items[i];
        const size_t rows_before = rows.count;
        for (const SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
            if (cell_is_repeat(cell)) {
                continue;
            }
            if (!cell->hidden) {
                report_doubt(files->diagnostics, cell->doubt, cell->text);
            } else if (cell->hidden & HIDDEN_BY_ROW) {
                if (rows.count == rows_before) {
                    list_name(&rows, cell, arena_printf(scratch, "%zu", row->number));
                }
            } else if (!(cell->hidden & HIDDEN_BY_COLUMN)) {
                list_name(cell->hidden & HIDDEN_BY_FORMAT ? &blanks : &pale, cell,
                          cell_address(scratch, row->number, cell->column));
            } else if (!hash_get(&is_listed, &cell->column, sizeof cell->column)) {
                *hash_slot(&is_listed, &cell->column, sizeof cell->column) = scratch;
                list_name(&columns, cell, column_letters(scratch, cell->column));
            }
        }
    }
    report_listing(files->diagnostics, &rows);
    report_listing(files->diagnostics, &columns);
    report_listing(files->diagnostics, &blanks);
    report_listing(files->diagnostics, &pale);
    for (size_t i = 0; i < sheet->asides.count; i++) {
        report_warning(files->diagnostics, sheet->span, "%s is left out", sheet->asides.items[i]);
    }
    arena_clear(scratch);
}

void worksheet_pass_over(Files *files, const Worksheet *sheet, const char *is_so) {
    if (!sheet->is_read_elsewhere) {
        report_warning(files->diagnostics, sheet->span, "the sheet '%s' %s, so it is left out",
                       sheet->name ? sheet->name : "", is_so);
        report_hint(files->diagnostics,
                    "to read one sheet only, name it with --sheet, or with sheet=\"…\" beside the "
                    "source");
    }
}

void row_pass_over(Files *files, const SheetRow *row, const char *is_so) {
    for (const SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
        if (!cell->hidden && !cell_is_repeat(cell)) {
            report_warning(files->diagnostics, cell->text.span, "this row %s, so it is left out",
                           is_so);
            return;
        }
    }
}
