#include "tests/support/test.h"

static void a_hash_keeps_every_key_as_it_grows(void **state) {
    static int values[5000];
    Hash hash = {.arena = *state};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        *hash_slot(&hash, &i, sizeof i) = &values[i];
    }
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        assert_ptr_equal(hash_get(&hash, &i, sizeof i), &values[i]);
    }
    assert_null(hash_get_string(&hash, ""));
    assert_int_equal(hash.count, COUNT_OF(values));
}

static void a_buffer_takes_text_of_any_length(void **state) {
    Buffer buffer = {.arena = *state};
    assert_string_equal(buffer_text(&buffer), "");
    buffer_printf(&buffer, "%s%5000d", "x", 7);
    buffer_add_code_point(&buffer, 0x2681);
    assert_int_equal(buffer.length, 5004);
    assert_string_equal(buffer_text(&buffer) + 5000, "7⚁");
}

static void count_release(void *count) {
    ++*(int *)count;
}

static void clearing_an_arena_releases_its_children_once(void **state) {
    int releases = 0;
    arena_on_free(arena_child(*state), count_release, &releases);
    arena_clear(*state);
    arena_clear(*state);
    assert_int_equal(releases, 1);
}

static void allocate(void *arena) {
    arena_alloc(arena, 1, 100000);
}

static void allocate_too_much(void *arena) {
    arena_alloc(arena, SIZE_MAX / 2, 4);
}

static void a_guard_catches_running_out(void **state) {
    memory_fail_after(0);
    assert_false(memory_guard(allocate, *state));
    assert_true(memory_guard(allocate, *state));
    assert_false(memory_guard(allocate_too_much, *state));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_hash_keeps_every_key_as_it_grows),
        ARENA_TEST(a_buffer_takes_text_of_any_length),
        ARENA_TEST(clearing_an_arena_releases_its_children_once),
        ARENA_TEST(a_guard_catches_running_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
