/* How the notation of dice was read, in words, since other programs read some of it otherwise. */
#ifndef GENERATOR_CLI_NOTATION_READING_H
#define GENERATOR_CLI_NOTATION_READING_H

#include "rules/model/rule.h"

/* Adds "Read 4d6kh3 as: roll 4d6, keep the highest 3, and add them up." for each such part that
 * `out` does not yet have. Plain dice need none. */
void notation_reading_add(Buffer *out, const Expr *expr);

#endif
