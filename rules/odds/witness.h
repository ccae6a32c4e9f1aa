/* The inputs, dice, cards and choices that bring play to a fault. */
#ifndef RULES_ODDS_WITNESS_H
#define RULES_ODDS_WITNESS_H

#include "rules/odds/complain.h"

/* Adds them to the latest report, as hints. The scene is in the solver's latest job. */
void witness_report(Solver *solver, Scene scene);

/* Adds only the inputs of the question. */
void witness_inputs(const Solver *solver, Arena *arena);

#endif
