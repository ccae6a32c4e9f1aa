#include "generator/resolve/rules/printed_names.h"

#include <string.h>

#include "generator/resolve/rules/chart_labels.h"
#include "generator/resolve/rules/lookups.h"
#include "rules/base/text.h"

static bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

static bool is_small(char letter) {
    return letter >= 'a' && letter <= 'z';
}

static bool capitalises_nouns(const Resolver *resolver) {
    return resolver->kit->game->words.language == LANGUAGE_GERMAN;
}

const char *name_of_id(const Resolver *resolver, const char *id) {
    Buffer out = {.arena = resolver->arena};
    for (const char *at = id; *at; at++) {
        if (at > id && is_small(at[-1]) && is_capital(*at) && is_small(at[1])) {
            buffer_printf(&out, " %c", capitalises_nouns(resolver) ? *at : *at - 'A' + 'a');
        } else {
            buffer_printf(&out, "%c", *at == '_' ? ' ' : *at);
        }
    }
    return buffer_text(&out);
}

/* A name of one letter is a symbol, and keeps its case. */
static const char *with_capital(const Resolver *resolver, const char *name) {
    return name[0] && name[1] ? text_capitalise(resolver->arena, name) : name;
}

const char *name_as_noun(const Resolver *resolver, const char *id) {
    const char *name = name_of_id(resolver, id);
    return capitalises_nouns(resolver) ? with_capital(resolver, name) : name;
}

const char *name_of_variable(const Resolver *resolver, const Rule *rule, size_t variable) {
    const char *label = node_string(rule->variables.items[variable].node, "label", "");
    return text_is_blank(label) ? name_as_noun(resolver, rule->variables.items[variable].name)
                                : prose_string(resolver, label);
}

const char *name_as_heading(const Resolver *resolver, const Rule *rule, size_t variable) {
    return with_capital(resolver, name_of_variable(resolver, rule, variable));
}

/* From the list of plurals that no ending gives away, each as "feet=foot"; or NULL. */
static const char *listed_singular(const Resolver *resolver, const char *word) {
    const char *list = say(resolver, "list_plurals");
    const size_t length = strlen(word);
    for (const char *at = list; *at; at += strspn(at, " ")) {
        const size_t pair = strcspn(at, " ");
        if (pair > length + 1 && at[length] == '=' && strncmp(at, word, length) == 0) {
            return arena_copy(resolver->arena, at + length + 1, pair - length - 1);
        }
        at += pair;
    }
    return NULL;
}

/* The first ending that fits decides. A NULL singular means that the word is no plural. */
static const char *word_in_singular(const Resolver *resolver, const char *word, size_t length) {
    static const struct {
        const char *plural, *singular;
    } endings[] = {{"ss", NULL}, {"us", NULL},   {"is", NULL},   {"men", "man"},
                   {"ies", "y"}, {"sses", "ss"}, {"ches", "ch"}, {"shes", "sh"},
                   {"xes", "x"}, {"oes", "o"},   {"s", ""}};
    Language language = resolver->kit->game->words.language;
    const char *whole = arena_copy(resolver->arena, word, length);
    const char *listed = listed_singular(resolver, whole);
    if (listed) {
        return listed;
    }
    bool possessive = strstr(whole, "’");
    if (language == LANGUAGE_GERMAN || length < 3 || possessive ||
        text_lists("ours yours theirs needs odds omen specimen",
                   text_fold(resolver->arena, whole))) {
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t ending = strlen(endings[i].plural);
        bool applies = language == LANGUAGE_ENGLISH || !endings[i].singular || ending == 1;
        if (applies && length >= ending &&
            memcmp(word + length - ending, endings[i].plural, ending) == 0) {
            return endings[i].singular
                       ? arena_printf(resolver->arena, "%.*s%s", (int)(length - ending), word,
                                      endings[i].singular)
                       : NULL;
        }
    }
    return NULL;
}

const char *name_in_singular(const Resolver *resolver, const char *name) {
    const char *word = name;
    for (int tries = 0; tries < 2 && *word; tries++) {
        size_t length = strcspn(word, " ,");
        const char *singular = word_in_singular(resolver, word, length);
        if (singular) {
            return arena_printf(resolver->arena, "%.*s%s%s", (int)(word - name), name, singular,
                                word + length);
        }
        word += length + (word[length] == ' ');
    }
    return NULL;
}

/* The words of a standard pack are ours, and so are translated. */
static const char *name_of_word(const Resolver *resolver, const char *word) {
    static const char pack[] = "Ace King Queen Jack Joker Hearts Diamonds Clubs Spades Red Black";
    if (text_lists(pack, word)) {
        return say(resolver,
                   arena_printf(resolver->arena, "pack_%s", text_fold(resolver->arena, word)));
    }
    return name_of_id(resolver, word);
}

const char *name_of_value(const Resolver *resolver, const Rule *rule, Value value) {
    if (!value_is_word(value)) {
        return say_integer(resolver, value.number);
    }
    if (fighter_of(&rule->scenario->fighters, value)) {
        return prose_string(resolver, rule_value_text(resolver->arena, rule, value));
    }
    const Outcome *outcome = rule_outcome(rule, value);
    if (outcome && outcome->label && !text_is_blank(outcome->label)) {
        return prose_string(resolver, outcome->label);
    }
    const char *label = chart_label(resolver, rule, value);
    return label ? prose_string(resolver, label)
                 : name_of_word(resolver, rule_value_text(resolver->arena, rule, value));
}

static bool is_letters(const char *word) {
    return text_count(word, strlen(word)) <= 2;
}

const char *name_in_short(Resolver *resolver, const Rule *rule, Value value) {
    const char *word = rule_value_text(resolver->arena, rule, value);
    const Outcome *outcome = rule_outcome(rule, value);
    const bool is_key = value_is_word(value) && chart_label(resolver, rule, value);
    const bool charted = ((outcome && outcome->label) || is_key) &&
                         text_equal(name_of_id(resolver, word), word) &&
                         lookups_give_word(resolver, value);
    return value_is_word(value) && ((is_letters(word) && (outcome || !is_key)) || charted)
               ? word
               : name_of_value(resolver, rule, value);
}

const char *name_of_ending(const Resolver *resolver, const Rule *rule, Value value) {
    return rule->result_digits > 0 && !value_is_word(value)
               ? rule_result_text(resolver->arena, rule, value)
               : name_of_value(resolver, rule, value);
}

const char *name_of_ending_in_short(Resolver *resolver, const Rule *rule, Value value) {
    return value_is_word(value) ? name_in_short(resolver, rule, value)
                                : name_of_ending(resolver, rule, value);
}

const char *name_in_full(Resolver *resolver, const Rule *rule, Value value) {
    const char *code = name_of_ending_in_short(resolver, rule, value);
    const char *name = name_of_ending(resolver, rule, value);
    if (text_equal(code, name)) {
        return name;
    }
    return SAY(resolver, is_letters(code) ? "odds_code_and_name" : "odds_code_and_label", code,
               name);
}

const char *name_as_ratio(const Resolver *resolver, const Axis *axis, Value value) {
    size_t index = 0;
    if (!axis || !axis_find(axis, value, &index) || !axis->keys[index].label_alone) {
        return NULL;
    }
    const Key *key = &axis->keys[index];
    const char *label = prose_string(resolver, key->label);
    return value.number == key->low || value.number == key->high
               ? label
               : SAY(resolver, "odds_code_and_label", label, say_integer(resolver, value.number));
}

const char *name_of_input_value(const Resolver *resolver, const Rule *rule, size_t input,
                                Value value) {
    const char *ratio = name_as_ratio(resolver, lookups_axis(resolver, rule, input), value);
    if (ratio) {
        return ratio;
    }
    const Input *declared = &rule->inputs.items[input];
    if (!value_is_word(value) &&
        (declared->kind == INPUT_MODIFIERS || declared->values.sorted[0]->first.number < 0)) {
        return say_signed(resolver, value.number);
    }
    const char *label = value_is_word(value) ? name_from_chart(resolver, rule, input, value) : NULL;
    return label ? label : name_of_value(resolver, rule, value);
}

const char *name_from_chart(const Resolver *resolver, const Rule *rule, size_t input, Value value) {
    const Axis *axis = lookups_axis(resolver, rule, input);
    size_t index = 0;
    const char *label = axis && axis_find(axis, value, &index) && !axis->keys[index].label_alone
                            ? chart_key_name(resolver->arena, &axis->keys[index])
                            : NULL;
    return label ? prose_string(resolver, label) : NULL;
}

const char *name_counted(const Resolver *resolver, const char *name, Value value) {
    if (value_is_word(value) || value.number < 0) {
        return NULL;
    }
    size_t first = strcspn(name, " ");
    if (text_equal_folded(arena_copy(resolver->arena, name, first), "dice")) {
        return value.number == 1 ? arena_printf(resolver->arena, "%cie%s", name[0], name + first)
                                 : name;
    }
    if (!word_in_singular(resolver, name, first)) {
        return NULL;
    }
    return value.number == 1 ? name_in_singular(resolver, name) : name;
}

const char *name_of_setting(const Resolver *resolver, const Rule *rule, size_t input, Value value) {
    const char *name = name_of_variable(resolver, rule, input);
    const char *counted = name_counted(resolver, name, value);
    const char *figure = name_of_input_value(resolver, rule, input, value);
    if (counted && !strchr(figure, ':')) {
        return SAY(resolver, "odds_so_many", figure, counted);
    }
    if (strlen(name) == 1) {
        return SAY(resolver, "odds_equals", name, figure);
    }
    return SAY(resolver, value_is_word(value) ? "odds_setting_word" : "odds_setting", name, figure);
}

const char *name_of_result(const Resolver *resolver, const Rule *rule) {
    const Step *last = rule->steps.count ? &rule->steps.items[rule->steps.count - 1] : NULL;
    if (!last || last->kind != STEP_RESULT || last->value->kind != EXPR_VARIABLE) {
        return NULL;
    }
    const char *name = name_of_variable(resolver, rule, last->value->variable);
    return strlen(name) > 2 ? name : NULL;
}

const char *name_of_chance(const Resolver *resolver, const Fraction *chance, unsigned places) {
    Arena *arena = resolver->arena;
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
                        say_digits(resolver, fraction_percent(arena, chance, places)));
}

const char *name_of_chance_in_cell(const Resolver *resolver, const Fraction *chance,
                                   unsigned places) {
    return fraction_is_zero(chance) ? EN_DASH : name_of_chance(resolver, chance, places);
}

const char *name_of_percentage(const Resolver *resolver, const Fraction *chance, unsigned places) {
    return SAY(resolver, "odds_percentage", name_of_chance(resolver, chance, places));
}

const char *name_of_mean(const Resolver *resolver, const Fraction *mean, unsigned places) {
    char *digits = fraction_decimal(resolver->arena, mean, places);
    if (places > 0 && fraction_compare_to(mean, 0, 1) > 0 && !digits[strspn(digits, "0.")]) {
        digits[strlen(digits) - 1] = '1';
        return arena_printf(resolver->arena, "<%s", say_digits(resolver, digits));
    }
    return say_digits(resolver, digits);
}
