/* A first guess at best play in a circle, by plain iteration in fixed point. It proves nothing, but
 * a good one leaves only a single set of equations to solve. */
#ifndef RULES_ODDS_BOUNDED_ROUGH_GUESS_H
#define RULES_ODDS_BOUNDED_ROUGH_GUESS_H

#include "rules/odds/bounded/weighing.h"

typedef struct {
    uint64_t chance; /* in 2^64; in a choice, which row it is */
    uint64_t adds;   /* to the worth of its target */
    uint32_t target; /* a member; or their count, for what is outside and worth 0 */
} RoughEdge;

typedef struct {
    uint32_t end; /* of its edges */
    uint32_t chosen;
    uint8_t kind;
} RoughState;

/* Room to work in. Start with all zeroes. */
typedef struct {
    LIST(RoughEdge) edges;
    LIST(RoughState) states;
    LIST(uint64_t) worths;
} Guess;

/* Sets the choices of the members. They may not end. */
void guess_choices(Guess *guess, const Weighing *weighing);

void guess_free(Guess *guess, Budget *budget);

#endif
