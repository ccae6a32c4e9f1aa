/* The host's clock, and its way to stop the work. */
#include "rules/check/check.h"
#include "rules/odds/example.h"
#include "rules/odds/simulate.h"
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

/* Has no end of states. */
#define WALK                                                                                       \
    "<set id='place' to='0'/><repeat until='place * place is 2'>"                                  \
    "<set id='place' to='place + 2 * d2 - 3'/></repeat><result value='0'/>"

/* Time moves only when it is read. */
typedef struct {
    Host host;
    int64_t now, tick;
    int64_t asked, cancel_at; /* how often whether to stop */
} Timer;

static int64_t read_clock(const Host *host) {
    Timer *timer = host->context;
    return timer->now += timer->tick;
}

static bool is_cancelled(const Host *host) {
    Timer *timer = host->context;
    return ++timer->asked >= timer->cancel_at;
}

static Timer *timer_new(Arena *arena, int64_t tick, int64_t cancel_at) {
    Timer *timer = ARENA_NEW(arena, Timer);
    *timer = (Timer){{timer, .clock = read_clock, .is_cancelled = is_cancelled},
                     .now = -1000000,
                     .tick = tick,
                     .cancel_at = cancel_at};
    return timer;
}

static const Scenario *timed(Arena *arena, const Timer *timer, const char *rules) {
    Limits limits = limits_standard();
    limits.host = &timer->host;
    Diagnostics diagnostics = {.arena = arena};
    const Node *root = test_rule(arena, rules)->node->parent;
    return check_scenario(arena, root, &limits, &diagnostics);
}

static const Rule *timed_steps(Arena *arena, const Timer *timer, const char *steps) {
    return timed(arena, timer, arena_printf(arena, "<rule id='r'>%s</rule>", steps))
        ->rules.items[0];
}

static void assert_cancelled(const Diagnostics *diagnostics, const Timer *timer) {
    assert_int_equal(diagnostics->list.count, 1);
    assert_int_equal(diagnostics->errors, 1);
    assert_contains(test_messages(diagnostics), "the rule 'r' was cancelled");
    assert_lacks(test_messages(diagnostics), "limit");
    assert_lacks(test_messages(diagnostics), "simulate");
    assert_in_range(timer->asked - timer->cancel_at, 0, 10);
}

/* Eight seconds have gone by at the ninth reading. */
static void seconds_are_those_of_the_host_s_clock(void **state) {
    Timer *timer = timer_new(*state, 1000, INT64_MAX);
    assert_contains(test_refusal(*state, timed_steps(*state, timer, WALK), NULL),
                    "past the limit of 8 seconds");
    assert_int_equal(timer->now, -1000000 + 9 * 1000);
}

static void a_simulation_keeps_the_same_time(void **state) {
    Arena *arena = *state;
    const Rule *rule =
        timed_steps(arena, timer_new(arena, 1000, INT64_MAX), "<result value='d6'/>");
    Diagnostics diagnostics = {.arena = arena};
    Simulation simulation;
    assert_true(simulate(arena, rule, test_inputs(arena, rule, ""), (SimulationOptions){100000},
                         &simulation, &diagnostics));
    assert_contains(test_messages(&diagnostics), "time ran out after");
}

static void every_kind_of_work_stops_when_cancelled(void **state) {
    static const char *const costly[] = {
        (WALK), "<result value='2000d100'/>",
        "<roll dice='200d20' keep='highest 100' id='x'/><result value='x'/>",
        "<repeat counter='n' until='d500 is 1'/><result value='n'/>",
        ("<set id='x' to='0'/><repeat times='300'><choose id='c' values='2..20' seek='highest'/>"
         "<set id='x' to='(x + d(c)) mod 500'/></repeat><result value='x'/>")};
    Arena *arena = *state;
    for (size_t i = 0; i < COUNT_OF(costly); i++) {
        for (int64_t cancel_at = 1; cancel_at < 30; cancel_at *= 3) {
            const Timer *timer = timer_new(arena, 0, cancel_at);
            const Rule *rule = timed_steps(arena, timer, costly[i]);
            Diagnostics diagnostics = {.arena = arena};
            assert_null(solver_odds(solver_new(arena, &rule->scenario->limits), arena, rule, NULL,
                                    NULL, &diagnostics));
            assert_cancelled(&diagnostics, timer);
        }
    }
}

static void a_check_of_many_small_questions_stops_with_one_message(void **state) {
    Arena *arena = *state;
    const Timer *timer = timer_new(arena, 0, 50);
    const Scenario *scenario =
        timed(arena, timer,
              "<rule id='r'><input id='n' values='1..9000'/><result value='n'/></rule>"
              "<rule id='later'><result value='d6'/></rule>");
    Diagnostics diagnostics = {.arena = arena};
    assert_false(
        solver_check_scenario(solver_new(arena, &scenario->limits), scenario, &diagnostics));
    assert_cancelled(&diagnostics, timer);
}

static void examples_stop_with_one_message(void **state) {
    const Timer *timer = timer_new(*state, 0, 1);
    const Rule *rule = timed_steps(
        *state, timer, "<result value='d6'/><example mean='7/2'/><example mean='7/2'/>");
    Diagnostics diagnostics = {.arena = *state};
    assert_false(examples_check(rule, &diagnostics));
    assert_cancelled(&diagnostics, timer);
}

static void a_cancelled_simulation_gives_no_estimate(void **state) {
    static const char *const steps[] = {"<result value='d6'/>",
                                        "<choose id='c' values='1..2' seek='highest'/>" WALK};
    Arena *arena = *state;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const Timer *timer = timer_new(arena, 0, 5);
        const Rule *rule = timed_steps(arena, timer, steps[i]);
        Diagnostics diagnostics = {.arena = arena};
        Simulation simulation;
        assert_false(simulate(arena, rule, test_inputs(arena, rule, ""),
                              (SimulationOptions){1000000}, &simulation, &diagnostics));
        assert_cancelled(&diagnostics, timer);
    }
}

static void a_cancelled_question_is_not_remembered_as_refused(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_steps(arena, "", "<result value='d2'/>");
    SolverStore *store = solver_store_new(arena);
    Diagnostics diagnostics = {.arena = arena};
    for (int cancelled = 1; cancelled >= 0; cancelled--) {
        Limits limits = limits_standard();
        limits.host = cancelled ? &timer_new(arena, 0, 1)->host : NULL;
        Arena *own = arena_child(arena);
        Solver *solver = solver_new(own, &limits);
        solver_share(solver, store);
        assert_int_equal(solver_odds(solver, arena, rule, NULL, NULL, &diagnostics) == NULL,
                         cancelled);
        arena_clear(own);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(seconds_are_those_of_the_host_s_clock),
        ARENA_TEST(a_simulation_keeps_the_same_time),
        ARENA_TEST(every_kind_of_work_stops_when_cancelled),
        ARENA_TEST(a_check_of_many_small_questions_stops_with_one_message),
        ARENA_TEST(examples_stop_with_one_message),
        ARENA_TEST(a_cancelled_simulation_gives_no_estimate),
        ARENA_TEST(a_cancelled_question_is_not_remembered_as_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
