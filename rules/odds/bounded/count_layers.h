/* The results of a graph of pure chance that has an open count.
 *
 * The excess at the end is what was gained since the last reset. So chance sets out from the start
 * and from every reset, and what is reset again is dropped. It goes through the graph once for each
 * excess, the least first. */
#ifndef RULES_ODDS_BOUNDED_COUNT_LAYERS_H
#define RULES_ODDS_BOUNDED_COUNT_LAYERS_H

#include "rules/odds/bounded/ending_parts.h"

typedef struct {
    Stream whole, onward, layer; /* with each dam in turn */
    Keys excesses;
    LIST(Parcels) waiting; /* for each of those */
    Heap next;             /* the excesses that wait */
    Keys results;
    Parts parts; /* one for each of those; and then some that are `or_more` */
} Layers;

/* Play starts at vertex 0. Each of these returns false once the budget is spent. */
bool layers_begin(Layers *layers, Workbench *bench, const Graph *graph);

/* Runs every excess below the cap, which may only rise. */
bool layers_reach(Layers *layers, int64_t cap);

/* All the chance that waits for a later layer. Some of it may be reset, and never end. */
Amount layers_waiting(Layers *layers);

/* Adds to the parts what that chance comes to, so that they are what unroll_count would give. */
bool layers_close(Layers *layers, int64_t cap);

/* Fills in three empty lists for parts_find_mean. */
bool layers_weigh(Layers *layers, Parts sums[3]);

void layers_free(Layers *layers);

#endif
