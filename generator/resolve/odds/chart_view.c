/* A <table> as it was typed. */
#include <string.h>

#include "generator/resolve/maps/map_content.h"
#include "generator/resolve/odds/odds_content.h"
#include "generator/resolve/odds/view_kinds.h"
#include "generator/resolve/rules/chart_labels.h"
#include "generator/resolve/sentence.h"
#include "rules/base/text.h"

#define LONGEST_CODE 12
#define LONGEST_BOLD_KEY 24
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

Chart *chart_of(Resolver *resolver, const Table *table) {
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
    map_add_swatches(resolver, table, chart->rows.items);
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
