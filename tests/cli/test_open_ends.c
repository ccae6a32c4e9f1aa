/* What the command line says of results and positions that have no end. */
#include <string.h>

#include "rules/base/text.h"
#include "tests/support/program.h"

static const char scenario[] =
    "<scenario format='1'>"
    "<rule id='pig'><set id='held' to='0'/><repeat><roll dice='d6' id='face'/>"
    "<result value='0' if='face is 1'/><set id='held' to='held + face'/>"
    "<choose id='act' values='Roll Bank' seek='highest'/><result value='held' if='act is Bank'/>"
    "</repeat></rule>"
    "<rule id='trait'><input id='sides' values='4'/><input id='bonus' values='1..2'/>"
    "<outcome id='Fumble'/><outcome id='Fail'/><outcome id='Pass'/>"
    "<set id='own' to='d(sides)!'/><set id='wild' to='d6!'/>"
    "<result value='Fumble' if='own is 1 and wild is 1'/>"
    "<result value='Pass' if='max(own, wild) + bonus at least 4'/><result value='Fail'/></rule>"
    "<rule id='varied'><set id='n' to='d2 + 1'/><result value='2 d(n)!'/></rule>"
    "</scenario>";

static const char *answer(Arena *arena, const char *command) {
    const char *folder = test_folder_with(arena, "a.xml", scenario);
    return text_squeeze(arena, assert_clean(test_run(arena, folder, "adjutant %s", command)));
}

static void a_list_that_was_cut_off_claims_no_least(void **state) {
    assert_contains(answer(*state, "roll '30d6!'"), "at least 90 or less");
    assert_contains(answer(*state, "roll 'd6!-d6!'"), "at least -15 or less");
    assert_contains(answer(*state, "roll 'd6!-d6!' --all"), "rarer results are not listed");
    assert_null(strstr(answer(*state, "roll 3d6 --bounds --all"), "rarer"));
}

static void the_sure_and_the_impossible_are_plain(void **state) {
    assert_contains(answer(*state, "roll 'd6!' --at-least 1"), "at least 1: 100.00%");
    /* With 1 more, 3 of the 24 first rolls fail. With 2 more only a fumble would. */
    assert_contains(answer(*state, "odds a.xml trait --bounds --grid --result Fail"),
                    "1 12.50% 2 0 ");
}

static void a_row_for_many_counts_says_whose_mean_it_has(void **state) {
    assert_contains(answer(*state, "odds a.xml pig --plan"),
                    "held=23 act=Bank 23.0000 held=24+ act=Bank at held=24: 24.0000");
    const char *json = answer(*state, "odds a.xml pig --plan --json");
    assert_contains(json, "\"mean\":\"23\"}");
    assert_contains(json, "\"mean\":\"24\",\"mean_at\":{\"held\":24}}");
    assert_contains(answer(*state, "odds a.xml pig --plan --csv"), "held=24+,act=Bank,,");
}

/* An exploding die of n sides has a mean of n(n + 1) / 2(n - 1): 3 for both 2 and 3 sides. */
static void sides_that_vary_explode_on_their_top_face(void **state) {
    assert_contains(answer(*state, "odds a.xml varied --mean"), "mean 6.000");
    assert_contains(answer(*state, "roll 'd(3+3)!'"), "mean 4.200");
    assert_contains(answer(*state, "roll 'd(3+3)!'"), "on each top face roll");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_list_that_was_cut_off_claims_no_least),
        ARENA_TEST(the_sure_and_the_impossible_are_plain),
        ARENA_TEST(a_row_for_many_counts_says_whose_mean_it_has),
        ARENA_TEST(sides_that_vary_explode_on_their_top_face),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
