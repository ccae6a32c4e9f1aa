/* Holding the built program to odds that were worked out without it. */
#ifndef TESTS_SUPPORT_STORED_ODDS_H
#define TESTS_SUPPORT_STORED_ODDS_H

#include "tests/support/program.h"

/* Runs `adjutant odds` with these arguments, and gives its one line of JSON in short: each result
 * and its exact chance in the order printed, as in "1:1/2 Miss:1/2". A list that has a rest is
 * given as its mean alone: "mean=6". Any message fails the test. */
const char *test_printed_odds(Arena *arena, const char *folder, const char *arguments);

/* Each line of the folder's odds.tsv holds arguments, a tab, and the odds in that short form, in
 * any order. A line that starts with # is a comment. Returns how many it has compared. */
size_t assert_stored_odds(Arena *arena, const char *folder);

#endif
