/* A cell as an attribute of a unit. */
#ifndef GENERATOR_READ_SPREADSHEETS_UNIT_ATTRIBUTES_H
#define GENERATOR_READ_SPREADSHEETS_UNIT_ATTRIBUTES_H

#include "generator/read/spreadsheets/unit_columns.h"

typedef struct {
    Files *files;
    Declared *declared;
    Node *scenario; /* where a new role is declared; NULL if none may be */
    Hash role_ids, unit_ids;
} AttributeReader;

/* Sets the column's attribute, unless the cell is a dash. False if the scenario would not build
 * with that value: the cell is then a statistic. */
bool unit_attribute_set(AttributeReader *reader, Node *unit, Column *column, const SheetCell *cell);

/* A cell with only a dash in it. */
bool text_is_dash(const char *text);

#endif
