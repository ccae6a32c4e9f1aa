/* The states of a rule in play, and the ways from one to the next. */
#ifndef RULES_ODDS_STATES_STATE_GRAPH_H
#define RULES_ODDS_STATES_STATE_GRAPH_H

#include "rules/odds/rolls/weighted_rows.h"

typedef enum {
    VERTEX_CHANCE,  /* an edge for each row of its spread, with that row's weight */
    VERTEX_HIGHEST, /* a choice: an edge for each row, of which one is taken */
    VERTEX_LOWEST,
    VERTEX_ENDING
} VertexKind;

typedef struct {
    const Spread *spread; /* NULL in an ending, and until its edges are known */
    uint32_t first;       /* its first edge; or which ending it is */
    uint32_t chosen;      /* the row that best play takes */
    uint32_t rank;        /* its place in the graph's order, from 1; 0 until it is sorted */
    uint32_t component;   /* the least rank among the states that it can go to and come back from */
    uint32_t account;     /* in the ledger of a flow, or 0 */
    union {
        uint32_t stamp;   /* until it is sorted: for whoever is walking the graph */
        uint32_t awaited; /* after: edges that a flow has yet to bring chance by */
    };
    uint8_t kind;
    bool circles : 1;   /* play can come back to it */
    bool endless : 1;   /* no way of playing ends for certain */
    bool worthless : 1; /* play can come to a word that has no worth */
    bool counting : 1;  /* the rule's open count may have an excess here */
    bool unsure : 1;  /* bounds do not prove that its choice is the one that fractions would make */
    bool settled : 1; /* fractions have made it, among others that bounds made */
    bool hides : 1;   /* a choice whose edges lead to answers that are made without seeing it */
} Vertex;

typedef struct {
    Value result;
    bool marked;  /* the condition that was asked about holds */
    bool or_more; /* it stands for this result and all above it */
    Value sought; /* what choices weigh: the result, unless the rule has an `of` */
    /* Of the result and what is sought, one may lack the excess that the other has. */
    bool result_drops, sought_drops;
} Ending;

/* The words of a file are all below these, which are the results of play that was cut off. */
enum {
    CUT_AT_FRONTIER = (1 << 30) - 4, /* at a state that was not followed */
    CUT_IN_A_STEP,                   /* within a roll or a call */
    CUT_AT_A_LIMIT,                  /* where a number overflows, or is too many dice */
    CUT_AT_A_CHOICE                  /* where no offer is proven to be best */
};

/* Also of the unset values in the last row of a spread that was cut. */
static inline bool value_is_cut(Value value) {
    return value.word >= CUT_AT_FRONTIER;
}

/* An open count is kept out of the states, past a point. What an edge does to that excess: */
typedef struct {
    int64_t gain; /* never negative; added after any reset */
    bool resets;
} Effect;

/* Start as `Graph graph = {.budget = budget}`. */
typedef struct {
    Budget *budget;
    LIST(Vertex) vertices;
    IndexList targets;    /* of the edges */
    LIST(Effect) effects; /* of the edges; empty if there is no open count */
    LIST(Ending) endings;
    IndexList order; /* sorted vertices: an edge leads to an earlier one, or stays in a component */
    Hash mixtures; /* see hidden_choices.h; only a graph that has such needs to give it an arena */
} Graph;

/* Part of a graph's order. */
typedef struct {
    const uint32_t *members;
    uint32_t count;
    uint32_t rank; /* of the first member */
} Component;

static inline Vertex *graph_vertex(const Graph *graph, size_t index) {
    return &graph->vertices.items[index];
}

static inline size_t vertex_degree(const Vertex *vertex) {
    return vertex->spread ? vertex->spread->count : 0;
}

static inline bool vertex_chooses(const Vertex *vertex) {
    return vertex->kind == VERTEX_HIGHEST || vertex->kind == VERTEX_LOWEST;
}

/* Whether best play may take the edge of that row. */
static inline bool vertex_takes(const Vertex *vertex, size_t row) {
    return !vertex_chooses(vertex) || vertex->chosen == row;
}

static inline uint32_t graph_target(const Graph *graph, const Vertex *vertex, size_t row) {
    return graph->targets.items[vertex->first + row];
}

static inline Vertex *graph_next(const Graph *graph, const Vertex *vertex, size_t row) {
    return graph_vertex(graph, graph_target(graph, vertex, row));
}

static inline Effect graph_effect(const Graph *graph, const Vertex *vertex, size_t row) {
    return graph->effects.count > 0 ? graph->effects.items[vertex->first + row] : (Effect){0};
}

/* Each counts as a state against the budget. */
void graph_add_vertex(Graph *graph, VertexKind kind);
void graph_add_ending(Graph *graph, Ending ending);

/* Adds to the order whatever `start` leads to that is not yet there.  */
bool graph_sort(Graph *graph, uint32_t start);

/* The component that holds that place in the order. Good until the next sort. */
Component graph_component(const Graph *graph, uint32_t rank);

void graph_free(Graph *graph);

#endif
