/* Arithmetic on the ends of an interval. Each result is moved outward by one double, which covers
 * its rounding in any mode. */
#ifndef RULES_ODDS_NUMBERS_FRACTION_INTERVAL_H
#define RULES_ODDS_NUMBERS_FRACTION_INTERVAL_H

typedef struct {
    double low, high;
} Ends;

Ends ends_add(Ends a, Ends b);
Ends ends_subtract(Ends a, Ends b);
Ends ends_multiply(Ends a, Ends b);

/* The number that `b` holds is not 0. */
Ends ends_divide(Ends a, Ends b);

#endif
