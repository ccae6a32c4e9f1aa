/* Bounds can prove one choice better than another, but seldom that two are equal. Fractions can,
 * and the corner of a game where that is needed is often small. */
#ifndef RULES_ODDS_BOUNDED_EXACT_CORNER_H
#define RULES_ODDS_BOUNDED_EXACT_CORNER_H

#include "rules/odds/exact/best_choices.h"
#include "rules/odds/solver/solver.h"

/* A copy of all that some vertices lead to. It keeps their order, and is numbered in it. */
typedef struct {
    Graph graph;
    IndexList originals;
} Corner;

/* False once the budget is spent. */
bool corner_copy(Corner *corner, const Graph *graph, const uint32_t *seeds, size_t count);
void corner_free(Corner *corner);

/* Makes the choices of a corner exactly, and marks its vertices `settled`. If that costs too much,
 * the verdict is VERDICT_SPENT, though the budget may not be. */
Verdict corner_decide(Solver *solver, Graph *graph, const Rule *rule, const uint32_t *seeds,
                      size_t count, uint32_t *culprit);

#endif
