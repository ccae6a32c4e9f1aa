#include <stdio.h>
#include <string.h>

#include "generator/cli/dispatch.h"
#include "generator/web/wasm/page_calls.h"
#include "rules/base/arena.h"

int web_run(const char *words, size_t count) {
    Arena *arena = arena_new();
    const char **arguments = ARENA_ARRAY(arena, const char *, count + 1);
    for (size_t i = 0; i < count; i++) {
        arguments[i] = words;
        words += strlen(words) + 1;
    }
    clearerr(stdout);
    const int status = program_run(arguments);
    arena_free(arena);
    return status;
}
