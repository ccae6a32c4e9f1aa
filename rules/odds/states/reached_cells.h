/* The table cells and outcomes that play has come to. Start as `Reached reached = {{arena}}`. */
#ifndef RULES_ODDS_STATES_REACHED_CELLS_H
#define RULES_ODDS_STATES_REACHED_CELLS_H

#include "rules/model/scenario.h"

typedef struct {
    Hash marks;
} Reached;

/* A mark for each cell of a table, row by row; for each outcome of a rule. */
NEVER_NULL bool *reached_cells(Reached *reached, const Table *table);
NEVER_NULL bool *reached_outcomes(Reached *reached, const Rule *rule);

#endif
