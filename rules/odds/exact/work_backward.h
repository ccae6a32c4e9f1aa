/* A sweep may start from one state after another of the same graph, as a battle does for every size
 * of army. If the endings are few it is then cheaper to work backward, once, to the chance of each
 * ending from every state. */
#ifndef RULES_ODDS_EXACT_WORK_BACKWARD_H
#define RULES_ODDS_EXACT_WORK_BACKWARD_H

#include "rules/odds/solver/solver.h"

/* Fills the solver's flow in whichever way is cheaper, for a job with no choices. Any open count is
 * left out. False once the budget is spent. */
bool backward_or_forward(Solver *solver, const Job *job);

#endif
