/* A hint, followed to the letter, gives what was meant. The figures are worked out by hand. */
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const Scenario *read_rule(Arena *arena, const char *steps, Diagnostics *said) {
    return test_scenario(arena,
                         arena_printf(arena,
                                      "<die id='avg' faces='2 3 3 4 4 5'/><rule id='r'>"
                                      "<set id='n' to='2'/>%s<result value='x'/></rule>",
                                      steps),
                         said);
}

static const char *hint_for(Arena *arena, const char *steps) {
    Diagnostics said = {.arena = arena};
    read_rule(arena, steps, &said);
    if (said.list.count != 1 || !said.list.items[0].hint) {
        fail_msg("%s gives:\n%s", steps, test_messages(&said));
    }
    return said.list.items[0].hint;
}

static void assert_mean(Arena *arena, const char *steps, const char *mean) {
    Diagnostics said = {.arena = arena};
    const Rule *rule = scenario_rule(read_rule(arena, steps, &said), "r");
    if (said.list.count > 0 ||
        strcmp(fraction_text(arena, test_solve(arena, rule, "", NULL)->mean), mean) != 0) {
        fail_msg("%s has not the mean %s\n%s", steps, mean, test_messages(&said));
    }
}

/* The steps that a hint shows. */
static const char *steps_in(Arena *arena, const char *hint) {
    const char *start = strchr(hint, '<');
    const char *end = strstr(hint, "/>");
    return end ? arena_copy(arena, start, (size_t)(end - start) + 2) : "";
}

static const char *quoted_after(Arena *arena, const char *hint, const char *lead) {
    assert_contains(hint, lead);
    const char *start = strstr(hint, lead) + strlen(lead);
    return arena_copy(arena, start, strcspn(start, "'"));
}

#define SET "%s<set id='x' to='%s'/>"
#define EACH "%s<roll dice='6d6' each='%s' id='x'/>"

static void a_hint_gives_the_expression_that_was_meant(void **state) {
    static const struct {
        const char *typed, *mean, *lead;
        bool of_each_die;
    } cases[] = {{"6 &lt;= 2d6 &lt;= 8", "4/9"},
                 {"9 > 2d6 > 5", "4/9"},
                 {"(5 &lt; 2d6) &lt; 9", "4/9"},
                 {"n + 4 &lt;= 2d6 &lt;= 8", "4/9"},
                 {"3 &lt;= avg &lt;= 4", "2/3"},
                 {"21 &lt;= d100 &lt;= 60", "2/5"},
                 {"d100 not in 21..60", "3/5"},
                 {"d4000 in (1..3000)", "3/4"},
                 {"d4000 in 1..3000", "3/4"},
                 {"d6 in (n..5)", "2/3"},
                 {"10d10 >= 8", "3"},
                 {"max(2d2)", "7/4"},
                 {"2d6 in 6-8", "4/9"},
                 {"2d6 is 6 to 8", "4/9"},
                 {"2d6 is not 6-8", "5/9"},
                 {"2d6 not in (6-8)", "5/9"},
                 {"d6 - d6 in -1..1", "4/9"},
                 {"2d6 at least 6 and 2d6 at most 8", "4/9"},
                 {"6 &lt;= 2d6 and 2d6 &lt;= 8", "4/9"},
                 {"2d6 below 6 or 2d6 above 8", "5/9"},
                 {"d6 is 1 or d6 is 6", "1/3"},
                 {"d6 is not 1 and d6 is not 6", "2/3"},
                 {"2d6 is 2 or 2d6 at least 11", "1/9"},
                 {"2d6 at least 11 or 2", "1/9"},
                 {"d6 + 1 above 5 or 1", "1/2"},
                 {"d100 &lt;= 35%", "7/20"},
                 {"d6 is 4+", "1/2"},
                 {"n+1 d6", "21/2"},
                 {"n+1 d6", "11/2", "not meant, '"},
                 {"n / 2 d6", "7/2"},
                 {"4+ + 6", "4", NULL, true},
                 {"die at least 4+ + 6", "4", NULL, true},
                 {"4+ - 1", "2", NULL, true},
                 {"die + 1 &lt; 5 or 1", "3", "as in '", true},
                 {"die + 1 > 5 or 1", "3", "as in '", true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const bool each = cases[i].of_each_die;
        const char *hint =
            hint_for(*state, arena_printf(*state, each ? EACH : SET, "", cases[i].typed));
        const char *fix = quoted_after(*state, hint, cases[i].lead ? cases[i].lead : "write '");
        assert_mean(*state, arena_printf(*state, each ? EACH : SET, steps_in(*state, hint), fix),
                    cases[i].mean);
    }
}

static void a_hint_gives_the_steps_that_were_meant(void **state) {
    /* One die gives 1 with the chance 1/3, 2 with 1/3, and 4, 5 or 6 with 1/9 each. The sum, for k
     * from 0 to 5, of the chance that the better of two is above k is (81+72+45+45+32+17) / 81. */
    const char *hint =
        hint_for(*state, "<roll dice='2d3' explode='3' cap='1' keep='highest 1' id='x'/>");
    assert_contains(hint, "write compound=\"yes\"");
    assert_mean(*state,
                "<roll dice='2d3' explode='3' cap='1' compound='yes' keep='highest 1' id='x'/>",
                "292/81");
    hint = hint_for(*state, "<result value='1' if='2d6 at most 7'/>"
                            "<result value='2' if='2d6 at least 11'/><set id='x' to='0'/>");
    assert_contains(hint, "write 'rolled' for '2d6' in each");
    assert_mean(*state,
                arena_printf(*state,
                             "%s<result value='1' if='rolled at most 7'/>"
                             "<result value='2' if='rolled at least 11'/><set id='x' to='0'/>",
                             steps_in(*state, hint)),
                "3/4");
    assert_contains(hint_for(*state, "<if test='d6 is 1'><set id='x' to='1'/></if><else>"
                                     "<set id='x' to='2' if='d6 is 2'/></else>"),
                    "roll once");
}

static void an_x_between_amounts_is_told_to_be_a_star(void **state) {
    static const char *const cases[][2] = {{"2 x d6", "'*' in place of 'x'"},
                                           {"d6 x 2", "'*' in place of 'x'"},
                                           {"2xd6", "'*d6' in place of 'xd6'"},
                                           {"d6x10", "'d6*10' in place of 'd6x10'"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(hint_for(*state, arena_printf(*state, SET, "", cases[i][0])), cases[i][1]);
    }
}

static void a_roll_past_the_end_of_a_chart_is_told_how_to_open_it(void **state) {
    static const char *const cases[][2] = {{"t[d6 - 2]", "the key '1-2' to '2 or less'"},
                                           {"t[d2 + 5]", "the key '5..6' to '5 or more'"}};
    const char *const chart = "<table id='t'>Die | Hits\n5..6 | 2\n1-2 | 0\n3-4 | 1</table>";
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const step = arena_printf(*state, "<result value='%s'/>", cases[i][0]);
        assert_contains(test_refusal(*state, test_steps(*state, chart, step), NULL), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_roll_past_the_end_of_a_chart_is_told_how_to_open_it),
        ARENA_TEST(a_hint_gives_the_expression_that_was_meant),
        ARENA_TEST(a_hint_gives_the_steps_that_were_meant),
        ARENA_TEST(an_x_between_amounts_is_told_to_be_a_star),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
