/* Numbers distinct keys from 0, in the order first seen. A key is a whole number of 64-bit words.
 * Start as `Keys keys = {.budget = budget}`. */
#ifndef RULES_ODDS_SOLVER_KEY_NUMBERS_H
#define RULES_ODDS_SOLVER_KEY_NUMBERS_H

#include "rules/odds/solver/budget.h"

typedef struct {
    Budget *budget;
    LIST(uint64_t) words; /* for each key: its length and number, then the key */
    IndexList starts;     /* where each key begins among the words */
    LIST(uint64_t) table; /* a hash code and a start, or 0 */
} Keys;

static inline size_t keys_count(const Keys *keys) {
    return keys->starts.count;
}

/* The number of a key, which is the old count if it is new. */
uint32_t keys_add(Keys *keys, const void *key, size_t bytes);
bool keys_find(const Keys *keys, const void *key, size_t bytes, uint32_t *number);

/* Good until the next key is added. */
static inline const void *keys_at(const Keys *keys, size_t number) {
    return &keys->words.items[keys->starts.items[number]];
}

/* Forgets the keys, and keeps their room. */
void keys_clear(Keys *keys);
void keys_free(Keys *keys);

#endif
