/* Exact odds the slow and plain way, to hold the solver to. It lists every roll of every die, keeps
 * every variable in its states, and eliminates those one by one. */
#ifndef TESTS_SUPPORT_BRUTE_FORCE_H
#define TESTS_SUPPORT_BRUTE_FORCE_H

#include "rules/odds/odds.h"

typedef enum {
    BRUTE_SOLVED,
    BRUTE_FAULT,
    BRUTE_TOO_LARGE
} BruteStatus;

typedef struct {
    BruteStatus status;
    LIST(Chance) chances; /* in no order; with a condition, of each result and that together */
    bool has_rivals; /* other mixtures are as good, so only the mean of its own result is sure */
} BruteOdds;

/* The rule must end however it is played, and any word that a choice weighs must have a worth.
 * It is in longhand (see random_twins.h), and a hidden choice is answered in the very next step. */
BruteOdds brute_force(Arena *arena, const Rule *rule, const Value *inputs, const Expr *given);

/* The same, of an expression from check_given in place of the result. */
BruteOdds brute_force_of(Arena *arena, const Rule *rule, const Value *inputs, const Expr *given,
                         const Expr *of);

/* The mean of a rule whose every result is the counter of its one outermost loop. NULL if it has a
 * fault, or is too large. */
const Fraction *brute_mean_passes(Arena *arena, const Rule *rule, const Value *inputs);

#endif
