/* Dice and cards in words: how many, what is done with them, and how they are read. */
#ifndef GENERATOR_RESOLVE_RULES_DICE_WORDS_H
#define GENERATOR_RESOLVE_RULES_DICE_WORDS_H

#include "generator/resolve/rules/action_words.h"

/* So many of something: "a card per hit". `kind` starts the ids of four phrases, and `detail` is
 * their {2}. */
NEVER_NULL const char *phrase_quantity(const Teller *teller, const char *kind, const Expr *count,
                                       const char *detail);

/* Whether it is dice that read as a formula; and that: "d6", "2d6". */
bool dice_are_plain(const Expr *expr);
NEVER_NULL const char *dice_formula(const Teller *teller, const Expr *dice);

/* What an EXPR_DICE rolls: "a d6", "2d6 per figure". */
NEVER_NULL const char *dice_phrase(const Teller *teller, const Expr *dice);

/* Whether `expr` compares that field of the die or card at hand. */
bool dice_compares(const Expr *expr, Field field);

/* What a test asks of the die at hand, as it follows "on"; NULL if it asks more than that. */
const char *dice_score(const Teller *teller, const Expr *test);

/* "each 4+", "each die that shows the skill or less"; "each Jack, Queen or King of Hearts" */
NEVER_NULL const char *dice_which(const Teller *teller, const Expr *test);
NEVER_NULL const char *dice_which_cards(const Teller *teller, const Expr *test);

/* "the highest 3" */
NEVER_NULL const char *dice_portion(const Teller *teller, Portion part);

/* Whether the reading is of one die or card. */
bool dice_is_lone(const Step *step, const Reading *reading);

/* How many cards a draw or a deal takes. */
NEVER_NULL const char *dice_cards(const Teller *teller, const Step *step);

/* The roll or draw of a step, up to its readings. */
void dice_actions(const Teller *teller, const Step *step, Clauses *clauses);

/* How to take a reading of it. The face of a lone die takes no clause. */
void dice_reading(const Teller *teller, const Step *step, const Reading *reading, Clauses *clauses);

#endif
