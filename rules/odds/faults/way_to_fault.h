/* The inputs, dice, cards and choices that bring play to a fault. */
#ifndef RULES_ODDS_FAULTS_WAY_TO_FAULT_H
#define RULES_ODDS_FAULTS_WAY_TO_FAULT_H

#include "rules/odds/faults/report_fault.h"

/* Adds them to the latest report, as hints. The scene is in the solver's latest job. */
void witness_report(Solver *solver, Scene scene);

/* Adds only the inputs of the question. */
void witness_inputs(const Solver *solver, Arena *arena);

#endif
