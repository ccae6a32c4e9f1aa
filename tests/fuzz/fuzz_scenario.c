/* Any bytes as a scenario file, whose messages must be printable. */
#include "generator/read/read.h"
#include "tests/support/test.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    Diagnostics diagnostics = {.arena = arena};
    const ReadOptions options = {limits_standard(), test_host()};
    read_scenario_bytes(arena, "scenarios-xml/fuzz.xml", (const char *)data, size, &options,
                        &diagnostics);
    Buffer messages = {.arena = arena};
    diagnostics_format(&diagnostics, false, &messages);
    arena_free(arena);
    return 0;
}
