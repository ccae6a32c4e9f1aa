/* A chart's cell of several words, as a result. The figures are worked out by hand. */
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char chart[] = "<table id='t'>d6 | Levy | Guard | What it means\n"
                            "1 | Rout | Fall back | Old guard\n"
                            "2-3 | Fall back | Retire, shaken | Turn about\n"
                            "4-5 | fall back | Retire shaken | long range\n"
                            "6 | Stand | Stand | Carry on</table>";

static void a_phrase_is_a_result_in_the_order_of_its_chart(void **state) {
    assert_string_equal(test_odds(*state, chart, "<result value='t[d6, Levy]'/>"),
                        "Rout:1/6 Fall back:2/3 Stand:1/6");
    assert_string_equal(test_odds(*state, chart, "<result value='t[d6, Guard]'/>"),
                        "Fall back:1/6 Retire, shaken:1/3 Retire shaken:1/3 Stand:1/6");
}

static void underscores_name_it(void **state) {
    assert_string_equal(test_odds(*state, chart, "<result value='Fall_back is t[d6, Levy]'/>"),
                        "0:1/3 1:2/3");
    assert_string_equal(
        test_odds(*state, chart, "<outcome id='Fall_back'/><result value='t[d6, Levy]'/>"),
        "Fall_back:2/3 Rout:1/6 Stand:1/6");
}

static void it_is_the_outcome_with_that_label(void **state) {
    assert_string_equal(
        test_odds(*state, chart,
                  "<outcome id='FB' label='Fall back'/><result value='t[d6, Levy]'/>"),
        "FB:2/3 Rout:1/6 Stand:1/6");
}

static void remarks_take_no_name_and_stay_text(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_steps(
        arena,
        arena_printf(arena,
                     "%s<value id='long_range'>3</value>"
                     "<side><unit id='old_guard' name='Old guard' figures='4'/></side>"
                     "<rule id='q'><input id='u' units='all'/><result value='1'/></rule>",
                     chart),
        "<result value='long_range + old_guard.figures + (t[d6, Levy] is Rout)'/>");
    assert_fraction(arena, test_solve(arena, rule, "", NULL)->mean, "43/6");
    const Table *table = scenario_table(rule->scenario, "t");
    assert_int_equal(table_cell(table, 0, 1)->kind, CELL_TEXT);
    assert_int_equal(table_cell(table, 0, 2)->kind, CELL_TEXT);
}

static void other_text_is_told_its_cure(void **state) {
    const Rule *rule =
        test_steps(*state, "<table id='t'>d2 | Effect\n1 | Flee d6 cm\n2 | 0</table>",
                   "<result value='t[d2]'/>");
    assert_contains(test_refusal(*state, rule, NULL), "an <outcome> with that id and a label");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_phrase_is_a_result_in_the_order_of_its_chart),
        ARENA_TEST(underscores_name_it),
        ARENA_TEST(it_is_the_outcome_with_that_label),
        ARENA_TEST(remarks_take_no_name_and_stay_text),
        ARENA_TEST(other_text_is_told_its_cure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
