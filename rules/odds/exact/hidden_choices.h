/* A hidden choice leads straight to its answers, one state for each value, which must all be played
 * alike. Together they are a matrix game. Once that is solved, both become states of chance, with
 * the shares as their weights, so that nothing later need know of them. */
#ifndef RULES_ODDS_EXACT_HIDDEN_CHOICES_H
#define RULES_ODDS_EXACT_HIDDEN_CHOICES_H

#include "rules/odds/exact/best_choices.h"
#include "rules/odds/odds.h"

/* What is kept of such a choice. */
typedef struct {
    Vertex offered;      /* as it was, with an edge for every offer */
    const Offer *offers; /* each mean is against the other player's shares */
    size_t chosen;       /* the first with the largest share */
    bool listed;         /* of an answer's states, only one stands for it in a plan */
} Mixture;

/* NULL for any other state. */
const Mixture *graph_mixture(const Graph *graph, uint32_t state);

/* The state with all its edges, whether or not best play takes them. */
NEVER_NULL const Vertex *graph_offered(const Graph *graph, uint32_t state);

/* `hidden` is in no circle, and all that it leads to is decided. */
Verdict decide_hidden(const Moments *moments, Component hidden);

/* The value that 64 fair bits pick, at a state that has a mixture. */
Value mixture_draw(const Vertex *vertex, uint64_t luck);

#endif
