/* The sums of a worked example, with the figure of every term filled in. */
#ifndef GENERATOR_RESOLVE_RULES_WORKED_SUMS_H
#define GENERATOR_RESOLVE_RULES_WORKED_SUMS_H

#include "generator/resolve/resolver.h"
#include "rules/odds/example.h"

typedef struct {
    Resolver *resolver;
    Hash latest;               /* what each roll, look-up and call last gave, at each depth */
    LIST(const Event *) calls; /* those under way */
    const Event *rolling;      /* the latest look-up, if its cell is dice */
} Sums;

/* Give it each event in turn, before asking about that event. */
void sums_note(Sums *sums, const Event *event);

/* What a part of the event's expression came to, if that is known. */
bool sums_value(const Sums *sums, const Event *event, const Expr *expr, Value *value);

/* "7 − 1" for `2d6 - (disordered is yes)`. NULL if there is nothing to work out. */
const char *sums_fill_in(const Sums *sums, const Event *event, const Expr *expr);

#endif
