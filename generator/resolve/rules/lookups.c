#include "generator/resolve/rules/lookups.h"

#include "generator/resolve/rules/mentions.h"

static void find_in_expression(Arena *arena, const Expr *expr, Lookups *found) {
    if (!expr) {
        return;
    }
    for (size_t i = 0; i < expr->operand_count; i++) {
        find_in_expression(arena, expr->operands[i], found);
    }
    if (expr->kind == EXPR_LOOKUP) {
        LIST_PUSH(arena, *found, expr);
    }
}

/* All but `left_out`. */
static void find_in_all(Arena *arena, Expressions all, const Expr *left_out, Lookups *found) {
    for (size_t i = 0; i < all.count; i++) {
        find_in_expression(arena, all.items[i] == left_out ? NULL : all.items[i], found);
    }
}

static void find_in_steps(Arena *arena, Steps steps, Lookups *found) {
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        find_in_all(arena, step_expressions(arena, step), step->until_test, found);
        for (size_t k = 0; k < step->readings.count; k++) {
            find_in_all(arena, reading_expressions(arena, &step->readings.items[k]), NULL, found);
        }
        find_in_steps(arena, step->body, found);
        find_in_steps(arena, step->otherwise, found);
        find_in_expression(arena, step->until_test, found);
    }
}

Lookups lookups_find(Arena *arena, const Rule *rule) {
    Lookups found = {0};
    find_in_steps(arena, rule->steps, &found);
    return found;
}

Lookups lookups_of(const Resolver *resolver, const Rule *rule) {
    void **slot = hash_slot(resolver->views, (const void *)&rule, sizeof rule);
    if (!*slot) {
        Lookups found = lookups_find(resolver->views->arena, rule);
        *slot = arena_copy(resolver->views->arena, &found, sizeof found);
    }
    return *(const Lookups *)*slot;
}

const Axis *lookups_axis(const Resolver *resolver, const Rule *rule, size_t variable) {
    Lookups lookups = lookups_of(resolver, rule);
    for (size_t i = 0; i < lookups.count; i++) {
        const Expr *lookup = lookups.items[i];
        for (size_t k = 0; k < lookup->operand_count; k++) {
            const Expr *key = lookup->operands[k];
            if (key->kind == EXPR_VARIABLE && key->variable == variable &&
                audience_sees(resolver->audience, lookup->table->node)) {
                return k == 0 ? &lookup->table->rows : &lookup->table->columns;
            }
        }
    }
    return NULL;
}

bool lookups_give_word(Resolver *resolver, Value word) {
    void **slot = hash_slot_string(resolver->views, "words in charts");
    if (!*slot) {
        Hash *words = *slot = ARENA_NEW(resolver->views->arena, Hash);
        words->arena = resolver->views->arena;
        const Scenario *scenario = resolver->kit->scenario;
        for (size_t i = 0; i < scenario->tables.count; i++) {
            const Table *table = scenario->tables.items[i];
            for (size_t k = 0; table->looked_up && k < table->rows.count * table->columns.count;
                 k++) {
                if (value_is_word(table->cells[k].value) && !table->cells[k].is_phrase) {
                    *hash_slot(words, &table->cells[k].value, sizeof word) = words;
                }
            }
        }
    }
    return hash_get(*slot, &word, sizeof word) != NULL;
}

static bool sets_variable(Steps steps, size_t variable) {
    bool sets = false;
    for (size_t i = 0; i < steps.count && !sets; i++) {
        const Step *step = &steps.items[i];
        sets = step->variable == variable || sets_variable(step->body, variable) ||
               sets_variable(step->otherwise, variable);
        for (size_t k = 0; k < step->readings.count; k++) {
            sets |= step->readings.items[k].variable == variable;
        }
    }
    return sets;
}

bool lookups_is_settled(Resolver *resolver, const Rule *rule, const Expr *lookup, size_t variable) {
    bool settled = variable < rule->inputs.count && !sets_variable(rule->steps, variable);
    Hash seen = {.arena = resolver->arena};
    LIST(const Rule *) rules = {0};
    LIST_PUSH(resolver->arena, rules, rule);
    for (size_t i = 0; i < rules.count && settled; i++) {
        const Rule *reader = rules.items[i];
        Lookups lookups = lookups_of(resolver, reader);
        for (size_t k = 0; k < lookups.count; k++) {
            settled &=
                lookups.items[k]->table != lookup->table || (i == 0 && lookups.items[k] == lookup);
        }
        for (size_t k = 0; k < reader->callees.count; k++) {
            const Rule *callee = reader->callees.items[k];
            void **slot = hash_slot(&seen, (const void *)&callee, sizeof callee);
            if (!*slot) {
                *slot = resolver;
                LIST_PUSH(resolver->arena, rules, callee);
            }
        }
    }
    return settled;
}

/* Anything but a number or an input may have come from dice or cards. */
static bool may_vary(const Rule *rule, const Expr *expr) {
    bool varies = expr->random || expr->kind == EXPR_FIELD || expr->kind == EXPR_LEFT ||
                  (expr->kind == EXPR_VARIABLE && expr->variable >= rule->inputs.count);
    for (size_t i = 0; i < expr->operand_count && !varies; i++) {
        varies = may_vary(rule, expr->operands[i]);
    }
    return varies;
}

const Expr *lookups_by_chance(const Rule *rule, Lookups lookups) {
    for (size_t i = 0; i < lookups.count; i++) {
        for (size_t k = 0; k < lookups.items[i]->operand_count; k++) {
            if (may_vary(rule, lookups.items[i]->operands[k])) {
                return lookups.items[i];
            }
        }
    }
    return NULL;
}
