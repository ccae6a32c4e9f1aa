/* `adjutant editor`, by which the web editor runs any command. */
#include "tests/support/program.h"

static void a_public_command_prints_what_it_always_does(void **state) {
    const char *const folder = test_folder(*state);
    assert_string_equal(assert_clean(test_run(*state, folder, "adjutant editor roll 2d6")),
                        assert_clean(test_run(*state, folder, "adjutant roll 2d6")));
}

static void messages_are_lines_of_json(void **state) {
    const char *const folder = test_folder_with(
        *state, "a.xml", "<scenario format=\"1\" title=\"A\">\n<tabel/>\n</scenario>\n");
    const Run run = test_run(*state, folder, "adjutant editor build a.xml");
    assert_status(run, 1);
    assert_contains(run.err, "{\"file\":\"a.xml\",\"line\":2,");
    assert_contains(run.err, "\"severity\":\"error\"");
}

static void the_editors_own_commands_are_not_public(void **state) {
    const char *const folder = test_folder(*state);
    assert_contains(assert_clean(test_run(*state, folder, "adjutant editor vocabulary")),
                    "\"scenario\"");
    assert_status(test_run(*state, folder, "adjutant vocabulary"), 2);
    assert_status(test_run(*state, folder, "adjutant editor no-such-thing"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(a_public_command_prints_what_it_always_does),
                                       ARENA_TEST(messages_are_lines_of_json),
                                       ARENA_TEST(the_editors_own_commands_are_not_public)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
