/* OpenDocument spreadsheets, zipped (.ods) or flat (.fods). */
#ifndef GENERATOR_READ_SPREADSHEETS_ODS_H
#define GENERATOR_READ_SPREADSHEETS_ODS_H

#include "generator/read/archive.h"
#include "generator/read/spreadsheets/workbook.h"

bool ods_is_flat(Bytes contents);

/* These give what `xlsx_read` does. */
Workbook ods_read(Files *files, Arena *scratch, const char *path, Archive *archive,
                  const char *wanted);
Workbook ods_read_flat(Files *files, Arena *scratch, const char *path, Bytes contents,
                       const char *wanted);

#endif
