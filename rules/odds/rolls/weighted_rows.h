/* The ways that one step can go, as rows of values with whole weights over one total. */
#ifndef RULES_ODDS_ROLLS_WEIGHTED_ROWS_H
#define RULES_ODDS_ROLLS_WEIGHTED_ROWS_H

#include "rules/model/value.h"
#include "rules/odds/solver/key_numbers.h"

/* Dice or cards, a kind at a time, the latest first. */
typedef struct Hand {
    const struct Hand *before;
    Value face; /* of cards, the number of their class */
    int64_t count;
} Hand;

typedef struct {
    size_t count, width;
    Value *rows;
    mpz_ptr weights; /* one a row, each above 0; read only, as is the total */
    mpz_t total;
    const Hand **hands; /* NULL, or dice or cards that give each row */
    /* The last row, which is all unset, stands for the ways in which a die explodes further than
     * was followed. */
    bool cut;
} Spread;

static inline const Value *spread_row(const Spread *spread, size_t row) {
    return &spread->rows[row * spread->width];
}

/* With room for `count` rows, which the caller fills in. */
NEVER_NULL Spread *spread_new(Arena *arena, size_t count, size_t width);

/* A spread in the making, in which equal rows merge. Start as `Bag bag = {.keys.budget = budget}`,
 * and clear it before use. */
typedef struct {
    mpz_t weight;
    const Hand *hand;
} BagEntry;

typedef struct {
    Keys keys;
    size_t width;
    LIST(BagEntry) entries; /* those past the count of keys are spare */
    uint64_t charged;       /* bytes that the weights are reckoned to hold */
} Bag;

static inline size_t bag_count(const Bag *bag) {
    return keys_count(&bag->keys);
}

static inline const Value *bag_row(const Bag *bag, size_t index) {
    return keys_at(&bag->keys, index);
}

static inline mpz_srcptr bag_weight(const Bag *bag, size_t index) {
    return bag->entries.items[index].weight;
}

void bag_clear(Bag *bag, size_t width);
void bag_free(Bag *bag);
void bag_swap(Bag *a, Bag *b);

/* Adds `a` times `b` to the weight of a row. NULL once the budget is spent. */
BagEntry *bag_add(Bag *bag, const Value *row, mpz_srcptr a, mpz_srcptr b);
BagEntry *bag_add_weight(Bag *bag, const Value *row, mpz_srcptr weight);

/* The number 1, to be read only. */
NEVER_NULL mpz_srcptr weight_one(void);

/* Divides the weights by what they have in common, and finds their total. */
void bag_reduce(Bag *bag, mpz_ptr total);

/* The first `width` values of each row, with any that is unset as 0. With `hands`, those are
 * copied too. NULL once the budget is spent. */
const Spread *bag_spread(Bag *bag, Arena *arena, size_t width, bool hands);

#endif
