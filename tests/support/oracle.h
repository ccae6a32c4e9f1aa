/* Holds a bundled game's rule, on all its inputs, to odds that a test works out by other means:
 * counting, and the textbook formulas below. */
#ifndef TESTS_SUPPORT_ORACLE_H
#define TESTS_SUPPORT_ORACLE_H

#include "rules/odds/fraction.h"
#include "tests/support/test.h"

typedef const Fraction *Ratio;

/* One combination of inputs. A word is its position in the input's list. */
typedef struct {
    Arena *arena;
    int in[4];
    Hash expected;
} Case;

typedef struct {
    const char *rule;
    void (*oracle)(Case *c);
    int combinations;
} Oracle;

/* Each adds to the chance expected of a result. */
void expect_word(Case *c, const char *word, Ratio chance);
void expect_number(Case *c, int number, Ratio chance);

/* `yes` with that chance, and otherwise `no`. */
void expect_either(Case *c, const char *yes, Ratio chance, const char *no);

Ratio ratio(Case *c, int64_t top, int64_t bottom);
Ratio plus(Case *c, Ratio a, Ratio b);
Ratio times(Case *c, Ratio a, Ratio b);
Ratio fails(Case *c, Ratio chance);
Ratio power(Case *c, Ratio base, int exponent);
int64_t ways(int n, int k);

/* Of `needs` or more on a d6. */
Ratio on_d6(Case *c, int needs);

/* Of exactly, and of at least, k successes in n tries. */
Ratio binomial(Case *c, int n, int k, Ratio chance);
Ratio binomial_tail(Case *c, int n, int k, Ratio chance);

/* That n d6 total exactly `total`. */
Ratio dice_total(Case *c, int n, int total);

/* That `drawn` cards of 52 hold exactly k of the `marked` ones. */
Ratio pack_holds(Case *c, int marked, int drawn, int k);

/* That d6 + edge beats d6, ties being rolled again. */
Ratio wins_roll_off(Case *c, int edge);

/* Runs a test for each oracle, and returns how many failed. */
int oracles_run(const char *path, const Oracle *oracles, size_t count);

#endif
