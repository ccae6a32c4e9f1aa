/* Any bytes as a list of units and as a chart. What is imported must read back. */
#include "tests/support/importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    test_import(arena, (Bytes){(const char *)data, size}, false);
    test_import(arena, (Bytes){(const char *)data, size}, true);
    arena_free(arena);
    return 0;
}
