/* Best play in a rule that has a <choose>. */
#ifndef GENERATOR_COMPOSE_VIEWS_PLAN_H
#define GENERATOR_COMPOSE_VIEWS_PLAN_H

#include "generator/compose/views/exhibit.h"

/* With its title and notes; NULL after a fault. */
Block *plan_view(Exhibit *exhibit);

/* The rule's first choice, if best play always makes it in the same position; otherwise NULL. */
const Decision *plan_opening(const Plan *plan);

/* What to choose at `step` in each position, as a table. There is a plan for
 * each of the sweep's combinations. */
NEVER_NULL Block *plan_positions(Exhibit *exhibit, const Sweep *sweep, const Plan *const *plans,
                                 const Step *step);

#endif
