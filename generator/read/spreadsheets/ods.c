/* Unlike XLSX, the file has each cell's text as it shows, so no number format is worked out. */
#include "generator/read/spreadsheets/ods.h"

#include <string.h>

#include "generator/read/spreadsheets/cell_grid.h"
#include "generator/read/xml.h"
#include "rules/base/text.h"
#include "rules/model/measure.h"

enum {
    LONGEST_PREAMBLE = 1024, /* bytes before the root of a flat file */
    MOST_PARENT_STYLES = 16
};

typedef struct {
    Files *files;
    Arena *scratch;
    Hash styles; /* by name: where each one's node is kept */
} Document;

/* A sheet being read. */
typedef struct {
    const Document *document;
    CellGrid grid;
    bool is_protected;
    size_t rows, columns; /* that have been passed */
} Walk;

/* Styles. */

static void index_styles(Document *document, const Node *root) {
    static const char *const groups[] = {"styles", "automatic-styles"};
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        const Node *group = node_child(root, groups[i]);
        for (const Node *style = group ? group->first : NULL; style; style = style->next) {
            if (text_lists("table table-row table-column table-cell",
                           node_string(style, "family", "table-cell"))) {
                *hash_slot_string(&document->styles, node_string(style, "name", "")) =
                    arena_copy(document->scratch, &style, sizeof style);
            }
        }
    }
}

/* What a style, or one that it is built on, says in the element `group`, or in itself if that is
 * NULL. */
static const char *property(const Document *document, const char *style, const char *group,
                            const char *name, const char *fallback) {
    for (size_t i = 0; i < MOST_PARENT_STYLES && style && *style; i++) {
        const Node *const *node = hash_get_string(&document->styles, style);
        const char *const value =
            node ? node_string(group ? node_child(*node, group) : *node, name, NULL) : NULL;
        if (value || !node) {
            return value ? value : fallback;
        }
        style = node_string(*node, "parent-style-name", NULL);
    }
    return fallback;
}

static bool is_line_hidden(const Document *document, const Node *line, const char *group,
                           const char *size) {
    double points = 0;
    return !text_equal(node_string(line, "visibility", "visible"), "visible") ||
           (length_parse(property(document, node_string(line, "style-name", NULL), group, size, ""),
                         &points) &&
            points < THINNEST_SHOWN);
}

static bool is_invisible(const Document *document, const char *style, bool is_number) {
    const char *const format = property(document, style, NULL, "data-style-name", NULL);
    const char *const ink =
        property(document, is_number ? format : NULL, "text-properties", "color",
                 property(document, style, "text-properties", "color", ""));
    const char *const paper =
        property(document, style, "table-cell-properties", "background-color", "transparent");
    return text_equal_folded(ink, text_equal(paper, "transparent") ? "#ffffff" : paper);
}

/* "Hide when printing", and "Hide all", which holds while the sheet is protected. */
static bool is_withheld(const Walk *walk, const char *style) {
    const char *const group = "table-cell-properties";
    return text_equal(property(walk->document, style, group, "print-content", ""), "false") ||
           (walk->is_protected &&
            text_equal(property(walk->document, style, group, "cell-protect", ""),
                       "hidden-and-protected"));
}

/* Cells. */

static size_t count_of(const Node *node, const char *name) {
    const int64_t count = node_integer(node, name, 1);
    return count < 1 ? 1 : count > SHEET_MOST_ROWS ? SHEET_MOST_ROWS + 1 : (size_t)count;
}

static void add_words(Buffer *out, const Node *node) {
    FOR_EACH_CHILD (child, node) {
        if (!child->name) {
            buffer_add_string(out, child->text.string);
        } else if (!text_lists("annotation ruby-text", child->name)) {
            buffer_add_string(out, text_lists("s tab line-break", child->name) ? " " : "");
            add_words(out, child);
        }
    }
}

/* The paragraphs that stand directly in `node`. */
static const char *paragraphs(Arena *arena, const Node *node) {
    Buffer text = {.arena = arena};
    FOR_EACH_NAMED (paragraph, node, "p") {
        buffer_add_string(&text, text.length > 0 ? " " : "");
        add_words(&text, paragraph);
    }
    return buffer_text(&text);
}

/* The comments and text boxes in a cell, or in a sheet's <shapes>. */
static void read_asides(Walk *walk, const Node *holder, size_t column) {
    Arena *scratch = walk->grid.scratch;
    FOR_EACH_BELOW (node, holder) {
        if (node_is(node, "annotation")) {
            cell_grid_add_aside(&walk->grid,
                                arena_printf(scratch, "the comment on %s",
                                             cell_address(scratch, walk->rows + 1, column)),
                                paragraphs(scratch, node));
        } else if (node_child(node, "p")) {
            cell_grid_add_aside(&walk->grid, "a text box", paragraphs(scratch, node));
        }
    }
}

static const char *plain_value(const Node *node) {
    static const char *const names[] = {"value", "string-value", "date-value", "time-value",
                                        "boolean-value"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (node_attribute(node, names[i])) {
            return node_string(node, names[i], "");
        }
    }
    return "";
}

/* Some programs write a value with no paragraph; an empty paragraph is a format that hides it. */
static SheetCell read_cell(const Walk *walk, const Node *node, const char *style) {
    const Document *document = walk->document;
    const char *const type = node_string(node, "value-type", "");
    SheetCell cell = {.text = {paragraphs(document->scratch, node)},
                      .number = node_string(node, "value", NULL)};
    if (text_is_blank(cell.text.string)) {
        cell.text.string = plain_value(node);
        cell.hidden = node_child(node, "p") ? HIDDEN_BY_FORMAT : 0;
    }
    cell.doubt = cell_doubt(cell.text.string, text_equal(type, "date"), text_equal(type, "time"));
    if (*cell.text.string == '\0' && node_attribute(node, "formula") && !node_child(node, "p") &&
        !text_equal(type, "string")) {
        const char *const formula = node_string(node, "formula", "");
        cell.text.string = formula + strcspn(formula, "=");
        cell.doubt = DOUBT_UNWORKED;
    }
    if (*cell.text.string) {
        const char *const stroke =
            property(document, style, "text-properties", "text-line-through-style", "none");
        cell.doubt = cell.doubt || text_equal(stroke, "none") ? cell.doubt : DOUBT_STRUCK;
    }
    return cell;
}

static bool report_too_far(const Walk *walk) {
    report_error(walk->grid.files->diagnostics, walk->grid.sheet->span,
                 "this sheet is past the limit of %d rows and %d columns", SHEET_MOST_ROWS,
                 SHEET_MOST_COLUMNS);
    return false;
}

static const char *style_of(const Walk *walk, const Node *node, size_t column) {
    const ColumnRun *run = cell_grid_column(&walk->grid, column);
    return node_string(
        node, "style-name",
        node_string(node->parent, "default-cell-style-name", run ? run->style : NULL));
}

static bool spend_repeat(const Walk *walk, size_t bytes) {
    return files_spend(walk->grid.files, LIMIT_UNZIPPED_SIZE, bytes + GRID_REPEAT_COST,
                       walk->grid.sheet->span);
}

/* Empty cells may be repeated to the edge of the sheet, and cost nothing. */
static bool read_cells(Walk *walk, const Node *node, size_t first, uint8_t hidden) {
    const size_t across = count_of(node, "number-columns-spanned");
    const size_t down = count_of(node, "number-rows-spanned");
    const size_t row = walk->rows + 1;
    read_asides(walk, node, first);
    if (across > 1 || down > 1) {
        LIST_PUSH(walk->grid.scratch, walk->grid.merges,
                  (CellRange){row, first, row + down - 1, first + across - 1});
    }
    SheetCell cell = read_cell(walk, node, style_of(walk, node, first));
    if (text_is_blank(cell.text.string)) {
        return true;
    }
    const size_t end = first + count_of(node, "number-columns-repeated");
    if (row > SHEET_MOST_ROWS || end > SHEET_MOST_COLUMNS) {
        return report_too_far(walk);
    }
    const char *const formula =
        count_of(node->parent, "number-rows-repeated") > 1 ? "" : node_string(node, "formula", "");
    hidden |= cell.hidden;
    for (size_t column = first; column < end; column++) {
        const char *const style = style_of(walk, node, column);
        cell.column = column;
        cell.hidden = hidden;
        cell.hidden |= is_withheld(walk, style) ? HIDDEN_BY_FORMAT : 0;
        cell.hidden |=
            is_invisible(walk->document, style, cell.number != NULL) ? HIDDEN_BY_COLOUR : 0;
        if ((column > first && !spend_repeat(walk, 0)) ||
            !cell_grid_add(&walk->grid, row, cell, column > first ? "" : formula)) {
            return false;
        }
    }
    return true;
}

static bool read_row(Walk *walk, const Node *row) {
    CellGrid *grid = &walk->grid;
    const bool is_hidden =
        is_line_hidden(walk->document, row, "table-row-properties", "row-height");
    const size_t first = grid->cells.count;
    size_t column = 0;
    FOR_EACH_CHILD (node, row) {
        if (node_is(node, "table-cell") || node_is(node, "covered-table-cell")) {
            if (!read_cells(walk, node, column, is_hidden ? HIDDEN_BY_ROW : 0)) {
                return false;
            }
            column += column < SHEET_MOST_COLUMNS ? count_of(node, "number-columns-repeated") : 0;
        }
    }
    const size_t end = grid->cells.count;
    const size_t repeats = count_of(row, "number-rows-repeated");
    if (end > first && walk->rows + repeats > SHEET_MOST_ROWS) {
        return report_too_far(walk);
    }
    for (size_t again = 1; again < repeats && end > first; again++) {
        for (size_t i = first; i < end; i++) {
            PlacedCell placed = grid->cells.items[i];
            placed.row += again;
            if (!spend_repeat(walk, strlen(placed.cell.text.string))) {
                return false;
            }
            LIST_PUSH(grid->scratch, grid->cells, placed);
        }
    }
    walk->rows += walk->rows < SHEET_MOST_ROWS ? repeats : 0;
    return true;
}

static void read_column(Walk *walk, const Node *column) {
    const size_t first = walk->columns;
    if (first < SHEET_MOST_COLUMNS) {
        walk->columns += count_of(column, "number-columns-repeated");
        LIST_PUSH(walk->grid.scratch, walk->grid.columns,
                  (ColumnRun){first, walk->columns - 1,
                              is_line_hidden(walk->document, column, "table-column-properties",
                                             "column-width"),
                              node_string(column, "default-cell-style-name", NULL)});
    }
}

/* Rows and columns may stand in groups, to any depth that the XML reader allows. */
static bool read_lines(Walk *walk, const Node *parent) {
    FOR_EACH_CHILD (node, parent) {
        if (node_is(node, "table-column")) {
            read_column(walk, node);
        } else if (node_is(node, "shapes")) {
            read_asides(walk, node, 0);
        } else if (node->name &&
                   !(node_is(node, "table-row") ? read_row : read_lines)(walk, node)) {
            return false;
        }
    }
    return true;
}

/* The document. */

static Workbook read_tables(Document *document, const char *path, const Node *root,
                            const char *wanted) {
    Files *files = document->files;
    index_styles(document, root);
    Workbook workbook = {0};
    const Node *first = node_child(node_child(node_child(root, "body"), "spreadsheet"), "table");
    for (const Node *table = first; table; table = node_seek(table->next, "table")) {
        const char *const display = property(document, node_string(table, "style-name", NULL),
                                             "table-properties", "display", "true");
        Worksheet sheet = cell_grid_sheet(files->arena, path, node_string(table, "name", ""),
                                          table == first && !node_seek(table->next, "table"),
                                          text_equal(display, "false"));
        Walk walk = {
            document, {files, document->scratch, &sheet}, node_flag(table, "protected", false)};
        if ((wanted ? text_equal_folded(sheet.name, wanted) : !sheet.is_hidden) &&
            !(read_lines(&walk, table) && cell_grid_finish(&walk.grid))) {
            return (Workbook){0};
        }
        LIST_PUSH(files->arena, workbook, sheet);
    }
    return workbook;
}

static bool is_locked(Archive *archive) {
    const char *const name = "META-INF/manifest.xml";
    FOR_EACH_NAMED (entry, archive_has(archive, name) ? archive_xml(archive, name) : NULL,
                    "file-entry") {
        if (node_child(entry, "encryption-data")) {
            return true;
        }
    }
    return false;
}

Workbook ods_read(Files *files, Arena *scratch, const char *path, Archive *archive,
                  const char *wanted) {
    if (is_locked(archive)) {
        report_error(files->diagnostics, span_of_file(files->arena, path),
                     "this file is locked with a password");
        report_hint(files->diagnostics, "save it with no password");
        return (Workbook){0};
    }
    const size_t errors = files->diagnostics->errors;
    Document document = {files, scratch, {.arena = scratch}};
    index_styles(&document,
                 archive_has(archive, "styles.xml") ? archive_xml(archive, "styles.xml") : NULL);
    const Node *root = archive_xml(archive, "content.xml");
    return files->diagnostics->errors == errors ? read_tables(&document, path, root, wanted)
                                                : (Workbook){0};
}

/* The zero bytes of UTF-16 are passed over. */
bool ods_is_flat(Bytes contents) {
    char start[LONGEST_PREAMBLE + 1] = {0};
    for (size_t i = 0, length = 0; i < contents.length && i < LONGEST_PREAMBLE; i++) {
        start[length] = contents.bytes[i];
        length += contents.bytes[i] != '\0';
    }
    return strstr(start, "<office:document") != NULL;
}

Workbook ods_read_flat(Files *files, Arena *scratch, const char *path, Bytes contents,
                       const char *wanted) {
    const size_t errors = files->diagnostics->errors;
    const Source *source = encoding_decode(files->arena, path, contents, files->diagnostics);
    Node *root = source
                     ? xml_parse(scratch, source, NULL, &files->options->limits, files->diagnostics)
                     : NULL;
    if (!root || files->diagnostics->errors != errors) {
        return (Workbook){0};
    }
    xml_drop_prefixes(root);
    Document document = {files, scratch, {.arena = scratch}};
    return read_tables(&document, path, root, wanted);
}
