#include "generator/compose/views/names.h"

#include <string.h>

#include "generator/compose/typography.h"
#include "generator/compose/views/lookups.h"
#include "rules/base/text.h"

static bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

static bool is_small(char letter) {
    return letter >= 'a' && letter <= 'z';
}

static bool capitalises_nouns(const Composer *composer) {
    return composer->kit->words.language == LANGUAGE_GERMAN;
}

const char *name_of_id(const Composer *composer, const char *id) {
    Buffer out = {.arena = composer->arena};
    for (const char *at = id; *at; at++) {
        if (at > id && is_small(at[-1]) && is_capital(*at) && is_small(at[1])) {
            buffer_printf(&out, " %c", capitalises_nouns(composer) ? *at : *at - 'A' + 'a');
        } else {
            buffer_printf(&out, "%c", *at == '_' ? ' ' : *at);
        }
    }
    return buffer_text(&out);
}

/* A name of one letter is a symbol, and keeps its case. */
static const char *with_capital(const Composer *composer, const char *name) {
    return name[0] && name[1] ? text_capitalise(composer->arena, name) : name;
}

const char *name_as_noun(const Composer *composer, const char *id) {
    const char *name = name_of_id(composer, id);
    return capitalises_nouns(composer) ? with_capital(composer, name) : name;
}

const char *name_of_variable(const Composer *composer, const Rule *rule, size_t variable) {
    const char *label = node_string(rule->variables.items[variable].node, "label", "");
    return text_is_blank(label) ? name_as_noun(composer, rule->variables.items[variable].name)
                                : prose_string(composer, label);
}

const char *name_as_heading(const Composer *composer, const Rule *rule, size_t variable) {
    return with_capital(composer, name_of_variable(composer, rule, variable));
}

/* The first ending that fits decides. A NULL singular means that the word is no plural. */
static const char *word_in_singular(const Composer *composer, const char *word, size_t length) {
    static const struct {
        const char *plural, *singular;
    } endings[] = {{"ss", NULL}, {"us", NULL},   {"is", NULL},   {"men", "man"},
                   {"ies", "y"}, {"sses", "ss"}, {"ches", "ch"}, {"shes", "sh"},
                   {"xes", "x"}, {"oes", "o"},   {"s", ""}};
    Language language = composer->kit->words.language;
    const char *whole = arena_copy(composer->arena, word, length);
    bool possessive = strstr(whole, "’");
    if (language == LANGUAGE_GERMAN || length < 3 || possessive ||
        text_lists("ours yours theirs needs odds omen specimen",
                   text_fold(composer->arena, whole))) {
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t ending = strlen(endings[i].plural);
        bool applies = language == LANGUAGE_ENGLISH || !endings[i].singular || ending == 1;
        if (applies && length >= ending &&
            memcmp(word + length - ending, endings[i].plural, ending) == 0) {
            return endings[i].singular
                       ? arena_printf(composer->arena, "%.*s%s", (int)(length - ending), word,
                                      endings[i].singular)
                       : NULL;
        }
    }
    return NULL;
}

const char *name_in_singular(const Composer *composer, const char *name) {
    const char *word = name;
    for (int tries = 0; tries < 2 && *word; tries++) {
        size_t length = strcspn(word, " ,");
        const char *singular = word_in_singular(composer, word, length);
        if (singular) {
            return arena_printf(composer->arena, "%.*s%s%s", (int)(word - name), name, singular,
                                word + length);
        }
        word += length + (word[length] == ' ');
    }
    return NULL;
}

/* The words of a standard pack are ours, and so are translated. */
static const char *name_of_word(const Composer *composer, const char *word) {
    static const char pack[] = "Ace King Queen Jack Joker Hearts Diamonds Clubs Spades Red Black";
    if (text_lists(pack, word)) {
        return say(composer,
                   arena_printf(composer->arena, "pack_%s", text_fold(composer->arena, word)));
    }
    return name_of_id(composer, word);
}

const char *name_of_value(const Composer *composer, const Rule *rule, Value value) {
    if (!value_is_word(value)) {
        return say_integer(composer, value.number);
    }
    const Outcome *outcome = rule_outcome(rule, value);
    if (outcome && outcome->label && !text_is_blank(outcome->label)) {
        return prose_string(composer, outcome->label);
    }
    return name_of_word(composer, rule_value_text(composer->arena, rule, value));
}

static bool is_letters(const char *word) {
    return text_count(word, strlen(word)) <= 2;
}

const char *name_in_short(Composer *composer, const Rule *rule, Value value) {
    const char *word = rule_value_text(composer->arena, rule, value);
    const Outcome *outcome = rule_outcome(rule, value);
    bool charted = outcome && outcome->label && text_equal(name_of_id(composer, word), word) &&
                   lookups_give_word(composer, value);
    return value_is_word(value) && (is_letters(word) || charted)
               ? word
               : name_of_value(composer, rule, value);
}

const char *name_in_full(Composer *composer, const Rule *rule, Value value) {
    const char *code = name_in_short(composer, rule, value);
    const char *name = name_of_value(composer, rule, value);
    if (text_equal(code, name)) {
        return name;
    }
    return SAY(composer, is_letters(code) ? "odds_code_and_name" : "odds_code_and_label", code,
               name);
}

const char *name_of_input_value(const Composer *composer, const Rule *rule, size_t input,
                                Value value) {
    Value least = rule->inputs.items[input].values.sorted[0]->first;
    if (!value_is_word(value) && value.number > 0 && least.number < 0) {
        return say_signed(composer, value.number);
    }
    return name_of_value(composer, rule, value);
}

const char *name_from_chart(Composer *composer, const Rule *rule, size_t input, Value value) {
    const Axis *axis = lookups_axis(composer, rule, input);
    size_t index = 0;
    if (!axis || !axis_find(axis, value, &index) || !axis->keys[index].label) {
        return NULL;
    }
    return prose_string(composer, axis->keys[index].label);
}

const char *name_counted(const Composer *composer, const char *name, Value value) {
    if (value_is_word(value) || value.number < 0) {
        return NULL;
    }
    size_t first = strcspn(name, " ");
    if (text_equal_folded(arena_copy(composer->arena, name, first), "dice")) {
        return value.number == 1 ? arena_printf(composer->arena, "%cie%s", name[0], name + first)
                                 : name;
    }
    if (!word_in_singular(composer, name, first)) {
        return NULL;
    }
    return value.number == 1 ? name_in_singular(composer, name) : name;
}

const char *name_of_setting(const Composer *composer, const Rule *rule, size_t input, Value value) {
    const char *name = name_of_variable(composer, rule, input);
    const char *counted = name_counted(composer, name, value);
    const char *figure = name_of_input_value(composer, rule, input, value);
    if (counted) {
        return SAY(composer, "odds_so_many", figure, counted);
    }
    if (strlen(name) == 1) {
        return SAY(composer, "odds_equals", name, figure);
    }
    return SAY(composer, value_is_word(value) ? "odds_setting_word" : "odds_setting", name, figure);
}

const char *name_of_result(const Composer *composer, const Rule *rule) {
    const Step *last = rule->steps.count ? &rule->steps.items[rule->steps.count - 1] : NULL;
    if (!last || last->kind != STEP_RESULT || last->value->kind != EXPR_VARIABLE) {
        return NULL;
    }
    const char *name = name_of_variable(composer, rule, last->value->variable);
    return strlen(name) > 2 ? name : NULL;
}

const char *name_of_chance(const Composer *composer, const Fraction *chance, unsigned places) {
    Arena *arena = composer->arena;
    if (fraction_is_zero(chance) || fraction_is_one(chance)) {
        return fraction_is_one(chance) ? "100" : "0";
    }
    int64_t steps = 100;
    for (unsigned i = 0; i < places; i++) {
        steps *= 10;
    }
    const char *sign = "";
    if (fraction_compare_to(chance, 1, steps) < 0) {
        sign = "<";
        chance = fraction_new(arena, 1, steps);
    } else if (fraction_compare_to(chance, steps - 1, steps) > 0) {
        sign = ">";
        chance = fraction_new(arena, steps - 1, steps);
    }
    return arena_printf(arena, "%s%s", sign,
                        say_digits(composer, fraction_percent(arena, chance, places)));
}

const char *name_of_chance_in_cell(const Composer *composer, const Fraction *chance,
                                   unsigned places) {
    return fraction_is_zero(chance) ? EN_DASH : name_of_chance(composer, chance, places);
}

const char *name_of_percentage(const Composer *composer, const Fraction *chance, unsigned places) {
    return SAY(composer, "odds_percentage", name_of_chance(composer, chance, places));
}

const char *name_of_mean(const Composer *composer, const Fraction *mean, unsigned places) {
    char *digits = fraction_decimal(composer->arena, mean, places);
    if (places > 0 && fraction_compare_to(mean, 0, 1) > 0 && !digits[strspn(digits, "0.")]) {
        digits[strlen(digits) - 1] = '1';
        return arena_printf(composer->arena, "<%s", say_digits(composer, digits));
    }
    return say_digits(composer, digits);
}
