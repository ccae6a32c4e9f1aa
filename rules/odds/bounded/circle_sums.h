/* The equations of a circle of states, solved in amounts. Two methods take turns until one is done:
 * elimination, which does not mind how seldom play leaves, and adding up pass after pass, which
 * does not mind how tangled the circle is. docs/engine.md has the proof of each. */
#ifndef RULES_ODDS_BOUNDED_CIRCLE_SUMS_H
#define RULES_ODDS_BOUNDED_CIRCLE_SUMS_H

#include "rules/odds/bounded/circle_passes.h"

/* Start as `Circle circle = {.links.budget = budget}`, and use it again and again. */
typedef struct {
    Links links;
    Elimination elimination;
    Passes passes;
    uint64_t owed; /* work that elimination may do before the next pass */
} Circle;

void circle_clear(Circle *circle);
void circle_free(Circle *circle);

/* States are numbered in order. Their ways, inside or out, belong to the latest, and the true
 * chances of those add up to 1. Play must leave the circle for certain. */
void circle_add_state(Circle *circle);

static inline void circle_add_way(Circle *circle, uint32_t to, Amount chance) {
    Links *links = &circle->links;
    VECTOR_PUSH(links->budget, links->ways, (Link){chance, to});
    links->starts.items[links->starts.count - 1]++;
}

static inline void circle_add_way_out(Circle *circle, Amount chance) {
    Amount *leak = &circle->links.leaks.items[circle->links.leaks.count - 1];
    *leak = amount_add(*leak, chance);
}

/* Changes `amounts`, one for each state, as the direction says. It is quicker the next time. False
 * once the budget is spent. */
bool circle_solve(Circle *circle, Direction direction, Amount *amounts);

#endif
