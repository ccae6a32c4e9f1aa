/* What a <value> prints. */
#ifndef RULES_CHECK_SHOWN_VALUE_H
#define RULES_CHECK_SHOWN_VALUE_H

#include "rules/model/scenario.h"

typedef struct {
    const char *text; /* as typed, if it is a lone value, cell or statistic; NULL after a fault */
    const Expr *expr; /* its `of`, bound; NULL for a <value id>, and after a fault */
} ShownValue;

/* `unit` is the element of the unit on whose card it stands, which `unit.` reads; or NULL. */
ShownValue value_shown(Arena *arena, const Scenario *scenario, const Node *value, const Node *unit,
                       Diagnostics *diagnostics);

#endif
