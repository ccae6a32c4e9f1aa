/* A worked example shows every term, and calls a word what its chart calls it. */
#include "tests/support/test.h"
#include "tests/support/views.h"

static const char components[] =
    "<table id='chart' title='Nerve'>Score | Result\n6 or less | Break\n7+ | Hold</table>"
    "<table id='move' title='Moves'>Pace | Inches\n1 | 6+d6</table>"
    "<rule id='luck' title='Luck'><result value='d6 + 1'/></rule>";

static void every_term_that_applies_is_shown(void **state) {
    static const char *const cases[][4] = {
        {"chart[2d6 - (shaken is yes)]", "3 4", "Break",
         "= 7; 7 − 1 = 6. The “Nerve” table gives Break"},
        {"chart[2d6 + 2 * (shaken is no)]", "3 4", "Hold", "= 7. The “Nerve” table gives Hold"},
        {"chart[2d6 + 2 * (shaken is yes)]", "3 4", "Hold", "= 7; 7 + 2 = 9"},
        {"chart[2d6 - men / 2]", "3 4", "Break", "7 − 3 ÷ 2 (rounded down) = 6"},
        {"div_up(d6 + men, 2)", "4", "4", "(4 + 3) ÷ 2 (rounded up) = 4"},
        {"max(0, d6 - men)", "5", "2", "Result: 5 − 3 = 2"},
        {"max(0, d6 - men)", "1", "0", "the higher of 0 and (1 − 3) = 0"},
        {"d6 + min(men, 2)", "1", "3", "1 + (the lower of 3 and 2) = 3"},
        {"luck() - luck()", "6 2", "4", "7 − 3 = 4"},
        {"move[1] + move[1]", "1 5", "18", "7 + 11 = 18"},
        {"d6 - (men - 5)", "1", "3", "1 − (3 − 5) = 3"},
        {"2d6 + men at least 9", "2 4", "1", "= 6; 6 + 3 = 9"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *xml =
            arena_printf(*state,
                         "%s<rule id='r'><input id='shaken' values='no yes'/>"
                         "<input id='men' values='1..3'/><result value='%s'/>"
                         "<example inputs='shaken=yes men=3' dice='%s' result='%s'/></rule>",
                         components, cases[i][0], cases[i][1], cases[i][2]);
        assert_contains(test_printed(*state, xml, "reference"), cases[i][3]);
    }
}

static const char labelled[] =
    "<table id='t' title='To hit'>Target | Needs\nfoot_open: Foot in the open | 4+\n"
    "foot_cov: Foot in cover | 5+</table>"
    "<table id='wall' title='Walls'>Wall | Adds\nyes: Behind a wall | 1\nno: No wall | 0</table>"
    "<table id='find' title='Scouting'>Roll | Finds\n1..3 | foot_open\n4..6 | foot_cov</table>"
    "<rule id='r' title='Fire'><input id='target' values='foot_open foot_cov'/>"
    "<input id='walled' values='no yes'/><input id='moved' values='no yes'/>"
    "<result value='0' if='target is foot_cov and moved is yes'/>"
    "<result value='d6 at least t[target] + wall[walled]'/>"
    "<example inputs='target=foot_cov walled=yes moved=yes' result='0'/></rule>"
    "<rule id='s' title='Twice'><input id='target' values='foot_open foot_cov'/>"
    "<result value='r(target, no, no) + r(target, no, no)'/></rule>";

static void a_word_goes_by_its_charts_label_everywhere(void **state) {
    const char *rules = test_printed(*state, labelled, "reference");
    assert_contains(rules, "Target: Foot in cover, walled: Behind a wall, moved.");
    assert_contains(rules, "the target is Foot in cover");
    assert_contains(rules, "4–6 Foot in cover");
    const char *odds = test_printed(*state, labelled, "odds");
    assert_contains(odds, "Foot in the open");
    for (size_t i = 0; i < 2; i++) {
        assert_lacks(i ? rules : odds, "oot cov");
        assert_lacks(i ? rules : odds, "oot_cov");
    }
}

static void a_secret_charts_labels_stay_secret(void **state) {
    const char *page = test_printed(
        *state,
        "<table id='t' for='gm'>Target | Needs\nfar: Mined | 4+\nnear: Clear | 5+</table>"
        "<rule id='s' in='none'><input id='at' values='far near'/><result value='t[at]'/></rule>"
        "<rule id='r' in='reference'><input id='at' values='far near'/>"
        "<result value='s(far)' if='at is far'/><result value='0'/></rule>",
        "reference");
    assert_contains(page, "at: far");
    assert_lacks(page, "Mined");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_term_that_applies_is_shown),
        ARENA_TEST(a_secret_charts_labels_stay_secret),
        ARENA_TEST(a_word_goes_by_its_charts_label_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
