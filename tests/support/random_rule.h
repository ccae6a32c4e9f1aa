/* Small random rules from the whole language, the same for the same seed. */
#ifndef TESTS_SUPPORT_RANDOM_RULE_H
#define TESTS_SUPPORT_RANDOM_RULE_H

#include <stdint.h>

#include "rules/base/arena.h"

typedef struct {
    const char *xml;    /* its last rule is the one to run */
    const char *inputs; /* one combination */
    const char *given;  /* a condition on how it ends, or NULL */
    const char *of;     /* what is asked in place of its result, or NULL */
    const char *set;    /* "need=3", for named_value_set; or NULL */
} RandomRule;

/* It has finitely many states, and ends however it is played, but now and then it has a fault. */
RandomRule random_rule(Arena *arena, uint64_t seed);

/* One whose result is the count of an unbounded loop's passes. With `most_passes` above 0, it is
 * the same rule, but the loop stops after that many. */
RandomRule random_counting_rule(Arena *arena, uint64_t seed, int most_passes);

#endif
