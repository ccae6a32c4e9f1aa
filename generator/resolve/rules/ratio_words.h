/* How a player finds a column of odds. */
#ifndef GENERATOR_RESOLVE_RULES_RATIO_WORDS_H
#define GENERATOR_RESOLVE_RULES_RATIO_WORDS_H

#include "generator/resolve/rules/action_words.h"

/* An EXPR_RATIO as a thing: "the odds of the attack to the defence, rounded down". */
NEVER_NULL const char *ratio_phrase(const Teller *teller, const Expr *ratio);

/* The same as deeds, in one sentence or more: "double the defence if town. Work out the odds…". */
NEVER_NULL const char *ratio_actions(const Teller *teller, const Expr *ratio);

/* The variable that one side of the odds starts from, and then only adjusts; or NULL. */
const Expr *ratio_strength(const Expr *side);

/* "2 columns left", for −2. */
NEVER_NULL const char *ratio_columns(const Resolver *resolver, int64_t shift);

#endif
