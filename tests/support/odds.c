#include "tests/support/odds.h"

#include "rules/check/check.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

const char *test_odds_text(Arena *arena, const Rule *rule, const Odds *odds) {
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < odds->count; i++) {
        buffer_printf(&out, "%s%s:%s", i > 0 ? " " : "",
                      rule_value_text(arena, rule, odds->chances[i].result),
                      fraction_text(arena, odds->chances[i].chance));
    }
    return buffer_text(&out);
}

const Odds *test_solve(Arena *arena, const Rule *rule, const char *inputs, const char *given) {
    Diagnostics diagnostics = {.arena = arena};
    const Expr *condition =
        given ? check_given(arena, rule, source_text(arena, "given", given), &diagnostics) : NULL;
    const Odds *odds[2];
    for (size_t fast = 0; fast < 2; fast++) {
        Solver *solver = solver_new(arena, &rule->scenario->limits);
        solver_set_fast_paths(solver, fast);
        odds[fast] = solver_odds(solver, arena, rule, test_inputs(arena, rule, inputs), condition,
                                 &diagnostics);
        assert_string_equal(test_messages(&diagnostics), "");
        require(odds[fast]);
    }
    assert_string_equal(test_odds_text(arena, rule, odds[0]), test_odds_text(arena, rule, odds[1]));
    return odds[1];
}

const Rule *test_steps(Arena *arena, const char *before, const char *steps) {
    return test_rule(arena, arena_printf(arena, "%s<rule id='tested'>%s</rule>", before, steps));
}

const char *test_odds(Arena *arena, const char *before, const char *steps) {
    const Rule *rule = test_steps(arena, before, steps);
    return test_odds_text(arena, rule, test_solve(arena, rule, "", NULL));
}

const char *test_refusal(Arena *arena, const Rule *rule, const Limits *limits) {
    Diagnostics diagnostics = {.arena = arena};
    Solver *solver = solver_new(arena, limits ? limits : &rule->scenario->limits);
    assert_null(solver_odds(solver, arena, rule, test_inputs(arena, rule, ""), NULL, &diagnostics));
    assert_true(diagnostics.errors > 0);
    return test_messages(&diagnostics);
}
