/* How a worked example starts. */
#ifndef GENERATOR_RESOLVE_RULES_WORKED_INPUTS_H
#define GENERATOR_RESOLVE_RULES_WORKED_INPUTS_H

#include "generator/resolve/rules/name_words.h"
#include "rules/odds/example.h"

/* The inputs that have one value, as marked text, which may be empty. Modifiers go by their names,
 * and a unit has the statistics that the play reads. */
NEVER_NULL const char *worked_inputs(const Teller *teller, const Selection *inputs,
                                     const Trace *trace);

#endif
