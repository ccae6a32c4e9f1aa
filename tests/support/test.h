/* cmocka, the headers that it needs first, and what most tests share. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "rules/base/diagnostics.h"
#include "rules/base/host.h"

/* A test whose `*state` is an arena of its own. */
#define ARENA_TEST(test) cmocka_unit_test_setup_teardown(test, test_arena_open, test_arena_close)
int test_arena_open(void **state);
int test_arena_close(void **state);

#define assert_contains(text, part) test_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) test_contains(text, part, false, __FILE__, __LINE__)
void test_contains(const char *text, const char *part, bool wanted, const char *file, int line);

/* cmocka's failures jump out of the test; this tells the static analyser so. */
#define require(condition) ((condition) ? (void)0 : test_stop(#condition, __FILE__, __LINE__))
_Noreturn void test_stop(const char *condition, const char *file, int line);

/* The disk, with the fonts and scenarios of the working folder. */
NEVER_NULL const Host *test_host(void);

const char *test_repeated(Arena *arena, const char *part, size_t times);

/* The messages as a user would see them. */
const char *test_messages(const Diagnostics *diagnostics);

#endif
