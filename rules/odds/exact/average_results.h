/* What the result will be on average from each state, worked backward from the endings.
 *
 * With an open count, the result is k e + c, where e is the excess so far, k is 1 if that is still
 * part of the result at the end and otherwise 0, and c is all the rest. */
#ifndef RULES_ODDS_EXACT_AVERAGE_RESULTS_H
#define RULES_ODDS_EXACT_AVERAGE_RESULTS_H

#include "rules/odds/numbers/sparse_equations.h"
#include "rules/odds/states/state_graph.h"

typedef enum {
    MOMENT_MEAN,   /* of c */
    MOMENT_KEPT,   /* of k; the mean needs it */
    MOMENT_CROSS,  /* of k c; needs KEPT */
    MOMENT_SQUARE, /* of c c; needs CROSS */
    MOMENT_COUNT
} Moment;

typedef struct {
    Graph *graph;
    Ledger *ledger;
    Equations *equations;
    size_t count;       /* how many moments each vertex has... */
    size_t lanes, lane; /* ...for each of so many ways of valuing the endings; and which is meant */
} Moments;

/* Accounts are opened in the graph's order. */
static inline uint32_t moments_account(const Moments *moments, const Vertex *vertex,
                                       Moment moment) {
    return (uint32_t)(((vertex->rank - 1) * moments->lanes + moments->lane) * moments->count +
                      moment + 1);
}

static inline mpz_ptr moments_at(const Moments *moments, const Vertex *vertex, Moment moment) {
    return ledger_amount(moments->ledger, moments_account(moments, vertex, moment));
}

/* Opens the accounts of a component. */
void moments_open(const Moments *moments, Component component);

/* Fills in those of an ending. Unless it is given a worth, it counts for nothing. */
void moments_end(const Moments *moments, const Vertex *ending, int64_t worth);

/* What taking an edge is worth, over the ledger's scale. */
void moments_of_edge(const Moments *moments, const Vertex *vertex, size_t row, Moment moment,
                     mpz_ptr worth);

/* Works out all of them, as the choices stand, for the members that are not endless. Those choices
 * end for certain. False once the budget is spent. */
bool moments_solve(const Moments *moments, Component component);

#endif
