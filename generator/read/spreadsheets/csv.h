/* Text with commas, semicolons, tabs or bars between its cells. */
#ifndef GENERATOR_READ_SPREADSHEETS_CSV_H
#define GENERATOR_READ_SPREADSHEETS_CSV_H

#include "generator/read/spreadsheets/worksheet.h"

/* Works out the separator for itself. False after a message. */
bool csv_read(Files *files, const Source *source, Worksheet *sheet);

#endif
