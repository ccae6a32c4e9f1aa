/* Binds ratio() to the headings of a combat results table. */
#include "rules/check/checker.h"
#include "rules/model/ratio_headings.h"

static void refuse_headings(Binder *binder, const Expr *ratio, const Table *table, bool rows) {
    bool falls = false;
    const Key *key = ratio_headings_fault(rows ? &table->rows : &table->columns, &falls);
    report_error(binder->diagnostics, ratio->span,
                 "ratio() needs rising ratios such as 1:2, 1:1 and 2:1 as the %s of the table '%s'",
                 rows ? "rows" : "columns", table->id);
    if (axis_has_ratios(rows ? &table->columns : &table->rows)) {
        report_hint(binder->diagnostics, "they are its %s, and a look-up gives the row first",
                    rows ? "columns" : "rows");
    } else if (key) {
        report_hint(binder->diagnostics,
                    falls ? "'%s' is no higher than the one before it" : "'%s' is not a ratio",
                    key->text.string);
    }
}

/* The one table that has such headings; or NULL, having said so. */
static const Table *sole_chart(Binder *binder, const Expr *ratio) {
    const Table *found = NULL;
    size_t count = 0;
    for (size_t i = 0; i < binder->scenario->tables.count; i++) {
        const Table *table = binder->scenario->tables.items[i];
        const size_t axes =
            (size_t)axis_has_ratios(&table->rows) + axis_has_ratios(&table->columns);
        found = axes > 0 ? table : found;
        count += axes;
    }
    if (count != 1) {
        report_error(binder->diagnostics, ratio->span, "ratio() finds a heading of a table, and %s",
                     count == 0 ? "no table with an id has ratios such as 1:2, 1:1 and 2:1"
                                : "here it could mean several");
        report_hint(binder->diagnostics, "write it in the look-up: %s[d6, ratio(attack, defence)]",
                    found ? found->id : "crt");
    }
    return count == 1 ? found : NULL;
}

void bind_ratio(Binder *binder, Expr *ratio, const Expr *lookup, size_t operand) {
    if (ratio->operand_count < 2 || ratio->operand_count > 3) {
        report_error(
            binder->diagnostics, ratio->span,
            "'ratio' is written as ratio(attack, defence), or ratio(attack, defence, shift)");
        return;
    }
    const Table *table = lookup ? lookup->table : sole_chart(binder, ratio);
    if (!table || table->broken) {
        binder->depends_on_fault = true;
        return;
    }
    const bool rows = lookup ? operand == 0 : axis_has_ratios(&table->rows);
    Table *own = scenario_find_node(binder->scenario, table->node)->table;
    Axis *axis = rows ? &own->rows : &own->columns;
    if (!axis_has_ratios(axis)) {
        refuse_headings(binder, ratio, table, rows);
    } else if (binder->unfinished) {
        axis->by_ratio = true;
    }
    ratio->axis = axis;
}
