#include "generator/cli/tabular.h"

#include <string.h>

#include "rules/base/text.h"

void tabular_column(Tabular *table, const char *heading, ColumnKind kind) {
    LIST_PUSH(table->arena, table->columns, kind);
    tabular_cell(table, heading);
}

void tabular_cell(Tabular *table, const char *text) {
    LIST_PUSH(table->arena, table->cells, text);
}

const char *tabular_bar(Arena *arena, double share) {
    const uint32_t full_block = 0x2588; /* the seven after it are narrower by eighths */
    const double longest = 24;
    Buffer bar = {.arena = arena};
    for (int eighths = (int)(share * longest * 8 + 0.5); eighths > 0; eighths -= 8) {
        buffer_add_code_point(&bar, full_block + (uint32_t)(eighths < 8 ? 8 - eighths : 0));
    }
    return buffer_text(&bar);
}

static bool is_number(const char *text) {
    text += *text == '-';
    const char *end = text + strspn(text, "0123456789.");
    const bool power = end > text && end[0] == 'e' && (end[1] == '-' || end[1] == '+') && end[2];
    return *text && (power ? end[2 + strspn(end + 2, "0123456789")] : *end) == '\0';
}

/* An author's text stays text: no control character reaches a terminal, and none is markup. */
static void add_text(Buffer *out, const char *text, Format format) {
    while (*text) {
        const uint32_t code_point = text_next(&text);
        const bool control = code_point < ' ' || (code_point >= 0x7F && code_point < 0xA0);
        const char *const entity = code_point == '<' ? "&lt;" : "&amp;";
        if (format == FORMAT_MARKDOWN && (code_point == '<' || code_point == '&')) {
            buffer_add_string(out, entity);
            continue;
        }
        if (format == FORMAT_MARKDOWN && !control && code_point < 0x80 &&
            strchr("\\`*_[]>|~#$", (int)code_point)) {
            buffer_add_char(out, '\\');
        }
        if (format == FORMAT_CSV && code_point == '"') {
            buffer_add_char(out, '"');
        }
        buffer_add_code_point(out, control ? ' ' : code_point);
    }
}

static size_t width_of(const char *text) {
    return text_columns(text, strlen(text));
}

static void write_aligned(const Tabular *table, Buffer *out) {
    const size_t columns = table->columns.count;
    size_t *widths = ARENA_ARRAY(table->arena, size_t, columns);
    for (size_t i = 0; i < table->cells.count; i++) {
        const size_t width = width_of(table->cells.items[i]);
        widths[i % columns] = width > widths[i % columns] ? width : widths[i % columns];
    }
    for (size_t i = 0; i < table->cells.count; i++) {
        const int slack = (int)(widths[i % columns] - width_of(table->cells.items[i]));
        const bool right = table->columns.items[i % columns] == COLUMN_FIGURES;
        buffer_printf(out, "  %*s", right ? slack : 0, "");
        add_text(out, table->cells.items[i], FORMAT_TEXT);
        buffer_printf(out, "%*s", right ? 0 : slack, "");
        if (i % columns == columns - 1) {
            while (out->length > 0 && out->bytes[out->length - 1] == ' ') {
                buffer_truncate(out, out->length - 1);
            }
            buffer_add_char(out, '\n');
        }
    }
}

static void write_markdown(const Tabular *table, Buffer *out) {
    const size_t columns = table->columns.count;
    Buffer rule = {.arena = table->arena};
    for (size_t i = 0; i < table->cells.count; i++) {
        const ColumnKind kind = table->columns.items[i % columns];
        if (kind != COLUMN_BARS) {
            buffer_add_string(out, "| ");
            add_text(out, table->cells.items[i], FORMAT_MARKDOWN);
            buffer_add_char(out, ' ');
        }
        if (kind != COLUMN_BARS && i < columns) {
            buffer_add_string(&rule, kind == COLUMN_FIGURES ? "|---:" : "|---");
        }
        if (i % columns == columns - 1) {
            buffer_add_string(out, "|\n");
        }
        if (i == columns - 1) {
            buffer_printf(out, "%s|\n", buffer_text(&rule));
        }
    }
}

/* A spreadsheet takes text after an apostrophe as it stands, and would otherwise run a formula or
 * make a date of "1-2" and "3/4". */
static bool needs_apostrophe(const char *text) {
    text += strspn(text, " \t\r\n");
    return *text && !is_number(text) &&
           (strchr("=+-@", *text) || text[strspn(text, "0123456789/-:. ")] == '\0');
}

static void write_csv(const Tabular *table, bool heading, Buffer *out) {
    const size_t columns = table->columns.count;
    for (size_t i = heading ? 0 : columns; i < table->cells.count; i++) {
        const char *cell = table->cells.items[i];
        const char *quote = strpbrk(cell, ",;\"") ? "\"" : "";
        buffer_printf(out, "%s%s", quote, needs_apostrophe(cell) ? "'" : "");
        add_text(out, cell, FORMAT_CSV);
        buffer_printf(out, "%s%s", quote, i % columns == columns - 1 ? "\n" : ",");
    }
}

void tabular_write(const Tabular *table, Format format, bool heading, Buffer *out) {
    if (table->columns.count == 0) {
        return;
    }
    if (format == FORMAT_CSV) {
        write_csv(table, heading, out);
    } else if (format == FORMAT_MARKDOWN) {
        write_markdown(table, out);
    } else {
        write_aligned(table, out);
    }
}

void tabular_write_title(const char *text, Format format, Buffer *out) {
    if (format != FORMAT_CSV) {
        buffer_add_string(out, format == FORMAT_MARKDOWN ? "### " : "");
        add_text(out, text, format);
        buffer_add_string(out, format == FORMAT_MARKDOWN ? "\n\n" : "\n");
    }
}

void tabular_write_remark(const char *text, Format format, Buffer *out) {
    if (format != FORMAT_CSV) {
        buffer_add_string(out, format == FORMAT_MARKDOWN ? "\n" : "  ");
        add_text(out, text, format);
        buffer_add_char(out, '\n');
    }
}

void tabular_write_note(const char *text, Format format, Buffer *out) {
    if (format != FORMAT_CSV) {
        buffer_add_string(out, format == FORMAT_MARKDOWN ? "" : "  ");
        add_text(out, text, format);
        buffer_add_string(out, format == FORMAT_MARKDOWN ? "\n\n" : "\n");
    }
}
