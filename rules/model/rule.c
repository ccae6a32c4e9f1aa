#include "rules/model/rule.h"

#include <inttypes.h>

#include "rules/model/scenario.h"

enum {
    MOST_LISTED = 24 /* in a message */
};

const char *rule_value_text(Arena *arena, const Rule *rule, Value value) {
    if (!value_is_word(value)) {
        return arena_printf(arena, "%" PRId64, value.number);
    }
    if (!value_is_set(value)) {
        return "not set";
    }
    const char *const *spelling = hash_get(&rule->spellings, &value, sizeof value);
    return spelling ? *spelling : rule->scenario->words.spellings.items[value.word - 1];
}

const char *rule_result_text(Arena *arena, const Rule *rule, Value result) {
    return value_is_word(result)
               ? rule_value_text(arena, rule, result)
               : arena_printf(arena, "%0*" PRId64, rule->result_digits, result.number);
}

bool rule_value_parse(const Rule *rule, const char *text, Value *value) {
    *value = value_number(0);
    return text_to_integer(text, &value->number) || words_find(&rule->scenario->words, text, value);
}

bool rule_value_read(const Rule *rule, Text text, Value *value, Diagnostics *diagnostics) {
    if (rule_value_parse(rule, text.string, value)) {
        return true;
    }
    report_error(diagnostics, text.span,
                 "'%s' is neither a whole number nor a word that this file declares", text.string);
    if (diagnostics->latest_kept) {
        Nearest nearest = {.typed = text.string};
        for (size_t i = 0; i < rule->outcomes.count && i < MOST_SPELLINGS_OFFERED; i++) {
            nearest_offer(&nearest, rule->outcomes.items[i].id);
        }
        words_offer(&rule->scenario->words, &nearest);
        report_spelling(diagnostics, nearest.best);
    }
    return false;
}

const Outcome *rule_outcome(const Rule *rule, Value value) {
    size_t index = 0;
    return names_index(hash_get(&rule->outcome_of_word, &value, sizeof value), &index)
               ? &rule->outcomes.items[index]
               : NULL;
}

const Muster *rule_muster(const Rule *rule, const char *id) {
    size_t index = NO_VARIABLE;
    names_index(rule ? names_find(&rule->variable_names, id) : NULL, &index);
    for (size_t i = 0; rule && i < rule->musters.count; i++) {
        if (rule->musters.items[i]->variable == index) {
            return rule->musters.items[i];
        }
    }
    return NULL;
}

/* 0 for any number. */
static uint64_t rank_of(const Rule *rule, Value value) {
    if (!value_is_word(value)) {
        return 0;
    }
    const Outcome *outcome = rule_outcome(rule, value);
    return outcome ? 1 + (uint64_t)(outcome - rule->outcomes.items)
                   : rule->outcomes.count + value.word;
}

int rule_value_compare(const Rule *rule, Value a, Value b) {
    const uint64_t a_rank = rank_of(rule, a);
    const uint64_t b_rank = rank_of(rule, b);
    if (a_rank != b_rank) {
        return a_rank < b_rank ? -1 : 1;
    }
    return (a.number > b.number) - (a.number < b.number);
}

/* Which input has that name, in any case if that leaves one. */
static bool rule_find_input(const Rule *rule, const char *name, size_t *index) {
    return names_index(names_find(&rule->input_names, name), index);
}

bool rule_read_input(const Rule *rule, Text name, size_t *index, Diagnostics *diagnostics) {
    if (rule_find_input(rule, name.string, index)) {
        return true;
    }
    report_error(diagnostics, name.span, "the rule '%s' has no input called '%s'", rule->id,
                 name.string);
    Nearest nearest = {.typed = name.string};
    Buffer all = {.arena = diagnostics->arena};
    for (size_t i = 0; i < rule->inputs.count && i < MOST_LISTED; i++) {
        nearest_offer(&nearest, rule->inputs.items[i].id);
        buffer_printf(&all, "%s%s", i > 0 ? ", " : "", rule->inputs.items[i].id);
    }
    if (nearest.best) {
        report_spelling(diagnostics, nearest.best);
    } else {
        report_hint(diagnostics, "it takes %s", all.length > 0 ? buffer_text(&all) : "none");
    }
    return false;
}

const char *rule_inputs_text(Arena *arena, const Rule *rule, const Value *inputs) {
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < rule->inputs.count; i++) {
        buffer_printf(&out, "%s%s=%s", i > 0 ? " " : "", rule->inputs.items[i].id,
                      rule_value_text(arena, rule, inputs[i]));
    }
    return buffer_text(&out);
}

const char *rule_values_text(Arena *arena, const Rule *rule, const ValueSet *values) {
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < values->ranges.count; i++) {
        const ValueRange range = values->ranges.items[i];
        const char *const gap = fighter_of(&rule->scenario->fighters, range.first) ? ", " : " ";
        buffer_printf(&out, "%s%s", i > 0 ? gap : "", rule_value_text(arena, rule, range.first));
        if (range.count > 1) {
            buffer_printf(&out, "..%" PRId64, range.first.number + (int64_t)(range.count - 1));
        }
    }
    return buffer_text(&out);
}
