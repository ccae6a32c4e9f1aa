/* A list of modifiers, which prints with a rule and gives one of its inputs its values. */
#ifndef RULES_MODEL_MODIFIERS_H
#define RULES_MODEL_MODIFIERS_H

#include "rules/model/rule.h"

struct Modifier {
    const Node *node; /* holds its text */
    const char *id;
    const char *group; /* at most one of a group applies; or NULL */
    int64_t add;
    int64_t times; /* how often it can apply: 1 or more */
};

struct ModifierList {
    const Node *node;
    const char *id, *title; /* the title may be NULL */
    int64_t least, most;    /* the sum is held between them; INT64_MIN and INT64_MAX if unsaid */
    Modifiers all;
    ValueSet totals; /* those that can be reached, rising */
    bool broken;
};

NEVER_NULL ModifierList *modifiers_read(Arena *arena, const Node *node, Diagnostics *diagnostics);

/* Reads `close+marker+marker`, `close+2*marker` or `none`, and gives the total, held to the limits.
 * False, having said why, for an unknown name or a set that cannot apply together. */
bool modifiers_pick(Arena *arena, const ModifierList *list, Text text, Modifiers *picked,
                    int64_t *total, Diagnostics *diagnostics);

#endif
