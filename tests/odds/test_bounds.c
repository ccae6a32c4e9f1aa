/* Proven bounds, against values worked out by hand. */
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const Odds *solve(Arena *arena, const Rule *rule, Method method, const Limits *limits) {
    Diagnostics diagnostics = {.arena = arena};
    Solver *solver = solver_new(arena, limits ? limits : &rule->scenario->limits);
    solver_set_method(solver, method);
    const Odds *odds = solver_odds(solver, arena, rule, NULL, NULL, &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    require(odds);
    return odds;
}

static const Odds *bounds(Arena *arena, const char *steps) {
    return solve(arena, test_steps(arena, "", steps), METHOD_BOUNDS, NULL);
}

static const char *refusal(Arena *arena, const char *steps, Method method, const Limits *limits) {
    const Rule *rule = test_steps(arena, "", steps);
    Diagnostics diagnostics = {.arena = arena};
    Solver *solver = solver_new(arena, limits ? limits : &rule->scenario->limits);
    solver_set_method(solver, method);
    assert_null(solver_odds(solver, arena, rule, NULL, NULL, &diagnostics));
    return test_messages(&diagnostics);
}

/* So few that no fraction of a long game will do. */
static const Limits *few_digits(Arena *arena) {
    Limits *limits = ARENA_NEW(arena, Limits);
    *limits = limits_standard();
    limits->most[LIMIT_DIGITS] = 20;
    return limits;
}

static void assert_holds(const Fraction *interval, int64_t top, int64_t bottom) {
    require(interval);
    assert_false(fraction_is_exact(interval));
    assert_int_equal(fraction_compare_to(interval, top, bottom), 0);
    assert_true(fraction_high(interval) - fraction_low(interval) <=
                1e-10 * fraction_high(interval));
}

/* Haddad and Monmege's chain: from the middle, play goes left 7 times in 10, and then must win so
 * many tosses in a row or start again. Iteration seems to stand still at once, far from 7/10. */
static void a_chain_that_is_all_but_never_left(void **state) {
    for (int tosses = 20; tosses <= 2000; tosses *= 10) {
        const Odds *odds = bounds(
            *state, arena_printf(*state,
                                 "<repeat><set id='left' to='d10 at most 7'/><set id='run' to='0'/>"
                                 "<repeat while='d2 is 1'><set id='run' to='run + 1'/>"
                                 "<result value='left' if='run is %d'/></repeat></repeat>",
                                 tosses));
        assert_holds(odds->chances[1].chance, 7, 10);
        assert_holds(odds->mean, 7, 10);
        assert_holds(odds->variance, 21, 100);
    }
}

static void a_fair_walk_is_won_in_proportion_to_the_purse(void **state) {
    const Odds *odds =
        bounds(*state, "<set id='x' to='1000'/><repeat until='x is 0 or x is 7000'>"
                       "<set id='x' to='x + 2 * d2 - 3'/></repeat><result value='x'/>");
    assert_holds(odds->chances[1].chance, 1, 7);
}

/* The place never matters: the first to throw a six wins 6 times in 11. */
static const char *const tangle =
    "<set id='place' to='0'/><set id='first' to='1'/><repeat>"
    "<result value='first' if='d6 is 6 or place below 0'/><set id='first' to='1 - first'/>"
    "<set id='place' to='(place * 7 + d7) mod 7001'/></repeat>";

static void a_tangle_goes_to_bounds_by_itself(void **state) {
    const Odds *odds = solve(*state, test_steps(*state, "", tangle), METHOD_ANY, NULL);
    assert_true(odds->bounded);
    assert_holds(odds->chances[1].chance, 6, 11);
}

/* The first wins 1 / (2 - p) of the time. Passes alone would take a million. */
static void a_tangle_may_be_slow_to_leave(void **state) {
    const Odds *odds = bounds(*state, "<set id='place' to='0'/><repeat>"
                                      "<result value='1' if='d50000 is 1 or place below 0'/>"
                                      "<result value='0' if='d50000 is 1'/>"
                                      "<set id='place' to='(place * 7 + d7) mod 3001'/></repeat>");
    assert_holds(odds->chances[1].chance, 50000, 99999);
}

static void a_tangle_is_worked_backward_for_a_choice(void **state) {
    const Odds *odds =
        bounds(*state, arena_printf(*state,
                                    "<choose id='c' values='Toss Play' seek='highest'/>"
                                    "<result value='d2 - 1' if='c is Toss'/>%s",
                                    tangle));
    assert_holds(odds->mean, 6, 11);
}

static void fractions_alone_may_be_refused(void **state) {
    static const char *const tosses = "<set id='x' to='0'/><repeat times='100'>"
                                      "<set id='x' to='x + d2 - 1'/></repeat><result value='x'/>";
    assert_contains(refusal(*state, tosses, METHOD_EXACT, few_digits(*state)), "20 digits");
    const Odds *odds =
        solve(*state, test_steps(*state, "", tosses), METHOD_ANY, few_digits(*state));
    assert_holds(odds->mean, 50, 1);
    assert_holds(odds->variance, 25, 1);
}

/* A wait for one chance in n has the variance n (n - 1). (35/36)^491 is the first under 1e-6. */
static void an_open_count_is_listed(void **state) {
    const Odds *odds = bounds(*state, "<repeat counter='n' until='2d6 is 2'/><result value='n'/>");
    assert_int_equal(odds->count, 491);
    assert_holds(odds->chances[1].chance, 35, 1296);
    assert_holds(odds->mean, 36, 1);
    assert_holds(odds->variance, 1260, 1);
    assert_true(fraction_compare_to(odds->rest, 1, 1000000) < 0);
}

static void a_long_wait_keeps_its_exact_mean(void **state) {
    const Rule *rule =
        test_steps(*state, "", "<repeat counter='n' until='d2000 is 1'/><result value='n'/>");
    const Odds *odds = solve(*state, rule, METHOD_ANY, NULL);
    assert_true(odds->bounded);
    assert_holds(odds->chances[0].chance, 1, 2000);
    assert_true(fraction_is_exact(odds->mean));
    assert_fraction(*state, odds->mean, "2000");
}

static void a_mean_alone_needs_no_list(void **state) {
    Arena *arena = *state;
    const Rule *rule =
        test_steps(arena, "", "<repeat counter='n' until='20d6 is 20'/><result value='n'/>");
    for (Method method = METHOD_ANY; method <= METHOD_BOUNDS; method++) {
        Solver *solver = solver_new(arena, &rule->scenario->limits);
        solver_set_method(solver, method);
        solver_want_mean_alone(solver, true);
        const Odds *odds =
            solver_odds(solver, arena, rule, NULL, NULL, &(Diagnostics){.arena = arena});
        require(odds && odds->mean);
        assert_int_equal(fraction_is_exact(odds->mean), method != METHOD_BOUNDS);
        assert_int_equal(fraction_compare_to(odds->mean, INT64_C(3656158440062976), 1), 0);
    }
}

static void a_called_rule_may_be_bounded(void **state) {
    const Rule *rule = test_steps(*state,
                                  "<rule id='duel'><repeat><result value='1' if='d6 is 6'/>"
                                  "<result value='0' if='d6 is 6'/></repeat></rule>",
                                  "<result value='duel() + duel()'/>");
    assert_holds(solve(*state, rule, METHOD_BOUNDS, NULL)->chances[2].chance, 36, 121);
}

static void a_player_who_could_wait_for_ever_does_not(void **state) {
    for (int lowest = 0; lowest <= 1; lowest++) {
        const Odds *odds = bounds(
            *state, arena_printf(*state,
                                 "<repeat><choose id='c' values='Wait Risky Flat' seek='%s'/>"
                                 "<result value='2' if='c is Flat'/>"
                                 "<result value='d3' if='c is Risky'/></repeat>",
                                 lowest ? "lowest" : "highest"));
        assert_int_equal(odds->count, 3);
        assert_holds(odds->chances[1].chance, 1, 3);
    }
    assert_contains(refusal(*state,
                            "<repeat counter='n' until='c is Stop'>"
                            "<choose id='c' values='Stop Go' seek='highest'/></repeat>"
                            "<result value='n'/>",
                            METHOD_BOUNDS, NULL),
                    "no choice is best");
}

/* Each would rather that the other ended it. The one who seeks the lowest passes first. */
static void two_players_who_could_stall(void **state) {
    static const char *const steps = "<repeat><choose id='a' values='Pass End' "
                                     "seek='highest'/><result value='d2' if='a is End'/>"
                                     "<choose id='b' values='Pass End' seek='lowest'/><result "
                                     "value='d6' if='b is End'/></repeat>";
    assert_string_equal(test_odds(*state, "", steps), "1:1/2 2:1/2");
    assert_holds(bounds(*state, steps)->mean, 3, 2);
}

/* The better chance is better by less than any rounding, and the choice shows in the result. */
static void a_near_tie_is_settled_in_fractions(void **state) {
    const Odds *odds = bounds(*state, "<choose id='c' values='Sure Risky' seek='highest'/>"
                                      "<result value='2' if='c is Sure'/>"
                                      "<result value='4' if='60d6 is 60'/><result value='d3'/>");
    assert_int_equal(odds->count, 4);
}

static void a_tie_that_changes_nothing_needs_no_fractions(void **state) {
    const Rule *rule =
        test_steps(*state, "",
                   "<choose id='side' values='0..1' seek='highest'/><set id='x' to='side'/>"
                   "<repeat times='100'><set id='x' to='(x + d3) mod 3'/><set id='y' to='d7'/>"
                   "<result value='x + 1' if='y is 1'/></repeat><result value='x + 1'/>");
    const Odds *odds = solve(*state, rule, METHOD_ANY, few_digits(*state));
    assert_int_equal(odds->count, 3);
    assert_holds(odds->chances[0].chance, 1, 3);
}

static void a_tie_that_matters_and_is_not_proven_is_refused(void **state) {
    const char *steps = "<choose id='c' values='Flat Risky' seek='highest'/>"
                        "<repeat times='100'><result value='1' if='d100 is 1'/></repeat>"
                        "<result value='2' if='c is Flat'/><result value='d3'/>";
    assert_contains(refusal(*state, steps, METHOD_ANY, few_digits(*state)), "equal or nearly so");
}

/* There would be 120,000 states at the last roll, were every value remembered. */
static void values_that_are_only_compared_are_not_told_apart(void **state) {
    Limits limits = limits_standard();
    limits.most[LIMIT_STATES] = 80000;
    const Rule *rule =
        test_steps(*state, "",
                   "<set id='a' to='d400'/><set id='b' to='d300'/><set id='c' to='d2'/>"
                   "<result value='a above 4 and b at least 4 and c is 1'/>");
    assert_fraction(*state, solve(*state, rule, METHOD_ANY, &limits)->mean, "9801/20000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_chain_that_is_all_but_never_left),
        ARENA_TEST(a_fair_walk_is_won_in_proportion_to_the_purse),
        ARENA_TEST(a_tangle_goes_to_bounds_by_itself),
        ARENA_TEST(a_tangle_may_be_slow_to_leave),
        ARENA_TEST(a_tangle_is_worked_backward_for_a_choice),
        ARENA_TEST(fractions_alone_may_be_refused),
        ARENA_TEST(an_open_count_is_listed),
        ARENA_TEST(a_long_wait_keeps_its_exact_mean),
        ARENA_TEST(a_mean_alone_needs_no_list),
        ARENA_TEST(a_called_rule_may_be_bounded),
        ARENA_TEST(a_player_who_could_wait_for_ever_does_not),
        ARENA_TEST(two_players_who_could_stall),
        ARENA_TEST(a_near_tie_is_settled_in_fractions),
        ARENA_TEST(a_tie_that_changes_nothing_needs_no_fractions),
        ARENA_TEST(a_tie_that_matters_and_is_not_proven_is_refused),
        ARENA_TEST(values_that_are_only_compared_are_not_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
