#include "generator/compose/views/chart.h"

#include <math.h>
#include <string.h>

#include "generator/compose/views/views.h"
#include "generator/resolve/rules/lookups.h"
#include "generator/resolve/typography.h"
#include "rules/base/text.h"

#define LONGEST_CENTRED 12
#define LONGEST_BOLD_KEY 24
#define MOST_CHARTS 12

typedef struct {
    Resolver *resolver;
    const Table *table;
    Style head, cell;
    Block *block;
} Printer;

/* The labels of all the outcomes that the reader may see, by word. */
static const Hash *outcome_labels(Resolver *resolver) {
    void **slot = hash_slot_string(&resolver->views, "outcome labels");
    if (!*slot) {
        Hash *labels = *slot = ARENA_NEW(resolver->arena, Hash);
        labels->arena = resolver->arena;
        const Scenario *scenario = resolver->kit->scenario;
        for (size_t i = scenario->rules.count; i-- > 0;) {
            const Rule *rule = scenario->rules.items[i];
            for (size_t k = 0; k < rule->outcomes.count && resolver_sees(resolver, rule->node);
                 k++) {
                const Outcome *outcome = &rule->outcomes.items[k];
                *hash_slot(labels, &outcome->word, sizeof outcome->word) =
                    arena_string(resolver->arena, name_of_value(resolver, rule, outcome->word));
            }
        }
    }
    return *slot;
}

/* As typed; but an outcome whose id runs words together goes by its name. */
static Text cell_text(const Printer *printer, const Cell *cell) {
    Resolver *resolver = printer->resolver;
    if (cell->kind == CELL_VALUE && value_is_word(cell->value) &&
        !text_equal(name_of_id(resolver, cell->text.string), cell->text.string)) {
        const char *label = hash_get(outcome_labels(resolver), &cell->value, sizeof cell->value);
        if (label) {
            return (Text){label, cell->text.span};
        }
    }
    return prose_text(resolver, cell->text);
}

static bool is_open_in_words(const Key *key) {
    return key->kind == KEY_NUMBERS && (key->low == INT64_MIN || key->high == INT64_MAX) &&
           !strchr(key->key + 1, '+') && strchr(key->key, ' ');
}

/* "3 or more" is the format's English, so it is said again in the scenario's language. */
static const char *open_key_text(const Resolver *resolver, const Key *key) {
    return key->low == INT64_MIN ? SAY(resolver, "step_or_less", say_integer(resolver, key->high))
                                 : SAY(resolver, "step_or_more", say_integer(resolver, key->low));
}

static Rich key_text(const Printer *printer, const Key *key) {
    Resolver *resolver = printer->resolver;
    Rich text = {.arena = resolver->arena};
    const char *dots = key->kind == KEY_NUMBERS ? strstr(key->key, "..") : NULL;
    if (dots) {
        rich_add(&text, printer->head,
                 arena_printf(resolver->arena,
                              key->low < 0 ? "%s " EN_DASH " %s" : "%s" EN_DASH "%s",
                              say_integer(resolver, key->low), say_integer(resolver, key->high)));
    } else if (is_open_in_words(key)) {
        rich_add(&text, printer->head, open_key_text(resolver, key));
    } else if (key->kind != KEY_WORD || !key->label) {
        rich_add_text(&text, printer->head, prose_text(resolver, (Text){key->key, key->text.span}));
    }
    if (key->label) {
        Style style = text.runs.count ? printer->cell : printer->head;
        rich_add(&text, style, text.runs.count ? NO_BREAK_SPACE : NULL);
        rich_add_text(&text, style, prose_text(resolver, (Text){key->label, key->text.span}));
    }
    return text;
}

/* In a wide chart "-3 or less" takes two lines, so as not to squeeze the other columns. */
static Rich heading_text(const Printer *printer, const Key *key) {
    Resolver *resolver = printer->resolver;
    const char *whole = is_open_in_words(key) ? open_key_text(resolver, key) : "";
    const char *words = strchr(whole, ' ');
    if (!words || key->label || printer->table->columns.count <= 5) {
        return key_text(printer, key);
    }
    Rich text = rich_string(resolver->arena, printer->head,
                            arena_copy(resolver->arena, whole, (size_t)(words - whole)));
    rich_add_break(&text, printer->head);
    rich_add(&text, printer->cell, marked_unbroken(resolver, words + 1));
    return text;
}

static Align column_align(const Table *table, size_t column) {
    bool figures = true;
    for (size_t row = 0; row < table->rows.count; row++) {
        const char *text = table_cell(table, row, column)->text.string;
        int64_t number = 0;
        if (text_count(text, strlen(text)) > LONGEST_CENTRED) {
            return ALIGN_LEFT;
        }
        figures &= !*text || text_to_integer(text, &number);
    }
    return figures ? ALIGN_FIGURES : ALIGN_CENTRE;
}

static Rich corner_text(const Printer *printer, Style style) {
    Resolver *resolver = printer->resolver;
    const Table *table = printer->table;
    Rich text = prose_attribute(resolver, table->node, "rows", style);
    if (*table->corner && !text_equal_folded(table->corner, table->rows_label)) {
        rich_add(&text, style, text.runs.count ? " " MIDDLE_DOT " " : NULL);
        rich_add_text(&text, style,
                      prose_text(resolver, (Text){table->corner, marked_source(table->node)}));
    }
    return text;
}

static void add_header(const Printer *printer, const Align *aligns) {
    const Table *table = printer->table;
    Block *block = printer->block;
    Style caption = printer->cell;
    caption.italic = true;
    if (table->columns_label && table->columns.count > 0) {
        block_table_row(block);
        block_table_cell(block, (Rich){.arena = block->arena}, ALIGN_LEFT);
        TableCell *cell = block_table_cell(
            block, prose_attribute(printer->resolver, table->node, "columns", caption),
            ALIGN_CENTRE);
        cell->column_span = table->columns.count;
        cell->rule_below = printer->resolver->theme.hairline;
    }
    block_table_row(block);
    block_table_cell(block, corner_text(printer, table->columns_label ? caption : printer->head),
                     ALIGN_LEFT)
        ->vertical = VERTICAL_BOTTOM;
    for (size_t i = 0; i < table->columns.count; i++) {
        bool left = aligns[i] == ALIGN_LEFT;
        block_table_cell(block, heading_text(printer, &table->columns.keys[i]),
                         left ? ALIGN_LEFT : ALIGN_CENTRE)
            ->vertical = VERTICAL_BOTTOM;
        block_table_column(block, i + 1)->grow = left ? 3 : 1;
    }
    block_table_column(block, 0)->grow = table->columns.count > 3 ? 0.5 : 1;
    block->table.header_rows = block->table.rows.count;
}

/* Keys that are sentences are not set in bold. */
static bool keys_are_long(const Table *table) {
    for (size_t row = 0; row < table->rows.count; row++) {
        const char *text = table->rows.keys[row].text.string;
        if (text_count(text, strlen(text)) > LONGEST_BOLD_KEY) {
            return true;
        }
    }
    return false;
}

static void add_chance(const Exhibit *exhibit, TableCell *cell, const Fraction *chance) {
    rich_add_break(&cell->text, exhibit->look.cell);
    rich_add(&cell->text, exhibit->look.head,
             name_of_chance_in_cell(exhibit->resolver, chance, exhibit->question->chance_places));
    cell->align = cell->align == ALIGN_FIGURES ? ALIGN_CENTRE : cell->align;
    exhibit_shade(exhibit, cell, fraction_to_double(chance));
}

/* `chances` has one for each cell, or NULL for a cell that is left plain. */
static void print_table(Printer printer, const Exhibit *exhibit, const Fraction **chances) {
    const Table *table = printer.table;
    Align *aligns = ARENA_ARRAY(printer.resolver->arena, Align, table->columns.count);
    for (size_t i = 0; i < table->columns.count; i++) {
        aligns[i] = column_align(table, i);
    }
    add_header(&printer, aligns);
    printer.head = keys_are_long(table) ? printer.cell : printer.head;
    for (size_t row = 0; row < table->rows.count; row++) {
        block_table_row(printer.block);
        block_table_cell(printer.block, key_text(&printer, &table->rows.keys[row]), ALIGN_LEFT)
            ->vertical = chances ? VERTICAL_MIDDLE : VERTICAL_TOP;
        for (size_t column = 0; column < table->columns.count; column++) {
            Text text = cell_text(&printer, table_cell(table, row, column));
            TableCell *cell = block_table_cell(
                printer.block, rich_text(printer.resolver->arena, printer.cell, text),
                aligns[column]);
            if (chances && chances[row * table->columns.count + column]) {
                add_chance(exhibit, cell, chances[row * table->columns.count + column]);
            }
        }
    }
    house_rule_table(&printer.resolver->theme, printer.block);
}

Block *view_table(Resolver *resolver, const Node *table) {
    const Theme *theme = &resolver->theme;
    const Table *chart = scenario_table_at(resolver->kit->scenario, table);
    if (!chart || chart->rows.count + chart->columns.count == 0) {
        return NULL;
    }
    Block *block = theme_table(resolver, NULL, NULL);
    block->place = node_span(table);
    block->anchor = resolver_claim_anchor(resolver, table);
    block->table.full_width = true;
    block->table.padding_x = 3;
    block->table.padding_y = 1.6;

    if (chart->title ||
        (chart->looked_up && chart->columns.count > 1 && !node_ancestor(table, "rule"))) {
        block->table.caption =
            house_caption(resolver->presenter,
                          rich_text(resolver->arena, theme->caption, prose_name(resolver, table)));
    }
    print_table((Printer){resolver, chart, theme->table_head, theme->table, block}, NULL, NULL);
    return block;
}

/* Whether each value of `input` leads to a key of its own on `axis`. */
static bool input_spans_axis(const Question *question, size_t input, const Axis *axis) {
    const ValueSet *values = &question->selection.values[input];
    size_t last = SIZE_MAX;
    for (uint64_t i = 0; i < values->count && values->count <= axis->count; i++) {
        size_t index = 0;
        if (!axis_find(axis, value_set_at(values, i), &index) || index == last) {
            return false;
        }
        last = index;
    }
    return last != SIZE_MAX;
}

/* The input that picks a row or a column of the chart, so that all its values fit in one chart. */
typedef struct {
    size_t input; /* or NO_VARIABLE */
    const Axis *axis;
} Picker;

static Picker find_picker(Resolver *resolver, const Question *question, const Expr *lookup) {
    for (size_t i = 0; i < lookup->operand_count && lookup->operand_count == 2; i++) {
        const Expr *key = lookup->operands[i];
        const Axis *axis = i == 0 ? &lookup->table->rows : &lookup->table->columns;
        if (key->kind == EXPR_VARIABLE &&
            lookups_is_settled(resolver, question->rule, lookup, key->variable) &&
            input_spans_axis(question, key->variable, axis)) {
            return (Picker){key->variable, axis};
        }
    }
    return (Picker){NO_VARIABLE, NULL};
}

static const Fraction **work_out_cells(const Exhibit *exhibit, const Table *table, Picker picker,
                                       Value *inputs) {
    Resolver *resolver = exhibit->resolver;
    const Question *question = exhibit->question;
    if (!picker.axis) {
        return solver_cell_chances(resolver->solver, resolver->arena, question->rule, inputs, table,
                                   resolver->diagnostics);
    }
    size_t width = table->columns.count;
    const Fraction **chances =
        ARENA_ARRAY(resolver->arena, const Fraction *, table->rows.count *width);
    const ValueSet *values = &question->selection.values[picker.input];
    bool by_row = picker.axis == &table->rows;
    for (uint64_t i = 0; i < values->count; i++) {
        size_t index = 0;
        inputs[picker.input] = value_set_at(values, i);
        axis_find(picker.axis, inputs[picker.input], &index);
        const Fraction **all = work_out_cells(exhibit, table, (Picker){NO_VARIABLE, NULL}, inputs);
        if (!all) {
            return NULL;
        }
        for (size_t k = 0; k < (by_row ? width : table->rows.count); k++) {
            size_t cell = by_row ? index * width + k : k * width + index;
            chances[cell] = all[cell];
        }
    }
    return chances;
}

/* An input that the author leaves open stands at its last value, which the note then gives. */
static Selection charts_wanted(Arena *arena, const Question *question, Picker picker) {
    size_t count = question->rule->inputs.count;
    Selection wanted = question->selection;
    wanted.values = ARENA_ARRAY(arena, ValueSet, count);
    for (size_t i = 0; i < count; i++) {
        const ValueSet *all = &question->selection.values[i];
        if (i != picker.input && wanted.named[i]) {
            wanted.values[i] = *all;
        } else {
            Value twice;
            value_set_add(arena, &wanted.values[i], value_set_at(all, all->count - 1), 1);
            value_set_seal(arena, &wanted.values[i], &twice);
        }
    }
    return wanted;
}

static Block *one_chart(Exhibit exhibit, const Table *table, Picker picker, Value *inputs) {
    Resolver *resolver = exhibit.resolver;
    size_t count = exhibit.question->rule->inputs.count;
    Sweep assumed = {exhibit.question, ARENA_ARRAY(resolver->arena, Spread, count)};
    for (size_t i = 0; i < count; i++) {
        if (i != picker.input) {
            LIST_PUSH(resolver->arena, assumed.inputs[i].values, inputs[i]);
        }
    }
    const Fraction **chances = work_out_cells(&exhibit, table, picker, inputs);
    if (!chances) {
        return NULL;
    }
    exhibit.subject = SAY(resolver, "odds_chart", prose_name(resolver, table->node).string);
    exhibit.unit = say(resolver, "odds_in_per_cent");
    Block *block = exhibit_table(&exhibit);
    block->table.equal_columns = false;
    block->table.padding_x = exhibit.look.compact ? 1.5 : 3;
    Style cell = exhibit.look.cell;
    cell.size = fmin(cell.size, FLOOR_TABLE);
    print_table((Printer){resolver, table, exhibit.look.head, cell, block}, &exhibit, chances);
    return exhibit_frame(&exhibit, &assumed, block);
}

Block *chart_with_chances(const Exhibit *exhibit) {
    Resolver *resolver = exhibit->resolver;
    const Question *question = exhibit->question;
    Lookups lookups = lookups_of(resolver, question->rule);
    const Expr *lookup = lookups_by_chance(question->rule, lookups);
    lookup = lookup ? lookup : lookups.items[0];

    Picker picker = find_picker(resolver, question, lookup);
    Selection wanted = charts_wanted(resolver->arena, question, picker);
    if (selection_count(&wanted) > MOST_CHARTS) {
        report_error(resolver->diagnostics, node_value(question->node, "inputs").span,
                     "these inputs would print the chart more than %d times", MOST_CHARTS);
        report_hint(resolver->diagnostics, "give fewer values, or use view=\"bars\"");
        return NULL;
    }
    Block *group = block_group(resolver->arena);
    for (Combination at = selection_first(resolver->arena, &wanted); at.inputs;
         selection_next(&at)) {
        if (!block_add(group, one_chart(*exhibit, lookup->table, picker, at.inputs))) {
            return NULL;
        }
    }
    return group;
}
