#include "generator/read/spreadsheets/workbook.h"

#include <string.h>

#include "generator/read/archive.h"
#include "generator/read/spreadsheets/csv.h"
#include "generator/read/spreadsheets/xlsx.h"
#include "rules/base/text.h"
#include "rules/model/form.h"

static Workbook read_any(Files *files, const char *path, Bytes contents, Text wanted) {
    Workbook workbook = {0};
    if (archive_is(contents)) {
        return xlsx_read(files, path, contents, wanted.string);
    }
    if (contents.length >= 4 && memcmp(contents.bytes, "\xD0\xCF\x11\xE0", 4) == 0) {
        report_error(files->diagnostics, span_of_file(files->arena, path),
                     "this is an old Excel file, or one with a password");
        report_hint(files->diagnostics, "save it as .xlsx with no password, or as CSV");
        return workbook;
    }
    const Source *source = encoding_decode(files->arena, path, contents, files->diagnostics);
    Worksheet sheet = {0};
    if (source && csv_read(files, source, &sheet)) {
        LIST_PUSH(files->arena, workbook, sheet);
    }
    return workbook;
}

Workbook workbook_read(Files *files, const char *path, Bytes contents, Text wanted) {
    const Workbook all = read_any(files, path, contents, wanted);
    Workbook chosen = {0};
    StringList names = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Worksheet *sheet = &all.items[i];
        if (wanted.string ? text_equal_folded(sheet->name, wanted.string)
                          : !sheet->is_hidden && sheet->rows.count > 0) {
            LIST_PUSH(files->arena, chosen, *sheet);
        } else if (sheet->name) {
            LIST_PUSH(files->arena, names, sheet->name);
        }
    }
    if (all.count > 0 && chosen.count == 0 && wanted.string) {
        report_error(files->diagnostics, wanted.span, "%s has no sheet '%s'", path_leaf(path),
                     wanted.string);
        if (names.count > 0) {
            report_hint(files->diagnostics, "choose %s",
                        form_alternatives(files->arena, names, "'", "'"));
        }
    } else if (all.count > 0 && (chosen.count == 0 || chosen.items[0].rows.count == 0)) {
        report_error(files->diagnostics, span_of_file(files->arena, path),
                     "there is nothing in this file");
        chosen.count = 0;
    }
    return chosen;
}

/* Past a title: rows with only a first cell, or narrow rows above a gap. A heading row may itself
 * have one cell, over a single column of values. */
static size_t find_headings(const Worksheet *sheet) {
    size_t widest = 0;
    size_t left = SIZE_MAX;
    const SheetRow *rows = sheet->rows.items;
    for (size_t i = 0; i < sheet->rows.count; i++) {
        widest = rows[i].count > widest ? rows[i].count : widest;
        left = rows[i].cells[0].column < left ? rows[i].cells[0].column : left;
    }
    size_t first = 0;
    for (size_t i = 0; i + 1 < sheet->rows.count && rows[i].count < widest; i++) {
        const bool is_title = rows[i].count == 1 && (rows[i].cells[0].column == left || widest > 2);
        if (!is_title && rows[i].count + 1 >= widest) {
            break;
        }
        first = (is_title && first == i) || rows[i + 1].number > rows[i].number + 1 ? i + 1 : first;
    }
    return first;
}

/* The place in the table of each column, counted from 1; 0 for one that holds nothing. */
static size_t *place_columns(Arena *arena, const Worksheet *sheet, size_t first, size_t *count) {
    size_t width = 0;
    for (size_t i = first; i < sheet->rows.count; i++) {
        const SheetRow *row = &sheet->rows.items[i];
        const size_t end = row->cells[row->count - 1].column + 1;
        width = end > width ? end : width;
    }
    size_t *places = ARENA_ARRAY(arena, size_t, width);
    for (size_t i = first; i < sheet->rows.count; i++) {
        for (size_t j = 0; j < sheet->rows.items[i].count; j++) {
            places[sheet->rows.items[i].cells[j].column] = 1;
        }
    }
    for (size_t column = 0; column < width; column++) {
        places[column] = places[column] ? ++*count : 0;
    }
    return places;
}

static void add_row(Buffer *out, const SheetRow *row, const size_t *places, size_t width) {
    size_t next = 0;
    for (size_t place = 1; place <= width; place++) {
        buffer_add_string(out, place > 1 ? " | " : "");
        if (next < row->count && places[row->cells[next].column] == place) {
            for (const char *at = row->cells[next++].text.string; *at; at++) {
                buffer_add(out, *at == '|' ? "¦" : at, *at == '|' ? strlen("¦") : 1);
            }
        }
    }
}

Text workbook_table(Files *files, Workbook workbook) {
    if (workbook.count == 0) {
        return (Text){0};
    }
    const Worksheet *sheet = &workbook.items[0];
    const size_t first = find_headings(sheet);
    size_t width = 0;
    const size_t *places = place_columns(files->arena, sheet, first, &width);
    if (!files_spend(files, LIMIT_FILE_SIZE, (uint64_t)width * sheet->rows.count * 3,
                     sheet->span)) {
        return (Text){0};
    }
    Buffer out = {.arena = files->arena};
    size_t line = 1;
    for (size_t i = first; i < sheet->rows.count; i++) {
        for (; line < sheet->rows.items[i].number; line++) {
            buffer_add_char(&out, '\n');
        }
        add_row(&out, &sheet->rows.items[i], places, width);
    }
    return source_text(files->arena, sheet->span.source->name, buffer_text(&out));
}
