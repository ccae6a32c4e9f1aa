/* Runs a program from one state to the next, and numbers the states as the vertices of a graph. A
 * state is an instruction where play stops, and the values of the slots that are live there. */
#ifndef RULES_ODDS_STATES_STATE_MACHINE_H
#define RULES_ODDS_STATES_STATE_MACHINE_H

#include "rules/model/fault.h"
#include "rules/odds/bounded/workbench.h"
#include "rules/odds/numbers/common_denominator.h"
#include "rules/odds/odds.h"
#include "rules/odds/states/ceilings.h"

/* What finding chances in a graph has cost so far. */
typedef struct {
    uint64_t edges, words;
    size_t endings; /* how many there were when it was worked backward */
} Flowed;

typedef struct {
    const Program *program;
    Solver *solver; /* which reads kept dice for it */
    Graph graph;
    Keys states;
    Ledger values;            /* of the states, where they are worked backward */
    Worths worths;            /* the same, where they are decided by bounds */
    const Ceilings *ceilings; /* NULL until the states are many */
    Flowed flowed;
    bool in_use; /* it may have states */
    bool *outcomes;
    Value *frame; /* by slot */
    Value *saved; /* the live slots of the state that is loaded */
    int64_t *cards_left;
    unsigned char *key;
    uint32_t outermost; /* the latest OP_PASS in the code that has been run; reset it at will */
} Machine;

typedef enum {
    RUN_DONE,
    RUN_FAULT,   /* or else the budget is spent */
    RUN_UNFOLDED /* a folded counter fell, and is folded no more: every state is void */
} Run;

typedef struct {
    uint32_t target;
    Effect effect;
} Edge;

NEVER_NULL Machine *machine_new(Solver *solver, const Program *program);

/* Forgets all states. */
void machine_clear(Machine *machine);

/* Fills the frame as the rule begins. */
void machine_begin(Machine *machine, const Value *inputs, int64_t watch);

/* The state of the frame at an instruction, which is made if it is new. */
uint32_t machine_state(Machine *machine, uint32_t at);

/* The ending for play that is cut off, with one of the CUT words. */
uint32_t machine_cut(Machine *machine, uint64_t word);

/* Fills the frame from a state. NULL for an ending. */
const Instruction *machine_load(Machine *machine, uint32_t state);

/* Carries out one instruction that computes, looks up, reads or checks. `at` is the next. */
bool machine_do(Machine *machine, const Instruction *now, uint32_t *at, Fault *fault);

/* Sets what a step sets, from a row of its spread. */
static inline void machine_write_row(Machine *machine, const Instruction *stop,
                                     const Value *values) {
    const size_t written = stop->writes.count - stop->watches;
    for (size_t i = 0; i < written; i++) {
        machine->frame[stop->writes.items[i]] = values[i];
    }
    if (stop->watches && values[written].number != 0) {
        machine->frame[machine->program->watch].number = -1;
    }
}

/* Runs the frame on from an instruction to the next state. */
Run machine_run(Machine *machine, uint32_t at, Edge *edge, Fault *fault);

/* The same from the state that is loaded, where its step went the way of that row. */
Run machine_follow(Machine *machine, const Instruction *stop, const Spread *spread, size_t row,
                   Edge *edge, Fault *fault);

#endif
