/* The bounded chances of endings, and the odds that they make. */
#ifndef RULES_ODDS_BOUNDED_ENDING_PARTS_H
#define RULES_ODDS_BOUNDED_ENDING_PARTS_H

#include "rules/odds/bounded/stream.h"
#include "rules/odds/odds.h"

/* The true chance is from `chance` to `doubt` more. Only choices that are too close to call, in a
 * large game, leave any doubt. */
typedef struct {
    Ending ending;
    Amount chance, doubt;
} Part;

typedef LIST(Part) Parts;

static inline void part_add(Part *sum, Part part) {
    sum->chance = amount_add(sum->chance, part.chance);
    sum->doubt = amount_add(sum->doubt, part.doubt);
}

/* Adds the endings among the visits of a stream's latest run. */
void parts_collect(Parts *parts, const Stream *stream);

/* The sum of those that are marked. */
Part parts_marked(const Parts *parts);

/* An interval from 0 to 1; NULL if nothing is proven. */
const Fraction *part_fraction(Arena *arena, Part part);

/* The same of a part's share of a whole. */
const Fraction *part_share(Arena *arena, Part part, Part whole);

/* The mean and variance of the marked results, which are numbers. `sums` has the parts; then the
 * same weighted by the excess of the open count, and by its square, which may both be empty. */
void parts_find_mean(Arena *arena, const Parts sums[3], Odds *odds);

#endif
