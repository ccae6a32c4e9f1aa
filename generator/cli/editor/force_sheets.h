/* The tables and spreadsheets that forces are written in: their cells' places and columns' keys. */
#ifndef GENERATOR_CLI_EDITOR_FORCE_SHEETS_H
#define GENERATOR_CLI_EDITOR_FORCE_SHEETS_H

#include "generator/read/read_trace.h"
#include "rules/base/buffer.h"

/* A row of a table or of a spreadsheet that is text. All zeroes for none. */
typedef struct {
    const UnitList *list;
    const SheetRow *row;
} ListLine;

/* As numbers alone, since a large force has tens of thousands. The first is its index in `files`.
 */
void force_place_write(Buffer *out, StringList *files, Span span);

/* A spreadsheet that two sides name is read twice, so a source is known by its name. */
bool force_span_holds(Span outer, Span inner);

/* The count of the row's places, if none holds it. */
size_t force_column_at(const SheetRow *row, Span span);
ListLine force_line_at(const ReadTrace *trace, Span span);

/* A spreadsheet's Hex and Reduced are read as statistics, to the same effect as the attributes. */
NEVER_NULL const char *force_statistic_key(Arena *arena, const char *name, bool is_heading);

/* A spreadsheet also has "side", "group" for a level of command, "commander", and "" for a column
 * with no heading. */
NEVER_NULL const char *force_column_key(Arena *arena, const Column *column);

/* One of `sheets`, in JSON. Pasted rows have no places. */
void force_sheet_write(Buffer *out, StringList *files, const ReadTrace *trace, const UnitList *list,
                       bool is_pasted);

#endif
