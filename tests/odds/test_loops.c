/* Loops with no bound, against closed forms. */
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char *const waiting =
    "<rule id='wait'><repeat counter='turn' until='d2 is 1'/><result value='turn'/></rule>";

static const Odds *solve(Arena *arena, const char *steps, const char *given) {
    return test_solve(arena, test_steps(arena, "", steps), "", given);
}

static void a_circle_is_solved_exactly(void **state) {
    /* Gambler's ruin: (2^3 - 1) / (2^10 - 1). */
    assert_string_equal(test_odds(*state, "",
                                  "<set id='x' to='3'/><repeat while='x above 0 and x below 10'>"
                                  "<set id='x' to='x - 1 + 2 * (d3 is 1)'/></repeat>"
                                  "<result value='x'/>"),
                        "0:1016/1023 10:7/1023");
}

/* The square is the same from all four sides, and x is a fair game. */
static void a_tangled_circle_is_too(void **state) {
    Arena *arena = *state;
    const char *const walk = "<set id='y' to='0'/>"
                             "<repeat while='abs(x) below 7 and abs(y) below 7'>"
                             "<set id='way' to='d4'/>"
                             "<set id='x' to='x + (way is 1) - (way is 2)'/>"
                             "<set id='y' to='y + (way is 3) - (way is 4)'/></repeat>";
    assert_string_equal(
        test_odds(arena, "",
                  arena_printf(arena, "<set id='x' to='0'/>%s<result value='x is 7'/>", walk)),
        "0:3/4 1:1/4");
    const Odds *odds =
        solve(arena, arena_printf(arena, "<set id='x' to='-2'/>%s<result value='x'/>", walk), NULL);
    assert_fraction(arena, odds->mean, "-2");
}

static void an_open_count_has_an_exact_mean_and_a_rest(void **state) {
    Arena *arena = *state;
    const Odds *odds = test_solve(arena, test_rule(arena, waiting), "", NULL);
    assert_int_equal(odds->count, 20);
    assert_fraction(arena, odds->chances[19].chance, "1/1048576");
    assert_fraction(arena, odds->rest, "1/1048576");
    assert_fraction(arena, odds->mean, "2");
    assert_fraction(arena, odds->variance, "2");
    assert_fraction(arena, odds_at_least(arena, odds, 3), "1/4");
    assert_fraction(arena, odds_tails(arena, odds)[2], "1/4");
}

static void any_rising_total_may_be_the_open_count(void **state) {
    Arena *arena = *state;
    const Odds *odds = solve(arena,
                             "<set id='total' to='0'/><repeat until='face below 6'>"
                             "<set id='face' to='d6'/><set id='total' to='total + face'/></repeat>"
                             "<result value='total - 1'/>",
                             NULL);
    assert_fraction(arena, odds->mean, "16/5");
    assert_fraction(arena, odds_of(arena, odds, value_number(5)), "0");
    assert_fraction(arena, odds_of(arena, odds, value_number(6)), "1/36");
}

static void it_may_be_reset_or_passed_over(void **state) {
    Arena *arena = *state;
    const Odds *odds =
        solve(arena,
              "<repeat until='d3 is 1'><repeat counter='n' until='d2 is 1'/></repeat>"
              "<result value='0' if='d2 is 1'/><result value='n'/>",
              NULL);
    assert_fraction(arena, odds->mean, "1");
    assert_fraction(arena, odds->variance, "2");
    assert_fraction(arena, odds_of(arena, odds, value_number(2)), "1/8");

    odds = solve(arena,
                 "<outcome id='Lost'/><repeat counter='n' until='d2 is 1'>"
                 "<result value='Lost' if='d2 is 1'/></repeat><result value='n'/>",
                 NULL);
    assert_false(odds->numeric);
    assert_fraction(arena, odds->chances[odds->count - 1].chance, "2/3");
    assert_int_equal(odds->count, 11);
}

static void it_may_have_a_condition(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_rule(arena, waiting);
    const Odds *odds = test_solve(arena, rule, "", "result above 3");
    assert_fraction(arena, odds->given, "1/8");
    assert_fraction(arena, odds->mean, "5");
    assert_int_equal(odds->count, 20);
    odds = test_solve(arena, rule, "", "turn at most 2");
    assert_string_equal(test_odds_text(arena, rule, odds), "1:2/3 2:1/3");
    assert_null(odds->rest);
}

static void a_count_that_is_only_tested_has_few_states(void **state) {
    assert_string_equal(test_odds(*state, "",
                                  "<repeat counter='n' until='d2 is 1'/>"
                                  "<result value='n mod 2'/>"),
                        "0:1/3 1:2/3");
    assert_string_equal(test_odds(*state, "<table id='t'>N | V\n1 | 7\n2+ | 9\n</table>",
                                  "<repeat counter='n' until='d2 is 1'/>"
                                  "<result value='t[n] + min(n, 3) + (n in (4, 5))'/>"),
                        "8:1/2 11:1/4 12:5/32 13:3/32");
    assert_string_equal(
        test_odds(*state, "", "<repeat counter='unread' until='d2 is 1'/><result value='1'/>"),
        "1:1");
}

static void a_count_that_falls_is_kept_whole(void **state) {
    assert_string_equal(test_odds(*state, "",
                                  "<set id='x' to='0'/><repeat counter='n' until='n is 4'>"
                                  "<set id='x' to='x + (5 - 2 * n)'/></repeat>"
                                  "<result value='x'/>"),
                        "0:1");
}

static void a_caller_may_cap_results_that_have_no_end(void **state) {
    assert_string_equal(test_odds(*state, waiting, "<result value='min(wait(), 3)'/>"),
                        "1:1/2 2:1/4 3:1/4");
    assert_string_equal(
        test_odds(*state, waiting, "<set id='t' to='wait()'/><result value='t above 30'/>"),
        "0:1073741823/1073741824 1:1/1073741824");
    const Limits limits = limits_standard();
    Solver *solver = solver_new(*state, &limits);
    Diagnostics diagnostics = {.arena = *state};
    solver_set_method(solver, METHOD_EXACT);
    assert_null(solver_odds(solver, *state,
                            test_steps(*state, waiting, "<result value='2 * wait()'/>"), NULL, NULL,
                            &diagnostics));
    assert_contains(diagnostics.list.items[0].message, "the rule 'wait' has results without end");
}

static void a_caller_may_pass_them_on(void **state) {
    Arena *arena = *state;
    const char *rules =
        arena_printf(arena, "%s<rule id='inner'><result value='wait()'/></rule>", waiting);
    const Rule *rule =
        test_steps(arena, rules, "<result value='0' if='d2 is 1'/><result value='inner()'/>");
    const Odds *odds = test_solve(arena, rule, "", NULL);
    assert_fraction(arena, odds_of(arena, odds, value_number(2)), "1/8");
    assert_fraction(arena, odds->mean, "1");
    assert_fraction(arena, odds->variance, "2");
    assert_fraction(arena, odds->rest, "1/1048576");
    assert_string_equal(test_odds(arena, rules, "<result value='inner() is 2'/>"), "0:3/4 1:1/4");
}

/* The waits have means of 2 and 6. */
static void there_may_be_several_open_counts(void **state) {
    Arena *arena = *state;
    const char *const steps =
        "<repeat counter='a' until='d2 is 1'/><repeat counter='b' until='d6 is 1'/>"
        "<set id='way' to='d3'/><result value='a' if='way is 1'/>"
        "<result value='b' if='way is 2'/><result value='1'/>";
    const Odds *odds = solve(arena, steps, NULL);
    assert_fraction(arena, odds->mean, "3");
    assert_fraction(arena, odds_of(arena, odds, value_number(1)), "5/9");
    odds = solve(arena, steps, "way below 3");
    assert_fraction(arena, odds->given, "2/3");
    assert_fraction(arena, odds->mean, "4");
    assert_string_equal(test_odds(arena, arena_printf(arena, "<rule id='both'>%s</rule>", steps),
                                  "<result value='both() is 1'/>"),
                        "0:4/9 1:5/9");
}

static void long_chains_need_no_deep_stack(void **state) {
    assert_string_equal(test_odds(*state,
                                  "<rule id='down'><input id='n' values='0..30000'/>"
                                  "<result value='0' if='n is 0'/>"
                                  "<result value='down(n - 1) + 1'/></rule>",
                                  "<result value='down(30000)'/>"),
                        "30000:1");
    assert_string_equal(
        test_odds(*state, "",
                  "<repeat counter='n' times='100000'><set id='x' to='d1'/></repeat>"
                  "<result value='n'/>"),
        "100000:1");
}

/* A fair duel of single steps: `a` wins with chance a / 12, from whichever start. */
static void a_sweep_gives_the_same_odds_when_it_works_backward(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_steps(arena, "",
                                  "<input id='a' values='1..11'/>"
                                  "<repeat while='a above 0 and a below 12'>"
                                  "<set id='a' to='a + 2 * d2 - 3'/></repeat><result value='a'/>");
    Solver *solver = solver_new(arena, &rule->scenario->limits);
    for (int64_t a = 1; a <= 11; a++) {
        const Value input = value_number(a);
        const Odds *odds =
            solver_odds(solver, arena, rule, &input, NULL, &(Diagnostics){.arena = arena});
        require(odds);
        assert_int_equal(fraction_compare_to(odds_of(arena, odds, value_number(12)), a, 12), 0);
        assert_int_equal(fraction_compare_to(odds_of(arena, odds, value_number(0)), 12 - a, 12), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_circle_is_solved_exactly),
        ARENA_TEST(a_tangled_circle_is_too),
        ARENA_TEST(an_open_count_has_an_exact_mean_and_a_rest),
        ARENA_TEST(any_rising_total_may_be_the_open_count),
        ARENA_TEST(it_may_be_reset_or_passed_over),
        ARENA_TEST(it_may_have_a_condition),
        ARENA_TEST(a_count_that_is_only_tested_has_few_states),
        ARENA_TEST(a_count_that_falls_is_kept_whole),
        ARENA_TEST(a_caller_may_cap_results_that_have_no_end),
        ARENA_TEST(a_caller_may_pass_them_on),
        ARENA_TEST(there_may_be_several_open_counts),
        ARENA_TEST(long_chains_need_no_deep_stack),
        ARENA_TEST(a_sweep_gives_the_same_odds_when_it_works_backward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
