/* Variables that may grow without end, and how to keep their states finite.
 *
 * If a rule only ever compares a rising count with bounded numbers, looks it up, or takes its
 * remainder, then past some threshold its values repeat with some period. The state holds the
 * count folded back to there. An open count is also a result: what folding takes off it, the
 * excess, goes on the edges of the graph.
 *
 * Edges carry one excess. With several open counts, play starts by picking one to follow, and
 * ignores the endings that belong to another. Each ending belongs to one, so the odds stand. */
#ifndef RULES_ODDS_COMPILE_ENDLESS_COUNTS_H
#define RULES_ODDS_COMPILE_ENDLESS_COUNTS_H

#include "rules/odds/compile/rule_walk.h"

typedef struct {
    size_t variable;
    bool folded; /* false once it has been seen to fall, which folding cannot follow */
    bool read;   /* by anything but its own rise */
    int64_t threshold, period;
    bool open;
    int64_t pick; /* which of the open counts it is, from 0 */
} Counter;

enum {
    MOST_OPEN = 8
};

typedef struct {
    Counter **of_variable; /* NULL for most */
    Counter *open[MOST_OPEN];
    size_t open_count;
    /* From the Expr of a call or of dice notation, or the Step of a roll, to a number, if all that
     * it can give from there up comes to the same. */
    Hash enough;
    bool may_grow;       /* some variable is set in a loop that has no limit */
    int64_t least, most; /* no result that is a number is outside them */
} Counters;

static inline int64_t counter_fold(const Counter *counter, int64_t count) {
    if (!counter->read) {
        return 0;
    }
    return count <= counter->threshold
               ? count
               : counter->threshold + (count - counter->threshold) % counter->period;
}

/* `given` may be NULL. */
Counters counters_find(Arena *arena, const Rule *rule, const Expr *given, size_t most_open);

/* The open count that a result adds to, or NULL. */
const Counter *counters_in_result(const Counters *counters, const Expr *result);

/* Whether `expr` is the variable plus or minus other things. */
bool counter_is_term(const Expr *expr, size_t variable);

#endif
