/* How a worked example starts. */
#ifndef GENERATOR_RESOLVE_RULES_WORKED_INPUTS_H
#define GENERATOR_RESOLVE_RULES_WORKED_INPUTS_H

#include "generator/resolve/rules/name_words.h"
#include "rules/odds/example.h"

/* The inputs that have one value, as sentences of marked text. Modifiers go by their names,
 * and a unit has the statistics that the play reads. A play leaves a no unsaid. */
StringList worked_inputs(const Teller *teller, const Selection *inputs, const Trace *trace);

/* "Close range (+1), Each marker (2 × −1): −1 in all" */
NEVER_NULL const char *modifiers_by_name(Resolver *resolver, Modifiers picked, Value total);

#endif
