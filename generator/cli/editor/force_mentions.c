#include "generator/cli/editor/force_mentions.h"

#include <string.h>

#include "generator/read/fresh_id.h"
#include "generator/read/spreadsheets/unit_attributes.h"
#include "generator/resolve/maps/map_reader.h"
#include "generator/resolve/odds/question.h"
#include "rules/base/text.h"
#include "rules/check/check.h"
#include "rules/model/amount.h"
#include "rules/model/selection.h"

typedef struct {
    Arena *arena;
    const Node *root;
    Hash found, ids;
} Finder;

static bool is_called(Arena *arena, const Node *node, const char *attribute, const char *typed) {
    const char *const name = node_string(node, attribute, NULL);
    return name && text_equal(amount_key(arena, name), amount_key(arena, typed));
}

static void add_mention(Finder *finder, const Node *force, Mention mention) {
    Arena *arena = finder->arena;
    void **slot = hash_slot(&finder->found, &force, sizeof force);
    if (!*slot) {
        const char *const id = node_string(force, "id", NULL);
        const Mentions fresh = {
            .id = id ? id
                     : fresh_id(arena, &finder->ids, node_string(force, "name", ""), force->name)};
        *slot = arena_copy(arena, &fresh, sizeof fresh);
    }
    Mentions *mentions = *slot;
    LIST_PUSH(arena, mentions->list, mention);
}

static Span trimmed(Text text, size_t start, size_t end) {
    start = (size_t)(text_skip_space(text.string + start) - text.string);
    while (end > start && text.string[end - 1] == ' ') {
        end--;
    }
    return span_within(text, start, end > start ? end - start : 0);
}

/* `typed` may be a path, such as "9th Division/1st Brigade", and a name may have a slash too. */
static void add_path(Finder *finder, Text typed, const Node *force, bool places) {
    Arena *arena = finder->arena;
    size_t end = strlen(typed.string);
    Mention mention = {.whole = trimmed(typed, 0, end), .places = places};
    for (const Node *node = force; node && end > 0; node = node->parent) {
        for (size_t start = 0; start < end; start += strcspn(typed.string + start, "/") + 1) {
            if (is_called(arena, node, "name",
                          arena_copy(arena, typed.string + start, end - start))) {
                mention.name = trimmed(typed, start, end);
                add_mention(finder, node, mention);
                mention = (Mention){0};
                end = start - (start > 0);
                break;
            }
        }
    }
}

/* One that names an id is listed too, with no place for a name, to go when its troops do. */
static void find_on_maps(Finder *finder, const Forces *forces) {
    const TroopNames names = set_up_names(finder->arena, &(Kit){finder->root, .forces = forces});
    FOR_EACH_BELOW (node, finder->root) {
        if (!node_is(node, "troops") || !node_attribute(node, "of")) {
            continue;
        }
        const Text of = node_value(node, "of");
        const Named named = set_up_named(&names, of.string);
        const Node *force = named.is_shared ? NULL : named.node;
        if (force && text_equal(node_string(force, "id", NULL), of.string) &&
            !force_id_is_given(force)) {
            add_mention(finder, force, (Mention){.whole = of.span, .places = true});
        } else if (force) {
            add_path(finder, of, force, true);
        }
    }
}

/* Whether `value` stands for units of that input. */
static bool find_in_value(Finder *finder, const Rule *rule, Text label, Text value) {
    Arena *arena = finder->arena;
    Diagnostics quiet = {.arena = arena};
    Selection selection = {0};
    size_t input = 0;
    const char *const typed = text_squeeze(arena, value.string);
    if (!rule_read_input(rule, label, &input, &quiet) ||
        rule->inputs.items[input].kind != INPUT_UNIT ||
        !selection_parse(arena, rule,
                         source_text(arena, "", arena_printf(arena, "%s=%s", label.string, typed)),
                         &selection, &quiet) ||
        selection.values[input].count != 1) {
        return false;
    }
    const Fighter *fighter =
        fighter_of(&rule->scenario->fighters, value_set_at(&selection.values[input], 0));
    const Unit *unit = fighter->unit;
    if (unit && (!text_equal(unit->id, typed) || force_id_is_given(unit->node)) &&
        (is_called(arena, unit->node, "name", typed) ||
         text_equal(rule_value_text(arena, rule, fighter->word), typed))) {
        const Span span = trimmed(value, 0, strlen(value.string));
        add_mention(finder, unit->node, (Mention){span, span});
    }
    return true;
}

static void find_in_selection(Finder *finder, const Rule *rule, Text text) {
    Arena *arena = finder->arena;
    text_cut(arena, &text, 0, selection_values_length(text.string));
    while (*text.string) {
        Text label = {0};
        Text values = selection_cut(arena, &text, &label);
        const bool is_one = find_in_value(finder, rule, label, values);
        while (!is_one && *values.string) {
            const bool has_comma = *values.string == ',';
            find_in_value(
                finder, rule, label,
                text_cut(arena, &values, has_comma, strcspn(values.string + has_comma, ",")));
        }
    }
}

static void find_in_inputs(Finder *finder, const Limits *limits) {
    Diagnostics quiet = {.arena = finder->arena};
    const Scenario *scenario = NULL;
    FOR_EACH_BELOW (node, finder->root) {
        if (!scenario && node_is(node, "input") && node_attribute(node, "units")) {
            scenario = check_copy(finder->arena, finder->root, limits, &quiet);
        }
    }
    FOR_EACH_BELOW (node, finder->root) {
        const Rule *rule =
            scenario && node_attribute(node, "inputs") ? question_rule(scenario, node) : NULL;
        if (rule && !rule->broken) {
            find_in_selection(finder, rule, node_value(node, "inputs"));
        }
    }
}

/* In a column of readers, a role's name is never a force's. */
static const Node *named_in_column(const Finder *finder, const Forces *forces, const Column *column,
                                   const char *typed) {
    const bool is_reader = column->attribute == &schema_for;
    if (!is_reader && column->kind != COLUMN_SIDE) {
        return NULL;
    }
    FOR_EACH_NAMED (role, finder->root, "role") {
        if (is_reader && (is_called(finder->arena, role, "id", typed) ||
                          is_called(finder->arena, role, "name", typed))) {
            return NULL;
        }
    }
    for (size_t i = 0; i < forces->sides.count; i++) {
        const Side *side = forces->sides.items[i];
        if (text_equal_folded(node_string(side->node, "name", NULL), typed)) {
            return side->node;
        }
        for (size_t k = 0; k < side->formations.count && is_reader; k++) {
            if (text_equal_folded(side->formations.items[k]->name, typed)) {
                return side->formations.items[k]->node;
            }
        }
    }
    return NULL;
}

static const Node *formation_called(const Node *unit, const char *typed) {
    for (const Node *outer = unit; outer; outer = outer->parent) {
        if (node_is_formation(outer) && text_equal_folded(node_string(outer, "name", ""), typed)) {
            return outer;
        }
    }
    return NULL;
}

static void **unit_slot(Hash *units, Span span) {
    const uintptr_t place[] = {(uintptr_t)span.source, span.offset};
    return hash_slot(units, place, sizeof place);
}

static void find_in_lists(Finder *finder, const Forces *forces, const ReadTrace *trace) {
    Hash units = {.arena = finder->arena};
    FOR_EACH_BELOW (node, finder->root) {
        if (trace->lists.count > 0 && (node_is(node, "unit") || node_is(node, "commander"))) {
            *unit_slot(&units, node_span(node)) = arena_copy(finder->arena, &node, sizeof node);
        }
    }
    for (const UnitList *list = trace->lists.items;
         list && list < trace->lists.items + trace->lists.count; list++) {
        for (const SheetRow *row = list->columns.body; row < unit_list_end(trace, list); row++) {
            const SheetCell *name = row_cell(row, list->columns.name_column);
            const Node *const *unit = name ? *unit_slot(&units, name->text.span) : NULL;
            for (const SheetCell *cell = row->cells; cell < row->cells + row->count; cell++) {
                const Column *column = unit_column(&list->columns, cell);
                const Node *force =
                    column->kind == COLUMN_LEVEL
                        ? formation_called(unit ? *unit : NULL, cell->text.string)
                        : named_in_column(finder, forces, column, cell->text.string);
                if (force && !cell_is_typed_ditto(finder->arena, cell)) {
                    add_mention(finder, force, (Mention){cell->text.span});
                }
            }
        }
    }
}

/* The readers of a row have been put in other words, so find_in_lists sees to those. */
static bool is_in_cell(const ReadTrace *trace, Span span) {
    for (size_t i = 0; i < trace->lists.count; i++) {
        const Worksheet *sheet = trace->lists.items[i].sheet;
        const SheetRow *last = &sheet->rows.items[sheet->rows.count - 1];
        const Span from = sheet->rows.items[0].cells[0].text.span;
        const Span to = last->cells[last->count - 1].text.span;
        if (span.source == from.source && from.offset <= span.offset &&
            span.offset <= to.offset + to.length) {
            return true;
        }
    }
    return false;
}

Hash force_mentions_find(Arena *arena, const Node *root, const Forces *forces,
                         const ReadTrace *trace, const Limits *limits) {
    Finder finder = {arena, root, {.arena = arena}, {.arena = arena}};
    FOR_EACH_BELOW (node, root) {
        if (node_attribute(node, "id")) {
            *hash_slot_string(&finder.ids, text_fold(arena, node_string(node, "id", ""))) = arena;
        }
    }
    for (size_t i = 0; i < trace->names.count; i++) {
        const BoundName name = trace->names.items[i];
        if (!is_in_cell(trace, name.typed.span)) {
            add_path(&finder, name.typed, name.force, false);
        }
    }
    find_on_maps(&finder, forces);
    find_in_inputs(&finder, limits);
    find_in_lists(&finder, forces, trace);
    return finder.found;
}
