/* Adds up what flows round a circle, pass after pass. Each pass is the same map of the one before,
 * with no negative term, and that bounds all those still to come. */
#ifndef RULES_ODDS_BOUNDED_CIRCLE_PASSES_H
#define RULES_ODDS_BOUNDED_CIRCLE_PASSES_H

#include "rules/odds/bounded/circle_elimination.h"

typedef struct {
    Amount sum, latest; /* of the passes */
    Amount before;      /* what the latest pass began with, if it was a probe */
} Flowing;

typedef struct {
    Direction direction;
    uint64_t count;
    AmountList going; /* what the next pass begins with... */
    uint64_t slips;   /* ...which has these besides its own */
    LIST(Flowing) states;
    uint32_t probed; /* the most slips that the last probe would have left */
} Passes;

void passes_begin(Passes *passes, const Links *links, Direction direction, const Amount *amounts);

/* Makes one more. If the whole is now known, puts it in `amounts` and returns true. */
bool passes_go_on(Passes *passes, const Links *links, Amount *amounts);

void passes_free(Passes *passes, Budget *budget);

#endif
