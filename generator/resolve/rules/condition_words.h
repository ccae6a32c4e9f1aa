/* A rule's conditions in words. */
#ifndef GENERATOR_RESOLVE_RULES_CONDITION_WORDS_H
#define GENERATOR_RESOLVE_RULES_CONDITION_WORDS_H

#include "generator/resolve/rules/name_words.h"

/* A statement: "the speed is 4 or more". */
NEVER_NULL const char *phrase_test(const Teller *teller, const Expr *expr);

/* "the hits are" and then `what`. */
NEVER_NULL const char *phrase_statement(const Teller *teller, const Expr *subject,
                                        const char *what);

/* What a comparison asks of its first operand: "4 or more". */
NEVER_NULL const char *phrase_standard(const Teller *teller, const Expr *comparison);

/* The same of a roll, as it follows "on": "4+", "the cover’s score". */
NEVER_NULL const char *phrase_score(const Teller *teller, const Expr *comparison);
NEVER_NULL const char *phrase_scores(const Teller *teller, Scores scores);

/* "each die that beats the guard", if the die must be over or under one named thing; else NULL. */
const char *phrase_each_beyond(const Teller *teller, const Expr *comparison);

/* The same as phrase_score after `verb`, which makes it needless to name a chart or statistic of
 * that name. */
NEVER_NULL const char *phrase_score_to(const Teller *teller, const Expr *comparison,
                                       const char *verb);

/* Whether phrase_score leaves "or more" to a plus that the player will find; and whether it gives
 * only figures. */
bool phrase_score_is_floor(const Expr *comparison);
bool phrase_score_is_short(const Teller *teller, const Expr *comparison);

#endif
