/* What a reading of dice or cards finds: "hit on 4+", "each Ace is a casualty". */
#ifndef GENERATOR_RESOLVE_RULES_READING_WORDS_H
#define GENERATOR_RESOLVE_RULES_READING_WORDS_H

#include "generator/resolve/rules/dice_words.h"

/* Whether `step` only rolls again for each hit or wound that `before` has scored, to wound or to
 * save, which every player knows how to do. */
bool dice_follow_on(const Teller *teller, const Step *before, const Step *step);

/* A reading after `clauses`, with the name of what it finds: "…: hit on 4+". `again` is whether its
 * variable has a value already. */
NEVER_NULL const char *dice_reading_named(const Teller *teller, const Step *step,
                                          const Reading *reading, Clauses clauses, bool again);

#endif
