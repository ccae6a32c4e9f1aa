/* Pushes amounts forward through a sorted graph, as its choices stand. Those end for certain. */
#ifndef RULES_ODDS_BOUNDED_STREAM_H
#define RULES_ODDS_BOUNDED_STREAM_H

#include "rules/odds/bounded/workbench.h"
#include "rules/odds/solver/least_first.h"
#include "rules/odds/states/state_graph.h"

/* The edges that carry nothing: what takes one is gone. */
typedef enum {
    DAM_NONE,
    DAM_RESETS,
    DAM_EFFECTS /* any reset or gain */
} Dam;

typedef struct {
    Amount amount;
    uint32_t vertex;
} Parcel;

typedef LIST(Parcel) Parcels;

/* Start with the first three, and perhaps the next. */
typedef struct {
    Workbench *bench;
    const Graph *graph;
    Dam dam;
    bool endings_only; /* among the visits */
    bool again;        /* it will run many times, so circles are worth keeping */
    Parcels visits;    /* of the latest run: the mean number, where that is not 0 */
    Heap ready;
    IndexList kept_at; /* by the rank of a component: its place among the circles, plus 1 */
    LIST(Circle) circles;
} Stream;

static inline bool dam_stops(Dam dam, Effect effect) {
    return (dam != DAM_NONE && effect.resets) || (dam == DAM_EFFECTS && effect.gain != 0);
}

/* Run a stream before pouring into another. False once the budget is spent. */
void stream_pour(Stream *stream, uint32_t vertex, Amount amount);
bool stream_run(Stream *stream);

void stream_free(Stream *stream);

/* The chance of each row of a vertex; NULL for a choice, whose chosen row is certain. */
static inline const Amount *vertex_chances(Workbench *bench, const Vertex *vertex) {
    return vertex_chooses(vertex) ? NULL : workbench_chances(bench, vertex->spread);
}

/* Fills a circle with the ways that play takes among the members of a component. */
void circle_of_component(Circle *circle, Workbench *bench, const Graph *graph, Component component,
                         Dam dam);

#endif
