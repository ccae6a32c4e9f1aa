/* How the notation of dice was read, in words, since other programs read some of it otherwise. */
#ifndef GENERATOR_CLI_NOTATION_READING_H
#define GENERATOR_CLI_NOTATION_READING_H

#include "rules/model/rule.h"

/* "read as: roll 4 dice of 6 sides, keep the highest 3, and take the total"; where that is not the
 * whole expression, the same for each such part. NULL if it has only plain dice. */
const char *notation_reading(Arena *arena, const Expr *expr);

#endif
