/* The inside of a SolverStore: costly odds, and who is at work on which. */
#ifndef RULES_ODDS_SOLVER_SHARED_ODDS_H
#define RULES_ODDS_SOLVER_SHARED_ODDS_H

#include "rules/odds/odds.h"

/* Each solver has one, to hold while it works something out. */
typedef struct Claim {
    struct Claim *next;
    const Rule *rule; /* NULL while it is not held */
    const Value *inputs;
} Claim;

/* One of the first two is not NULL. It lasts as long as the store. */
typedef struct {
    const Odds *odds;
    const Diagnostics *refusal;
    const Words *words; /* that the results of the odds are among */
    uint64_t work;      /* all that its finder had done by then */
} Stored;

/* Whether a rule's place in the source, and the spellings of its inputs, say all that is asked. */
bool store_suits(const Rule *rule);

/* Waits while another holds a claim on the same. Returns what is kept; or else NULL, and the claim
 * is held. */
const Stored *store_ask(SolverStore *store, Claim *claim, const Rule *rule, const Value *inputs);

/* Lets go of a claim, if it is held. */
void store_release(SolverStore *store, Claim *claim);

/* Keeps a copy of the answer to a claim, if that is held and there is room. */
void store_keep(SolverStore *store, const Claim *claim, Stored answer);

/* Odds that were kept, in the words of `rule` and in its order. */
NEVER_NULL const Odds *store_copy_odds(Arena *arena, Stored kept, const Rule *rule);

#endif
