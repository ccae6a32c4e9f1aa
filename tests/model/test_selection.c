#include "rules/model/selection.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char xml[] = "<rule id='fire'><input id='range' values='48 24 36 -2..-1'/>"
                          "<input id='cover' values='soft, hard'/><result value='1'/></rule>";

/* The combinations with semicolons between, or the messages. */
static const char *select_from(Arena *arena, const char *text) {
    const Rule *rule = test_rule(arena, xml);
    Diagnostics diagnostics = {.arena = arena};
    Selection selection;
    if (!selection_parse(arena, rule, source_text(arena, "inputs", text), &selection,
                         &diagnostics)) {
        return test_messages(&diagnostics);
    }
    Buffer out = {.arena = arena};
    for (Combination at = selection_first(arena, &selection); at.inputs; selection_next(&at)) {
        buffer_printf(&out, "%s;", rule_inputs_text(arena, rule, at.inputs));
    }
    return buffer_text(&out);
}

static void selections_list_their_combinations(void **state) {
    static const char *const cases[][2] = {
        {"range=24", "range=24 cover=soft;range=24 cover=hard;"},
        {"COVER = Hard, range=36,\u22121", "range=36 cover=hard;range=-1 cover=hard;"},
        {"range=-1..36 cover=soft", "range=-1 cover=soft;range=24 cover=soft;range=36 cover=soft;"},
        {"range=24-36 cover=soft", "range=24 cover=soft;range=36 cover=soft;"},
        {"cover=hard soft range=48", "range=48 cover=hard;range=48 cover=soft;"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(select_from(*state, cases[i][0]), cases[i][1]);
    }
    assert_contains(select_from(*state, " "), "range=48 cover=hard;range=24 cover=soft;");
}

static void faults_in_a_selection_say_what_would_do(void **state) {
    static const char *const cases[][2] = {{"rnage=24", "did you mean 'range'?"},
                                           {"speed=1", "it takes range, cover"},
                                           {"range=25", "its values are 48 24 36 -2..-1"},
                                           {"range=24..50", "1:11: error: '50' is not a value"},
                                           {"cover=sfot", "did you mean 'soft'?"},
                                           {"range=36..24", "runs backwards"},
                                           {"cover=soft..hard", "a whole number at each end"},
                                           {"range=24,24..36", "24 is listed twice"},
                                           {"range=24 range=36", "'range' is given twice"},
                                           {"range=", "needs a value"},
                                           {"soft", "expected name=value, but found 'soft'"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(select_from(*state, cases[i][0]), cases[i][1]);
    }
}

static void vast_ranges_cost_nothing(void **state) {
    const Rule *rule = test_rule(*state, "<rule id='r'><input id='a' values='1..4000000000000'/>"
                                         "<input id='b' values='0..9999999999'/></rule>");
    const Selection all = selection_all(*state, rule);
    assert_int_equal(selection_count(&all), INT64_MAX);
    Value inputs[2];
    selection_at(&all, INT64_C(30000000007), inputs);
    assert_string_equal(rule_inputs_text(*state, rule, inputs), "a=4 b=7");
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(selections_list_their_combinations),
                                       ARENA_TEST(faults_in_a_selection_say_what_would_do),
                                       ARENA_TEST(vast_ranges_cost_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
