#include "tests/support/program.h"

static void an_imported_army_prints(void **state) {
    const char *const folder = test_folder(*state);
    test_write(*state, folder, "army.csv", "\xEF\xBB\xBFName;Move\r\nPicket;12\r\nGuns;4\r\n");
    const Run run = test_run(*state, folder, "adjutant import army.csv");
    assert_status(run, 0);
    assert_contains(run.out, "army.xml: 2 units");
    const Run cards =
        test_run(*state, folder, "adjutant build army.xml -o out >&2 && pdftotext out/cards.pdf -");
    assert_status(cards, 0);
    assert_contains(cards.out, "Picket");
    assert_contains(cards.out, "12");
    assert_status(
        test_run(
            *state, folder,
            "adjutant import \"$ROOT/tests/read/column.ros\" -o c.xml && adjutant build c.xml"),
        0);
}

static void new_roles_are_named_with_their_secrets(void **state) {
    const char *const folder =
        test_folder_with(*state, "a.csv", "Name,For\nA,Red only\nB,\"Red, GM\"\nC,Sale\nD,Both\n");
    assert_contains(
        assert_clean(test_run(*state, folder, "adjutant import a.csv")),
        "a.xml: 4 units\n  2 secret units for the new role 'Red'\n"
        "  1 secret unit for the new role 'Sale'\n  1 secret unit for the game master\n");
}

static void nothing_is_replaced_unasked(void **state) {
    const char *const folder = test_folder(*state);
    test_write(*state, folder, "chart.csv", "Roll,Hits\n1,0\n");
    test_write(*state, folder, "out.xml", "mine");
    const Run refused = test_run(*state, folder, "adjutant import chart.csv --table -o out.xml");
    assert_status(refused, 1);
    assert_contains(refused.err, "--force");
    assert_status(test_run(*state, folder, "adjutant import chart.csv -o out.xml --force"), 1);
    assert_string_equal(test_read(*state, folder, "out.xml"), "mine");
    assert_status(
        test_run(*state, folder, "adjutant import chart.csv --table -o ./chart.csv --force"), 2);
    assert_contains(
        test_run(*state, folder, "adjutant import chart.csv --table -o out.xml --force").out,
        "1 table\n");
    assert_contains(test_read(*state, folder, "out.xml"), "<table id=\"chart\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(an_imported_army_prints),
                                       ARENA_TEST(new_roles_are_named_with_their_secrets),
                                       ARENA_TEST(nothing_is_replaced_unasked)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
