/* Random rules that try the limits of proven bounds, the same for the same seed. */
#ifndef TESTS_SUPPORT_RANDOM_CIRCLES_H
#define TESTS_SUPPORT_RANDOM_CIRCLES_H

#include "tests/support/random_twins.h"

/* A piece moves among a few places, by luck or by the choice of none, one or two players. Some ways
 * out have a very small chance, choices can go round for ever, and it may have no way to end. */
RandomRule random_circling_rule(Arena *arena, uint64_t seed);

/* It has endless counts or dice with no cap. Its longhand cuts them off so far out that no chance
 * moves by more than CUT_OFF_CHANCE, nor its mean by more than CUT_OFF_MEAN. */
RandomTwins random_endless_rule(Arena *arena, uint64_t seed);

#define CUT_OFF_CHANCE 1e-14
#define CUT_OFF_MEAN 1e-11

#endif
