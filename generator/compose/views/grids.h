/* The views that are tables of figures. Each sets the exhibit's subject, and gives its body. */
#ifndef GENERATOR_COMPOSE_VIEWS_GRIDS_H
#define GENERATOR_COMPOSE_VIEWS_GRIDS_H

#include "generator/compose/views/matrix.h"

/* The one chance that the question wants. */
NEVER_NULL Block *grid_of_chance(Exhibit *exhibit, const Sweep *sweep);

/* The chance of every result. */
NEVER_NULL Block *grid_of_results(Exhibit *exhibit, const Sweep *sweep, OwnPlace place);

/* The results of a sweep with no chance in it. */
NEVER_NULL Block *grid_of_values(Exhibit *exhibit, const Sweep *sweep);

/* These need numbers: the mean; and the chance of each number or more, or else or less. */
NEVER_NULL Block *grid_of_means(Exhibit *exhibit, const Sweep *sweep);
NEVER_NULL Block *grid_of_tails(Exhibit *exhibit, const Sweep *sweep, bool upwards);

/* The lowest and highest result of a numeric sweep, leaving out ends that are less likely than
 * `tail` in every combination. */
typedef struct {
    int64_t low, high;
} Reach;

Reach grid_reach(const Sweep *sweep, double tail);

/* Notes where the results stop, if they go on past `shown` or have no end. */
void grid_note_ends(Exhibit *exhibit, const Sweep *sweep, Reach shown);

#endif
