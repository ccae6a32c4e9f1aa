/* Two offers may be equally good, and bounds can never prove that. But best play is one of the ways
 * of choosing among offers that are not ruled out, so each ending has at least the least chance
 * that any of those gives it. Where the tied offers give the same odds, those add up to nearly 1.
 */
#ifndef RULES_ODDS_ENDLESS_CUT_TIES_H
#define RULES_ODDS_ENDLESS_CUT_TIES_H

#include "rules/odds/bounded/exact_corner.h"

/* Makes the job's start lead straight to each ending with that least chance, and with what is left
 * to the ending for a choice in doubt. `corner` is a copy of all that the start leads to, where an
 * offer that is ruled out leads where the chosen one does. False once the budget is spent. */
bool cut_past_ties(Solver *solver, const Job *job, Corner *corner);

#endif
