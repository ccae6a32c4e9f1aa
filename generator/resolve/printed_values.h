/* A <value> in print. */
#ifndef GENERATOR_RESOLVE_PRINTED_VALUES_H
#define GENERATOR_RESOLVE_PRINTED_VALUES_H

#include "generator/resolve/resolver.h"

/* Whether it is a <value id> that stands outside any sentence, and so prints nothing. */
bool value_only_declares(const Node *node);

/* Whether a sentence runs into or on from an element, and would have a hole without it. */
bool sentence_needs(const Node *node);

typedef struct {
    Text text;          /* as typed; a NULL string after a fault */
    const Node *source; /* the <value id> that it is, or that it prints again; or NULL */
} PrintedValue;

/* One that rests on what the reader may not see is an error. */
PrintedValue value_printed(Resolver *resolver, const Node *node);

/* Reports the faults of each <value of>, for every unit whose card has it. The resolver is the
 * game master's. */
void values_check(const Resolver *resolver);

#endif
