/* Whether play gets out of a component for certain. */
#ifndef RULES_ODDS_STATES_WAYS_OUT_H
#define RULES_ODDS_STATES_WAYS_OUT_H

#include "rules/odds/states/state_graph.h"

/* Start as `Escape escape = {.graph = graph}`. */
typedef struct {
    Graph *graph;
    Component component;
    IndexList starts, sources, rows; /* the edges into each member, from inside the component */
    IndexList seen, pending;
    uint32_t visit;
} Escape;

/* Marks as endless the members from which no way of playing ends for certain, and sets the choices
 * of the others to a way that does. The components that it leads to have been through this. */
void escape_find(Escape *escape, Component component);

/* After that: whether the choices as they now stand do so too. */
bool escape_is_certain(Escape *escape);

/* The same, if they did until this one member's was changed. */
bool escape_survives(Escape *escape, const Vertex *changed);

void escape_free(Escape *escape);

#endif
