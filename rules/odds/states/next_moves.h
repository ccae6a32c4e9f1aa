/* The ways that play can go on from a state: the odds of a roll, a draw or a call, or the values on
 * offer. Each is worked out once for the values that its instruction reads. */
#ifndef RULES_ODDS_STATES_NEXT_MOVES_H
#define RULES_ODDS_STATES_NEXT_MOVES_H

#include "rules/odds/exact/result_chances.h"

/* A call that has yet to be worked out, and its place among the solver's answers. */
typedef struct {
    Machine *machine;
    uint32_t index;
} Call;

/* For the state that is loaded. NULL after a fault, or once the budget is spent; or else with a
 * machine in `call`. */
const Spread *stop_spread(Solver *solver, Machine *machine, const Instruction *stop, Call *call,
                          Fault *fault);

/* A roll or a draw afresh, with dice or cards that give each row. */
const Spread *stop_hands(Solver *solver, Machine *machine, const Instruction *stop, Arena *arena);

/* The caller does the same with all results from this number up; or see result_chances.h. */
static inline int64_t stop_call_enough(const Solver *solver, uint32_t call) {
    return ((const Value *)keys_at(&solver->asked, call))->number;
}

/* The inputs of a call, then the cell that it watches for. */
static inline const Value *stop_call_inputs(const Solver *solver, uint32_t call) {
    return (const Value *)keys_at(&solver->asked, call) + 1;
}

#endif
