/* What was most likely meant, where an expression stops making sense. */
#ifndef RULES_MODEL_TOKEN_ADVICE_H
#define RULES_MODEL_TOKEN_ADVICE_H

#include "rules/model/range_advice.h"
#include "rules/model/token.h"

/* A hint for the token `at` among those from `first`, or NULL. `test` is all but the ends of the
 * range that may be meant. */
const char *advice_for_token(Arena *arena, const Token *first, const Token *at, RangeTest test);

/* A hint for an unknown name that is a product, such as the `xd6` of `2xd6`; or NULL. */
const char *advice_for_product(Arena *arena, const char *name);

#endif
