/* Boxes to cross off, in fives. */
#ifndef GENERATOR_COMPOSE_PIECES_TALLY_H
#define GENERATOR_COMPOSE_PIECES_TALLY_H

#include "generator/compose/pieces/workshop.h"

typedef struct {
    Text label; /* not yet typeset; NULL for figures */
    int64_t count;
    bool half, third, quarter;
} BoxTally;

typedef LIST(BoxTally) Tallies;

/* The figures of `unit`, which may be NULL, and then the <boxes> that the reader may see. */
Tallies tallies_of(Workshop *workshop, const Unit *unit, const Traits *traits);

/* Boxes of the usual size at that scale, or smaller to fit `room` with their caption. Where the
 * smallest are too many, each stands for several, and the caption says so. */
NEVER_NULL const Drawing *tally_drawing(Workshop *workshop, const BoxTally *tally,
                                        const Livery *livery, Size room, double scale);

/* The same, to flow with other text in boxes `tallest` high: if the drawing is taller than that,
 * its caption is a paragraph that may break. */
NEVER_NULL Block *tally_block(Workshop *workshop, const BoxTally *tally, const Livery *livery,
                              Size room, double scale, double tallest);

#endif
