/* A chance or a mean, exact or bounded, as the command line writes it. */
#ifndef GENERATOR_CLI_CHANCE_TEXT_H
#define GENERATOR_CLI_CHANCE_TEXT_H

#include "generator/cli/tabular.h"
#include "rules/odds/fraction.h"

/* "58.33%". It is 0 or 100 only when exactly so. */
const char *chance_percent(Arena *arena, const Fraction *chance);

/* "1 in 1,049,000", for a chance too small for that; else NULL. */
const char *chance_one_in(Arena *arena, const Fraction *chance);

/* Whichever of those two says more. */
const char *chance_brief(Arena *arena, const Fraction *chance);

/* A fraction, unless it is too long for a table; "" for an interval. */
const char *chance_fraction(Arena *arena, const Fraction *fraction);

/* "3.500 (7/2)", or only `rounded` where there is no short fraction. */
const char *chance_both_ways(Arena *arena, const char *rounded, const Fraction *fraction);

/* "3.500", with more places for a small one. */
const char *mean_text(Arena *arena, const Fraction *mean);

/* With its sign: "+8.33" points for a difference of chances, "-0.500" for one of means. */
const char *difference_text(Arena *arena, const Fraction *difference, bool of_chances);

/* A number with four places, for a program; "" if an interval is too wide to give one. */
const char *data_percent(Arena *arena, const Fraction *chance);
const char *data_decimal(Arena *arena, const Fraction *number);

/* The same of digits that are already written. */
const char *data_number(const char *digits);

/* The remark under an answer that has intervals. */
extern const char BOUNDED_REMARK[];

/* The members `"exact":…,"percent":…`, and `"bounds":…` for an interval. `written` is as for
 * fraction_write, or NULL. */
void json_add_chance(Arena *arena, const Fraction *chance, Hash *written, Buffer *out);

/* The member `"mean":"7/2"`; or `"mean":null,"mean_bounds":…`, which is null for a NULL number. */
void json_add_amount(Arena *arena, const char *name, const Fraction *number, Buffer *out);

/* A fraction takes two cells, since a spreadsheet would make a date of 7/12. They are empty for an
 * interval or NULL. */
void csv_fraction_cells(Tabular *table, const Fraction *number);

/* The two ends of an interval, which are the last columns of a table. They are empty for a fraction
 * or NULL. */
void csv_bounds_columns(Tabular *table);
void csv_bounds_cells(Tabular *table, const Fraction *number);

/* Takes those columns out of a whole written table, if all their cells are empty. */
void csv_drop_unused_bounds(Buffer *csv);

#endif
