/* A rule's conditions in words. */
#ifndef GENERATOR_RESOLVE_RULES_CONDITION_WORDS_H
#define GENERATOR_RESOLVE_RULES_CONDITION_WORDS_H

#include "generator/resolve/rules/name_words.h"

/* A statement: "the speed is 4 or more". */
NEVER_NULL const char *phrase_test(const Teller *teller, const Expr *expr);

/* What a comparison asks of its first operand: "4 or more". */
NEVER_NULL const char *phrase_standard(const Teller *teller, const Expr *comparison);

/* The same of a roll, as it follows "on": "4+", "the cover’s score". */
NEVER_NULL const char *phrase_score(const Teller *teller, const Expr *comparison);
NEVER_NULL const char *phrase_scores(const Teller *teller, Scores scores);

/* Whether phrase_score gives only figures. */
bool phrase_score_is_short(const Teller *teller, const Expr *comparison);

#endif
