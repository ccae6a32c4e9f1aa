/* The tallies of a job whose play was cut off, and whose open count is kept out of its states. */
#ifndef RULES_ODDS_ENDLESS_CUT_COUNTS_H
#define RULES_ODDS_ENDLESS_CUT_COUNTS_H

#include "rules/odds/solver/solver.h"

/* Only of results that are marked, and are no cut. */
typedef struct {
    Tally excess, square; /* each ending's chance, weighted by the excess and by its square */
    Tally listed;         /* with the excess added; one result may come twice */
    Ends beyond;          /* the chance of a number above all those */
} CountTally;

/* Lists results until the chance beyond is under `rare`; or none, if that is 0. False once the
 * budget is spent. */
bool cut_count(Solver *solver, double rare, Arena *arena, CountTally *tally);

#endif
