/* What the search for slips shares with the hints that show their likely fixes. */
#ifndef RULES_CHECK_SLIPS_H
#define RULES_CHECK_SLIPS_H

#include "rules/check/forecast.h"

/* Where an expression stands. */
typedef struct {
    Forecast *forecast;
    Diagnostics *diagnostics;
    const Step *step;   /* NULL in a `given` */
    const Expr *parent; /* or NULL */
} Surroundings;

static inline bool is_comparison(const Expr *expr) {
    return expr->kind == EXPR_IN || (expr->kind >= EXPR_EQUAL && expr->kind <= EXPR_AT_MOST);
}

static inline bool is_joint(const Expr *expr) {
    return expr && (expr->kind == EXPR_AND || expr->kind == EXPR_OR);
}

static inline bool is_number(const Expr *expr) {
    return expr->kind == EXPR_VALUE && !value_is_word(expr->value);
}

/* Each adds the likely fix to the latest warning. */
void advise_on_condition(Surroundings at, const Expr *condition, Truth truth);
void advise_on_range(Surroundings at, const Expr *subject, const Expr *range);
void advise_on_division(Surroundings at, const Expr *division);

/* "'d6' can only be 1 to 6", where that is short. Returns whether it said so. */
bool advise_on_values(Surroundings at, const Expr *expr);

/* For an `each`, `reroll` or `explode` that never reads the die or card. */
void advise_on_blind_test(Surroundings at, const Expr *test, ExprRole role);

#endif
