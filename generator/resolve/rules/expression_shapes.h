/* The shapes of expression that are worded in a way of their own. */
#ifndef GENERATOR_RESOLVE_RULES_EXPRESSION_SHAPES_H
#define GENERATOR_RESOLVE_RULES_EXPRESSION_SHAPES_H

#include "rules/model/expression.h"

bool shape_is_number(const Expr *expr, int64_t number);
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

#endif
