/* The warnings about rules, as the commands give them. */
#include "tests/support/program.h"

static void every_command_warns(void **state) {
    static const char *const commands[] = {"check g.xml",  "build g.xml -o out",
                                           "odds g.xml r", "roll '10d10>=8'",
                                           "roll 1 or 2",  "roll d6 --given 'result is 1 and 6'"};
    const char *folder = test_folder_with(
        *state, "g.xml",
        "<scenario format='1'><rule id='r'><result value='d6 below 7'/></rule></scenario>");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Run run = test_run(*state, folder, "adjutant %s", commands[i]);
        assert_status(run, 0);
        assert_contains(run.err, "is always true");
    }
}

static const char *check_table(Arena *arena, const char *lookup) {
    const char *xml = arena_printf(
        arena,
        "<scenario format='1'><table id='t'>Ground | Move | shift | cost\nclear | 1 | 0 | 1\n"
        "woods | 2 | -1 | 3\nmarsh | 3 | -2 | 4</table><rule id='r'>"
        "<input id='any' values='clear woods marsh'/><input id='dry' values='clear woods'/>"
        "<input id='what' values='shift cost'/><result value='%s'/></rule></scenario>",
        lookup);
    return test_run(arena, test_folder_with(arena, "g.xml", xml), "adjutant check g.xml").err;
}

static void a_line_that_only_players_read_is_no_mistake(void **state) {
    assert_string_equal(check_table(*state, "t[any, shift]"), "");
    assert_string_equal(check_table(*state, "t[any, what]"), "");
    assert_string_equal(check_table(*state, "t[woods, what]"), "");
    const char *said = check_table(*state, "t[dry, shift]");
    assert_contains(said, "row marsh, column shift");
    assert_lacks(said, "column Move");
}

static const char *check_cover(Arena *arena, const char *value, const char *key) {
    const char *xml = arena_printf(
        arena,
        "<scenario format='1'><table id='t'>Cover | Needs\nOpen | 4\n%s | 5</table><rule id='r'>"
        "<input id='c' values='Open %s'/><result value='d6 at least t[c]'/></rule></scenario>",
        key, value);
    return test_run(arena, test_folder_with(arena, "g.xml", xml), "adjutant check g.xml").err;
}

static void the_words_of_one_heading_are_told_from_two_values(void **state) {
    assert_contains(check_cover(*state, "Light cover", "Light cover"),
                    "write 'Light_cover' here, and 'Light_cover: Light cover' in the chart");
    assert_string_equal(check_cover(*state, "Light_cover", "Light_cover: Light cover"), "");
    assert_contains(check_cover(*state, "Light cover", "soft: Light cover"), "write 'soft' here");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_command_warns),
        ARENA_TEST(a_line_that_only_players_read_is_no_mistake),
        ARENA_TEST(the_words_of_one_heading_are_told_from_two_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
