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
} TestWorkbook;

Bytes test_workbook(Arena *arena, TestWorkbook workbook);

#endif
