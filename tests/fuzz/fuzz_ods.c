/* Two lines as the tables and the styles of an OpenDocument spreadsheet, flat or zipped. The limits
 * are low, so that a row repeated a million times soon meets them. */
#include <string.h>

#include "tests/support/importing.h"
#include "tests/support/zip.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    char *const tables = arena_copy(arena, data, size);
    char *const styles = strchr(tables, '\n');
    if (styles) {
        *styles = '\0';
    }
    const char *const xml = test_open_document(arena, styles ? styles + 1 : "", tables);
    ImportOptions options = {{limits_standard()}, "Army", NULL, size % 2 == 0};
    options.reading.limits.most[LIMIT_UNZIPPED_SIZE] = 1;
    test_import_with(
        arena,
        size % 16 < 2 ? test_zip(arena, (const char *[]){"mimetype", "", "content.xml", xml, NULL})
                      : test_bytes(xml),
        options);
    arena_free(arena);
    return 0;
}
