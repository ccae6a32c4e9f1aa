#include "generator/cli/counterparts.h"

#include "rules/base/text.h"

typedef enum {
    BY_ID,
    BY_SIDE_ID,
    BY_SIDE_NAME,
    BY_NAME
} Likeness;

/* Those with one key that are not yet paired, in each file. */
typedef struct {
    FighterList lists[2];
} Namesakes;

static const Fighter *counterpart_of(const Counterparts *counterparts, const Fighter *fighter) {
    return hash_get(&counterparts->by_fighter, &fighter, sizeof fighter);
}

/* NULL if it has none. */
static const char *key_of(Arena *arena, const Fighter *fighter, Likeness likeness) {
    if (likeness == BY_ID || likeness == BY_NAME) {
        return likeness == BY_ID ? fighter->unit->id : fighter->name;
    }
    const Side *side = fighter->unit->side;
    const char *place = likeness == BY_SIDE_ID ? side->id : side->name;
    return place ? arena_printf(arena, "%s\n%s", place, fighter->name) : NULL;
}

static void pair_by(Counterparts *counterparts, const FighterList both[2], Likeness likeness) {
    Arena *arena = counterparts->by_fighter.arena;
    Hash by_key = {.arena = arena};
    LIST(Namesakes *) all = {0};
    for (size_t file = 0; file < 2; file++) {
        for (size_t i = 0; i < both[file].count; i++) {
            const Fighter *fighter = both[file].items[i];
            const char *key = key_of(arena, fighter, likeness);
            if (!key || (likeness != BY_NAME && counterpart_of(counterparts, fighter))) {
                continue;
            }
            void **slot = hash_slot_string(&by_key, text_fold(arena, key));
            if (!*slot) {
                *slot = ARENA_NEW(arena, Namesakes);
                LIST_PUSH(arena, all, *slot);
            }
            Namesakes *namesakes = *slot;
            LIST_PUSH(arena, namesakes->lists[file], fighter);
        }
    }
    for (size_t i = 0; i < all.count; i++) {
        const FighterList *lists = all.items[i]->lists;
        for (size_t k = 0; k < lists[0].count && k < lists[1].count; k++) {
            const Fighter *pair[] = {lists[0].items[k], lists[1].items[k]};
            const bool in_doubt =
                likeness == BY_NAME && !pair[0]->weapon && lists[0].count + lists[1].count > 2;
            if (!in_doubt && !counterpart_of(counterparts, pair[0]) &&
                !counterpart_of(counterparts, pair[1])) {
                *hash_slot(&counterparts->by_fighter, &pair[0], sizeof pair[0]) =
                    arena_copy(arena, pair[1], sizeof(Fighter));
                *hash_slot(&counterparts->by_fighter, &pair[1], sizeof pair[1]) =
                    arena_copy(arena, pair[0], sizeof(Fighter));
            }
        }
    }
}

Counterparts counterparts_find(Arena *arena, const Scenario *one, const Scenario *other) {
    Counterparts counterparts = {{.arena = arena}};
    const FighterList units[] = {one->fighters.units, other->fighters.units};
    for (Likeness likeness = BY_ID; likeness <= BY_NAME && one != other; likeness++) {
        pair_by(&counterparts, units, likeness);
    }
    for (size_t i = 0; i < units[0].count; i++) {
        const Fighter *like = counterpart_of(&counterparts, units[0].items[i]);
        if (like) {
            pair_by(&counterparts, (FighterList[]){units[0].items[i]->weapons, like->weapons},
                    BY_NAME);
        }
    }
    return counterparts;
}

const Input *input_named(const Rule *rule, const char *id) {
    const Input *found = NULL;
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const Input *input = &rule->inputs.items[i];
        if (text_equal(input->id, id) || (!found && text_equal_folded(input->id, id))) {
            found = input;
        }
    }
    return found;
}

bool input_match(Arena *arena, const Counterparts *counterparts, const Rule *from, Value value,
                 const Rule *to, const Input *input, Value *match) {
    *match = value;
    if (!value_is_word(value) || from->scenario == to->scenario) {
        return value_set_find(&input->values, value, NULL);
    }
    const Fighter *fighter = fighter_of(&from->scenario->fighters, value);
    if (fighter && fighter->unit && input->kind >= INPUT_UNIT) {
        const Fighter *like = counterpart_of(counterparts, fighter);
        *match = like ? like->word : value;
        return like && value_set_find(&input->values, like->word, NULL);
    }
    const char *spelling = rule_value_text(arena, from, value);
    for (size_t i = 0; i < input->values.ranges.count; i++) {
        *match = input->values.ranges.items[i].first;
        if (value_is_word(*match) &&
            text_equal_folded(rule_value_text(arena, to, *match), spelling)) {
            return true;
        }
    }
    return false;
}

const size_t *inputs_weapons_last(Arena *arena, const Rule *rule) {
    size_t *order = ARENA_ARRAY(arena, size_t, rule->inputs.count);
    size_t front = 0;
    size_t back = rule->inputs.count;
    for (size_t i = 0; i < rule->inputs.count; i++) {
        order[rule->inputs.items[i].kind == INPUT_WEAPON ? --back : front++] = i;
    }
    return order;
}

FighterList weapons_among(Arena *arena, const Rule *rule, const ValueSet *values, Value unit) {
    const Fighter *bearer = fighter_of(&rule->scenario->fighters, unit);
    FighterList weapons = {0};
    for (size_t i = 0; bearer && i < bearer->weapons.count; i++) {
        if (value_set_find(values, bearer->weapons.items[i]->word, NULL)) {
            LIST_PUSH(arena, weapons, bearer->weapons.items[i]);
        }
    }
    return weapons;
}

const Modifier *modifier_named(const ModifierList *list, const char *id) {
    for (size_t i = 0; list && i < list->all.count; i++) {
        if (text_equal_folded(list->all.items[i]->id, id)) {
            return list->all.items[i];
        }
    }
    return NULL;
}
