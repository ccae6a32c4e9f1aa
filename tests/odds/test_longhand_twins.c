/* On random rules with values, modifiers, units, musters, ratios, dice notation, kept pools and
 * hidden choices, the solver equals brute force on the same rule in longhand. The simulator comes
 * close. */
#include <stdlib.h>

#include "rules/check/check.h"
#include "tests/support/random_twins.h"
#include "tests/support/test.h"
#include "tests/support/trial.h"

typedef struct {
    int64_t solved, faulty, failed;
    int64_t asked, set, gaps, mixtures; /* how many of the rules came to have each */
    int64_t *by_form;                   /* how many were solved */
} Score;

/* The twin is asked through a condition's reading of `of`, and not through check_of. */
static BruteOdds force_longhand(Trial *twin, const char *of) {
    Arena *arena = twin->arena;
    const Expr *asked =
        of ? check_given(arena, twin->rule, source_text(arena, "of", of), &twin->diagnostics)
           : NULL;
    require(!of || asked);
    return brute_force_of(arena, twin->rule, twin->inputs, twin->given, asked);
}

/* Such as the totals that modifiers can reach. */
static const char *compare_listed_numbers(const Rule *rule, const Rule *twin) {
    for (size_t i = 0; i < twin->inputs.count; i++) {
        const ValueSet *found = &rule->inputs.items[i].values;
        const ValueSet *truth = &twin->inputs.items[i].values;
        bool same = found->count == truth->count;
        for (uint64_t j = 0; j < truth->count && same; j++) {
            same = value_equal(value_set_at(found, j), value_set_at(truth, j));
        }
        if (!same && !value_is_word(value_set_at(truth, 0))) {
            return "an input has other values";
        }
    }
    return NULL;
}

static const Fraction *mean_worth(Arena *arena, const Rule *rule, const BruteOdds *odds) {
    const Fraction *mean = fraction_new(arena, 0, 1);
    for (size_t i = 0; i < odds->chances.count; i++) {
        const Chance chance = odds->chances.items[i];
        const Outcome *outcome = rule_outcome(rule, chance.result);
        const Fraction *worth =
            fraction_new(arena, outcome ? outcome->worth : chance.result.number, 1);
        mean = fraction_add(arena, mean, fraction_multiply(arena, chance.chance, worth));
    }
    return mean;
}

/* Where best play is not unique, only the game's value is. The simulator follows the solver. */
static const char *compare_value(Trial *trial, const Rule *twin, const BruteOdds *truth,
                                 uint64_t seed) {
    Arena *arena = trial->arena;
    const BruteOdds found =
        odds_as_truth(arena, trial_solve(trial, trial_solver(trial, METHOD_ANY)));
    if (found.status != BRUTE_SOLVED) {
        return "the solver found a false fault";
    }
    const char *wrong =
        trial->given || trial->text.of
            ? NULL
            : compare_mean(arena, "the game's value", mean_worth(arena, trial->rule, &found),
                           mean_worth(arena, twin, truth));
    return wrong ? wrong : compare_simulator(trial, trial->rule, &found, seed);
}

/* In a sweep, a statistic that is no number is never an error. */
static const char *compare_gaps(Trial *trial, const BruteOdds *truth, Score *score) {
    Solver *solver = trial_solver(trial, METHOD_ANY);
    solver_allow_gaps(solver, true);
    trial->diagnostics = (Diagnostics){.arena = trial->arena};
    const Odds *odds = trial_solve(trial, solver);
    const bool unanswered = odds && odds->unanswered;
    score->gaps += unanswered;
    if (unanswered != (strstr(test_messages(&trial->diagnostics), "N/A") != NULL) ||
        (unanswered && trial->diagnostics.errors > 0)) {
        return "a gap is not a warning that names the statistic";
    }
    return (odds && !unanswered) == (truth->status == BRUTE_SOLVED)
               ? NULL
               : "allowing gaps changes whether there is an answer";
}

static const char *compare_twins(Trial *trial, const Rule *twin, const BruteOdds *truth,
                                 uint64_t seed) {
    if (truth->has_rivals) {
        return compare_value(trial, twin, truth, seed);
    }
    const char *wrong = NULL;
    for (int fast = 1; fast >= 0 && !wrong; fast--) {
        Solver *solver = trial_solver(trial, METHOD_ANY);
        solver_set_fast_paths(solver, fast);
        wrong = compare_odds(trial, trial_solve(trial, solver), twin, truth);
    }
    return wrong || truth->status != BRUTE_SOLVED ? wrong
                                                  : compare_simulator(trial, twin, truth, seed);
}

static bool mixes(Trial *trial) {
    const Plan *plan = solver_plan(trial_solver(trial, METHOD_ANY), trial->arena, trial->rule,
                                   trial->inputs, &trial->diagnostics);
    for (size_t i = 0; plan && i < plan->count; i++) {
        if (plan->decisions[i].in_play &&
            plan->decisions[i].offers[plan->decisions[i].chosen].share) {
            return true;
        }
    }
    return false;
}

static void try_seed(Arena *arena, int64_t seed, Score *score) {
    RandomTwins twins = random_twins(arena, (uint64_t)seed);
    const char *of = twins.longhand.of;
    twins.longhand.of = NULL;
    Trial trial = trial_open(arena, twins.rule);
    trial.endless = twins.uncapped;
    Trial twin = trial_open(arena, twins.longhand);
    const BruteOdds truth = force_longhand(&twin, of);
    /* Of endless play it cannot be proven that a condition never holds. */
    if (truth.status == BRUTE_TOO_LARGE ||
        (trial.endless && truth.status == BRUTE_SOLVED && truth.chances.count == 0)) {
        return;
    }
    const char *wrong = compare_listed_numbers(trial.rule, twin.rule);
    if (!wrong) {
        wrong = compare_twins(&trial, twin.rule, &truth, (uint64_t)seed);
    }
    if (!wrong && strstr(twins.rule.xml, "N/A")) {
        wrong = compare_gaps(&trial, &truth, score);
    }
    trial_record(&trial, seed, wrong, &score->failed);
    score->faulty += truth.status == BRUTE_FAULT;
    if (truth.status == BRUTE_SOLVED) {
        score->solved++;
        score->by_form[twins.form]++;
        score->asked += of != NULL;
        score->set += twins.rule.set != NULL;
        score->mixtures += strstr(twins.rule.xml, "hidden") && mixes(&trial);
    }
}

static int64_t usual_count(void) {
    return 6 * (int64_t)twins_form_count();
}

static void require_every_feature(const Score *score, int64_t seeds) {
    assert_true(score->solved >= seeds * 2 / 3);
    assert_true(score->asked > 0 && score->set > 0 && score->gaps > 0 && score->mixtures > 0);
    for (size_t i = 0; i < twins_form_count(); i++) {
        if (score->by_form[i] == 0) {
            fail_msg("no rule was solved with %s", twins_form_text(i));
        }
    }
}

static void a_rule_has_the_odds_of_its_twin(void **state) {
    const Seeds *seeds = *state;
    Arena *arena = arena_new();
    Arena *scratch = arena_child(arena);
    Score score = {.by_form = ARENA_ARRAY(arena, int64_t, twins_form_count())};
    for (int64_t seed = seeds->first; seed < seeds->first + seeds->count; seed++) {
        try_seed(scratch, seed, &score);
        arena_clear(scratch);
    }
    print_message("%lld solved, %lld with faults, %lld with gaps, %lld with mixtures\n",
                  (long long)score.solved, (long long)score.faulty, (long long)score.gaps,
                  (long long)score.mixtures);
    assert_int_equal(score.failed, 0);
    if (seeds->count >= usual_count()) {
        require_every_feature(&score, seeds->count);
    }
    arena_free(arena);
}

int main(int count, char **arguments) {
    Seeds seeds = {1, usual_count()};
    if (!seeds_read(count, arguments, &seeds)) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(a_rule_has_the_odds_of_its_twin, &seeds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
