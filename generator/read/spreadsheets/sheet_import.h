/* A new scenario from a spreadsheet. Whatever it is given here builds. */
#ifndef GENERATOR_READ_SPREADSHEETS_SHEET_IMPORT_H
#define GENERATOR_READ_SPREADSHEETS_SHEET_IMPORT_H

#include "generator/read/spreadsheets/workbook.h"

/* Adds the sides and roles. */
void sheet_import_units(Files *files, Workbook workbook, Node *scenario);

/* Adds a <table> for each sheet that makes one. It has an id unless its keys are unfit for a rule
 * to look up. */
void sheet_import_tables(Files *files, Workbook workbook, Node *scenario);

#endif
