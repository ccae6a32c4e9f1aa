#include "rules/check/foreseen_results.h"

#include <string.h>

#include "rules/check/forecast.h"

enum {
    MOST_CASES = 400,
    DEEPEST = 100 /* of calls, and of the parts of a condition */
};

struct Foreseen {
    Possible results;
};

static uint64_t spread_of(const Possible *set) {
    if (!set || set->count == 0) {
        return 0;
    }
    const Stretch numbers = possible_numbers(*set);
    return set->items[0].words ? 0 : (uint64_t)numbers.high - (uint64_t)numbers.low;
}

/* Of the variables that `expr` reads, the one whose numbers spread furthest; or NULL. */
static Possible *widest_variable(const Forecast *forecast, const Expr *expr, size_t depth) {
    Possible *found = expr->kind == EXPR_VARIABLE ? &forecast->variables[expr->variable] : NULL;
    for (size_t i = 0; i < expr->operand_count && depth < DEEPEST; i++) {
        Possible *other = widest_variable(forecast, expr->operands[i], depth + 1);
        found = spread_of(other) > spread_of(found) ? other : found;
    }
    return spread_of(found) > 0 ? found : NULL;
}

static void follow_cases(Forecast *forecast, size_t from, size_t *cases);

static void follow_halves(Forecast *forecast, size_t from, Possible *variable, size_t *cases) {
    const size_t size = forecast->rule->variables.count * sizeof(Possible);
    const Possible *before = arena_copy(forecast->arena, forecast->variables, size);
    Possible halves[2];
    possible_halve(forecast->arena, *variable, halves);
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        memcpy(forecast->variables, before, size);
        *variable = halves[i];
        follow_cases(forecast, from, cases);
    }
}

/* Follows the rule's own steps until a result is sure. Where one may or may not be given, it takes
 * the halves of a variable in turn, while it has `cases` left. */
static void follow_cases(Forecast *forecast, size_t from, size_t *cases) {
    const Steps steps = forecast->rule->steps;
    for (size_t i = from; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        const bool ends = step->kind == STEP_RESULT;
        const Truth truth =
            ends && step->guard ? possible_truth(forecast_of(forecast, step->guard)) : CAN_HOLD;
        Possible *variable =
            truth == CAN_DO_BOTH && *cases > 0 ? widest_variable(forecast, step->guard, 0) : NULL;
        if (variable) {
            --*cases;
            follow_halves(forecast, i, variable, cases);
            return;
        }
        if (truth != CAN_FAIL) {
            forecast_follow(forecast, i);
        }
        if (ends && truth == CAN_HOLD) {
            return;
        }
    }
}

static void forecast_callees(Forecast forecast, size_t depth) {
    const Rule *rule = forecast.rule;
    for (size_t i = 0; i < rule->callees.count && depth < DEEPEST; i++) {
        forecast.rule = rule->callees.items[i];
        void **slot = hash_slot(forecast.known, &forecast.rule, sizeof forecast.rule);
        if (!*slot) {
            *slot = ARENA_NEW(forecast.arena, Possible);
            forecast_callees(forecast, depth + 1);
            Forecast callee = forecast;
            forecast_run(&callee);
        }
    }
}

const Foreseen *foresee_results(Arena *arena, const Rule *rule, const Value *inputs,
                                bool by_cases) {
    Arena *own = arena_new();
    Forecast forecast = {own, &(Hash){.arena = own}, rule, .as_it_stands = true};
    forecast_callees(forecast, 0);
    forecast.keeps_all = rule->of != NULL; /* that may be asked after any step */
    forecast_begin(&forecast);
    for (size_t i = 0; i < rule->inputs.count; i++) {
        forecast.variables[i] = (Possible){0};
        possible_add(own, &forecast.variables[i], inputs[i]);
    }
    follow_cases(&forecast, 0, &(size_t){by_cases && !rule->of ? MOST_CASES : 0});
    const Possible results =
        rule->of ? forecast_of(&forecast, rule->of) : *forecast_field(&forecast, FIELD_COUNT);
    Foreseen *foreseen = ARENA_NEW(arena, Foreseen);
    foreseen->results = results.count > 0 ? possible_either(arena, results, (Possible){0})
                                          : possible_anything(arena);
    arena_free(own);
    return foreseen;
}

bool foreseen_has(const Foreseen *foreseen, Value result) {
    return possible_has(foreseen->results, result);
}

bool foreseen_is_single(const Foreseen *foreseen) {
    return possible_is_single(foreseen->results);
}

bool foreseen_meets(const Foreseen *foreseen, int64_t first, int64_t last) {
    bool meets = false;
    for (size_t i = 0; i < foreseen->results.count; i++) {
        const Stretch own = foreseen->results.items[i];
        meets |= !own.words && own.low <= last && own.high >= first;
    }
    return meets;
}

bool foreseen_within(const Foreseen *foreseen, int64_t first, int64_t last) {
    bool within = true;
    for (size_t i = 0; i < foreseen->results.count; i++) {
        const Stretch own = foreseen->results.items[i];
        within &= !own.words && own.low >= first && own.high <= last;
    }
    return within;
}
