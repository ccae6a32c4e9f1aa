#include "generator/resolve/rules/setting_words.h"

#include "generator/resolve/rules/dice_words.h"
#include "rules/model/fighters.h"

static const char *tell_muster(const Teller *teller, const Step *step) {
    const char *name = phrase_variable(teller, step->muster->variable);
    if (step->losses) {
        return TELL(teller, "step_lose", name,
                    phrase_quantity(teller, "step_figures", step->losses, ""));
    }
    StringList units = {0};
    for (size_t i = 0; i < step->muster->units.count; i++) {
        const Expr *unit = step->muster->units.items[i];
        const Fighter *fighter = unit->kind == EXPR_VALUE
                                     ? fighter_of(&teller->rule->scenario->fighters, unit->value)
                                     : NULL;
        const int64_t copies = fighter && fighter->unit ? fighter->unit->copies : 1;
        const char *words = phrase_value(teller, unit);
        LIST_PUSH(teller->resolver->arena, units,
                  copies == 1 ? words : say_times(teller->resolver, copies, words));
    }
    return TELL(teller, units.count > 1 ? "step_muster_in_order" : "step_muster", name,
                say_list(teller->resolver, units, "and"));
}

static const char *tell_addend(const Teller *teller, Addend addend, const char *name) {
    const Expr *amount = addend.expr;
    const char *id = addend.negative ? "step_take_from" : "step_add_to";
    if (shape_is_rolled(amount) && !dice_are_plain(amount) && !amount->named) {
        return TELL(teller, addend.negative ? "step_take_that_from" : "step_add_that_to",
                    actions_sentence(teller, amount), name);
    }
    if (shape_is_test(amount)) {
        return actions_under_test(teller, amount, TELL(teller, id, "1", name));
    }
    if (shape_is_conditional(amount) && shape_is_test(amount->operands[1]) &&
        !shape_is_conditional(amount->operands[0])) {
        return actions_under_test(
            teller, amount->operands[1],
            TELL(teller, id, phrase_amount(teller, amount->operands[0]), name));
    }
    const Expr *number = NULL;
    const Expr *things = NULL;
    if (amount->kind == EXPR_MULTIPLY && !amount->named &&
        shape_split_number(amount, &number, &things) && phrase_one_of(teller, things)) {
        return TELL(teller, id,
                    TELL(teller, "step_for_each", phrase_value(teller, number),
                         phrase_one_of(teller, things)),
                    name);
    }
    return TELL(teller, id, phrase_amount(teller, amount), name);
}

/* "Double the defence if town", where a variable is multiplied or halved; otherwise NULL. */
static const char *tell_scaling(const Teller *teller, size_t variable, const Expr *value) {
    const bool divides = value->kind == EXPR_DIVIDE || value->kind == EXPR_DIVIDE_UP;
    if (!divides && value->kind != EXPR_MULTIPLY) {
        return NULL;
    }
    const size_t side = !divides && shape_is_variable(value->operands[1], variable);
    const Expr *factor = value->operands[1 - side];
    EitherNumber by = {.then = factor->value.number};
    if (!shape_is_variable(value->operands[side], variable) || shape_mentions(factor, variable) ||
        !(shape_is_figure(factor) || (shape_is_either(factor, &by) && by.otherwise == 1)) ||
        (divides && by.then != 2)) {
        return NULL;
    }
    const char *name = phrase_variable(teller, variable);
    const char *words =
        divides ? TELL(teller, "step_halve_named", name,
                       say(teller->resolver, value->kind == EXPR_DIVIDE ? "step_down" : "step_up"))
                : TELL(teller, by.then == 2 ? "step_double_named" : "step_multiply_named", name,
                       say_integer(teller->resolver, by.then));
    return by.test ? actions_under_test(teller, by.test, words) : words;
}

/* "Add 1 to the hits", where a variable is worked out from itself; otherwise NULL. */
static const char *tell_change(const Teller *teller, size_t variable, const Expr *value) {
    const char *name = phrase_variable(teller, variable);
    const bool least = value->kind == EXPR_MIN;
    Addends others = {0};
    if (shape_is_change(teller->resolver->arena, value, variable, &others)) {
        if (others.count == 1) {
            return tell_addend(teller, others.items[0], name);
        }
        Clauses clauses = {0};
        actions_of_addends(teller, others, false, &clauses);
        return TELL(teller, "step_modify", name, clauses_joined(teller, clauses));
    }
    for (size_t i = 0; i < 2 && shape_is_extreme(value) && value->operand_count == 2; i++) {
        const Expr *held = value->operands[i];
        const Expr *limit = value->operands[1 - i];
        if (shape_is_variable(held, variable) && shape_is_rolled(limit)) {
            return TELL(teller, least ? "step_lower_to_that" : "step_raise_to_that",
                        actions_sentence(teller, limit), name);
        }
        if (shape_is_variable(held, variable)) {
            return TELL(teller, least ? "step_lower_to" : "step_raise_to", name,
                        phrase_value(teller, limit));
        }
        const bool sometimes = held->kind >= EXPR_MULTIPLY && shape_has_test(held);
        const char *change =
            limit->kind == EXPR_VALUE && !sometimes ? tell_change(teller, variable, held) : NULL;
        if (change) {
            return TELL(
                teller, "step_aside", change,
                TELL(teller, least ? "step_maximum" : "step_minimum", phrase_value(teller, limit)));
        }
    }
    return tell_scaling(teller, variable, value);
}

/* "Start with 11 wounds" */
static const char *tell_start(const Teller *teller, const Expr *self, const Expr *value) {
    const char *thing = phrase_one_of(teller, self);
    if (!thing && (shape_is_figure(value) || !phrase_is_called(teller, self, "list_dice"))) {
        return TELL(teller, "step_start_at", phrase_value(teller, self),
                    phrase_value(teller, value));
    }
    const char *things = phrase_bare(teller, self->variable);
    return TELL(teller, shape_is_figure(value) ? "step_start_with" : "step_start_with_as_many",
                phrase_value(teller, value), shape_is_number(value, 1) ? thing : things);
}

const char *setting_told(const Teller *teller, const Step *step, const VariableUse *use,
                         bool first) {
    if (step->muster) {
        return tell_muster(teller, step);
    }
    const Expr self = {.kind = EXPR_VARIABLE, .variable = step->variable};
    const Expr *value = step->value;
    const char *change = tell_change(teller, step->variable, value);
    if (change) {
        return change;
    }
    if (actions_needed(value)) {
        Clauses clauses = {0};
        actions_of_value(teller, value, &clauses);
        return actions_giving(teller, clauses, step->variable);
    }
    if (phrase_is_switch(teller, &self) && use->sets == 1) {
        const char *state = phrase_test(teller, &self);
        return actions_decide(value)
                   ? TELL(teller, "step_verdict", actions_sentence(teller, value->operands[0]),
                          TELL(teller, "step_verb_on", state, phrase_score(teller, value)))
                   : TELL(teller, "step_count_as", state, phrase_test(teller, value));
    }
    if (first && use->sets > 1 && !step->guard) {
        return tell_start(teller, &self, value);
    }
    const bool only = use->sets == 1 && step->variable >= teller->rule->inputs.count;
    return only || first ? phrase_about(teller, "step_stands_for", step->variable,
                                        phrase_value(teller, value))
                         : TELL(teller, "step_set_to", phrase_value(teller, &self),
                                phrase_value(teller, value));
}

/* Whether it gives the variable one plain value, whatever it held before. */
static bool replaces(const Step *step, size_t variable) {
    return step->kind == STEP_SET && step->variable == variable && !step->say && !step->muster &&
           !step->value->random && step->value->operand_count == 0 &&
           !shape_is_variable(step->value, variable) &&
           !(step->guard && (step->guard->random || shape_mentions(step->guard, variable)));
}

Passage setting_with_exceptions(const Teller *teller, Steps steps) {
    const Step *first = steps.items;
    Passage passage = {0};
    if (first->guard || !replaces(first, first->variable)) {
        return passage;
    }
    for (size_t i = 1; i < steps.count && first[i].guard && replaces(&first[i], first->variable);
         i++) {
        LIST_PUSH(teller->resolver->arena, passage.cases,
                  TELL(teller, "step_result_if", phrase_value(teller, first[i].value),
                       phrase_test(teller, first[i].guard)));
        passage.steps = i + 1;
    }
    if (passage.steps == 0) {
        return passage;
    }
    const char *usual = phrase_value(teller, first->value);
    const char *value = TELL(teller, "step_or_last_that_applies", usual);
    if (passage.cases.count == 1) {
        value = TELL(teller, "step_or_else", passage.cases.items[--passage.cases.count], usual);
    }
    passage.text = phrase_about(teller, "step_stands_for", first->variable, value);
    return passage;
}
