/* The inputs that a question gives by name: units, weapons and modifiers. */
#ifndef RULES_MODEL_SELECTION_BY_NAME_H
#define RULES_MODEL_SELECTION_BY_NAME_H

#include "rules/model/selection.h"

/* The reading of one selection, and the input at hand. */
typedef struct {
    Arena *arena;
    Selection *selection;
    Diagnostics *diagnostics;
    size_t input;
} Selector;

/* Narrows the input to what `text` names, or says what is wrong. False if it is an ordinary list of
 * values, which is left to the caller. */
bool select_by_name(const Selector *selector, Text text);

/* Leaves out each weapon whose unit is not selected, and each unit with none of the weapons that
 * are. False, having said so, if nothing is left. */
bool select_what_belongs(const Selector *selector, Span span);

#endif
