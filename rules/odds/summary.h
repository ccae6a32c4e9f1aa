/* A long list of results, summed up for a reader. The odds are numeric and have some chances; they
 * may be exact or bounded. */
#ifndef RULES_ODDS_SUMMARY_H
#define RULES_ODDS_SUMMARY_H

#include "rules/odds/odds.h"

/* The numbers from `first` to `last`. */
typedef struct {
    int64_t first, last; /* INT64_MIN is for "or less", and INT64_MAX for "or more" */
} Stretch;

typedef LIST(Stretch) Stretches;

/* From the least result to the greatest. An end is open if there may be results beyond the list. */
Stretch summary_ends(const Odds *odds);

/* At most `most` ranges, which is 4 or more, that cover the results of all `count` odds. They are
 * of one round width, as 1-500, 501-1000; but the first and the last also take in a thin tail.
 * None is open at both ends. */
Stretches summary_ranges(Arena *arena, const Odds *const *odds, size_t count, size_t most);

/* The chance of a result in that range. It is exact if the odds are, unless the range splits their
 * `rest`. */
NEVER_NULL const Fraction *summary_chance(Arena *arena, const Odds *odds, Stretch range);

/* The least result that is not exceeded in `top` of `bottom` plays: 1 of 2 for the median, 9 of 10
 * for the point by which nine in ten have ended. `first` and `last` are the same, unless intervals
 * leave it in doubt between them. `last` is proven to be reached that often. */
Stretch summary_point(Arena *arena, const Odds *odds, int64_t top, int64_t bottom);

#endif
