/* How the forces were written, which the tree no longer shows. An editor asks for it in
 * ReadOptions, so that it can write a value back in the same form. */
#ifndef GENERATOR_READ_READ_TRACE_H
#define GENERATOR_READ_READ_TRACE_H

#include "generator/read/spreadsheets/unit_columns.h"

/* Some headings of a table or a spreadsheet. Its rows go on to the next such of the same sheet. */
typedef struct {
    const Worksheet *sheet;
    UnitColumns columns;
} UnitList;

/* Start with all zeroes. */
struct ReadTrace {
    LIST(UnitList) lists;
    StatExpander *lines;
    BoundNames names;
};

static inline const SheetRow *unit_list_end(const ReadTrace *trace, const UnitList *list) {
    const bool goes_on =
        list + 1 < trace->lists.items + trace->lists.count && list[1].sheet == list->sheet;
    return goes_on ? list[1].columns.top : list->sheet->rows.items + list->sheet->rows.count;
}

#endif
