/* What a player does with dice and cards, as clauses to be joined with "and". */
#ifndef GENERATOR_RESOLVE_RULES_ACTION_WORDS_H
#define GENERATOR_RESOLVE_RULES_ACTION_WORDS_H

#include "generator/resolve/rules/expression_words.h"

/* Whether working `expr` out takes a roll, a call or a look-up that is better told as a deed. */
bool actions_needed(const Expr *expr);

/* How to work it out: "roll 2 dice", "add them up", "subtract the rocks". */
void actions_of_value(const Teller *teller, const Expr *expr, StringList *clauses);

/* How many cards a draw or a deal takes. */
NEVER_NULL const char *actions_cards(const Teller *teller, const Step *step);

/* The roll or draw of a step, up to its readings. */
void actions_of_pool(const Teller *teller, const Step *step, StringList *clauses);

/* How to take a reading of it. The face of a lone die takes no clause. */
void actions_of_reading(const Teller *teller, const Step *step, const Reading *reading,
                        StringList *clauses);

#endif
