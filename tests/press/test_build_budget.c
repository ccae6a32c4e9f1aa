/* A build has budgets of counted work for its odds. */
#include "tests/support/program.h"

/* The work grows with about the fourth power of `dice`. */
#define COSTLY(id, attributes, inside)                                                             \
    "<rule id='" id "' " attributes "><input id='dice' values='1..6'/>"                            \
    "<input id='bonus' values='0..40'/><set id='a' to='bonus'/><set id='b' to='0'/>"               \
    "<repeat times='dice'><set id='a' to='a + d20'/><set id='b' to='b + d20'/></repeat>"           \
    "<result value='a above b + 2 * bonus'/>" inside "</rule>"

#define VAST(attributes, inside)                                                                   \
    "<rule id='vast' " attributes "><set id='a' to='d1000'/><set id='b' to='d1000'/>"              \
    "<set id='c' to='d1000'/><result value='a * b above c'/>" inside "</rule>"

static const char *folder_with(Arena *arena, const char *body) {
    return test_folder_with(arena, "g.xml",
                            arena_printf(arena, "<scenario format='1'>%s</scenario>", body));
}

static void what_is_left_out_does_not_depend_on_threads(void **state) {
    const char *folder = folder_with(
        *state, COSTLY("duel", "", "<odds in='reference odds'/>") "<rule id='cheap'><result "
                                                                  "value='d6 at least 3'/></rule>");
    const Run one =
        test_run(*state, folder, "adjutant build g.xml -o a --limit seconds=1 --jobs 1");
    const Run four =
        test_run(*state, folder, "adjutant build g.xml -o b --limit seconds=1 --jobs 4");
    assert_status(one, 0);
    assert_contains(one.err, "'duel' are more work than a build allows, so some values");
    assert_string_equal(one.err, four.err);
    assert_clean(
        test_run(*state, folder, "cmp a/odds.pdf b/odds.pdf && cmp a/ref*.pdf b/ref*.pdf"));
    const char *page = test_run(*state, folder, "pdftotext a/odds.pdf -").out;
    assert_contains(page, "Duel");
    assert_contains(page, "Leaves out some values of");
    assert_contains(page, "67");
}

/* These odds are costly enough that the build takes them from its check. */
static void stored_odds_that_were_cut_off_claim_no_least(void **state) {
    const char *folder = folder_with(
        *state, "<rule id='open'><set id='first' to='d100'/><set id='total' to='first'/>"
                "<if test='first above 95'><repeat until='r below 96'><set id='r' to='d100'/>"
                "<set id='total' to='total + r'/></repeat></if>"
                "<if test='first below 6'><repeat until='r below 96'><set id='r' to='d100'/>"
                "<set id='total' to='total - r'/></repeat></if><result value='total'/></rule>");
    assert_status(test_run(*state, folder, "adjutant build g.xml -o a --only odds"), 0);
    assert_contains(test_run(*state, folder, "pdftotext a/odds.pdf -").out, "−51 or less");
}

#define ROLES(north)                                                                               \
    "<role id='north'><p>Hold.</p>" north "</role><role id='south'>" SOUTH "</role>"
#define SOUTH COSTLY("raid", "", "<odds/>")
#define PUBLIC COSTLY("duel", "", "<odds in='reference odds'/>")

static void a_costly_secret_changes_nobody_elses_files(void **state) {
    const char *plain = folder_with(*state, ROLES("") PUBLIC);
    const char *secret = folder_with(*state, ROLES(COSTLY("plot", "", "<odds/>")) PUBLIC VAST(
                                                 "for='gm'", "<example mean='1/2'/><odds/>"));
    const Run run = test_run(*state, plain, "adjutant build g.xml -o a --limit seconds=1");
    assert_contains(run.err, "'duel' are more work");
    assert_contains(run.err, "'raid' are more work");
    assert_contains(test_run(*state, secret, "adjutant build g.xml -o a --limit seconds=1").err,
                    "'plot' are more work");
    assert_clean(test_run(*state, plain,
                          "for f in odds reference brief-south; do cmp a/$f.pdf %s/a/$f.pdf || "
                          "exit 1; done",
                          secret));
}

static void a_figure_or_example_that_costs_too_much_is_named(void **state) {
    const char *folder = folder_with(
        *state,
        VAST("in='reference'",
             "<example mean='1/2'/>") "<p>It is <chance rule='vast' result='1'/> sure.</p>");
    const Run run = test_run(*state, folder, "adjutant build g.xml -o a --limit seconds=1");
    assert_status(run, 0);
    assert_contains(run.err, "so they are left out");
    assert_contains(run.err, "its figure is not checked");
    assert_contains(test_run(*state, folder, "pdftotext a/reference.pdf -").out, "It is ? sure");
}

static void only_check_runs_what_does_not_print(void **state) {
    const char *folder = folder_with(
        *state, "<p>Text.</p><rule id='r' in='none'><result value='6 / (d6 - 1)'/></rule>");
    assert_clean(test_run(*state, folder, "adjutant build g.xml -o a"));
    assert_contains(test_run(*state, folder, "adjutant check g.xml").err, "division by zero");
    assert_clean(test_run(*state, folder_with(*state, VAST("in='reference'", "")),
                          "adjutant build g.xml -o a --limit seconds=1"));
}

/* An odd b can always make the sum odd; otherwise a decides it. */
static void a_plan_that_is_too_large_leaves_the_chances(void **state) {
    const char *folder = folder_with(
        *state,
        "<rule id='r'><set id='a' to='d100'/><set id='b' to='d100'/>"
        "<choose id='c' values='1..20' seek='highest'/><result value='(a + b * c) mod 2'/></rule>");
    const Run run = test_run(*state, folder, "adjutant build g.xml -o a --limit memory=8");
    assert_status(run, 0);
    assert_contains(run.err, "warning: the best play of the rule 'r' is too large to list");
    assert_contains(test_run(*state, folder, "pdftotext a/odds.pdf -").out, "75");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(stored_odds_that_were_cut_off_claim_no_least),
        ARENA_TEST(what_is_left_out_does_not_depend_on_threads),
        ARENA_TEST(a_costly_secret_changes_nobody_elses_files),
        ARENA_TEST(a_figure_or_example_that_costs_too_much_is_named),
        ARENA_TEST(a_plan_that_is_too_large_leaves_the_chances),
        ARENA_TEST(only_check_runs_what_does_not_print),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
