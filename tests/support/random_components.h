/* What the forms of random twins refer to. Each function adds its part to the file, before the rule
 * `main` is opened, and adds to `opening` what that rule needs. */
#ifndef TESTS_SUPPORT_RANDOM_COMPONENTS_H
#define TESTS_SUPPORT_RANDOM_COMPONENTS_H

#include "rules/base/text.h"
#include "tests/support/rule_grammar.h"

typedef struct {
    StringList inputs, steps; /* forms of its first elements */
    StringList settings;      /* forms such as " m=2" */
    const char *set;          /* for named_value_set, or NULL */
} Opening;

/* {need}, {score}, {named_word}, {named_die}, {named_dice} and {best_of_two}; the input `v`, which
 * a value bounds. */
void write_values(Writer *writer, Opening *opening);

/* The input `m`. */
void write_modifiers(Writer *writer, Opening *opening);

/* The unit `u` and its weapon `g`; the musters `force` and `mine`; the rule `strike`. */
void write_units(Writer *writer, Opening *opening);

/* The charts `crt` and `ladder`; in longhand, the rule `column` reads their headings. */
void write_ratio_charts(Writer *writer, Opening *opening);

/* In longhand, the rules that stand for dice notation. */
void write_dice_rules(Writer *writer, Opening *opening);

/* The table `duel`, with three rows and three columns from 0. */
void write_duel(Writer *writer, Opening *opening);

/* Sets the pools `held` and `signs`. */
void write_pools(Writer *writer, Opening *opening);

#endif
