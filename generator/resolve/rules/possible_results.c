#include "generator/resolve/rules/possible_results.h"

#include "rules/model/evaluate.h"

typedef struct {
    Arena *arena;
    Yield yield;
    Hash visited;
    LIST(const Rule *) waiting;
    bool reads_variables; /* a result of the rule at hand may be one of its variables */
} Search;

static bool first_visit(Search *search, const void *thing) {
    void **slot = hash_slot(&search->visited, (const void *)&thing, sizeof thing);
    bool first = !*slot;
    *slot = search;
    return first;
}

static void add_value(Search *search, Value value) {
    if (!value_is_word(value)) {
        search->yield.numbers = true;
    } else if (value_is_set(value) && !hash_get(&search->yield.known, &value, sizeof value)) {
        *hash_slot(&search->yield.known, &value, sizeof value) = search->arena;
        LIST_PUSH(search->arena, search->yield.words, value);
    }
}

static void add_cells(Search *search, const Table *table) {
    for (size_t i = 0; i < table->rows.count * table->columns.count; i++) {
        if (table->cells[i].kind != CELL_TEXT) {
            add_value(search,
                      table->cells[i].kind == CELL_VALUE ? table->cells[i].value : value_number(0));
        }
    }
}

static void add_expression(Search *search, const Expr *expr) {
    if (expr->kind == EXPR_VALUE) {
        add_value(search, expr->value);
    } else if (expr->kind == EXPR_VARIABLE) {
        search->reads_variables = true;
    } else if (expression_table(expr)) {
        if (first_visit(search, expression_table(expr))) {
            add_cells(search, expression_table(expr));
        }
    } else if (expr->kind == EXPR_CALL) {
        if (first_visit(search, expr->rule)) {
            LIST_PUSH(search->arena, search->waiting, expr->rule);
        }
    } else if (expr->kind == EXPR_DICE && expr->die && expr->die->has_words) {
        for (size_t i = 0; i < expr->die->faces.count; i++) {
            add_value(search, expr->die->faces.items[i]);
        }
    } else {
        search->yield.numbers = true;
    }
}

/* The results of the steps; or else all that they put in variables. */
static void add_steps(Search *search, Steps steps, bool results) {
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        if (step->kind == (results ? STEP_RESULT : STEP_SET)) {
            add_expression(search, step->value);
        }
        add_steps(search, step->body, results);
        add_steps(search, step->otherwise, results);
        if (results) {
            continue;
        }
        search->yield.numbers |= step->kind == STEP_REPEAT || step->kind == STEP_DRAW;
        for (size_t k = 0; k < step->pool.groups.count; k++) {
            add_expression(search, step->pool.groups.items[k]);
        }
        for (size_t k = 0; k < step->readings.count; k++) {
            if (step->readings.items[k].each) {
                add_expression(search, step->readings.items[k].each);
            }
        }
        for (size_t k = 0; k < step->options.count; k++) {
            add_expression(search, step->options.items[k].first);
        }
    }
}

static void add_variables(Search *search, const Rule *rule) {
    add_steps(search, rule->steps, false);
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const ValueSet *values = &rule->inputs.items[i].values;
        for (size_t k = 0; k < values->ranges.count; k++) {
            add_value(search, values->ranges.items[k].first);
        }
    }
    for (size_t i = 0; i < rule->decks.count; i++) {
        const Deck *deck = rule->decks.items[i];
        for (size_t k = 0; k < deck->entries.count * FIELD_COUNT; k++) {
            add_value(search, deck->entries.items[k / FIELD_COUNT].card->fields[k % FIELD_COUNT]);
        }
    }
}

static Yield search_rule(Arena *arena, const Rule *rule, size_t outcomes) {
    Search search = {arena, .yield.known = {.arena = arena}, .visited = {.arena = arena}};
    if (rule->of && rule->of->kind != EXPR_RESULT) {
        add_expression(&search, rule->of);
        if (search.reads_variables) {
            add_variables(&search, rule);
        }
    } else {
        for (size_t i = 0; i < outcomes; i++) {
            add_value(&search, rule->outcomes.items[i].word);
        }
        first_visit(&search, rule);
        LIST_PUSH(arena, search.waiting, rule);
    }
    for (size_t i = 0; i < search.waiting.count; i++) {
        search.reads_variables = false;
        add_steps(&search, search.waiting.items[i]->steps, true);
        if (search.reads_variables) {
            add_variables(&search, search.waiting.items[i]);
        }
    }
    return search.yield;
}

Yield yield_of(Arena *arena, const Rule *rule) {
    return search_rule(arena, rule, rule->outcomes.count);
}

Yield yield_of_steps(Arena *arena, const Rule *rule) {
    return search_rule(arena, rule, 0);
}

bool yield_has(const Yield *yield, Value value) {
    return value_is_word(value) ? hash_get(&yield->known, &value, sizeof value) != NULL
                                : yield->numbers;
}

static bool is_a_test(const Expr *expr) {
    if (expr->kind == EXPR_STATISTIC) {
        return expr->statistic->kind == STATISTIC_HAS || expr->statistic->kind == STATISTIC_SAYS;
    }
    return (expr->kind >= EXPR_AND && expr->kind <= EXPR_NOT) ||
           (expr->kind >= EXPR_EQUAL && expr->kind <= EXPR_AT_MOST);
}

static bool is_a_flag(const Expr *expr) {
    return is_a_test(expr) || (expr->kind == EXPR_VALUE && !value_is_word(expr->value) &&
                               (expr->value.number == 0 || expr->value.number == 1));
}

/* Whether the steps give nothing else to `variable`; or, for NO_VARIABLE, end in nothing else. */
static bool gives_only_flags(Steps steps, size_t variable) {
    bool only = true;
    for (size_t i = 0; i < steps.count && only; i++) {
        const Step *step = &steps.items[i];
        if (variable == NO_VARIABLE ? step->kind == STEP_RESULT : step->variable == variable) {
            only = (step->kind == STEP_SET || step->kind == STEP_RESULT) && is_a_flag(step->value);
        }
        for (size_t k = 0; k < step->readings.count; k++) {
            only &= step->readings.items[k].variable != variable;
        }
        only = only && gives_only_flags(step->body, variable) &&
               gives_only_flags(step->otherwise, variable);
    }
    return only;
}

bool expression_is_yes_or_no(const Rule *rule, const Expr *expr) {
    if (expr->kind == EXPR_VARIABLE) {
        return expr->variable >= rule->inputs.count &&
               gives_only_flags(rule->steps, expr->variable);
    }
    return expr->kind == EXPR_RESULT ? gives_only_flags(rule->steps, NO_VARIABLE) : is_a_test(expr);
}
