/* On random rules the solver equals brute force exactly, and the simulator comes close.
 *
 * For a longer search, give the first seed and a count: `test_properties 1000 50000`. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "rules/check/check.h"
#include "rules/odds/simulate.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_rule.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

enum {
    RUNS = 600,
    PASSES_COMPARED = 4
};

typedef struct {
    int64_t first, count;
} Seeds;

typedef struct {
    Arena *arena;
    RandomRule text;
    const Rule *rule;
    const Value *inputs;
    const Expr *given;
    Diagnostics diagnostics;
} Trial;

typedef struct {
    int64_t solved, faulty, failed;
} Score;

static Trial open_trial(Arena *arena, RandomRule text) {
    Trial trial = {arena, text, test_rule(arena, text.xml), .diagnostics.arena = arena};
    trial.inputs = test_inputs(arena, trial.rule, text.inputs);
    if (text.given) {
        trial.given = check_given(arena, trial.rule, source_text(arena, "given", text.given),
                                  &trial.diagnostics);
        require(trial.given != NULL);
    }
    return trial;
}

static const Odds *solve(Trial *trial, bool fast_paths) {
    Solver *solver = solver_new(trial->arena, &trial->rule->scenario->limits);
    solver_set_fast_paths(solver, fast_paths);
    return solver_odds(solver, trial->arena, trial->rule, trial->inputs, trial->given,
                       &trial->diagnostics);
}

static const Fraction *sum_of(Arena *arena, const BruteOdds *truth) {
    const Fraction *sum = fraction_new(arena, 0, 1);
    for (size_t i = 0; i < truth->chances.count; i++) {
        sum = fraction_add(arena, sum, truth->chances.items[i].chance);
    }
    return sum;
}

/* Each of these returns NULL, or what is wrong. */

static const char *compare_chance(const Trial *trial, const Odds *odds, Chance truth) {
    Arena *arena = trial->arena;
    const Fraction *found = odds_of(arena, odds, truth.result);
    return fraction_compare(found, truth.chance) == 0
               ? NULL
               : arena_printf(arena, "the chance of %s is %s, not %s",
                              rule_value_text(arena, trial->rule, truth.result),
                              fraction_text(arena, truth.chance), fraction_text(arena, found));
}

static const char *compare_solver(Trial *trial, const BruteOdds *truth, bool fast_paths) {
    Arena *arena = trial->arena;
    const Odds *odds = solve(trial, fast_paths);
    if (!odds || truth->status == BRUTE_FAULT) {
        return odds ? "the solver missed a fault"
                    : (truth->status == BRUTE_FAULT ? NULL : "the solver found a false fault");
    }
    const Fraction *whole = sum_of(arena, truth);
    const Fraction *mean = fraction_new(arena, 0, 1);
    for (size_t i = 0; i < truth->chances.count; i++) {
        Chance chance = truth->chances.items[i];
        chance.chance = fraction_divide(arena, chance.chance, whole);
        const char *wrong = compare_chance(trial, odds, chance);
        if (wrong) {
            return arena_printf(arena, "%s (fast paths %s)", wrong, fast_paths ? "on" : "off");
        }
        const Fraction *number = fraction_new(arena, chance.result.number, 1);
        mean = fraction_add(arena, mean, fraction_multiply(arena, chance.chance, number));
    }
    if (odds->count != truth->chances.count || odds->rest) {
        return "the solver has further results";
    }
    if (trial->given && fraction_compare(odds->given, whole) != 0) {
        return "the chance of the condition differs";
    }
    return odds->numeric && fraction_compare(odds->mean, mean) != 0 ? "the mean differs" : NULL;
}

static const char *compare_simulator(Trial *trial, const BruteOdds *truth, uint64_t seed) {
    Simulation simulation;
    if (!simulate(trial->arena, trial->rule, trial->inputs,
                  (SimulationOptions){RUNS, seed, trial->given}, &simulation,
                  &trial->diagnostics)) {
        return "the simulator found a false fault";
    }
    int64_t accounted = 0;
    for (size_t i = 0; i < truth->chances.count; i++) {
        int64_t count = 0;
        for (size_t j = 0; j < simulation.tallies.count; j++) {
            const Tally *tally = &simulation.tallies.items[j];
            count += value_equal(tally->result, truth->chances.items[i].result) ? tally->count : 0;
        }
        const double chance = fraction_to_double(truth->chances.items[i].chance);
        if (fabs((double)count - RUNS * chance) > 5 * sqrt(RUNS * chance * (1 - chance)) + 4) {
            return "the simulator is more than five standard deviations out";
        }
        accounted += count;
    }
    return accounted == simulation.runs ? NULL : "the simulator has an impossible result";
}

static void record(Score *score, const Trial *trial, int64_t seed, const char *wrong) {
    if (wrong && score->failed++ < 5) {
        const char *rules = strstr(trial->text.xml, "<rule");
        fprintf(stderr, "\nseed %lld, %s, given %s: %s\n%s%s", (long long)seed, trial->text.inputs,
                trial->text.given ? trial->text.given : "nothing", wrong, rules,
                test_messages(&trial->diagnostics));
    }
}

static void all_three_agree_on_random_rules(void **state) {
    const Seeds *seeds = *state;
    Arena *arena = arena_new();
    Score score = {0};
    for (int64_t seed = seeds->first; seed < seeds->first + seeds->count; seed++) {
        arena_clear(arena);
        Trial trial = open_trial(arena, random_rule(arena, (uint64_t)seed));
        const BruteOdds truth = brute_force(arena, trial.rule, trial.inputs, trial.given);
        if (truth.status == BRUTE_TOO_LARGE) {
            continue;
        }
        ++*(truth.status == BRUTE_SOLVED ? &score.solved : &score.faulty);
        const char *wrong = compare_solver(&trial, &truth, true);
        wrong = wrong ? wrong : compare_solver(&trial, &truth, false);
        if (!wrong && truth.status == BRUTE_SOLVED) {
            wrong = compare_simulator(&trial, &truth, (uint64_t)seed);
        }
        record(&score, &trial, seed, wrong);
    }
    arena_free(arena);
    print_message("%lld solved, %lld with faults\n", (long long)score.solved,
                  (long long)score.faulty);
    assert_int_equal(score.failed, 0);
    assert_true(score.solved >= seeds->count * 2 / 3);
}

static const char *compare_counting(Trial *trial, const Fraction *mean, const BruteOdds *start,
                                    bool fast_paths) {
    const Odds *odds = solve(trial, fast_paths);
    if (!odds) {
        return "the solver found a false fault";
    }
    const Fraction *whole = odds->rest ? odds->rest : fraction_new(trial->arena, 0, 1);
    for (size_t i = 0; i < odds->count; i++) {
        whole = fraction_add(trial->arena, whole, odds->chances[i].chance);
    }
    if (!fraction_is_one(whole) ||
        (odds->rest && fraction_compare_to(odds->rest, 1, 1000000) >= 0)) {
        return "the rest is wrong";
    }
    for (size_t i = 0; i < start->chances.count; i++) {
        const Chance chance = start->chances.items[i];
        const char *wrong =
            chance.result.number < PASSES_COMPARED ? compare_chance(trial, odds, chance) : NULL;
        if (wrong) {
            return wrong;
        }
    }
    return fraction_compare(odds->mean, mean) == 0 ? NULL : "the mean of the counter differs";
}

/* Unless there are choices, which a bound would change, it starts as a bounded loop does. */
static void an_endless_count_has_the_exact_mean(void **state) {
    const Seeds *seeds = *state;
    Arena *arena = arena_new();
    Score score = {0};
    for (int64_t seed = seeds->first; seed < seeds->first + seeds->count / 5; seed++) {
        arena_clear(arena);
        Trial trial = open_trial(arena, random_counting_rule(arena, (uint64_t)seed, 0));
        const Fraction *mean = brute_mean_passes(arena, trial.rule, trial.inputs);
        if (!mean) {
            continue;
        }
        const Trial bounded =
            open_trial(arena, random_counting_rule(arena, (uint64_t)seed, PASSES_COMPARED));
        const BruteOdds start = trial.rule->chooses
                                    ? (BruteOdds){0}
                                    : brute_force(arena, bounded.rule, bounded.inputs, NULL);
        const char *wrong = compare_counting(&trial, mean, &start, true);
        record(&score, &trial, seed, wrong ? wrong : compare_counting(&trial, mean, &start, false));
        score.solved++;
    }
    arena_free(arena);
    assert_int_equal(score.failed, 0);
    assert_true(score.solved >= seeds->count / 10);
}

int main(int count, char **arguments) {
    Seeds seeds = {1, 500};
    if (count == 3 && (!text_to_integer(arguments[1], &seeds.first) ||
                       !text_to_integer(arguments[2], &seeds.count))) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(all_three_agree_on_random_rules, &seeds),
        cmocka_unit_test_prestate(an_endless_count_has_the_exact_mean, &seeds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
