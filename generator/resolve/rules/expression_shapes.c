#include "generator/resolve/rules/expression_shapes.h"

bool shape_is_number(const Expr *expr, int64_t number) {
    return expr->kind == EXPR_VALUE && value_equal(expr->value, value_number(number));
}

bool shape_is_variable(const Expr *expr, size_t variable) {
    return expr->kind == EXPR_VARIABLE && expr->variable == variable;
}

bool shape_is_comparison(const Expr *expr) {
    return expr->kind == EXPR_IN || (expr->kind >= EXPR_EQUAL && expr->kind <= EXPR_AT_MOST);
}

bool shape_is_test(const Expr *expr) {
    return shape_is_comparison(expr) || expr->kind == EXPR_AND || expr->kind == EXPR_OR ||
           expr->kind == EXPR_NOT;
}

bool shape_split_number(const Expr *expr, const Expr **number, const Expr **other) {
    for (size_t i = 0; i < 2 && expr->operand_count == 2; i++) {
        if (expr->operands[i]->kind == EXPR_VALUE) {
            *number = expr->operands[i];
            *other = expr->operands[1 - i];
            return true;
        }
    }
    return false;
}

bool shape_is_sum(const Expr *expr) {
    return expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT;
}

bool shape_is_conditional(const Expr *expr) {
    return shape_is_test(expr) ||
           (expr->kind == EXPR_MULTIPLY &&
            (shape_is_test(expr->operands[0]) || shape_is_test(expr->operands[1])));
}

bool shape_is_extreme(const Expr *expr) {
    return (expr->kind == EXPR_MIN || expr->kind == EXPR_MAX) && expr->operand_count > 1;
}

bool shape_is_open_ended(const Expr *expr) {
    const Expr *number = NULL;
    const Expr *other = NULL;
    return (shape_is_extreme(expr) && !shape_split_number(expr, &number, &other)) ||
           expr->kind == EXPR_MOD ||
           (expr->kind == EXPR_ABS && expr->operands[0]->kind == EXPR_SUBTRACT);
}

ExprKind shape_opposite(ExprKind kind) {
    static const ExprKind pairs[] = {EXPR_EQUAL,   EXPR_UNEQUAL, EXPR_ABOVE,
                                     EXPR_AT_MOST, EXPR_BELOW,   EXPR_AT_LEAST};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (pairs[i] == kind) {
            return pairs[i ^ 1U];
        }
    }
    return kind;
}
