/* A <table> as it was typed; and the same with a chance in each cell. */
#include <string.h>

#include "generator/resolve/odds/odds_content.h"
#include "generator/resolve/odds/unit_inputs.h"
#include "generator/resolve/odds/view_kinds.h"
#include "generator/resolve/rules/chart_labels.h"
#include "generator/resolve/rules/lookups.h"
#include "generator/resolve/sentence.h"
#include "rules/base/text.h"

#define LONGEST_CODE 12
#define LONGEST_BOLD_KEY 24
#define MOST_CHARTS 12
#define AS_KEY ((Emphasis){STYLE_KEY})

/* The labels of all the outcomes, by word. */
static const Hash *outcome_labels(Resolver *resolver) {
    void **slot = hash_slot_string(resolver->views, "outcome labels");
    if (!*slot) {
        Hash *labels = *slot = ARENA_NEW(resolver->views->arena, Hash);
        labels->arena = resolver->views->arena;
        const Scenario *scenario = resolver->kit->scenario;
        for (size_t i = scenario->rules.count; i-- > 0;) {
            const Rule *rule = scenario->rules.items[i];
            for (size_t k = 0; k < rule->outcomes.count; k++) {
                const Outcome *outcome = &rule->outcomes.items[k];
                *hash_slot(labels, &outcome->word, sizeof outcome->word) =
                    arena_string(labels->arena, name_of_value(resolver, rule, outcome->word));
            }
        }
    }
    return *slot;
}

/* As typed; but an outcome or a labelled key whose id runs words together goes by its name. */
static Text cell_text(Resolver *resolver, const Cell *cell) {
    if (cell->kind == CELL_VALUE && value_is_word(cell->value) &&
        !text_equal(name_of_id(resolver, cell->text.string), cell->text.string)) {
        const char *label = hash_get(outcome_labels(resolver), &cell->value, sizeof cell->value);
        const char *key = label ? NULL : chart_label(resolver, NULL, cell->value);
        if (label || key) {
            return (Text){label ? label : prose_string(resolver, key), cell->text.span};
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

static Inlines key_text(const Resolver *resolver, const Key *key, Emphasis emphasis) {
    Inlines text = {.arena = resolver->arena};
    const char *range = chart_key_range(resolver->arena, key);
    if (key->label_alone) {
        return inlines_of(resolver->arena, emphasis,
                          prose_text(resolver, (Text){key->label, key->text.span}));
    }
    if (range) {
        inlines_add_string(&text, emphasis, range);
    } else if (is_open_in_words(key)) {
        inlines_add_string(&text, emphasis, open_key_text(resolver, key));
    } else if (key->kind != KEY_WORD || !key->label) {
        inlines_add_text(&text, emphasis, prose_text(resolver, (Text){key->key, key->text.span}));
    }
    if (key->label) {
        emphasis = text.list.count ? USUAL : emphasis;
        inlines_add_string(&text, emphasis, text.list.count ? NO_BREAK_SPACE : NULL);
        inlines_add_text(&text, emphasis, prose_text(resolver, (Text){key->label, key->text.span}));
    }
    return text;
}

/* In a wide chart "-3 or less" takes two lines, so as not to squeeze the other columns. */
static Inlines heading_text(const Resolver *resolver, const Table *table, const Key *key) {
    const char *whole = is_open_in_words(key) ? open_key_text(resolver, key) : "";
    const char *words = strchr(whole, ' ');
    if (!words || key->label || table->columns.count <= 5) {
        return key_text(resolver, key, AS_KEY);
    }
    Inlines text = inlines_of(resolver->arena, AS_KEY,
                              PLAIN(arena_copy(resolver->arena, whole, (size_t)(words - whole))));
    inlines_add(&text, (Inline){INLINE_BREAK, AS_KEY});
    inlines_add_string(&text, USUAL, marked_unbroken(resolver, words + 1));
    return text;
}

static CellsKind column_kind(const Table *table, size_t column) {
    bool figures = true;
    for (size_t row = 0; row < table->rows.count; row++) {
        const char *text = table_cell(table, row, column)->text.string;
        int64_t number = 0;
        if (text_count(text, strlen(text)) > LONGEST_CODE) {
            return CELLS_PHRASES;
        }
        figures &= !*text || text_to_integer(text, &number);
    }
    return figures ? CELLS_NUMBERS : CELLS_CODES;
}

static Inlines corner_text(const Resolver *resolver, const Table *table) {
    Inlines text = inlines_of(resolver->arena, USUAL, prose_value(resolver, table->node, "rows"));
    if (*table->corner && !text_equal_folded(table->corner, table->rows_label)) {
        inlines_add_string(&text, USUAL, text.list.count ? " " MIDDLE_DOT " " : NULL);
        inlines_add_text(&text, USUAL,
                         prose_text(resolver, (Text){table->corner, marked_source(table->node)}));
    }
    return text;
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

static Chart *chart_of(Resolver *resolver, const Table *table) {
    Arena *arena = resolver->arena;
    const size_t count = table->rows.count * table->columns.count;
    Chart *chart = ARENA_NEW(arena, Chart);
    chart->corner = corner_text(resolver, table);
    if (table->columns_label) {
        chart->over_columns = prose_value(resolver, table->node, "columns");
    }
    chart->kinds = ARENA_ARRAY(arena, CellsKind, table->columns.count);
    for (size_t i = 0; i < table->columns.count; i++) {
        chart->kinds[i] = column_kind(table, i);
        LIST_PUSH(arena, chart->columns, heading_text(resolver, table, &table->columns.keys[i]));
    }
    const Emphasis emphasis = keys_are_long(table) ? USUAL : AS_KEY;
    for (size_t i = 0; i < table->rows.count; i++) {
        LIST_PUSH(arena, chart->rows, key_text(resolver, &table->rows.keys[i], emphasis));
    }
    chart->cells = ARENA_ARRAY(arena, ChartCell, count);
    for (size_t i = 0; i < count; i++) {
        chart->cells[i].text = cell_text(resolver, &table->cells[i]);
    }
    return chart;
}

Content *resolve_chart(Resolver *resolver, const Node *table) {
    const Table *read = scenario_table_at(resolver->kit->scenario, table);
    if (!read || read->rows.count + read->columns.count == 0) {
        return NULL;
    }
    Chart *chart = chart_of(resolver, read);
    if (read->title ||
        (read->looked_up && read->columns.count > 1 && !node_ancestor(table, "rule"))) {
        chart->title = prose_name(resolver, table);
    }
    Content *content = content_new(resolver, CONTENT_CHART, table);
    content->anchor = resolver_claim_anchor(resolver, table);
    content->chart = chart;
    return content;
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

/* The lines of a chart that are worked out one by one: each has its inputs, or NULL. */
static RatioLines picked_lines(const Draft *draft, Picker picker, const Value *inputs) {
    Arena *arena = draft->resolver->arena;
    const size_t count = draft->question->rule->inputs.count;
    const ValueSet *values = &draft->question->selection.values[picker.input];
    const RatioLines lines = {picker.axis, ARENA_ARRAY(arena, Value *, picker.axis->count)};
    for (uint64_t i = 0; i < values->count; i++) {
        size_t index = 0;
        axis_find(picker.axis, value_set_at(values, i), &index);
        lines.inputs[index] = arena_copy(arena, inputs, count * sizeof *inputs);
        lines.inputs[index][picker.input] = value_set_at(values, i);
    }
    return lines;
}

/* NULL after a fault. A gap, which it notes in `assumed`, has no chances. */
static const Fraction **cells_at(const Draft *draft, const Table *table, const Value *inputs,
                                 Sweep *assumed) {
    Resolver *resolver = draft->resolver;
    const Rule *rule = draft->question->rule;
    const size_t count = table->rows.count * table->columns.count;
    const size_t errors = resolver->diagnostics->errors;
    const Fraction **chances = solver_cell_chances(resolver->solver, resolver->arena, rule, inputs,
                                                   table, resolver->diagnostics);
    for (size_t i = 0; chances && i < count; i++) {
        assumed->bounded |= !fraction_is_exact(chances[i]);
    }
    if (!chances && sweep_met_gap(resolver, rule, errors)) {
        assumed->has_gaps = true;
        return ARENA_ARRAY(resolver->arena, const Fraction *, count);
    }
    return chances;
}

static const Fraction **cells_by_line(const Draft *draft, const Table *table, RatioLines lines,
                                      Sweep *assumed) {
    const size_t width = table->columns.count;
    const Fraction **chances =
        ARENA_ARRAY(draft->resolver->arena, const Fraction *, table->rows.count *width);
    const bool by_row = lines.axis == &table->rows;
    for (size_t line = 0; line < lines.axis->count; line++) {
        if (!lines.inputs[line]) {
            continue;
        }
        const Fraction **all = cells_at(draft, table, lines.inputs[line], assumed);
        if (!all) {
            return NULL;
        }
        for (size_t k = 0; k < (by_row ? width : table->rows.count); k++) {
            size_t cell = by_row ? line * width + k : k * width + line;
            chances[cell] = all[cell];
        }
    }
    return chances;
}

/* An input that the author leaves open stands at one value, which the note then gives: its last,
 * but modifiers and a shift of columns at none. Each unit has a chart, if they are few. */
static Question charts_wanted(Arena *arena, const Question *question, const bool *in_chart,
                              bool has_ratios) {
    const Rule *rule = question->rule;
    Question wanted = *question;
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const ValueSet *all = &question->selection.values[i];
        const Input *input = &rule->inputs.items[i];
        if (input_is_fighter(input) ? !in_chart[i] : !in_chart[i] && wanted.selection.named[i]) {
            continue;
        }
        Value value = value_set_at(all, all->count - 1);
        if (input_is_fighter(input) && selection_count(&question->selection) > 0) {
            value = selection_first(arena, &question->selection).inputs[i];
        } else if (input->modifiers || has_ratios) {
            value = input_plain_value(arena, rule, all);
        }
        question_fix(arena, &wanted, i, value);
    }
    return wanted;
}

static Chart *chart_with(const Draft *draft, const Table *table, const Fraction **chances,
                         const Sweep *assumed) {
    Chart *chart = chart_of(draft->resolver, table);
    for (size_t i = 0; i < table->rows.count * table->columns.count; i++) {
        if (chances[i]) {
            const Entry entry = draft_entry(&(Draft){draft->resolver, draft->question}, assumed,
                                            &(Odds){.count = 1}, chances[i]);
            chart->cells[i] = (ChartCell){chart->cells[i].text, entry.text, entry.share};
        } else if (assumed->has_gaps) {
            chart->cells[i].chance = EN_DASH;
        }
    }
    return chart;
}

/* Adds the chart for those inputs to `group`. False after a fault. */
static bool add_chart(OddsView *group, Draft draft, const Expr *lookup, Picker picker,
                      const Value *inputs) {
    Resolver *resolver = draft.resolver;
    const Table *table = lookup->table;
    const size_t count = draft.question->rule->inputs.count;
    const RatioLines lines =
        picker.axis ? picked_lines(&draft, picker, inputs) : ratio_lines(&draft, lookup, inputs);
    Sweep assumed = {draft.question, ARENA_ARRAY(resolver->arena, Spread, count)};
    group->is_whole = lines.in_ratio != NULL;
    for (size_t i = 0; i < count; i++) {
        if (i != picker.input && !(lines.in_ratio && lines.in_ratio[i])) {
            LIST_PUSH(resolver->arena, assumed.inputs[i].values, inputs[i]);
            group->is_whole &= draft.question->selection.values[i].count == 1;
        }
    }
    const Fraction **chances = lines.axis ? cells_by_line(&draft, table, lines, &assumed)
                                          : cells_at(&draft, table, inputs, &assumed);
    if (!chances) {
        return false;
    }
    draft.subject = SAY(resolver, "odds_chart", prose_name(resolver, table->node).string);
    draft.unit = say(resolver, "odds_in_per_cent");
    const Chart *chart = chart_with(&draft, table, chances, &assumed);
    LIST_PUSH(resolver->arena, group->parts,
              draft_finish(&draft, &assumed, (OddsView){ODDS_CHART, .chart = chart}));
    if (lines.in_ratio) {
        LIST_PUSH(resolver->arena, group->parts,
                  ratio_totals(draft, &assumed, table, lines, chances));
    }
    return true;
}

static void refuse_many_charts(Resolver *resolver, const Question *question) {
    if (question->node != question->rule->node) {
        report_error(resolver->diagnostics, node_value(question->node, "inputs").span,
                     "these inputs would print the chart more than %d times", MOST_CHARTS);
        report_hint(resolver->diagnostics, "give fewer values, or use view=\"bars\"");
    }
}

OddsView *chart_with_chances(const Draft *draft) {
    Resolver *resolver = draft->resolver;
    const Question *question = draft->question;
    Lookups lookups = lookups_of(resolver, question->rule);
    const Expr *lookup = lookups_by_chance(question->rule, lookups);
    lookup = lookup ? lookup : lookups.items[0];
    const Sweep some = sweep_plan(resolver->arena, question, 2, 2);
    if (!sweep_begin(resolver, &some)) {
        return NULL;
    }
    const Picker picker = find_picker(resolver, question, lookup);
    bool *in_chart = ARENA_ARRAY(resolver->arena, bool, question->rule->inputs.count);
    Question wanted = charts_wanted(resolver->arena, question, in_chart, true);
    const Value *plain = selection_first(resolver->arena, &wanted.selection).inputs;
    const bool *in_ratio = picker.axis ? NULL : ratio_lines(draft, lookup, plain).in_ratio;
    if (picker.axis) {
        in_chart[picker.input] = true;
    }
    wanted = charts_wanted(resolver->arena, question, in_ratio ? in_ratio : in_chart, in_ratio);
    if (selection_count(&wanted.selection) > MOST_CHARTS) {
        refuse_many_charts(resolver, question);
        return NULL;
    }
    OddsView *group = ARENA_NEW(resolver->arena, OddsView);
    for (Combination at = selection_first(resolver->arena, &wanted.selection); at.inputs;
         selection_next(&at)) {
        if (!add_chart(group, *draft, lookup, picker, at.inputs)) {
            return NULL;
        }
    }
    return group;
}
