#include "rules/model/cells.h"

#include <string.h>

#include "rules/model/listing.h"

enum {
    MOST_CELLS_RESTORED = 16 /* to a row, so that a short file cannot make a vast table */
};

typedef LIST(Text) Lines;

/* Cuts `length` bytes from the start of `rest`, and gives them without white space at the ends. */
static Text cut_trimmed(Arena *arena, Text *rest, size_t length) {
    size_t start = length;
    size_t end = length;
    for (size_t at = 0; at < length;) {
        const char *next = rest->string + at;
        const uint32_t character = text_next(&next);
        if (!is_blank_character(character)) {
            start = at < start ? at : start;
            end = (size_t)(next - rest->string);
        }
        at = (size_t)(next - rest->string);
    }
    const Text cut = text_cut(arena, rest, start, end - start);
    text_cut(arena, rest, length - end, 0);
    return cut;
}

/* `---|:--:`. A row of lone dashes is a rule only where Markdown would have one. */
static bool is_markdown_rule(const char *line, bool under_heading) {
    size_t run = 0;
    size_t longest = 0;
    for (const char *at = line; *at;) {
        const uint32_t character = text_next(&at);
        run = text_is_minus(character) ? run + 1 : 0;
        longest = run > longest ? run : longest;
        if (run == 0 && character != '|' && character != ':' && character != '+' &&
            !text_is_space(character)) {
            return false;
        }
    }
    return longest > (under_heading ? 0 : 1);
}

static Lines split_lines(Arena *arena, Text text) {
    Lines lines = {0};
    while (*text.string) {
        const Text line = cut_trimmed(arena, &text, strcspn(text.string, "\n"));
        text_cut(arena, &text, *text.string == '\n', 0);
        if (*line.string && !is_markdown_rule(line.string, lines.count == 1)) {
            LIST_PUSH(arena, lines, line);
        }
    }
    return lines;
}

static size_t cell_length(const char *text, char separator) {
    size_t length = 0;
    while (text[length] && text[length] != separator) {
        length += text_starts_with(text + length, "\\|") ? 2 : 1;
    }
    return length;
}

static const char *unescape_pipes(Arena *arena, const char *cell) {
    if (!strstr(cell, "\\|")) {
        return cell;
    }
    Buffer plain = {.arena = arena};
    for (; *cell; cell++) {
        buffer_add(&plain, cell, !text_starts_with(cell, "\\|"));
    }
    return buffer_text(&plain);
}

static CellLines split_cells(Arena *arena, Lines lines, char separator, bool keep_empty) {
    CellLines split = {0};
    for (size_t i = 0; i < lines.count; i++) {
        CellLine cells = {0};
        Text rest = lines.items[i];
        for (bool more = true; more;) {
            Text cell = cut_trimmed(arena, &rest, cell_length(rest.string, separator));
            cell.string = unescape_pipes(arena, cell.string);
            if (keep_empty || *cell.string) {
                LIST_PUSH(arena, cells, cell);
            }
            more = *rest.string == separator;
            text_cut(arena, &rest, more, 0);
        }
        LIST_PUSH(arena, split, cells);
    }
    return split;
}

static void drop_outer_pipes(CellLines lines) {
    for (size_t i = 0; i < lines.count; i++) {
        const CellLine line = lines.items[i];
        if (line.count < 3 || *line.items[0].string || *line.items[line.count - 1].string) {
            return;
        }
    }
    for (size_t i = 0; i < lines.count; i++) {
        lines.items[i] = (CellLine){lines.items[i].items + 1, lines.items[i].count - 2, 0};
    }
}

static size_t widest_row(CellLines lines) {
    size_t widest = 0;
    for (size_t i = 1; i < lines.count; i++) {
        widest = lines.items[i].count > widest ? lines.items[i].count : widest;
    }
    return widest;
}

/* An empty corner cannot be told from indentation, so the heading may be one short. */
static bool is_even(CellLines lines) {
    const size_t widest = widest_row(lines);
    for (size_t i = 0; i < lines.count; i++) {
        const size_t count = lines.items[i].count;
        if (count != widest && (i > 0 || count + 1 != widest)) {
            return false;
        }
    }
    return true;
}

static bool heading_has_gap(CellLine heading) {
    for (size_t i = 0; i < heading.count; i++) {
        if (*heading.items[i].string == '\0') {
            return true;
        }
    }
    return false;
}

/* A spreadsheet puts one tab between cells, and has empty ones; a typist lines them up with more.
 * Empty cells at the end of a row were lost with its white space, and are put back. */
static CellLines split_at_tabs(Arena *arena, Lines lines) {
    CellLines split = split_cells(arena, lines, '\t', true);
    const CellLines aligned = split_cells(arena, lines, '\t', false);
    if ((!is_even(split) || heading_has_gap(split.items[0])) && is_even(aligned)) {
        split = aligned;
    }
    const CellLine heading = split.items[0];
    if (heading.count + 1 == widest_row(split)) {
        split.items[0] = (CellLine){0};
        LIST_PUSH(arena, split.items[0], (Text){"", heading.items[0].span});
        for (size_t i = 0; i < heading.count; i++) {
            LIST_PUSH(arena, split.items[0], heading.items[i]);
        }
    }
    for (size_t i = 1; i < split.count; i++) {
        CellLine *row = &split.items[i];
        const size_t typed = row->count;
        while (row->count < split.items[0].count && row->count < typed + MOST_CELLS_RESTORED) {
            LIST_PUSH(arena, *row, (Text){"", row->items[typed - 1].span});
        }
    }
    return split;
}

CellLines cells_split(Arena *arena, Text text) {
    const Lines lines = split_lines(arena, text);
    bool tabs = false;
    for (size_t i = 0; i < lines.count; i++) {
        tabs |= strchr(lines.items[i].string, '\t') != NULL;
    }
    if (tabs && !strchr(lines.items[0].string, '|')) {
        return split_at_tabs(arena, lines);
    }
    const CellLines split = split_cells(arena, lines, '|', true);
    drop_outer_pipes(split);
    return split;
}
