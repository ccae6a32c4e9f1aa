/* Zip files and workbooks made in memory. Nothing here needs cmocka, so fuzz targets can use it. */
#ifndef TESTS_SUPPORT_ZIP_H
#define TESTS_SUPPORT_ZIP_H

#include "generator/read/encoding.h"

/* `members` is a name, its text, another name and so on, then NULL. */
Bytes test_zip(Arena *arena, const char *const *members);

/* Each is what goes inside the root element of its part; all but the first sheet may be NULL. */
typedef struct {
    const char *sheets[3]; /* called Red, Blue and, hidden, Workings */
    const char *strings, *styles, *settings;
    const char *comments, *drawing; /* of the first sheet */
} TestWorkbook;

Bytes test_workbook(Arena *arena, TestWorkbook workbook);

/* A <sheetData> from lines of cells between commas. A line that starts with ~ is hidden, and a cell
 * that ends in @2 has the style 2. */
NEVER_NULL const char *test_sheet_data(Arena *arena, const char *lines);

/* The XML of an OpenDocument spreadsheet with these automatic styles and tables. It is a whole flat
 * file, or the content.xml of a zipped one. */
NEVER_NULL const char *test_open_document(Arena *arena, const char *styles, const char *tables);

#endif
