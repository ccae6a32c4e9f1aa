/* Best play in amounts. A way of playing is guessed, its means are found, and each choice is then
 * held against the others. One that is not proven to be the exact solver's is marked `unsure`; the
 * means hold for best play all the same. */
#ifndef RULES_ODDS_BOUNDED_BOUNDED_CHOICES_H
#define RULES_ODDS_BOUNDED_BOUNDED_CHOICES_H

#include "rules/odds/bounded/weighing.h"
#include "rules/odds/exact/best_choices.h"
#include "rules/odds/odds.h"

/* As `decide`, for the components that have no worths yet. Where bounds prove too little it turns
 * to fractions, and if those cost too much, the budget is spent and `unproven`. */
Verdict bounded_decide(Solver *solver, Graph *graph, Worths *worths, const Rule *rule,
                       uint32_t *culprit);

/* The mean of taking an edge, as an interval; NULL if it is not proven. */
const Fraction *bounded_offer(Arena *arena, const Worths *worths, const Graph *graph,
                              const Vertex *vertex, size_t row);

#endif
