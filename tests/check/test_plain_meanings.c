/* What players write, read as they mean it. The figures are worked out by hand. */
#include "rules/adjutant.h"
#include "rules/odds/example.h"
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char components[] = "<die id='marks' faces='Foot Foot Horse Gun Flag Sabre'/>"
                                 "<die id='fate' faces='-1 0 1'/><deck id='pack' standard='52'/>"
                                 "<table id='loot'>Roll | Coins\n1 | d66\n2 | d(66)</table>";

static void assert_means(Arena *arena, const char *const (*cases)[2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        Diagnostics diagnostics = {.arena = arena};
        const Scenario *scenario =
            test_scenario(arena,
                          arena_printf(arena, "%s<rule id='r'>%s<result value='x'/></rule>",
                                       components, cases[i][0]),
                          &diagnostics);
        assert_string_equal(test_messages(&diagnostics), "");
        const char *mean =
            fraction_text(arena, test_solve(arena, scenario_rule(scenario, "r"), "", NULL)->mean);
        if (strcmp(mean, cases[i][1]) != 0) {
            fail_msg("%s has the mean %s, not %s", cases[i][0], mean, cases[i][1]);
        }
    }
}

static void or_lists_the_values_that_a_thing_may_be(void **state) {
    static const char *const cases[][2] = {
        {"<roll dice='6d6' each='die is 5 or 6' id='x'/>", "2"},
        {"<roll dice='2d6' reroll='die is 1 or 2' id='x'/>", "25/3"},
        {"<roll dice='d10' explode='die is 9 or 10' cap='3' each='die at least 8' id='x'/>",
         "234/625"},
        {"<set id='x' to='2d6 is 7 or 11'/>", "2/9"},
        {"<set id='x' to='2d6 = 2 OR 3 or 12'/>", "1/9"},
        {"<set id='x' to='d6 is not 1 or 2'/>", "2/3"},
        {"<set id='x' to='d6 != 1 or 2'/>", "2/3"},
        {"<set id='x' to='not d6 is 1 or 2'/>", "2/3"},
        {"<set id='x' to='d6 is (5 or 6)'/>", "1/3"},
        {"<set id='x' to='d6 in (1, 5 or 6)'/>", "1/2"},
        {"<set id='x' to='d6 not in (1, 2) or 3'/>", "1/2"},
        {"<set id='x' to='fate is 1 or -1'/>", "2/3"},
        {"<set id='x' to='fate is 1 or 0'/>", "2/3"},
        {"<set id='x' to='d2 is 1 and d6 is 5 or 6'/>", "1/6"},
        {"<set id='x' to='d6 is 5 or 6 and d2 is 1'/>", "1/6"},
        {"<set id='x' to='d6 is 5 or 6 or d2 is 1'/>", "2/3"},
        {"<set id='x' to='max(d6 is 5 or 6, 0)'/>", "1/3"},
        {"<set id='x' to='marks is Foot or sabre'/>", "1/2"},
        {"<set id='x' to='marks is not Gun or Flag'/>", "2/3"},
        {"<draw deck='pack' each='rank is Jack or Queen or 10' id='x'/>", "3/13"},
        /* What follows "or" here is a condition of its own. */
        {"<set id='Gun' to='d2 - 1'/><set id='x' to='d6 is 6 or Gun'/>", "7/12"},
        {"<set id='x' to='d6 is 6 or 2 is d2'/>", "7/12"},
        {"<set id='x' to='d6 is 6 or 2 - d2'/>", "7/12"}};
    assert_means(*state, cases, COUNT_OF(cases));
}

static void a_test_of_a_die_may_leave_the_die_out(void **state) {
    static const char *const cases[][2] = {
        {"<roll dice='d6' reroll='1' id='x'/>", "47/12"},
        {"<roll dice='d6' explode='6' cap='2' id='x'/>", "301/72"},
        {"<roll dice='d6' reroll-all=' 1 ' id='x'/>", "4"},
        {"<roll dice='d6' reroll='1..2' id='x'/>", "25/6"},
        {"<roll dice='d6' reroll='1-2' id='x'/>", "25/6"},
        {"<roll dice='d6' reroll='1 or 2' id='x'/>", "25/6"},
        {"<roll dice='d6' reroll='1, 2' id='x'/>", "25/6"},
        {"<roll dice='d6' reroll='2 or less' id='x'/>", "25/6"},
        {"<roll dice='d6' explode='5+' cap='1' id='x'/>", "14/3"},
        {"<roll dice='d6' reroll='1s' id='x'/>", "47/12"},
        {"<roll dice='d6' reroll='Ones' id='x'/>", "47/12"},
        {"<roll dice='d6' reroll=\"1's and 2's\" id='x'/>", "25/6"},
        {"<roll dice='6d6' each='6s' id='x'/>", "1"},
        {"<roll dice='6d6' each='fives or sixes' id='x'/>", "2"},
        {"<roll dice='fate' reroll='-1' id='x'/>", "1/3"},
        {"<roll dice='10d6' each='4+' id='x'/>", "5"},
        {"<roll dice='10d6' each='&gt;=4' id='x'/>", "5"},
        {"<roll dice='10d6' each='4\u20136' id='x'/>", "5"},
        {"<roll dice='10d10' each='1..7' id='x'/>", "7"},
        {"<roll dice='6d6'><read each='5 or 6' id='x'/></roll>", "2"},
        {"<roll dice='3 marks' each='Foot' id='x'/>", "1"},
        {"<roll dice='marks' reroll='Flag or Gun' each='Horse' id='x'/>", "2/9"}};
    assert_means(*state, cases, COUNT_OF(cases));
}

static void d66_is_tens_and_units_wherever_dice_stand(void **state) {
    static const char *const cases[][2] = {
        {"<set id='x' to='d66 at least 41'/>", "1/2"},
        {"<set id='x' to='2D66'/>", "77"},
        {"<set id='x' to='d666'/>", "777/2"},
        {"<set id='x' to='d(66)'/>", "67/2"},
        {"<set id='x' to='d60'/>", "61/2"},
        {"<set id='x' to='loot[1]'/>", "77/2"},
        {"<set id='x' to='loot[2]'/>", "67/2"},
        {"<roll dice='d66 + d6' id='x'/>", "42"},
        {"<roll dice='2d66' keep='lowest 1' each='41+' id='x'/>", "1/4"},
        {"<roll dice='d66' reroll-all='11..56' id='x'/>", "127/2"},
        {"<repeat counter='x' until='d66 is 11 or 66'/>", "18"}};
    assert_means(*state, cases, COUNT_OF(cases));
}

static void the_library_reads_them_alike(void **state) {
    (void)state;
    AdjutantScenario *scenario = adjutant_new();
    AdjutantOdds odds;
    assert_int_equal(adjutant_roll(scenario, "d66 is 11 or 66", &odds), ADJUTANT_OK);
    assert_string_equal(odds.mean, "1/18");
    assert_int_equal(adjutant_roll(scenario, "d66 is 17", &odds), ADJUTANT_OK);
    assert_contains(adjutant_messages(scenario), "always false");
    adjutant_free(scenario);
}

static void a_ratio_that_a_rule_reads_is_still_a_key(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    const Scenario *scenario = test_scenario(*state,
                                             "<table id='t'>Die | 2:1 | 3:1\n1-6 | 5 | 7</table>"
                                             "<rule id='r'><result value='t[d6, d2 + 1]'/></rule>",
                                             &diagnostics);
    assert_int_equal(diagnostics.errors, 0);
    assert_contains(test_messages(&diagnostics), "reads '2:1' as the key 2 with the label '1'");
    assert_string_equal(scenario_table(scenario, "t")->columns.keys[1].label, "1");
    assert_fraction(*state, test_solve(*state, scenario_rule(scenario, "r"), "", NULL)->mean, "6");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(or_lists_the_values_that_a_thing_may_be),
        ARENA_TEST(a_test_of_a_die_may_leave_the_die_out),
        ARENA_TEST(d66_is_tens_and_units_wherever_dice_stand),
        ARENA_TEST(the_library_reads_them_alike),
        ARENA_TEST(a_ratio_that_a_rule_reads_is_still_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
