/* A roster as a table, with a column for each statistic that earns one. */
#include "generator/present/block_kinds.h"

#include <math.h>

#include "generator/document/roster_rows.h"
#include "generator/layout/drawing.h"
#include "rules/base/text.h"

/* In ems of the table's type: what the symbol and name need; a total; the widest statistic. */
#define NAME_EMS 14.5
#define AMOUNT_EMS 4.0
#define WIDEST_STAT_EMS 7.5
#define PADDING 3.0

enum {
    MOST_STAT_NAMES = 32 /* that are considered for a column */
};

typedef struct {
    const Presenter *presenter;
    const Roster *roster;
    Block *table;
    size_t amounts;   /* how many columns of figures and points */
    StringList stats; /* those with a column of their own */
    Hash *symbols;    /* their drawings */
} RosterTable;

typedef struct {
    const char *name;
    size_t uses;
    double width;
} StatUse;

static size_t count_stat(const Presenter *presenter, StatUse *uses, size_t count,
                         const RosterStat *stat) {
    const char *name = stat->name.string;
    size_t at = 0;
    while (at < count && !text_equal_folded(uses[at].name, name)) {
        at++;
    }
    if (at == MOST_STAT_NAMES) {
        return count;
    }
    const Theme *theme = presenter->theme;
    if (at == count) {
        uses[at] =
            (StatUse){name, .width = text_width(presenter->typesetter, theme->table_head, name)};
    }
    uses[at].uses++;
    uses[at].width = fmax(uses[at].width, stat->value.kind == INLINE_WORDS
                                              ? text_width(presenter->typesetter, theme->table,
                                                           stat->value.text.string)
                                              : theme->figure_blank * theme->table.size);
    return at == count ? count + 1 : count;
}

/* A statistic gets a column if it is short, half of the units have it, and there is room. */
static void choose_columns(RosterTable *made) {
    const Presenter *presenter = made->presenter;
    StatUse uses[MOST_STAT_NAMES] = {{0}};
    size_t count = 0;
    for (size_t i = 0; i < made->roster->rows.count; i++) {
        const RosterStats stats = made->roster->rows.items[i].stats;
        for (size_t j = 0; j < stats.count; j++) {
            count =
                stats.items[j].apart ? count : count_stat(presenter, uses, count, &stats.items[j]);
        }
    }
    const double em = presenter->theme->table.size;
    double room = presenter->measure - em * (NAME_EMS + AMOUNT_EMS * (double)made->amounts);
    for (size_t i = 0; i < count; i++) {
        const double width = uses[i].width + 2 * PADDING;
        if (width <= fmin(room, WIDEST_STAT_EMS * em) && uses[i].uses * 2 >= made->roster->units) {
            room -= width;
            LIST_PUSH(presenter->arena, made->stats, uses[i].name);
        }
    }
}

static size_t count_columns(const RosterTable *made) {
    return 2 + made->stats.count + made->amounts;
}

/* Columns of figures keep to their own width, which the details that span them would stretch. */
static void fix_columns(const RosterTable *made) {
    const TableBlock *table = &made->table->table;
    const size_t count = count_columns(made);
    for (size_t i = 0; i < table->rows.count; i++) {
        const TableRow *row = table->rows.items[i];
        for (size_t from_end = 1; from_end + 2 <= count && from_end < row->cells.count;
             from_end++) {
            const TableCell *cell = &row->cells.items[row->cells.count - from_end];
            TableColumn *column = block_table_column(made->table, count - from_end);
            const double width = rich_width(made->presenter->typesetter, cell->text);
            column->width = fmax(column->width, (width + 2 * PADDING) * LARGEST_FACTOR + 0.5);
        }
    }
}

static TableCell *add_string(const RosterTable *made, Style style, const char *string,
                             Align align) {
    return block_table_cell(made->table, rich_string(made->presenter->arena, style, string), align);
}

static void add_amounts(const RosterTable *made, Style style, const char *figures,
                        const char *points, bool no_wrap) {
    if (made->roster->figures) {
        add_string(made, style, figures, ALIGN_RIGHT)->no_wrap = no_wrap;
    }
    if (made->roster->points) {
        add_string(made, style, points, ALIGN_RIGHT)->no_wrap = no_wrap;
    }
}

static void add_header(const RosterTable *made) {
    const Style head = made->presenter->theme->table_head;
    if (count_columns(made) == 2) {
        return;
    }
    made->table->table.header_rows = 1;
    block_table_row(made->table);
    add_string(made, head, made->roster->unit, ALIGN_LEFT)->column_span = 2;
    for (size_t i = 0; i < made->stats.count; i++) {
        add_string(made, head, made->stats.items[i], ALIGN_CENTRE);
    }
    add_amounts(made, head, made->roster->figures, made->roster->points, false);
}

/* A brigade, or the total: its words run across to the amounts. */
static void add_summary(const RosterTable *made, const RosterRow *summary) {
    const Theme *theme = made->presenter->theme;
    if (summary->kind == ROSTER_TOTAL) {
        made->table->table.rows.items[made->table->table.rows.count - 1]->keep_with_next = true;
    }
    TableRow *row = block_table_row(made->table);
    row->rule_above = theme->rule;
    row->keep_with_next = summary->kind == ROSTER_BRIGADE;
    row->filled = summary->kind == ROSTER_BRIGADE && !theme->ink_saver;
    row->fill = colour_tint(made->roster->colour, 0.1);
    present_cell(made->presenter, made->table, summary->words, ALIGN_LEFT)->column_span =
        2 + made->stats.count;
    add_amounts(made, theme->table_head, summary->figures, summary->points, true);
}

static Rich unit_symbol(const RosterTable *made, const Symbol *symbol) {
    const Style style = made->presenter->theme->table;
    const Box box = {0, 0, 2.1 * style.size, 1.35 * style.size};
    Rich text = {.arena = made->presenter->arena};
    void **drawing = hash_slot(made->symbols, &symbol, sizeof symbol);
    if (!*drawing) {
        *drawing = drawing_new(text.arena, box.width, box.height);
        symbol_draw(*drawing, symbol, box, theme_legible(made->roster->colour), WHITE);
    }
    rich_add_drawing(&text, style, *drawing, 3);
    return text;
}

static Inline value_in_column(RosterStats stats, const char *column) {
    size_t at = 0;
    while (at < stats.count && !text_equal_folded(stats.items[at].name.string, column)) {
        at++;
    }
    return at < stats.count && !stats.items[at].apart
               ? stats.items[at].value
               : (Inline){INLINE_WORDS, USUAL, PLAIN(EN_DASH)};
}

static void add_unit(const RosterTable *made, const RosterRow *unit) {
    const Theme *theme = made->presenter->theme;
    TableRow *row = block_table_row(made->table);
    row->rule_above = unit->leaves_brigade ? theme->rule : (Stroke){0};
    block_table_cell(made->table, unit_symbol(made, unit->symbol), ALIGN_CENTRE);
    present_cell(made->presenter, made->table, unit->words, ALIGN_LEFT);
    for (size_t i = 0; i < made->stats.count; i++) {
        Inline value = value_in_column(unit->stats, made->stats.items[i]);
        present_cell(made->presenter, made->table, (Inlines){.list = {&value, 1}}, ALIGN_CENTRE)
            ->no_wrap = true;
    }
    add_amounts(made, theme->table, unit->figures, unit->points, true);

    /* What has no column runs the width of the table, under the unit's name. */
    const Detail detail = unit->has_card ? theme->detail : DETAIL_ALL;
    Inlines details = roster_stats_line(made->presenter->arena, unit->stats, made->stats);
    roster_add_line(&details, detail == DETAIL_ALL ? unit->in_full : unit->in_brief);
    if (details.list.count > 0 && detail != DETAIL_NONE) {
        row->keep_with_next = true;
        row->rule_below = NO_RULE;
        row->cells.items[0].row_span = 2;
        block_table_row(made->table);
        present_cell(made->presenter, made->table, details, ALIGN_LEFT)->column_span =
            count_columns(made) - 1;
    }
}

Block *roster_table(const Presenter *presenter, const Content *content) {
    const Roster *roster = content->roster;
    Block *table = themed_table(presenter, content->span, PLAIN(roster->title));
    table->table.key_columns = 2;
    table->table.padding_x = PADDING;
    table->table.padding_y = 1.5;
    block_table_column(table, 1)->grow = 1;
    RosterTable made = {presenter, roster, table,
                        (size_t)(roster->figures != NULL) + (roster->points != NULL),
                        .symbols = &(Hash){.arena = presenter->arena}};
    choose_columns(&made);
    add_header(&made);
    for (size_t i = 0; i < roster->rows.count; i++) {
        const RosterRow *row = &roster->rows.items[i];
        (row->kind == ROSTER_UNIT ? add_unit : add_summary)(&made, row);
    }
    fix_columns(&made);
    themed_rules(presenter->theme, table);
    return table;
}
