/* Importing from memory. Nothing here needs cmocka, so fuzz targets can use it. */
#ifndef TESTS_SUPPORT_IMPORTING_H
#define TESTS_SUPPORT_IMPORTING_H

#include "generator/read/import.h"

Bytes test_bytes(const char *text);

/* The messages about a file called "army", then the scenario that is written, if there is one.
 * Aborts if that scenario does not read back without a message, or has a faulty table. */
NEVER_NULL const char *test_import(Arena *arena, Bytes contents, bool is_table);
NEVER_NULL const char *test_import_with(Arena *arena, Bytes contents, ImportOptions options);

/* The same on one line, with single spaces. */
NEVER_NULL const char *test_import_line(Arena *arena, Bytes contents, bool is_table);

#endif
