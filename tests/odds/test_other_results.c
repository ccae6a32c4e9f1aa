/* What a rule's `of` asks about, and statistics that leave a gap; against values worked by hand. */
#include "rules/check/check.h"
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const Rule *asked_of(Arena *arena, const Rule *rule, const char *of) {
    const Rule *copy = check_of(arena, rule, (Text){of}, &(Diagnostics){.arena = arena});
    require(copy);
    return copy;
}

static const Odds *odds_of_steps(Arena *arena, const char *steps, const char *of,
                                 const char *given) {
    const Odds *odds =
        test_solve(arena, asked_of(arena, test_steps(arena, "", steps), of), "", given);
    assert_false(odds->bounded);
    return odds;
}

static void a_condition_sees_the_first_result(void **state) {
    Arena *arena = *state;
    const char *const steps = "<set id='a' to='d6'/><set id='b' to='d6'/><result value='a + b'/>";
    assert_fraction(arena, odds_of_steps(arena, steps, "a", "result at least 11")->mean, "17/3");
    assert_fraction(arena, odds_of_steps(arena, steps, "result - a", NULL)->mean, "7/2");
    assert_fraction(arena, odds_of_steps(arena, steps, "6 / (a - 1)", "a is 3")->mean, "3");
}

/* A 4 or more is kept, which gives a mean of 17/4; so half of the plays roll again. */
static void choices_still_seek_the_first_result(void **state) {
    Arena *arena = *state;
    const char *const steps =
        "<set id='a' to='d6'/><choose id='again' values='0 1' seek='highest'/>"
        "<set id='a' to='d6' if='again'/><result value='a'/>";
    assert_fraction(arena, odds_of_steps(arena, steps, "again", NULL)->mean, "1/2");
    assert_fraction(arena, odds_of_steps(arena, steps, "0 - a", NULL)->mean, "-17/4");
}

static void either_result_may_be_an_endless_count(void **state) {
    Arena *arena = *state;
    const char *const for_a_six =
        "<repeat counter='turn' until='stop'><set id='a' to='d6'/>"
        "<choose id='stop' values='0 1' seek='highest'/></repeat><result value='a'/>";
    assert_fraction(arena, odds_of_steps(arena, for_a_six, "turn", NULL)->mean, "6");
    assert_fraction(arena, odds_of_steps(arena, for_a_six, "turn", NULL)->variance, "30");
    const char *const soonest =
        "<repeat counter='turn' until='a is 1'><choose id='sides' values='6 4' seek='lowest'/>"
        "<set id='a' to='d(sides)'/></repeat><result value='turn'/>";
    assert_fraction(arena, odds_of_steps(arena, soonest, "sides", NULL)->mean, "4");
    assert_fraction(arena, odds_of_steps(arena, soonest, "turn + 1", NULL)->mean, "5");
    assert_fraction(arena, odds_of_steps(arena, soonest, "result", NULL)->mean, "4");
    const char *const two =
        "<set id='sixes' to='0'/><repeat counter='turn' until='a is 1'><set id='a' to='d6'/>"
        "<set id='sixes' to='sixes + (a is 6)'/></repeat><result value='turn'/>";
    assert_fraction(arena, odds_of_steps(arena, two, "sixes", NULL)->mean, "1");
    assert_fraction(arena, odds_of_steps(arena, two, "sixes", "result is 2")->mean, "1/5");
}

static void cards_are_told_apart_for_it(void **state) {
    Arena *arena = *state;
    const Rule *rule =
        test_steps(arena, "<deck id='pack' standard='52'/>",
                   "<draw deck='pack' each='rank' id='drawn'/><result value='drawn is Ace'/>");
    assert_fraction(
        arena, test_solve(arena, asked_of(arena, rule, "drawn is King"), "", NULL)->mean, "1/13");
}

static void a_shared_store_does_not_mistake_one_for_the_other(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_steps(
        arena, "", "<set id='a' to='60d6'/><set id='b' to='60d4'/><result value='a + b'/>");
    SolverStore *store = solver_store_new(arena);
    const Rule *const rules[] = {rule, asked_of(arena, rule, "a"), rule};
    const char *const means[] = {"360", "210", "360"};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        Solver *solver = solver_new(arena, &rule->scenario->limits);
        solver_share(solver, store);
        const Odds *odds =
            solver_odds(solver, arena, rules[i], NULL, NULL, &(Diagnostics){.arena = arena});
        require(odds);
        assert_fraction(arena, odds->mean, means[i]);
        assert_int_equal(solver_work_borrowed(solver) > 0, i == 2);
    }
}

static const char *const gunners =
    "<side id='red' name='Red'>"
    "<unit name='Gun'><stat name='Skill' value='3+'/><weapon name='Shell'><stat name='Harm' "
    "value='d3'/></weapon></unit>"
    "<unit name='Cart'><stat name='Skill' value='N/A'/><weapon name='Whip'><stat name='Harm' "
    "value='1'/></weapon></unit></side>"
    "<rule id='hit'><input id='who' units='red'/><result value='d6 at least who.skill'/></rule>"
    "<rule id='fire'><input id='who' units='red'/><input id='arm' weapons='who'/><result "
    "value='hit(who) * arm.harm'/></rule>";

static void a_gap_is_an_error_unless_allowed(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_rule(arena, gunners);
    assert_fraction(arena, test_solve(arena, rule, "who=Gun", NULL)->mean, "4/3");
    for (int allowed = 0; allowed <= 1; allowed++) {
        Diagnostics diagnostics = {.arena = arena};
        Solver *solver = solver_new(arena, &rule->scenario->limits);
        solver_allow_gaps(solver, allowed);
        const Odds *odds = solver_odds(solver, arena, rule, test_inputs(arena, rule, "who=Cart"),
                                       NULL, &diagnostics);
        assert_true(allowed ? odds && odds->unanswered && odds->count == 0 : !odds);
        assert_int_equal(diagnostics.errors, !allowed);
        assert_contains(test_messages(&diagnostics), "N/A");
        odds = solver_odds(solver, arena, rule, test_inputs(arena, rule, "who=Gun"), NULL,
                           &diagnostics);
        assert_true(odds && !odds->unanswered);
    }
}

static void a_check_warns_of_a_gap_once(void **state) {
    Arena *arena = *state;
    const Scenario *scenario = test_rule(arena, gunners)->scenario;
    Diagnostics diagnostics = {.arena = arena};
    assert_true(
        solver_check_scenario(solver_new(arena, &scenario->limits), scenario, &diagnostics));
    assert_int_equal(diagnostics.errors, 0);
    assert_int_equal(diagnostics.list.count, 1);
}

static void a_check_knows_which_ratios_are_reached(void **state) {
    Arena *arena = *state;
    const Scenario *scenario =
        test_rule(arena, "<table id='chart'>Die | 1:1 | 2:1 | 3:1\n1 | 0 | 1 | 2\n</table>"
                         "<rule id='fight'><input id='men' values='1..5'/><result value='chart[1, "
                         "ratio(men, 2)]'/></rule>")
            ->scenario;
    Diagnostics diagnostics = {.arena = arena};
    assert_true(
        solver_check_scenario(solver_new(arena, &scenario->limits), scenario, &diagnostics));
    assert_int_equal(diagnostics.list.count, 1);
    assert_contains(test_messages(&diagnostics), "column 3:1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_condition_sees_the_first_result),
        ARENA_TEST(choices_still_seek_the_first_result),
        ARENA_TEST(either_result_may_be_an_endless_count),
        ARENA_TEST(cards_are_told_apart_for_it),
        ARENA_TEST(a_shared_store_does_not_mistake_one_for_the_other),
        ARENA_TEST(a_gap_is_an_error_unless_allowed),
        ARENA_TEST(a_check_warns_of_a_gap_once),
        ARENA_TEST(a_check_knows_which_ratios_are_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
