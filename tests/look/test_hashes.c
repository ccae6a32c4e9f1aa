#include "tests/look/pinned.h"
#include "tests/support/test.h"

/* libhyphen loses a few bytes of its own in loading the German and French dictionaries. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the sanitizer's name
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libhyphen.so";
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static void every_page_looks_as_it_did(void **state) {
    Arena *arena = *state;
    const char *kept = pinned_read(arena, PINNED_HASHES);
    const StringList changed = pinned_changes(arena, kept, pinned_hashes(arena));
    for (size_t i = 0; i < changed.count; i++) {
        print_error("%s\n", changed.items[i]);
    }
    if (changed.count > 0) {
        fail_msg("These %zu pages are changed, new or gone. `make look-diff` draws them. If that "
                 "is how they should look, `make look-renew` keeps them so.",
                 changed.count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_page_looks_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
