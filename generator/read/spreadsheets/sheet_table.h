/* A sheet as a chart. */
#ifndef GENERATOR_READ_SPREADSHEETS_SHEET_TABLE_H
#define GENERATOR_READ_SPREADSHEETS_SHEET_TABLE_H

#include "generator/read/spreadsheets/declared.h"
#include "generator/read/spreadsheets/worksheet.h"

/* Makes the sheet the text of a <table>, each row on the line of its own number so that messages
 * point into the spreadsheet. A title or a heading over all the columns becomes an attribute, if
 * the table has none. False after a message. */
bool sheet_table_fill(Files *files, Declared *declared, Worksheet *sheet, Node *table);

/* What is first wrong with a <table>, or NULL. */
const Diagnostic *sheet_table_fault(Arena *arena, const Node *table);

#endif
