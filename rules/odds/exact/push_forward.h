/* Pushes chance forward through a graph, from a start to its endings. */
#ifndef RULES_ODDS_EXACT_PUSH_FORWARD_H
#define RULES_ODDS_EXACT_PUSH_FORWARD_H

#include "rules/odds/numbers/sparse_equations.h"
#include "rules/odds/states/state_graph.h"

typedef struct {
    Ending ending;
    uint32_t account;
} Share;

/* The chance of each ending that play comes to. Start with all zeroes. */
typedef struct {
    Ledger ledger;
    LIST(Share) shares;
    uint64_t edges; /* how many it took */
} Flow;

/* The graph is sorted, has no choices, and ends for certain. False once the budget is spent. */
bool flow_find(Flow *flow, Graph *graph, uint32_t start, Equations *equations);

static inline mpz_srcptr flow_weight(Flow *flow, size_t share) {
    return ledger_amount(&flow->ledger, flow->shares.items[share].account);
}

void flow_free(Flow *flow);

#endif
