/* Exact fractions, always in lowest terms. Each lives in an arena and never changes. */
#ifndef RULES_ODDS_FRACTION_H
#define RULES_ODDS_FRACTION_H

#include <stdint.h>

#include "rules/base/buffer.h"
#include "rules/base/hash.h"

typedef struct Fraction Fraction;

/* `bottom` is not 0. */
NEVER_NULL const Fraction *fraction_new(Arena *arena, int64_t top, int64_t bottom);

/* Reads "7/12", "3" or "-1/2", with any white space. NULL for anything else, and for "1/0". */
const Fraction *fraction_parse(Arena *arena, const char *text);

NEVER_NULL const Fraction *fraction_add(Arena *arena, const Fraction *a, const Fraction *b);
NEVER_NULL const Fraction *fraction_subtract(Arena *arena, const Fraction *a, const Fraction *b);
NEVER_NULL const Fraction *fraction_multiply(Arena *arena, const Fraction *a, const Fraction *b);

/* `b` is not 0. */
NEVER_NULL const Fraction *fraction_divide(Arena *arena, const Fraction *a, const Fraction *b);

/* One minus a chance. */
NEVER_NULL const Fraction *fraction_complement(Arena *arena, const Fraction *chance);

/* Negative, 0 or positive, as `a` is less than, equal to or more than the other. `bottom` is
 * more than 0. */
int fraction_compare(const Fraction *a, const Fraction *b);
int fraction_compare_to(const Fraction *a, int64_t top, int64_t bottom);

bool fraction_is_zero(const Fraction *fraction);
bool fraction_is_one(const Fraction *fraction);

/* "7/12", or "3" for a whole number. */
NEVER_NULL char *fraction_text(Arena *arena, const Fraction *fraction);

/* Adds that text to `out`. A long list of odds has the same tops and bottoms again and again, so
 * `written`, which starts empty, keeps the digits of each. */
void fraction_write(const Fraction *fraction, Hash *written, Buffer *out);

/* The length of that text or up to two more, found without writing it. */
size_t fraction_length(const Fraction *fraction);

/* Rounded to `places` decimals, halves away from 0, with "." and "-": 7/2 is "3.50" to two. */
NEVER_NULL char *fraction_decimal(Arena *arena, const Fraction *fraction, unsigned places);

/* The same of a hundred times the fraction, with no sign after it: 7/12 is "58.3" to one. */
NEVER_NULL char *fraction_percent(Arena *arena, const Fraction *fraction, unsigned places);

/* The same of its square root, for a standard deviation. The fraction is not negative. */
NEVER_NULL char *fraction_root(Arena *arena, const Fraction *fraction, unsigned places);

/* For drawing only. */
double fraction_to_double(const Fraction *fraction);

/* Makes GMP allocate through memory.h, so that running out is reported. It sets GMP's global
 * state: a program calls it once, before any thread starts. */
void fraction_route_memory(void);

#endif
