#include "rules/base/text.h"
#include "tests/support/test.h"

static void whole_numbers_are_read_to_the_edge_of_64_bits(void **state) {
    (void)state;
    int64_t number = 0;
    assert_true(text_to_integer(" +12 ", &number) && number == 12);
    assert_true(text_to_integer("\u22123", &number) && number == -3);
    assert_true(text_to_integer("9223372036854775807", &number) && number == INT64_MAX);
    assert_true(text_to_integer("-9223372036854775808", &number) && number == INT64_MIN);
    static const char *const refused[] = {
        "", "-", "1 2", "3.0", "9223372036854775808", "-9223372036854775809"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(text_to_integer(refused[i], &number));
    }
}

static void case_is_ignored_in_any_script(void **state) {
    assert_true(text_equal_folded("Übel", "üBEL"));
    assert_true(text_equal_folded("ΟΔΟΣ", "οδος"));
    assert_false(text_equal_folded("Übel", "Übe"));
    assert_string_equal(text_fold(*state, "ÉPÉE"), "épée");
    assert_string_equal(text_capitalise(*state, "épée"), "Épée");
    assert_string_equal(text_capitalise(*state, ""), "");
}

static void accents_are_composed(void **state) {
    assert_string_equal(text_normalise(*state, "e\u0301"), "\u00e9");
    assert_null(text_normalise(*state, "\xe9"));
}

static void white_space_is_squeezed_but_a_no_break_space_stays(void **state) {
    assert_string_equal(text_squeeze(*state, "\n  a \t b\u00a0c \u00a0"), "a b\u00a0c");
}

static void lists_split_at_spaces_and_commas(void **state) {
    const StringList parts = text_split(*state, " red,, blue\u00a0green,");
    require(parts.count == 3);
    assert_string_equal(parts.items[2], "green");
    assert_true(text_lists("red, blue", "blue"));
    assert_false(text_lists("red, blue", "blu"));
}

static const char *nearest_to(const char *typed) {
    static const char *const candidates[] = {"speed", "spend", "rocks", "a"};
    Nearest nearest = {.typed = typed};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        nearest_offer(&nearest, candidates[i]);
    }
    return nearest.best;
}

static void only_a_near_spelling_is_suggested(void **state) {
    (void)state;
    assert_string_equal(nearest_to("sepEd"), "speed");
    assert_string_equal(nearest_to("rock"), "rocks");
    assert_null(nearest_to("trainmen"));
    assert_null(nearest_to("b"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_numbers_are_read_to_the_edge_of_64_bits),
        ARENA_TEST(case_is_ignored_in_any_script),
        ARENA_TEST(accents_are_composed),
        ARENA_TEST(white_space_is_squeezed_but_a_no_break_space_stays),
        ARENA_TEST(lists_split_at_spaces_and_commas),
        cmocka_unit_test(only_a_near_spelling_is_suggested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
