/* Counts and lists the combinations of inputs in a selection. */
#include "rules/model/scenario.h"
#include "rules/model/selection.h"

static bool is_carried_by(const Rule *rule, Value weapon, Value unit) {
    const Fighter *fighter = fighter_of(&rule->scenario->fighters, weapon);
    return !fighter->bearer || value_equal(fighter->bearer->word, unit);
}

static bool is_weapon_of(const Rule *rule, size_t weapon, size_t unit) {
    return rule->inputs.items[weapon].kind == INPUT_WEAPON &&
           rule->inputs.items[weapon].bearer == unit;
}

bool inputs_belong_together(const Rule *rule, const Value *inputs) {
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const Input *input = &rule->inputs.items[i];
        if (input->kind == INPUT_WEAPON && !is_carried_by(rule, inputs[i], inputs[input->bearer])) {
            return false;
        }
    }
    return true;
}

static uint64_t product(uint64_t a, uint64_t b) {
    return b > 0 && a > INT64_MAX / b ? INT64_MAX : a * b;
}

/* How many of the weapons that are selected for an input the unit carries. If `nth` is below that,
 * that one is put in `*weapon`. */
static uint64_t carried(const Selection *selection, size_t input, Value unit, uint64_t nth,
                        Value *weapon) {
    const Fighters *fighters = &selection->rule->scenario->fighters;
    const FighterList own = fighter_of(fighters, unit)->weapons;
    uint64_t count = 0;
    for (size_t i = 0; i <= own.count; i++) {
        const Value word = i < own.count ? own.items[i]->word : fighters->nothing->word;
        if (value_set_find(&selection->values[input], word, NULL) && count++ == nth) {
            *weapon = word;
        }
    }
    return count;
}

/* The ways to give one unit of an input its weapons. */
static uint64_t armings(const Selection *selection, size_t input, Value unit) {
    uint64_t count = 1;
    for (size_t i = 0; i < selection->rule->inputs.count; i++) {
        if (is_weapon_of(selection->rule, i, input)) {
            count = product(count, carried(selection, i, unit, UINT64_MAX, &unit));
        }
    }
    return count;
}

static bool bears_weapons(const Rule *rule, size_t input) {
    for (size_t i = 0; i < rule->inputs.count && rule->inputs.items[input].kind == INPUT_UNIT;
         i++) {
        if (is_weapon_of(rule, i, input)) {
            return true;
        }
    }
    return false;
}

/* A unit and its weapons count as one input, in the unit's place. */
static uint64_t ways_of(const Selection *selection, size_t input) {
    const ValueSet *values = &selection->values[input];
    if (!bears_weapons(selection->rule, input)) {
        return selection->rule->inputs.items[input].kind == INPUT_WEAPON ? 1 : values->count;
    }
    uint64_t ways = 0;
    for (uint64_t i = 0; i < values->count && ways < INT64_MAX; i++) {
        ways += armings(selection, input, value_set_at(values, i));
    }
    return ways < INT64_MAX ? ways : INT64_MAX;
}

static void arm(const Selection *selection, size_t input, uint64_t way, Value *inputs) {
    for (uint64_t i = 0;; i++) {
        inputs[input] = value_set_at(&selection->values[input], i);
        const uint64_t ways = armings(selection, input, inputs[input]);
        if (way < ways) {
            break;
        }
        way -= ways;
    }
    for (size_t i = selection->rule->inputs.count; i-- > 0;) {
        const uint64_t count = is_weapon_of(selection->rule, i, input)
                                   ? carried(selection, i, inputs[input], UINT64_MAX, &inputs[i])
                                   : 0;
        if (count > 0) {
            carried(selection, i, inputs[input], way % count, &inputs[i]);
            way /= count;
        }
    }
}

int64_t selection_count(const Selection *selection) {
    uint64_t count = 1;
    for (size_t i = 0; i < selection->rule->inputs.count; i++) {
        count = product(count, ways_of(selection, i));
    }
    return (int64_t)count;
}

void selection_at(const Selection *selection, int64_t position, Value *inputs) {
    uint64_t rest = (uint64_t)position;
    for (size_t i = selection->rule->inputs.count; i-- > 0;) {
        const uint64_t ways = ways_of(selection, i);
        if (ways == 0 || selection->rule->inputs.items[i].kind == INPUT_WEAPON) {
            continue;
        }
        if (bears_weapons(selection->rule, i)) {
            arm(selection, i, rest % ways, inputs);
        } else {
            inputs[i] = value_set_at(&selection->values[i], rest % ways);
        }
        rest /= ways;
    }
}

Combination selection_first(Arena *arena, const Selection *selection) {
    Combination first = {selection, -1, selection_count(selection),
                         ARENA_ARRAY(arena, Value, selection->rule->inputs.count)};
    selection_next(&first);
    return first;
}

void selection_next(Combination *combination) {
    if (++combination->position < combination->count) {
        selection_at(combination->selection, combination->position, combination->inputs);
    } else {
        combination->inputs = NULL;
    }
}
