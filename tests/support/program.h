/* Running the built program as a user would, in a folder of the test's own. */
#ifndef TESTS_SUPPORT_PROGRAM_H
#define TESTS_SUPPORT_PROGRAM_H

#include "tests/support/test.h"

typedef struct {
    int status; /* 128 + the signal, if one ended it */
    const char *out, *err;
} Run;

/* A new empty folder, removed with the arena. */
const char *test_folder(Arena *arena);

/* The same, with one file in it. */
const char *test_folder_with(Arena *arena, const char *name, const char *text);

/* Runs a shell command in `folder`. In it `adjutant` is the built program, and $ROOT is the
 * project's root. */
PRINTF_LIKE(3, 4) Run test_run(Arena *arena, const char *folder, const char *format, ...);

/* Both take a name inside `folder`. Reading gives NULL if there is no such file. */
void test_write(Arena *arena, const char *folder, const char *name, const char *text);
const char *test_read(Arena *arena, const char *folder, const char *name);

/* Shows what the command said if its status is another. */
#define assert_status(run, wanted) test_status(run, wanted, __FILE__, __LINE__)
void test_status(Run run, int wanted, const char *file, int line);

/* What a command printed, which must have succeeded with no message. */
#define assert_clean(run) test_clean(run, __FILE__, __LINE__)
const char *test_clean(Run run, const char *file, int line);

#endif
