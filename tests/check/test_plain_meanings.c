/* What players write, read as they mean it. The figures are worked out by hand. */
#include "rules/adjutant.h"
#include "rules/odds/example.h"
#include "tests/support/odds.h"
#include "tests/support/program.h"
#include "tests/support/rules.h"
#include "tests/support/views.h"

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

static const char injuries[] =
    "<table id='t' title='Injuries'>D66 | Result\n11-36 | Hurt\n41-66 | Fine</table>"
    "<rule id='r'><result value='t[d66]'/><example dice='35' result='Hurt'/>"
    "<example dice='5 3' result='Fine'/></rule>"
    "<rule id='s'><roll dice='4d6' reroll='1' each='die is 5 or 6' id='hits'/>"
    "<result value='hits + d(66)'/><example dice='1 5 2 6 6 20' result='23'/></rule>";

static void the_player_and_the_page_agree_with_the_solver(void **state) {
    const char *page = test_printed(*state, injuries, "reference");
    assert_contains(page, "Roll one d66");
    assert_contains(page, "= 35");
    assert_contains(page, "= 53");
    assert_contains(page, "reroll each 1");
    assert_contains(page, "each 5 or 6");
    assert_contains(page, "as many sides as 66");
    const char *folder = test_folder_with(
        *state, "g.xml", arena_printf(*state, "<scenario format='1'>%s</scenario>", injuries));
    assert_clean(test_run(*state, folder, "adjutant check g.xml"));
    /* With 66 sides, some roll would fall between the rows. */
    assert_contains(assert_clean(test_run(*state, folder, "adjutant simulate g.xml r")), "Hurt");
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

static Run build(Arena *arena, const char *rule) {
    const char *xml =
        arena_printf(arena, "<scenario format='1'><rule id='r'>%s</rule></scenario>", rule);
    return test_run(arena, test_folder_with(arena, "g.xml", xml),
                    "adjutant check g.xml && adjutant build g.xml -o out");
}

static void a_file_that_rested_on_the_literal_reading_still_builds(void **state) {
    static const char *const rules[] = {
        "<result value='d66'/><example dice='57' result='57'/>",
        "<roll dice='6d6' each='die is 5 or 6' id='x'/><result value='x'/><example mean='6'/>",
        "<roll dice='d6' reroll='1' id='x'/><result value='x'/><example dice='3 5' result='5'/>",
        "<result value='d66'/><odds given='result is 57'/>",
        "<result value='d66'/><p><chance result='57' given='result is 57'/></p>",
        "<result value='d6'/><odds given='result is 7 or 8'/>",
        "<result value='1' if='d6 is 5 or 6'/>"};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        const Run run = build(*state, rules[i]);
        assert_status(run, 0);
        assert_contains(run.err, "read as players mean them");
    }
    assert_status(build(*state, "<result value='d66'/><example dice='57' result='58'/>"), 1);
    assert_status(build(*state, "<result value='1 / (d66 - 11)'/>"), 1);
}

static void ratios_and_times_print_as_typed(void **state) {
    const char *page =
        test_printed(*state,
                     "<table id='a'>Die | 1:2 | 1:1 | 2:1\n1-6 | AE | 3:1 | DE</table>"
                     "<table id='b'>Time | Event\n2:00 | Guns\n10:30 | Foot</table>"
                     "<table id='c'>Die | 1: 1:2 | 2: 3:2\n1-6 | AE | DE</table>"
                     "<table id='e'>Die | 2:1 | 3:1 | shift\n1-6 | AR | DE | 1</table>"
                     "<rule id='r'><result value='e[d6, shift]'/></rule>",
                     "reference");
    assert_contains(page, "Die 1:2 1:1 2:1 1\u20136 AE 3:1 DE");
    assert_contains(page, "2:00 Guns 10:30 Foot");
    assert_contains(page, "Die 1:2 3:2 1\u20136");
    assert_contains(page, "Die 2:1 3:1 shift");
}

static void a_key_prints_as_it_is_read(void **state) {
    const char *page = test_printed(*state,
                                    "<table id='t'>Lead | Is\n-5--2 | A\n-1-+1 | B\n+2-5 | C\n"
                                    "06 - 09 | D\n10 to 12 | E</table>"
                                    "<table id='u'>Die | Is\n1-3: 06:00 | A\n4: 07:00 | B</table>",
                                    "reference");
    assert_contains(page, "\u22125 \u2013 \u22122 A \u22121 \u2013 +1 B +2\u20135 C 06\u201309 D "
                          "10\u201312 E");
    assert_contains(page, "1\u20133 06:00 A 4 07:00 B");
    page = test_printed(*state,
                        "<table id='t'>Die | Is\n1: 06:00 | A\n2: 07:00 | B</table>"
                        "<rule id='r'><result value='t[d2]'/></rule>",
                        "reference");
    assert_contains(page, "1 06:00 A 2 07:00 B");
}

static void the_key_of_a_ratio_prints_as_its_label_alone(void **state) {
    static const char xml[] =
        "<table id='t'>Die | 7: 2:1 | 8: 3:1\n1-2 | AR | AR\n3-4 | AR | DE\n5-6 | DE | DE</table>"
        "<rule id='r'><input id='columns' values='7 8'/><result value='t[d6, columns]'/>"
        "<example inputs='columns=8' dice='3' result='DE'/><odds view='bars'/></rule>"
        "<rule id='s'><result value='t[d6, 8]'/></rule>";
    for (size_t i = 0; i < 2; i++) {
        const char *page = test_printed(*state, xml, i ? "odds" : "reference");
        assert_contains(page, "3:1");
        assert_lacks(page, " 7 ");
        assert_lacks(page, " 8");
    }
}

static void results_keep_the_zeroes_of_their_cells(void **state) {
    static const char xml[] =
        "<table id='t'>Roll | Arrives\n1-3 | 0600\n4-5 | 0930\n6 | 1200</table>"
        "<rule id='r'><set id='when' to='t[d6]'/><result value='when'/></rule>";
    const char *folder = test_folder_with(
        *state, "g.xml", arena_printf(*state, "<scenario format='1'>%s</scenario>", xml));
    const char *const said[] = {test_printed(*state, xml, "odds"),
                                assert_clean(test_run(*state, folder, "adjutant odds g.xml r"))};
    for (size_t i = 0; i < COUNT_OF(said); i++) {
        assert_contains(said[i], "0930");
        assert_lacks(said[i], " 930");
        assert_lacks(said[i], "810"); /* the mean */
    }
    assert_contains(test_run(*state, folder, "adjutant odds g.xml r --json").out, ":930,");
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
        ARENA_TEST(the_player_and_the_page_agree_with_the_solver),
        ARENA_TEST(the_library_reads_them_alike),
        ARENA_TEST(a_file_that_rested_on_the_literal_reading_still_builds),
        ARENA_TEST(ratios_and_times_print_as_typed),
        ARENA_TEST(a_key_prints_as_it_is_read),
        ARENA_TEST(the_key_of_a_ratio_prints_as_its_label_alone),
        ARENA_TEST(results_keep_the_zeroes_of_their_cells),
        ARENA_TEST(a_ratio_that_a_rule_reads_is_still_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
