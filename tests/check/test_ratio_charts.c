/* ratio() on the headings of a combat results table. */
#include "rules/model/ratio_headings.h"
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char *chart(Arena *arena, const char *headings) {
    return arena_printf(arena, "<table id='crt'>Die | %s\n1 | 1 | 2 | 3 | 4</table>", headings);
}

static const char *column_for(Arena *arena, const char *headings, const char *operands) {
    return test_odds(arena, chart(arena, headings),
                     arena_printf(arena, "<result value='crt[1, ratio(%s)]'/>", operands));
}

static void the_odds_round_down_and_then_shift(void **state) {
    static const char *const spellings[] = {"1:2 | 1:1 | 3:2 | 3:1", "1-2 | 1-1 | 3-2 | 3-1",
                                            "1:2 or less | 1 : 1 | 1.5:1 | 3:1+"};
    static const char *const cases[][2] = {{"1, 9", "1:1"},
                                           {"1, 2", "1:1"},
                                           {"5, 5", "2:1"},
                                           {"7, 5", "2:1"},
                                           {"6, 4", "3:1"},
                                           {"11, 4", "3:1"},
                                           {"12, 4", "4:1"},
                                           {"99, 1", "4:1"},
                                           {"0, 3", "1:1"},
                                           {"3, 0", "4:1"},
                                           {"1, 9, 1", "2:1"},
                                           {"99, 1, -1", "3:1"},
                                           {"5, 5, -4", "1:1"},
                                           {"5, 5, 9", "4:1"},
                                           {"9000000000000000000, 6000000000000000001, 0", "2:1"}};
    for (size_t i = 0; i < COUNT_OF(spellings) * COUNT_OF(cases); i++) {
        assert_string_equal(
            column_for(*state, spellings[i / COUNT_OF(cases)], cases[i % COUNT_OF(cases)][0]),
            cases[i % COUNT_OF(cases)][1]);
    }
}

static void ratios_compare_as_their_cross_products_do(void **state) {
    (void)state;
    for (int64_t i = 0; i < 10000; i++) {
        const int64_t a = 1 + i % 10;
        const int64_t b = 1 + i / 10 % 10;
        const int64_t c = 1 + i / 100 % 10;
        const int64_t d = 1 + i / 1000;
        assert_int_equal(ratio_reaches(a, b, c, d), a * d >= c * b);
    }
}

static void a_ratio_may_be_kept_and_may_pick_a_row(void **state) {
    assert_string_equal(test_odds(*state, "<table id='crt'>Odds | Loss\n1:1 | 5\n2:1 | 7</table>",
                                  "<set id='odds' to='ratio(d3, 1)'/><result value='crt[odds]'/>"),
                        "5:1/3 7:2/3");
}

static void a_rule_called_ratio_is_still_called(void **state) {
    assert_string_equal(
        test_odds(*state,
                  "<rule id='ratio'><input id='a' values='6'/><input id='b' values='2'/>"
                  "<result value='a / b'/></rule><table id='t'>n | v\n3 | 9</table>",
                  "<result value='t[ratio(6, 2)]'/>"),
        "9:1");
}

static void headings_that_are_not_rising_ratios_are_named(void **state) {
    static const char *const cases[][3] = {
        {"1:2 | 1:1 | 3:1 | 2:1", "crt[1, ratio(1, 1)]", "'2:1' is no higher than the one before"},
        {"1:2 | 1:1 | 2:1 | More", "crt[1, ratio(1, 1)]", "'More' is not a ratio"},
        {"1:2 | 1:1 | 2:1 | 3:1", "crt[ratio(1, 1), 1]", "they are its columns"},
        {"1:2 | 1:1 | 2:1 | 3:1", "crt[1, ratio(1)]", "is written as ratio(attack, defence)"},
        {"1-2 | 3-4 | 5-6 | 7-8", "ratio(1, 1)", "no table with an id has ratios"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics said = {.arena = *state};
        test_scenario(*state,
                      arena_printf(*state, "%s<rule id='r'><result value='%s'/></rule>",
                                   chart(*state, cases[i][0]), cases[i][1]),
                      &said);
        assert_contains(test_messages(&said), cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_odds_round_down_and_then_shift),
        ARENA_TEST(ratios_compare_as_their_cross_products_do),
        ARENA_TEST(a_ratio_may_be_kept_and_may_pick_a_row),
        ARENA_TEST(a_rule_called_ratio_is_still_called),
        ARENA_TEST(headings_that_are_not_rising_ratios_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
