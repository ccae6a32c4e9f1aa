/* The rule language, sentence by sentence, through the built program. */
#include "tests/support/stored_odds.h"

typedef struct {
    const char *written, *expected;
} Case;

static const char components[] =
    "<die id='averaging' faces='2 3 3 4 4 5'/><die id='marks' faces='Skull Skull Shield'/>\n"
    "<deck id='pack' standard='52' jokers='2'/><deck id='hand'/>\n"
    "<deck id='fate'><card id='Bell' copies='2'/><card id='Whistle'/></deck>\n"
    "<table id='chart'>\n"
    "  | Roll              | Effect        |\n"
    "  |-------------------|---------------|\n"
    "  | -3 or less: Awful | 1             |\n"
    "  | -2..-1            | -2            |\n"
    "  | +1                | 4+            |\n"
    "  | 2-4               | 6+d2          |\n"
    "  | 5                 | 1 averaging+1 |\n"
    "  | 6                 | 10-averaging  |\n"
    "  | 7                 | run away      |\n"
    "  | 8 OR MORE         | flee d6 cm    |\n"
    "  | Only a heading    | and its text  |\n"
    "</table>\n"
    "<rule id='cut'><draw deck='pack'/><result value='left(pack)'/></rule>\n"
    "<rule id='first_six'><repeat until='d6 is 6' counter='t'/><result value='t'/></rule>\n"
    "<rule id='factorial'><input id='n' values='0..10'/><result value='1' if='n is 0'/>\n"
    "  <result value='n * factorial(n - 1)'/></rule>\n";

static const char *write_rule(Arena *arena, const char *folder, const char *steps) {
    test_write(arena, folder, "a.xml",
               arena_printf(arena, "<scenario format='1'><rule id='r'>\n%s\n</rule>%s</scenario>",
                            steps, components));
    return folder;
}

static void assert_rules(Arena *arena, const Case *cases, size_t count) {
    const char *folder = test_folder(arena);
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(
            test_printed_odds(arena, write_rule(arena, folder, cases[i].written), "a.xml r"),
            cases[i].expected);
    }
}

static void assert_expressions(Arena *arena, const Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Case rule = {arena_printf(arena, "<result value='%s'/>", cases[i].written),
                           cases[i].expected};
        assert_rules(arena, &rule, 1);
    }
}

static void operators_bind_and_round_as_stated(void **state) {
    static const Case cases[] = {{"1 + 2 * 3", "7:1"},
                                 {"10 - 3 - 2", "5:1"},
                                 {"2 * 7 MOD 4", "2:1"},
                                 {"-7 / 2", "-4:1"},
                                 {"7 / -2", "-4:1"},
                                 {"-7 mod 3", "2:1"},
                                 {"7 mod -3", "-2:1"},
                                 {"div_up(-7, 2)", "-3:1"},
                                 {"div_up(9223372036854775807, 2)", "4611686018427387904:1"},
                                 {"(-9223372036854775807 - 1) mod -1", "0:1"},
                                 {"not 1 = 2", "1:1"},
                                 {"not 0 and 0", "0:1"},
                                 {"1 or 0 and 0", "1:1"},
                                 {"5 and -7", "1:1"},
                                 {"0 and 1 / 0", "0:1"},
                                 {"1 or 1 / 0", "1:1"},
                                 {"1 + 1 in (1, 2)", "1:1"},
                                 {"Skull is not 0", "1:1"}};
    assert_expressions(*state, cases, COUNT_OF(cases));
}

static void each_mention_of_dice_is_a_new_roll(void **state) {
    static const Case cases[] = {{"d6 = D6", "0:5/6 1:1/6"},
                                 {"d6 in (d6, d6)", "0:25/36 1:11/36"},
                                 {"-2d2 * 2", "-8:1/4 -6:1/2 -4:1/4"},
                                 {"(d2) d2", "1:1/4 2:3/8 3:1/4 4:1/8"},
                                 {"d(d2)", "1:3/4 2:1/4"},
                                 {"min(0, 3) d6", "0:1"},
                                 {"marks", "Skull:2/3 Shield:1/3"},
                                 {"factorial(10)", "3628800:1"}};
    assert_expressions(*state, cases, COUNT_OF(cases));
}

static void tables_read_every_form_of_key_and_cell(void **state) {
    static const Case cases[] = {{"chart[-99]", "1:1"},
                                 {"CHART[-1]", "-2:1"},
                                 {"chart[1]", "4:1"},
                                 {"chart[7] is run_away", "1:1"},
                                 {"chart[2] - chart[4]", "-1:1/4 0:1/2 1:1/4"},
                                 {"chart[5]", "3:1/6 4:1/3 5:1/3 6:1/6"},
                                 {"chart[6]", "5:1/6 6:1/3 7:1/3 8:1/6"}};
    assert_expressions(*state, cases, COUNT_OF(cases));
}

static void an_exact_spelling_wins_and_then_case_is_ignored(void **state) {
    static const Case cases[] = {
        {"<set id='Speed' to='3'/><result value='SPEED'/>", "3:1"},
        {"<set id='hit' to='3'/><outcome id='Hit'/><result if='d2 is 1' value='Hit'/>"
         "<result value='hit'/>",
         "3:1/2 Hit:1/2"},
        {"<outcome id='SHIELD'/><result value='marks'/>", "SHIELD:1/3 Skull:2/3"},
        {"<outcome id='Défaite'/><result value='DÉFAITE'/>", "Défaite:1"},
        {"<set id='min' to='2'/><set id='chart' to='1'/><result value='min(min, chart[chart])'/>",
         "2:1"}};
    assert_rules(*state, cases, COUNT_OF(cases));
}

static void cards_stay_where_they_were_put(void **state) {
    static const Case cases[] = {
        {"<draw deck='pack' id='c' each='colour'/><result value='c is Joker'/>", "0:26/27 1:1/27"},
        {"<draw deck='pack' cards='3'/><result value='cut() * 100 + left(pack)'/>", "5351:1"},
        {"<deal from='fate' to='hand'/><shuffle deck='hand'/>"
         "<result value='left(fate) * 10 + left(hand)'/>",
         "20:1"},
        {"<deal from='fate' to='hand'/><shuffle deck='fate'/><deal from='fate' to='hand'/>"
         "<draw deck='hand' cards='2' id='n' each='card is Whistle'/><result value='n'/>",
         "0:4/9 1:4/9 2:1/9"}};
    assert_rules(*state, cases, COUNT_OF(cases));
}

static void readings_share_a_pool_and_see_the_earlier_variables(void **state) {
    static const Case cases[] = {
        {"<set id='a' to='2'/><roll dice='2d2'><read id='a' each='die is a'/>"
         "<read id='b' each='die is a'/></roll><result value='a * 10 + b'/>",
         "0:1/4 11:1/2 22:1/4"},
        {"<roll dice='3d2' id='a' keep='lowest 1' each='3 - die'/><result value='a'/>",
         "1:1/8 2:7/8"},
        {"<roll dice='2d2' id='a' keep='highest 9'/><result value='a'/>", "2:1/4 3:1/2 4:1/4"},
        {"<roll dice='2d6' id='a' nth='3'/><result value='a'/>", "0:1"}};
    assert_rules(*state, cases, COUNT_OF(cases));
}

static void loops_count_their_passes(void **state) {
    static const Case cases[] = {
        {"<set id='n' to='3'/><repeat times='n' counter='t'><set id='n' to='n + 1'/></repeat>"
         "<result value='n * 10 + t'/>",
         "63:1"},
        {"<repeat times='3' while='d2 is 1' until='d2 is 1' counter='t'/><result value='t'/>",
         "0:1/2 1:3/8 2:3/32 3:1/32"},
        {"<repeat until='d6 is 6' counter='t'/><result value='t'/>", "mean=6"},
        {"<repeat until='d6 is 6' counter='t'/><result value='t at most 3'/>",
         "0:125/216 1:91/216"},
        {"<repeat until='d2 is 1'><repeat until='d6 is 6' counter='t'/></repeat><result "
         "value='t'/>",
         "mean=6"},
        {"<repeat counter='t'><set id='x' to='d6'/><result if='x is 1' value='0'/>"
         "<result if='x is 6' value='t'/></repeat>",
         "mean=3/2"},
        {"<repeat until='d6 is 6' counter='t'/><repeat until='d2 is 1' counter='u'/>"
         "<result if='d2 is 1' value='t'/><result value='u'/>",
         "mean=4"},
        {"<result value='first_six()'/>", "mean=6"},
        {"<result value='min(first_six(), 2)'/>", "1:1/6 2:5/6"}};
    assert_rules(*state, cases, COUNT_OF(cases));
}

static void choices_are_best_then_first_and_always_end(void **state) {
    static const Case cases[] = {
        {"<outcome id='A' worth='1'/><outcome id='B' worth='1'/>"
         "<choose id='c' values='B A' seek='highest'/><result value='c'/>",
         "B:1"},
        {"<repeat><choose id='c' values='Wait Go' seek='highest'/>"
         "<result if='c is Go' value='-d2'/></repeat>",
         "-2:1/2 -1:1/2"},
        {"<repeat><set id='x' to='d6'/><choose id='c' values='Again Stop' seek='highest'/>"
         "<result if='c is Stop' value='x'/></repeat>",
         "6:1"},
        {"<choose id='c' values='1 0' seek='highest'/>"
         "<if test='c'><result if='d6 above 1' value='100'/><repeat/></if><result value='1'/>",
         "1:1"},
        {"<repeat counter='t'><choose id='c' values='2 6' seek='highest'/>"
         "<result if='d(c) is 1' value='t'/></repeat>",
         "mean=6"},
        {"<deal from='fate' to='hand'/><choose id='guess' values='Bell Whistle' seek='highest'/>"
         "<draw deck='hand' id='c'/><result value='c is guess'/>",
         "1:1"}};
    assert_rules(*state, cases, COUNT_OF(cases));
}

static void a_mistake_is_reported_where_it_stands(void **state) {
    static const Case cases[] = {
        {"<result value='9223372036854775807 + 1'/>", "a.xml:2:16: error: overflow"},
        {"<result value='1 / (d2 - 1)'/>", "a.xml:2:16: error: division by zero"},
        {"<result value='1 = 1 = 1'/>", "a.xml:2:22: error: one comparison cannot follow"},
        {"<result value='(0 - 1) d6'/>", "cannot be negative"},
        {"<result value='Skul'/>", "hint: did you mean 'Skull'?"},
        {"<result value='Skull + 1'/>", "used as a number"},
        {"<result value='2 marks'/>", "cannot be added up"},
        {"<result value='chart[d2 - 1]'/>", "has a key that matches 0"},
        {"<result value='chart[8]'/>", "'flee d6 cm'"},
        {"<result value='factorial(11)'/>", "11 is not a value of the input 'n'"},
        {"<result value='r()'/>", "<repeat>"},
        {"<set id='Hit' to='1'/><outcome id='Hit'/><result value='Hit'/>", "both a variable and"},
        {"<set if='d2 is 1' id='a' to='1'/><result value='a'/>", "read before it is set"},
        {"<draw deck='fate' cards='4'/><result value='1'/>", "can run out"},
        {"<draw deck='fate' id='a' each='rank'/><result value='a'/>", "has no 'rank'"},
        {"<result if='d6 above 1' value='1'/>", "can end with no result"},
        {"<repeat if='d6 is 6'/><result value='1'/>", "may never end"},
        {"<choose id='c' values='Skull Shield' seek='lowest'/><result value='c'/>", "has no worth"},
        {"<repeat counter='t'><choose id='c' values='0 1' seek='highest'/>"
         "<result if='c' value='t'/></repeat>",
         "no choice is best"}};
    const char *folder = test_folder(*state);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_rule(*state, folder, cases[i].written);
        const Run odds = test_run(*state, folder, "adjutant odds a.xml r");
        assert_status(odds, 1);
        assert_contains(odds.err, cases[i].expected);
        assert_string_equal(odds.out, "");
        const Run check = test_run(*state, folder, "adjutant check a.xml");
        assert_status(check, 1);
        assert_contains(check.err, cases[i].expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(operators_bind_and_round_as_stated),
        ARENA_TEST(each_mention_of_dice_is_a_new_roll),
        ARENA_TEST(tables_read_every_form_of_key_and_cell),
        ARENA_TEST(an_exact_spelling_wins_and_then_case_is_ignored),
        ARENA_TEST(cards_stay_where_they_were_put),
        ARENA_TEST(readings_share_a_pool_and_see_the_earlier_variables),
        ARENA_TEST(loops_count_their_passes),
        ARENA_TEST(choices_are_best_then_first_and_always_end),
        ARENA_TEST(a_mistake_is_reported_where_it_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
