/* What work in amounts keeps from one graph to the next. */
#ifndef RULES_ODDS_BOUNDED_WORKBENCH_H
#define RULES_ODDS_BOUNDED_WORKBENCH_H

#include "rules/odds/bounded/circle_sums.h"
#include "rules/odds/states/state_graph.h"

typedef struct {
    const Spread *spread;
    const Amount *chances; /* one a row */
    bool bounded;          /* these are all that is known: the spread's weights mean nothing */
} RowChances;

typedef struct {
    Budget *budget;
    Arena *arena; /* that of the spreads */
    Keys spreads;
    LIST(RowChances) known;
    RowChances latest;
    AmountList waiting; /* by rank, for whichever stream is running; else all 0 */
    Circle circle;
} Workbench;

/* What the result will be on average from each state that has been decided, by its rank. */
typedef struct {
    AmountList means; /* over `least` */
    AmountList kept;  /* with an open count: the chance that its excess stays part of the result */
    int64_t least;
} Worths;

void workbench_init(Workbench *bench, Arena *arena, Budget *budget);
void workbench_free(Workbench *bench);

RowChances workbench_find(Workbench *bench, const Spread *spread);

static inline const Amount *workbench_chances(Workbench *bench, const Spread *spread) {
    return bench->latest.spread == spread ? bench->latest.chances
                                          : workbench_find(bench, spread).chances;
}

/* Gives a spread chances in place of its weights. They are in the bench's arena. */
void workbench_bound(Workbench *bench, const Spread *spread, const Amount *chances);

/* Whether no spread in a graph is bounded, so that fractions can be found from it. */
bool workbench_is_exact(Workbench *bench, const Graph *graph);

void worths_free(Worths *worths, Budget *budget);

#endif
