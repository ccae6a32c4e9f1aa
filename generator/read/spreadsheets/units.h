/* A spreadsheet's rows as units. */
#ifndef GENERATOR_READ_UNITS_H
#define GENERATOR_READ_UNITS_H

#include "generator/read/spreadsheets/workbook.h"

/* Adds to `parent` a <side> of <unit> elements for each side in the workbook, in the order that
 * they come. A side has a `name` if a `side` column gives one, or if each of several sheets is a
 * side. False after a message. */
bool units_read(Files *files, Workbook workbook, Node *parent);

#endif
