/* Rules from games that the program does not ship, written as their players would. */
#include "tests/support/stored_odds.h"

static const char games[] = "tests/contract/games";

static void each_gives_its_known_odds(void **state) {
    assert_int_equal(assert_stored_odds(*state, games), 22);
}

static void each_builds_with_no_markup_and_no_message(void **state) {
    const char *folder = test_folder(*state);
    const Run run = test_run(*state, folder, "adjutant build \"$ROOT\"/%s/*.xml -o out", games);
    assert_clean(run);
    /* The pass line wins 244 times in 495. */
    assert_contains(test_run(*state, folder, "pdftotext out/craps/odds.pdf -").out, "49");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_gives_its_known_odds),
        ARENA_TEST(each_builds_with_no_markup_and_no_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
