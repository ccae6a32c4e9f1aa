/* Best play: backward induction over the components, and policy iteration inside each. */
#ifndef RULES_ODDS_EXACT_BEST_CHOICES_H
#define RULES_ODDS_EXACT_BEST_CHOICES_H

#include "rules/model/rule.h"
#include "rules/odds/exact/average_results.h"

typedef enum {
    VERDICT_DECIDED,
    VERDICT_SPENT,         /* the budget is */
    VERDICT_NO_WORTH,      /* a choice leads to a word that has none */
    VERDICT_NO_BEST,       /* playing on for longer is always better */
    VERDICT_HIDDEN_CIRCLE, /* play can come back to a hidden choice */
    VERDICT_COUNT_MATTERS  /* what is best depends on the excess of the open count */
} Verdict;

/* False for a word that has no worth. */
bool decide_worth(const Rule *rule, Value result, int64_t *worth);

/* Marks a component that can come to such a word, and returns whether it then has a choice. */
bool decide_lacks_worth(const Graph *graph, Component component, uint32_t *culprit);

/* Decides the components from that place in the order on, and marks those that are endless.
 * Otherwise leaves in `culprit` the choice that it could not make. */
Verdict decide(const Moments *moments, const Rule *rule, uint32_t rank, uint32_t *culprit);

#endif
