#include "generator/resolve/drift.h"

#include <inttypes.h>
#include <string.h>

#include "generator/resolve/placement.h"
#include "generator/resolve/rules/mentions.h"
#include "generator/resolve/rules/rule_content.h"
#include "rules/base/text.h"
#include "rules/model/amount.h"
#include "rules/model/listing.h"

typedef struct {
    Arena *arena;
    const Kit *kit;
    Diagnostics *diagnostics;
    Hash *suggested; /* how many ids have been made from each stem */
    const Rule *rule;
    const Rule *teller; /* whose prose stands for all the steps of `rule`; NULL if they print */
} Drift;

/* Adding or taking one, and testing for none, are how rules count. */
static bool is_exempt(int64_t number) {
    return number >= -1 && number <= 1;
}

/* Steps. */

/* The checker makes numbers of its own too, which no digit stands for. */
static bool is_typed_number(const Expr *expr) {
    if (expr->kind != EXPR_VALUE || value_is_word(expr->value) || !expr->span.source) {
        return false;
    }
    const char *typed = expr->span.source->text + expr->span.offset;
    return strcspn(typed, "0123456789") < expr->span.length;
}

/* One that the prose has already, with that number or those dice. */
static const NamedValue *value_in_prose(const Drift *drift, const Node *prose, const Expr *expr,
                                        const char *typed) {
    FOR_EACH_BELOW (node, prose) {
        const Definition *definition =
            node_is(node, "value") ? scenario_find_node(drift->kit->scenario, node) : NULL;
        const Cell *cell = definition ? &definition->value->cell : NULL;
        if (cell && (expr->kind == EXPR_VALUE
                         ? cell->kind == CELL_VALUE && value_equal(cell->value, expr->value)
                         : text_equal_folded(cell->text.string, typed))) {
            return definition->value;
        }
    }
    return NULL;
}

/* From the rule's id and `what`, and neither taken nor suggested before. */
static const char *suggested_id(const Drift *drift, const char *what) {
    const char *stem = arena_printf(drift->arena, "%s_%s", drift->rule->id, what);
    void **slot = hash_slot_string(drift->suggested, stem);
    size_t *count = *slot = *slot ? *slot : ARENA_NEW(drift->arena, size_t);
    const char *id = NULL;
    do {
        id = ++*count > 1 ? arena_printf(drift->arena, "%s_%zu", stem, *count) : stem;
    } while (scenario_find(drift->kit->scenario, id));
    return id;
}

/* A bare name is a word among a choice's values, and no test of a die unless it stands for `4+`. */
static const char *name_in_step(Arena *arena, const Node *step, const char *typed, const char *id) {
    static const char *const tests[] = {"reroll", "reroll-all", "explode"};
    int64_t face = 0;
    for (size_t i = 0; i < COUNT_OF(tests) && text_to_integer(typed, &face); i++) {
        if (text_equal(node_string(step, tests[i], ""), typed)) {
            return arena_printf(arena, "die is %s", id);
        }
    }
    return node_is(step, "choose") ? arena_printf(arena, "(%s)", id) : id;
}

/* `typed` may be a whole range, or dice notation, in which no name can stand. */
static void hint_at_value(const Drift *drift, const Node *step, const Expr *number,
                          const char *typed) {
    const bool is_dice = number->kind != EXPR_VALUE;
    const char *id = suggested_id(
        drift, is_dice ? "dice"
                       : node_string(step, "id", node_is(step, "result") ? "number" : step->name));
    const bool is_plain = is_dice || amount_number_length(typed) > 0;
    report_hint(drift->diagnostics, "write <value id=\"%s\">%s</value> in %s, and %s here%s", id,
                is_plain ? typed : arena_printf(drift->arena, "%" PRId64, number->value.number),
                drift->teller ? "the prose" : "a sentence of the rule",
                name_in_step(drift->arena, step, typed, id),
                is_dice ? arena_printf(drift->arena, " in place of %s", typed) : "");
    if (!is_plain) {
        report_hint(
            drift->diagnostics,
            "a name needs the long form, such as each=\"die at least %s\" or keep=\"highest %s\"",
            id, id);
    }
    const NamedValue *same =
        value_in_prose(drift, (drift->teller ? drift->teller : drift->rule)->node, number, typed);
    if (same) {
        report_hint(drift->diagnostics, "or write %s, if that is the same %s", same->id,
                    is_dice ? "roll" : "number");
    }
    if (!drift->teller) {
        report_hint(drift->diagnostics, "or take out 'say', and the step prints its own number");
    }
}

static void warn_of_number(const Drift *drift, const Node *step, const Expr *number) {
    const Span span = number->span;
    const char *typed = arena_copy(drift->arena, span.source->text + span.offset, span.length);
    const char *why =
        drift->teller
            ? arena_printf(drift->arena, "'%s' prints prose in place of %s steps",
                           drift->teller->id, drift->teller == drift->rule ? "its" : "these")
            : "'say' prints in place of this step";
    report_warning(drift->diagnostics, number->kind == EXPR_DICE ? number->operands[0]->span : span,
                   "a reader must take this %.60s on trust: %s", typed, why);
    if (drift->diagnostics->latest_kept) {
        hint_at_value(drift, step, number, typed);
    }
}

/* `2d6`, which one <value> can hold whole. */
static bool is_typed_dice(const Expr *expr) {
    if (expr->kind != EXPR_DICE || !is_typed_number(expr->operands[0]) ||
        expr->operands[0]->named || is_exempt(expr->operands[0]->value.number)) {
        return false;
    }
    return strspn(expr->span.source->text + expr->span.offset, "0123456789dDwW% ") >=
           expr->span.length;
}

static void search_steps(const Drift *drift, Steps steps, const Node *said);

static void search_expression(const Drift *drift, const Node *step, const Expr *expr) {
    if (!expr || expr->named) {
        return;
    }
    if (is_typed_dice(expr)) {
        warn_of_number(drift, step, expr);
        return;
    }
    if (is_typed_number(expr) && !is_exempt(expr->value.number)) {
        warn_of_number(drift, step, expr);
    }
    if (expr->kind == EXPR_ROLL) {
        search_steps(drift, (Steps){(Step *)arena_copy(drift->arena, expr->roll, sizeof(Step)), 1},
                     step);
        return;
    }
    /* After the count of some dice comes their size. */
    for (size_t i = 0; i < (expr->kind == EXPR_DICE ? 1 : expr->operand_count); i++) {
        search_expression(drift, step, expr->operands[i]);
    }
}

static void search_each(const Drift *drift, const Node *step, Expressions all) {
    for (size_t i = 0; i < all.count; i++) {
        search_expression(drift, step, all.items[i]);
    }
}

/* `said` is the step that these are the dice notation of, or NULL. */
static void search_steps(const Drift *drift, Steps steps, const Node *said) {
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        const bool is_hidden = drift->teller || step->say || said;
        if (is_hidden) {
            search_each(drift, said ? said : step->node, step_expressions(drift->arena, step));
        }
        for (size_t k = 0; k < step->readings.count; k++) {
            const Reading *reading = &step->readings.items[k];
            if (is_hidden || node_attribute(reading->node, "say")) {
                search_each(drift, said ? said : reading->node,
                            reading_expressions(drift->arena, reading));
            }
        }
        search_steps(drift, step->body, NULL);
        search_steps(drift, step->otherwise, NULL);
    }
}

/* Prose also stands for each rule that prints nowhere, and that its own rule calls. */
static void search_behind_prose(Drift drift, Hash *searched) {
    LIST(const Rule *) rules = {0};
    LIST_PUSH(drift.arena, rules, drift.teller);
    for (size_t i = 0; i < rules.count; i++) {
        drift.rule = rules.items[i];
        search_steps(&drift, drift.rule->steps, NULL);
        for (size_t k = 0; k < drift.rule->callees.count; k++) {
            const Rule *callee = drift.rule->callees.items[k];
            if (placement_prints_nowhere(drift.kit, callee->node) &&
                hash_add(searched, &callee->index, sizeof callee->index)) {
                LIST_PUSH(drift.arena, rules, callee);
            }
        }
    }
}

static void search_rules(Drift drift) {
    Hash searched = {.arena = drift.arena};
    drift.suggested = &(Hash){.arena = drift.arena};
    for (size_t i = 0; i < drift.kit->scenario->rules.count; i++) {
        drift.rule = drift.kit->scenario->rules.items[i];
        if (placement_prints_nowhere(drift.kit, drift.rule->node)) {
            continue;
        }
        drift.teller = rule_prints_steps(drift.rule->node) ? NULL : drift.rule;
        if (drift.teller) {
            search_behind_prose(drift, &searched);
        } else {
            search_steps(&drift, drift.rule->steps, NULL);
        }
    }
}

/* Cards. */

/* A statistic of a unit or of one of its weapons, which is a number. */
typedef struct {
    const char *name, *text;
    int64_t number;
    bool of_weapon;
} Figure;

typedef LIST(Figure) Figures;

static void add_figures(Arena *arena, Figures *figures, StatList stats, bool of_weapon) {
    for (size_t i = 0; i < stats.count; i++) {
        const char *text = text_squeeze(arena, stats.items[i].value ? stats.items[i].value : "");
        Figure figure = {stats.items[i].name, text, .of_weapon = of_weapon};
        if (text_to_integer(arena_copy(arena, text, amount_number_length(text)), &figure.number)) {
            LIST_PUSH(arena, *figures, figure);
        }
    }
}

static Figures figures_of(Arena *arena, const Unit *unit) {
    Figures figures = {0};
    add_figures(arena, &figures, unit->traits.stats, false);
    for (size_t i = 0; i < unit->traits.models.count; i++) {
        add_figures(arena, &figures, unit->traits.models.items[i].stats, false);
    }
    for (size_t i = 0; i < unit->traits.weapons.count; i++) {
        add_figures(arena, &figures, unit->traits.weapons.items[i].stats, true);
    }
    if (unit->figures > 0) {
        LIST_PUSH(
            arena, figures,
            (Figure){"figures", arena_printf(arena, "%" PRId64, unit->figures), unit->figures});
    }
    return figures;
}

/* The one with that number, and the input's name if it can; or else the one with only the name,
 * which has drifted already. */
static const Figure *figure_meant(Arena *arena, Figures figures, const char *input,
                                  int64_t number) {
    const Figure *meant = NULL;
    int best = 0;
    for (size_t i = 0; i < figures.count; i++) {
        const Figure *figure = &figures.items[i];
        const int fit = 2 * (figure->number == number && !is_exempt(number)) +
                        (!figure->of_weapon &&
                         text_equal(amount_key(arena, figure->name), amount_key(arena, input)));
        meant = fit > best ? figure : meant;
        best = fit > best ? fit : best;
    }
    return meant && is_exempt(number) && is_exempt(meant->number) ? NULL : meant;
}

static void warn_of_input(const Drift *drift, const Unit *unit, const char *input, Text typed) {
    int64_t number = 0;
    const Figure *figure =
        text_to_integer(typed.string, &number)
            ? figure_meant(drift->arena, figures_of(drift->arena, unit), input, number)
            : NULL;
    if (!figure) {
        return;
    }
    const char *key = amount_key(drift->arena, figure->name);
    report_warning(drift->diagnostics, typed.span,
                   figure->number == number ? "this %s retypes the unit's '%.60s', which is %.60s"
                                            : "this %s is not the unit's '%.60s', which is %.60s",
                   typed.string, figure->name, figure->text);
    report_hint(drift->diagnostics,
                "give the rule <input id=\"troops\" units=\"all\"/>%s, and read %s.%s in place of "
                "%s; a card fills in its own unit",
                figure->of_weapon ? " and <input id=\"arm\" weapons=\"troops\"/>" : "",
                figure->of_weapon ? "arm" : "troops", key, input);
    if (!figure->of_weapon) {
        report_hint(drift->diagnostics, "in a note, write <value of=\"unit.%s\"/>", key);
    }
}

/* An input that is given one number. A list or a range is a sweep, and says nothing of the unit. */
static void search_inputs(const Drift *drift, const Unit *unit, Text inputs) {
    Arena *arena = drift->arena;
    while (inputs.string && strchr(inputs.string, '=')) {
        const StringList before =
            text_split(arena, text_cut(arena, &inputs, 0, strcspn(inputs.string, "=")).string);
        const char *start = text_skip_space(inputs.string + 1);
        const size_t length = strcspn(start, " \t\n,");
        const char *after = text_skip_space(start + length);
        const char *next = text_skip_space(after + (*after == ','));
        const Text typed = text_cut(arena, &inputs, (size_t)(start - inputs.string), length);
        if (before.count > 0 && *next != '.' && integer_length(next) == 0) {
            warn_of_input(drift, unit, before.items[before.count - 1], typed);
        }
    }
}

static void search_elements(const Drift *drift, const Unit *unit, Elements elements) {
    for (size_t i = 0; i < elements.count; i++) {
        for (const Node *node = elements.items[i]; node;
             node = node_following(node, elements.items[i])) {
            search_inputs(drift, unit, node_value(node, "inputs"));
        }
    }
}

void drift_check(Arena *arena, const Kit *kit, Diagnostics *diagnostics) {
    const Drift drift = {arena_child(arena), kit, diagnostics};
    search_rules(drift);
    for (size_t i = 0; i < kit->forces->sides.count; i++) {
        const Units units = kit->forces->sides.items[i]->units;
        for (size_t k = 0; k < units.count; k++) {
            search_elements(&drift, units.items[k], units.items[k]->traits.odds);
            search_elements(&drift, units.items[k], units.items[k]->traits.notes);
            arena_clear(drift.arena);
        }
    }
    arena_clear(drift.arena);
}
