/* Where all that is left to do with a variable is to compare it with constants, every number above
 * the greatest of those plays the same. */
#ifndef RULES_ODDS_STATES_CEILINGS_H
#define RULES_ODDS_STATES_CEILINGS_H

#include "rules/odds/compile/instructions.h"

/* From `least` up, the numbers in a slot need not be told apart. */
typedef struct {
    Slot slot;
    int64_t least;
} Ceiling;

typedef LIST(Ceiling) Ceilings;

/* For each instruction; only those where play stops have any. */
NEVER_NULL const Ceilings *ceilings_find(Arena *arena, const Program *program, Budget *budget);

#endif
