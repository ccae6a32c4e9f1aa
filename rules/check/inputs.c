/* The values of an input: a list, the totals of some modifiers, some units, or their weapons. */
#include <string.h>

#include "rules/check/checker.h"
#include "rules/model/evaluate.h"

/* Replaces `(most_rocks)` with what it comes to. */
static bool settle(Declarer *declarer, Rule *rule, Input *input, Text *text) {
    if (!text->string || text->string[0] != '(') {
        return true;
    }
    Binder binder = binder_open(declarer->arena, declarer->scenario, NULL, declarer->diagnostics);
    const Expr *bound = bind_text(&binder, *text, (Setting){SEES_INPUTS, "values"});
    if (!bound || binder.depends_on_fault) {
        return false;
    }
    Value value = {0};
    Fault fault = {0};
    if (!evaluate(bound, &(Scope){0}, &value, &fault)) {
        fault_report(&fault, rule, declarer->diagnostics);
        return false;
    }
    LIST_PUSH(declarer->arena, input->bounds, bound);
    text->string = rule_value_text(declarer->arena, rule, value);
    return true;
}

static void advise_brackets(const Declarer *declarer, const ListItem *item) {
    const Text ends[] = {item->first, item->last};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (word_is_valid(ends[i].string)) {
            report_hint(declarer->diagnostics, "a <value> goes in brackets: (%s)", ends[i].string);
        }
    }
}

static void read_listed(Declarer *declarer, Rule *rule, Input *input, Text text) {
    const Listing listing = listing_read(declarer->arena, text);
    for (size_t i = 0; i < listing.count; i++) {
        ListItem *item = &listing.items[i];
        Value first = {0};
        int64_t last = 0;
        if (!settle(declarer, rule, input, &item->first) ||
            !settle(declarer, rule, input, &item->last)) {
            rule->broken = true;
            continue;
        }
        if (item->last.string &&
            !listing_range(item, &first.number, &last, declarer->diagnostics)) {
            advise_brackets(declarer, item);
            continue;
        }
        const uint64_t count = item->last.string ? (uint64_t)(last - first.number) + 1 : 1;
        if ((item->last.string || declare_value(declarer, rule, item->first, &first)) &&
            !value_set_add(declarer->arena, &input->values, first, count)) {
            report_error(declarer->diagnostics, item->span, "there are too many values to count");
        }
    }
    if (listing.count == 0) {
        report_error(declarer->diagnostics, text.span, "an input needs at least one value");
    }
}

static void read_totals(Declarer *declarer, Rule *rule, Input *input, Text id) {
    const Definition *definition =
        scenario_require(declarer->scenario, "modifiers", id, declarer->diagnostics);
    if (definition) {
        input->kind = INPUT_MODIFIERS;
        input->modifiers = definition->modifiers;
        input->values = definition->modifiers->totals;
        rule->broken |= definition->modifiers->broken;
    }
}

static void report_no_units(Declarer *declarer, Text id) {
    Diagnostics *diagnostics = declarer->diagnostics;
    if (text_equal_folded(id.string, "commanders")) {
        report_error(diagnostics, id.span, "this game has no commanders yet");
        report_hint(diagnostics, "put a <commander> in a <side>");
    } else if (declarer->scenario->fighters.units.count == 0 ||
               text_equal_folded(id.string, "all")) {
        if (!declarer->missed_units) {
            report_error(diagnostics, id.span, "this game has no units yet");
            report_hint(diagnostics, "add a <side> with a <unit> in it, for the rules to read");
        }
        declarer->missed_units = true;
    } else {
        report_error(diagnostics, id.span,
                     "no unit is called '%s', or is of a side, brigade or profile so called",
                     id.string);
        Nearest nearest = {.typed = id.string};
        fighters_offer(declarer->scenario, &nearest);
        report_spelling(diagnostics, nearest.best);
        if (!nearest.best) {
            report_hint(
                diagnostics,
                "'units' lists ids, as in <side id=\"british\">, or whole names, or is all");
        }
    }
}

bool units_covered(Declarer *declarer, Text id, FighterList *units, Hash *taken) {
    const Scenario *scenario = declarer->scenario;
    FighterList covered = {0};
    if (!fighters_named(declarer->arena, &scenario->fighters, id.string, &covered) &&
        !scenario->partial) {
        report_no_units(declarer, id);
        return false;
    }
    for (size_t i = 0; i < covered.count; i++) {
        void **slot = hash_slot(taken, &covered.items[i]->word, sizeof(Value));
        if (!*slot) {
            *slot = units;
            LIST_PUSH(declarer->arena, *units, covered.items[i]);
        }
    }
    return true;
}

static void set_fighters(Declarer *declarer, Input *input, InputKind kind, FighterList fighters) {
    input->values = (ValueSet){0};
    for (size_t i = 0; i < fighters.count; i++) {
        input->kind = kind;
        value_set_add(declarer->arena, &input->values, fighters.items[i]->word, 1);
    }
}

/* Those that pass the input's `if`. That sees the input itself, and a weapon's unit. */
static FighterList passing(Declarer *declarer, Rule *rule, Input *input, FighterList all) {
    Arena *arena = declarer->arena;
    Binder binder = binder_open(arena, declarer->scenario, rule, declarer->diagnostics);
    const Expr *test =
        bind_text(&binder, node_value(input->node, "if"), (Setting){SEES_INPUTS, "if"});
    if (!test || binder.depends_on_fault) {
        rule->broken = true;
        return all;
    }
    LIST_PUSH(arena, input->bounds, test);
    Value *variables = ARENA_ARRAY(arena, Value, rule->inputs.count);
    for (size_t i = 0; i < rule->inputs.count; i++) {
        variables[i] = value_unset();
    }
    FighterList passed = {0};
    for (size_t i = 0; i < all.count; i++) {
        variables[input - rule->inputs.items] = all.items[i]->word;
        if (all.items[i]->bearer) {
            variables[input->bearer] = all.items[i]->bearer->word;
        }
        bool holds = false;
        Fault fault = {0};
        if (!evaluate_test(test, &(Scope){variables}, &holds, &fault) &&
            !fault_is_gap(&fault, rule)) {
            fault_report(&fault, rule, declarer->diagnostics);
            return all;
        }
        if (fault.kind != FAULT_NONE) {
            fault_report_gap(&fault, rule, declarer->diagnostics);
        } else if (holds) {
            LIST_PUSH(arena, passed, all.items[i]);
        }
    }
    if (passed.count == 0 && !declarer->scenario->partial) {
        report_error(declarer->diagnostics, test->span, "this leaves the input no value");
        return all;
    }
    return passed;
}

/* A reader who may see none of them has `stand_in`. */
static void take_fighters(Declarer *declarer, Rule *rule, Input *input, InputKind kind,
                          FighterList fighters, const Fighter *stand_in) {
    if (fighters.count > 0 && node_attribute(input->node, "if")) {
        set_fighters(declarer, input, kind, fighters);
        fighters = passing(declarer, rule, input, fighters);
    }
    if (fighters.count == 0 && declarer->scenario->partial) {
        LIST_PUSH(declarer->arena, fighters, stand_in);
    }
    set_fighters(declarer, input, kind, fighters);
}

static void read_units(Declarer *declarer, Rule *rule, Input *input, Text text) {
    const Listing listing = listing_read(declarer->arena, text);
    FighterList units = {0};
    Hash taken = {.arena = declarer->arena};
    bool sound = true;
    for (size_t i = 0; i < listing.count; i++) {
        sound &= units_covered(declarer, listing.items[i].first, &units, &taken);
    }
    take_fighters(declarer, rule, input, INPUT_UNIT, units, declarer->scenario->fighters.nobody);
    if (sound && input->values.count == 0) {
        report_error(declarer->diagnostics, text.span, "there is no unit in this");
    }
}

static void read_weapons(Declarer *declarer, Rule *rule, Input *input, Text name) {
    if (!rule_read_input(rule, name, &input->bearer, declarer->diagnostics)) {
        return;
    }
    const Input *bearer = &rule->inputs.items[input->bearer];
    if (!node_attribute(bearer->node, "units") || bearer == input) {
        report_error(declarer->diagnostics, name.span, "the input '%s' is not a unit", bearer->id);
        report_hint(declarer->diagnostics, "'weapons' names an input that has units=\"...\"");
        return;
    }
    input_declare(declarer, rule, input->bearer, true);
    if (bearer->kind != INPUT_UNIT) {
        return;
    }
    const Fighters *fighters = &declarer->scenario->fighters;
    FighterList weapons = {0};
    for (uint64_t i = 0; i < bearer->values.count; i++) {
        const Fighter *unit = fighter_of(fighters, value_set_at(&bearer->values, i));
        for (size_t j = 0; j < unit->weapons.count; j++) {
            LIST_PUSH(declarer->arena, weapons, unit->weapons.items[j]);
        }
    }
    take_fighters(declarer, rule, input, INPUT_WEAPON, weapons, fighters->nothing);
    if (input->values.count == 0) {
        report_error(declarer->diagnostics, name.span, "no unit of the input '%s' has a <weapon>",
                     bearer->id);
    }
}

static const struct {
    const char *attribute;
    void (*read)(Declarer *declarer, Rule *rule, Input *input, Text text);
} sources[] = {{"values", read_listed},
               {"modifiers", read_totals},
               {"units", read_units},
               {"weapons", read_weapons}};

static void read_source(Declarer *declarer, Rule *rule, Input *input) {
    const char *taken = NULL;
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        const Attribute *attribute = node_attribute(input->node, sources[i].attribute);
        if (attribute && taken) {
            report_error(declarer->diagnostics, attribute->name_span,
                         "an input may have '%s' or '%s', but not both", taken, attribute->name);
        } else if (attribute) {
            taken = attribute->name;
            sources[i].read(declarer, rule, input, attribute->value);
        }
    }
    const Attribute *test = node_attribute(input->node, "if");
    if (test && taken && !text_lists("units weapons", taken)) {
        report_error(declarer->diagnostics, test->name_span,
                     "only an input of units or weapons can have 'if'");
    }
    if (!taken) {
        report_error(declarer->diagnostics, node_span(input->node),
                     "<input> needs the attribute 'values'");
        report_hint(declarer->diagnostics,
                    "as in values=\"1..12\"; or 'units', 'weapons' or 'modifiers' in its place");
    }
}

void input_declare(Declarer *declarer, Rule *rule, size_t index, bool all_declared) {
    Input *input = &rule->inputs.items[index];
    const Text listed = node_value(input->node, "values");
    const bool waits = !listed.string || strchr(listed.string, '(');
    if (input->values.count > 0 || (waits && !all_declared)) {
        return;
    }
    read_source(declarer, rule, input);
    Value only = {0};
    if (!value_set_seal(declarer->arena, &input->values, &only)) {
        report_error(declarer->diagnostics, listed.span, "%s is listed twice",
                     rule_value_text(declarer->arena, rule, only));
        input->values = (ValueSet){0};
    }
    if (input->values.count == 0) {
        rule->broken = true;
        value_set_add(declarer->arena, &input->values, only, 1);
        value_set_seal(declarer->arena, &input->values, &only);
    }
}
