/* The forms that an attribute's value can take. */
#ifndef RULES_MODEL_FORM_H
#define RULES_MODEL_FORM_H

#include "rules/model/schema.h"

/* Whether `value` has the attribute's form; if it has not, reports that. */
bool form_check(const AttributeSchema *attribute, Text value, Diagnostics *diagnostics);

/* "a, b or c", with `before` and `after` round each. */
NEVER_NULL const char *form_alternatives(Arena *arena, StringList words, const char *before,
                                         const char *after);

#endif
