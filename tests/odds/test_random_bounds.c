/* On random rules, bounds that are forced hold the exact answer, and are as narrow as promised. */
#include <stdlib.h>

#include "tests/support/random_circles.h"
#include "tests/support/test.h"
#include "tests/support/trial.h"

typedef struct {
    int64_t bounded, means, decisions, failed;
} Score;

/* Each of these returns NULL, or what is wrong. */

/* Odds that may have a rest, each of whose true chances is within `slack` of that in `exact`. */
static const char *compare_lists(const Trial *trial, const Odds *found, const Rule *known,
                                 const Odds *exact, const Fraction *slack) {
    Arena *arena = trial->arena;
    const char *wrong = NULL;
    for (size_t i = 0; i < found->count && !wrong; i++) {
        const char *name = rule_value_text(arena, trial->rule, found->chances[i].result);
        Value result = {0};
        require(rule_value_parse(known, name, &result));
        if (!odds_rest_holds(exact, result)) {
            wrong = compare_chance(arena, arena_printf(arena, "the chance of %s", name),
                                   found->chances[i].chance,
                                   fraction_add(arena, odds_of(arena, exact, result), slack));
        }
    }
    for (size_t i = 0; i < exact->count && !wrong; i++) {
        const Value result = exact->chances[i].result;
        if (value_is_word(result) || odds_rest_holds(found, result)) {
            continue;
        }
        const Fraction *truth =
            fraction_add(arena, odds_at_least(arena, exact, result.number), slack);
        if (fraction_compare(odds_at_least(arena, found, result.number), truth) != 0 ||
            fraction_compare(odds_of(arena, found, result),
                             fraction_add(arena, exact->chances[i].chance, slack)) != 0) {
            wrong = arena_printf(arena, "the bounds on %lld, or on at least that, miss",
                                 (long long)result.number);
        }
    }
    if (!wrong && found->rest && fraction_compare_to(found->rest, 1, 1000000) > 0) {
        return "the list stops too soon";
    }
    return wrong || !exact->given
               ? wrong
               : compare_chance(arena, "the chance of the condition", found->given,
                                fraction_add(arena, exact->given, slack));
}

static const char *compare_answers(const Trial *trial, const Odds *found, const Odds *exact) {
    Arena *arena = trial->arena;
    const char *wrong = NULL;
    if (found && exact && exact->rest) {
        wrong = compare_lists(trial, found, trial->rule, exact, fraction_new(arena, 0, 1));
        wrong = wrong || !exact->mean ? wrong
                                      : compare_mean(arena, "the mean", found->mean, exact->mean);
    } else {
        const BruteOdds truth = odds_as_truth(arena, exact);
        wrong = compare_odds(trial, found, trial->rule, &truth);
    }
    const bool has_variance = !wrong && found && exact && found->variance && exact->variance;
    return has_variance && fraction_compare(found->variance, exact->variance) != 0
               ? "the variance is outside its bounds"
               : wrong;
}

static const char *compare_decision(Arena *arena, const Decision *found, const Decision *exact) {
    if (found->step != exact->step || found->offer_count != exact->offer_count) {
        return "the plan has another position";
    }
    for (size_t i = 0; i < exact->offer_count; i++) {
        const Offer *offer = &found->offers[i];
        const Offer *truth = &exact->offers[i];
        if (!offer->mean != !truth->mean) {
            return "the plans differ on whether an option may never end";
        }
        const char *wrong =
            truth->mean ? compare_balance(arena, "an option's mean", offer->mean, truth->mean)
                        : NULL;
        if (wrong || (truth->best && !offer->best)) {
            return wrong ? wrong : "the plan rules out a best option";
        }
    }
    const Offer *taken = &exact->offers[found->chosen];
    const Fraction *best = exact->offers[exact->chosen].mean;
    return taken->best || (best && fraction_in_doubt(found->offers[found->chosen].mean, best))
               ? NULL
               : "the plan takes a worse option";
}

static const char *compare_plans(Trial *trial, Solver *bounds, Solver *fractions, Score *score) {
    Arena *arena = trial->arena;
    const Plan *exact =
        solver_plan(fractions, arena, trial->rule, trial->inputs, &trial->diagnostics);
    const Plan *found = solver_plan(bounds, arena, trial->rule, trial->inputs, &trial->diagnostics);
    if (!exact || !found || found->count != exact->count) {
        return exact ? "the plan is missing, or has other positions" : NULL;
    }
    const char *wrong = NULL;
    for (size_t i = 0; i < exact->count && !wrong; i++) {
        wrong = compare_decision(arena, &found->decisions[i], &exact->decisions[i]);
    }
    score->decisions += (int64_t)exact->count;
    return wrong;
}

static const char *compare_cells(Trial *trial, Solver *bounds, Solver *fractions) {
    Arena *arena = trial->arena;
    const Table *table = scenario_table(trial->rule->scenario, "effect");
    const Fraction **exact = solver_cell_chances(fractions, arena, trial->rule, trial->inputs,
                                                 table, &trial->diagnostics);
    const Fraction **found =
        solver_cell_chances(bounds, arena, trial->rule, trial->inputs, table, &trial->diagnostics);
    const char *wrong = exact && !found ? "the chances of cells are missing" : NULL;
    for (size_t i = 0; exact && found && !wrong && i < table->rows.count * table->columns.count;
         i++) {
        wrong = compare_chance(arena, "the chance of a cell", found[i], exact[i]);
    }
    return wrong;
}

static void try_both_methods(Arena *arena, RandomRule text, int64_t seed, Score *score) {
    Trial trial = trial_open(arena, text);
    Solver *fractions = trial_solver(&trial, METHOD_EXACT);
    Solver *bounds = trial_solver(&trial, METHOD_BOUNDS);
    const Odds *exact = trial_solve(&trial, fractions);
    const Odds *found = trial_solve(&trial, bounds);
    const char *wrong = compare_answers(&trial, found, exact);
    if (!wrong && exact && trial.rule->chooses) {
        wrong = compare_plans(&trial, bounds, fractions, score);
    }
    if (!wrong && exact && strstr(text.xml, "effect[")) {
        wrong = compare_cells(&trial, bounds, fractions);
    }
    score->bounded += found && found->bounded;
    trial_record(&trial, seed, wrong, &score->failed);
}

typedef void Attempt(Arena *arena, int64_t seed, Score *score);

/* Tries one in `share` of the seeds. Half of the rules at least must come to have bounds. */
static Score try_seeds(const Seeds *seeds, int64_t share, Attempt *attempt) {
    Arena *arena = arena_new();
    Score score = {0};
    const int64_t count = (seeds->count + share - 1) / share;
    for (int64_t seed = seeds->first; seed < seeds->first + count; seed++) {
        attempt(arena, seed, &score);
        arena_clear(arena);
    }
    arena_free(arena);
    print_message("%lld of %lld bounded, with %lld decisions\n", (long long)score.bounded,
                  (long long)count, (long long)score.decisions);
    assert_int_equal(score.failed, 0);
    assert_true(score.bounded >= count / 2);
    return score;
}

static void try_plain(Arena *arena, int64_t seed, Score *score) {
    try_both_methods(arena, random_rule(arena, (uint64_t)seed), seed, score);
}

/* Dice with no cap need have no exact answer. */
static void try_short_forms(Arena *arena, int64_t seed, Score *score) {
    const RandomTwins twins = random_twins(arena, (uint64_t)seed);
    try_both_methods(arena, twins.uncapped ? twins.longhand : twins.rule, seed, score);
}

static void try_counting(Arena *arena, int64_t seed, Score *score) {
    try_both_methods(arena, random_counting_rule(arena, (uint64_t)seed, 0), seed, score);
}

static void try_circling(Arena *arena, int64_t seed, Score *score) {
    try_both_methods(arena, random_circling_rule(arena, (uint64_t)seed), seed, score);
}

/* A mean may have no proven bound, but one that is given must hold. */
static void try_endless(Arena *arena, int64_t seed, Score *score) {
    const RandomTwins twins = random_endless_rule(arena, (uint64_t)seed);
    Trial trial = trial_open(arena, twins.rule);
    Trial capped = trial_open(arena, twins.longhand);
    const Odds *exact = trial_solve(&capped, trial_solver(&capped, METHOD_EXACT));
    if (exact && exact->count == 0) {
        return; /* its condition never holds, which cannot be proven of endless play */
    }
    const Odds *found = trial_solve(&trial, trial_solver(&trial, METHOD_BOUNDS));
    const char *wrong =
        !found == !exact ? NULL : "only one of the rule and its capped twin has odds";
    if (found && exact) {
        wrong = compare_lists(&trial, found, capped.rule, exact,
                              fraction_between(arena, -CUT_OFF_CHANCE, CUT_OFF_CHANCE));
    }
    if (!wrong && found && exact && found->mean && exact->mean) {
        score->means += found->bounded;
        wrong = compare_mean(
            arena, "the mean", found->mean,
            fraction_add(arena, exact->mean, fraction_between(arena, -CUT_OFF_MEAN, CUT_OFF_MEAN)));
    }
    score->bounded += found && found->bounded;
    trial_record(&trial, seed, wrong, &score->failed);
}

static void bounds_hold_on_plain_rules(void **state) {
    const Seeds *seeds = *state;
    assert_true(try_seeds(seeds, 1, try_plain).decisions >= seeds->count / 10);
}

static void bounds_hold_on_the_short_forms(void **state) {
    try_seeds(*state, 1, try_short_forms);
}

static void bounds_hold_on_a_count_of_passes(void **state) {
    try_seeds(*state, 5, try_counting);
}

static void bounds_hold_on_slow_circles_and_choices_that_circle(void **state) {
    const Seeds *seeds = *state;
    assert_true(try_seeds(seeds, 1, try_circling).decisions >= seeds->count / 2);
}

static void bounds_on_what_has_no_end_agree_with_a_deep_cap(void **state) {
    const Score score = try_seeds(*state, 5, try_endless);
    assert_true(score.means >= score.bounded / 2);
}

int main(int count, char **arguments) {
    Seeds seeds = {1, 500};
    if (!seeds_read(count, arguments, &seeds)) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(bounds_hold_on_plain_rules, &seeds),
        cmocka_unit_test_prestate(bounds_hold_on_the_short_forms, &seeds),
        cmocka_unit_test_prestate(bounds_hold_on_a_count_of_passes, &seeds),
        cmocka_unit_test_prestate(bounds_hold_on_slow_circles_and_choices_that_circle, &seeds),
        cmocka_unit_test_prestate(bounds_on_what_has_no_end_agree_with_a_deep_cap, &seeds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
