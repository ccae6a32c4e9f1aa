/* On random rules the solver equals brute force exactly, and the simulator comes close. */
#include <stdlib.h>

#include "tests/support/test.h"
#include "tests/support/trial.h"

enum {
    PASSES_COMPARED = 4
};

typedef struct {
    int64_t solved, faulty, failed;
} Score;

/* These rules are small, so the solver must choose fractions. */
static const Odds *solve(Trial *trial, bool fast_paths) {
    Solver *solver = trial_solver(trial, METHOD_ANY);
    solver_set_fast_paths(solver, fast_paths);
    const Odds *odds = trial_solve(trial, solver);
    assert_false(odds && odds->bounded);
    return odds;
}

static const char *compare_solver(Trial *trial, const BruteOdds *truth, bool fast_paths) {
    const char *wrong = compare_odds(trial, solve(trial, fast_paths), trial->rule, truth);
    return wrong && !fast_paths ? arena_printf(trial->arena, "%s, with fast paths off", wrong)
                                : wrong;
}

static void all_three_agree_on_random_rules(void **state) {
    const Seeds *seeds = *state;
    Arena *arena = arena_new();
    Score score = {0};
    for (int64_t seed = seeds->first; seed < seeds->first + seeds->count; seed++) {
        arena_clear(arena);
        Trial trial = trial_open(arena, random_rule(arena, (uint64_t)seed));
        const BruteOdds truth = brute_force(arena, trial.rule, trial.inputs, trial.given);
        if (truth.status == BRUTE_TOO_LARGE) {
            continue;
        }
        ++*(truth.status == BRUTE_SOLVED ? &score.solved : &score.faulty);
        const char *wrong = compare_solver(&trial, &truth, true);
        wrong = wrong ? wrong : compare_solver(&trial, &truth, false);
        if (!wrong && truth.status == BRUTE_SOLVED) {
            wrong = compare_simulator(&trial, trial.rule, &truth, (uint64_t)seed);
        }
        trial_record(&trial, seed, wrong, &score.failed);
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
            chance.result.number < PASSES_COMPARED
                ? compare_chance(trial->arena, "an early chance",
                                 odds_of(trial->arena, odds, chance.result), chance.chance)
                : NULL;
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
        Trial trial = trial_open(arena, random_counting_rule(arena, (uint64_t)seed, 0));
        const Fraction *mean = brute_mean_passes(arena, trial.rule, trial.inputs);
        if (!mean) {
            continue;
        }
        const Trial bounded =
            trial_open(arena, random_counting_rule(arena, (uint64_t)seed, PASSES_COMPARED));
        const BruteOdds start = trial.rule->chooses
                                    ? (BruteOdds){0}
                                    : brute_force(arena, bounded.rule, bounded.inputs, NULL);
        const char *wrong = compare_counting(&trial, mean, &start, true);
        trial_record(&trial, seed, wrong ? wrong : compare_counting(&trial, mean, &start, false),
                     &score.failed);
        score.solved++;
    }
    arena_free(arena);
    assert_int_equal(score.failed, 0);
    assert_true(score.solved >= seeds->count / 10);
}

int main(int count, char **arguments) {
    Seeds seeds = {1, 500};
    if (!seeds_read(count, arguments, &seeds)) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(all_three_agree_on_random_rules, &seeds),
        cmocka_unit_test_prestate(an_endless_count_has_the_exact_mean, &seeds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
