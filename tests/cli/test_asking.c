/* Questions about units, modifiers and values, and answers that are bounded. */
#include <stdlib.h>

#include "tests/support/program.h"

static const char scenario[] =
    "<scenario format='1'>\n"
    "<p>Hit on <value id='score'>4+</value>.</p>\n"
    "<modifiers id='aim' title='Aim'><modifier id='near' add='+1'>Near</modifier>\n"
    "  <modifier id='smoke' add='-1' times='2'>Smoke</modifier></modifiers>\n"
    "<rule id='shot'><input id='bonus' modifiers='aim'/><roll dice='d6' id='rolled'/>\n"
    "  <result value='rolled + bonus at least score'/></rule>\n"
    "<side id='red' name='Red'>\n"
    "  <unit name='Old guard' figures='4' points='40'><stat name='Skill' value='3+'/></unit>\n"
    "  <unit name='Mule train' figures='2' points='5'><stat name='Skill' value='N/A'/></unit>\n"
    "</side>\n"
    "<rule id='fire'><input id='firer' units='red'/>\n"
    "  <roll dice='firer.figures d6' each='die at least firer.skill' id='hits'/>\n"
    "  <result value='hits'/></rule>\n"
    "<rule id='wait'><repeat until='d2 is 1' counter='turn'/><result value='turn'/></rule>\n"
    "<rule id='wild'><input id='open' values='0 1'/>\n"
    "  <result value='max(d6!, d6!) above 6' if='open'/><result value='d2'/></rule>\n"
    "<rule id='again'><roll dice='d4' id='first'/><choose id='keep' values='1 0' seek='highest'/>\n"
    "  <result value='first' if='keep'/><result value='d4'/></rule>\n"
    "<rule id='push'><set id='a' to='d6!'/><choose id='keep' values='1 0' seek='highest'/>\n"
    "  <result value='a' if='keep'/><result value='d6!'/></rule>\n"
    "<table id='gain'>\nMine | Left | Right\nHigh | 2 | 0\nLow | 0 | 1\n</table>\n"
    "<rule id='guess'><choose id='mine' values='High Low' seek='highest' hidden='yes'/>\n"
    "  <choose id='yours' values='Left Right' seek='lowest'/><result value='gain[mine, "
    "yours]'/></rule>\n"
    "</scenario>\n";

static Run ask(Arena *arena, const char *command) {
    return test_run(arena, test_folder_with(arena, "a.xml", scenario), "adjutant %s", command);
}

static const char *answer(Arena *arena, const char *command) {
    return assert_clean(ask(arena, command));
}

/* The two numbers after `key` hold `truth`, and are near it. */
static void assert_bounds(const char *text, const char *key, double truth) {
    const char *start = strstr(text, key);
    require(start != NULL);
    char *end = NULL;
    const double low = strtod(start + strlen(key), &end);
    const double high = strtod(end + 1, NULL);
    assert_true(low <= truth && truth <= high && high - low <= 1e-9 * (truth > 1 ? truth : 1));
}

static void names_modifiers_and_sets_a_value(void **state) {
    const char *table = answer(*state, "odds a.xml shot bonus=near+smoke+smoke --set score=5");
    assert_contains(table, "shot: bonus=near+smoke+smoke (-1), with --set score=5\n");
    assert_contains(table, "1  16.67%");
    assert_contains(ask(*state, "simulate a.xml shot --set scor=5").err, "did you mean 'score'");
    assert_contains(ask(*state, "roll d6 --set score=5").err, "--with");
}

static void check_takes_drift_and_set(void **state) {
    Arena *arena = *state;
    const char *folder =
        test_folder_with(arena, "a.xml",
                         "<scenario format='1'><rule id='hit' title='Hitting'><p>Hit on a 5.</p>"
                         "<result value='d6 at least 5'/></rule></scenario>");
    assert_clean(test_run(arena, folder, "adjutant check a.xml"));
    assert_contains(test_run(arena, folder, "adjutant check a.xml --drift").err, "warning");
    assert_status(test_run(arena, folder, "adjutant check a.xml --set score=3"), 1);
}

static void asks_of_a_variable_and_per_point(void **state) {
    assert_contains(answer(*state, "odds a.xml shot bonus=0 --of rolled --mean --json"),
                    "\"of\":\"rolled\",\"mean\":\"7/2\"}");
    assert_contains(answer(*state, "odds a.xml fire firer=Old guard --per firer.points"),
                    "mean per firer.points: 0.067 (1/15)");
    assert_contains(
        answer(*state, "simulate a.xml fire firer=Old guard --of 8 --per firer.points --json"),
        "\"mean\":\"1/5\"");
    assert_status(ask(*state, "odds a.xml shot bonus=0 --per bonus"), 1);
}

static void a_gap_is_a_warning_only_in_a_sweep(void **state) {
    const Run sweep = ask(*state, "odds a.xml fire --mean --json");
    assert_status(sweep, 0);
    assert_contains(sweep.err, "warning: the statistic 'Skill'");
    assert_string_equal(
        sweep.out, "{\"rule\":\"fire\",\"inputs\":{\"firer\":\"Old guard\"},\"mean\":\"8/3\"}\n");
    assert_contains(ask(*state, "odds a.xml fire --grid --mean").out, "  Mule train      -\n");
    assert_contains(ask(*state, "simulate a.xml fire").out, "Mule train\n  - (no answer");
    assert_status(ask(*state, "odds a.xml fire 'firer=Mule train'"), 1);
}

static void lists_each_kind_of_input(void **state) {
    assert_contains(answer(*state, "odds a.xml"), "firer=a unit (Old guard, Mule train)");
    assert_contains(answer(*state, "odds a.xml --json"), "\"kinds\":{\"bonus\":\"modifiers\"}}");
}

/* High in a third of plays gains 2/3 against either reply. */
static void a_plan_has_its_shares(void **state) {
    assert_contains(answer(*state, "odds a.xml guess --plan"), "mine=High 1/3, Low 2/3");
    assert_contains(answer(*state, "odds a.xml guess --plan --json"),
                    "\"shares\":[{\"value\":\"High\",\"exact\":\"1/3\",\"percent\":33.3333},");
}

static void an_endless_plan_says_that_it_is_partial(void **state) {
    assert_contains(answer(*state, "odds a.xml push --plan"),
                    "once in a million plays are left out");
    assert_contains(answer(*state, "odds a.xml push --plan --json"), "],\"partial\":true}");
}

static void every_format_carries_bounds(void **state) {
    const char *json = answer(*state, "roll 'd5!' --bounds --stats --json");
    assert_bounds(json, "{\"result\":3,\"exact\":null,\"percent\":20.0000,\"bounds\":[", 0.2);
    assert_bounds(json, "\"mean\":null,\"mean_bounds\":[", 3.75);
    assert_bounds(answer(*state, "roll 'd5!' --bounds --csv"), "\n6,,4.0000,,,", 0.04);
    assert_contains(answer(*state, "roll 'd5!' --bounds"), "  bounded: ");
    json = answer(*state, "roll d6 --bounds --stats --json");
    assert_bounds(json, "\"mean_bounds\":[", 3.5);
    assert_contains(json, "\"median\":null,\"median_bounds\":[3,4]");
    assert_bounds(answer(*state, "odds a.xml again --plan --bounds --json"),
                  "\"best\":0,\"mean\":null,\"mean_bounds\":[", 2.5);
    assert_bounds(answer(*state, "odds a.xml again --plan --bounds --csv"), "keep=0,2.5000,,", 2.5);
    assert_status(ask(*state, "roll d6 --bounds --exact"), 2);
    assert_status(ask(*state, "odds a.xml wild open=1 --exact"), 1);
}

/* The better of two dice explodes in 11 of 36 rolls. */
static void one_bounded_row_widens_the_whole_table(void **state) {
    const char *csv = answer(*state, "odds a.xml wild --csv");
    assert_contains(csv, "denominator,lower_bound,upper_bound\n0,1,,50.0000,1,2,,\n");
    assert_bounds(csv, "\n1,1,,30.5556,,,", 11.0 / 36);
}

static void a_chance_past_the_list_is_not_called_exact(void **state) {
    assert_contains(answer(*state, "odds a.xml wait --at-least 21 --json"),
                    "\"value\":21,\"exact\":\"1/1048576\"");
    assert_contains(answer(*state, "odds a.xml wait --at-least 30 --json"),
                    "\"value\":30,\"exact\":null,\"percent\":0.000,\"bounds\":[0,");
    assert_status(ask(*state, "odds a.xml wait --at-most 30 --exact"), 1);
}

static void a_long_list_is_summed_up_for_a_reader(void **state) {
    const char *table = answer(*state, "roll d1000");
    assert_contains(table, "51 to 100   5.00%    95.00%");
    assert_contains(table, "median 500, nine in ten by 900");
    assert_contains(answer(*state, "roll d1000 --all"), " 777 ");
    assert_contains(answer(*state, "roll d1000 --csv"), "\n777,,0.1000,1,1000\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(names_modifiers_and_sets_a_value),
        ARENA_TEST(check_takes_drift_and_set),
        ARENA_TEST(asks_of_a_variable_and_per_point),
        ARENA_TEST(a_gap_is_a_warning_only_in_a_sweep),
        ARENA_TEST(lists_each_kind_of_input),
        ARENA_TEST(a_plan_has_its_shares),
        ARENA_TEST(an_endless_plan_says_that_it_is_partial),
        ARENA_TEST(every_format_carries_bounds),
        ARENA_TEST(one_bounded_row_widens_the_whole_table),
        ARENA_TEST(a_chance_past_the_list_is_not_called_exact),
        ARENA_TEST(a_long_list_is_summed_up_for_a_reader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
