#include "rules/model/evaluate.h"

#include "rules/model/fighters.h"
#include "rules/model/ratio_headings.h"

static bool fail(Fault *fault, Fault found) {
    *fault = found;
    return false;
}

static bool require_number(Value value, Fault *fault) {
    return !value_is_word(value) || fail(fault, (Fault){FAULT_WORD_AS_NUMBER, .value = value});
}

bool operator_unary(ExprKind kind, Value a, Value *out, Fault *fault) {
    if (!require_number(a, fault)) {
        return false;
    }
    if (kind == EXPR_NOT) {
        *out = value_number(a.number == 0);
        return true;
    }
    if (a.number == INT64_MIN) {
        return fail(fault, (Fault){FAULT_OVERFLOW});
    }
    *out = value_number(kind == EXPR_ABS && a.number > 0 ? a.number : -a.number);
    return true;
}

static FaultKind divide(ExprKind kind, int64_t a, int64_t b, int64_t *out) {
    if (b == 0) {
        return FAULT_DIVISION_BY_ZERO;
    }
    if (a == INT64_MIN && b == -1) {
        *out = 0;
        return kind == EXPR_MOD ? FAULT_NONE : FAULT_OVERFLOW;
    }
    const int64_t rest = a % b;
    const bool negative = rest != 0 && (rest < 0) != (b < 0);
    if (kind == EXPR_MOD) {
        *out = negative ? rest + b : rest;
    } else {
        *out = a / b - negative + (kind == EXPR_DIVIDE_UP && rest != 0);
    }
    return FAULT_NONE;
}

static FaultKind calculate(ExprKind kind, int64_t a, int64_t b, int64_t *out) {
    switch (kind) {
    case EXPR_ADD:
        return __builtin_add_overflow(a, b, out) ? FAULT_OVERFLOW : FAULT_NONE;
    case EXPR_SUBTRACT:
        return __builtin_sub_overflow(a, b, out) ? FAULT_OVERFLOW : FAULT_NONE;
    case EXPR_MULTIPLY:
        return __builtin_mul_overflow(a, b, out) ? FAULT_OVERFLOW : FAULT_NONE;
    case EXPR_ABOVE:
        *out = a > b;
        return FAULT_NONE;
    case EXPR_AT_LEAST:
        *out = a >= b;
        return FAULT_NONE;
    case EXPR_BELOW:
        *out = a < b;
        return FAULT_NONE;
    case EXPR_AT_MOST:
        *out = a <= b;
        return FAULT_NONE;
    case EXPR_MIN:
        *out = a < b ? a : b;
        return FAULT_NONE;
    case EXPR_MAX:
        *out = a > b ? a : b;
        return FAULT_NONE;
    default:
        return divide(kind, a, b, out);
    }
}

bool operator_binary(ExprKind kind, Value a, Value b, Value *out, Fault *fault) {
    if (kind == EXPR_EQUAL || kind == EXPR_UNEQUAL) {
        *out = value_number(value_equal(a, b) == (kind == EXPR_EQUAL));
        return true;
    }
    if (!require_number(a, fault) || !require_number(b, fault)) {
        return false;
    }
    int64_t number = 0;
    const FaultKind found = calculate(kind, a.number, b.number, &number);
    *out = value_number(number);
    return found == FAULT_NONE || fail(fault, (Fault){found});
}

const Cell *table_lookup(const Table *table, const Value *keys, size_t key_count, Fault *fault) {
    size_t row = 0;
    size_t column = 0;
    if (!axis_find(&table->rows, keys[0], &row)) {
        *fault = (Fault){FAULT_NO_ROW, .table = table, .value = keys[0]};
        return NULL;
    }
    if (key_count > 1 && !axis_find(&table->columns, keys[1], &column)) {
        *fault = (Fault){FAULT_NO_COLUMN, .table = table, .value = keys[1]};
        return NULL;
    }
    const Cell *cell = table_cell(table, row, column);
    if (cell->kind == CELL_TEXT && !table->node) {
        *fault = (Fault){FAULT_NO_STATISTIC, .table = table, .value = keys[0]};
        return NULL;
    }
    if (cell->kind == CELL_TEXT) {
        *fault = (Fault){FAULT_TEXT_CELL, .table = table, .index = (size_t)(cell - table->cells)};
        return NULL;
    }
    return cell;
}

const Table *expression_table(const Expr *expr) {
    return expr->statistic ? &expr->statistic->table : expr->table;
}

bool ratio_heading(const Axis *axis, Value attack, Value defence, Value shift, Value *out,
                   Fault *fault) {
    if (!require_number(attack, fault) || !require_number(defence, fault) ||
        !require_number(shift, fault)) {
        return false;
    }
    if (attack.number < 0 || defence.number < 0) {
        return fail(fault,
                    (Fault){FAULT_NEGATIVE_COUNT, .value = attack.number < 0 ? attack : defence});
    }
    const int64_t last = (int64_t)axis->count - 1;
    int64_t at = attack.number > 0 ? last : 0;
    while (at > 0 && defence.number > 0 &&
           !ratio_reaches(attack.number, defence.number, axis->keys[at].attack,
                          axis->keys[at].defence)) {
        at--;
    }
    if (shift.number >= last - at) {
        at = last;
    } else {
        at = shift.number <= -at ? 0 : at + shift.number;
    }
    *out = axis->keys[at].ratio;
    return true;
}

/* Gives a fault its place. */
static bool placed(bool succeeded, const Expr *expr, Fault *fault) {
    if (!succeeded) {
        fault->span = expr->span;
    }
    return succeeded;
}

static bool evaluate_field(const Expr *expr, const Scope *scope, Value *out, Fault *fault) {
    *out = expr->field == FIELD_DIE ? scope->die : scope->card->fields[expr->field];
    return value_is_set(*out) || fail(fault, (Fault){FAULT_NO_FIELD, expr->span,
                                                     .card = scope->card, .index = expr->field});
}

static bool evaluate_lookup(const Expr *expr, const Scope *scope, Value *out, Fault *fault) {
    Value keys[2] = {{0}};
    for (size_t i = 0; i < expr->operand_count; i++) {
        if (!evaluate(expr->operands[i], scope, &keys[i], fault)) {
            return false;
        }
    }
    const Table *table = expression_table(expr);
    const Cell *cell = table_lookup(table, keys, expr->operand_count, fault);
    if (!cell) {
        return placed(false, expr, fault);
    }
    if (scope->looked_up && expr->table) {
        scope->looked_up(scope, expr, keys, cell);
    }
    if (scope->consulted && expr->statistic) {
        scope->consulted(scope, expr, keys, cell);
    }
    if (cell->kind == CELL_VALUE) {
        *out = cell->value;
        return true;
    }
    if (!scope->chance) {
        return fail(fault, (Fault){FAULT_DICE_CELL, expr->span, .table = table,
                                   .index = (size_t)(cell - table->cells)});
    }
    return evaluate(cell->dice, scope, out, fault);
}

static bool evaluate_ratio(const Expr *expr, const Scope *scope, Value *out, Fault *fault) {
    Value parts[3] = {{0}};
    for (size_t i = 0; i < expr->operand_count; i++) {
        if (!evaluate(expr->operands[i], scope, &parts[i], fault)) {
            return false;
        }
    }
    if (!ratio_heading(expr->axis, parts[0], parts[1], parts[2], out, fault)) {
        return placed(false, expr, fault);
    }
    if (scope->consulted) {
        scope->consulted(scope, expr, parts, NULL);
    }
    return true;
}

static bool evaluate_logic(const Expr *expr, const Scope *scope, Value *out, Fault *fault) {
    bool holds = false;
    if (!evaluate_test(expr->operands[0], scope, &holds, fault) ||
        (holds == (expr->kind == EXPR_AND) &&
         !evaluate_test(expr->operands[1], scope, &holds, fault))) {
        return false;
    }
    *out = value_number(holds);
    return true;
}

static bool evaluate_in(const Expr *expr, const Scope *scope, Value *out, Fault *fault) {
    Value sought = {0};
    if (!evaluate(expr->operands[0], scope, &sought, fault)) {
        return false;
    }
    bool found = false;
    for (size_t i = 1; i < expr->operand_count && !found; i++) {
        if (!evaluate(expr->operands[i], scope, out, fault)) {
            return false;
        }
        found = value_equal(sought, *out);
    }
    *out = value_number(found);
    return true;
}

static bool evaluate_operator(const Expr *expr, const Scope *scope, Value *out, Fault *fault) {
    Value left = {0};
    if (!evaluate(expr->operands[0], scope, &left, fault)) {
        return false;
    }
    if (expr->kind < EXPR_EQUAL) {
        return placed(operator_unary(expr->kind, left, out, fault), expr, fault);
    }
    for (size_t i = 1; i < expr->operand_count; i++) {
        Value right = {0};
        if (!evaluate(expr->operands[i], scope, &right, fault) ||
            !placed(operator_binary(expr->kind, left, right, &left, fault), expr, fault)) {
            return false;
        }
    }
    *out = left;
    return placed(require_number(left, fault), expr, fault);
}

bool evaluate(const Expr *expr, const Scope *scope, Value *out, Fault *fault) {
    switch (expr->kind) {
    case EXPR_VALUE:
        *out = expr->value;
        return true;
    case EXPR_VARIABLE:
        *out = scope->variables[expr->variable];
        return value_is_set(*out) ||
               fail(fault, (Fault){FAULT_UNSET, expr->span, .index = expr->variable});
    case EXPR_FIELD:
        return evaluate_field(expr, scope, out, fault);
    case EXPR_RESULT:
        *out = scope->result;
        return true;
    case EXPR_LEFT:
        *out = value_number(scope->cards_left[expr->deck]);
        return true;
    case EXPR_UNIT:
        *out = scope->unit;
        return true;
    case EXPR_RATIO:
        return evaluate_ratio(expr, scope, out, fault);
    case EXPR_DICE:
    case EXPR_ROLL:
    case EXPR_CALL:
        return scope->chance(scope, expr, out, fault);
    case EXPR_LOOKUP:
    case EXPR_STATISTIC:
        return evaluate_lookup(expr, scope, out, fault);
    case EXPR_AND:
    case EXPR_OR:
        return evaluate_logic(expr, scope, out, fault);
    case EXPR_IN:
        return evaluate_in(expr, scope, out, fault);
    default:
        return evaluate_operator(expr, scope, out, fault);
    }
}

bool evaluate_number(const Expr *expr, const Scope *scope, int64_t *number, Fault *fault) {
    Value value = {0};
    if (!evaluate(expr, scope, &value, fault)) {
        return false;
    }
    *number = value.number;
    return placed(require_number(value, fault), expr, fault);
}

bool evaluate_count(const Expr *expr, const Scope *scope, int64_t *count, Fault *fault) {
    return evaluate_number(expr, scope, count, fault) &&
           (*count >= 0 ||
            fail(fault, (Fault){FAULT_NEGATIVE_COUNT, expr->span, value_number(*count)}));
}

bool evaluate_test(const Expr *expr, const Scope *scope, bool *holds, Fault *fault) {
    int64_t number = 0;
    const bool succeeded = evaluate_number(expr, scope, &number, fault);
    *holds = number != 0;
    return succeeded;
}
