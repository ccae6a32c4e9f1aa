/* A random rule on trial: asks the solver and the simulator, and compares their answers.
 *
 * A test that uses it takes the first seed and a count, for a longer search: `test_properties 1000
 * 50000`. */
#ifndef TESTS_SUPPORT_TRIAL_H
#define TESTS_SUPPORT_TRIAL_H

#include "tests/support/brute_force.h"
#include "tests/support/random_rule.h"

typedef struct {
    int64_t first, count;
} Seeds;

/* Takes them from the command line, if it has any. False if they are not numbers. */
bool seeds_read(int count, char **arguments, Seeds *seeds);

typedef struct {
    Arena *arena;
    RandomRule text;
    const Rule *rule; /* with the text's `of`, if it has one */
    const Value *inputs;
    const Expr *given;
    Diagnostics diagnostics;
    bool endless; /* play may have no end of states, so that no bound on its mean need be proven */
} Trial;

/* An error in the text fails the test. */
Trial trial_open(Arena *arena, RandomRule text);

NEVER_NULL Solver *trial_solver(const Trial *trial, Method method);
const Odds *trial_solve(Trial *trial, Solver *solver);

/* Each of these returns NULL, or what is wrong. An exact number must be the true one; an interval
 * must hold it, and be as narrow as is promised. */

const char *compare_chance(Arena *arena, const char *what, const Fraction *found,
                           const Fraction *truth);
const char *compare_mean(Arena *arena, const char *what, const Fraction *found,
                         const Fraction *truth);

/* A mean in which gains and losses may cancel, so that rounding is more than a share of it. */
const char *compare_balance(Arena *arena, const char *what, const Fraction *found,
                            const Fraction *truth);

/* Every chance, that of the condition, and the mean. `truth` is of the rule `known`, which may be
 * in another file, and has its chances as brute force gives them. */
const char *compare_odds(const Trial *trial, const Odds *odds, const Rule *known,
                         const BruteOdds *truth);

const char *compare_simulator(Trial *trial, const Rule *known, const BruteOdds *truth,
                              uint64_t seed);

/* Odds that are exact and have no `rest`, in that form. */
BruteOdds odds_as_truth(Arena *arena, const Odds *odds);

/* If something is wrong, counts that in `failures`, and prints the first few with their rules. */
void trial_record(const Trial *trial, int64_t seed, const char *wrong, int64_t *failures);

#endif
