/* The chance of each ending under best play, though some choices may be too close to call. */
#ifndef RULES_ODDS_BOUNDED_BOUNDED_PARTS_H
#define RULES_ODDS_BOUNDED_BOUNDED_PARTS_H

#include "rules/odds/bounded/ending_parts.h"
#include "rules/odds/solver/solver.h"

/* Adds a part for each ending that play comes to, without any excess. However small a chance is, it
 * has as many good digits as a large one, unless it has a doubt. False once the budget is spent. */
bool bounded_parts(Solver *solver, const Job *job, Parts *parts);

/* The same of any sorted graph, as its choices stand. */
bool bounded_flow(Solver *solver, const Graph *graph, uint32_t start, Parts *parts);

/* Tries to make sure of the choices that play can come to; with `mistakes`, of all. Returns whether
 * they now are. */
bool bounded_make_sure(Solver *solver, const Job *job, bool mistakes);

#endif
