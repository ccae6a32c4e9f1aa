/* Finds the rules whose results are cells with zeroes in front, such as 0600 and 0930. */
#include <string.h>

#include "rules/check/checker.h"

enum {
    MOST_DIGITS = 8,
    MOST_CELLS = 10000 /* for a rule */
};

typedef struct {
    const Rule *rule;
    size_t digits, cells;
    size_t variable; /* the one that has been followed, or NO_VARIABLE */
    bool padded, mixed;
} Tally;

static void tally_steps(Tally *tally, Steps steps, size_t variable);

static void tally_cells(Tally *tally, const Expr *lookup) {
    const Table *table = lookup->table;
    const Expr *last = lookup->operands[lookup->operand_count - 1];
    size_t column = 0;
    const bool one_column = lookup->operand_count == 2 && last->kind == EXPR_VALUE &&
                            axis_find(&table->columns, last->value, &column);
    const size_t count = table->rows.count * table->columns.count;
    for (size_t i = column; i < count && !tally->mixed;
         i += one_column ? table->columns.count : 1) {
        const Cell *cell = &table->cells[i];
        tally->mixed = ++tally->cells > MOST_CELLS;
        if (cell->kind != CELL_TEXT && !value_is_word(cell->value)) {
            const size_t digits = strspn(cell->text.string, "0123456789");
            tally->mixed |= cell->text.string[digits] || (tally->digits && tally->digits != digits);
            tally->padded |= digits > 1 && cell->text.string[0] == '0';
            tally->digits = digits;
        }
    }
}

static void tally_value(Tally *tally, const Expr *value) {
    if (value->kind == EXPR_LOOKUP) {
        tally_cells(tally, value);
    } else if (value->kind != EXPR_VARIABLE) {
        tally->mixed |=
            value->kind != EXPR_VALUE || (!value_is_word(value->value) && value->span.length <= 2);
    } else if (tally->variable == NO_VARIABLE && value->variable >= tally->rule->inputs.count) {
        tally->variable = value->variable;
        tally_steps(tally, tally->rule->steps, value->variable);
    } else {
        tally->mixed |= tally->variable != value->variable;
    }
}

/* What is put in `variable`; or, with none, the results. */
static void tally_steps(Tally *tally, Steps steps, size_t variable) {
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        if ((step->kind == STEP_RESULT || step->kind == STEP_SET) && step->variable == variable) {
            tally_value(tally, step->value);
        }
        tally_steps(tally, step->body, variable);
        tally_steps(tally, step->otherwise, variable);
    }
}

int result_digits_find(const Rule *rule) {
    Tally tally = {rule, .variable = NO_VARIABLE};
    tally_steps(&tally, rule->steps, NO_VARIABLE);
    return tally.padded && !tally.mixed && tally.digits <= MOST_DIGITS ? (int)tally.digits : 0;
}
