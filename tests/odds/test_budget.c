/* Refusals, faults with the way to them, and checks that cannot try everything. */
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char *const walk = "<set id='place' to='0'/><repeat until='place * place is 2'>"
                                "<set id='place' to='place + 2 * d2 - 3'/></repeat>"
                                "<result value='0'/>";

static const char *refusal(Arena *arena, const char *steps, Limit limit, int64_t most) {
    Limits limits = limits_standard();
    limits.most[limit] = most;
    return test_refusal(arena, test_steps(arena, "<deck id='pack' standard='52'/>", steps),
                        &limits);
}

static const char *fault(Arena *arena, const char *steps) {
    return refusal(arena, steps, LIMIT_SECONDS, 60);
}

static void a_refusal_names_the_rule_and_what_blew_up(void **state) {
    const char *said = refusal(*state, walk, LIMIT_STATES, 1000);
    assert_contains(said, "the rule 'tested' is past the limit of 1000 states");
    assert_contains(said, "'place' (-");
    assert_contains(said, "simulate");
    assert_contains(
        refusal(*state,
                "<set id='last' to='0'/><repeat times='9'>"
                "<draw deck='pack' each='rank' id='r'/><result value='1' if='r is last'/>"
                "<set id='last' to='r'/></repeat><result value='0'/>",
                LIMIT_STATES, 5000),
        "the cards left in 'pack'");
}

static void each_limit_is_kept(void **state) {
    assert_contains(refusal(*state, walk, LIMIT_MEMORY, 2), "limit of 2 MiB");
    assert_contains(refusal(*state, walk, LIMIT_SECONDS, 0), "limit of 0 seconds");
    assert_contains(refusal(*state, "<result value='500d6'/>", LIMIT_DIGITS, 100), "100 digits");
    assert_contains(fault(*state, "<result value='1000000000d6'/>"), "10000 dice");
    assert_contains(fault(*state, "<result value='d4000000000000'/>"), "100000 faces");
    assert_contains(fault(*state, "<result value='10000d100000'/>"), "this step of the rule");
    assert_contains(fault(*state, "<repeat times='2000000'/><result value='1'/>"), "passes");
    assert_contains(fault(*state, "<choose id='c' values='1..9000000000' seek='lowest'/>"
                                  "<result value='c'/>"),
                    "states");
}

static void a_fault_comes_with_the_way_to_it(void **state) {
    assert_contains(fault(*state,
                          "<set id='a' to='2d6'/><result value='1 / (a - 12)' if='d6 is 3'/>"
                          "<result value='0'/>"),
                    "after rolling 6 6, rolling 3");
    assert_contains(
        fault(*state, "<roll dice='3d6' each='1 / (die - 4)' id='x'/><result value='x'/>"),
        "when a die shows 4");
    assert_contains(fault(*state, "<draw deck='pack' each='suit is Clubs' id='x'/>"
                                  "<choose id='c' values='0..1' seek='highest'/>"
                                  "<result value='1 / (x + c - 2)'/>"),
                    "after drawing Clubs, choosing 1");
    assert_contains(fault(*state, "<result value='1 / (40d6 - 140)'/>"), "a total of 140");
    const Rule *caller = test_steps(*state,
                                    "<rule id='share'><input id='n' values='0..5'/>"
                                    "<result value='6 / n'/></rule>",
                                    "<result value='share(d6 - 1)'/>");
    const char *said = test_refusal(*state, caller, NULL);
    assert_contains(said, "after rolling 1");
    assert_contains(said, "'share' with n=0");
}

static void the_loop_that_never_ends_is_the_one_named(void **state) {
    const char *said =
        fault(*state, "\n<repeat counter='outer'>\n<repeat until='d6 is 6'/></repeat>");
    assert_contains(said, "may never end");
    assert_contains(said, "<repeat counter='outer'>");
}

static void a_solver_works_on_after_a_fault(void **state) {
    Arena *arena = *state;
    const Rule *rule =
        test_steps(arena, "", "<input id='n' values='1..3'/><result value='2 / (d2 - n)'/>");
    Solver *solver = solver_new(arena, &rule->scenario->limits);
    Diagnostics diagnostics = {.arena = arena};
    assert_null(
        solver_odds(solver, arena, rule, test_inputs(arena, rule, "n=2"), NULL, &diagnostics));
    const Odds *odds =
        solver_odds(solver, arena, rule, test_inputs(arena, rule, "n=3"), NULL, &diagnostics);
    require(odds);
    assert_string_equal(test_odds_text(arena, rule, odds), "-2:1/2 -1:1/2");
    assert_int_equal(diagnostics.errors, 1);
}

static const char *check(Arena *arena, const char *result) {
    const Rule *rule = test_steps(arena, "<table id='t'>N | V\n0 | 1\n1+ | 2\n</table>",
                                  arena_printf(arena,
                                               "<input id='a' values='1..1000000'/>"
                                               "<input id='b' values='1..1000000'/>"
                                               "<outcome id='Never'/><result value='%s'/>",
                                               result));
    Diagnostics diagnostics = {.arena = arena};
    solver_check_scenario(solver_new(arena, &rule->scenario->limits), rule->scenario, &diagnostics);
    return test_messages(&diagnostics);
}

static void too_many_inputs_are_sampled(void **state) {
    const char *said = check(*state, "t[a]");
    assert_contains(said, "only the edges and a sample");
    assert_lacks(said, "nothing can reach");
    assert_contains(check(*state, "1 / (a - b - 999999)"), "a=1000000 b=1");
    assert_contains(check(*state, "1 / ((a + b) mod 97 - 5)"), "division by zero");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_refusal_names_the_rule_and_what_blew_up),
        ARENA_TEST(each_limit_is_kept),
        ARENA_TEST(a_fault_comes_with_the_way_to_it),
        ARENA_TEST(the_loop_that_never_ends_is_the_one_named),
        ARENA_TEST(a_solver_works_on_after_a_fault),
        ARENA_TEST(too_many_inputs_are_sampled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
