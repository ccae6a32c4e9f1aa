#include "tests/support/json_paths.h"

#include <jansson.h>

#include "rules/base/text.h"

const char *json_at(Arena *arena, const char *text, const char *path) {
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(root);
    const json_t *value = root;
    const StringList steps = text_split(arena, path);
    for (size_t i = 0; i < steps.count; i++) {
        int64_t index = 0;
        value = text_to_integer(steps.items[i], &index) ? json_array_get(value, (size_t)index)
                                                        : json_object_get(value, steps.items[i]);
    }
    char dumped[1000] = "";
    json_dumpb(value, dumped, sizeof dumped - 1, JSON_COMPACT | JSON_ENCODE_ANY);
    const char *found =
        arena_printf(arena, "%s", json_is_string(value) ? json_string_value(value) : dumped);
    json_decref(root);
    return value ? found : "none";
}

void json_check_all(Arena *arena, const char *text, const JsonExpected *all) {
    for (; all->path; all++) {
        assert_string_equal(
            arena_printf(arena, "%s: %s", all->path, json_at(arena, text, all->path)),
            arena_printf(arena, "%s: %s", all->path, all->wanted));
    }
}
