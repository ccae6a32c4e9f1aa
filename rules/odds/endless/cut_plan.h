/* Best play where play is cut off. Its positions have no end, so only the likely ones are listed.
 */
#ifndef RULES_ODDS_ENDLESS_CUT_PLAN_H
#define RULES_ODDS_ENDLESS_CUT_PLAN_H

#include "rules/odds/solver/solver.h"

/* Explores the latest question again, far enough to bound the offers at those positions. As
 * solver_explore, it says why if it returns NULL. */
const Job *cut_explore_for_plan(Solver *solver, const Job *job);

/* Sets to `mark` each state that best play comes to at least once in a million plays. */
void cut_mark_likely(Solver *solver, const Job *job, unsigned char *marks, unsigned char mark);

/* Fills in the mean and `best` of each offer, after cut_explore_for_plan. */
void cut_weigh_offers(const Machine *machine, Arena *arena, const Vertex *choice, Offer *offers);

#endif
