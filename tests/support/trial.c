#include "tests/support/trial.h"

#include <math.h>
#include <stdio.h>

#include "rules/check/check.h"
#include "rules/odds/simulate.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"
#include "tests/support/xml.h"

enum {
    RUNS = 600,
    FAILURES_SHOWN = 10
};

static const double WIDEST = 1e-9;
static const double ROUNDING = 1e-12;

bool seeds_read(int count, char **arguments, Seeds *seeds) {
    return count != 3 || (text_to_integer(arguments[1], &seeds->first) &&
                          text_to_integer(arguments[2], &seeds->count));
}

static void stop_at_errors(const Trial *trial, const Diagnostics *diagnostics) {
    if (diagnostics->errors > 0) {
        fprintf(stderr, "%s%s", trial->text.xml, test_messages(diagnostics));
    }
    require(diagnostics->errors == 0);
}

Trial trial_open(Arena *arena, RandomRule text) {
    Trial trial = {arena, text, .diagnostics.arena = arena};
    Diagnostics found = {.arena = arena};
    Node *root = test_read_xml(arena, text.xml, &found);
    stop_at_errors(&trial, &found);
    if (text.set) {
        named_value_set(arena, root, source_text(arena, "set", text.set), &found);
    }
    const Limits limits = limits_standard();
    const Rule *rule = scenario_rule(check_scenario(arena, root, &limits, &found), "main");
    stop_at_errors(&trial, &found);
    trial.inputs = test_inputs(arena, rule, text.inputs);
    trial.rule = text.of ? check_of(arena, rule, source_text(arena, "of", text.of), &found) : rule;
    stop_at_errors(&trial, &found);
    if (text.given) {
        trial.given =
            check_given(arena, trial.rule, source_text(arena, "given", text.given), &found);
    }
    stop_at_errors(&trial, &found);
    return trial;
}

Solver *trial_solver(const Trial *trial, Method method) {
    Solver *solver = solver_new(trial->arena, &trial->rule->scenario->limits);
    solver_set_method(solver, method);
    return solver;
}

const Odds *trial_solve(Trial *trial, Solver *solver) {
    return solver_odds(solver, trial->arena, trial->rule, trial->inputs, trial->given,
                       &trial->diagnostics);
}

static const char *number_text(Arena *arena, const Fraction *number) {
    return fraction_is_exact(number) && fraction_length(number) < 60
               ? fraction_text(arena, number)
               : arena_printf(arena, "%.17g to %.17g", fraction_low(number), fraction_high(number));
}

static const char *compare_number(Arena *arena, const char *what, const Fraction *found,
                                  const Fraction *truth, double widest) {
    if (!found) {
        return arena_printf(arena, "%s is missing", what);
    }
    const bool narrow =
        fraction_is_exact(found) || fraction_high(found) - fraction_low(found) <= widest;
    const bool holds = fraction_compare(found, truth) == 0;
    return holds && narrow ? NULL
                           : arena_printf(arena, "%s is %s, %s %s", what, number_text(arena, truth),
                                          holds ? "and needs narrower bounds than" : "not",
                                          number_text(arena, found));
}

const char *compare_chance(Arena *arena, const char *what, const Fraction *found,
                           const Fraction *truth) {
    return compare_number(arena, what, found, truth, WIDEST);
}

/* No interval round 0 could be a share of its size. */
const char *compare_mean(Arena *arena, const char *what, const Fraction *found,
                         const Fraction *truth) {
    const double size = fabs(fraction_to_double(truth));
    return compare_number(arena, what, found, truth, WIDEST * (size > WIDEST ? size : 1));
}

const char *compare_balance(Arena *arena, const char *what, const Fraction *found,
                            const Fraction *truth) {
    const bool within_rounding = !compare_number(arena, what, found, truth, ROUNDING);
    return within_rounding ? NULL : compare_mean(arena, what, found, truth);
}

static const Fraction *sum_of(Arena *arena, const BruteOdds *truth) {
    const Fraction *sum = fraction_new(arena, 0, 1);
    for (size_t i = 0; i < truth->chances.count; i++) {
        sum = fraction_add(arena, sum, truth->chances.items[i].chance);
    }
    return sum;
}

/* Two files may number their words differently. */
static Value translate(const Trial *trial, const Rule *known, Value result) {
    Value value = result;
    require(rule_value_parse(trial->rule, rule_value_text(trial->arena, known, result), &value));
    return value;
}

static const Fraction *true_chance(const Trial *trial, const Rule *known, const BruteOdds *truth,
                                   Value result) {
    for (size_t i = 0; i < truth->chances.count; i++) {
        if (value_equal(translate(trial, known, truth->chances.items[i].result), result)) {
            return truth->chances.items[i].chance;
        }
    }
    return NULL;
}

/* Bounds may list a result that cannot come up, if they allow it no chance. */
static const char *find_further_results(const Trial *trial, const Odds *odds, const Rule *known,
                                        const BruteOdds *truth) {
    for (size_t i = 0; i < odds->count; i++) {
        const Chance found = odds->chances[i];
        if (!true_chance(trial, known, truth, found.result) &&
            (!odds->bounded || fraction_low(found.chance) > 0)) {
            return "the solver has further results";
        }
    }
    return odds->rest && (!odds->bounded || fraction_low(odds->rest) > 0)
               ? "the solver has results with no end"
               : NULL;
}

const char *compare_odds(const Trial *trial, const Odds *odds, const Rule *known,
                         const BruteOdds *truth) {
    Arena *arena = trial->arena;
    if (!odds || truth->status == BRUTE_FAULT) {
        return odds ? "the solver missed a fault"
                    : (truth->status == BRUTE_FAULT ? NULL : "the solver found a false fault");
    }
    const Fraction *whole = sum_of(arena, truth);
    const Fraction *mean = fraction_new(arena, 0, 1);
    const char *wrong = find_further_results(trial, odds, known, truth);
    bool gains = false;
    bool losses = false;
    bool numeric = truth->chances.count > 0;
    for (size_t i = 0; i < truth->chances.count && !wrong; i++) {
        const Value result = translate(trial, known, truth->chances.items[i].result);
        const Fraction *chance = fraction_divide(arena, truth->chances.items[i].chance, whole);
        const char *what =
            arena_printf(arena, "the chance of %s", rule_value_text(arena, trial->rule, result));
        wrong = compare_chance(arena, what, odds_of(arena, odds, result), chance);
        mean = fraction_add(
            arena, mean, fraction_multiply(arena, chance, fraction_new(arena, result.number, 1)));
        gains |= result.number > 0;
        losses |= result.number < 0;
        numeric &= !value_is_word(result);
    }
    if (!wrong && trial->given) {
        wrong = compare_chance(arena, "the chance of the condition", odds->given, whole);
    }
    const bool excused = trial->endless && odds->bounded && !odds->mean;
    return wrong || !numeric || excused ? wrong
                                        : (gains && losses ? compare_balance : compare_mean)(
                                              arena, "the mean", odds->mean, mean);
}

const char *compare_simulator(Trial *trial, const Rule *known, const BruteOdds *truth,
                              uint64_t seed) {
    Simulation simulation;
    if (!simulate(trial->arena, trial->rule, trial->inputs,
                  (SimulationOptions){RUNS, seed, trial->given}, &simulation,
                  &trial->diagnostics)) {
        return "the simulator found a false fault";
    }
    int64_t accounted = 0;
    for (size_t i = 0; i < truth->chances.count; i++) {
        const Value result = translate(trial, known, truth->chances.items[i].result);
        int64_t count = 0;
        for (size_t j = 0; j < simulation.tallies.count; j++) {
            const Tally *tally = &simulation.tallies.items[j];
            count += value_equal(tally->result, result) ? tally->count : 0;
        }
        const double chance = fraction_to_double(truth->chances.items[i].chance);
        if (fabs((double)count - RUNS * chance) > 5 * sqrt(RUNS * chance * (1 - chance)) + 4) {
            return "the simulator is more than five standard deviations out";
        }
        accounted += count;
    }
    return accounted == simulation.runs ? NULL : "the simulator has an impossible result";
}

BruteOdds odds_as_truth(Arena *arena, const Odds *odds) {
    BruteOdds truth = {odds ? BRUTE_SOLVED : BRUTE_FAULT};
    for (size_t i = 0; odds && i < odds->count; i++) {
        Chance chance = odds->chances[i];
        chance.chance =
            odds->given ? fraction_multiply(arena, chance.chance, odds->given) : chance.chance;
        LIST_PUSH(arena, truth.chances, chance);
    }
    return truth;
}

void trial_record(const Trial *trial, int64_t seed, const char *wrong, int64_t *failures) {
    const RandomRule text = trial->text;
    if (wrong && ++*failures <= FAILURES_SHOWN) {
        fprintf(stderr, "\nseed %lld, %s, given %s, of %s, set %s: %s\n%s%s", (long long)seed,
                text.inputs, text.given ? text.given : "-", text.of ? text.of : "-",
                text.set ? text.set : "-", wrong, strstr(text.xml, "<rule"),
                test_messages(&trial->diagnostics));
    }
}
