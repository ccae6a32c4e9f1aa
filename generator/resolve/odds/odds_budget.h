/* What a build may spend on the odds that it prints. Work is counted and never timed, so what is
 * left out does not depend on the machine. */
#ifndef GENERATOR_RESOLVE_ODDS_ODDS_BUDGET_H
#define GENERATOR_RESOLVE_ODDS_ODDS_BUDGET_H

#include "generator/resolve/odds/question.h"

/* It belongs to one thread at a time. */
struct OddsBudget {
    uint64_t left;
    /* The document has this to itself, and shares no odds with others. If it runs out nothing is
     * said, since the document will be made again with the build's own. */
    bool on_trial;
    bool ran_out;
};

typedef void *Answerer(Resolver *resolver, const Question *question, void *context);

/* Returns what `answer` makes of the question, which may be NULL. If that costs too much, it is
 * what `answer` makes of as many combinations of inputs as can be afforded, or NULL, with a
 * warning. */
void *answer_within_budget(Resolver *resolver, const Question *question, Answerer *answer,
                           void *context);

#endif
