/* Checked rules from strings, which are wrapped in a <scenario> if they have none. */
#ifndef TESTS_SUPPORT_RULES_H
#define TESTS_SUPPORT_RULES_H

#include "rules/model/scenario.h"

NEVER_NULL const Scenario *test_scenario(Arena *arena, const char *xml, Diagnostics *diagnostics);

/* The last rule in `xml`. Any error fails the test. */
NEVER_NULL const Rule *test_rule(Arena *arena, const char *xml);

/* The first combination that `selection` selects, such as "speed=2 rocks=5". */
NEVER_NULL const Value *test_inputs(Arena *arena, const Rule *rule, const char *selection);

#endif
