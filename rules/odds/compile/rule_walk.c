#include "rules/odds/compile/rule_walk.h"

static void add_steps(Arena *arena, const Steps *steps, StepList *all) {
    for (size_t i = 0; i < steps->count; i++) {
        const Step *step = &steps->items[i];
        LIST_PUSH(arena, *all, step);
        add_steps(arena, &step->body, all);
        add_steps(arena, &step->otherwise, all);
    }
}

StepList survey_steps(Arena *arena, const Rule *rule) {
    StepList all = {0};
    add_steps(arena, &rule->steps, &all);
    return all;
}

static void add(Arena *arena, ExprList *list, const Expr *expr) {
    if (expr) {
        LIST_PUSH(arena, *list, expr);
    }
}

void survey_terms(Arena *arena, const Step *step, ExprList *terms) {
    add(arena, terms, step->pool.reroll);
    add(arena, terms, step->pool.explode);
    add(arena, terms, step->pool.cap);
    add(arena, terms, step->pool.drop.count);
    add(arena, terms, step->pool.kept);
    for (size_t i = 0; i < step->pool.bearers.count; i++) {
        add(arena, terms, step->pool.bearers.items[i]);
    }
    for (size_t i = 0; i < step->readings.count; i++) {
        add(arena, terms, step->readings.items[i].each);
        add(arena, terms, step->readings.items[i].keep.count);
        add(arena, terms, step->readings.items[i].nth);
    }
    for (size_t i = 0; i < step->options.count; i++) {
        add(arena, terms, step->options.items[i].first);
        add(arena, terms, step->options.items[i].last);
    }
}

void survey_expressions(Arena *arena, const Step *step, ExprList *expressions) {
    const Expr *const own[] = {step->guard, step->value,      step->cards,
                               step->times, step->while_test, step->until_test};
    for (size_t i = 0; i < COUNT_OF(own); i++) {
        add(arena, expressions, own[i]);
    }
    for (size_t i = 0; i < step->pool.groups.count; i++) {
        add(arena, expressions, step->pool.groups.items[i]);
    }
    survey_terms(arena, step, expressions);
}

void survey_parts(Arena *arena, ExprList *expressions) {
    for (size_t i = 0; i < expressions->count; i++) {
        const Expr *expr = expressions->items[i];
        for (size_t j = 0; j < expr->operand_count; j++) {
            add(arena, expressions, expr->operands[j]);
        }
    }
}
