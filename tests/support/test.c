#include "tests/support/test.h"

#include <stdlib.h>

#include "generator/cli/disk.h"

int test_arena_open(void **state) {
    *state = arena_new();
    return 0;
}

int test_arena_close(void **state) {
    arena_free(*state);
    return 0;
}

void test_contains(const char *text, const char *part, bool wanted, const char *file, int line) {
    if (!text || (strstr(text, part) != NULL) != wanted) {
        print_error("expected %s\"%s\" in:\n%s\n", wanted ? "" : "no ", part, text ? text : "NULL");
        _fail(file, line);
    }
}

void test_stop(const char *condition, const char *file, int line) {
    print_error("required: %s\n", condition);
    _fail(file, line);
    abort();
}

const Host *test_host(void) {
    static Arena *arena;
    static const Host *host;
    if (!arena) {
        arena = arena_new();
        host = disk_host(arena, "");
    }
    return host;
}

const char *test_repeated(Arena *arena, const char *part, size_t times) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < times; i++) {
        buffer_add_string(&text, part);
    }
    return buffer_text(&text);
}

const char *test_messages(const Diagnostics *diagnostics) {
    Buffer out = {.arena = diagnostics->arena};
    diagnostics_format(diagnostics, false, &out);
    return buffer_text(&out);
}
