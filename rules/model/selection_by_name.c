#include "rules/model/selection_by_name.h"

#include <string.h>

#include "rules/model/amount.h"
#include "rules/model/listing.h"
#include "rules/model/scenario.h"

enum {
    MOST_LISTED = 12
};

typedef struct {
    const Selector *selector;
    const Input *input;
    const Fighters *fighters;
    ValueSet chosen;
    Hash taken;
} Picker;

static void take(Picker *picker, Value value) {
    void **slot = hash_slot(&picker->taken, &value, sizeof value);
    if (!*slot) {
        *slot = picker;
        value_set_add(picker->selector->arena, &picker->chosen, value, 1);
    }
}

/* Cuts off what stands before the next comma. */
static Text cut_part(Arena *arena, Text *rest) {
    const size_t gap = space_length(rest->string);
    Text part = text_cut(arena, rest, gap, strcspn(rest->string + gap, ","));
    text_cut(arena, rest, *rest->string == ',', 0);
    part.string = text_squeeze(arena, part.string);
    return part;
}

static bool take_modifiers(Picker *picker, Text text) {
    const Selector *selector = picker->selector;
    Modifiers picked = {0};
    size_t parts = 0;
    while (!text_is_blank(text.string)) {
        const Text part = cut_part(selector->arena, &text);
        Value total = {0};
        picked = (Modifiers){0};
        if (!(text_to_integer(part.string, &total.number) &&
              value_set_find(&picker->input->values, total, NULL)) &&
            !modifiers_pick(selector->arena, picker->input->modifiers, part, &picked, &total.number,
                            selector->diagnostics)) {
            return false;
        }
        const uint64_t before = picker->chosen.count;
        take(picker, total);
        parts++;
        if (picker->chosen.count == before) {
            report_warning(selector->diagnostics, part.span,
                           "'%s' comes to a total that is already listed", part.string);
            report_hint(
                selector->diagnostics,
                "commas part the cases to compare; join modifiers that apply together with +");
        }
    }
    selector->selection->modifiers[selector->input] = parts == 1 ? picked : (Modifiers){0};
    return true;
}

/* Those of the input's values whose spelling has that key; or, if not `spelled`, whose plain name
 * has.
 */
static bool take_called(Picker *picker, const char *name, bool spelled) {
    Arena *arena = picker->selector->arena;
    const char *const key = amount_key(arena, name);
    bool found = false;
    for (uint64_t i = 0; i < picker->input->values.count; i++) {
        const Fighter *fighter =
            fighter_of(picker->fighters, value_set_at(&picker->input->values, i));
        const char *const own =
            spelled ? rule_value_text(arena, picker->selector->selection->rule, fighter->word)
                    : fighter->name;
        if (spelled ? text_equal(own, name) : text_equal(amount_key(arena, own), key)) {
            take(picker, fighter->word);
            found = true;
        }
    }
    return found;
}

static bool take_covered(Picker *picker, const char *id) {
    FighterList units = {0};
    bool found = false;
    fighters_named(picker->selector->arena, picker->fighters, id, &units);
    for (size_t i = 0; i < units.count; i++) {
        if (value_set_find(&picker->input->values, units.items[i]->word, NULL)) {
            take(picker, units.items[i]->word);
            found = true;
        }
    }
    return found;
}

static bool take_named(Picker *picker, const char *name) {
    return take_called(picker, name, true) || take_covered(picker, name) ||
           take_called(picker, name, false);
}

static bool take_each_word(Picker *picker, const char *text) {
    const StringList ids = text_split(picker->selector->arena, text);
    for (size_t i = 0; i < ids.count; i++) {
        if (!take_named(picker, ids.items[i])) {
            return false;
        }
    }
    return true;
}

static void refuse_name(const Picker *picker, Text name) {
    Arena *arena = picker->selector->arena;
    Diagnostics *diagnostics = picker->selector->diagnostics;
    const ValueSet *values = &picker->input->values;
    report_error(diagnostics, name.span, "'%s' is not a %s of the input '%s'", name.string,
                 picker->input->kind == INPUT_UNIT ? "unit" : "weapon", picker->input->id);
    Nearest nearest = {.typed = name.string};
    Buffer all = {.arena = arena};
    for (uint64_t i = 0; i < values->count && i < MOST_SPELLINGS_OFFERED; i++) {
        const Fighter *fighter = fighter_of(picker->fighters, value_set_at(values, i));
        const char *const spelling =
            rule_value_text(arena, picker->selector->selection->rule, fighter->word);
        nearest_offer(&nearest, spelling);
        if (fighter->unit && fighter->unit->id && !fighter->weapon) {
            nearest_offer(&nearest, fighter->unit->id);
        }
        if (i <= MOST_LISTED) {
            buffer_printf(&all, "%s%s", i > 0 ? ", " : "", i < MOST_LISTED ? spelling : "and more");
        }
    }
    report_spelling(diagnostics, nearest.best);
    if (!nearest.best) {
        report_hint(diagnostics, "it has %s", buffer_text(&all));
    }
}

/* A name may hold spaces and commas, so the whole text is tried first. */
static bool take_fighters(Picker *picker, Text text) {
    Arena *arena = picker->selector->arena;
    if (take_named(picker, text_squeeze(arena, text.string))) {
        return true;
    }
    while (!text_is_blank(text.string)) {
        const Text part = cut_part(arena, &text);
        if (!take_named(picker, part.string) && !take_each_word(picker, part.string)) {
            refuse_name(picker, part);
            return false;
        }
    }
    return true;
}

static bool has_letter(const char *text) {
    while (*text) {
        if (text_is_letter(text_next(&text))) {
            return true;
        }
    }
    return false;
}

bool select_by_name(const Selector *selector, Text text) {
    const Rule *rule = selector->selection->rule;
    const Input *input = &rule->inputs.items[selector->input];
    if (input->kind == INPUT_LISTED || text_split(selector->arena, text.string).count == 0 ||
        (input->modifiers && !has_letter(text.string))) {
        return false;
    }
    Picker picker = {selector, input, &rule->scenario->fighters, .taken.arena = selector->arena};
    if (input->modifiers ? take_modifiers(&picker, text) : take_fighters(&picker, text)) {
        value_set_seal(selector->arena, &picker.chosen, &(Value){0});
        selector->selection->values[selector->input] = picker.chosen;
    }
    return true;
}

static bool pair_up(const Selector *selector, size_t weapon, size_t unit) {
    Selection *selection = selector->selection;
    const Fighters *fighters = &selection->rule->scenario->fighters;
    ValueSet weapons = {0};
    ValueSet units = {0};
    for (uint64_t i = 0; i < selection->values[unit].count; i++) {
        const Fighter *bearer = fighter_of(fighters, value_set_at(&selection->values[unit], i));
        const uint64_t before = weapons.count;
        for (size_t j = 0; j < bearer->weapons.count; j++) {
            if (value_set_find(&selection->values[weapon], bearer->weapons.items[j]->word, NULL)) {
                value_set_add(selector->arena, &weapons, bearer->weapons.items[j]->word, 1);
            }
        }
        if (weapons.count > before) {
            value_set_add(selector->arena, &units, bearer->word, 1);
        }
    }
    if (weapons.count == 0) {
        return value_set_find(&selection->values[weapon], fighters->nothing->word, NULL);
    }
    value_set_seal(selector->arena, &weapons, &(Value){0});
    value_set_seal(selector->arena, &units, &(Value){0});
    selection->values[weapon] = weapons;
    selection->values[unit] = units;
    return true;
}

bool select_what_belongs(const Selector *selector, Span span) {
    const Selection *selection = selector->selection;
    const Rule *rule = selection->rule;
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const size_t unit = rule->inputs.items[i].bearer;
        if (rule->inputs.items[i].kind != INPUT_WEAPON ||
            (!selection->named[i] && !selection->named[unit]) || pair_up(selector, i, unit)) {
            continue;
        }
        Arena *arena = selector->arena;
        const char *const name =
            rule_value_text(arena, rule, value_set_at(&selection->values[unit], 0));
        if (selection->named[i]) {
            report_error(selector->diagnostics, span, "the unit '%s' has no weapon called '%s'",
                         name,
                         rule_value_text(arena, rule, value_set_at(&selection->values[i], 0)));
        } else {
            report_error(selector->diagnostics, span, "the unit '%s' has no weapon", name);
        }
        return false;
    }
    return true;
}
