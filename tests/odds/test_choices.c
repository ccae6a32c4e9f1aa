/* Best play, against values worked out by hand or published. */
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char *const three_rolls =
    "<repeat times='2'><set id='face' to='d6'/>"
    "<choose id='call' values='Stop Go' seek='highest'/>"
    "<result value='face' if='call is Stop'/></repeat><result value='d6'/>";

static const char *mean(Arena *arena, const char *steps) {
    return fraction_text(arena, test_solve(arena, test_steps(arena, "", steps), "", NULL)->mean);
}

static const Plan *plan_of(Arena *arena, const Rule *rule) {
    const Plan *plan = solver_plan(solver_new(arena, &rule->scenario->limits), arena, rule, NULL,
                                   &(Diagnostics){.arena = arena});
    require(plan);
    return plan;
}

static void stopping_when_you_like(void **state) {
    Arena *arena = *state;
    assert_string_equal(mean(arena, three_rolls), "14/3");
    const Plan *plan = plan_of(arena, test_steps(arena, "", three_rolls));
    assert_int_equal(plan->count, 12);
    for (size_t i = 0; i < plan->count; i++) {
        const Decision *decision = &plan->decisions[i];
        const int64_t face = (int64_t)i % 6 + 1;
        assert_int_equal(decision->facts[0].kind, FACT_PASSES);
        assert_int_equal(decision->facts[0].value.number, i < 6);
        assert_int_equal(decision->facts[1].value.number, face);
        assert_int_equal(decision->chosen, face < (i < 6 ? 5 : 4));
        assert_fraction(arena, decision->offers[1].mean, i < 6 ? "17/4" : "7/2");
    }
}

/* Neller and Presser give 12.545 for Pig played alone. */
static void pig_in_the_fewest_turns(void **state) {
    Arena *arena = *state;
    const Rule *rule =
        test_steps(arena, "",
                   "<set id='score' to='0'/><repeat counter='turn' until='score at least 100'>"
                   "<set id='held' to='0'/><repeat until='face is 1 or score + held at least 100 "
                   "or act is Hold'>"
                   "<set id='face' to='d6'/><set id='held' to='(held + face) * (face is not 1)'/>"
                   "<choose id='act' values='Roll Hold' seek='lowest'/></repeat>"
                   "<set id='score' to='score + held'/></repeat><result value='turn'/>");
    const Odds *odds = solver_odds(solver_new(arena, &rule->scenario->limits), arena, rule, NULL,
                                   NULL, &(Diagnostics){.arena = arena});
    require(odds);
    assert_string_equal(fraction_decimal(arena, odds->mean, 3), "12.545");
    assert_true(fraction_compare_to(odds->rest, 1, 1000000) < 0);
}

static void a_tie_goes_to_the_first_that_ends(void **state) {
    assert_string_equal(test_odds(*state, "",
                                  "<choose id='c' values='Flat Risky' seek='highest'/>"
                                  "<result value='2' if='c is Flat'/><result value='d3'/>"),
                        "2:1");
    assert_string_equal(test_odds(*state, "",
                                  "<repeat while='1'>"
                                  "<choose id='c' values='Wait Risky Flat' seek='highest'/>"
                                  "<result value='2' if='c is Flat'/>"
                                  "<result value='d3' if='c is Risky'/></repeat>"),
                        "1:1/3 2:1/3 3:1/3");
}

static void a_way_that_may_never_end_is_not_chosen(void **state) {
    const char *const rest = "<result value='1' if='c is 1'/><result value='9' if='d6 above 1'/>"
                             "<repeat/>";
    assert_string_equal(
        test_odds(*state, "",
                  arena_printf(*state, "<choose id='c' values='2 1' seek='highest'/>%s", rest)),
        "1:1");
    const Rule *doomed = test_steps(
        *state, "", arena_printf(*state, "<choose id='c' values='2 3' seek='highest'/>\n%s", rest));
    assert_contains(test_refusal(*state, doomed, NULL), "may never end");
}

/* Going on is worth 5/6 (n + 1), so one stops at 5, which is reached with chance (5/6)^5. */
static void the_best_choice_may_depend_on_an_open_count(void **state) {
    assert_string_equal(test_odds(*state, "",
                                  "<repeat counter='n'><result value='0' if='d6 is 1'/>"
                                  "<choose id='c' values='Stop Go' seek='highest'/>"
                                  "<result value='n' if='c is Stop'/></repeat>"),
                        "0:4651/7776 5:3125/7776");
}

static void two_players_may_seek_opposite_ends(void **state) {
    assert_string_equal(mean(*state, "<choose id='a' values='1..3' seek='highest'/>"
                                     "<choose id='b' values='1..(a)' seek='lowest'/>"
                                     "<result value='a * (a - 2 * b) + d2'/>"),
                        "1/2");
}

static void a_mean_may_have_no_best(void **state) {
    const Rule *rule = test_steps(*state, "",
                                  "<repeat counter='n' until='c is Stop'>"
                                  "<choose id='c' values='Stop Go' seek='highest'/></repeat>"
                                  "<result value='n'/>");
    assert_contains(test_refusal(*state, rule, NULL), "no choice is best");
}

static void a_plan_knows_the_cards_that_are_left(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_steps(arena, "<deck id='pack' standard='52'/>",
                                  "<draw deck='pack'/>"
                                  "<choose id='guess' values='Red Black' seek='highest'/>"
                                  "<draw deck='pack' each='colour' id='seen'/>"
                                  "<result value='seen is guess'/>");
    assert_fraction(arena, test_solve(arena, rule, "", NULL)->mean, "26/51");
    const Plan *plan = plan_of(arena, rule);
    assert_int_equal(plan->count, 2);
    const Decision *first = &plan->decisions[0];
    assert_int_equal(first->facts[0].value.number, 25);
    assert_string_equal(rule_value_text(arena, rule, first->offers[first->chosen].value),
                        first->facts[1].cards);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(stopping_when_you_like),
        ARENA_TEST(pig_in_the_fewest_turns),
        ARENA_TEST(a_tie_goes_to_the_first_that_ends),
        ARENA_TEST(a_way_that_may_never_end_is_not_chosen),
        ARENA_TEST(the_best_choice_may_depend_on_an_open_count),
        ARENA_TEST(two_players_may_seek_opposite_ends),
        ARENA_TEST(a_mean_may_have_no_best),
        ARENA_TEST(a_plan_knows_the_cards_that_are_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
