/* Shares dice out among their faces, or cards among their classes, one kind at a time. A partial
 * sharing is only its readings so far and how many are still to place. */
#ifndef RULES_ODDS_ROLLS_FACE_BY_FACE_H
#define RULES_ODDS_ROLLS_FACE_BY_FACE_H

#include "rules/odds/rolls/roll_odds.h"

/* A face of some dice that are alike, or a class of cards. */
typedef struct {
    Value face;
    const Card *card; /* NULL for a die */
    size_t group;
    mpz_srcptr weight; /* of a face: its chance against the others of its group */
    Value unit;        /* whose die it is, in a <roll by> */
    uint64_t copies;   /* of cards: how many the deck holds */
} Kind;

/* The places that a reading looks at, counted in the order of the kinds. */
typedef struct {
    int64_t from, to;
} Window;

typedef struct {
    const Kind *kinds; /* dice in the order of their faces; falling, if they are to be kept */
    size_t kind_count;
    const int64_t *counts; /* how many each group has to place */
    size_t group_count;
    const Window *windows; /* one for each reading */
} Sharing;

/* What one reading makes of one die or card. Sets the dealer's `watched`. */
bool share_read(const Request *request, size_t reading, const Kind *kind, Value *value);

/* Adds two rows of readings. A reading that has looked at nothing is unset. */
bool share_add_rows(const Request *request, size_t width, const Value *a, const Value *b,
                    Value *sum);

/* Makes the dealer's `done` ready; adds each way to it, times `weight`; and gives the answer. */
void share_begin(const Request *request);
bool share_out(const Request *request, const Sharing *sharing, mpz_srcptr weight);
const Spread *share_finish(const Request *request);

#endif
