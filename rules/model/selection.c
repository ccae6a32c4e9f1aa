#include "rules/model/selection.h"

#include "rules/model/listing.h"
#include "rules/model/scenario.h"
#include "rules/model/selection_by_name.h"

Selection selection_all(Arena *arena, const Rule *rule) {
    const Selection selection = {rule, ARENA_ARRAY(arena, ValueSet, rule->inputs.count),
                                 ARENA_ARRAY(arena, bool, rule->inputs.count),
                                 ARENA_ARRAY(arena, Modifiers, rule->inputs.count)};
    for (size_t i = 0; i < rule->inputs.count; i++) {
        selection.values[i] = rule->inputs.items[i].values;
    }
    return selection;
}

static bool read_value(const Selector *selector, Text text, Value *value) {
    const Rule *rule = selector->selection->rule;
    const Input *input = &rule->inputs.items[selector->input];
    if (rule_value_parse(rule, text.string, value) &&
        value_set_find(&input->values, *value, NULL)) {
        return true;
    }
    Diagnostics *diagnostics = selector->diagnostics;
    report_error(diagnostics, text.span,
                 input->modifiers ? "no set of modifiers gives %s as the input '%s'"
                                  : "'%s' is not a value of the input '%s'",
                 text.string, input->id);
    if (diagnostics->latest_kept) {
        Nearest nearest = {.typed = text.string};
        for (size_t i = 0; i < input->values.ranges.count && i < MOST_SPELLINGS_OFFERED; i++) {
            const Value offered = input->values.ranges.items[i].first;
            if (value_is_word(offered)) {
                nearest_offer(&nearest, rule_value_text(selector->arena, rule, offered));
            }
        }
        report_spelling(diagnostics, nearest.best);
        report_hint(diagnostics, "its values are %s",
                    rule_values_text(selector->arena, rule, &input->values));
    }
    return false;
}

/* Both ends are among the input's values. */
static void add_range(const Selector *selector, ValueSet *chosen, Value low, Value high) {
    const ValueSet *all = &selector->selection->rule->inputs.items[selector->input].values;
    const size_t end = value_set_ranges_up_to(all, high);
    /* More values than the input has means a repeat, which sealing will report. */
    for (size_t i = value_set_ranges_up_to(all, low) - 1; i < end && chosen->count <= all->count;
         i++) {
        const ValueRange *range = all->sorted[i];
        const int64_t last = range->first.number + (int64_t)(range->count - 1);
        const Value from = range->first.number > low.number ? range->first : low;
        const int64_t to = last < high.number ? last : high.number;
        value_set_add(selector->arena, chosen, from, (uint64_t)(to - from.number) + 1);
    }
}

static void select_values(const Selector *selector, Text name, Text values) {
    const size_t errors = selector->diagnostics->errors;
    const Listing listing = listing_read(selector->arena, values);
    ValueSet chosen = {0};
    for (size_t i = 0; i < listing.count; i++) {
        const ListItem *item = &listing.items[i];
        Value first = {0};
        Value last = {0};
        if (!item->last.string) {
            if (read_value(selector, item->first, &first)) {
                value_set_add(selector->arena, &chosen, first, 1);
            }
        } else if (listing_range(item, &first.number, &last.number, selector->diagnostics) &&
                   read_value(selector, item->first, &first) &&
                   read_value(selector, item->last, &last)) {
            add_range(selector, &chosen, first, last);
        }
    }
    Value twice = {0};
    if (listing.count == 0) {
        report_error(selector->diagnostics, name.span, "'%s' needs a value after the = sign",
                     name.string);
    } else if (!value_set_seal(selector->arena, &chosen, &twice)) {
        report_error(selector->diagnostics, values.span, "%s is listed twice",
                     rule_value_text(selector->arena, selector->selection->rule, twice));
    }
    if (selector->diagnostics->errors == errors) {
        selector->selection->values[selector->input] = chosen;
    }
}

/* The length of `name =` at the start of `text`, or 0. */
static size_t label_length(const char *text) {
    const size_t name = word_length(text);
    const size_t gap = space_length(text + name);
    return name > 0 && text[name + gap] == '=' ? name + gap + 1 : 0;
}

size_t selection_values_length(const char *text) {
    size_t length = 0;
    while (text[length] && label_length(text + length) == 0) {
        const size_t word = word_length(text + length);
        length += word > 0 ? word : 1;
    }
    return length;
}

Text selection_cut(Arena *arena, Text *rest, Text *name) {
    const size_t label = label_length(rest->string);
    const size_t length = word_length(rest->string);
    *name = text_cut(arena, rest, 0, length);
    return text_cut(arena, rest, label - length,
                    selection_values_length(rest->string + label - length));
}

/* selection = (name "=" listing)* */
bool selection_parse(Arena *arena, const Rule *rule, Text text, Selection *selection,
                     Diagnostics *diagnostics) {
    *selection = selection_all(arena, rule);
    if (!text.string) {
        return true;
    }
    const size_t errors = diagnostics->errors;
    const Span whole = text.span;
    const Listing stray =
        listing_read(arena, text_cut(arena, &text, 0, selection_values_length(text.string)));
    if (stray.count > 0) {
        report_error(diagnostics, stray.items[0].span, "expected name=value, but found '%s'",
                     stray.items[0].first.string);
    }
    Selector selector = {arena, selection, diagnostics, 0};
    while (*text.string) {
        Text name = {0};
        const Text values = selection_cut(arena, &text, &name);
        if (!rule_read_input(rule, name, &selector.input, diagnostics)) {
            continue;
        }
        if (selection->named[selector.input]) {
            report_error(diagnostics, name.span, "'%s' is given twice", name.string);
            report_hint(diagnostics, "for several values, put commas between them");
            continue;
        }
        selection->named[selector.input] = true;
        if (!select_by_name(&selector, values)) {
            select_values(&selector, name, values);
        }
    }
    return diagnostics->errors == errors && select_what_belongs(&selector, whole);
}

bool selection_require_one(const Selection *selection, Span span, Diagnostics *diagnostics) {
    const Rule *rule = selection->rule;
    for (size_t i = 0; i < rule->inputs.count; i++) {
        if (selection->values[i].count > 1) {
            const char *const id = rule->inputs.items[i].id;
            report_error(diagnostics, span, "the input '%s' needs one value here", id);
            report_hint(
                diagnostics, "as in %s=%s", id,
                rule_value_text(diagnostics->arena, rule, value_set_at(&selection->values[i], 0)));
            return false;
        }
    }
    return true;
}
