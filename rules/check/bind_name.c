#include "rules/check/bind_name.h"

#include "rules/check/phrases.h"
#include "rules/model/token_advice.h"

static bool sees_field(Setting setting, Field field) {
    return setting.sight == (field == FIELD_DIE ? SEES_DIE : SEES_CARD);
}

static bool is_named(const char *typed, const char *name, bool exact) {
    return exact ? text_equal(typed, name) : text_equal_folded(typed, name);
}

/* `die`, a field of a card, or `result`. */
static bool bind_special(Expr *expr, Setting setting, bool exact) {
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (sees_field(setting, field) && is_named(expr->name.string, field_name(field), exact)) {
            expr->kind = EXPR_FIELD;
            expr->field = field;
            return true;
        }
    }
    if (setting.sight == SEES_RESULT && is_named(expr->name.string, "result", exact)) {
        expr->kind = EXPR_RESULT;
        return true;
    }
    return false;
}

static void refuse_pool_as_number(Binder *binder, const Expr *variable) {
    const Variable *named =
        binder->rule ? &binder->rule->variables.items[variable->variable] : NULL;
    if (named && variable_is_pool(named)) {
        report_error(binder->diagnostics, variable->span, "'%s' is a pool of dice, not a number",
                     named->name);
        report_hint(binder->diagnostics, "read it first, as in <read pool=\"%s\" id=\"total\"/>",
                    named->name);
    }
}

static bool bind_variable(Binder *binder, Expr *expr, Setting setting, const void *found) {
    if (!names_index(found, &expr->variable)) {
        return false;
    }
    expr->kind = EXPR_VARIABLE;
    refuse_pool_as_number(binder, expr);
    if (setting.sight == SEES_INPUTS && binder->rule &&
        expr->variable >= binder->rule->inputs.count) {
        report_error(binder->diagnostics, expr->name.span,
                     "%s before the steps begin, so it cannot use '%s'",
                     text_equal(setting.no_dice_in, "copies") ? "a deck is made"
                                                              : "this is worked out",
                     expr->name.string);
        report_hint(binder->diagnostics, "'%s' may use only the rule's inputs", setting.no_dice_in);
    }
    return true;
}

/* A die's bare name is one such die. */
static bool bind_lone_die(Binder *binder, Expr *expr, const Definition *definition) {
    if (!definition || !definition->die) {
        return false;
    }
    expression_make_lone_die(binder->arena, expr);
    expr->die = definition->die;
    return true;
}

/* The parts of its dice are shared, and are bound already. */
static bool bind_named_value(Binder *binder, Expr *expr, const Definition *definition) {
    const NamedValue *value = definition ? definition->value : NULL;
    if (!value) {
        return false;
    }
    const Expr typed = *expr;
    if (words_find_exact(&binder->scenario->words, typed.name.string, &(Value){0})) {
        report_error(binder->diagnostics, typed.span, "'%s' is both a value and a word",
                     typed.name.string);
        report_hint(binder->diagnostics, "rename the value; a capital letter is enough");
    }
    *expr = value->cell.dice ? *value->cell.dice : (Expr){EXPR_VALUE, .value = value->cell.value};
    expr->span = typed.span;
    expr->bracketed = typed.bracketed;
    expr->named = value;
    binder->depends_on_fault |= value->broken;
    return true;
}

static void advise_on_name(Binder *binder, const char *name, Setting setting) {
    Diagnostics *diagnostics = binder->diagnostics;
    const Definition *definition = scenario_find(binder->scenario, name);
    if (definition && definition->modifiers) {
        report_hint(
            diagnostics,
            "it is a list of modifiers: give the rule <input id=\"bonus\" modifiers=\"%s\"/>",
            definition->id);
        return;
    }
    if (definition) {
        report_hint(diagnostics, "it is a %s: write %s%s%s", definition_element(definition),
                    definition->deck ? "left(" : "", definition->id,
                    definition->deck ? ")" : (definition->rule ? "(...)" : "[...]"));
        return;
    }
    const char *product = advice_for_product(binder->arena, name);
    if (product) {
        report_hint(diagnostics, "%s", product);
        return;
    }
    Nearest nearest = {.typed = name};
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (sees_field(setting, field)) {
            nearest_offer(&nearest, field_name(field));
        } else if (text_equal(name, field_name(field))) {
            report_hint(diagnostics, "'%s' can be read only in the 'each' of a <%s>", name,
                        field == FIELD_DIE ? "roll" : "draw");
            return;
        }
    }
    if (setting.sight == SEES_RESULT) {
        nearest_offer(&nearest, "result");
    }
    const Rule *rule = binder->rule;
    for (size_t i = 0; rule && i < rule->variables.count && i < MOST_SPELLINGS_OFFERED; i++) {
        nearest_offer(&nearest, rule->variables.items[i].name);
    }
    for (size_t i = 0; rule && i < rule->outcomes.count && i < MOST_SPELLINGS_OFFERED; i++) {
        nearest_offer(&nearest, rule->outcomes.items[i].id);
    }
    words_offer(&binder->scenario->words, &nearest);
    for (size_t i = 0; i < binder->scenario->definitions.count && i < MOST_SPELLINGS_OFFERED; i++) {
        const Definition *other = binder->scenario->definitions.items[i];
        if (other->die || other->value) {
            nearest_offer(&nearest, other->id);
        }
    }
    report_spelling(diagnostics, nearest.best);
    if (!nearest.best && binder->growing && binder->growing->node) {
        report_hint(diagnostics, "a variable needs an <input> or a step that sets it, and a word "
                                 "needs an <outcome>");
    }
}

static bool bind_phrase(Binder *binder, Expr *expr) {
    const bool found =
        phrases_find(binder->arena, &binder->scenario->words, expr->name.string, &expr->value);
    expr->kind = found ? EXPR_VALUE : expr->kind;
    return found;
}

/* In a reader's copy, the unit whose statistic declares the word may be missing. */
static bool bind_secret_word(Binder *binder, Expr *expr, Setting setting) {
    if (!setting.beside_statistic || !binder->scenario->partial) {
        return false;
    }
    expr->kind = EXPR_VALUE;
    expr->value = binder->unfinished
                      ? words_declare(binder->arena, &binder->unfinished->words, expr->name.string)
                      : binder->scenario->fighters.nothing->word;
    return true;
}

static void bind_in_any_case(Binder *binder, Expr *expr, Setting setting, const Names *variables) {
    const char *const name = expr->name.string;
    bool several = false;
    const void *variable = names_folded(variables, name, &several);
    Value word = {0};
    const bool is_word = words_find(&binder->scenario->words, name, &word);
    if (several || (variable && is_word)) {
        report_error(binder->diagnostics, expr->name.span,
                     "'%s' could mean more than one name, which differ only in capitals", name);
        report_hint(binder->diagnostics, "spell it exactly as the one that you mean");
    } else if (is_word) {
        expr->kind = EXPR_VALUE;
        expr->value = word;
    } else if (!bind_variable(binder, expr, setting, variable) &&
               !bind_special(expr, setting, false) &&
               !bind_lone_die(binder, expr, scenario_find(binder->scenario, name)) &&
               !bind_named_value(binder, expr, scenario_find(binder->scenario, name)) &&
               !bind_unit_name(binder, expr) && !bind_phrase(binder, expr) &&
               !bind_secret_word(binder, expr, setting)) {
        report_error(binder->diagnostics, expr->name.span, "unknown name '%s'", name);
        if (binder->diagnostics->latest_kept) {
            advise_on_name(binder, name, setting);
        }
    }
}

void bind_name(Binder *binder, Expr *expr, Setting setting) {
    static const Names none;
    const Names *variables = binder->rule ? &binder->rule->variable_names : &none;
    const char *const name = expr->name.string;
    const Definition *definition = names_exact(&binder->scenario->by_id, name);
    if (bind_special(expr, setting, true) ||
        (setting.is_pool && bind_lone_die(binder, expr, definition)) ||
        bind_variable(binder, expr, setting, names_exact(variables, name)) ||
        bind_named_value(binder, expr, definition)) {
        return;
    }
    if (words_find_exact(&binder->scenario->words, name, &expr->value)) {
        expr->kind = EXPR_VALUE;
    } else if (!bind_lone_die(binder, expr, definition)) {
        bind_in_any_case(binder, expr, setting, variables);
    }
}

static bool names_a_word(void *context, Text name) {
    const NameSearch *search = context;
    Binder trial = *search->binder;
    trial.diagnostics = &(Diagnostics){.arena = trial.arena};
    Expr expr = {.kind = EXPR_NAME, .name = name};
    Value word = {0};
    if (words_find(&trial.scenario->words, name.string, &word)) {
        bind_name(&trial, &expr, search->setting);
    }
    return expr.kind == EXPR_VALUE && !expr.named;
}

static bool names_a_die(void *context, Text name) {
    const NameSearch *search = context;
    const Definition *definition = scenario_find(search->binder->scenario, name.string);
    return definition && (definition->die || (definition->value && definition->value->cell.dice));
}

static bool names_anything(void *context, Text name) {
    const Binder *binder = ((const NameSearch *)context)->binder;
    Binder trial = *binder;
    bool several = false;
    return (binder->rule && names_folded(&binder->rule->variable_names, name.string, &several)) ||
           several || names_folded(&binder->scenario->by_id, name.string, &several) || several ||
           words_find(&binder->scenario->words, name.string, &(Value){0}) ||
           bind_unit_name(&trial, &(Expr){.kind = EXPR_NAME, .name = name});
}

Idioms idioms_of(NameSearch *search) {
    return (Idioms){names_a_word,
                    names_a_die,
                    search,
                    search->binder->scenario->literal,
                    .of_die = search->setting.sight == SEES_DIE,
                    .is_name = names_anything};
}
