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

/* How many cards a draw or a deal takes. */
NEVER_NULL const char *dice_cards(const Teller *teller, const Step *step);

/* The roll or draw of a step, up to its readings. */
void dice_actions(const Teller *teller, const Step *step, Clauses *clauses);

/* How to take a reading of it. The face of a lone die takes no clause. */
void dice_reading(const Teller *teller, const Step *step, const Reading *reading, Clauses *clauses);

/* Whether `step` only rolls again for each hit or wound that `before` has scored, to wound or to
 * save, which every player knows how to do. */
bool dice_follow_on(const Teller *teller, const Step *before, const Step *step);

/* A reading after `clauses`, with the name of what it finds: "…: hit on 4+". `again` is whether its
 * variable has a value already. */
NEVER_NULL const char *dice_reading_named(const Teller *teller, const Step *step,
                                          const Reading *reading, Clauses clauses, bool again);

#endif
