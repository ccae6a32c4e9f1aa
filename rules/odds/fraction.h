/* A number: an exact fraction in lowest terms, or an interval that is proven to hold it. Each lives
 * in an arena and never changes. Arithmetic with an interval gives one that holds the true answer.
 */
#ifndef RULES_ODDS_FRACTION_H
#define RULES_ODDS_FRACTION_H

#include <stdint.h>

#include "rules/base/buffer.h"
#include "rules/base/hash.h"

typedef struct Fraction Fraction;

/* `bottom` is not 0. */
NEVER_NULL const Fraction *fraction_new(Arena *arena, int64_t top, int64_t bottom);

/* Some number from `low` to `high`. It does not count as exact, even if they are equal. */
NEVER_NULL const Fraction *fraction_between(Arena *arena, double low, double high);

NEVER_NULL const Fraction *fraction_copy(Arena *arena, const Fraction *fraction);

bool fraction_is_exact(const Fraction *fraction);

/* No more, and no less, than the true number. */
double fraction_low(const Fraction *fraction);
double fraction_high(const Fraction *fraction);

/* Reads "7/12", "3" or "-1/2", with any white space. NULL for anything else, and for "1/0". */
const Fraction *fraction_parse(Arena *arena, const char *text);

NEVER_NULL const Fraction *fraction_add(Arena *arena, const Fraction *a, const Fraction *b);
NEVER_NULL const Fraction *fraction_subtract(Arena *arena, const Fraction *a, const Fraction *b);
NEVER_NULL const Fraction *fraction_multiply(Arena *arena, const Fraction *a, const Fraction *b);

/* `b` is not 0. If its interval reaches 0, the answer's has an infinite end. */
NEVER_NULL const Fraction *fraction_divide(Arena *arena, const Fraction *a, const Fraction *b);

/* One minus a chance. */
NEVER_NULL const Fraction *fraction_complement(Arena *arena, const Fraction *chance);

/* Of a number known to be a chance: an interval is cut to what lies from 0 to 1. */
NEVER_NULL const Fraction *fraction_as_chance(Arena *arena, const Fraction *chance);

/* Negative, 0 or positive, as `a` is less than, equal to or more than the other. `bottom` is
 * more than 0. Less and more are proven: where intervals leave the order in doubt, it is 0. */
int fraction_compare(const Fraction *a, const Fraction *b);
int fraction_compare_to(const Fraction *a, int64_t top, int64_t bottom);

/* Whether they compare as 0 without being proven equal. */
bool fraction_in_doubt(const Fraction *a, const Fraction *b);

/* For sorting: as fraction_compare, but an interval counts as its middle. */
int fraction_order(const Fraction *a, const Fraction *b);

/* True only if that is proven. */
bool fraction_is_zero(const Fraction *fraction);
bool fraction_is_one(const Fraction *fraction);

/* "7/12", or "3" for a whole number. An interval gives its decimal, to at most nine places. */
NEVER_NULL char *fraction_text(Arena *arena, const Fraction *fraction);

/* Adds that text to `out`. A long list of odds has the same tops and bottoms again and again, so
 * `written`, which starts empty, keeps the digits of each. */
void fraction_write(const Fraction *fraction, Hash *written, Buffer *out);

/* The length of that text or up to two more, found without writing it. An interval counts as too
 * long for any place that has a limit. */
size_t fraction_length(const Fraction *fraction);

/* Rounded to `places` decimals, halves away from 0, with "." and "-": 7/2 is "3.50" to two.
 *
 * No digit of an interval is in doubt. One that lies across a rounding edge gets one place more, so
 * 3.5 to no places is "3.5". One too wide for that gets fewer places, and failing that it is its
 * two ends, as "12–15". */
NEVER_NULL char *fraction_decimal(Arena *arena, const Fraction *fraction, unsigned places);

/* The same of a hundred times the fraction, with no sign after it: 7/12 is "58.3" to one. */
NEVER_NULL char *fraction_percent(Arena *arena, const Fraction *fraction, unsigned places);

/* The same of its square root, for a standard deviation. The fraction is not negative. */
NEVER_NULL char *fraction_root(Arena *arena, const Fraction *fraction, unsigned places);

/* The N of "1 in N", to `figures` significant figures, or to fewer if those are in doubt: "1049000"
 * for 1/1048576, to four. NULL if not even one is sure, and for 0. */
char *fraction_one_in(Arena *arena, const Fraction *chance, unsigned figures);

/* For drawing only. Of an interval, its middle. */
double fraction_to_double(const Fraction *fraction);

/* Makes GMP allocate through memory.h, so that running out is reported. It sets GMP's global
 * state: a program calls it once, before any thread starts. */
void fraction_route_memory(void);

#endif
