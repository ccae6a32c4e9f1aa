/* Bounds for a circle in which some choices are too close to call. */
#ifndef RULES_ODDS_BOUNDED_CLOSE_CALLS_H
#define RULES_ODDS_BOUNDED_CLOSE_CALLS_H

#include "rules/odds/bounded/weighing.h"

/* The means are those of the choices as they stand, which end for certain. Widens them until no
 * step of play leads outside them, so that they hold for best play. False if they do not settle. */
bool close_calls_widen(const Weighing *weighing);

/* That proof fails if, by choices that are not ruled out, two players can keep play in the circle
 * between them: then each may wait for the other to end it. */
bool close_calls_may_stall(const Weighing *weighing);

#endif
