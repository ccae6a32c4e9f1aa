/* The meaning of expressions, apart from chance. Each function that can fail returns false, and
 * fills in `fault`; only those given an Expr know its span. */
#ifndef RULES_MODEL_EVALUATE_H
#define RULES_MODEL_EVALUATE_H

#include "rules/model/fault.h"
#include "rules/model/table.h"

/* From EXPR_NOT to EXPR_ABS; from EXPR_EQUAL to EXPR_MAX. */
bool operator_unary(ExprKind kind, Value a, Value *out, Fault *fault);
bool operator_binary(ExprKind kind, Value a, Value b, Value *out, Fault *fault);

/* The cell for one key or two, which is a value or dice; or NULL. */
const Cell *table_lookup(const Table *table, const Value *keys, size_t key_count, Fault *fault);

/* The table that an EXPR_LOOKUP or an EXPR_STATISTIC reads; NULL for any other. */
const Table *expression_table(const Expr *expr);

/* The word of the highest heading that `attack` to `defence` reaches, or of the first if it reaches
 * none; moved `shift` headings on, as far as either end. A side below 0 is FAULT_NEGATIVE_COUNT.
 * Against no defence an attack reaches the last heading, and no attack has the first. */
bool ratio_heading(const Axis *axis, Value attack, Value defence, Value shift, Value *out,
                   Fault *fault);

/* What an expression can see. Whatever it does not mention may be left out. */
typedef struct Scope Scope;
struct Scope {
    const Value *variables;
    const int64_t *cards_left; /* for each of the rule's decks */
    Value die, unit;
    const Card *card;
    Value result;

    /* Rolls an EXPR_DICE or EXPR_ROLL, or runs an EXPR_CALL, with its operands. While it is NULL, a
     * cell of dice is a fault, and there must be no other dice or calls. */
    bool (*chance)(const Scope *scope, const Expr *expr, Value *out, Fault *fault);
    /* If not NULL, hears of each EXPR_LOOKUP, before any dice in the cell are rolled. */
    void (*looked_up)(const Scope *scope, const Expr *expr, const Value *keys, const Cell *cell);
    /* Likewise of each EXPR_STATISTIC, with its cell; and of each EXPR_RATIO, with none. */
    void (*consulted)(const Scope *scope, const Expr *expr, const Value *operands,
                      const Cell *cell);
    void *context;
};

bool evaluate(const Expr *expr, const Scope *scope, Value *out, Fault *fault);

/* The same, where it must be a number; a number that is not negative; a condition. */
bool evaluate_number(const Expr *expr, const Scope *scope, int64_t *number, Fault *fault);
bool evaluate_count(const Expr *expr, const Scope *scope, int64_t *count, Fault *fault);
bool evaluate_test(const Expr *expr, const Scope *scope, bool *holds, Fault *fault);

#endif
