/* A random rule that uses the language's short ways of saying things, with its twin in longhand.
 *
 * The twin has no value, modifier, unit, muster, ratio or dice notation: it spells each out in
 * tables, variables and calls, from the same data. So brute force on the twin tests how the checker
 * reads them, as well as the solver. */
#ifndef TESTS_SUPPORT_RANDOM_TWINS_H
#define TESTS_SUPPORT_RANDOM_TWINS_H

#include "tests/support/random_rule.h"

typedef struct {
    RandomRule rule, longhand;
    size_t form;   /* one of the forms below, which it is sure to use */
    bool uncapped; /* it may have dice that explode with no cap; the twin never has */
} RandomTwins;

/* As random_rule. Seeds take the forms in turn. */
RandomTwins random_twins(Arena *arena, uint64_t seed);

size_t twins_form_count(void);
NEVER_NULL const char *twins_form_text(size_t form);

#endif
