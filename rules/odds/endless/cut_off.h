/* Play that has no end of states is followed where it is likeliest, and cut off elsewhere.
 *
 * What is cut off goes to endings of its own, whose chance is added to every upper bound. The rule
 * is explored again and again, further each time, until that chance is small enough. How far it
 * goes depends only on the question. */
#ifndef RULES_ODDS_ENDLESS_CUT_OFF_H
#define RULES_ODDS_ENDLESS_CUT_OFF_H

#include "rules/odds/numbers/fraction_interval.h"
#include "rules/odds/solver/least_first.h"
#include "rules/odds/states/state_machine.h"

typedef struct Job Job;

/* The states that a job has come to and not yet followed. The cost of one is how unlikely the
 * likeliest way to it is, in parts of a bit. */
typedef struct {
    Heap waiting;    /* each a cost, and a state in the low 32 bits */
    IndexList costs; /* by state: the least that it waits with */
    uint64_t most_states, most_cost;
    uint32_t cost;     /* of the latest to be followed */
    uint32_t cut_cost; /* of the first to be cut off; UINT32_MAX if none was */
} Frontier;

/* How far the jobs of a machine go: as far as the goal seems to need, judging by one that was cut
 * off at `cost` and came to `bits`; but to no more than so many states. */
typedef struct {
    const Machine *machine;
    uint64_t states;
    uint32_t cost;
    unsigned bits; /* 0 if there is none to judge by */
} Reach;

typedef struct {
    Ending ending;
    Ends chance;
} Tallied;

typedef LIST(Tallied) Tally;

/* Each number of bits stands for a chance of 1 in 2 to that power. */
typedef struct {
    unsigned goal;     /* for all that is cut off; 0 before any play was */
    unsigned bits;     /* for each roll and call... */
    unsigned extra;    /* ...with these more, where choices are in doubt */
    bool ties;         /* they stayed in doubt: see cut_ties.h */
    bool for_plan;     /* so ties are left as they are, and there are... */
    LIST(Ends) worths; /* ...those of the latest job's states, in order */
    bool strict;       /* a number that grows too large is a fault, and is not cut off */
    LIST(Reach) reaches;
    LIST(Frontier) frontiers; /* of each job under way */
    Tally tally;              /* the endings of the latest job to be judged */
} Cutting;

/* Starts on a question, with a goal that bounds its chances closely enough. */
void cutting_begin(Cutting *cutting);

/* Sets a higher goal for the same question. */
void cutting_deepen(Cutting *cutting, unsigned goal);

static inline void cutting_free(Cutting *cutting, Budget *budget) {
    for (size_t i = 0; i < cutting->frontiers.count; i++) {
        VECTOR_FREE(budget, cutting->frontiers.items[i].waiting);
        VECTOR_FREE(budget, cutting->frontiers.items[i].costs);
    }
    VECTOR_FREE(budget, cutting->frontiers);
    VECTOR_FREE(budget, cutting->tally);
    VECTOR_FREE(budget, cutting->worths);
}

/* Before a job starts. */
void cut_open(Solver *solver, Machine *machine);

/* Once the job's queue is empty: adds to it the next state to follow; or, if there is none, cuts
 * off those that wait, and returns false. */
bool cut_next(Solver *solver, const Job *job);

/* Makes a state lead straight to the ending for one of the CUT words. */
void cut_state(Machine *machine, uint32_t state, uint64_t word);

/* Whether a fault is only that some number has grown too large in a loop, so that play may be cut
 * off there. It is reported after all if that is not unlikely enough. */
bool cut_forgives(const Solver *solver, const Fault *fault);

typedef enum {
    DEPTH_ENOUGH,
    DEPTH_RAISED, /* so start again */
    DEPTH_FAILED  /* and has said why, unless the budget is spent */
} Depth;

/* For a job that is explored and decided. */
Depth cut_judge(Solver *solver, const Job *job);

#endif
