/* Says what went wrong in the solver's latest job, and how play comes to it. A fault of one kind at
 * one place is reported once. */
#ifndef RULES_ODDS_FAULTS_REPORT_FAULT_H
#define RULES_ODDS_FAULTS_REPORT_FAULT_H

#include "rules/odds/solver/solver.h"

/* A state; and, if the fault came after its step, the way that the step went. */
typedef struct {
    uint32_t state;
    const Spread *spread;
    size_t row;
    const Value *face; /* NULL; or unset; or the face of a die that could not be read */
} Scene;

void complain_of_fault(Solver *solver, const Fault *fault, Scene scene);

/* A circle with no way out; a start from which every way of playing may come to one. */
void complain_of_trap(Solver *solver, Component trap);
void complain_of_endless_start(Solver *solver);

void complain_of_worth(Solver *solver, uint32_t choice);
void complain_of_no_best(Solver *solver, uint32_t choice);
void complain_of_hidden_circle(Solver *solver, uint32_t choice);
void complain_of_endless_callee(Solver *solver, const Rule *callee, uint32_t call);

/* Of a rule whose play is cut off; `why` is a clause. */
void complain_of_no_bounds(Solver *solver, const char *why);

/* Names the limit, the rule, and what took the most values. */
void complain_of_budget(Solver *solver);

#endif
