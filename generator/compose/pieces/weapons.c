/* Weapons and models. Those with the same statistics share a table: short values go in columns, and
 * long ones on a line below the name. */
#include <math.h>
#include <string.h>

#include "generator/compose/pieces/traits.h"
#include "generator/resolve/typography.h"
#include "rules/base/text.h"

#define LEAST_NAME 44.0

typedef struct {
    const CardColumn *column;
    LIST(const StatLine *) lines;
    Style head, cell, name, remark;
    bool *tabled; /* for each statistic: whether it has a column */
    size_t columns;
    double spare;  /* the width that they leave for the names */
    double wanted; /* the least that the names need */
} Armoury;

static StatLine line_as_seen(const Workshop *workshop, const StatLine *line) {
    StatLine seen = *line;
    seen.stats = (StatList){0};
    for (size_t i = 0; i < line->stats.count; i++) {
        if (resolver_sees(workshop->resolver, line->stats.items[i].node)) {
            LIST_PUSH(workshop->arena, seen.stats, line->stats.items[i]);
        }
    }
    return seen;
}

static bool lines_match(const StatLine *a, const StatLine *b) {
    if (!text_equal(a->group, b->group) || a->stats.count != b->stats.count) {
        return false;
    }
    for (size_t i = 0; i < a->stats.count; i++) {
        if (!text_equal_folded(a->stats.items[i].name, b->stats.items[i].name)) {
            return false;
        }
    }
    return true;
}

static Rich armoury_heading(const Armoury *armoury) {
    const StatLine *first = armoury->lines.items[0];
    Workshop *workshop = armoury->column->workshop;
    const char *heading =
        first->group
            ? first->group
            : say(&workshop->passing, node_is(first->node, "model") ? "card_model" : "card_weapon");
    return rich_text(workshop->arena, armoury->head,
                     workshop_text(workshop, heading, first->node, "group"));
}

static Rich line_name(const Armoury *armoury, const StatLine *line) {
    return column_counted(armoury->column, armoury->cell, line->count, line->name, line->node);
}

static double widest_word(const Armoury *armoury, Rich text) {
    const Workshop *workshop = armoury->column->workshop;
    return 2 * CELL_PADDING +
           workshop_widest_word(workshop, armoury->name, rich_plain(workshop->arena, text));
}

/* Of the widest value; 0 if all are dashes, which only say that there is nothing to say. */
static double values_width(const Armoury *armoury, size_t index) {
    Workshop *workshop = armoury->column->workshop;
    double width = 0;
    for (size_t i = 0; i < armoury->lines.count; i++) {
        const char *value = armoury->lines.items[i]->stats.items[index].value;
        if (!value) {
            width = fmax(width, 2.2 * armoury->cell.size);
        } else if (!text_equal(value, "-")) {
            width = fmax(width, text_width(workshop->resolver->typesetter, armoury->cell,
                                           prose_string(&workshop->passing, value)));
        }
    }
    return width;
}

/* What has no column. */
static Rich line_remarks(const Armoury *armoury, const StatLine *line) {
    Workshop *workshop = armoury->column->workshop;
    Rich remarks = {.arena = workshop->arena};
    Style label = armoury->remark;
    label.colour = armoury->column->livery.dark;
    for (size_t i = 0; i < line->stats.count; i++) {
        const Stat *stat = &line->stats.items[i];
        if (!armoury->tabled[i] && !text_equal(stat->value, "-")) {
            rich_add(&remarks, armoury->remark,
                     remarks.runs.count ? NO_BREAK_SPACE MIDDLE_DOT " " : NULL);
            rich_add_text(&remarks, label, workshop_text(workshop, stat->name, stat->node, "name"));
            rich_add(&remarks, label, NO_BREAK_SPACE);
            column_add_value(armoury->column, stat, armoury->remark, &remarks);
        }
    }
    for (size_t i = 0; i < line->notes.count; i++) {
        if (resolver_sees(workshop->resolver, line->notes.items[i])) {
            rich_add(&remarks, armoury->remark,
                     remarks.runs.count ? NO_BREAK_SPACE MIDDLE_DOT " " : NULL);
            rich_append(&remarks, workshop_prose(workshop, line->notes.items[i], armoury->remark));
        }
    }
    return remarks;
}

/* Long values leave the columns, the longest first, until there is room for the names. If the short
 * ones do not fit even without names, there are no columns. */
static void armoury_measure(Armoury *armoury) {
    Workshop *workshop = armoury->column->workshop;
    const StatList *stats = &armoury->lines.items[0]->stats;
    double *values = ARENA_ARRAY(workshop->arena, double, stats->count);
    double *widths = ARENA_ARRAY(workshop->arena, double, stats->count);
    armoury->tabled = ARENA_ARRAY(workshop->arena, bool, stats->count);
    armoury->spare = armoury->column->width;
    for (size_t i = 0; i < stats->count; i++) {
        double name =
            text_width(workshop->resolver->typesetter, armoury->head, stats->items[i].name);
        values[i] = values_width(armoury, i);
        widths[i] = fmax(name, values[i]) + 2 * CELL_PADDING;
        armoury->tabled[i] = values[i] > 0 || name < 2 * armoury->head.size;
        armoury->columns += armoury->tabled[i];
        armoury->spare -= armoury->tabled[i] ? widths[i] : 0;
    }
    armoury->wanted = fmax(LEAST_NAME, widest_word(armoury, armoury_heading(armoury)));
    for (size_t i = 0; i < armoury->lines.count; i++) {
        armoury->wanted = fmax(armoury->wanted,
                               widest_word(armoury, line_name(armoury, armoury->lines.items[i])));
    }
    while (armoury->spare < armoury->wanted && armoury->columns > 0) {
        size_t longest = 0;
        for (size_t i = 0; i < stats->count; i++) {
            longest = values[i] > values[longest] ? i : longest;
        }
        if (values[longest] < 0.18 * armoury->column->width) {
            break;
        }
        armoury->tabled[longest] = false;
        armoury->columns--;
        armoury->spare += widths[longest];
        values[longest] = 0;
    }
    double widest = armoury->wanted;
    for (size_t i = 0; i < armoury->lines.count; i++) {
        widest = fmax(widest, widest_word(armoury, line_remarks(armoury, armoury->lines.items[i])));
    }
    if (armoury->spare < 2 * CELL_PADDING + 1 || widest > armoury->column->width - 4) {
        memset(armoury->tabled, 0, stats->count * sizeof *armoury->tabled);
        armoury->columns = 0;
    }
}

static TableRow *add_wide_row(const Armoury *armoury, Block *table, Rich text) {
    TableRow *row = block_table_row(table);
    block_table_cell(table, text, ALIGN_LEFT)->column_span = armoury->columns + 1;
    return row;
}

/* A row of names or of values, after `first`, which takes a row of its own if there is no room. */
static TableRow *add_values(const Armoury *armoury, Block *table, Rich first, const StatLine *line,
                            bool names) {
    Workshop *workshop = armoury->column->workshop;
    if (armoury->spare < armoury->wanted) {
        if (!names || line->group) {
            add_wide_row(armoury, table, first)->keep_with_next = true;
        }
        first = (Rich){.arena = workshop->arena};
    }
    TableRow *row = block_table_row(table);
    block_table_cell(table, first, ALIGN_LEFT)->vertical = names ? VERTICAL_BOTTOM : VERTICAL_TOP;
    for (size_t i = 0; i < line->stats.count; i++) {
        const Stat *stat = &line->stats.items[i];
        Rich text = {.arena = workshop->arena};
        if (!armoury->tabled[i]) {
            continue;
        }
        if (names) {
            rich_add_text(&text, armoury->head,
                          workshop_text(workshop, stat->name, stat->node, "name"));
        } else {
            column_add_value(armoury->column, stat, armoury->cell, &text);
        }
        TableCell *cell = block_table_cell(table, text, ALIGN_CENTRE);
        cell->no_wrap = true;
        cell->vertical = names ? VERTICAL_BOTTOM : VERTICAL_TOP;
    }
    return row;
}

static Block *armoury_table(const Armoury *armoury) {
    const CardColumn *column = armoury->column;
    Block *table = column_table(column, armoury->lines.items[0]->node);
    /* Room that no name needs goes between the columns. */
    double cells = 2 * (double)(armoury->columns + 1);
    double extra = fmax(0, fmin(1.5, (armoury->spare - 1.3 * armoury->wanted) / cells));
    double name_room = armoury->spare - 2 * CELL_PADDING - extra * cells;
    table->table.padding_x = CELL_PADDING + extra;
    table->table.equal_columns = armoury->spare < armoury->wanted;
    block_table_column(table, 0)->grow = armoury->spare >= armoury->wanted;

    add_values(armoury, table, armoury_heading(armoury), armoury->lines.items[0], true);
    table->table.header_rows = table->table.rows.count;
    for (size_t i = 0; i < table->table.rows.count; i++) {
        TableRow *row = table->table.rows.items[i];
        row->filled = !column->workshop->resolver->theme.ink_saver;
        row->fill = colour_tint(column->livery.colour, 0.13);
    }
    for (size_t i = 0; i < armoury->lines.count; i++) {
        const StatLine *line = armoury->lines.items[i];
        Typesetter *typesetter = column->workshop->resolver->typesetter;
        Rich name = line_name(armoury, line);
        Rich remarks = line_remarks(armoury, line);
        double room =
            armoury->spare < armoury->wanted ? column->width - 2 * CELL_PADDING : name_room;
        if (remarks.runs.count > 0 &&
            rich_width(typesetter, name) + rich_width(typesetter, remarks) + 7 <= room) {
            rich_add(&name, armoury->remark, " " MIDDLE_DOT " ");
            rich_append(&name, remarks);
            remarks.runs.count = 0;
        }
        TableRow *row = add_values(armoury, table, name, line, false);
        if (remarks.runs.count > 0) {
            row->keep_with_next = true;
            row = add_wide_row(armoury, table, remarks);
        }
        row->rule_below = column_hairline(column);
    }
    return table;
}

/* With no columns, each is a paragraph. */
static void armoury_add_paragraphs(const Armoury *armoury, Block *into) {
    if (armoury->lines.items[0]->group) {
        block_add(into, column_paragraph(armoury->column, armoury_heading(armoury)))
            ->keep_with_next = true;
    }
    for (size_t i = 0; i < armoury->lines.count; i++) {
        Rich text = line_name(armoury, armoury->lines.items[i]);
        rich_add(&text, armoury->cell, " ");
        rich_append(&text, line_remarks(armoury, armoury->lines.items[i]));
        block_add(into, column_paragraph(armoury->column, text));
    }
}

static Armoury armoury_new(const CardColumn *column) {
    Colour ink = column->workshop->resolver->theme.ink;
    double size = (column->dense ? 8 : 8.5) * column->scale;
    return (Armoury){.column = column,
                     .head = type_plain(size - 1, column->livery.dark),
                     .cell = type_plain(size, ink),
                     .name = type_bold(size, ink),
                     .remark = type_plain(size - 0.5, ink)};
}

void column_add_lines(const CardColumn *column, const StatLines *lines, Block *into) {
    Workshop *workshop = column->workshop;
    LIST(Armoury) armouries = {0};
    for (size_t i = 0; i < lines->count; i++) {
        if (!resolver_sees(workshop->resolver, lines->items[i].node)) {
            continue;
        }
        StatLine *line = ARENA_NEW(workshop->arena, StatLine);
        *line = line_as_seen(workshop, &lines->items[i]);
        size_t at = 0;
        while (at < armouries.count && !lines_match(armouries.items[at].lines.items[0], line)) {
            at++;
        }
        if (at == armouries.count) {
            LIST_PUSH(workshop->arena, armouries, armoury_new(column));
        }
        LIST_PUSH(workshop->arena, armouries.items[at].lines, line);
    }
    for (size_t i = 0; i < armouries.count; i++) {
        armoury_measure(&armouries.items[i]);
        if (armouries.items[i].columns > 0) {
            block_add(into, armoury_table(&armouries.items[i]));
        } else {
            armoury_add_paragraphs(&armouries.items[i], into);
        }
    }
}
