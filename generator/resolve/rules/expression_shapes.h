/* The shapes of expression that are worded in a way of their own. A mention of a <value> has no
 * shape: it prints as typed. */
#ifndef GENERATOR_RESOLVE_RULES_EXPRESSION_SHAPES_H
#define GENERATOR_RESOLVE_RULES_EXPRESSION_SHAPES_H

#include "rules/model/expression.h"

/* A number written out in the rule. */
bool shape_is_figure(const Expr *expr);
bool shape_is_number(const Expr *expr, int64_t number);

/* One that is safe to add to another, or to negate. */
bool shape_is_small(const Expr *expr);

bool shape_is_variable(const Expr *expr, size_t variable);
bool shape_is_sum(const Expr *expr);

/* The least or the most of several. */
bool shape_is_extreme(const Expr *expr);

/* Whether it compares its first operand with the others. */
bool shape_is_comparison(const Expr *expr);

/* Whether it can only be 1 or 0. */
bool shape_is_test(const Expr *expr);

/* Whether it reads "2 if …". */
bool shape_is_conditional(const Expr *expr);

/* Whether what follows its words would seem part of them: "the higher of a and b plus 1". */
bool shape_is_open_ended(const Expr *expr);

/* Of two operands, the one that is a plain number, and the other. */
bool shape_split_number(const Expr *expr, const Expr **number, const Expr **other);

/* The comparison that holds when `kind` does not; any other kind is returned as it is. */
ExprKind shape_opposite(ExprKind kind);

/* Whether working it out starts with a roll or a call, and goes on from that in steps. */
bool shape_is_rolled(const Expr *expr);

/* Whether both are written alike, and have no luck in them. */
bool shape_same(const Expr *a, const Expr *b);

/* Whether it, or any part of it, is of that kind; or is a test. */
bool shape_holds(const Expr *expr, ExprKind kind);
bool shape_has_test(const Expr *expr);

/* Whether it is a statistic that is dice for all who have it; and whether that is one die. */
bool shape_is_dice_statistic(const Expr *expr);
bool shape_is_lone_die(const Expr *expr);

/* How often it mentions that variable. */
size_t shape_mentions(const Expr *expr, size_t variable);

/* A copy of `whole` with another operand. */
NEVER_NULL Expr *shape_with_operand(Arena *arena, const Expr *whole, size_t index,
                                    const Expr *part);

NEVER_NULL Expr *shape_pair(Arena *arena, ExprKind kind, const Expr *left, const Expr *right);

typedef struct {
    const Expr *expr;
    bool negative;
} Addend;

typedef LIST(Addend) Addends;

/* The terms of a sum, without its brackets and zeroes. Anything else is its own one term. */
Addends shape_addends(Arena *arena, const Expr *expr);

NEVER_NULL const Expr *shape_with_addends(Arena *arena, const Expr *first, Addends others);

/* Whether `value` is the variable itself and more terms that do not mention it; and those. */
bool shape_is_change(Arena *arena, const Expr *value, size_t variable, Addends *others);

/* The variable that a calculation without luck starts from, and then only adjusts; or NULL. */
const Expr *shape_adjusted(const Expr *side);

/* `1 + (town is yes)`: one number if a test holds, and otherwise another. */
typedef struct {
    const Expr *test;
    int64_t then, otherwise;
} EitherNumber;

bool shape_is_either(const Expr *expr, EitherNumber *either);

/* The numbers from `low` to `high`; INT64_MIN and INT64_MAX stand for no end. */
typedef struct {
    int64_t low, high;
} Scores;

/* Whether it compares something with a number so that it holds for one such stretch. */
bool shape_scores(const Expr *test, Scores *scores);

#endif
