/* Takes the states of a circle away one by one, and leads the ways into each on to where it goes.
 * The chance of not staying is a sum, and never 1 less the chance of staying (Grassmann, Taksar and
 * Heyman), so no digits cancel. */
#ifndef RULES_ODDS_BOUNDED_CIRCLE_ELIMINATION_H
#define RULES_ODDS_BOUNDED_CIRCLE_ELIMINATION_H

#include "rules/odds/bounded/proven_amount.h"
#include "rules/odds/solver/budget.h"

/* To multiply two amounts, and add that to a third. */
#define WORK_PRODUCT UINT64_C(8)

typedef LIST(Amount) AmountList;

typedef enum {
    FORWARD, /* from the chance that enters at each state, to the mean number of visits there */
    BACKWARD /* from what a visit to each adds, to what all add from there until play leaves */
} Direction;

typedef struct {
    Amount chance;
    uint32_t state;
} Link;

typedef LIST(Link) LinkList;

typedef struct {
    Budget *budget;
    IndexList starts; /* of the ways of each state; and then their end */
    LinkList ways;
    AmountList leaks; /* the chance that each leads out of the circle */
} Links;

typedef struct {
    Amount chance;
    uint32_t from, to;
    uint32_t next_out, next_in; /* a number plus 1, or 0 */
} Way;

typedef struct {
    Amount leak;
    uint32_t first_out, first_in; /* as above */
    uint32_t outs, ins;
    uint32_t mark; /* as above: a way to it from the state at hand */
    bool gone;
} Junction;

/* A state as it was when it went. Its links in, and then out, follow those of the one before. */
typedef struct {
    Amount stay; /* how many visits in a row it has, on average */
    uint32_t state;
    uint32_t ins_end, outs_end;
} Pivot;

/* All zeroes is one that has not begun. */
typedef struct {
    bool begun;
    LIST(Way) ways;
    LIST(Junction) junctions;
    LIST(Pivot) pivots;
    LinkList links;
    IndexList left;      /* the states, as they were at the start of this round */
    size_t looked, kept; /* among those */
    uint64_t most_cost;  /* of a state that goes in this round */
    uint64_t slips;      /* by which rounding may have moved any solution */
} Elimination;

/* For about that much work. Returns whether every state has gone. */
bool elimination_go_on(Elimination *elimination, const Links *links, uint64_t work);

/* After that. False once the budget is spent. */
bool elimination_solve(const Elimination *elimination, Budget *budget, Direction direction,
                       Amount *amounts);

void elimination_free(Elimination *elimination, Budget *budget);

#endif
