#include "generator/resolve/rules/variable_uses.h"

#include "generator/resolve/rules/expression_shapes.h"
#include "generator/resolve/rules/mentions.h"

static void count_reads(VariableUse *uses, const Expr *expr) {
    if (expr && expr->kind == EXPR_VARIABLE) {
        uses[expr->variable].reads++;
    }
    for (size_t i = 0; expr && i < expr->operand_count; i++) {
        count_reads(uses, expr->operands[i]);
    }
}

static void count_all(VariableUse *uses, Expressions all) {
    for (size_t i = 0; i < all.count; i++) {
        count_reads(uses, all.items[i]);
    }
}

static bool is_change(Arena *arena, const Expr *value, size_t variable) {
    const Expr *limit = NULL;
    if (value->kind == EXPR_MAX && value->operand_count == 2 &&
        (shape_is_variable(value->operands[0], variable) ||
         shape_is_variable(value->operands[1], variable))) {
        return true;
    }
    while (shape_is_extreme(value) && shape_split_number(value, &limit, &value)) {
    }
    return shape_is_change(arena, value, variable, &(Addends){0});
}

static void count_reading(Arena *arena, VariableUse *uses, const Step *step,
                          const Reading *reading) {
    const Expr *each = reading->each;
    count_all(uses, reading_expressions(arena, reading));
    const Pool *pool = &step->pool;
    const bool lone = step->kind == STEP_ROLL && !step->muster && !pool->explode &&
                      pool->groups.count == 1 &&
                      shape_is_number(pool->groups.items[0]->operands[0], 1);
    uses[reading->variable].sets++;
    uses[reading->variable].tests += lone && each && shape_is_test(each);
    uses[reading->variable].cards +=
        step->kind == STEP_DRAW && shape_is_number(step->cards, 1) &&
        (!each ||
         (each->kind == EXPR_FIELD && (each->field == FIELD_RANK || each->field == FIELD_CARD)));
}

static void count_steps(Arena *arena, VariableUse *uses, Steps steps) {
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        count_all(uses, step_expressions(arena, step));
        for (size_t k = 0; k < step->readings.count; k++) {
            count_reading(arena, uses, step, &step->readings.items[k]);
        }
        const bool sets = step->kind == STEP_SET;
        if (sets || step->kind == STEP_CHOOSE ||
            (step->kind == STEP_REPEAT && step->variable != NO_VARIABLE)) {
            VariableUse *use = &uses[step->variable];
            use->sets++;
            use->tests += sets && shape_is_test(step->value);
            use->changes += sets && is_change(arena, step->value, step->variable);
            use->choices += step->kind == STEP_CHOOSE;
        }
        count_steps(arena, uses, step->body);
        count_steps(arena, uses, step->otherwise);
    }
}

VariableUse *uses_in(Arena *arena, const Rule *rule, Steps steps) {
    VariableUse *uses = ARENA_ARRAY(arena, VariableUse, rule->variables.count + 1);
    count_steps(arena, uses, steps);
    return uses;
}

const VariableUse *uses_of(const Resolver *resolver, const Rule *rule) {
    const void *key = &rule->variables;
    void **slot = hash_slot(resolver->views, (const void *)&key, sizeof key);
    if (!*slot) {
        *slot = uses_in(resolver->views->arena, rule, rule->steps);
    }
    return *slot;
}

bool results_are_tests(Steps steps) {
    bool all = true;
    for (size_t i = 0; all && i < steps.count; i++) {
        const Step *step = &steps.items[i];
        all = (step->kind != STEP_RESULT || shape_is_test(step->value)) &&
              results_are_tests(step->body) && results_are_tests(step->otherwise);
    }
    return all;
}

const char *variable_label(const Rule *rule, size_t variable) {
    const char *label = node_string(rule->variables.items[variable].node, "label", "");
    return text_is_blank(label) ? NULL : label;
}
