/* What `roll` says of notation, and its expressions side by side. */
#include "rules/base/text.h"
#include "tests/support/program.h"

static const char *roll(Arena *arena, const char *arguments) {
    return assert_clean(test_run(arena, test_folder(arena), "adjutant roll %s", arguments));
}

static void it_says_how_it_read_the_notation(void **state) {
    static const char *const cases[][2] = {
        {"4d6kh3", "read as: roll 4 dice of 6 sides, keep the highest 3, and take the total\n"},
        {"'3d6ro<=2dl1cs>=5'", "reroll any that shows 2 or less once, drop the lowest 1, and count "
                               "those that show 5 or more\n"},
        {"'2W6 + 1'", "2W6 is read as: roll 2 dice of 6 sides\n"},
        {"'d66 >= 41'", "a d6 each for the tens and units\n"},
        {"4dF", "the faces -1, 0 and +1\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(roll(*state, cases[i][0]), cases[i][1]);
    }
    assert_null(strstr(roll(*state, "'2d6 + d(66)'"), "read as"));
    assert_null(strstr(roll(*state, "4d6kh3 --json"), "read as"));
    assert_null(strstr(roll(*state, "4d6kh3 --csv"), "read as"));
}

static void expressions_stand_side_by_side_with_their_means(void **state) {
    const char *text = roll(*state, "2d6 --versus d12 --versus 3d4");
    assert_contains(text, "2d6 versus d12 versus 3d4\n");
    assert_contains(text_squeeze(*state, text), "mean 7.000 6.500 -0.500 7.500 +0.500");
    const char *json = roll(*state, "2d6 --versus d12 --json");
    assert_contains(json, "\"mean\":\"7\"}\n{\"rule\":\"d12\"");
    assert_contains(json, "\"mean\":\"13/2\"}\n");
    assert_contains(roll(*state, "d2 --versus 2d2kl1 --csv"), "2d2kl1,,1,,75.0000,3,4");
    assert_contains(roll(*state, "d2 --versus 2d2kl1 --markdown"), "| 1 | 50.00% | 1/2 | 75.00% |");
}

static void a_fault_in_a_rival_is_placed_there(void **state) {
    const Run run = test_run(*state, test_folder(*state), "adjutant roll 2d6 --versus 2d6r1");
    assert_status(run, 1);
    assert_string_equal(run.out, "");
    assert_contains(run.err, "--versus:1:2: error:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(it_says_how_it_read_the_notation),
        ARENA_TEST(expressions_stand_side_by_side_with_their_means),
        ARENA_TEST(a_fault_in_a_rival_is_placed_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
