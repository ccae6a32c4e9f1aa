/* The odds of reading a pool of dice or a hand of cards, without listing the ways it can fall. */
#ifndef RULES_ODDS_ROLLS_ROLL_ODDS_H
#define RULES_ODDS_ROLLS_ROLL_ODDS_H

#include "rules/model/evaluate.h"
#include "rules/odds/rolls/weighted_rows.h"

/* Room to work in, kept from one pool to the next. */
typedef struct {
    Budget *budget;
    Arena *scratch; /* cleared for each pool */
    Arena *moves;   /* cleared for each face */
    Bag now, next, done;
    Keys kept; /* see kept_dice.h */
    bool fast_paths;
    bool watched;  /* the scope's listener sets this, on a look-up of the watched cell */
    Value culprit; /* after a fault in reading one die: its face */
} Dealer;

void dealer_init(Dealer *dealer, Arena *arena, Budget *budget);
void dealer_free(Dealer *dealer);

/* A spread has a column for each reading; and, if it `watches`, one that is 1 where a reading
 * looked up the watched cell. */
typedef struct {
    Dealer *dealer;
    Arena *arena; /* for the answer */
    const Reading *readings;
    size_t reading_count;
    Scope scope;
    bool watches;
    bool hands; /* say which dice or cards give each row */
    Span span;
    Fault *fault;
    /* Dice that explode with no cap are followed until the chance of the rest is at most 1 in 2 to
     * this power. With 0, they are a FAULT_LIMIT of LIMIT_COUNT: ask again with more. */
    unsigned tail_bits;
} Request;

static inline size_t request_width(const Request *request) {
    return request->reading_count + (request->watches ? 1 : 0);
}

/* Each returns NULL after a fault, or once the budget is spent. */

/* `sizes` has the count and then the sides of each group. Kept dice have no groups, and one row. */
const Spread *pool_spread(const Request *request, const Pool *pool, const Value *sizes);

/* The deck holds `counts[i]` cards like `samples[i]`, and `wanted` or more in all. With `hands`,
 * each hand is a row of its own. */
const Spread *hand_spread(const Request *request, const Card *const *samples, const Value *counts,
                          size_t class_count, int64_t wanted);

#endif
