/* Sums of chances that are intervals. They take on trust only that each listed chance, and the
 * `rest`, holds the truth: what their low ends leave short of 1 may lie with any result at all. */
#ifndef RULES_ODDS_SOLVER_INTERVAL_SUMS_H
#define RULES_ODDS_SOLVER_INTERVAL_SUMS_H

#include "rules/odds/odds.h"

/* The chance of a number from `first` to `last`. */
NEVER_NULL const Fraction *interval_within(Arena *arena, const Odds *odds, int64_t first,
                                           int64_t last);

/* The chance of a result that is not listed. */
NEVER_NULL const Fraction *interval_unlisted(Arena *arena, const Odds *odds, Value result);

/* As odds_tails. */
NEVER_NULL const Fraction **interval_tails(Arena *arena, const Odds *odds);

/* Of numeric odds: the first places in the list at which the chance of that result or less may be,
 * and is proven to be, `share` or more. Either is the count if there is none. */
void interval_places_reached(const Odds *odds, const Fraction *share, size_t *may, size_t *must);

#endif
