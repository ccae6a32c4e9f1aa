#include "generator/resolve/odds/unit_inputs.h"

#include "rules/base/text.h"

size_t input_bearer(const Rule *rule, size_t input) {
    const Input *weapon = &rule->inputs.items[input];
    return weapon->kind == INPUT_WEAPON ? weapon->bearer : input;
}

bool input_bears_weapons(const Rule *rule, size_t input) {
    bool bears = false;
    for (size_t i = 0; i < rule->inputs.count; i++) {
        bears |= input_is_weapon_of(&rule->inputs.items[i], input);
    }
    return bears;
}

Opponents opponents_of(const Rule *rule) {
    Opponents found = {NO_VARIABLE, NO_VARIABLE};
    for (size_t i = 0; i < rule->inputs.count; i++) {
        if (rule->inputs.items[i].kind != INPUT_UNIT) {
            continue;
        }
        size_t other = i;
        if (found.firer == NO_VARIABLE ||
            (input_bears_weapons(rule, i) && !input_bears_weapons(rule, found.firer))) {
            other = found.firer;
            found.firer = i;
        }
        found.target = other < found.target ? other : found.target;
    }
    return found;
}

const Fighter *fighter_in(const Rule *rule, Value word) {
    return fighter_of(&rule->scenario->fighters, word);
}

ValueList weapons_selected(Arena *arena, const Selection *selection, size_t input, Value unit) {
    const Fighter *bearer = fighter_in(selection->rule, unit);
    ValueList weapons = {0};
    for (size_t i = 0; i < bearer->weapons.count; i++) {
        if (value_set_find(&selection->values[input], bearer->weapons.items[i]->word, NULL)) {
            LIST_PUSH(arena, weapons, bearer->weapons.items[i]->word);
        }
    }
    return weapons;
}

static uint64_t distance_from_zero(int64_t number) {
    return number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
}

Value input_plain_value(Arena *arena, const Rule *rule, const ValueSet *values) {
    Value plain = value_set_at(values, 0);
    for (size_t i = 0; i < values->ranges.count; i++) {
        const ValueRange range = values->ranges.items[i];
        if (value_is_word(range.first)) {
            const char *word = text_fold(arena, rule_value_text(arena, rule, range.first));
            plain = text_lists("no none false nein keine non aucun", word) ? range.first : plain;
        } else if (!value_is_word(plain)) {
            const int64_t last = value_set_at(values, range.start + range.count - 1).number;
            const int64_t nearest = range.first.number > 0 ? range.first.number
                                    : last < 0             ? last
                                                           : 0;
            if (distance_from_zero(nearest) < distance_from_zero(plain.number)) {
                plain = value_number(nearest);
            }
        }
    }
    return plain;
}

static bool are_fighters(const Rule *rule, Indexes inputs) {
    bool all = true;
    for (size_t i = 0; i < inputs.count; i++) {
        all &= input_is_fighter(&rule->inputs.items[inputs.items[i]]);
    }
    return all;
}

bool question_sets_units_out(const Question *question) {
    return are_fighters(question->rule, question->rows) &&
           are_fighters(question->rule, question->columns);
}

void question_narrow(Arena *arena, Question *question, size_t input, ValueList values) {
    Selection *selection = &question->selection;
    selection->values =
        arena_copy(arena, selection->values, question->rule->inputs.count * sizeof(ValueSet));
    ValueSet *set = &selection->values[input];
    *set = (ValueSet){0};
    for (size_t i = 0; i < values.count; i++) {
        value_set_add(arena, set, values.items[i], 1);
    }
    value_set_seal(arena, set, &(Value){0});
}

void question_fix(Arena *arena, Question *question, size_t input, Value value) {
    question_narrow(arena, question, input, (ValueList){&value, 1});
}

size_t question_own_input(const Question *question) {
    for (size_t i = 0; i < question->rule->inputs.count; i++) {
        if (question->rule->inputs.items[i].kind == INPUT_UNIT && !question->selection.named[i]) {
            return i;
        }
    }
    return NO_VARIABLE;
}

/* A warning does not name the unit, so that it comes once for all that share the question. */
static void refuse_unit(const Question *question, const Node *unit, size_t input,
                        Diagnostics *diagnostics) {
    const Rule *rule = question->rule;
    const Input *wanting = &rule->inputs.items[input];
    const Node *node = question->node;
    const char *name = node_string(unit, "name", "");
    const char *lack = wanting->kind == INPUT_WEAPON ? "has no weapon for" : "is not a value of";
    if (node_ancestor(node, "unit")) {
        report_error(diagnostics, node_span(node),
                     "the unit '%s' %s the input '%s' of the rule '%s'", name, lack, wanting->id,
                     rule->id);
    } else {
        report_warning(diagnostics, node_span(node),
                       "this <%s> %s each unit that %s the input '%s' of the rule '%s'", node->name,
                       node_is(node, "odds") ? "is left out for" : "is a dash for", lack,
                       wanting->id, rule->id);
        report_hint(diagnostics, "one such unit is '%s'", name);
    }
    if (wanting->kind == INPUT_UNIT) {
        report_hint(diagnostics,
                    "a card's own unit goes into the first unit input that inputs leaves out: add "
                    "it to that input's units, or write inputs=\"%s=...\"",
                    wanting->id);
    }
}

/* In a weapon's own note, that is the one meant. */
static ValueList weapons_meant(Arena *arena, const Question *question, size_t input) {
    const ValueList all = weapons_selected(arena, &question->selection, input, question->own->word);
    const Node *around = node_ancestor(question->node, "weapon");
    for (size_t i = 0; i < all.count && around && !question->selection.named[input]; i++) {
        if (fighter_in(question->rule, all.items[i])->weapon->node == around) {
            return (ValueList){&all.items[i], 1};
        }
    }
    return all;
}

bool question_take_unit(Arena *arena, Question *question, const Node *unit,
                        Diagnostics *diagnostics) {
    const Rule *rule = question->rule;
    const size_t own = question_own_input(question);
    const Fighter *fighter = fighter_at(&rule->scenario->fighters, unit);
    if (!fighter || !value_set_find(&rule->inputs.items[own].values, fighter->word, NULL)) {
        refuse_unit(question, unit, own, diagnostics);
        return false;
    }
    question->own = fighter;
    question_fix(arena, question, own, fighter->word);
    for (size_t i = 0; i < rule->inputs.count; i++) {
        if (input_is_weapon_of(&rule->inputs.items[i], own)) {
            const ValueList weapons = weapons_meant(arena, question, i);
            if (weapons.count == 0) {
                refuse_unit(question, unit, i, diagnostics);
                return false;
            }
            question_narrow(arena, question, i, weapons);
        }
    }
    return true;
}
