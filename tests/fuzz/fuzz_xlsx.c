/* Three lines as the sheet, the shared strings and the styles of a workbook. They are zipped here,
 * since a changed zip would only ever fail its checksum. */
#include <string.h>

#include "tests/support/importing.h"
#include "tests/support/zip.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    char *lines[3] = {arena_copy(arena, data, size)};
    for (size_t i = 1; i < COUNT_OF(lines) && strchr(lines[i - 1], '\n'); i++) {
        lines[i] = strchr(lines[i - 1], '\n');
        *lines[i]++ = '\0';
    }
    const Bytes workbook = test_workbook(arena, (TestWorkbook){{lines[0]}, lines[1], lines[2]});
    test_import(arena, workbook, size % 2 == 0);
    arena_free(arena);
    return 0;
}
