/* What the files that make bounded choices share: one component, and the worths of its edges. */
#ifndef RULES_ODDS_BOUNDED_WEIGHING_H
#define RULES_ODDS_BOUNDED_WEIGHING_H

#include "rules/odds/bounded/stream.h"

typedef struct {
    Workbench *bench;
    Graph *graph;
    Worths *worths;
    Component component;
} Weighing;

static inline Vertex *weighing_member(const Weighing *weighing, size_t member) {
    return graph_vertex(weighing->graph, weighing->component.members[member]);
}

/* Those of the members, in order. */
static inline Amount *weighing_means(const Weighing *weighing) {
    return &weighing->worths->means.items[weighing->component.rank - 1];
}

/* What an edge adds to the mean of its target. */
static inline Amount edge_gain(const Worths *worths, const Graph *graph, const Vertex *vertex,
                               size_t row) {
    const int64_t gain = graph_effect(graph, vertex, row).gain;
    return gain == 0
               ? (Amount){0}
               : amount_multiply(amount_of((uint64_t)gain),
                                 worths->kept.items[graph_next(graph, vertex, row)->rank - 1]);
}

static inline Amount edge_worth(const Worths *worths, const Graph *graph, const Vertex *vertex,
                                size_t row) {
    const Amount mean = worths->means.items[graph_next(graph, vertex, row)->rank - 1];
    return graph->effects.count > 0 ? amount_add(mean, edge_gain(worths, graph, vertex, row))
                                    : mean;
}

/* Whether a row is no option, or is proven worse for its player than the one chosen. */
static inline bool edge_is_ruled_out(const Worths *worths, const Graph *graph, const Vertex *vertex,
                                     size_t row) {
    const Amount own = edge_worth(worths, graph, vertex, row);
    const Amount chosen = edge_worth(worths, graph, vertex, vertex->chosen);
    return graph_next(graph, vertex, row)->endless ||
           (vertex->kind == VERTEX_HIGHEST ? amount_surely_less(own, chosen)
                                           : amount_surely_less(chosen, own));
}

#endif
