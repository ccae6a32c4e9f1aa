#include "generator/read/spreadsheets/xlsx.h"

#include <stdlib.h>
#include <string.h>

#include "generator/read/spreadsheets/cell_format.h"
#include "generator/read/spreadsheets/cell_grid.h"
#include "rules/base/text.h"

#define POINTS_IN_A_CHARACTER 5.25 /* in which a column's width is given */
#define WHITE "ffffff"

typedef struct {
    const char *code; /* of its number format */
    const char *ink, *paper;
    bool is_struck;
} CellStyle;

typedef struct {
    Files *files;
    Arena *scratch;
    Archive *archive;
    StringList strings; /* that cells share */
    LIST(CellStyle) styles;
    bool from_1904;
    bool awaits_working; /* its writer could not work formulas out, and saved 0 for them */
    bool is_worked_by_hand;
} Book;

static bool is_on(const Node *node, const char *name, const char *fallback) {
    return text_lists("1 true", node_string(node, name, fallback));
}

/* The index that `text` gives in a list of `count`, or else `count`. */
static size_t index_in(size_t count, const char *text) {
    int64_t number = -1;
    return text_to_integer(text, &number) && number >= 0 && (uint64_t)number < count
               ? (size_t)number
               : count;
}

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

/* Cells. */

/* Returns what the cell holds, before any format. */
static const char *read_value(const Book *book, const Node *node, const char *type) {
    const Node *value = node_child(node, "v");
    const char *const saved = value ? node_content(book->scratch, value).string : "";
    if (node_child(node, "is")) {
        return rich_text(book->scratch, node_child(node, "is"));
    }
    if (text_equal(type, "s")) {
        const size_t index = index_in(book->strings.count, saved);
        return index < book->strings.count ? book->strings.items[index] : "";
    }
    if (text_equal(type, "b") && *saved) {
        return text_equal(saved, "0") ? "FALSE" : "TRUE";
    }
    Buffer text = {.arena = book->scratch};
    add_unescaped(&text, saved);
    if (text_equal(type, "d") && strstr(buffer_text(&text), "T00:00:00")) {
        buffer_truncate(&text, strcspn(text.bytes, "T"));
    }
    return buffer_text(&text);
}

static SheetCell read_cell(const Book *book, const Node *node) {
    const char *const type = node_child(node, "is") ? "str" : node_string(node, "t", "n");
    const char *const value = read_value(book, node, type);
    const Node *formula = node_child(node, "f");
    if (*value == '\0') {
        return !formula || text_lists("str s", type)
                   ? (SheetCell){{""}}
                   : (SheetCell){{arena_printf(book->scratch, "=%s",
                                               node_content(book->scratch, formula).string)},
                                 .doubt = DOUBT_UNWORKED};
    }
    const size_t index = index_in(book->styles.count, node_string(node, "s", "0"));
    const CellStyle style =
        index < book->styles.count ? book->styles.items[index] : (CellStyle){"", "", WHITE};
    char *end = NULL;
    const double number = strtod(value, &end);
    const bool is_number = text_equal(type, "n") && text_is_blank(end);
    Buffer shown = {.arena = book->scratch};
    const CellLook look = is_number ? cell_format(&shown, number, style.code, book->from_1904)
                                    : cell_format_text(&shown, value, style.code);
    SheetCell cell = {{buffer_text(&shown)}};
    if (is_number && !look.is_date && !look.is_time) {
        Buffer plain = {.arena = book->scratch};
        cell_format(&plain, number, "", false);
        cell.number = buffer_text(&plain);
    }
    if (text_is_blank(cell.text.string)) {
        cell.text.string = value;
        cell.hidden = HIDDEN_BY_FORMAT;
    } else if (text_equal(look.is_white ? WHITE : style.ink, style.paper)) {
        cell.hidden = HIDDEN_BY_COLOUR;
    }
    const bool is_stale =
        formula && (book->is_worked_by_hand || (book->awaits_working && text_equal(value, "0")));
    cell.doubt = text_equal(type, "e") ? DOUBT_ERROR
                 : is_stale            ? DOUBT_STALE
                 : style.is_struck     ? DOUBT_STRUCK
                                       : cell_doubt(cell.text.string, look.is_date, look.is_time);
    return cell;
}

/* Sheets. */

typedef struct {
    size_t row, column; /* from 1; 0 if unsaid */
} Reference;

/* reference = letters digits, as in AB12 */
static Reference parse_reference(const char *text) {
    Reference reference = {0};
    for (; *text >= 'A' && *text <= 'Z' && reference.column <= SHEET_MOST_COLUMNS; text++) {
        reference.column = reference.column * 26 + (size_t)(*text - 'A' + 1);
    }
    for (; text_is_digit(*text) && reference.row <= SHEET_MOST_ROWS; text++) {
        reference.row = reference.row * 10 + (size_t)(*text - '0');
    }
    return reference;
}

static bool is_hidden(const Node *line, const char *size, double points_in_one) {
    return is_on(line, "hidden", "0") ||
           strtod(node_string(line, size, "10"), NULL) * points_in_one < THINNEST_SHOWN;
}

static int compare_runs(const void *left, const void *right) {
    const ColumnRun *a = left;
    const ColumnRun *b = right;
    return (a->first > b->first) - (a->first < b->first);
}

static void read_columns(CellGrid *grid, const Node *root) {
    FOR_EACH_NAMED (column, node_child(root, "cols"), "col") {
        const size_t first = parse_reference(node_string(column, "min", "")).row;
        const size_t last = parse_reference(node_string(column, "max", "")).row;
        if (first > 0 && last >= first && is_hidden(column, "width", POINTS_IN_A_CHARACTER)) {
            LIST_PUSH(grid->scratch, grid->columns, (ColumnRun){first - 1, last - 1, true});
        }
    }
    if (grid->columns.items) {
        qsort(grid->columns.items, grid->columns.count, sizeof(ColumnRun), compare_runs);
    }
}

static void read_merges(CellGrid *grid, const Node *root) {
    FOR_EACH_NAMED (merge, node_child(root, "mergeCells"), "mergeCell") {
        const char *const range = node_string(merge, "ref", "");
        const Reference first = parse_reference(range);
        const Reference last = parse_reference(strchr(range, ':') ? strchr(range, ':') + 1 : "");
        if (first.column > 0 && last.column > 0) {
            LIST_PUSH(grid->scratch, grid->merges,
                      (CellRange){first.row, first.column - 1, last.row, last.column - 1});
        }
    }
}

/* A row or cell that does not say where it is comes after the one before. */
static bool read_rows(const Book *book, CellGrid *grid, const Node *root) {
    Reference place = {0};
    FOR_EACH_NAMED (row, node_child(root, "sheetData"), "row") {
        const size_t number = parse_reference(node_string(row, "r", "")).row;
        const uint8_t hidden = is_hidden(row, "ht", 1) ? HIDDEN_BY_ROW : 0;
        place = (Reference){number > place.row ? number : place.row + 1, 0};
        FOR_EACH_NAMED (node, row, "c") {
            const size_t column = parse_reference(node_string(node, "r", "")).column;
            place.column = column > place.column ? column : place.column + 1;
            SheetCell cell = read_cell(book, node);
            cell.column = place.column - 1;
            cell.hidden |= hidden;
            const Node *formula = node_child(node, "f");
            if (!cell_grid_add(grid, place.row, cell,
                               formula ? node_content(book->scratch, formula).string : "")) {
                return false;
            }
        }
    }
    return true;
}

static const Node *part_if_any(const Book *book, const char *part) {
    return part && archive_has(book->archive, part) ? archive_xml(book->archive, part) : NULL;
}

/* The part that each id, and each type, of relationship leads to from `part`. */
static Hash read_links(const Book *book, const char *part) {
    Hash targets = {.arena = book->scratch};
    const int folder = (int)(path_leaf(part) - part);
    const Node *links = part_if_any(
        book, arena_printf(book->scratch, "%.*s_rels/%s.rels", folder, part, path_leaf(part)));
    FOR_EACH_NAMED (link, links, "Relationship") {
        const char *const target = node_string(link, "Target", "");
        char *const found = *target == '/' ? arena_string(book->scratch, target + 1)
                            : text_starts_with(target, "../")
                                ? arena_printf(book->scratch, "xl/%s", target + strlen("../"))
                                : arena_printf(book->scratch, "%.*s%s", folder, part, target);
        *hash_slot_string(&targets, node_string(link, "Id", "")) = found;
        *hash_slot_string(&targets, path_leaf(node_string(link, "Type", ""))) = found;
    }
    return targets;
}

static void read_asides(const Book *book, CellGrid *grid, const char *part) {
    const Hash links = read_links(book, part);
    const Node *comments = part_if_any(book, hash_get_string(&links, "comments"));
    FOR_EACH_NAMED (comment, node_child(comments, "commentList"), "comment") {
        const Node *text = node_child(comment, "text");
        cell_grid_add_aside(
            grid, arena_printf(book->scratch, "the comment on %s", node_string(comment, "ref", "")),
            text ? rich_text(book->scratch, text) : "");
    }
    const Node *drawing = part_if_any(book, hash_get_string(&links, "drawing"));
    for (const Node *node = drawing ? drawing->first : NULL; node;
         node = node_following(node, drawing)) {
        if (node_is(node, "txBody")) {
            cell_grid_add_aside(grid, "a text box", node_content(book->scratch, node).string);
        }
    }
}

static bool read_sheet(const Book *book, const char *part, Worksheet *sheet) {
    const size_t errors = book->files->diagnostics->errors;
    const Node *root = archive_xml(book->archive, part);
    CellGrid grid = {book->files, book->scratch, sheet};
    if (root) {
        read_columns(&grid, root);
        read_merges(&grid, root);
        read_asides(book, &grid, part);
    }
    return book->files->diagnostics->errors == errors && read_rows(book, &grid, root) &&
           cell_grid_finish(&grid);
}

/* Styles. */

/* Equal for equal colours. The theme's first two are taken to be white and black. */
static const char *colour_of(Arena *arena, const Node *colour, const char *fallback) {
    const char *const rgb = node_string(colour, "rgb", "");
    const char *const theme = node_string(colour, "theme", "");
    const char *const indexed = node_string(colour, "indexed", "");
    const char *const hue = strlen(rgb) >= 6 ? text_fold(arena, rgb + strlen(rgb) - 6)
                            : text_equal(theme, "0") || text_lists("1 9", indexed) ? WHITE
                            : text_equal(theme, "1") || text_lists("0 8", indexed)
                                ? "000000"
                                : arena_printf(arena, "%s/%s", theme, indexed);
    const char *const tint = node_string(colour, "tint", "0");
    return text_equal(hue, "/")      ? fallback
           : strtod(tint, NULL) == 0 ? hue
                                     : arena_printf(arena, "%s %s", hue, tint);
}

static const char *paper_of(Arena *arena, const Node *fill) {
    const Node *pattern = node_child(fill, "patternFill");
    const char *const type = node_string(pattern, "patternType", pattern ? "none" : "gradient");
    return text_equal(type, "solid")  ? colour_of(arena, node_child(pattern, "fgColor"), type)
           : text_equal(type, "none") ? WHITE
                                      : type;
}

static void read_styles(Book *book, const Node *root) {
    Arena *arena = book->scratch;
    Hash codes = {.arena = arena};
    FOR_EACH_NAMED (format, node_child(root, "numFmts"), "numFmt") {
        *hash_slot_string(&codes, node_string(format, "numFmtId", "")) =
            arena_string(arena, node_string(format, "formatCode", ""));
    }
    LIST(CellStyle) fonts = {0};
    FOR_EACH_NAMED (font, node_child(root, "fonts"), "font") {
        const Node *strike = node_child(font, "strike");
        LIST_PUSH(arena, fonts,
                  (CellStyle){.ink = colour_of(arena, node_child(font, "color"), ""),
                              .is_struck = strike && is_on(strike, "val", "1")});
    }
    StringList papers = {0};
    FOR_EACH_NAMED (fill, node_child(root, "fills"), "fill") {
        LIST_PUSH(arena, papers, paper_of(arena, fill));
    }
    FOR_EACH_NAMED (node, node_child(root, "cellXfs"), "xf") {
        const size_t font = index_in(fonts.count, node_string(node, "fontId", "0"));
        const size_t fill = index_in(papers.count, node_string(node, "fillId", "0"));
        const char *const code = hash_get_string(&codes, node_string(node, "numFmtId", ""));
        CellStyle style = font < fonts.count ? fonts.items[font] : (CellStyle){.ink = ""};
        style.code = code ? code : cell_format_standard(node_integer(node, "numFmtId", 0));
        style.paper = fill < papers.count ? papers.items[fill] : WHITE;
        LIST_PUSH(arena, book->styles, style);
    }
}

/* The workbook. */

static void read_settings(Book *book, const Node *root) {
    const Node *working = node_child(root, "calcPr");
    book->from_1904 = is_on(node_child(root, "workbookPr"), "date1904", "0");
    book->awaits_working = is_on(working, "fullCalcOnLoad", "0");
    book->is_worked_by_hand = !is_on(working, "calcCompleted", "1") ||
                              (text_equal(node_string(working, "calcMode", ""), "manual") &&
                               !is_on(working, "calcOnSave", "1"));
}

Workbook xlsx_read(Files *files, Arena *scratch, const char *path, Archive *archive,
                   const char *wanted) {
    const size_t errors = files->diagnostics->errors;
    Book book = {files, scratch, archive};
    const Node *root = archive_xml(archive, "xl/workbook.xml");
    const Hash links = read_links(&book, "xl/workbook.xml");
    FOR_EACH_NAMED (item, part_if_any(&book, hash_get_string(&links, "sharedStrings")), "si") {
        LIST_PUSH(scratch, book.strings, rich_text(scratch, item));
    }
    read_styles(&book, part_if_any(&book, hash_get_string(&links, "styles")));
    read_settings(&book, root);
    Workbook workbook = {0};
    const Node *first = files->diagnostics->errors == errors
                            ? node_child(node_child(root, "sheets"), "sheet")
                            : NULL;
    for (const Node *entry = first; entry; entry = node_seek(entry->next, "sheet")) {
        Worksheet sheet =
            cell_grid_sheet(files->arena, path, node_string(entry, "name", ""),
                            entry == first && !node_seek(entry->next, "sheet"),
                            !text_equal(node_string(entry, "state", "visible"), "visible"));
        const char *const part = hash_get_string(&links, node_string(entry, "id", ""));
        if ((wanted ? text_equal_folded(sheet.name, wanted) : !sheet.is_hidden) &&
            !read_sheet(&book, part ? part : "", &sheet)) {
            return (Workbook){0};
        }
        LIST_PUSH(files->arena, workbook, sheet);
    }
    return workbook;
}
