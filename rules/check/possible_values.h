/* Sets of values, and what operators make of them. A result holds every value that can come about,
 * and may hold more. */
#ifndef RULES_CHECK_POSSIBLE_VALUES_H
#define RULES_CHECK_POSSIBLE_VALUES_H

#include "rules/model/expression.h"

/* The numbers from `low` to `high`; or the words that are so numbered. */
typedef struct {
    bool words;
    int64_t low, high;
} Stretch;

/* Once tidied: numbers before words, rising, with gaps between, and few. All zeroes is empty. */
typedef LIST(Stretch) Possible;

/* Gather values with these two, then tidy. */
void possible_add(Arena *arena, Possible *set, Value value);
void possible_add_all(Arena *arena, Possible *set, Possible more);
Possible possible_tidy(Possible set);

Possible possible_between(Arena *arena, int64_t low, int64_t high);
Possible possible_anything(Arena *arena);
Possible possible_either(Arena *arena, Possible a, Possible b);

bool possible_same(Possible a, Possible b);
bool possible_has(Possible set, Value value);
bool possible_is_single(Possible set);

/* From its least number to its greatest; with no number in it, all numbers. */
Stretch possible_numbers(Possible set);

/* `grown` holds `before`. Takes each end that has moved as far as it can go. */
Possible possible_widen(Arena *arena, Possible before, Possible grown);

/* Cuts a set of two values or more into two that are not empty. */
void possible_halve(Arena *arena, Possible set, Possible halves[2]);

/* What a set can come to as a condition. A word counts as both. */
typedef enum {
    CAN_FAIL = 1,
    CAN_HOLD = 2,
    CAN_DO_BOTH = 3
} Truth;

Truth possible_truth(Possible set);
Possible possible_of_truth(Arena *arena, Truth truth);

/* As operator_unary and operator_binary. */
Possible possible_unary(Arena *arena, ExprKind kind, Possible a);
Possible possible_binary(Arena *arena, ExprKind kind, Possible a, Possible b);

/* The total of `count` things, each of which is one of `each`. */
Possible possible_total(Arena *arena, Possible count, Possible each);

#endif
