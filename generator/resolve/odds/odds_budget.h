/* What a build may spend on the odds that it prints. Work is counted and never timed, so what is
 * left out does not depend on the machine. */
#ifndef GENERATOR_RESOLVE_ODDS_ODDS_BUDGET_H
#define GENERATOR_RESOLVE_ODDS_ODDS_BUDGET_H

#include "generator/resolve/odds/question.h"

/* One reader's, so that no secret bears on what another's files print. */
struct OddsBudget {
    _Atomic int64_t *left; /* among all the reader's documents */
    /* The odds that they share. With none, the document is on trial: it shares with every reader,
     * and if it runs out nothing is said, since it will be made again. */
    SolverStore *store;
    bool asked, ran_out;
};

/* A kit has a budget for everyone, one for the game master, and then one for each role. */
enum {
    FIRST_ROLE_BUDGET = 2
};

size_t budget_index(const Kit *kit, Audience reader);

typedef void *Answerer(Resolver *resolver, const Question *question, void *context);

/* Returns what `answer` makes of the question, which may be NULL. If that costs too much, it is
 * what `answer` makes of as many combinations of inputs as can be afforded, or NULL, with a
 * warning. */
void *answer_within_budget(Resolver *resolver, const Question *question, Answerer *answer,
                           void *context);

#endif
