/* How to test for a range, in words for a hint. What they advise rolls its subject only once. */
#ifndef RULES_MODEL_RANGE_ADVICE_H
#define RULES_MODEL_RANGE_ADVICE_H

#include "rules/model/expression.h"

/* The variable that a hint keeps a roll in. */
#define ROLLED "rolled"

enum {
    MOST_IN_RANGES =
        1000 /* numbers that an expression lists; past it, a range is tested by its ends */
};

typedef struct {
    const char *subject; /* as typed */
    bool rolls;
    bool outside; /* the test is that it is not in the range */
    int64_t low, high;
} RangeTest;

/* "write '2d6 in (6..8)'" */
NEVER_NULL const char *advice_for_range(Arena *arena, RangeTest test);

/* For `a <= b <= c`, where `first` is `a <= b`, and `rest` is `<= c` as typed. */
NEVER_NULL const char *advice_for_chain(Arena *arena, const Expr *first, bool rolls,
                                        ExprKind second, const Expr *last, const char *rest);

/* "roll once, with <set .../>, and write 'TEST'", where `test` reads ROLLED. */
NEVER_NULL const char *advice_to_roll_once(Arena *arena, const char *dice, const char *test);

/* The numbers `x` for which `x kind bound` holds; false if they are no range, or `bound` is vast.
 */
bool range_of_comparison(ExprKind kind, const Expr *bound, int64_t *low, int64_t *high);

/* The comparison that says the same with its operands changed round. */
ExprKind comparison_mirrored(ExprKind kind);

#endif
