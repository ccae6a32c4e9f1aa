#include "generator/resolve/rules/step_folding.h"

#include "generator/resolve/rules/expression_shapes.h"
#include "generator/resolve/rules/variable_uses.h"

/* A sentence holds no more, and expressions stay shallow. */
#define MOST_STEPS_JOINED 12

typedef struct {
    Arena *arena;
    const Rule *rule;
    const VariableUse *uses; /* NULL until the steps that set one variable have been joined */
} Folder;

/* Whether `value` reads well as that operand of `whole`: a roll as the start of what is done to it,
 * and modifiers among the terms of a sum. Each such operand is always worked out, and only once. */
static bool may_hold(const Expr *whole, size_t index, const Expr *value) {
    if (shape_is_sum(whole)) {
        return true;
    }
    const bool rolled = shape_is_rolled(value);
    for (size_t i = 0; rolled && i < whole->operand_count; i++) {
        if (whole->operands[i]->random) {
            return false;
        }
    }
    if (shape_is_comparison(whole) || whole->kind == EXPR_DIVIDE || whole->kind == EXPR_DIVIDE_UP) {
        return index == 0;
    }
    return whole->kind == EXPR_LOOKUP || (shape_is_extreme(whole) && whole->operand_count == 2) ||
           (whole->kind == EXPR_MULTIPLY && !shape_is_conditional(whole));
}

/* `whole` with the value of `set` in place of its variable; NULL if that would read badly. */
static const Expr *with_value(Arena *arena, const Expr *whole, const Step *set) {
    const Expr *value = set->value;
    const bool modifiers = shape_is_sum(value) || shape_is_conditional(value);
    for (size_t i = 0; whole && i < whole->operand_count; i++) {
        const Expr *part = whole->operands[i];
        if (!shape_mentions(part, set->variable) || !may_hold(whole, i, value)) {
            continue;
        }
        if (part->kind != EXPR_VARIABLE) {
            part = with_value(arena, part, set);
        } else {
            part = shape_is_rolled(value) || (modifiers && shape_is_sum(whole)) ? value : NULL;
        }
        return part ? shape_with_operand(arena, whole, i, part) : NULL;
    }
    return NULL;
}

static bool is_plain_set(const Step *step) {
    return step->kind == STEP_SET && !step->guard && !step->say && !step->muster;
}

/* What a variable holds after `set` and then `next`, which sets it again; or NULL. */
static const Expr *joined_value(Arena *arena, const Step *set, const Step *next) {
    if (next->kind != STEP_SET || next->say || next->muster || next->variable != set->variable ||
        shape_mentions(next->value, set->variable) != 1) {
        return NULL;
    }
    const Expr *guard = next->guard;
    Addends others = {0};
    if (!shape_is_change(arena, next->value, set->variable, &others)) {
        return guard ? NULL : with_value(arena, next->value, set);
    }
    if (guard && (guard->random || others.count > 1 || shape_mentions(guard, set->variable) ||
                  shape_is_conditional(others.items[0].expr))) {
        return NULL;
    }
    if (guard && !shape_is_test(guard)) {
        guard = shape_pair(arena, EXPR_UNEQUAL, guard,
                           expression_value(arena, value_number(0), guard->span));
    }
    const Expr *sum = set->value;
    for (size_t i = 0; i < others.count; i++) {
        const Expr *term = others.items[i].expr;
        sum = shape_pair(arena, others.items[i].negative ? EXPR_SUBTRACT : EXPR_ADD, sum,
                         guard ? shape_pair(arena, EXPR_MULTIPLY, term, guard) : term);
    }
    return sum;
}

/* Whether the last of `told` only carries a value to `next`, which then takes it in. The second of
 * two rolls keeps its name, as the first must. */
static bool carries(const Folder *folder, Steps told, Step *next) {
    const Step *set = &told.items[told.count - 1];
    const VariableUse *use = &folder->uses[set->variable];
    const bool second = told.count > 1 && set[-1].kind == STEP_SET && set[-1].value->random;
    if (use->reads != 1 || use->sets != 1 || variable_label(folder->rule, set->variable) ||
        next->say || next->muster || (second && set->value->random)) {
        return false;
    }
    const Expr **place = next->guard ? &next->guard : &next->value;
    const Expr *whole = with_value(folder->arena, *place, set);
    *place = whole ? whole : *place;
    return whole != NULL;
}

/* Whether `next` has taken in the last of `told`. */
static bool takes_in(const Folder *folder, Steps told, Step *next) {
    const Step *set = told.count > 0 ? &told.items[told.count - 1] : NULL;
    if (!set || !is_plain_set(set)) {
        return false;
    }
    if (folder->uses) {
        return carries(folder, told, next);
    }
    const Expr *value = joined_value(folder->arena, set, next);
    if (value) {
        next->value = value;
        next->guard = NULL;
    }
    return value != NULL;
}

/* A <roll> that only totals its dice is a <set>. */
static Step as_set(Step step) {
    const Pool *pool = &step.pool;
    if (step.kind != STEP_ROLL || step.readings.count != 1 || pool->groups.count != 1 ||
        step.muster || pool->reroll || pool->explode || pool->drop.end != END_NONE) {
        return step;
    }
    const Reading *reading = &step.readings.items[0];
    if (reading->kind != READ_SUM || reading->each || reading->nth ||
        reading->keep.end != END_NONE || reading->node != step.node) {
        return step;
    }
    return (Step){STEP_SET, step.node,         step.index,           step.guard,
                  step.say, reading->variable, pool->groups.items[0]};
}

/* Adds a step to `plain`. An <if> round one step is that step with a guard; and if it is a result,
 * the steps of the <else> simply follow. */
static void add_plainly(Arena *arena, Steps *plain, const Step *step) {
    const Step *only = step->kind == STEP_IF && step->body.count == 1 ? step->body.items : NULL;
    if (!only || step->say || only->say || only->guard || only->kind == STEP_IF ||
        only->readings.count > 1 || node_attribute(step->else_node, "say") ||
        (step->otherwise.count > 0 && only->kind != STEP_RESULT)) {
        LIST_PUSH(arena, *plain, as_set(*step));
        return;
    }
    Step guarded = as_set(*only);
    guarded.guard = step->value;
    LIST_PUSH(arena, *plain, guarded);
    for (size_t i = 0; i < step->otherwise.count; i++) {
        add_plainly(arena, plain, &step->otherwise.items[i]);
    }
}

static Steps fold(const Folder *folder, Steps steps) {
    Steps plain = {0};
    for (size_t i = 0; i < steps.count; i++) {
        add_plainly(folder->arena, &plain, &steps.items[i]);
    }
    Steps told = {0};
    size_t joined = 0;
    for (size_t i = 0; i < plain.count; i++) {
        Step step = plain.items[i];
        const size_t before = joined;
        for (; joined < MOST_STEPS_JOINED && takes_in(folder, told, &step); joined++) {
            told.count--;
        }
        joined = joined > before ? joined : 0;
        step.body = fold(folder, step.body);
        step.otherwise = fold(folder, step.otherwise);
        LIST_PUSH(folder->arena, told, step);
    }
    return told;
}

/* Adds to `told` a step for each thing that `side` does to `strength`. */
static void add_adjustments(Arena *arena, const Step *step, const Expr *side, const Expr *strength,
                            Steps *told) {
    if (side != strength) {
        const size_t inner = shape_adjusted(side->operands[0]) != strength;
        add_adjustments(arena, step, side->operands[inner], strength, told);
        LIST_PUSH(arena, *told,
                  (Step){STEP_SET, step->node, step->index, .variable = strength->variable,
                         .value = shape_with_operand(arena, side, inner, strength)});
    }
}

/* What is done to a side of the odds becomes steps before them. Those last, so it is only for a
 * variable that nothing else reads, in a step that is always taken, and once. */
static Steps with_odds_unfolded(Arena *arena, const VariableUse *uses, Steps steps) {
    Steps told = {0};
    for (size_t i = 0; i < steps.count; i++) {
        Step step = steps.items[i];
        const bool reads_odds = (step.kind == STEP_SET || step.kind == STEP_RESULT) &&
                                !step.guard && !step.say && step.value->kind == EXPR_LOOKUP &&
                                step.value->operand_count == 2 &&
                                step.value->operands[1]->kind == EXPR_RATIO;
        for (size_t k = 0; reads_odds && k < 2; k++) {
            const Expr *ratio = step.value->operands[1];
            const Expr *strength = shape_adjusted(ratio->operands[k]);
            if (strength && uses[strength->variable].reads == 1) {
                add_adjustments(arena, &step, ratio->operands[k], strength, &told);
                step.value = shape_with_operand(arena, step.value, 1,
                                                shape_with_operand(arena, ratio, k, strength));
            }
        }
        LIST_PUSH(arena, told, step);
    }
    return told;
}

Steps steps_folded(Arena *arena, const Rule *rule) {
    const Steps joined = fold(&(Folder){arena, rule, NULL}, rule->steps);
    const VariableUse *uses = uses_in(arena, rule, joined);
    return with_odds_unfolded(arena, uses, fold(&(Folder){arena, rule, uses}, joined));
}
