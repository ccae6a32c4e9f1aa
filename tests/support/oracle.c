#include "tests/support/oracle.h"

#include "generator/read/read.h"
#include "rules/check/check.h"
#include "rules/model/selection.h"
#include "rules/odds/odds.h"

typedef struct {
    Ratio chance;
} Expected;

typedef struct {
    const char *path;
    const Oracle *oracle;
} Subject;

void expect_word(Case *c, const char *word, Ratio chance) {
    if (fraction_is_zero(chance)) {
        return;
    }
    void **slot = hash_slot_string(&c->expected, word);
    const Expected *earlier = *slot;
    Expected *expected = ARENA_NEW(c->arena, Expected);
    expected->chance = earlier ? plus(c, earlier->chance, chance) : chance;
    *slot = expected;
}

void expect_number(Case *c, int number, Ratio chance) {
    expect_word(c, arena_printf(c->arena, "%d", number), chance);
}

void expect_either(Case *c, const char *yes, Ratio chance, const char *no) {
    expect_word(c, yes, chance);
    expect_word(c, no, fails(c, chance));
}

Ratio ratio(Case *c, int64_t top, int64_t bottom) {
    return fraction_new(c->arena, top, bottom);
}

Ratio plus(Case *c, Ratio a, Ratio b) {
    return fraction_add(c->arena, a, b);
}

Ratio times(Case *c, Ratio a, Ratio b) {
    return fraction_multiply(c->arena, a, b);
}

Ratio fails(Case *c, Ratio chance) {
    return fraction_complement(c->arena, chance);
}

Ratio power(Case *c, Ratio base, int exponent) {
    if (exponent == 0) {
        return ratio(c, 1, 1);
    }
    const Fraction *half = power(c, times(c, base, base), exponent / 2);
    return exponent % 2 == 1 ? times(c, half, base) : half;
}

int64_t ways(int n, int k) {
    int64_t count = k >= 0 && k <= n;
    for (int i = 1; i <= k && count > 0; i++) {
        count = count * (n - k + i) / i;
    }
    return count;
}

Ratio on_d6(Case *c, int needs) {
    const int faces = needs < 1 ? 6 : 7 - needs;
    return ratio(c, faces < 0 ? 0 : faces, 6);
}

Ratio binomial(Case *c, int n, int k, Ratio chance) {
    return times(c, ratio(c, ways(n, k), 1),
                 times(c, power(c, chance, k), power(c, fails(c, chance), n - k)));
}

Ratio binomial_tail(Case *c, int n, int k, Ratio chance) {
    Ratio sum = ratio(c, 0, 1);
    for (int i = k; i <= n; i++) {
        sum = plus(c, sum, binomial(c, n, i, chance));
    }
    return sum;
}

/* De Moivre's formula. */
Ratio dice_total(Case *c, int n, int total) {
    int64_t count = n == 0 && total == 0;
    for (int k = 0; n > 0 && k <= n; k++) {
        count += (k % 2 == 0 ? 1 : -1) * ways(n, k) * ways(total - 6 * k - 1, n - 1);
    }
    return times(c, ratio(c, count, 1), power(c, ratio(c, 1, 6), n));
}

Ratio pack_holds(Case *c, int marked, int drawn, int k) {
    return ratio(c, ways(marked, k) * ways(52 - marked, drawn - k), ways(52, drawn));
}

Ratio wins_roll_off(Case *c, int edge) {
    int wins = 0;
    int losses = 0;
    for (int roll = 0; roll < 36; roll++) {
        wins += roll / 6 + edge > roll % 6;
        losses += roll / 6 + edge < roll % 6;
    }
    return ratio(c, wins, wins + losses);
}

static void compare(Case *c, const Rule *rule, const Value *inputs, const Odds *odds) {
    for (size_t i = 0; i < odds->count; i++) {
        const char *result = rule_value_text(c->arena, rule, odds->chances[i].result);
        const Expected *expected = hash_get_string(&c->expected, result);
        if (!expected || fraction_compare(expected->chance, odds->chances[i].chance) != 0) {
            fail_msg("%s: %s has %s, not %s", rule_inputs_text(c->arena, rule, inputs), result,
                     fraction_text(c->arena, odds->chances[i].chance),
                     expected ? fraction_text(c->arena, expected->chance) : "0");
        }
    }
    assert_int_equal(odds->count, c->expected.count);
}

static void the_rule_is_right_for_all_inputs(void **state) {
    const Subject *subject = *state;
    Arena *arena = arena_new();
    Diagnostics diagnostics = {.arena = arena};
    const ReadOptions options = {limits_standard(), test_host()};
    const Node *root = read_scenario(arena, subject->path, &options, &diagnostics).root;
    const Scenario *scenario = check_scenario(arena, root, &options.limits, &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    const Rule *rule = scenario_rule(scenario, subject->oracle->rule);
    require(rule != NULL);
    const Selection all = selection_all(arena, rule);
    assert_int_equal(selection_count(&all), subject->oracle->combinations);
    Solver *solver = solver_new(arena, &options.limits);
    Arena *scratch = arena_child(arena);
    for (Combination at = selection_first(arena, &all); at.inputs; selection_next(&at)) {
        Case c = {.arena = scratch, .expected.arena = scratch};
        for (size_t i = 0; i < rule->inputs.count; i++) {
            uint64_t position = 0;
            value_set_find(&all.values[i], at.inputs[i], &position);
            c.in[i] = value_is_word(at.inputs[i]) ? (int)position : (int)at.inputs[i].number;
        }
        subject->oracle->oracle(&c);
        const Odds *odds = solver_odds(solver, scratch, rule, at.inputs, NULL, &diagnostics);
        assert_string_equal(test_messages(&diagnostics), "");
        require(odds != NULL);
        compare(&c, rule, at.inputs, odds);
        arena_clear(scratch);
    }
    arena_free(arena);
}

int oracles_run(const char *path, const Oracle *oracles, size_t count) {
    Arena *arena = arena_new();
    struct CMUnitTest *tests = ARENA_ARRAY(arena, struct CMUnitTest, count);
    Subject *subjects = ARENA_ARRAY(arena, Subject, count);
    for (size_t i = 0; i < count; i++) {
        subjects[i] = (Subject){path, &oracles[i]};
        tests[i] = (struct CMUnitTest){oracles[i].rule, the_rule_is_right_for_all_inputs, NULL,
                                       NULL, &subjects[i]};
    }
    const int failed = _cmocka_run_group_tests(path, tests, count, NULL, NULL);
    arena_free(arena);
    return failed;
}
