/* Which inputs to run a rule on: `speed=1..3 cover=soft,hard bonus=close+aimed firer=Heavy team`.
 */
#ifndef RULES_MODEL_SELECTION_H
#define RULES_MODEL_SELECTION_H

#include "rules/model/rule.h"

/* Every value of every input. */
Selection selection_all(Arena *arena, const Rule *rule);

/* An input left out takes all its values, so a NULL or blank string selects everything. A range
 * takes those of the input's values that lie in it, and both its ends must be among them. */
bool selection_parse(Arena *arena, const Rule *rule, Text text, Selection *selection,
                     Diagnostics *diagnostics);

/* How far it is to the next `name =`, or the end. */
size_t selection_values_length(const char *text);

/* Cuts the `name =` that it starts with off `rest`, and the values after that, which it returns. */
Text selection_cut(Arena *arena, Text *rest, Text *name);

/* Whether there is only one combination; if not, names an input that needs narrowing. */
bool selection_require_one(const Selection *selection, Span span, Diagnostics *diagnostics);

/* Whether each weapon among `inputs` is its unit's own. No other combination is counted below. */
bool inputs_belong_together(const Rule *rule, const Value *inputs);

/* How many combinations there are; INT64_MAX if more than that. A rule with no inputs has one, and
 * only a selection of units with no weapons has none. */
int64_t selection_count(const Selection *selection);

/* Fills in one value for each input, for a `position` below the count. The last input changes
 * fastest. */
void selection_at(const Selection *selection, int64_t position, Value *inputs);

/* for (Combination at = selection_first(arena, &selection); at.inputs; selection_next(&at)) */
typedef struct {
    const Selection *selection;
    int64_t position, count;
    Value *inputs; /* overwritten at each turn; NULL after the last */
} Combination;

Combination selection_first(Arena *arena, const Selection *selection);
void selection_next(Combination *combination);

#endif
