#include "generator/compose/sheets/order_of_battle.h"

#include <math.h>
#include <string.h>

#include "generator/compose/prose.h"
#include "generator/compose/sheets/traits.h"
#include "generator/layout/drawing.h"
#include "generator/resolve/placement.h"
#include "generator/resolve/symbols.h"
#include "generator/resolve/typography.h"
#include "rules/base/text.h"

/* In ems of the table's type: what the symbol and name need; a total; the widest
 * statistic. */
#define NAME_EMS 14.5
#define AMOUNT_EMS 4.0
#define WIDEST_STAT_EMS 7.5
#define PADDING 3.0

enum {
    MOST_STAT_NAMES = 32 /* that are considered for a column */
};

typedef struct {
    Resolver *resolver;
    const Side *side;
    Block *table;
    Detail detail;
    StringList stats; /* those with a column of their own */
    bool has_figures, has_points;
} Roll;

/* Whether `node` is `top`, or stands inside it. */
static bool node_is_within(const Node *node, const Node *top) {
    while (node && node != top) {
        node = node->parent;
    }
    return node != NULL;
}

static Units units_within(const Resolver *resolver, const Side *side, const Node *top) {
    Units units = {0};
    for (size_t i = 0; i < side->units.count; i++) {
        const Unit *unit = side->units.items[i];
        if (node_is_within(unit->node, top) && resolver_sees(resolver, unit->node)) {
            LIST_PUSH(resolver->arena, units, unit);
        }
    }
    return units;
}

Units order_of_battle_units(const Resolver *resolver, const Side *side) {
    return units_within(resolver, side, side->node);
}

static Totals totals_of(const Unit *const *units, size_t count) {
    Totals totals = {0};
    for (size_t i = 0; i < count; i++) {
        totals_add(&totals, units[i]);
    }
    return totals;
}

const char *order_of_battle_totals(const Resolver *resolver, Units units) {
    const Totals totals = totals_of(units.items, units.count);
    Buffer line = {.arena = resolver->arena};
    buffer_add_string(&line, say_count(resolver, "units", totals.units));
    if (totals.figures > 0) {
        buffer_printf(&line, TRAITS_BETWEEN "%s", say_count(resolver, "figures", totals.figures));
    }
    if (totals.points != 0) {
        buffer_printf(&line, TRAITS_BETWEEN "%s",
                      SAY(resolver, totals.points == 1 ? "points_one" : "points",
                          say_number(resolver, totals.points, 2)));
    }
    return buffer_text(&line);
}

typedef struct {
    const char *name;
    size_t uses;
    double width;
} StatUse;

static size_t count_stat(const Resolver *resolver, StatUse *uses, size_t count, const Stat *stat) {
    size_t at = 0;
    while (at < count && !text_equal_folded(uses[at].name, stat->name)) {
        at++;
    }
    if (at == MOST_STAT_NAMES) {
        return count;
    }
    const Theme *theme = &resolver->theme;
    if (at == count) {
        uses[at] = (StatUse){
            stat->name, .width = text_width(resolver->typesetter, theme->table_head, stat->name)};
    }
    uses[at].uses++;
    uses[at].width = fmax(uses[at].width,
                          stat->value ? text_width(resolver->typesetter, theme->table, stat->value)
                                      : TRAITS_BLANK_EMS * theme->table.size);
    return at == count ? count + 1 : count;
}

/* A statistic gets a column if it is short, half of the units have it, and there is room. */
static void choose_columns(Roll *roster, Units units) {
    StatUse uses[MOST_STAT_NAMES] = {{0}};
    size_t count = 0;
    for (size_t i = 0; i < units.count; i++) {
        const Unit *unit = units.items[i];
        roster->has_figures = roster->has_figures || unit->figures > 0;
        roster->has_points = roster->has_points || unit->has_points;
        for (size_t j = 0; j < unit->traits.stats.count; j++) {
            const Stat *stat = &unit->traits.stats.items[j];
            if (resolver_sees(roster->resolver, stat->node) && !node_starts_secret(stat->node)) {
                count = count_stat(roster->resolver, uses, count, stat);
            }
        }
    }
    const double em = roster->resolver->theme.table.size;
    double room = roster->resolver->outline.measure -
                  em * (NAME_EMS + AMOUNT_EMS * (roster->has_figures + roster->has_points));
    for (size_t i = 0; i < count; i++) {
        const double width = uses[i].width + 2 * PADDING;
        if (width <= fmin(room, WIDEST_STAT_EMS * em) && uses[i].uses * 2 >= units.count) {
            room -= width;
            LIST_PUSH(roster->resolver->arena, roster->stats, uses[i].name);
        }
    }
}

static size_t count_columns(const Roll *roster) {
    return 2 + roster->stats.count + roster->has_figures + roster->has_points;
}

/* Columns of figures keep to their own width, which the details that span them would stretch. */
static void fix_columns(Roll *roster) {
    const TableBlock *table = &roster->table->table;
    const size_t count = count_columns(roster);
    for (size_t i = 0; i < table->rows.count; i++) {
        const TableRow *row = table->rows.items[i];
        for (size_t from_end = 1; from_end + 2 <= count && from_end < row->cells.count;
             from_end++) {
            const TableCell *cell = &row->cells.items[row->cells.count - from_end];
            TableColumn *column = block_table_column(roster->table, count - from_end);
            const double width = rich_width(roster->resolver->typesetter, cell->text);
            column->width = fmax(column->width, (width + 2 * PADDING) * LARGEST_FACTOR + 0.5);
        }
    }
}

static void add_header(Roll *roster) {
    Resolver *resolver = roster->resolver;
    if (count_columns(roster) == 2) {
        roster->table->table.header_rows = 0;
        return;
    }
    block_table_row(roster->table);
    theme_head_cell(resolver, roster->table, say(resolver, "heading_unit"), ALIGN_LEFT)
        ->column_span = 2;
    for (size_t i = 0; i < roster->stats.count; i++) {
        theme_head_cell(resolver, roster->table, roster->stats.items[i], ALIGN_CENTRE);
    }
    if (roster->has_figures) {
        theme_head_cell(resolver, roster->table, say(resolver, "heading_figures"), ALIGN_RIGHT);
    }
    if (roster->has_points) {
        theme_head_cell(resolver, roster->table, say(resolver, "heading_points"), ALIGN_RIGHT);
    }
}

static void add_amounts(Roll *roster, Style style, const char *figures, const char *points) {
    Arena *arena = roster->resolver->arena;
    if (roster->has_figures) {
        block_table_cell(roster->table, rich_string(arena, style, figures), ALIGN_RIGHT)->no_wrap =
            true;
    }
    if (roster->has_points) {
        block_table_cell(roster->table, rich_string(arena, style, points), ALIGN_RIGHT)->no_wrap =
            true;
    }
}

/* A row whose words run across to the totals. */
static TableRow *add_summary(Roll *roster, Rich words, Totals totals) {
    Resolver *resolver = roster->resolver;
    TableRow *row = block_table_row(roster->table);
    block_table_cell(roster->table, words, ALIGN_LEFT)->column_span = 2 + roster->stats.count;
    add_amounts(roster, resolver->theme.table_head,
                totals.figures > 0 ? say_integer(resolver, totals.figures) : "",
                totals.points != 0 ? say_number(resolver, totals.points, 2) : "");
    return row;
}

static Rich brigade_words(Resolver *resolver, const Brigade *brigade) {
    Rich words = prose_attribute(resolver, brigade->node, "name", resolver->theme.caption);
    rich_add(&words, resolver->theme.caption, NO_BREAK_SPACE " ");
    rich_append(&words, prose_tags(resolver, brigade->node));
    const Rich traits = traits_in_full(resolver, &brigade->traits, (StringList){0});
    if (traits.runs.count > 0) {
        rich_add_break(&words, resolver->theme.table);
        rich_append(&words, traits);
    }
    return words;
}

static void add_brigade(Roll *roster, const Brigade *brigade, Totals totals) {
    Resolver *resolver = roster->resolver;
    TableRow *row = add_summary(roster, brigade_words(resolver, brigade), totals);
    row->keep_with_next = true;
    row->filled = !resolver->theme.ink_saver;
    row->fill = colour_tint(roster->side->colour, 0.1);
    row->rule_above = resolver->theme.rule;
}

static Rich unit_symbol(const Roll *roster, const Unit *unit) {
    Resolver *resolver = roster->resolver;
    const Box box = {0, 0, 2.1 * resolver->theme.table.size, 1.35 * resolver->theme.table.size};
    Drawing *drawing = drawing_new(resolver->arena, box.width, box.height);
    symbol_draw(drawing, symbol_of_unit(resolver->arena, unit), box,
                theme_legible(roster->side->colour), WHITE);
    Rich symbol = {.arena = resolver->arena};
    rich_add_drawing(&symbol, resolver->theme.table, drawing, 3);
    return symbol;
}

static Rich unit_words(const Roll *roster, const Unit *unit) {
    Resolver *resolver = roster->resolver;
    const Theme *theme = &resolver->theme;
    Rich words = {.arena = resolver->arena};
    if (unit->copies != 1) {
        rich_add(&words, theme->table_head,
                 arena_printf(resolver->arena, "%s " TIMES_SIGN " ",
                              say_integer(resolver, unit->copies)));
    }
    if (*unit->name) {
        rich_append(&words, prose_attribute(resolver, unit->node, "name", theme->table_head));
    } else {
        rich_add_blank(&words, theme->table, 35 * MM);
    }
    rich_add(&words, theme->table, NO_BREAK_SPACE " ");
    if (unit->type &&
        !strstr(text_fold(resolver->arena, unit->name), text_fold(resolver->arena, unit->type))) {
        Style type = theme->note;
        type.size = theme->table.size - 0.5;
        rich_add_text(
            &words, type,
            prose_text(resolver, (Text){unit->type, node_value(unit->node, "type").span}));
        rich_add(&words, type, NO_BREAK_SPACE " ");
    }
    rich_append(&words, prose_tags(resolver, unit->node));
    return words;
}

/* "20", or "2 × 20" for copies. */
static const char *times_copies(const Resolver *resolver, const Unit *unit, const char *amount) {
    return unit->copies == 1 ? amount
                             : arena_printf(resolver->arena, "%s " TIMES_SIGN " %s",
                                            say_integer(resolver, unit->copies), amount);
}

/* What has no column runs the width of the table, under the unit's name. */
static void add_details(Roll *roster, TableRow *above, Rich details) {
    above->keep_with_next = true;
    above->rule_below = NO_RULE;
    above->cells.items[0].row_span = 2;
    block_table_row(roster->table);
    block_table_cell(roster->table, details, ALIGN_LEFT)->column_span = count_columns(roster) - 1;
}

static void add_unit(Roll *roster, const Unit *unit, bool starts_group) {
    Resolver *resolver = roster->resolver;
    TableRow *row = block_table_row(roster->table);
    row->rule_above = starts_group ? resolver->theme.rule : (Stroke){0};
    block_table_cell(roster->table, unit_symbol(roster, unit), ALIGN_CENTRE);
    block_table_cell(roster->table, unit_words(roster, unit), ALIGN_LEFT);
    for (size_t i = 0; i < roster->stats.count; i++) {
        const Stat *stat = stats_find(&unit->traits.stats, roster->stats.items[i]);
        Rich value = {.arena = resolver->arena};
        if (stat && resolver_sees(resolver, stat->node) && !node_starts_secret(stat->node)) {
            traits_add_value(resolver, &value, resolver->theme.table, stat);
        } else {
            rich_add(&value, resolver->theme.table, EN_DASH);
        }
        block_table_cell(roster->table, value, ALIGN_CENTRE)->no_wrap = true;
    }
    add_amounts(
        roster, resolver->theme.table,
        unit->figures > 0 ? times_copies(resolver, unit, say_integer(resolver, unit->figures)) : "",
        unit->has_points ? times_copies(resolver, unit, say_number(resolver, unit->points, 2))
                         : "");
    const Rich details = unit->has_card && roster->detail != DETAIL_ALL
                             ? traits_in_brief(resolver, &unit->traits, roster->stats)
                             : traits_in_full(resolver, &unit->traits, roster->stats);
    if (details.runs.count > 0 && (roster->detail != DETAIL_NONE || !unit->has_card)) {
        add_details(roster, row, details);
    }
}

/* A link to a brigade or a unit goes to its side's table. */
static void claim_anchor(Resolver *resolver, Block *group, const Node *node) {
    const char *anchor = node_attribute(node, "id") ? resolver_claim_anchor(resolver, node) : NULL;
    if (anchor) {
        block_add(group, block_group(resolver->arena))->anchor = anchor;
    }
}

static void add_units(Roll *roster, Block *group, Units units) {
    Resolver *resolver = roster->resolver;
    for (size_t i = 0; i < units.count; i++) {
        const Brigade *brigade = units.items[i]->brigade;
        const bool starts = i == 0 || brigade != units.items[i - 1]->brigade;
        if (starts && brigade) {
            size_t count = 1;
            while (i + count < units.count && units.items[i + count]->brigade == brigade) {
                count++;
            }
            add_brigade(roster, brigade, totals_of(units.items + i, count));
            claim_anchor(resolver, group, brigade->node);
        }
        add_unit(roster, units.items[i], starts && !brigade && i > 0);
        claim_anchor(resolver, group, units.items[i]->node);
    }
}

/* A public unit's card cannot carry its secret odds, and some units have no card. */
static void add_cardless_odds(Resolver *resolver, Block *group, Units units) {
    for (size_t i = 0; i < units.count; i++) {
        const Unit *unit = units.items[i];
        for (size_t j = 0; j < unit->traits.odds.count; j++) {
            const Node *odds = unit->traits.odds.items[j];
            const bool on_card =
                unit->has_card && (!node_starts_secret(odds) || node_is_secret(unit->node));
            if (!on_card && placement_follows(resolver, odds)) {
                block_add(group, house_caption(resolver->presenter,
                                               prose_attribute(resolver, unit->node, "name",
                                                               resolver->theme.label)));
                block_add(group, prose_block(resolver, odds));
            }
        }
    }
}

/* They have no place in the table, but their names and notes must print somewhere. */
static void add_empty_brigades(Resolver *resolver, Block *group, const Side *side) {
    for (size_t i = 0; i < side->brigades.count; i++) {
        const Brigade *brigade = side->brigades.items[i];
        if (brigade->units.count == 0 && resolver_sees(resolver, brigade->node)) {
            block_add(group, block_paragraph(resolver->arena, brigade_words(resolver, brigade)));
            claim_anchor(resolver, group, brigade->node);
        }
    }
}

Block *order_of_battle(Resolver *resolver, const Side *side, Units units, const char *title,
                       Detail detail) {
    Block *group = block_group(resolver->arena);
    const Rich traits = traits_in_full(resolver, &side->traits, (StringList){0});
    if (traits.runs.count > 0) {
        Block *line = block_add(group, block_paragraph(resolver->arena, traits));
        line->keep_with_next = units.count > 0;
    }
    add_empty_brigades(resolver, group, side);
    if (units.count == 0) {
        return group;
    }
    Roll roster = {resolver, side, theme_table(resolver, title, NULL), detail};
    roster.table->table.full_width = true;
    roster.table->table.key_columns = 2;
    roster.table->table.padding_x = PADDING;
    roster.table->table.padding_y = 1.5;
    roster.table->place = node_span(side->node);
    block_table_column(roster.table, 1)->grow = 1;
    choose_columns(&roster, units);
    add_header(&roster);
    add_units(&roster, group, units);
    const Totals totals = totals_of(units.items, units.count);
    if (units.count > 1) {
        Rich words =
            rich_string(resolver->arena, resolver->theme.table_head, say(resolver, "total"));
        rich_add(&words, resolver->theme.table,
                 arena_printf(resolver->arena, NO_BREAK_SPACE " %s",
                              say_count(resolver, "units", totals.units)));
        roster.table->table.rows.items[roster.table->table.rows.count - 1]->keep_with_next = true;
        add_summary(&roster, words, totals)->rule_above = resolver->theme.rule;
    }
    fix_columns(&roster);
    house_rule_table(&resolver->theme, roster.table);
    block_add(group, roster.table);
    add_cardless_odds(resolver, group, units);
    return group;
}

Block *order_of_battle_of(Resolver *resolver, const Node *force) {
    const Forces *forces = resolver->kit->forces;
    for (size_t i = 0; i < forces->sides.count; i++) {
        const Side *side = forces->sides.items[i];
        if (node_is_within(force, side->node)) {
            const Units units = units_within(resolver, side, force);
            return units.count > 0 ? order_of_battle(resolver, side, units, side->name, DETAIL_ALL)
                                   : NULL;
        }
    }
    return NULL;
}
