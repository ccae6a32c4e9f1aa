#include "rules/check/shown_value.h"

#include "rules/check/checker.h"
#include "rules/model/evaluate.h"

/* The cell that a look-up or a statistic finds, whatever it holds; or NULL. */
static const Cell *lone_cell(const Expr *expr) {
    const Table *table = expression_table(expr);
    if (!table || (expr->statistic && expr->statistic->kind != STATISTIC_VALUE)) {
        return NULL;
    }
    size_t at[2] = {0};
    for (size_t i = 0; i < expr->operand_count; i++) {
        Value key = {0};
        if (expr->operands[i]->random ||
            !evaluate(expr->operands[i], &(Scope){0}, &key, &(Fault){0}) ||
            !axis_find(i == 0 ? &table->rows : &table->columns, key, &at[i])) {
            return NULL;
        }
    }
    const Cell *cell = table_cell(table, at[0], at[1]);
    return expr->statistic && cell->kind == CELL_TEXT ? NULL : cell;
}

static const Expr *find_luck(const Expr *expr) {
    for (size_t i = 0; i < expr->operand_count && !expr->named; i++) {
        if (expr->operands[i]->random) {
            return find_luck(expr->operands[i]);
        }
    }
    return expr->random && !expression_table(expr) ? expr : NULL;
}

static const char *text_of(Arena *arena, const Rule *outside, const Expr *expr,
                           Diagnostics *diagnostics) {
    const Cell *cell = expr->named ? &expr->named->cell : lone_cell(expr);
    if (cell) {
        return cell->text.string;
    }
    const Expr *luck = find_luck(expr);
    if (luck) {
        report_error(diagnostics, luck->span, "a <value of> cannot %s",
                     luck->rule ? "call a rule" : "roll dice");
        report_hint(diagnostics, "for what a rule comes to, use <mean> or <chance>");
        return NULL;
    }
    Value value = {0};
    Fault fault = {0};
    if (!evaluate(expr, &(Scope){0}, &value, &fault)) {
        fault_report(&fault, outside, diagnostics);
        return NULL;
    }
    return rule_value_text(arena, outside, value);
}

ShownValue value_shown(Arena *arena, const Scenario *scenario, const Node *value, const Node *unit,
                       Diagnostics *diagnostics) {
    const Definition *definition = scenario_find_node(scenario, value);
    if (definition) {
        return (ShownValue){definition->value->cell.text.string};
    }
    Rule outside = {.scenario = scenario, .id = "value", .index = scenario->rules.count};
    Binder binder = binder_open(arena, scenario, &outside, diagnostics);
    binder.unit = unit ? fighter_at(&scenario->fighters, unit) : NULL;
    const Expr *expr = bind_text(&binder, node_value(value, "of"), (Setting){SEES_VARIABLES});
    const char *const text =
        expr && !binder.depends_on_fault ? text_of(arena, &outside, expr, diagnostics) : NULL;
    return (ShownValue){text, text ? expr : NULL};
}
