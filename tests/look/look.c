/* The program behind `make look-renew`. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/look/pinned.h"

int main(void) {
    /* Outside a test, cmocka otherwise fails without a word. */
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    Arena *arena = arena_new();
    const bool written = fputs(pinned_hashes(arena), stdout) >= 0;
    arena_free(arena);
    return written ? 0 : 1;
}
