/* How a rule ends: "Roll a d6: Killed on 1, Hit on 4+, otherwise Nothing". */
#ifndef GENERATOR_RESOLVE_RULES_ENDING_WORDS_H
#define GENERATOR_RESOLVE_RULES_ENDING_WORDS_H

#include "generator/resolve/rules/action_words.h"
#include "generator/resolve/rules/variable_uses.h"

/* What comes after a list of steps. */
typedef enum {
    SEQUEL_NONE,
    SEQUEL_MORE,    /* other steps, or another pass of a loop */
    SEQUEL_DEFAULT, /* no more than other passes, and then a last result */
    SEQUEL_RESTART, /* the whole rule again */
    SEQUEL_REROLL   /* the same, where all it does is roll */
} Sequel;

/* The results with conditions that `steps` start with, as one sentence. It takes in a roll before
 * them that they all test, and a plain result after them. */
Passage ending_told(const Teller *teller, const VariableUse *uses, Steps steps, Sequel sequel);

/* One result, without its condition. */
NEVER_NULL const char *ending_alone(const Teller *teller, const Expr *value, bool cuts_short);

#endif
