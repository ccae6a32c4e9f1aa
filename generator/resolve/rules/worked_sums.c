#include "generator/resolve/rules/worked_sums.h"

#include <string.h>

#include "generator/resolve/rules/expression_words.h"
#include "rules/model/evaluate.h"

enum {
    DEEPEST = 40 /* a longer sum is not shown */
};

/* One sum at one moment. */
typedef struct {
    const Sums *sums;
    const Event *event;
    Resolver *resolver;
    size_t depth;
} Working;

static void remember(Sums *sums, const Event *event, Value value) {
    const uintptr_t key[] = {(uintptr_t)event->expr, event->depth};
    *hash_slot(&sums->latest, key, sizeof key) =
        arena_copy(sums->resolver->arena, &value, sizeof value);
}

static bool recall(const Scope *scope, const Expr *expr, Value *out, Fault *fault) {
    (void)fault;
    const Working *working = scope->context;
    const uintptr_t key[] = {(uintptr_t)expr, working->event->depth};
    const Value *known = hash_get(&working->sums->latest, key, sizeof key);
    *out = known ? *known : *out;
    return known != NULL;
}

/* An event keeps neither the decks nor the die at hand. */
static bool is_kept(const Expr *expr) {
    bool kept = expr->kind != EXPR_LEFT && expr->kind != EXPR_FIELD && expr->kind != EXPR_UNIT;
    const bool recalled =
        expr->kind == EXPR_DICE || expr->kind == EXPR_ROLL || expr->kind == EXPR_CALL;
    for (size_t i = 0; i < expr->operand_count && kept && !recalled; i++) {
        kept = is_kept(expr->operands[i]);
    }
    return kept;
}

bool sums_value(const Sums *sums, const Event *event, const Expr *expr, Value *value) {
    const Scope scope = {event->variables, .chance = recall, .context = &(Working){sums, event}};
    if (expr->kind == EXPR_LOOKUP || (expr->kind == EXPR_STATISTIC && expr->random)) {
        return recall(&scope, expr, value, NULL);
    }
    return is_kept(expr) && evaluate(expr, &scope, value, &(Fault){0});
}

void sums_note(Sums *sums, const Event *event) {
    Value value = {0};
    if ((event->kind == EVENT_DICE || event->kind == EVENT_TOTAL) && event->expr) {
        remember(sums, event, event->value);
        const Event *lookup = sums->rolling;
        if (lookup && sums_value(sums, lookup, lookup->cell->dice, &value)) {
            remember(sums, lookup, value);
        }
    } else if (event->kind == EVENT_LOOKUP || event->kind == EVENT_STATISTIC) {
        remember(sums, event, event->cell->value);
        sums->rolling = event->cell->kind == CELL_DICE ? event : NULL;
    } else if (event->kind == EVENT_CALL) {
        LIST_PUSH(sums->resolver->arena, sums->calls, event);
    } else if (event->kind == EVENT_RESULT && sums->calls.count > 0) {
        remember(sums, sums->calls.items[--sums->calls.count], event->value);
    }
}

static const char *filled_in(Working working, const Expr *expr);

/* Whether it is a modifier whose condition does not hold. */
static bool is_idle(Working working, const Expr *expr) {
    Value value = {0};
    return shape_is_conditional(expr) && !expr->random &&
           sums_value(working.sums, working.event, expr, &value) &&
           value_equal(value, value_number(0));
}

/* Of `max(0, x)` or `x + (shaken is yes)`: x, where the rest makes no difference. */
static const Expr *without_idle_parts(Working working, const Expr *expr) {
    const Expr *limit = NULL;
    const Expr *held = NULL;
    Value whole = {0};
    Value part = {0};
    while (shape_is_extreme(expr) && shape_split_number(expr, &limit, &held) &&
           sums_value(working.sums, working.event, expr, &whole) &&
           sums_value(working.sums, working.event, held, &part) && value_equal(whole, part)) {
        expr = held;
    }
    return shape_is_sum(expr) && is_idle(working, expr->operands[1])
               ? without_idle_parts(working, expr->operands[0])
               : expr;
}

/* A term that depends on a condition is one figure, as a roll is. */
static bool is_one_figure(const Expr *expr) {
    return expr->kind < EXPR_NEGATE || shape_is_conditional(expr) ||
           shape_is_either(expr, &(EitherNumber){0});
}

static bool is_product(const Expr *expr) {
    return expr->kind == EXPR_MULTIPLY || expr->kind == EXPR_DIVIDE || expr->kind == EXPR_DIVIDE_UP;
}

/* An operand, in brackets where it needs them. */
static const char *term(Working working, const Expr *whole, size_t index) {
    const Expr *expr = without_idle_parts(working, whole->operands[index]);
    const char *text = filled_in(working, expr);
    if (!text) {
        return NULL;
    }
    bool loose = index > 0 && text_starts_with(text, MINUS_SIGN);
    if (!is_one_figure(expr)) {
        const bool binds = shape_is_sum(whole)
                               ? is_product(expr) || (index == 0 && shape_is_sum(expr))
                               : is_product(whole) && index == 0 && expr->kind == EXPR_MULTIPLY;
        loose |= !binds;
    }
    return loose ? SAY(working.resolver, "step_brackets", text) : text;
}

static const char *extreme(Working working, const Expr *expr) {
    Resolver *resolver = working.resolver;
    const bool least = expr->kind == EXPR_MIN;
    StringList parts = {0};
    for (size_t i = 0; i < expr->operand_count; i++) {
        const char *part = term(working, expr, i);
        if (!part) {
            return NULL;
        }
        LIST_PUSH(resolver->arena, parts, part);
    }
    const char *two = least ? "step_lower_of" : "step_higher_of";
    const char *more = least ? "step_lowest_of" : "step_highest_of";
    return parts.count == 1
               ? parts.items[0]
               : SAY(resolver, parts.count == 2 ? two : more, say_list(resolver, parts, "and"));
}

static const char *filled_in(Working working, const Expr *expr) {
    Resolver *resolver = working.resolver;
    Value value = {0};
    if (is_one_figure(expr) || ++working.depth > DEEPEST) {
        return is_one_figure(expr) && sums_value(working.sums, working.event, expr, &value)
                   ? name_in_short(resolver, working.event->rule, value)
                   : NULL;
    }
    if (expr->kind >= EXPR_MIN) {
        return extreme(working, expr);
    }
    const char *first = term(working, expr, 0);
    const char *second = expr->operand_count > 1 ? term(working, expr, 1) : "";
    if (!first || !second) {
        return NULL;
    }
    switch (expr->kind) {
    case EXPR_NEGATE:
        return SAY(resolver, "step_negative", first);
    case EXPR_ABS:
        return SAY(resolver, "step_unsigned", first);
    case EXPR_MOD:
        return SAY(resolver, "step_remainder", first, second);
    case EXPR_DIVIDE:
    case EXPR_DIVIDE_UP:
        return arena_printf(resolver->arena, "%s \u00F7 %s (%s)", first, second,
                            say(resolver, expr->kind == EXPR_DIVIDE ? "step_down" : "step_up"));
    case EXPR_MULTIPLY:
        return arena_printf(resolver->arena, "%s " TIMES_SIGN " %s", first, second);
    default:
        return arena_printf(resolver->arena, "%s %s %s", first,
                            expr->kind == EXPR_ADD ? "+" : MINUS_SIGN, second);
    }
}

const char *sums_fill_in(const Sums *sums, const Event *event, const Expr *expr) {
    const Working working = {sums, event, sums->resolver};
    expr = without_idle_parts(working, expr);
    return is_one_figure(expr) ? NULL : filled_in(working, expr);
}
