/* Whose answer a command gives, and what a page or a message says of secrets and trials. */
#include "tests/support/program.h"

#define FILE_OF(content) "<scenario format='1'>" content "</scenario>"

static const char nerve[] = FILE_OF(
    "<role id='spy'>Watch.</role><role id='king'>Rule.</role><side id='a' name='A'>"
    "<unit name='Horse'><stat name='Nerve' value='9'/><stat name='Nerve' value='5' for='spy'/>"
    "</unit><unit name='Foot'><stat name='Nerve' value='7'/></unit>"
    "<unit name='Ghosts' for='gm'><stat name='Nerve' value='12'/></unit></side>"
    "<rule id='nerve'><input id='u' units='a'/><result value='2d6 at most u.nerve'/></rule>"
    "<rule id='twice'><input id='v' units='a'/><result value='nerve(v) + nerve(v)'/></rule>"
    "<rule id='plot' for='gm'><result value='d6'/></rule>");

static Run ask(Arena *arena, const char *xml, const char *command) {
    return test_run(arena, test_folder_with(arena, "a.xml", xml), "adjutant %s", command);
}

static void an_answer_that_rests_on_a_secret_says_so(void **state) {
    static const char *const cases[][2] = {
        {"odds a.xml nerve u=Horse --markdown", "statistic 'Nerve'"},
        {"odds a.xml twice v=Horse --json", "statistic 'Nerve'"},
        {"odds a.xml nerve u=Foot --versus u=Horse", "statistic 'Nerve'"},
        {"simulate a.xml nerve u=Horse", "statistic 'Nerve'"},
        {"odds a.xml nerve --grid", "unit 'Ghosts'"},
        {"help >/dev/null; sed s/\\'7\\'/\\'8\\'/ a.xml >b.xml; adjutant diff a.xml b.xml",
         "unit 'Ghosts'"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Run run = ask(*state, nerve, cases[i][0]);
        assert_status(run, 0);
        assert_contains(run.err, arena_printf(*state, "rests on the secret %s", cases[i][1]));
    }
    assert_clean(ask(*state, nerve, "odds a.xml nerve u=Foot --versus a.xml"));
    assert_clean(ask(*state, nerve, "odds a.xml twice v=Foot"));
    assert_clean(ask(*state, nerve, "odds a.xml plot"));
}

/* 30 throws in 36 are 9 or less, and 10 are 5 or less. */
static void each_reader_gets_their_own_answer(void **state) {
    static const char *const cases[][2] = {
        {"players", "5/6"}, {"king", "5/6"}, {"spy", "5/18"}, {"gm", "5/18"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *command =
            arena_printf(*state, "odds a.xml nerve u=Horse --json --as %s", cases[i][0]);
        assert_contains(assert_clean(ask(*state, nerve, command)),
                        arena_printf(*state, "\"mean\":\"%s\"", cases[i][1]));
    }
    assert_lacks(assert_clean(ask(*state, nerve, "odds a.xml nerve --as spy")), "Ghosts");
    assert_status(ask(*state, nerve, "odds a.xml plot --as spy"), 1);
    assert_contains(ask(*state, nerve, "odds a.xml nerve --as queen").err,
                    "--as takes spy, king, players or gm");
}

#define TRAITOR(other, say)                                                                        \
    FILE_OF("<side id='a' name='A'><unit name='Foot'><stat name='Traitor' value='yes' for='gm'/>"  \
            "</unit><unit name='Horse'>" other "</unit></side><rule id='r'>"                       \
            "<input id='u' units='a'/><result value='d6 - 2*has(u.traitor)' " say "/></rule>")

static void printed_steps_do_not_name_a_secret_statistic_in_silence(void **state) {
    assert_contains(ask(*state, TRAITOR("", ""), "check a.xml").err,
                    "name the secret statistic 'Traitor'");
    assert_clean(ask(*state, TRAITOR("", "say='Ask the umpire.'"), "check a.xml"));
    assert_clean(ask(*state, TRAITOR("<stat name='Traitor' value='-'/>", ""), "check a.xml"));
}

#define BOOM "<value id='boom' for='gm'>5+</value>"

static void a_secret_value_leaves_no_hole_in_silence(void **state) {
    assert_contains(ask(*state, FILE_OF("<p>It goes off on " BOOM ".</p>"), "check a.xml").err,
                    "leaves a hole");
    assert_clean(ask(*state, FILE_OF("<p for='gm'>It goes off on " BOOM ".</p>"), "check a.xml"));
    assert_clean(ask(*state, FILE_OF("<p>It may go off. " BOOM "</p>"), "check a.xml"));
}

#define SPOT(place)                                                                                \
    FILE_OF(BOOM "<rule id='r' " place ">Ask.<result value='d6 at least boom'/></rule>")

static void the_hint_for_odds_on_a_secret_works(void **state) {
    assert_contains(ask(*state, SPOT(""), "check a.xml").err, "in=\"reference\"");
    assert_clean(ask(*state, SPOT("in='reference'"), "check a.xml"));
}

static const char trial[] =
    FILE_OF(BOOM "<rule id='r'>Roll 2d6, and hit on <value id='hit_on'>4+</value>."
                 "<result value='2d6 at least hit_on'/><example dice='2 2' result='1'/></rule>");

static void a_trial_is_marked_as_one(void **state) {
    const Run built = ask(*state, trial,
                          "build a.xml -q --set hit_on=5 --set boom=2 && "
                          "pdftotext output/a/reference.pdf -");
    assert_contains(built.out, "--set hit_on=5+");
    assert_lacks(built.out, "boom");
    assert_lacks(built.err, "house rule");
    assert_contains(assert_clean(ask(*state, trial, "odds a.xml r --set hit_on=5")),
                    "r, with --set hit_on=5\n");
}

static void drift_offers_the_dice_whole(void **state) {
    assert_contains(
        ask(*state, trial, "check --drift a.xml").err,
        "<value id=\"r_dice\">2d6</value> in the prose, and r_dice here in place of 2d6");
}

static void notation_from_elsewhere_gets_a_hint(void **state) {
    static const char *const cases[][2] = {
        {"6d6cs5+", "write 'cs>=5'"},    {"6d6kh3cs5+", "write 'cs>=5'"},
        {"2d6ro2-", "write 'ro<=2'"},    {"2d6+1 vs 2d6", "--versus"},
        {"2d6 versus d12", "--versus"},  {"4d6dl4", "drops all the dice"},
        {"4d6kh5", "keeps all the dice"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(ask(*state, "", arena_printf(*state, "roll '%s'", cases[i][0])).err,
                        cases[i][1]);
    }
}

/* The Wilson interval of 100 in 100 starts at 1 / (1 + 1.96 * 1.96 / 100). */
static void simulate_takes_bounds_and_the_mean(void **state) {
    const char *xml = FILE_OF("<rule id='r'><result value='d2 + 2'/></rule>"
                              "<rule id='s'><result value='3'/></rule>"
                              "<rule id='w'><outcome id='Yes'/><result value='Yes'/></rule>");
    const char *text =
        assert_clean(ask(*state, xml, "simulate a.xml r --runs 100 --at-least 3 --at-most 2"));
    assert_contains(text, "at least 3: 100.00%, 95% interval 96.30 to 100.00%");
    assert_contains(text, "at most 2: 0.00%, 95% interval 0.00 to 3.70%");
    assert_contains(
        assert_clean(ask(*state, xml, "simulate a.xml r --runs 100 --at-most 4 --json")),
        "\"at_most\":{\"value\":4,\"count\":100,");
    assert_string_equal(assert_clean(ask(*state, xml, "simulate a.xml s --mean --csv")),
                        "mean,low,high\n3.0000,3.0000,3.0000\n");
    assert_lacks(assert_clean(ask(*state, xml, "simulate a.xml r --mean")), "share");
    assert_status(ask(*state, xml, "simulate a.xml w --at-least 1"), 1);
}

static void a_spreadsheets_whole_decimals_are_numbers(void **state) {
    const char *folder = test_folder_with(
        *state, "a.xml",
        FILE_OF("<side id='a' name='A' source='u.csv'/><rule id='r'><input id='u' units='a'/>"
                "<result value='u.move * 10 + u.ap'/></rule>"));
    test_write(*state, folder, "u.csv",
               "Name,Move,AP\nFoot,6.0,-1.00\nHorse,6.5,0\nGuns,6.000,0\n");
    const Run run = test_run(*state, folder, "adjutant odds a.xml r --mean --json");
    assert_string_equal(run.out, "{\"rule\":\"r\",\"inputs\":{\"u\":\"Foot\"},\"mean\":\"59\"}\n");
    assert_contains(run.err, "'6.000'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(an_answer_that_rests_on_a_secret_says_so),
        ARENA_TEST(each_reader_gets_their_own_answer),
        ARENA_TEST(printed_steps_do_not_name_a_secret_statistic_in_silence),
        ARENA_TEST(a_secret_value_leaves_no_hole_in_silence),
        ARENA_TEST(the_hint_for_odds_on_a_secret_works),
        ARENA_TEST(a_trial_is_marked_as_one),
        ARENA_TEST(drift_offers_the_dice_whole),
        ARENA_TEST(notation_from_elsewhere_gets_a_hint),
        ARENA_TEST(a_spreadsheets_whole_decimals_are_numbers),
        ARENA_TEST(simulate_takes_bounds_and_the_mean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
