/* odds, roll and simulate, as a user runs them. */
#include "tests/support/program.h"

static const char scenario[] =
    "<scenario format='1'>\n"
    "<rule id='hit' title='A | shot'><input id='needs' values='4..6'/>\n"
    "  <outcome id='Hit' label='=1+1'/><outcome id='Miss' label='3/4'/>\n"
    "  <result value='Hit' if='d6 at least needs'/><result value='Miss'/></rule>\n"
    "<rule id='sum'><input id='n' values='1..40'/><result value='n d2'/></rule>\n"
    "<rule id='wait'><repeat until='d2 is 1' counter='turn'/><result value='turn'/></rule>\n"
    "<rule id='again'><roll dice='d4' id='first'/>\n"
    "  <choose id='keep' values='1 0' seek='highest'/>\n"
    "  <result value='first' if='keep'/><result value='d4'/></rule>\n"
    "</scenario>\n";

static Run ask(Arena *arena, const char *command) {
    const char *folder = test_folder_with(arena, "a.xml", scenario);
    return test_run(arena, folder, "adjutant %s", command);
}

static const char *answer(Arena *arena, const char *command) {
    return assert_clean(ask(arena, command));
}

static void json_has_one_object_for_each_combination(void **state) {
    assert_string_equal(answer(*state, "odds a.xml hit needs=5,6 --json"),
                        "{\"rule\":\"hit\",\"inputs\":{\"needs\":5},\"odds\":["
                        "{\"result\":\"Hit\",\"exact\":\"1/3\",\"percent\":33.3333},"
                        "{\"result\":\"Miss\",\"exact\":\"2/3\",\"percent\":66.6667}]}\n"
                        "{\"rule\":\"hit\",\"inputs\":{\"needs\":6},\"odds\":["
                        "{\"result\":\"Hit\",\"exact\":\"1/6\",\"percent\":16.6667},"
                        "{\"result\":\"Miss\",\"exact\":\"5/6\",\"percent\":83.3333}]}\n");
    assert_string_equal(answer(*state, "roll -1 + 2 --json"),
                        "{\"rule\":\"-1 + 2\",\"inputs\":{},\"odds\":["
                        "{\"result\":1,\"exact\":\"1\",\"percent\":100.0000}],\"mean\":\"1\"}\n");
}

static void an_endless_list_has_its_rest(void **state) {
    assert_contains(answer(*state, "odds a.xml wait --json"),
                    "\"mean\":\"2\",\"rest\":\"1/1048576\"}");
    assert_contains(answer(*state, "odds a.xml wait"), "rest  <0.01%");
    assert_contains(answer(*state, "odds a.xml wait --csv"), "rest,,0.0001,1,1048576\n");
}

static void the_table_is_aligned_and_has_bars(void **state) {
    assert_string_equal(answer(*state, "odds a.xml sum n=2"),
                        "sum: n=2\n"
                        "  result  chance  at least  exact\n"
                        "       2  25.00%   100.00%    1/4  ████████████\n"
                        "       3  50.00%    75.00%    1/2  ████████████████████████\n"
                        "       4  25.00%    25.00%    1/4  ████████████\n"
                        "  mean 3.000 (3), median 3, standard deviation 0.707\n");
    assert_contains(answer(*state, "odds a.xml sum n=40"), ">99.99%");
}

static void questions_about_the_result(void **state) {
    const char *json = answer(
        *state, "roll 2d6 --given 'result above 9' --at-least 11 --at-most 10 --stats --json");
    assert_contains(json,
                    "\"mean\":\"32/3\",\"median\":10,\"variance\":\"5/9\",\"deviation\":0.7454");
    assert_contains(json, "\"given\":{\"condition\":\"result above 9\",\"exact\":\"1/6\"");
    assert_contains(json, "\"at_least\":{\"value\":11,\"exact\":\"1/2\"");
    assert_contains(json, "\"at_most\":{\"value\":10,\"exact\":\"1/2\"");
    assert_contains(answer(*state, "roll 3d6 --at-least 11"), "at least 11: 50.00% (1/2)");
    assert_contains(ask(*state, "roll d6 --given 'result is 7'").err, "can never hold");
    assert_status(ask(*state, "odds a.xml hit --at-least 1"), 1);
}

static void two_sets_of_inputs_stand_side_by_side(void **state) {
    assert_contains(answer(*state, "odds a.xml sum n=1 --versus n=2"),
                    "  result     n=1  exact     n=2  exact  difference\n"
                    "       1  50.00%    1/2       -             -50.00\n"
                    "       2  50.00%    1/2  25.00%    1/4      -25.00\n"
                    "       3       -         50.00%    1/2      +50.00\n");
    assert_status(ask(*state, "odds a.xml sum n=1 --versus n=2..3"), 1);
}

static void the_plan_keeps_a_three_and_rolls_a_two_again(void **state) {
    const char *table = answer(*state, "odds a.xml again --plan");
    assert_contains(table, "first=2   keep=0  2.5000");
    assert_contains(table, "first=3   keep=1  3.0000");
    assert_contains(answer(*state, "odds a.xml again --plan --json"),
                    "\"position\":{\"first\":2},\"best\":0,\"mean\":\"5/2\"}");
    assert_contains(answer(*state, "odds a.xml again --plan --csv"), "first=4,keep=1,4.0000,\n");
    assert_contains(ask(*state, "odds a.xml sum --plan").err, "no <choose>");
}

static void an_authors_text_stays_text(void **state) {
    assert_string_equal(answer(*state, "odds a.xml hit needs=4 --csv"),
                        "needs,result,label,percent,numerator,denominator\n"
                        "4,Hit,'=1+1,50.0000,1,2\n"
                        "4,Miss,'3/4,50.0000,1,2\n");
    assert_string_equal(answer(*state, "odds a.xml hit needs=4 --markdown"),
                        "### A \\| shot: needs=4\n\n"
                        "| result | chance | exact |\n|---|---:|---:|\n"
                        "| Hit (=1+1) | 50.00% | 1/2 |\n| Miss (3/4) | 50.00% | 1/2 |\n");
}

static void threads_do_not_change_a_sweep(void **state) {
    assert_string_equal(answer(*state, "odds a.xml sum --csv --stats -j 3"),
                        answer(*state, "odds a.xml sum --csv --stats"));
}

static void a_long_answer_comes_out_whole_and_in_order(void **state) {
    const char *folder = test_folder(*state);
    test_write(*state, folder, "a.xml",
               "<scenario format='1'><rule id='r'><input id='n' values='600 601'/>"
               "<result value='n d2'/></rule></scenario>");
    const Run run =
        test_run(*state, folder,
                 "adjutant odds a.xml r --json >1 && adjutant odds a.xml r --json -j 2 >2 "
                 "&& cmp 1 2 && grep -o exact 1 | wc -l");
    assert_status(run, 0);
    assert_contains(run.out, "1203\n"); /* 601 totals, and 602 */
}

static void with_no_rule_the_rules_are_listed(void **state) {
    assert_contains(answer(*state, "odds a.xml"), "hit    A | shot  needs=4..6\n");
    assert_contains(answer(*state, "odds a.xml --json"),
                    "{\"rule\":\"sum\",\"inputs\":{\"n\":\"1..40\"}}\n");
    assert_contains(answer(*state, "roll 'hit(6) is Hit' --with a.xml --json"), "\"mean\":\"1/6\"");
}

static void a_simulation_is_seeded(void **state) {
    const char *json = answer(*state, "simulate a.xml hit needs=4 --runs 500 --seed 7 --json");
    assert_contains(
        json,
        "{\"rule\":\"hit\",\"inputs\":{\"needs\":4},\"odds\":[{\"result\":\"Hit\",\"count\":");
    assert_contains(json, "\"runs\":500}");
    assert_string_equal(json,
                        answer(*state, "simulate a.xml hit needs=4 --runs 500 --seed 7 --json"));
    assert_string_not_equal(answer(*state, "simulate a.xml sum n=9 --seed 7 --csv"),
                            answer(*state, "simulate a.xml sum n=9 --seed 8 --csv"));
    assert_contains(answer(*state, "simulate a.xml sum n=1"), "95% interval");
    assert_contains(answer(*state, "simulate a.xml hit needs=4 --trace"), "A | shot: needs=4\n");
}

static void a_slip_gets_the_right_spelling(void **state) {
    assert_contains(ask(*state, "odds a.xml hti").err, "did you mean 'hit'");
    assert_contains(ask(*state, "odds a.xml hit neds=4").err, "did you mean 'needs'");
    assert_contains(ask(*state, "odds a.xml hit --jsno").err, "did you mean '--json'");
    assert_contains(ask(*state, "ods a.xml").err, "did you mean 'odds'");
    assert_contains(ask(*state, "a.xml").err, "adjutant build a.xml");
    assert_status(ask(*state, "odds a.xml hit needs=3"), 1);
}

static void wrong_usage_is_status_2(void **state) {
    static const char *const commands[] = {"",
                                           "odds",
                                           "odds a.xml needs=4",
                                           "odds a.xml hit --json --csv",
                                           "odds a.xml hit --json=yes",
                                           "odds a.xml hit --given",
                                           "odds a.xml hit --plan --versus needs=4",
                                           "simulate a.xml hit --runs 0",
                                           "simulate a.xml hit --trace --json",
                                           "build a.xml --paper a3",
                                           "build a.xml -j 0",
                                           "build a.xml --pack --only cards",
                                           "build a.xml ./a.xml",
                                           "roll d6 --limit dice",
                                           "roll d6 --limit dise=4",
                                           "roll d6 --limit nesting=4",
                                           "new a.xml b.xml",
                                           "new b.xml --from nowhere",
                                           "help nothing"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Run run = ask(*state, commands[i]);
        assert_status(run, 2);
        assert_contains(run.err, "--help");
        assert_string_equal(run.out, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(json_has_one_object_for_each_combination),
        ARENA_TEST(an_endless_list_has_its_rest),
        ARENA_TEST(the_table_is_aligned_and_has_bars),
        ARENA_TEST(questions_about_the_result),
        ARENA_TEST(two_sets_of_inputs_stand_side_by_side),
        ARENA_TEST(the_plan_keeps_a_three_and_rolls_a_two_again),
        ARENA_TEST(an_authors_text_stays_text),
        ARENA_TEST(threads_do_not_change_a_sweep),
        ARENA_TEST(a_long_answer_comes_out_whole_and_in_order),
        ARENA_TEST(with_no_rule_the_rules_are_listed),
        ARENA_TEST(a_simulation_is_seeded),
        ARENA_TEST(a_slip_gets_the_right_spelling),
        ARENA_TEST(wrong_usage_is_status_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
