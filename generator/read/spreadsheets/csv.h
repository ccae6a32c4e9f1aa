/* Text with commas, semicolons, tabs or bars between its cells. */
#ifndef GENERATOR_READ_SPREADSHEETS_CSV_H
#define GENERATOR_READ_SPREADSHEETS_CSV_H

#include "generator/read/spreadsheets/worksheet.h"
#include "rules/model/cells.h"

/* Works out the separator for itself. False after a message. */
bool csv_read(Files *files, const Source *source, Worksheet *sheet);

/* The same for what a spreadsheet puts on the clipboard, which has tabs, and may leave a cell that
 * starts with a quotation mark as it is. `all` gets every cell, empty or not. */
bool csv_read_pasted(Files *files, const Source *source, Worksheet *sheet, CellLines *all);

#endif
