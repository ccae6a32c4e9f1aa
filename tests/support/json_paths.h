/* Looking into JSON by a path such as "chart rows 0 label". */
#ifndef TESTS_SUPPORT_JSON_PATHS_H
#define TESTS_SUPPORT_JSON_PATHS_H

#include "tests/support/test.h"

/* A string, or else its JSON; or "none". */
const char *json_at(Arena *arena, const char *text, const char *path);

typedef struct {
    const char *path, *wanted;
} JsonExpected;

/* Takes any number of {path, wanted}. */
#define assert_json(arena, text, ...)                                                              \
    json_check_all(arena, text, (const JsonExpected[]){__VA_ARGS__, {0}})
void json_check_all(Arena *arena, const char *text, const JsonExpected *all);

#endif
