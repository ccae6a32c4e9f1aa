/* Holds a rule to its <example>s. */
#ifndef RULES_ODDS_EXAMPLE_H
#define RULES_ODDS_EXAMPLE_H

#include "rules/odds/play/play_trace.h"

/* Plays an example that is `played` with its own dice, cards and choices. False, having said why,
 * unless it uses them all and comes to its result. */
bool example_play(Arena *arena, const Rule *rule, const Example *example, Trace *trace,
                  Diagnostics *diagnostics);

/* Plays each of a rule's examples, or works out the odds and mean that it states, or both. A
 * decimal is right if the exact figure rounds to it; where that is bounded, a figure is right if
 * the interval allows it. Inputs that have no answer are passed over, unless all are such. So are
 * examples that may lapse. */
bool examples_check(const Rule *rule, Diagnostics *diagnostics);

/* The same, taking the work from `*work_left`. It warns of a figure that would take more than half.
 */
bool examples_check_within(const Rule *rule, uint64_t *work_left, Diagnostics *diagnostics);

/* Whether the example is true only of the rule's `former`; examples_check warns of that. */
bool example_is_outdated(Arena *arena, const Rule *rule, const Example *example);

/* Whether house rules have made a used file's example untrue, which is nobody's mistake. */
bool example_has_lapsed(Arena *arena, const Rule *rule, const Example *example);

#endif
