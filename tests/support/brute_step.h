/* One step of a rule for the brute force, carried out once for each way that the dice can fall. */
#ifndef TESTS_SUPPORT_BRUTE_STEP_H
#define TESTS_SUPPORT_BRUTE_STEP_H

#include "rules/model/evaluate.h"
#include "tests/support/brute_force.h"

enum {
    BRUTE_VARIABLES = 14,
    BRUTE_DECKS = 4,
    BRUTE_CARDS = 64,
    BRUTE_LOOPS = 8,
    BRUTE_FORKS = 32
};

/* It has no padding, and is hashed as bytes. */
typedef struct {
    int64_t place;
    Value variables[BRUTE_VARIABLES];
    int64_t cards_left[BRUTE_DECKS];
    int8_t passes_left[BRUTE_LOOPS]; /* by how deep the loop is */
    int8_t cards[BRUTE_DECKS][BRUTE_CARDS];
} BruteState;

typedef struct {
    Arena *arena;
    Hash calls; /* their odds */
    size_t work;
    Hash pools;                     /* a kept pool's number, by its faces */
    LIST(const Value *) pool_faces; /* by that number; an unset value ends each */
} BruteMemo;

/* One way through a step. At each fork it takes the branch in `taken`, which counts up like an
 * odometer from one walk to the next. */
typedef struct {
    BruteMemo *memo;
    const Rule *rule;
    const Value *inputs;
    BruteState state;
    const Fraction *chance; /* of the calls' results; the rest of it is `ways` in `of` */
    int64_t ways, of;
    size_t taken[BRUTE_FORKS], branches[BRUTE_FORKS];
    size_t forks;
    BruteStatus status;
} Walk;

/* Moves on to the next way; false after the last. */
bool walk_turn(Walk *walk);

/* After a fault these set the walk's status, and give 0. */
Value walk_value(Walk *walk, const Expr *expr);
int64_t walk_number(Walk *walk, const Expr *expr);
int64_t walk_count(Walk *walk, const Expr *expr);

void walk_shuffle(Walk *walk, size_t deck);

/* A <set>, <roll>, <draw>, <deal> or <shuffle>, without its `if`. */
void walk_step(Walk *walk, const Step *step);

const BruteOdds *brute_call(BruteMemo *memo, const Rule *rule, const Value *inputs);

#endif
