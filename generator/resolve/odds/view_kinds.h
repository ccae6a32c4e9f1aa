/* Each kind of view, with its title and notes. Those that may be NULL are so after a fault. */
#ifndef GENERATOR_RESOLVE_ODDS_VIEW_KINDS_H
#define GENERATOR_RESOLVE_ODDS_VIEW_KINDS_H

#include "generator/resolve/odds/view_draft.h"

/* Tables: of the one chance that the question wants; of the chance of every result; and of the
 * results of a sweep with no chance in it. */
NEVER_NULL OddsView *grid_of_chance(Draft *draft, const Sweep *sweep);
NEVER_NULL OddsView *grid_of_results(Draft *draft, const Sweep *sweep, OwnPlace place);
NEVER_NULL OddsView *grid_of_values(Draft *draft, const Sweep *sweep);

/* These need numbers: the mean; and the chance of each number or more, or of each or less if that
 * is the view asked for. */
NEVER_NULL OddsView *grid_of_means(Draft *draft, const Sweep *sweep);
NEVER_NULL OddsView *grid_of_tails(Draft *draft, const Sweep *sweep, Width width);

/* Notes where the results stop, if they go on past `shown` or have no end. */
void grid_note_ends(Draft *draft, const Sweep *sweep, Reach shown);

/* For each combination of inputs: a stacked bar of at most SERIES_COUNT results; a histogram. */
NEVER_NULL OddsView *picture_bars(Draft *draft, const Sweep *sweep);
NEVER_NULL OddsView *picture_histogram(Draft *draft, const Sweep *sweep);

/* The chart that a rule looks up, with a chance in each cell. */
OddsView *chart_with_chances(const Draft *draft);

/* Best play in a rule that has a <choose>. */
OddsView *plan_view(Draft *draft);

/* What to choose at `step` in each position. There is a plan for each combination of the sweep. */
PlanTable plan_positions(Draft *draft, const Sweep *sweep, const Plan *const *plans,
                         const Step *step);

#endif
