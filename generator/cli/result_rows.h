/* The results of several odds, lined up. They may be of different rules and files, so words are
 * matched by their spelling. */
#ifndef GENERATOR_CLI_RESULT_ROWS_H
#define GENERATOR_CLI_RESULT_ROWS_H

#include "rules/odds/odds.h"

typedef struct {
    const Rule *rule;
    const Odds *odds;
} RuleOdds;

typedef struct {
    const Rule *rule; /* the first that gives the result */
    Value result;
    const Fraction **chances; /* for each of the odds; NULL where it does not list the result */
} ResultRow;

typedef LIST(ResultRow) ResultRows;

/* Numbers rising, then words in the order of their rules. */
ResultRows result_rows(Arena *arena, const RuleOdds *all, size_t count);

/* What a NULL among those chances stands for: 0, or an interval from 0 where the odds are bounded
 * or the result may be in their `rest`. */
NEVER_NULL const Fraction *chance_unlisted(Arena *arena, const Odds *odds, Value result);

#endif
