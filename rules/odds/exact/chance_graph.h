/* Graphs of pure chance, made from one that has choices or an open count. */
#ifndef RULES_ODDS_EXACT_CHANCE_GRAPH_H
#define RULES_ODDS_EXACT_CHANCE_GRAPH_H

#include "rules/odds/states/state_graph.h"

/* A place in another graph, where play goes on. An ending leads there if its result is a word
 * past all those of any file. */
typedef struct {
    const Graph *graph;
    uint32_t start;
} Sequel;

typedef LIST(Sequel) Sequels;

#define FIRST_SEQUEL ((uint64_t)1 << 30)

/* Each follows best play and any sequels, replaces what `into` held, and sorts it. Its start is
 * vertex 0. `certain` is a spread of one row. Each returns false once the budget is spent. */
typedef struct {
    Sequel from;
    const Sequels *sequels;
    const Spread *certain;
    Graph *into;
} Unrolling;

/* Leaves the effects on the edges. */
bool unroll_choices(const Unrolling *unrolling);

/* Puts the excess into the states and the results, as far as `cap`. From there on, results are
 * `or_more`; so is one that would overflow. */
bool unroll_count(const Unrolling *unrolling, int64_t cap);

/* Finds whether the excess can grow without end. */
bool unroll_growth(const Unrolling *unrolling, bool *grows);

#endif
