#include "rules/base/limits.h"
#include "tests/support/test.h"

static void a_message_has_its_place_a_caret_and_a_hint(void **state) {
    const Source *source = source_new(*state, "a.xml", "one\n\tÑandú sped\n");
    Diagnostics diagnostics = {.arena = *state};
    report_error(&diagnostics, (Span){source, 13, 4}, "unknown name '%s'", "sped");
    report_spelling(&diagnostics, "speed");
    assert_string_equal(test_messages(&diagnostics), "a.xml:2:8: error: unknown name 'sped'\n"
                                                     "   Ñandú sped\n"
                                                     "         ^~~~\n"
                                                     "  hint: did you mean 'speed'?\n");
}

static void a_place_in_decoded_text_steps_over_entities_and_comments(void **state) {
    const Source *source = source_new(*state, "a.xml", "a &lt; <!-- why -->b <![CDATA[& c]]> d");
    Text text = {"a < b & c d", {source, 0, (uint32_t)source->length}};
    assert_int_equal(span_within(text, 2, 1).length, 4);
    assert_int_equal(span_within(text, 8, 1).offset, 32);
    const Text cut = text_cut(*state, &text, 10, 1);
    assert_string_equal(cut.string, "d");
    assert_int_equal(cut.span.offset, 37);
}

static void a_repeat_is_kept_once_and_a_flood_is_counted(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    for (int i = 0; i < 1000; i++) {
        report_warning(&diagnostics, (Span){0}, "warning %d", i / 2);
    }
    report_error(&diagnostics, (Span){0}, "the last straw");
    assert_int_equal(diagnostics.list.count, 201);
    assert_contains(test_messages(&diagnostics), "adjutant: error: the last straw\nand 300 more\n");
}

static void a_long_line_and_control_characters_do_not_reach_the_terminal(void **state) {
    const Text text =
        source_text(*state, "a.xml", arena_printf(*state, "%90000s\033[2J%900s", "", ""));
    Diagnostics diagnostics = {.arena = *state};
    report_error(&diagnostics, span_within(text, 90000, 1), "bad '%s'", text.string + 89000);
    const char *shown = test_messages(&diagnostics);
    assert_contains(shown, "a.xml:1:90001:");
    assert_lacks(shown, "\033");
    assert_in_range(strlen(shown), 1, 1000);
}

static void a_refusal_names_the_limit_and_its_flag(void **state) {
    Limits limits = limits_standard();
    limits.most[LIMIT_DICE] = 5;
    Diagnostics diagnostics = {.arena = *state};
    assert_true(limit_allows(&limits, LIMIT_DICE, 5, "this roll", &diagnostics, (Span){0}));
    assert_false(limit_allows(&limits, LIMIT_DICE, 6, "this roll", &diagnostics, (Span){0}));
    assert_contains(test_messages(&diagnostics), "this roll is past the limit of 5 dice");
    assert_contains(test_messages(&diagnostics), "--limit dice=N");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_message_has_its_place_a_caret_and_a_hint),
        ARENA_TEST(a_place_in_decoded_text_steps_over_entities_and_comments),
        ARENA_TEST(a_repeat_is_kept_once_and_a_flood_is_counted),
        ARENA_TEST(a_long_line_and_control_characters_do_not_reach_the_terminal),
        ARENA_TEST(a_refusal_names_the_limit_and_its_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
