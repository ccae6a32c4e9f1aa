/* Workbooks as Excel, LibreOffice and Google Sheets save them. */
#ifndef GENERATOR_READ_SPREADSHEETS_XLSX_H
#define GENERATOR_READ_SPREADSHEETS_XLSX_H

#include "generator/read/archive.h"
#include "generator/read/spreadsheets/workbook.h"

/* All the sheets, with the rows of the one that is `wanted`, or if that is NULL of all that show.
 * None at all if there are none, or after a message. */
Workbook xlsx_read(Files *files, Arena *scratch, const char *path, Archive *archive,
                   const char *wanted);

#endif
