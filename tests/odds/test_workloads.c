/* The benchmark workloads give the answers that Icepool does. */
#include <pthread.h>

#include "tests/support/odds.h"
#include "tests/support/program.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const Scenario *workloads(Arena *arena) {
    Diagnostics diagnostics = {.arena = arena};
    return test_scenario(arena, test_read(arena, "tests/bench", "workloads.xml"), &diagnostics);
}

static const Odds *solve(Arena *arena, const char *id, const char *inputs) {
    const Rule *rule = scenario_rule(workloads(arena), id);
    require(rule);
    const Odds *odds =
        solver_odds(solver_new(arena, &rule->scenario->limits), arena, rule,
                    test_inputs(arena, rule, inputs), NULL, &(Diagnostics){.arena = arena});
    require(odds);
    return odds;
}

static const char *first_chance(Arena *arena, const char *id, const char *inputs) {
    return fraction_decimal(arena, solve(arena, id, inputs)->chances[0].chance, 12);
}

static void pools(void **state) {
    Arena *arena = *state;
    const Odds *odds = solve(arena, "sum", "n=100");
    assert_string_equal(fraction_decimal(arena, odds_of(arena, odds, value_number(350)), 13),
                        "0.0233226060153");
    for (size_t i = 0; i < odds->count; i++) {
        const char *text = fraction_text(arena, odds->chances[i].chance);
        assert_fraction(arena, fraction_parse(arena, text), text);
    }
    assert_fraction(arena, solve(arena, "sum", "n=1000")->mean, "3500");
    assert_string_equal(fraction_decimal(arena, solve(arena, "keep", "n=40 sides=6 k=10")->mean, 9),
                        "56.388266278");
    assert_string_equal(
        fraction_decimal(arena, solve(arena, "keep", "n=100 sides=10 k=20")->mean, 9),
        "188.392708720");
    assert_fraction(arena, odds_of(arena, solve(arena, "bridge", ""), value_number(10)),
                    "9546636/101504725");
}

static void battles(void **state) {
    assert_string_equal(first_chance(*state, "risk", "attackers=100 defenders=100"),
                        "0.824362866125");
    assert_string_equal(first_chance(*state, "firefight", "n=20"), "0.499222327364");
    assert_string_equal(first_chance(*state, "firefight", "n=40"), "0.499693119571");
}

typedef struct {
    SolverStore *store;
    const Rule *rule;
    Arena *arena;
    int64_t states;
    const Odds *odds;
} Asker;

static void *ask(void *context) {
    Asker *asker = context;
    Limits limits = limits_standard();
    limits.most[LIMIT_STATES] = asker->states;
    Solver *solver = solver_new(asker->arena, &limits);
    solver_share(solver, asker->store);
    const Value inputs[] = {value_number(20)};
    asker->odds = solver_odds(solver, asker->arena, asker->rule, inputs, NULL,
                              &(Diagnostics){.arena = asker->arena});
    return NULL;
}

/* The last asker is allowed too few states to have worked it out. */
static void threads_share_costly_odds(void **state) {
    Arena *arena = *state;
    const Rule *rule = scenario_rule(workloads(arena), "firefight");
    SolverStore *store = solver_store_new(arena);
    Asker askers[] = {{store, rule, arena_child(arena), 100000},
                      {store, rule, arena_child(arena), 100000},
                      {store, rule, arena_child(arena), 1}};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, ask, &askers[0]), 0);
    ask(&askers[1]);
    assert_int_equal(pthread_join(thread, NULL), 0);
    ask(&askers[2]);
    for (size_t i = 0; i < COUNT_OF(askers); i++) {
        require(askers[i].odds);
        assert_string_equal(fraction_decimal(arena, askers[i].odds->chances[0].chance, 12),
                            "0.499222327364");
    }
}

static void they_share_a_refusal_too(void **state) {
    Arena *arena = *state;
    const Rule *rule = scenario_rule(workloads(arena), "firefight");
    SolverStore *store = solver_store_new(arena);
    Asker askers[] = {{store, rule, arena_child(arena), 1},
                      {store, rule, arena_child(arena), 100000}};
    for (size_t i = 0; i < COUNT_OF(askers); i++) {
        ask(&askers[i]);
        assert_null(askers[i].odds);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(pools),
        ARENA_TEST(battles),
        ARENA_TEST(threads_share_costly_odds),
        ARENA_TEST(they_share_a_refusal_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
