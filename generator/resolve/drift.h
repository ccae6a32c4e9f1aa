/* For `check --drift`: the numbers that are written twice, or may be, so that a printed rule and
 * its odds can come apart. */
#ifndef GENERATOR_RESOLVE_DRIFT_H
#define GENERATOR_RESOLVE_DRIFT_H

#include "generator/resolve/kit.h"

/* Warns of each number in a step that prose is printed in place of, and in the inputs of a card's
 * odds where its unit has that number. The kit has no errors. */
void drift_check(Arena *arena, const Kit *kit, Diagnostics *diagnostics);

#endif
