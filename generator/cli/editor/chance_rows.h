/* Several answers as the rows of one chart, with every figure that it shows. */
#ifndef GENERATOR_CLI_EDITOR_CHANCE_ROWS_H
#define GENERATOR_CLI_EDITOR_CHANCE_ROWS_H

#include "generator/resolve/resolver.h"
#include "rules/odds/odds.h"

typedef struct {
    Resolver *resolver;
    const Rule *rule;
    const Odds *odds; /* with some chances */
    int64_t runs;     /* if those are the shares of so many plays; else 0 */
} Series;

typedef struct {
    int64_t from;    /* list the results one by one from this, the first being 0; or negative */
    int64_t in_full; /* the row whose fractions are written however long they are; or negative */
} RowsWanted;

/* Whether every result is 1 or 0, for yes or no. */
bool series_is_test(const Series *series);

/* The members `rows`, `numeric`, `results` and `summed`, and on a page of a long list `earlier` and
 * `later`. There is at least one series. */
void json_add_chance_rows(Buffer *out, const Series *all, size_t count, RowsWanted wanted);

/* The member `fraction`; or `long`, if that is longer than `room`; or for an interval, nothing. */
void json_add_fraction(Buffer *out, const Fraction *number, size_t room);

#endif
