#include "generator/read/spreadsheets/xlsx.h"

#include <stdlib.h>
#include <string.h>

#include "generator/read/archive.h"
#include "generator/read/spreadsheets/cell_format.h"
#include "rules/base/text.h"

enum {
    MOST_ROWS = 1048576
};

typedef struct {
    Files *files;
    Arena *scratch;
    Archive *archive;
    Hash targets;       /* the part that each id, and each type, of relationship leads to */
    StringList strings; /* that cells share */
    StringList formats; /* the code of each cell style */
    bool from_1904;
} Book;

/* What may be wrong with a cell. */
typedef enum {
    DOUBT_NONE,
    DOUBT_UNWORKED,
    DOUBT_ERROR,
    DOUBT_DATE
} Doubt;

/* Text. */

/* A character that XML cannot hold is saved as _x000D_. */
static void add_unescaped(Buffer *out, const char *text) {
    while (*text) {
        if (text_starts_with(text, "_x") && strspn(text + 2, "0123456789abcdefABCDEF") == 4 &&
            text[6] == '_') {
            const unsigned long character = strtoul(text + 2, NULL, 16);
            buffer_add_code_point(
                out, character < ' ' || character >= 0xD800 ? ' ' : (uint32_t)character);
            text += strlen("_x000D_");
        } else {
            buffer_add_char(out, *text++);
        }
    }
}

/* Plain or in runs, but without the guide to pronunciation. */
static const char *rich_text(Arena *arena, const Node *item) {
    Buffer text = {.arena = arena};
    FOR_EACH_CHILD (child, item) {
        const Node *run = node_is(child, "r") ? node_child(child, "t") : child;
        if (node_is(run, "t")) {
            add_unescaped(&text, node_content(arena, run).string);
        }
    }
    return buffer_text(&text);
}

static const char *item_at(StringList list, const char *index, const char *fallback) {
    int64_t number = -1;
    return text_to_integer(index, &number) && number >= 0 && (uint64_t)number < list.count
               ? list.items[number]
               : fallback;
}

static const char *cell_text(const Book *book, const Node *cell, Doubt *doubt) {
    const char *const type = node_string(cell, "t", "n");
    if (node_child(cell, "is")) {
        return rich_text(book->scratch, node_child(cell, "is"));
    }
    const char *const value =
        node_child(cell, "v") ? node_content(book->scratch, node_child(cell, "v")).string : "";
    if (*value == '\0') {
        *doubt = node_child(cell, "f") && !text_equal(type, "str") ? DOUBT_UNWORKED : DOUBT_NONE;
        return *doubt ? arena_printf(book->scratch, "=%s",
                                     node_content(book->scratch, node_child(cell, "f")).string)
                      : "";
    }
    if (text_equal(type, "s")) {
        return item_at(book->strings, value, "");
    }
    if (text_equal(type, "b")) {
        return text_equal(value, "0") ? "FALSE" : "TRUE";
    }
    Buffer shown = {.arena = book->scratch};
    char *end = NULL;
    const double number = strtod(value, &end);
    if (text_equal(type, "n") && text_is_blank(end)) {
        const char *const code = item_at(book->formats, node_string(cell, "s", "0"), "");
        /* These are the formats that Excel itself gives to 2/5 or 1-3 when it takes it for a date.
         */
        *doubt = text_lists("d-mmm mmm-yy", code) ? DOUBT_DATE : DOUBT_NONE;
        cell_format(&shown, number, code, book->from_1904);
    } else {
        *doubt = text_equal(type, "e") ? DOUBT_ERROR : DOUBT_NONE;
        add_unescaped(&shown, value);
        if (text_equal(type, "d") && strstr(buffer_text(&shown), "T00:00:00")) {
            buffer_truncate(&shown, strcspn(shown.bytes, "T"));
        }
    }
    return buffer_text(&shown);
}

/* Cells. */

typedef struct {
    size_t row, column; /* from 1; 0 if unsaid */
} Reference;

/* reference = letters digits, as in AB12 */
static Reference parse_reference(const char *text) {
    Reference reference = {0};
    for (; *text >= 'A' && *text <= 'Z' && reference.column <= SHEET_MOST_COLUMNS; text++) {
        reference.column = reference.column * 26 + (size_t)(*text - 'A' + 1);
    }
    for (; text_is_digit(*text) && reference.row <= MOST_ROWS; text++) {
        reference.row = reference.row * 10 + (size_t)(*text - '0');
    }
    return reference;
}

/* A sheet being read. Its `listing`, a line for each row, becomes the source of its places. */
typedef struct {
    const Book *book;
    Worksheet *sheet;
    Source *source;
    Buffer listing;
    size_t line;
    Hash merged;           /* by the place of its first cell, the last row of each upright merge */
    LIST(SheetCell) cells; /* of the row in hand */
} SheetReader;

typedef struct {
    size_t last_row;
    const char *text;
} Merge;

static void find_merges(SheetReader *reader, const Node *root) {
    FOR_EACH_NAMED (merge, node_child(root, "mergeCells"), "mergeCell") {
        const char *const range = node_string(merge, "ref", "");
        const Reference first = parse_reference(range);
        Merge *entry = ARENA_NEW(reader->book->scratch, Merge);
        entry->last_row = strchr(range, ':') ? parse_reference(strchr(range, ':') + 1).row : 0;
        *hash_slot(&reader->merged, &first, sizeof first) = entry;
    }
}

/* A cell merged with those below it gives each of them its text. */
static const char *spread_merge(SheetReader *reader, Reference place, const char *text) {
    const Reference column = {0, place.column};
    Merge *merge = hash_get(&reader->merged, &place, sizeof place);
    if (merge) {
        merge->text = text;
        *hash_slot(&reader->merged, &column, sizeof column) = merge;
    }
    merge = hash_get(&reader->merged, &column, sizeof column);
    return merge && merge->text && !*text && place.row <= merge->last_row ? merge->text : text;
}

static void report_doubt(Diagnostics *diagnostics, Doubt doubt, Text text) {
    if (doubt == DOUBT_UNWORKED) {
        report_error(diagnostics, text.span, "this formula was saved without its value");
        report_hint(diagnostics, "open the file in a spreadsheet program and save it again");
    } else if (doubt == DOUBT_ERROR) {
        report_warning(diagnostics, text.span, "this cell shows the error %s", text.string);
    } else if (doubt == DOUBT_DATE) {
        report_warning(diagnostics, text.span, "this cell holds a date, %s", text.string);
        report_hint(
            diagnostics,
            "if you typed something like 2/5 or 1-3, format the cell as text and type it again");
    }
}

static bool read_cell(SheetReader *reader, const Node *cell, Reference place) {
    Files *files = reader->book->files;
    Doubt doubt = DOUBT_NONE;
    const char *shown = spread_merge(reader, place, cell_text(reader->book, cell, &doubt));
    if (*shown == '\0') {
        return true;
    }
    if (!files_spend(files, LIMIT_UNZIPPED_SIZE,
                     strlen(shown) + SHEET_CELL_COST * (place.row - reader->line + 1),
                     reader->sheet->span)) {
        return false;
    }
    shown = encoding_one_line(files->arena, shown);
    for (; reader->line < place.row; reader->line++) {
        buffer_add_char(&reader->listing, '\n');
    }
    if (*shown) {
        buffer_add_string(&reader->listing, reader->cells.count > 0 ? " | " : "");
        const Text text = {
            shown, {reader->source, (uint32_t)reader->listing.length, (uint32_t)strlen(shown)}};
        buffer_add_string(&reader->listing, shown);
        LIST_PUSH(reader->book->scratch, reader->cells, (SheetCell){text, place.column - 1});
        report_doubt(files->diagnostics, doubt, text);
    }
    return true;
}

/* A row or cell that does not say where it is comes after the one before. */
static bool read_rows(SheetReader *reader, const Node *root) {
    Arena *arena = reader->book->files->arena;
    Reference place = {0};
    FOR_EACH_NAMED (row, node_child(root, "sheetData"), "row") {
        const size_t number = parse_reference(node_string(row, "r", "")).row;
        place = (Reference){number > place.row ? number : place.row + 1, 0};
        reader->cells.count = 0;
        FOR_EACH_NAMED (cell, row, "c") {
            const size_t column = parse_reference(node_string(cell, "r", "")).column;
            place.column = column > place.column ? column : place.column + 1;
            if (!read_cell(reader, cell, place)) {
                return false;
            }
        }
        if (reader->cells.count > 0) {
            SheetCell *cells =
                arena_copy(arena, reader->cells.items, reader->cells.count * sizeof *cells);
            LIST_PUSH(arena, reader->sheet->rows,
                      (SheetRow){cells, reader->cells.count, place.row});
        }
    }
    return true;
}

static bool read_sheet(const Book *book, const char *part, Worksheet *sheet) {
    Arena *arena = book->files->arena;
    const Node *root = archive_xml(book->archive, part);
    if (!root) {
        return false;
    }
    const char *const name = sheet->span.source->name;
    SheetReader reader = {book,
                          sheet,
                          source_new(arena, name, ""),
                          {.arena = book->scratch},
                          1,
                          {.arena = book->scratch}};
    find_merges(&reader, root);
    const bool is_read = read_rows(&reader, root);
    *reader.source = *source_new(arena, name, arena_string(arena, buffer_text(&reader.listing)));
    return is_read;
}

/* The workbook. */

static void read_formats(Book *book, const Node *styles) {
    Hash codes = {.arena = book->scratch};
    FOR_EACH_NAMED (format, node_child(styles, "numFmts"), "numFmt") {
        *hash_slot_string(&codes, node_string(format, "numFmtId", "")) =
            arena_string(book->scratch, node_string(format, "formatCode", ""));
    }
    FOR_EACH_NAMED (style, node_child(styles, "cellXfs"), "xf") {
        const char *const code = hash_get_string(&codes, node_string(style, "numFmtId", ""));
        LIST_PUSH(book->scratch, book->formats,
                  code ? code : cell_format_standard(node_integer(style, "numFmtId", 0)));
    }
}

/* Finds the parts that the workbook leans on, and reads its strings and formats. */
static bool read_shared_parts(Book *book) {
    const size_t errors = book->files->diagnostics->errors;
    const Node *links = archive_xml(book->archive, "xl/_rels/workbook.xml.rels");
    FOR_EACH_NAMED (link, links, "Relationship") {
        const char *const target = node_string(link, "Target", "");
        char *const part =
            arena_printf(book->scratch, *target == '/' ? "%s" : "xl/%s", target + (*target == '/'));
        *hash_slot_string(&book->targets, node_string(link, "Id", "")) = part;
        *hash_slot_string(&book->targets, path_leaf(node_string(link, "Type", ""))) = part;
    }
    const char *const strings = hash_get_string(&book->targets, "sharedStrings");
    FOR_EACH_NAMED (
        item,
        strings && archive_has(book->archive, strings) ? archive_xml(book->archive, strings) : NULL,
        "si") {
        LIST_PUSH(book->scratch, book->strings, rich_text(book->scratch, item));
    }
    const char *const styles = hash_get_string(&book->targets, "styles");
    read_formats(book, styles && archive_has(book->archive, styles)
                           ? archive_xml(book->archive, styles)
                           : NULL);
    return book->files->diagnostics->errors == errors;
}

static Workbook read_book(Book *book, const char *path, const char *wanted) {
    Arena *arena = book->files->arena;
    const Node *root = archive_xml(book->archive, "xl/workbook.xml");
    Workbook workbook = {0};
    if (!root || !read_shared_parts(book)) {
        return workbook;
    }
    book->from_1904 =
        text_lists("1 true", node_string(node_child(root, "workbookPr"), "date1904", "0"));
    const Node *first = node_child(node_child(root, "sheets"), "sheet");
    for (const Node *entry = first; entry; entry = node_seek(entry->next, "sheet")) {
        const char *const name = text_squeeze(arena, node_string(entry, "name", ""));
        const bool is_alone = entry == first && !node_seek(entry->next, "sheet");
        Worksheet sheet = {
            name, span_of_file(arena, is_alone ? path : arena_printf(arena, "%s[%s]", path, name)),
            !text_equal(node_string(entry, "state", "visible"), "visible")};
        const char *const part = hash_get_string(&book->targets, node_string(entry, "id", ""));
        if ((wanted ? text_equal_folded(name, wanted) : !sheet.is_hidden) &&
            !read_sheet(book, part ? part : "", &sheet)) {
            return (Workbook){0};
        }
        LIST_PUSH(arena, workbook, sheet);
    }
    if (workbook.count == 0) {
        report_error(book->files->diagnostics, span_of_file(arena, path),
                     "this spreadsheet has no sheets");
    }
    return workbook;
}

Workbook xlsx_read(Files *files, const char *path, Bytes contents, const char *wanted) {
    Arena *scratch = arena_child(files->arena);
    Book book = {files, scratch, archive_open(files, scratch, path, contents), {.arena = scratch}};
    Workbook workbook = {0};
    if (book.archive && archive_has(book.archive, "xl/workbook.xml")) {
        workbook = read_book(&book, path, wanted);
    } else if (book.archive) {
        report_error(files->diagnostics, span_of_file(files->arena, path),
                     "this kind of file cannot be read");
        report_hint(files->diagnostics, "save a spreadsheet as .xlsx or as CSV");
    }
    arena_clear(scratch);
    return workbook;
}
