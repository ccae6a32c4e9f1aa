/* Play that has no end of states, against closed forms. A wait for a chance p has a mean of 1 / p
 * and a variance of (1 - p) / p^2. An exploding die of s sides has a mean of s (s + 1) / 2 (s - 1).
 */
#include "rules/check/check.h"
#include "tests/support/intervals.h"
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char *const waiting =
    "<rule id='wait'><repeat counter='n' until='d3 is 1'/><result value='n'/></rule>";
static const char *const two_waits =
    "<repeat counter='a' until='d2 is 1'/><repeat counter='b' until='d3 is 1'/>";

static const Odds *solve_given(Arena *arena, const char *steps, const char *given) {
    const Rule *rule = test_steps(arena, waiting, steps);
    Diagnostics diagnostics = {.arena = arena};
    const Expr *condition = given ? check_given(arena, rule, (Text){given}, &diagnostics) : NULL;
    const Odds *odds = solver_odds(solver_new(arena, &rule->scenario->limits), arena, rule, NULL,
                                   condition, &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    require(odds && odds->bounded);
    for (size_t i = 0; i < odds->count; i++) {
        assert_true(
            fraction_high(odds->chances[i].chance) - fraction_low(odds->chances[i].chance) <= 1e-9);
    }
    return odds;
}

static const Odds *solve(Arena *arena, const char *steps) {
    return solve_given(arena, steps, NULL);
}

static const Odds *after_two_waits(Arena *arena, const char *steps) {
    return solve(arena, arena_printf(arena, "%s%s", two_waits, steps));
}

/* The lesser of the two is a wait for 2 in 3. */
static void two_counts_may_be_used_in_any_way(void **state) {
    Arena *arena = *state;
    const Odds *sum = after_two_waits(arena, "<result value='a + b'/>");
    assert_holds(sum->mean, 5, 1);
    assert_holds(sum->variance, 8, 1);
    assert_chance(arena, sum, 3, 7, 36);
    require(sum->rest);
    assert_true(fraction_high(sum->rest) < 1e-6 && fraction_low(sum->rest) > 1e-7);
    assert_holds(after_two_waits(arena, "<result value='a * b'/>")->mean, 6, 1);
    assert_holds(after_two_waits(arena, "<result value='max(a, b)'/>")->mean, 7, 2);
    assert_holds(after_two_waits(arena, "<result value='a - b'/>")->mean, -1, 1);
    assert_chance(arena, after_two_waits(arena, "<result value='a is b'/>"), 1, 1, 4);
}

static void a_count_may_come_from_a_call(void **state) {
    assert_holds(solve(*state, "<result value='2 * wait()'/>")->mean, 6, 1);
    assert_holds(solve(*state, "<result value='wait() * wait()'/>")->mean, 9, 1);
    assert_holds(solve(*state, "<result value='(wait()) d2'/>")->mean, 9, 2);
}

/* The sum of 1 to n is half of n and its square, whose means are 2 and 6. */
static void a_count_may_grow_ever_faster(void **state) {
    assert_holds(solve(*state, "<set id='s' to='0'/><repeat counter='n' until='d2 is 1'><set "
                               "id='s' to='s + n'/></repeat><result value='s'/>")
                     ->mean,
                 4, 1);
}

/* Each step adds 1 to the mean square. A walk that gains 2/3 a step takes 3 steps to gain 2. */
static void a_count_may_wander_both_ways(void **state) {
    Arena *arena = *state;
    const char *const walk = "<set id='x' to='0'/><repeat until='d6 is 6'><set id='x' to='x + 2 * "
                             "d2 - 3'/></repeat><result value='x'/>";
    assert_holds(solve(arena, walk)->mean, 0, 1);
    assert_holds(solve(arena, walk)->variance, 6, 1);
    assert_holds(solve(arena, "<set id='x' to='0'/><repeat counter='n' until='x is 2'><set id='x' "
                              "to='x + 1 - 2 * (d6 is 1)'/></repeat><result value='n'/>")
                     ->mean,
                 3, 1);
    assert_chance(arena,
                  solve(arena, "<set id='x' to='0'/><repeat until='d2 is 1'><set id='x' to='x + d2 "
                               "- 2'/></repeat><result value='min(x, 3)'/>"),
                  0, 1, 3);
}

/* Given that they are equal, both are a wait for 2 in 3. */
static void a_condition_divides_the_bounds(void **state) {
    Arena *arena = *state;
    const char *steps = arena_printf(arena, "%s<result value='a * 2'/>", two_waits);
    const Odds *odds = solve_given(arena, steps, "a is b");
    assert_holds(odds->given, 1, 4);
    assert_holds(odds->mean, 3, 1);
    assert_chance(arena, solve_given(arena, steps, "a is b and a above 40"), 82, 2, 3);
}

static void dice_may_explode_with_no_cap(void **state) {
    Arena *arena = *state;
    const Odds *one = solve(arena, "<result value='d6!'/>");
    assert_holds(one->mean, 21, 5);
    assert_holds(one->variance, 266, 25);
    assert_chance(arena, one, 13, 1, 216);
    assert_chance(arena, one, 12, 0, 1);
    assert_holds(solve(arena, "<result value='3d6! + d4!'/>")->mean, 239, 15);
    assert_holds(
        solve(arena, "<roll dice='9d10' explode='10' each='8+' id='hits'/><result value='hits'/>")
            ->mean,
        3, 1);
    const Odds *best = solve(arena, "<result value='2d2!!kh1'/>");
    assert_holds(best->mean, 13, 3);
    assert_chance(arena, best, 3, 5, 16);
    assert_chance(arena, solve(arena, "<result value='d2! is d2!'/>"), 1, 1, 3);
}

static void a_total_that_is_high_enough_is_exact(void **state) {
    Arena *arena = *state;
    assert_string_equal(test_odds(arena, "", "<result value='d6! at least 10'/>"),
                        "0:11/12 1:1/12");
    assert_string_equal(test_odds(arena, "", "<result value='d6! + 2 is 15'/>"),
                        "0:215/216 1:1/216");
    assert_string_equal(test_odds(arena, "", "<result value='min(d2!, 4)'/>"), "1:1/2 3:1/4 4:1/4");
    assert_string_equal(test_odds(arena, "",
                                  "<roll dice='2d2' explode='2' compound='yes' keep='lowest 1' "
                                  "id='t'/><result value='t above 3'/>"),
                        "0:15/16 1:1/16");
}

/* One die is kept from 5 up, since another is worth 4.2. */
static void a_choice_may_weigh_them(void **state) {
    Arena *arena = *state;
    const Odds *again =
        solve(arena, "<set id='a' to='d6!'/><choose id='again' values='0 1' "
                     "seek='highest'/><result value='d6!' if='again'/><result value='a'/>");
    assert_holds(again->mean, 16, 3);
    assert_chance(arena, again, 5, 5, 18);
    assert_holds(after_two_waits(arena, "<choose id='first' values='0 1' seek='lowest'/><result "
                                        "value='a' if='first'/><result value='b'/>")
                     ->mean,
                 3, 2);
    assert_chance(arena,
                  solve(arena, "<choose id='waits' values='0 1' seek='lowest'/><result "
                               "value='wait()' if='waits'/><result value='d6'/>"),
                  2, 2, 9);
}

/* A total of 41 has 1 chance in 6^7, and 43 has 1 in 6^8, which is under one in a million. */
static void a_plan_lists_the_likely_positions(void **state) {
    Arena *arena = *state;
    const Rule *rule =
        test_steps(arena, "",
                   "<set id='a' to='d6!'/><choose id='again' values='0 1' seek='highest'/><result "
                   "value='d6!' if='again'/><result value='a'/>");
    const Plan *plan = solver_plan(solver_new(arena, &rule->scenario->limits), arena, rule, NULL,
                                   &(Diagnostics){.arena = arena});
    require(plan && plan->partial);
    assert_int_equal(plan->count, 35);
    for (size_t i = 0; i < plan->count; i++) {
        const Decision *decision = &plan->decisions[i];
        assert_int_equal(decision->chosen, decision->facts[0].value.number < 5);
        assert_false(decision->offers[1 - decision->chosen].best);
        assert_holds(decision->offers[1].mean, 21, 5);
    }
}

static void a_tie_matters_only_if_the_odds_differ(void **state) {
    Arena *arena = *state;
    const char *const choice =
        "<choose id='left' values='0 1' seek='highest'/><result value='d2!' if='left'/>";
    const Odds *odds = solve(arena, arena_printf(arena, "%s<result value='d2!'/>", choice));
    assert_chance(arena, odds, 3, 1, 4);
    assert_holds(odds->mean, 3, 1);
    assert_contains(
        test_refusal(arena,
                     test_steps(arena, "", arena_printf(arena, "%s<result value='3'/>", choice)),
                     NULL),
        "can be proven to be best");
}

/* What is cut off at first is too unlikely to show in any chance, but adds 1 to the mean. */
static void a_mean_counts_what_is_far_and_huge(void **state) {
    const Odds *odds = after_two_waits(
        *state, "<result value='1152921504606846976' if='a above 60'/><result value='a * b'/>");
    assert_holds(odds->mean, 7, 1);
}

static void a_mean_that_costs_too_much_is_left_out(void **state) {
    Arena *arena = *state;
    const Rule *rule =
        test_steps(arena, "", arena_printf(arena, "%s<result value='a * b'/>", two_waits));
    Limits limits = limits_standard();
    limits.most[LIMIT_STATES] = 10000;
    Diagnostics diagnostics = {.arena = arena};
    const Odds *odds =
        solver_odds(solver_new(arena, &limits), arena, rule, NULL, NULL, &diagnostics);
    require(odds && odds->numeric);
    assert_null(odds->mean);
    assert_chance(arena, odds, 1, 1, 6);
    assert_int_equal(diagnostics.list.count, 0);
}

static void play_that_may_run_off_is_refused(void **state) {
    Limits limits = limits_standard();
    limits.most[LIMIT_STATES] = 20000;
    const Rule *rule = test_steps(*state, "",
                                  "<set id='x' to='0'/><repeat until='x is -1'><set id='x' to='x + "
                                  "1 - 2 * (d3 is 1)'/></repeat><result value='1'/>");
    assert_contains(test_refusal(*state, rule, &limits), "what takes the most values: 'x'");
}

/* It has more states than are found before a proof is looked for. */
static void a_long_loop_that_ends_stays_exact(void **state) {
    assert_string_equal(test_odds(*state, "",
                                  "<set id='x' to='0'/><repeat until='x * 2 above 5000 or x is "
                                  "-1'><set id='x' to='x + d1'/></repeat><result value='x * d2'/>"),
                        "2501:1/2 5002:1/2");
}

static void an_answer_does_not_depend_on_earlier_questions(void **state) {
    Arena *arena = *state;
    const Rule *rule =
        test_rule(arena, "<rule id='r'><input id='sides' values='2..4'/><repeat counter='n' "
                         "until='d(sides) is 1'/><result value='n * d2!'/></rule>");
    Diagnostics diagnostics = {.arena = arena};
    Solver *used = solver_new(arena, &rule->scenario->limits);
    assert_true(solver_check_rule(used, rule, &diagnostics));
    const Value sides = value_number(2);
    const Odds *later = solver_odds(used, arena, rule, &sides, NULL, &diagnostics);
    const Odds *first = solver_odds(solver_new(arena, &rule->scenario->limits), arena, rule, &sides,
                                    NULL, &diagnostics);
    require(later && first);
    assert_holds(first->mean, 6, 1);
    assert_true(fraction_high(later->mean) == fraction_high(first->mean));
    assert_int_equal(diagnostics.list.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(two_counts_may_be_used_in_any_way),
        ARENA_TEST(a_count_may_come_from_a_call),
        ARENA_TEST(a_count_may_grow_ever_faster),
        ARENA_TEST(a_count_may_wander_both_ways),
        ARENA_TEST(a_condition_divides_the_bounds),
        ARENA_TEST(dice_may_explode_with_no_cap),
        ARENA_TEST(a_total_that_is_high_enough_is_exact),
        ARENA_TEST(a_choice_may_weigh_them),
        ARENA_TEST(a_plan_lists_the_likely_positions),
        ARENA_TEST(a_tie_matters_only_if_the_odds_differ),
        ARENA_TEST(a_mean_counts_what_is_far_and_huge),
        ARENA_TEST(a_mean_that_costs_too_much_is_left_out),
        ARENA_TEST(play_that_may_run_off_is_refused),
        ARENA_TEST(a_long_loop_that_ends_stays_exact),
        ARENA_TEST(an_answer_does_not_depend_on_earlier_questions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
