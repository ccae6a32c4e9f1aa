/* Any bytes as the inside of a roster. What is imported must read back. */
#include <string.h>

#include "tests/support/importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    const char *const text = arena_copy(arena, data, size);
    const char *const wrapped = arena_printf(
        arena, "<roster><forces><force><selections>%s</selections></force></forces></roster>",
        text);
    test_import(arena, test_bytes(strstr(text, "<roster") ? text : wrapped), false);
    arena_free(arena);
    return 0;
}
