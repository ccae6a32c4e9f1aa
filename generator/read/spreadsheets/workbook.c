#include "generator/read/spreadsheets/workbook.h"

#include <string.h>

#include "generator/read/spreadsheets/csv.h"
#include "generator/read/spreadsheets/ods.h"
#include "generator/read/spreadsheets/xlsx.h"
#include "rules/base/text.h"
#include "rules/model/form.h"

static Workbook read_zipped(Files *files, Arena *scratch, const char *path, Bytes contents,
                            const char *wanted) {
    Archive *archive = archive_open(files, scratch, path, contents);
    if (archive && archive_has(archive, "xl/workbook.xml")) {
        return xlsx_read(files, scratch, path, archive, wanted);
    }
    if (archive &&
        (archive_has(archive, "content.xml") || archive_has(archive, "encrypted-package"))) {
        return ods_read(files, scratch, path, archive, wanted);
    }
    if (archive) {
        report_error(files->diagnostics, span_of_file(files->arena, path),
                     "this kind of file cannot be read");
        report_hint(files->diagnostics, "save a spreadsheet as .xlsx, .ods or CSV");
    }
    return (Workbook){0};
}

static Workbook read_any(Files *files, Arena *scratch, const char *path, Bytes contents,
                         WorkbookChoice choice) {
    Workbook workbook = {0};
    if (archive_is(contents)) {
        return read_zipped(files, scratch, path, contents, choice.sheet.string);
    }
    if (ods_is_flat(contents)) {
        return ods_read_flat(files, scratch, path, contents, choice.sheet.string);
    }
    if (contents.length >= 4 && memcmp(contents.bytes, "\xD0\xCF\x11\xE0", 4) == 0) {
        report_error(files->diagnostics, span_of_file(files->arena, path),
                     "this is an old Excel file, or one with a password");
        report_hint(files->diagnostics, "save it as .xlsx with no password, or as CSV");
        return workbook;
    }
    const Source *source =
        encoding_decode_as(files->arena, path, contents, choice.encoding, files->diagnostics);
    Worksheet sheet = {0};
    if (source && csv_read(files, source, &sheet)) {
        LIST_PUSH(files->arena, workbook, sheet);
    }
    return workbook;
}

Workbook workbook_read(Files *files, const char *path, Bytes contents, WorkbookChoice choice) {
    const size_t errors = files->diagnostics->errors;
    const Text wanted = choice.sheet;
    Arena *scratch = arena_child(files->arena);
    const Workbook all = read_any(files, scratch, path, contents, choice);
    arena_clear(scratch);
    Workbook chosen = {0};
    StringList names = {0};
    bool has_rows = false;
    for (size_t i = 0; i < all.count; i++) {
        Worksheet sheet = all.items[i];
        if (wanted.string ? text_equal_folded(sheet.name, wanted.string)
                          : sheet.is_hidden || sheet.rows.count > 0) {
            sheet.is_hidden = sheet.is_hidden && !wanted.string;
            has_rows = has_rows || sheet.rows.count > 0;
            LIST_PUSH(files->arena, chosen, sheet);
        } else if (sheet.name) {
            LIST_PUSH(files->arena, names, sheet.name);
        }
    }
    if (has_rows || files->diagnostics->errors > errors) {
        return chosen;
    }
    if (all.count == 0) {
        report_error(files->diagnostics, span_of_file(files->arena, path),
                     "this file has no sheets");
    } else if (chosen.count == 0 && wanted.string) {
        report_error(files->diagnostics, wanted.span, "%s has no sheet '%s'", path_leaf(path),
                     wanted.string);
        if (names.count > 0) {
            report_hint(files->diagnostics, "choose %s",
                        form_alternatives(files->arena, names, "'", "'"));
        }
    } else {
        report_error(files->diagnostics, span_of_file(files->arena, path),
                     "there is nothing in this file");
    }
    return (Workbook){0};
}

void workbook_drop_hidden(Files *files, Workbook *workbook) {
    size_t kept = 0;
    for (size_t i = 0; i < workbook->count; i++) {
        if (workbook->items[i].is_hidden) {
            worksheet_pass_over(files, &workbook->items[i], "is hidden");
        } else if (workbook->items[i].rows.count > 0) {
            workbook->items[kept++] = workbook->items[i];
        }
    }
    workbook->count = kept;
}
