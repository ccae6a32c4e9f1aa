/* The inside of a SolverStore: costly odds, and who is at work on which. */
#ifndef RULES_ODDS_STORE_H
#define RULES_ODDS_STORE_H

#include "rules/odds/odds.h"

/* Each solver has one, to hold while it works something out. */
typedef struct Claim {
    struct Claim *next;
    const Rule *rule; /* NULL while it is not held */
    const Value *inputs;
} Claim;

/* Waits while another holds a claim on the same. Returns a copy of the odds if they are kept;
 * otherwise NULL, and the claim is held. */
const Odds *store_ask(SolverStore *store, Arena *arena, Claim *claim, const Rule *rule,
                      const Value *inputs);

/* Lets go of a claim, if it is held. */
void store_release(SolverStore *store, Claim *claim);

/* Keeps a copy, if there is room. */
void store_keep(SolverStore *store, const Rule *rule, const Value *inputs, const Odds *odds);

#endif
