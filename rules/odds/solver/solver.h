/* The inside of a Solver. Only rules/odds includes this. */
#ifndef RULES_ODDS_SOLVER_SOLVER_H
#define RULES_ODDS_SOLVER_SOLVER_H

#include "rules/odds/endless/cut_off.h"
#include "rules/odds/exact/average_results.h"
#include "rules/odds/exact/chance_graph.h"
#include "rules/odds/exact/push_forward.h"
#include "rules/odds/rolls/roll_odds.h"
#include "rules/odds/solver/shared_odds.h"
#include "rules/odds/states/state_machine.h"

/* Finding all the states that a start leads to. A call that is new starts another job. */
struct Job {
    Machine *machine;
    uint32_t start, stamp;
    uint32_t call;      /* what it answers, among the solver's `asked`; not in the first job */
    size_t first, next; /* in the solver's queue */
    size_t older;       /* states: any that it makes itself are queued as they are made */
    uint64_t give_up;   /* after a fault: how much work to stop at; else 0 */
};

typedef struct {
    Variant variant;
    const Value *inputs;
    int64_t watch;            /* which cell of the watched table */
    const Position *position; /* where to start, if not at the beginning */
} Question;

/* How far fractions last came with the list of an open count. */
typedef struct {
    int64_t cap, reached;
    uint64_t edges;
    uint64_t words, growth; /* of the scale; and how many came since the cap was half that */
} Listed;

struct Solver {
    Arena *arena; /* programs, which are kept... */
    Arena *memo;  /* ...and spreads, which can be forgotten */
    Budget budget;
    Hash machines, cell_rules;
    LIST(Machine *) in_use;
    Reached reached;
    const Spread *certain;

    Keys asked; /* an instruction and what it reads, or a machine and its inputs */
    LIST(const Spread *) answers; /* NULL while a call is being worked out */
    ValueList key;

    Dealer dealer;
    Equations equations;
    Flow flow;
    Graph played, unrolled;
    Sequels sequels;

    Cutting cutting;
    bool left_mean_out;
    Question cut_question; /* the latest whose play had to be cut off */

    Workbench bench;
    Listed listed;
    bool gave_up;    /* on fractions, for the rest of this question */
    bool blurred;    /* it holds states that are no use for fractions */
    bool spells_out; /* states are told apart even above their ceilings */

    Method method;
    bool mean_alone, allows_gaps;

    SolverStore *store; /* or NULL */
    uint64_t borrowed;  /* see solver_work_borrowed */
    Claim claim;

    const Question *question;
    Diagnostics *diagnostics;
    LIST(Job) jobs;
    IndexList queue;
    uint32_t stamps;
    const Instruction *at_work; /* the step in which the budget ran out, or NULL */
    bool faulted;               /* the latest question came to a fault... */
    bool mistaken;              /* ...that was not merely a gap that is allowed */
    bool forgives;              /* a fault that a rule's `former` lacks is only a warning */
    Keys told;                  /* the places and kinds of the faults reported */
};

/* Starts the budget for something that a caller has asked. */
void solver_begin(Solver *solver, Diagnostics *diagnostics);

/* Forgets every state and spread; or does so only if they have come to take much room, or
 * would not do for another question. */
void solver_forget(Solver *solver);
void solver_tidy(Solver *solver);

/* NULL once the budget is spent. */
Machine *solver_machine(Solver *solver, Variant variant);

/* Where a question starts, which may be a new state. */
uint32_t solver_start_of(Machine *machine, const Question *question);

/* Finds, sorts and decides every state that a question leads to, and returns its job. After a fault
 * or a refusal, says so and returns NULL. If they have no end, the job's variant is `cut`. */
const Job *solver_explore(Solver *solver, const Question *question);

/* The same, but it leaves a refusal unsaid; and after NULL the solver must forget. */
const Job *solver_try(Solver *solver, const Question *question);

/* The same with play cut off, for a solver that has forgotten. */
const Job *solver_try_cut(Solver *solver, const Question *question);

/* Asks the solver's store, if it has one, and reports any refusal that is kept there. If nothing
 * is, the answer is all NULL, and the solver holds the claim until that is released. */
Stored solver_claim(Solver *solver, const Rule *rule, const Value *inputs,
                    Diagnostics *diagnostics);

/* Whether the solver holds a claim in a store, and has done enough since its work stood at `before`
 * to be worth keeping there. */
bool solver_was_costly(const Solver *solver, uint64_t before);

/* Reports that the budget is spent, to the store and to any diagnostics, and forgets what was under
 * way. */
void solver_refuse(Solver *solver);

/* The same in two halves. */
Diagnostics solver_word_refusal(Solver *solver, Arena *arena);
void solver_refuse_with(Solver *solver, Diagnostics *refusal);

static inline Moments solver_values(Solver *solver, Machine *machine) {
    return (Moments){&machine->graph, &machine->values, &solver->equations,
                     program_open_count(machine->program) ? 2 : 1, 1};
}

#endif
