/* A <value id>: a number, a word or dice that is written once, for the reader and for the rules. */
#ifndef RULES_MODEL_NAMED_VALUE_H
#define RULES_MODEL_NAMED_VALUE_H

#include "rules/model/table.h"

struct NamedValue {
    const Node *node;
    const char *id, *label; /* the label may be NULL */
    Cell cell;              /* never CELL_TEXT; its text is as typed */
    bool broken;
};

/* Reads its text, once every die is declared. */
void named_value_read(Arena *arena, Scenario *scenario, NamedValue *value,
                      Diagnostics *diagnostics);

/* Carries out "mend_on=5" on a tree that is not yet checked. A bare number takes the place of the
 * number in what was typed, so that `4+` becomes `5+`. False, having said why, if there is no such
 * value. */
bool named_value_set(Arena *arena, Node *root, Text assignment, Diagnostics *diagnostics);

#endif
