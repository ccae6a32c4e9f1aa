/* A spreadsheet file of any kind. */
#ifndef GENERATOR_READ_SPREADSHEETS_WORKBOOK_H
#define GENERATOR_READ_SPREADSHEETS_WORKBOOK_H

#include "generator/read/spreadsheets/worksheet.h"

typedef LIST(Worksheet) Workbook;

/* Either may have no string. */
typedef struct {
    Text sheet, encoding;
} WorkbookChoice;

/* The sheets of a CSV, TSV, XLSX or ODS file, told apart by content: the one that is chosen, or
 * else all that hold something or are hidden. A hidden one that is not chosen has no rows. Some
 * sheet has rows, or there is none at all and a message. */
Workbook workbook_read(Files *files, const char *path, Bytes contents, WorkbookChoice choice);

/* Takes the hidden sheets out, and warns of them. */
void workbook_drop_hidden(Files *files, Workbook *workbook);

#endif
