/* Any bytes as a roster in JSON. What is imported must read back. */
#include "tests/support/importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size > 0 && data[0] == '{') {
        Arena *arena = arena_new();
        test_import(arena, (Bytes){arena_copy(arena, data, size), size}, false);
        arena_free(arena);
    }
    return 0;
}
