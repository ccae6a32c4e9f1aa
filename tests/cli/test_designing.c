/* A designer's questions: --grid, --find, --versus and diff. */
#include "tests/support/program.h"

#define RULES(needs, more)                                                                         \
    "<scenario format='1'>\n"                                                                      \
    "<p>Mend on <value id='needs_to_mend'>" needs "</value>.</p>\n"                                \
    "<rule id='mend'><input id='crew' values='1..3'/>\n"                                           \
    "  <roll dice='crew d6' each='die at least needs_to_mend' id='n'/>\n"                          \
    "  <result value='n above 0'/></rule>\n"                                                       \
    "<rule id='volley'><input id='men' values='1..20'/><input id='needs' values='4..6'/>\n"        \
    "  <roll dice='men d6' each='die at least needs' id='hits'/><result "                          \
    "value='hits'/></rule>\n" more "</scenario>\n"

static const char before[] = RULES(
    "4+",
    "<rule id='nerve'><input id='rank' values='Raw Old'/><outcome id='Stand'/><outcome id='Run'/>"
    "<result value='Stand' if='d6 above 2'/><result value='Run'/></rule>"
    "<rule id='gone'><result value='d4'/></rule>");

static const char after[] = RULES(
    "5+", "<rule id='nerve'><input id='rank' values='Elite old'/><input id='flag' values='0 1'/>"
          "<outcome id='Stand'/><outcome id='Rout'/>"
          "<result value='Stand' if='d6 + flag above 2'/><result value='Rout'/></rule>"
          "<rule id='fresh'><result value='d8'/></rule>");

static Run ask(Arena *arena, const char *command) {
    const char *folder = test_folder_with(arena, "a.xml", before);
    test_write(arena, folder, "b.xml", after);
    return test_run(arena, folder, "adjutant %s", command);
}

static const char *answer(Arena *arena, const char *command) {
    return assert_clean(ask(arena, command));
}

static void a_grid_has_an_input_across(void **state) {
    assert_string_equal(answer(*state, "odds a.xml volley men=1,2 --grid --at-least 1"),
                        "volley (the chance of at least 1)\n"
                        "  men  needs=4       5       6\n"
                        "    1   50.00%  33.33%  16.67%\n"
                        "    2   75.00%  55.56%  30.56%\n");
    assert_string_equal(
        answer(*state, "odds a.xml volley men=3,6 needs=4,6 --grid --across men --csv"),
        "needs,men=3,men=6\n4,1.5000,3.0000\n6,0.5000,1.0000\n");
    assert_string_equal(
        answer(*state, "odds a.xml volley men=1 needs=4,6 --grid --result 1 --json"),
        "{\"rule\":\"volley\",\"inputs\":{\"men\":1},\"columns\":[\"1\"],\"rows\":["
        "{\"inputs\":{\"needs\":4},\"cells\":[{\"exact\":\"1/2\",\"percent\":50.0000}]},"
        "{\"inputs\":{\"needs\":6},\"cells\":[{\"exact\":\"1/6\",\"percent\":16.6667}]}]}\n");
}

static void a_grid_has_the_results_across(void **state) {
    assert_contains(answer(*state, "odds a.xml nerve --grid --markdown"),
                    "| rank | Stand | Run |\n|---|---:|---:|\n| Raw | 66.67% | 33.33% |\n");
    assert_contains(answer(*state, "odds a.xml volley men=1,2 needs=4 --grid"),
                    "    1  50.00%  50.00%       0  0.500\n"
                    "    2  25.00%  50.00%  25.00%  1.000\n");
}

static void a_tiny_chance_is_one_in_so_many(void **state) {
    assert_contains(answer(*state, "odds a.xml volley men=20 needs=4 --grid --result 20"),
                    "1 in 1,049,000");
    assert_contains(answer(*state, "odds a.xml volley men=20 needs=4"),
                    "1/1048576  1 in 1,049,000\n");
    assert_contains(answer(*state, "roll 20d2 --markdown"), "| 20 | 1 in 1,049,000 |");
}

/* Two dice give some 5 or 6 in 20 of 36 rolls, and some 4, 5 or 6 in 27. */
static void finds_an_input_or_a_value(void **state) {
    assert_contains(
        answer(*state, "odds a.xml volley men=2 --find needs --near 60% --json"),
        "\"best\":{\"value\":5,\"exact\":\"5/9\",\"percent\":55.5556},\"next\":{\"value\":4,");
    assert_contains(answer(*state, "odds a.xml mend crew=2 --find needs_to_mend --near 60% --csv"),
                    "\n2,5,55.5556,4,75.0000\n");
    assert_contains(answer(*state, "odds a.xml volley needs=4,6 --find men --near 2,5 --csv"),
                    "\n4,5,2.5000,");
    assert_contains(answer(*state, "odds a.xml volley needs=6 --find men=1..9 --near 5/2 --csv"),
                    "\n6,9,1.5000,");
    assert_contains(ask(*state, "odds a.xml volley --find neds --near 60%").err,
                    "did you mean 'needs'");
}

static void compares_values_rules_and_files(void **state) {
    const char *const ways[] = {"--versus needs_to_mend=5", "--versus b.xml"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const char *table =
            answer(*state, arena_printf(*state, "odds a.xml mend crew=1 %s", ways[i]));
        assert_contains(table, "66.67%    2/3      +16.67\n");
        assert_contains(table, "33.33%    1/3      -16.67\n");
    }
    assert_contains(
        answer(*state, "odds a.xml mend crew=1 --versus 'crew=2 needs_to_mend=6' --csv"),
        "crew=2 needs_to_mend=6,crew=2,1,,30.5556,11,36\n");
    assert_contains(answer(*state, "odds a.xml mend crew=1 --versus gone --json"),
                    "\"side\":\"gone\"");
    assert_contains(ask(*state, "odds a.xml nerve rank=Old --versus b.xml").err, "'flag'");
    assert_contains(answer(*state, "odds a.xml nerve rank=Old --versus 'b.xml flag=1'"),
                    "83.33%    5/6      +16.67\n");
}

/* From 4+ to 5+, one, two and three dice lose 1/6, 7/36 and 37/216. */
static void a_diff_has_the_largest_first(void **state) {
    assert_contains(answer(*state, "diff a.xml b.xml mend"),
                    "  mend  crew=2  1       75.00%  55.56%      -19.44\n"
                    "  mend  crew=3  1       87.50%  70.37%      -17.13\n"
                    "  mend  crew=1  1       50.00%  33.33%      -16.67\n");
    assert_contains(
        answer(*state, "diff a.xml b.xml mend --json --top 1"),
        "\"difference\":{\"exact\":\"7/36\",\"percent\":19.4444}}\n{\"change\":\"changed\"");
    assert_string_equal(answer(*state, "diff a.xml a.xml"), "No chance moved in 4 rules\n");
}

static void a_diff_says_what_came_went_and_was_left_out(void **state) {
    const char *text = answer(*state, "diff a.xml b.xml");
    const char *const remarks[] = {"rule went: gone",
                                   "rule came: fresh",
                                   "needs_to_mend, from 4+ to 5+",
                                   "nerve: values went: rank=Raw",
                                   "nerve: values came: rank=Elite",
                                   "nerve: input came: flag, which is compared at 0",
                                   "nerve: results went: Run",
                                   "nerve: results came: Rout",
                                   "no chance moved in 1 other rule"};
    for (size_t i = 0; i < COUNT_OF(remarks); i++) {
        assert_contains(text, remarks[i]);
    }
    assert_contains(answer(*state, "diff a.xml b.xml mend --limit combinations=2"),
                    "mend: values left out: all of crew after the first 2");
}

static void wrong_usage_is_named(void **state) {
    const char *const commands[] = {"odds a.xml volley --near 60%",
                                    "odds a.xml volley --find needs",
                                    "odds a.xml --grid",
                                    "odds a.xml volley --find needs --near 160%",
                                    "odds a.xml volley --find needs --near many",
                                    "odds a.xml volley --grid --plan",
                                    "odds a.xml volley --result 1",
                                    "odds a.xml nerve --grid --across rank",
                                    "diff a.xml"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        assert_status(ask(*state, commands[i]), 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_grid_has_an_input_across),
        ARENA_TEST(a_grid_has_the_results_across),
        ARENA_TEST(a_tiny_chance_is_one_in_so_many),
        ARENA_TEST(finds_an_input_or_a_value),
        ARENA_TEST(compares_values_rules_and_files),
        ARENA_TEST(a_diff_has_the_largest_first),
        ARENA_TEST(a_diff_says_what_came_went_and_was_left_out),
        ARENA_TEST(wrong_usage_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
