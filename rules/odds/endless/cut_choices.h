/* Best play where play is cut off. The rule is solved twice, with a cut worth the least and then
 * the most that any result can be, so the true worth of each offer lies between the two. A choice
 * stands if that proves it best; any other is itself cut off, unless it is taken for a tie. */
#ifndef RULES_ODDS_ENDLESS_CUT_CHOICES_H
#define RULES_ODDS_ENDLESS_CUT_CHOICES_H

#include "rules/odds/exact/best_choices.h"
#include "rules/odds/solver/solver.h"

/* The least and the most that a result can be worth. */
void cut_worths(const Program *program, int64_t worths[2]);

/* As decide(), for the whole graph of the latest job's machine. */
Verdict cut_decide(Solver *solver, Machine *machine, uint32_t *culprit);

#endif
