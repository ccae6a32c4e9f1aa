/* Workbooks as Excel, LibreOffice and Google Sheets save them. */
#ifndef GENERATOR_READ_XLSX_H
#define GENERATOR_READ_XLSX_H

#include "generator/read/spreadsheets/workbook.h"

/* All the sheets, with the rows of the one that is `wanted`, or if that is NULL of all that show.
 * None at all after a message. A cell's place is on the line of its row's number. */
Workbook xlsx_read(Files *files, const char *path, Bytes contents, const char *wanted);

#endif
