/* A cell as an attribute of a unit. */
#ifndef GENERATOR_READ_SPREADSHEETS_UNIT_ATTRIBUTES_H
#define GENERATOR_READ_SPREADSHEETS_UNIT_ATTRIBUTES_H

#include "generator/read/spreadsheets/unit_columns.h"

typedef struct {
    Files *files;
    Declared *declared;
    Node *scenario; /* where a new role is declared; NULL if none may be */
    Hash role_ids, unit_ids;
    char decimal_mark; /* of the sheet in hand */
} AttributeReader;

/* Sets the column's attribute, unless the cell is a dash. False if the scenario would not build
 * with that value: the cell is then a statistic. */
bool unit_attribute_set(AttributeReader *reader, Node *unit, Column *column, const SheetCell *cell);

/* If the node has it. */
void attribute_remove(Node *node, const char *name);

/* A cell with only a dash in it. */
bool text_is_dash(const char *text);

/* A cell that says "as above". */
bool text_is_ditto(const char *text);

/* Also once the cell has taken the words above it. */
bool cell_is_typed_ditto(Arena *arena, const SheetCell *cell);

/* 12.0 or 12,00 is 12, 2,5 is 2.5, and a whole number may be written 2x or x2. Three digits after
 * a mark are thousands if the other is the `decimal_mark`; or else the spreadsheet's own number
 * settles it. NULL if there is no number, or it is in doubt. */
const char *cell_number(Arena *arena, const SheetCell *cell, char decimal_mark, bool is_whole);

#endif
