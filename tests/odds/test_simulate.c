#include <math.h>

#include "rules/check/check.h"
#include "rules/odds/simulate.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"
#include "tests/support/xml.h"

static const Value no_inputs[1];

static const Rule *rule_of(Arena *arena, const char *steps) {
    return test_rule(arena, arena_printf(arena, "<rule id='r'>%s</rule>", steps));
}

static Simulation run(Arena *arena, const Rule *rule, SimulationOptions options) {
    Diagnostics diagnostics = {.arena = arena};
    Simulation simulation;
    assert_true(simulate(arena, rule, no_inputs, options, &simulation, &diagnostics));
    assert_string_equal(test_messages(&diagnostics), "");
    return simulation;
}

static void a_seed_decides_the_answer_and_the_trace_is_its_first_run(void **state) {
    Arena *arena = *state;
    const Rule *rule = rule_of(arena, "<result value='10d1000'/>");
    const Simulation first = run(arena, rule, (SimulationOptions){50, 7});
    assert_string_equal(first.exact_mean, run(arena, rule, (SimulationOptions){50, 7}).exact_mean);
    assert_string_not_equal(first.exact_mean,
                            run(arena, rule, (SimulationOptions){50, 8}).exact_mean);
    Trace trace;
    assert_true(simulate_trace(arena, rule, no_inputs, 7, &trace, &(Diagnostics){arena}));
    assert_int_equal(trace.result.number,
                     run(arena, rule, (SimulationOptions){1, 7}).tallies.items[0].result.number);
}

static void a_condition_sees_the_result_and_the_tally_is_of_what_was_asked(void **state) {
    Arena *arena = *state;
    Diagnostics diagnostics = {.arena = arena};
    const Rule *rule =
        check_of(arena, rule_of(arena, "<set id='x' to='d6'/><result value='7 - x'/>"),
                 source_text(arena, "of", "10 * x + result"), &diagnostics);
    require(rule);
    const Expr *given =
        check_given(arena, rule, source_text(arena, "given", "result is 2"), &diagnostics);
    const Simulation simulation = run(arena, rule, (SimulationOptions){100, 1, given});
    assert_int_equal(simulation.tallies.count, 1);
    assert_string_equal(simulation.exact_mean, "52");
}

static void a_statistic_that_is_no_number_is_a_gap_only_in_a_sweep(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_rule(
        arena,
        "<side id='red' name='Red'><unit name='Foot'><stat name='Save' value='N/A'/></unit></side>"
        "<rule id='r'><input id='target' units='red'/><result value='d6 is 1 and d6 at least "
        "target.save'/></rule>");
    for (int sweep = 0; sweep < 2; sweep++) {
        Diagnostics diagnostics = {.arena = arena};
        Simulation simulation;
        assert_int_equal(simulate(arena, rule, test_inputs(arena, rule, ""),
                                  (SimulationOptions){200, 1, NULL, sweep}, &simulation,
                                  &diagnostics),
                         sweep);
        assert_int_equal(simulation.unanswered, sweep);
        assert_int_equal(simulation.runs, 0);
        assert_int_equal(diagnostics.errors, !sweep);
        assert_contains(test_messages(&diagnostics), "N/A");
    }
}

static void assert_share(const Simulation *simulation, size_t tally, double chance) {
    require(tally < simulation->tallies.count);
    const double runs = (double)simulation->runs;
    assert_true(fabs((double)simulation->tallies.items[tally].count - runs * chance) <
                4 * sqrt(runs * chance * (1 - chance)));
}

/* With gains of 3 and -1, or -2 and 1, the first takes 0 in 3/7 of plays and the second in 2/7. */
static void hidden_choices_are_drawn_apart_from_their_mixtures(void **state) {
    const Rule *rule =
        test_rule(*state, "<table id='gain'>Plan|0|1\n0|3|-1\n1|-2|1</table><rule id='r'>"
                          "<choose id='x' values='0 1' seek='highest' hidden='yes'/><choose id='y' "
                          "values='0 1' seek='lowest'/><result value='gain[x, y]'/></rule>");
    const Simulation simulation = run(*state, rule, (SimulationOptions){5000, 1});
    static const double forty_ninths[] = {8, 15, 20, 6};
    for (size_t i = 0; i < COUNT_OF(forty_ninths); i++) {
        assert_share(&simulation, i, forty_ninths[i] / 49);
    }
}

static void a_choice_sees_the_dice_that_were_kept(void **state) {
    const Rule *rule = rule_of(
        *state, "<roll dice='3d6' pool='mine'/><choose id='face' values='1..6' seek='highest'/>"
                "<read pool='mine' each='die is face' id='called'/><read pool='mine' alike='most' "
                "id='most'/><result value='called - most'/>");
    assert_string_equal(run(*state, rule, (SimulationOptions){500, 1}).exact_mean, "0");
}

/* A new die averages 21/5, so only a first one of 5 or more is kept, which is one in three. */
static void a_plan_that_is_only_bounded_is_followed_too(void **state) {
    const Rule *rule =
        rule_of(*state, "<set id='x' to='d6!'/><choose id='again' values='0 1' seek='highest'/>"
                        "<set id='x' to='d6!' if='again'/><result value='x'/>");
    const Simulation simulation = run(*state, rule, (SimulationOptions){5000, 1});
    assert_share(&simulation, 0, 2.0 / 3 / 6);
    assert_share(&simulation, 4, 1.0 / 6 + 2.0 / 3 / 6);
}

static void intervals_cover_the_truth_about_95_times_in_100(void **state) {
    const Rule *rule = rule_of(*state, "<result value='d4 is 1'/>");
    int chances_covered = 0;
    int means_covered = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        const Simulation simulation = run(*state, rule, (SimulationOptions){300, seed});
        require(simulation.tallies.count == 2);
        const Tally hits = simulation.tallies.items[1];
        assert_int_equal(hits.count + simulation.tallies.items[0].count, 300);
        chances_covered += hits.low < 0.25 && 0.25 < hits.high;
        means_covered += simulation.mean_low < 0.25 && 0.25 < simulation.mean_high;
    }
    assert_in_range(chances_covered, 365, 393);
    assert_in_range(means_covered, 365, 393);
}

/* When all n runs agree, Wilson's interval starts at n / (n + 1.96^2). */
static void a_result_that_always_came_is_still_in_some_doubt(void **state) {
    const Simulation simulation =
        run(*state, rule_of(*state, "<outcome id='Win'/><result value='Win'/>"),
            (SimulationOptions){100, 1});
    assert_false(simulation.numeric);
    assert_true(fabs(simulation.tallies.items[0].low - 0.96301) < 1e-5);
    assert_true(fabs(simulation.tallies.items[0].high - 1) < 1e-9);
}

static void a_condition_counts_only_the_runs_that_meet_it(void **state) {
    const Rule *rule = rule_of(*state, "<set id='a' to='d6'/><result value='a mod 2'/>");
    const Expr *given = check_given(*state, rule, (Text){"a is 6"}, &(Diagnostics){*state});
    const Simulation simulation = run(*state, rule, (SimulationOptions){600, 1, given});
    assert_in_range(simulation.runs, 60, 140);
    assert_string_equal(simulation.exact_mean, "0");
}

static const char stopping[] =
    "<rule id='r'><repeat times='2'><set id='face' to='d6'/>"
    "<choose id='go' values='0 1' seek='highest'/><result value='face' if='not go'/></repeat>"
    "<result value='d6'/></rule>";

static void choices_follow_the_best_plan(void **state) {
    const Simulation simulation =
        run(*state, test_rule(*state, stopping), (SimulationOptions){4000, 1});
    assert_true(fabs(simulation.mean - 14.0 / 3) < 0.1);
}

static void with_no_plan_to_be_had_choices_are_random_and_it_says_so(void **state) {
    Arena *arena = *state;
    Diagnostics diagnostics = {.arena = arena};
    Limits limits = limits_standard();
    limits.most[LIMIT_STATES] = 6;
    const Scenario *scenario =
        check_scenario(arena, test_read_clean(arena, stopping), &limits, &diagnostics);
    Simulation simulation;
    assert_true(simulate(arena, scenario->rules.items[0], no_inputs, (SimulationOptions){4000, 1},
                         &simulation, &diagnostics));
    assert_contains(test_messages(&diagnostics), "warning: the best choice costs too much");
    assert_true(fabs(simulation.mean - 3.5) < 0.15);

    const Rule *endless = test_rule(
        arena, "<rule id='wait'><repeat counter='i' until='d2 is 1'/><result value='i'/></rule>"
               "<rule id='r'><choose id='a' values='1 2' seek='lowest'/>"
               "<result value='a * wait()'/></rule>");
    assert_true(
        simulate(arena, endless, no_inputs, (SimulationOptions){10, 1}, &simulation, &diagnostics));
}

static void runaway_rules_are_refused(void **state) {
    static const char *const cases[][2] = {
        {"<result value='1000000000d6'/>", "limit of 10000 dice"},
        {"<result value='d4000000000000'/>", "limit of 100000 faces"},
        {"<roll dice='d6' explode='1+' cap='99999' id='a'/>", "limit of 10000 dice"},
        {"<repeat/>", "limit of 1000000 passes"},
        {"<input id='n' values='0..999999'/><result value='r(n + 1)'/>", "too deeply"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diagnostics = {.arena = *state};
        assert_false(simulate(*state, rule_of(*state, cases[i][0]), no_inputs,
                              (SimulationOptions){10, 1}, &(Simulation){0}, &diagnostics));
        assert_contains(test_messages(&diagnostics), cases[i][1]);
    }
}

static void a_long_trace_is_cut_short_but_keeps_its_result(void **state) {
    const Rule *rule = rule_of(*state, "<repeat times='50000' counter='i'/><result value='i'/>");
    Trace trace;
    assert_true(simulate_trace(*state, rule, no_inputs, 1, &trace, &(Diagnostics){*state}));
    Buffer story = {.arena = *state};
    trace_format(&trace, &story);
    assert_contains(buffer_text(&story), "too long to tell)\n  result: 50000\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_seed_decides_the_answer_and_the_trace_is_its_first_run),
        ARENA_TEST(a_condition_sees_the_result_and_the_tally_is_of_what_was_asked),
        ARENA_TEST(a_statistic_that_is_no_number_is_a_gap_only_in_a_sweep),
        ARENA_TEST(hidden_choices_are_drawn_apart_from_their_mixtures),
        ARENA_TEST(a_choice_sees_the_dice_that_were_kept),
        ARENA_TEST(a_plan_that_is_only_bounded_is_followed_too),
        ARENA_TEST(intervals_cover_the_truth_about_95_times_in_100),
        ARENA_TEST(a_result_that_always_came_is_still_in_some_doubt),
        ARENA_TEST(a_condition_counts_only_the_runs_that_meet_it),
        ARENA_TEST(choices_follow_the_best_plan),
        ARENA_TEST(with_no_plan_to_be_had_choices_are_random_and_it_says_so),
        ARENA_TEST(runaway_rules_are_refused),
        ARENA_TEST(a_long_trace_is_cut_short_but_keeps_its_result)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
