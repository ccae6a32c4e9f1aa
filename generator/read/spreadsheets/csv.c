#include "generator/read/spreadsheets/csv.h"

#include <string.h>

#include "rules/base/text.h"

enum {
    SAMPLE = 60, /* rows by which to tell the separator */
    NO_SEPARATOR = '\n'
};

typedef struct {
    const char *start, *end; /* without the quotation marks, if it has them */
    bool is_quoted, is_unclosed;
} Field;

static const char *skip_padding(const char *at, char separator) {
    while (*at == ' ' || (*at == '\t' && separator != '\t')) {
        at++;
    }
    return at;
}

/* Leaves `*cursor` at the separator or the end of the line. Quotation marks that do not wrap the
 * whole field, as in `"Old" Guard`, are part of it. */
static Field scan_field(const char **cursor, char separator) {
    const char *const start = skip_padding(*cursor, separator);
    const char stops[] = {separator, '\n', '\0'};
    const char *closing = *start == '"' ? strchr(start + 1, '"') : NULL;
    while (closing && closing[1] == '"') {
        closing = strchr(closing + 2, '"');
    }
    if (closing && strchr(stops, *skip_padding(closing + 1, separator))) {
        *cursor = skip_padding(closing + 1, separator);
        return (Field){start + 1, closing, true, false};
    }
    *cursor = start + strcspn(start, stops);
    const bool is_alone = *start == '"' && !memchr(start + 1, '"', (size_t)(*cursor - start - 1));
    return (Field){start, *cursor, false, is_alone};
}

/* Moves past what ended a field. False if that was the end of its row. */
static bool row_goes_on(const char **cursor) {
    const char stop = **cursor;
    *cursor += stop != '\0';
    return stop != '\n' && stop != '\0';
}

/* Without the armour that keeps a spreadsheet from working a cell out: ="1/2" and '+1. */
static const char *field_text(Arena *arena, Field field) {
    char *text =
        encoding_one_line(arena, arena_copy(arena, field.start, (size_t)(field.end - field.start)));
    size_t length = strcspn(text, "\"");
    for (const char *from = text + length; *from;
         from += field.is_quoted && *from == '"' && from[1] ? 2 : 1) {
        text[length++] = *from;
    }
    text[length] = '\0';
    if (length >= 3 && text_starts_with(text, "=\"") &&
        strchr(text + 2, '"') == text + length - 1) {
        text[length - 1] = '\0';
        return text_squeeze(arena, text + 2);
    }
    return text + (length > 2 && text[0] == '\'' && strchr("=+-@", text[1]));
}

/* Telling the separator. */

typedef struct {
    size_t heading_width; /* of the first row with a cell `name`; 0 if there is none */
    size_t agreement;     /* how many rows have the commonest width above 1 */
} Fit;

static Fit try_separator(Arena *scratch, const char *at, char separator) {
    Fit fit = {0};
    size_t widths[SAMPLE];
    for (size_t row = 0; row < SAMPLE && *at; row++) {
        at += strspn(at, "\n");
        bool has_name = false;
        widths[row] = 0;
        do {
            const Field field = scan_field(&at, separator);
            has_name = has_name || text_equal_folded(field_text(scratch, field), "name");
            widths[row]++;
        } while (row_goes_on(&at));
        arena_clear(scratch);
        fit.heading_width = fit.heading_width == 0 && has_name ? widths[row] : fit.heading_width;
        size_t alike = 0;
        for (size_t i = 0; i <= row; i++) {
            alike += widths[i] == widths[row] && widths[row] > 1;
        }
        fit.agreement = alike > fit.agreement ? alike : fit.agreement;
    }
    return fit;
}

/* Commas come last, as they are the likeliest to be inside cells, in prose and in decimals. */
static char find_separator(Arena *arena, const char *text) {
    Arena *scratch = arena_child(arena);
    char separator = NO_SEPARATOR;
    Fit best = {0};
    for (const char *candidate = "\t;|,"; *candidate; candidate++) {
        const Fit fit = try_separator(scratch, text, *candidate);
        if (fit.heading_width != best.heading_width ? fit.heading_width > best.heading_width
                                                    : fit.agreement > best.agreement) {
            best = fit;
            separator = *candidate;
        }
    }
    if (best.heading_width == 1) {
        separator = NO_SEPARATOR;
    }
    return separator;
}

/* Reading. */

typedef struct {
    Files *files;
    const Source *source;
    const char *at;
    char separator;
    LIST(SheetCell) cells; /* of the row in hand */
    CellLine
        typed; /* the same with the empty ones and their quotation marks, if those are wanted */
    CellLines *pasted;
} Csv;

/* On the clipboard, a quotation mark alone is a ditto mark. */
static Field next_field(Csv *csv) {
    const char *const start = csv->at;
    if (csv->pasted && start[0] == '"' && strchr("\t\n", start[1])) {
        return (Field){start, ++csv->at};
    }
    Field field = scan_field(&csv->at, csv->separator);
    field.is_unclosed = field.is_unclosed && !csv->pasted;
    return field;
}

static bool read_cells(Csv *csv) {
    Files *files = csv->files;
    size_t column = 0;
    csv->cells.count = 0;
    csv->typed = (CellLine){0};
    do {
        const Field field = next_field(csv);
        const Span span = {csv->source, (uint32_t)(field.start - csv->source->text),
                           (uint32_t)(field.end - field.start)};
        if (field.is_unclosed) {
            report_error(files->diagnostics, span, "this cell has no closing quotation mark");
            report_hint(files->diagnostics, "close it; inside quotation marks, write \" twice");
            return false;
        }
        const char *const text = span.length > 0 ? field_text(files->arena, field) : "";
        if (*text && column >= SHEET_MOST_COLUMNS) {
            report_error(files->diagnostics, span, "this row is past the limit of %d cells",
                         SHEET_MOST_COLUMNS);
            return false;
        }
        if (*text) {
            if (!files_spend(files, LIMIT_FILE_SIZE, SHEET_CELL_COST, span)) {
                return false;
            }
            LIST_PUSH(files->arena, csv->cells,
                      (SheetCell){{text, span}, column, .doubt = cell_doubt(text, false, false)});
        }
        if (csv->pasted || files->options->trace) {
            const Span whole = {span.source, span.offset - field.is_quoted,
                                span.length + 2U * field.is_quoted};
            LIST_PUSH(files->arena, csv->typed, (Text){text, whole});
        }
        column++;
    } while (row_goes_on(&csv->at));
    return true;
}

/* The fence round a table copied from a forum or a chat, or the rule under its headings. */
static bool is_markdown(const Csv *csv) {
    size_t rules = 0;
    for (size_t i = 0; i < csv->cells.count; i++) {
        const char *const text = csv->cells.items[i].text.string;
        rules += strlen(text) >= 3 && text[strspn(text, "-:")] == '\0';
    }
    return rules == csv->cells.count || text_starts_with(csv->cells.items[0].text.string, "```");
}

/* That of numbers such as 7,5, unless they disagree. With none, semicolons go with commas. */
static char find_decimal_mark(const Worksheet *sheet, char separator) {
    bool has_point = false;
    bool has_comma = false;
    for (const SheetRow *row = sheet->rows.items;
         row && row < sheet->rows.items + sheet->rows.count; row++) {
        for (size_t i = 0; i < row->count; i++) {
            const char *const text = row->cells[i].text.string;
            const char *const mark = text + strspn(text, "0123456789");
            const size_t decimals = mark > text && *mark ? strspn(mark + 1, "0123456789") : 0;
            if ((decimals == 1 || decimals == 2) && mark[decimals + 1] != *mark) {
                has_point = has_point || *mark == '.';
                has_comma = has_comma || *mark == ',';
            }
        }
    }
    if (!has_point && !has_comma) {
        has_point = separator == ',';
        has_comma = separator == ';';
    }
    return (char)(has_point == has_comma ? 0 : has_point ? '.' : ',');
}

static bool read_rows(Csv *csv, Worksheet *sheet) {
    Arena *arena = csv->files->arena;
    const Source *source = csv->source;
    *sheet = (Worksheet){.span = span_of_file(arena, source->name), .separator = csv->separator};
    size_t line = 0;
    while (*csv->at) {
        while (line < source->line_count && source->text + source->line_starts[line] <= csv->at) {
            line++;
        }
        if (!read_cells(csv)) {
            return false;
        }
        if (csv->pasted) {
            LIST_PUSH(arena, *csv->pasted, csv->typed);
        }
        if (csv->cells.count > 0 && !is_markdown(csv)) {
            SheetRow row = {
                arena_copy(arena, csv->cells.items, csv->cells.count * sizeof(SheetCell)),
                csv->cells.count, line};
            for (size_t i = 0; i < csv->typed.count; i++) {
                LIST_PUSH(arena, row.places, csv->typed.items[i].span);
            }
            LIST_PUSH(arena, sheet->rows, row);
        }
    }
    sheet->decimal_mark = find_decimal_mark(sheet, csv->separator);
    return true;
}

bool csv_read(Files *files, const Source *source, Worksheet *sheet) {
    Csv csv = {files, source, source->text};
    if (text_starts_with(csv.at, "sep=") && csv.at[4] > 0 && csv.at[5] == '\n') {
        csv.separator = csv.at[4];
        csv.at += strlen("sep=;\n");
    } else {
        csv.separator = find_separator(files->arena, csv.at);
    }
    return read_rows(&csv, sheet);
}

/* Text with no tab is one column, unless another mark sets `name` among several headings. */
bool csv_read_pasted(Files *files, const Source *source, Worksheet *sheet, CellLines *all) {
    Csv csv = {files, source, source->text, '\t', .pasted = all};
    if (!strchr(csv.at, '\t')) {
        const char other = find_separator(files->arena, csv.at);
        if (try_separator(arena_child(files->arena), csv.at, other).heading_width > 1) {
            csv.separator = other;
        }
    }
    return read_rows(&csv, sheet);
}
