/* What in one rule or file stands for the same thing as in another. */
#ifndef GENERATOR_CLI_COUNTERPARTS_H
#define GENERATOR_CLI_COUNTERPARTS_H

#include "rules/model/scenario.h"

/* The units and weapons of two files, each with its like in the other. */
typedef struct {
    Hash by_fighter;
} Counterparts;

/* Units are paired by id; else by side and name, in order; else by a name that each file has once.
 * Weapons are paired by name within their units. */
Counterparts counterparts_find(Arena *arena, const Scenario *one, const Scenario *other);

/* The input of `rule` with that id, in any case; or NULL. */
const Input *input_named(const Rule *rule, const char *id);

/* The value of `input`, which is one of `to`, that stands for what `value` does in `from`. */
bool input_match(Arena *arena, const Counterparts *counterparts, const Rule *from, Value value,
                 const Rule *to, const Input *input, Value *match);

/* The places of a rule's inputs, with each weapon after all the others, and so after its unit. */
const size_t *inputs_weapons_last(Arena *arena, const Rule *rule);

/* The weapons among `values` that belong to `unit`. */
FighterList weapons_among(Arena *arena, const Rule *rule, const ValueSet *values, Value unit);

/* The modifier of `list` with that id, in any case; or NULL. */
const Modifier *modifier_named(const ModifierList *list, const char *id);

#endif
