/* Exact odds as text, for comparing with known values. */
#ifndef TESTS_SUPPORT_ODDS_H
#define TESTS_SUPPORT_ODDS_H

#include "rules/odds/odds.h"

/* "Win:7/12 Lose:5/12". */
NEVER_NULL const char *test_odds_text(Arena *arena, const Rule *rule, const Odds *odds);

/* The odds of a rule, which must be the same with the solver's fast paths on and off. `given` may
 * be NULL. Any message fails the test. */
NEVER_NULL const Odds *test_solve(Arena *arena, const Rule *rule, const char *inputs,
                                  const char *given);

/* A rule with just these steps and no inputs. `before` holds its tables, dice, decks and callees.
 */
NEVER_NULL const Rule *test_steps(Arena *arena, const char *before, const char *steps);

/* The odds of such a rule, as text. */
NEVER_NULL const char *test_odds(Arena *arena, const char *before, const char *steps);

/* What the solver says of a rule that it cannot solve. */
NEVER_NULL const char *test_refusal(Arena *arena, const Rule *rule, const Limits *limits);

#define assert_fraction(arena, fraction, text)                                                     \
    assert_string_equal(fraction_text(arena, fraction), text)

#endif
