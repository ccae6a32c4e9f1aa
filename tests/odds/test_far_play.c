/* Races, walks and stakes that have no bound, against closed forms. */
#include "rules/check/check.h"
#include "tests/support/intervals.h"
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char *const brood =
    "<set id='h' to='1'/><repeat counter='n' until='h is 0'><roll dice='h d6' each='die at least "
    "5' id='k'/><set id='h' to='2 * k'/></repeat><result value='n'/>";

static const Odds *solve_within(Arena *arena, const char *steps, const char *given, Limits limits) {
    const Rule *rule = test_steps(arena, "", steps);
    Diagnostics diagnostics = {.arena = arena};
    const Expr *condition = given ? check_given(arena, rule, (Text){given}, &diagnostics) : NULL;
    const Odds *odds =
        solver_odds(solver_new(arena, &limits), arena, rule, NULL, condition, &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    require(odds && odds->bounded);
    return odds;
}

static const Odds *solve(Arena *arena, const char *steps) {
    return solve_within(arena, steps, NULL, limits_standard());
}

static Limits limited(Limit limit, int64_t most) {
    Limits limits = limits_standard();
    limits.most[limit] = most;
    return limits;
}

static const char *race(Arena *arena, const char *result) {
    return arena_printf(arena,
                        "<set id='hare' to='3'/><set id='hound' to='0'/><repeat counter='turn' "
                        "until='hound at least hare'><set id='hare' to='hare + 1 + 2 * (d4 is 1)'/>"
                        "<set id='hound' to='hound + 2'/></repeat><result value='%s'/>",
                        result);
}

/* The gap closes by 1 three times in four, and else opens by 1: a drift of 1/2 with a variance of
 * 3/4. To close 3 takes 3 / (1/2) turns, with a variance of 3 (3/4) / (1/2)^3. */
static void a_race_is_followed_by_its_gap(void **state) {
    Arena *arena = *state;
    const Odds *odds = solve_within(arena, race(arena, "turn"), NULL, limited(LIMIT_STATES, 5000));
    assert_holds(odds->mean, 6, 1);
    assert_holds(odds->variance, 18, 1);
    assert_chance(arena, odds, 3, 27, 64);
    assert_chance(arena, odds, 4, 0, 1);
    assert_chance(arena, odds, 5, 243, 1024);
    require(odds->rest);
    assert_true(fraction_high(odds->rest) < 1e-6 && fraction_low(odds->rest) > 1e-7);
}

/* Both end at twice the turn, which is odd. */
static void the_gap_is_not_enough_where_a_place_is_read(void **state) {
    Arena *arena = *state;
    const Odds *odds = solve(arena, race(arena, "hound"));
    assert_holds(odds->mean, 12, 1);
    assert_chance(arena, odds, 6, 27, 64);
    assert_chance(arena, solve(arena, race(arena, "hare mod 4")), 2, 1, 1);
}

/* 3 turns, or 5: as 432 to 243. */
static void a_condition_may_read_the_count(void **state) {
    Arena *arena = *state;
    const Odds *odds =
        solve_within(arena, race(arena, "turn"), "turn at most 5", limits_standard());
    assert_holds(odds->given, 675, 1024);
    assert_chance(arena, odds, 5, 9, 25);
    assert_holds(odds->mean, 93, 25);
}

/* Each bet loses 1/11 on average. */
static void a_long_walk_keeps_its_count_out_of_the_states(void **state) {
    Arena *arena = *state;
    const Odds *odds = solve_within(arena,
                                    "<set id='purse' to='2'/><repeat counter='n' until='purse is "
                                    "0'><set id='purse' to='purse - 1 + 2 * (d11 at most 5)'/>"
                                    "</repeat><result value='n + 100'/>",
                                    NULL, limited(LIMIT_STATES, 50000));
    assert_holds(odds->mean, 122, 1);
    assert_chance(arena, odds, 102, 36, 121);
}

/* The chance of being gone by turn n + 1 is 2/3 + q^2 / 3, where q is that by turn n. */
static void dice_may_breed(void **state) {
    Arena *arena = *state;
    const Odds *odds = solve_within(arena, brood, NULL, limited(LIMIT_DICE, 2000));
    assert_chance(arena, odds, 1, 2, 3);
    assert_chance(arena, odds, 2, 4, 27);
    assert_chance(arena, odds, 3, 160, 2187);
}

/* The loop does end. It is all but a wait for 1 in 2, whose square has a mean of 6; but with
 * 1 in 10,000 the likeliest states hold too little. */
static void cutting_off_is_the_last_resort(void **state) {
    Arena *arena = *state;
    const Limits limits = limited(LIMIT_STATES, 3000);
    const char *const steps = "<repeat counter='n' until='d(sides) is 1 or n * n is 100000000'/>"
                              "<result value='n * n'/>";
    const Odds *odds =
        solve_within(arena, arena_printf(arena, "<set id='sides' to='2'/>%s", steps), NULL, limits);
    assert_chance(arena, odds, 9, 1, 8);
    assert_holds(odds->mean, 6, 1);
    const Rule *slow =
        test_steps(arena, "", arena_printf(arena, "<set id='sides' to='10000'/>%s", steps));
    assert_contains(test_refusal(arena, slow, &limits), "limit of 3000 states");
}

/* An exploding d2 has a mean of 3. The least of four passes 2k with a chance of 1 / 16^k, so its
 * mean is 1 + 2/15. A total of 5 is a 3 and three 1s, in 4 ways of 1/32. */
static void kept_dice_may_all_explode(void **state) {
    Arena *arena = *state;
    assert_holds(solve(arena, "<result value='4d2!!kh3'/>")->mean, 163, 15);
    assert_chance(arena, solve(arena, "<result value='4d2!!kh3'/>"), 5, 1, 8);
    assert_holds(solve(arena, "<result value='4d2!!kh4'/>")->mean, 12, 1);
}

static const char *doubling(Arena *arena, const char *test) {
    return arena_printf(arena,
                        "<set id='pot' to='2'/><repeat while='%s'><set id='pot' to='pot * 2'/>"
                        "</repeat><result value='pot'/>",
                        test);
}

/* With a chance p of doubling, the mean is 2 (1 - p) / (1 - 2 p). */
static void an_unlikely_overflow_only_removes_the_mean(void **state) {
    Arena *arena = *state;
    const Odds *odds = solve(arena, doubling(arena, "d2 is 1"));
    assert_chance(arena, odds, 1024, 1, 1024);
    assert_null(odds->mean);
    assert_holds(solve(arena, doubling(arena, "d10 is 1"))->mean, 9, 4);
}

static void a_likely_overflow_is_a_fault(void **state) {
    Arena *arena = *state;
    const Limits limits = limits_standard();
    assert_contains(
        test_refusal(arena, test_steps(arena, "", doubling(arena, "d10 above 1")), &limits),
        "too large");
}

static void limited_work_says_when_it_cost_a_mean(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_steps(arena, "",
                                  "<repeat counter='a' until='d2 is 1'/><repeat counter='b' "
                                  "until='d3 is 1'/><result value='a * b'/>");
    Solver *solver = solver_new(arena, &rule->scenario->limits);
    Diagnostics diagnostics = {.arena = arena};
    bool seen[2] = {false, false};
    for (uint64_t work = 100000; work < WORK_A_SECOND && !seen[true]; work *= 2) {
        solver_limit_work(solver, work);
        const Odds *odds = solver_odds(solver, arena, rule, NULL, NULL, &diagnostics);
        if (odds) {
            assert_int_equal(solver_left_mean_out(solver), odds->mean == NULL);
            seen[odds->mean != NULL] = true;
        }
    }
    assert_true(seen[false] && seen[true]);
}

static const Plan *plan_with_offers(Arena *arena, const char *offers) {
    const Rule *rule = test_steps(
        arena, "",
        arena_printf(arena,
                     "<set id='w' to='0'/><set id='won' to='0'/><repeat times='2'><choose id='s' "
                     "values='%s' seek='highest'/><set id='w' to='d4 at most 3' if='s is 1'/><set "
                     "id='w' to='d4 at most 2' if='s is 2'/><set id='won' to='won + w'/></repeat>"
                     "<result value='won'/>",
                     offers));
    const Plan *plan = solver_plan(solver_new(arena, &rule->scenario->limits), arena, rule, NULL,
                                   &(Diagnostics){.arena = arena});
    require(plan);
    return plan;
}

static bool knows(const Plan *plan, const char *name) {
    bool found = false;
    for (size_t i = 0; i < plan->count; i++) {
        for (size_t j = 0; j < plan->decisions[i].fact_count; j++) {
            const Fact *fact = &plan->decisions[i].facts[j];
            found |= fact->kind == FACT_VARIABLE && strcmp(fact->name, name) == 0;
        }
    }
    return found;
}

static void a_plan_forgets_what_every_offer_overwrites(void **state) {
    assert_true(knows(plan_with_offers(*state, "1 2"), "won"));
    assert_false(knows(plan_with_offers(*state, "1 2"), "w"));
    assert_false(knows(plan_with_offers(*state, "1..2"), "w"));
    assert_true(knows(plan_with_offers(*state, "1..3"), "w"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_race_is_followed_by_its_gap),
        ARENA_TEST(the_gap_is_not_enough_where_a_place_is_read),
        ARENA_TEST(a_condition_may_read_the_count),
        ARENA_TEST(a_long_walk_keeps_its_count_out_of_the_states),
        ARENA_TEST(dice_may_breed),
        ARENA_TEST(kept_dice_may_all_explode),
        ARENA_TEST(cutting_off_is_the_last_resort),
        ARENA_TEST(an_unlikely_overflow_only_removes_the_mean),
        ARENA_TEST(a_likely_overflow_is_a_fault),
        ARENA_TEST(limited_work_says_when_it_cost_a_mean),
        ARENA_TEST(a_plan_forgets_what_every_offer_overwrites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
