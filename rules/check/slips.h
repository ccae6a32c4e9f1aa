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

/* One that is typed there: a <value> may be set otherwise tomorrow. */
static inline bool is_fixed(const Expr *expr) {
    return expr->kind == EXPR_VALUE && !expr->named;
}

static inline bool is_number(const Expr *expr) {
    return is_fixed(expr) && !value_is_word(expr->value);
}

/* Dice that are rolled twice where one roll is plainly meant: on the two sides of `and` or `or`,
 * which says whether it warned; and in the tests of one step after another. */
bool check_second_roll(Surroundings at, const Expr *joint);
void check_second_rolls(Arena *arena, Steps steps, Diagnostics *diagnostics);

/* Slips in how dice and keys are typed: `n+1 d6`, an explosion that cannot count, and an input's
 * values that are the words of one heading. */
void check_dice_count(Surroundings at, const Expr *dice);
void check_explosion(Surroundings at);
void check_split_heading(Surroundings at, const Expr *key, const Axis *axis);

/* Each adds the likely fix to the latest warning. */
void advise_on_condition(Surroundings at, const Expr *condition, Truth truth);
void advise_on_range(Surroundings at, const Expr *comparison, const Expr *range);
void advise_on_division(Surroundings at, const Expr *division);

/* "'d6' can only be 1 to 6", where that is short. Returns whether it said so. */
bool advise_on_values(Surroundings at, const Expr *expr);

/* For an `each`, `reroll` or `explode` that never reads the die or card. */
void advise_on_blind_test(Surroundings at, const Expr *test, ExprRole role);

#endif
