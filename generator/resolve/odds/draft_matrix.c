/* The dimensions of a view: its open inputs, and its results. */
#include <string.h>

#include "generator/resolve/odds/divided_means.h"
#include "generator/resolve/odds/unit_inputs.h"
#include "generator/resolve/odds/view_draft.h"
#include "rules/base/text.h"

/* Two units of one name are told apart by their sides, which says nothing among those of one. */
static const char *unit_name(const Draft *draft, const Spread *shown, Value value) {
    const Resolver *resolver = draft->resolver;
    const Rule *rule = draft->question->rule;
    const Fighter *fighter = fighter_in(rule, value);
    const Side *side = fighter->unit->side;
    const char *spelling = rule_value_text(resolver->arena, rule, value);
    const char *sided = arena_printf(resolver->arena, "%s (%s)", fighter->name, side->name);
    bool is_needless = strncmp(spelling, sided, strlen(sided)) == 0;
    for (size_t i = 0; i < shown->values.count && is_needless; i++) {
        is_needless = fighter_in(rule, shown->values.items[i])->unit->side == side;
    }
    return prose_string(resolver, is_needless ? arena_printf(resolver->arena, "%s%s", fighter->name,
                                                             spelling + strlen(sided))
                                              : spelling);
}

/* With how many the unit has, if the rule counts them. */
static const char *weapon_label(const Draft *draft, Value value) {
    const Rule *rule = draft->question->rule;
    const char *name = name_of_value(draft->resolver, rule, value);
    const int64_t count = fighter_in(rule, value)->weapon->count;
    bool is_counted = false;
    for (size_t i = 0; i < rule->statistics.count; i++) {
        is_counted |= text_equal_folded(rule->statistics.items[i]->statistic->name, "count");
    }
    return is_counted && count > 1 ? say_times(draft->resolver, count, name) : name;
}

/* With its points, where they divide the figures. */
static const char *unit_label(const Draft *draft, const Sweep *sweep, size_t input, Value value) {
    const Resolver *resolver = draft->resolver;
    const Unit *unit = fighter_in(draft->question->rule, value)->unit;
    const char *name = unit_name(draft, &sweep->inputs[input], value);
    if (question_points_input(draft->question) != input || !unit->has_points) {
        return name;
    }
    const char *points = SAY(resolver, "card_points", say_number(resolver, unit->points, 2));
    return arena_printf(resolver->arena, "%s" BETWEEN_DETAILS "%s", name,
                        marked_unbroken(resolver, points));
}

static Dimension input_dimension(const Draft *draft, const Sweep *sweep, size_t input) {
    Resolver *resolver = draft->resolver;
    const Rule *rule = sweep->question->rule;
    const bool is_unit = rule->inputs.items[input].kind == INPUT_UNIT;
    Dimension dimension = {name_as_heading(resolver, rule, input),
                           SAY(resolver, "odds_by", name_of_variable(resolver, rule, input)),
                           .is_free = true};
    for (size_t i = 0; i < sweep->inputs[input].values.count; i++) {
        Value value = sweep->inputs[input].values.items[i];
        const char *label =
            is_unit ? unit_label(draft, sweep, input, value)
                    : marked_capital(resolver, name_of_input_value(resolver, rule, input, value));
        const char *setting = name_of_setting(resolver, rule, input, value);
        const char *alias =
            value_is_word(value) ? NULL : name_from_chart(resolver, rule, input, value);
        LIST_PUSH(resolver->arena, dimension.labels, label);
        LIST_PUSH(resolver->arena, dimension.keys,
                  alias ? SAY(resolver, "odds_code_and_name", label, alias) : label);
        setting = alias ? SAY(resolver, "odds_setting_alias", setting, alias) : setting;
        LIST_PUSH(resolver->arena, dimension.settings,
                  is_unit ? setting : marked_unbroken(resolver, setting));
    }
    return dimension;
}

/* A unit and its weapons make one dimension, which names those of them that vary. */
static Dimension armed_dimension(const Draft *draft, const Sweep *sweep, size_t bearer) {
    Resolver *resolver = draft->resolver;
    Arena *arena = resolver->arena;
    const Rule *rule = sweep->question->rule;
    const bool is_grouped = !spread_is_fixed(&sweep->inputs[bearer]);
    Indexes weapons = {0};
    StringList captions = {0};
    if (is_grouped) {
        LIST_PUSH(arena, captions, name_of_variable(resolver, rule, bearer));
    }
    for (size_t i = 0; i < rule->inputs.count; i++) {
        if (input_is_weapon_of(&rule->inputs.items[i], bearer) &&
            !spread_is_fixed(&sweep->inputs[i])) {
            LIST_PUSH(arena, weapons, i);
            LIST_PUSH(arena, captions, name_of_variable(resolver, rule, i));
        }
    }
    const char *caption = say_list(resolver, captions, "and");
    Dimension armed = {marked_capital(resolver, caption), SAY(resolver, "odds_by", caption),
                       .is_free = true};
    for (size_t i = 0; i < sweep->inputs[bearer].values.count; i++) {
        const char *unit = unit_label(draft, sweep, bearer, sweep->inputs[bearer].values.items[i]);
        StringList names = {0};
        for (size_t k = 0; k < weapons.count; k++) {
            LIST_PUSH(arena, names,
                      weapon_label(draft, sweep->inputs[weapons.items[k]].values.items[i]));
        }
        const char *arms = say_list(resolver, names, "and");
        LIST_PUSH(arena, armed.labels, is_grouped ? SAY(resolver, "odds_named", unit, arms) : arms);
        if (is_grouped) {
            LIST_PUSH(arena, armed.groups, unit);
            LIST_PUSH(arena, armed.members, arms);
        }
    }
    armed.keys = armed.settings = armed.labels;
    return armed;
}

/* Adds to `placed` the open inputs that an attribute lists. Returns the last of them, or NULL. */
static const Dimension *place_inputs(Arena *arena, const Sweep *sweep, Matrix *matrix,
                                     Indexes inputs, Dimensions *placed) {
    for (size_t i = 0; i < inputs.count; i++) {
        const size_t input = input_bearer(sweep->question->rule, inputs.items[i]);
        size_t at = 0;
        for (size_t k = 0; k < input; k++) {
            at += spread_is_open(&sweep->inputs[k]);
        }
        if (spread_is_open(&sweep->inputs[input]) && at < matrix->dimensions.count &&
            matrix->dimensions.items[at].is_free) {
            Dimension *dimension = &matrix->dimensions.items[at];
            dimension->is_free = false;
            LIST_PUSH(arena, *placed, dimension);
        }
    }
    return placed->count ? placed->items[placed->count - 1] : NULL;
}

Dimension draft_results(const Draft *draft, const Sweep *sweep) {
    Resolver *resolver = draft->resolver;
    const Rule *rule = draft->question->rule;
    Dimension results = {.caption = say(resolver, "odds_result")};
    for (size_t i = 0; i < sweep->results.count; i++) {
        Value value = sweep->results.items[i];
        LIST_PUSH(resolver->arena, results.labels, name_of_ending_in_short(resolver, rule, value));
        LIST_PUSH(resolver->arena, results.keys, name_in_full(resolver, rule, value));
    }
    return results;
}

Matrix draft_matrix(const Draft *draft, const Sweep *sweep, const Dimension *own, OwnPlace place) {
    Resolver *resolver = draft->resolver;
    Arena *arena = resolver->arena;
    const Rule *rule = sweep->question->rule;
    Matrix matrix = {.count = 1, .unit = "", .is_matchup = draft->question->view == VIEW_MATCHUP};
    for (size_t i = 0; i < rule->inputs.count; i++) {
        if (spread_is_open(&sweep->inputs[i])) {
            LIST_PUSH(arena, matrix.dimensions,
                      input_bears_weapons(rule, i) ? armed_dimension(draft, sweep, i)
                                                   : input_dimension(draft, sweep, i));
        }
    }
    if (own) {
        Dimension last = {own->caption, .labels = own->labels, .is_free = place == OWN_ANYWHERE};
        last.keys = own->keys.count ? own->keys : own->labels;
        last.settings = place == OWN_COLUMNS ? (StringList){0} : last.keys;
        LIST_PUSH(arena, matrix.dimensions, last);
        own = &matrix.dimensions.items[matrix.dimensions.count - 1];
        LIST_PUSH(arena, matrix.panels, own);
    }
    for (size_t i = matrix.dimensions.count; i-- > 0;) {
        Dimension *dimension = &matrix.dimensions.items[i];
        dimension->stride = matrix.count;
        matrix.count *= dimension->labels.count;
        for (size_t k = 0; k < dimension->settings.count; k++) {
            LIST_PUSH(arena, dimension->headings,
                      marked_capital(resolver, dimension->settings.items[k]));
        }
    }
    matrix.entries = ARENA_ARRAY(arena, Entry, matrix.count);
    matrix.rows = place_inputs(arena, sweep, &matrix, draft->question->rows, &(Dimensions){0});
    matrix.columns =
        place_inputs(arena, sweep, &matrix, draft->question->columns, &(Dimensions){0});
    place_inputs(arena, sweep, &matrix, draft->question->panels, &matrix.panels);
    if (place == OWN_COLUMNS) {
        matrix.rows = matrix.rows ? matrix.rows : matrix.columns;
        matrix.columns = own;
    }
    return matrix;
}
