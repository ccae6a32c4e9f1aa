/* The odds of a rule for every combination of inputs that a view shows. */
#ifndef GENERATOR_RESOLVE_ODDS_SWEEP_H
#define GENERATOR_RESOLVE_ODDS_SWEEP_H

#include "generator/resolve/odds/question.h"

/* The values of one input that are shown: all that were asked for, or a spread of them. Units and
 * weapons are never thinned. They go in step: a unit is listed once for each weapon. */
typedef struct {
    ValueList values;
    bool thinned;
    bool follows; /* it is a weapon's, with one for each value of its bearer */
} Spread;

/* Whether it has several values, and so makes rows, columns or panels. */
static inline bool spread_is_open(const Spread *spread) {
    return spread->values.count > 1 && !spread->follows;
}

/* Whether it has values, all the same. */
bool spread_is_fixed(const Spread *spread);

typedef struct {
    const Question *question;
    Spread *inputs; /* one for each of the rule's */
    size_t count;   /* of combinations; the last input changes fastest */

    /* Filled in by sweep_solve. */
    const Odds **odds;
    ValueList results;           /* all that occur, in order */
    bool numeric;                /* every one is a number */
    bool certain;                /* no combination has more than one */
    bool endless;                /* some have a `rest` */
    bool open_below, open_above; /* some may have numbers beyond those that they list */
    bool bounded;                /* some are proven intervals */
    bool has_gaps;               /* some are unanswered */
} Sweep;

/* Chooses no more than `most` combinations, unless units make more, with no more than `longest`
 * values of an input that the question leaves open. It works nothing out. */
Sweep sweep_plan(Arena *arena, const Question *question, size_t most, size_t longest);

/* One value for each input. */
NEVER_NULL Value *sweep_inputs(Arena *arena, const Sweep *sweep, size_t combination);

/* Tells the solver whether a statistic that is no number leaves a gap, or is an error as it is in a
 * lone figure. False, with a warning, if there are too many combinations; and if there are none. */
bool sweep_begin(Resolver *resolver, const Sweep *sweep);

/* Whether a plan or a chart that the solver did not give was a gap. There were `errors` before. */
bool sweep_met_gap(const Resolver *resolver, const Rule *rule, size_t errors);

/* As sweep_begin, and then the odds. False too after a fault, and if there is nothing but gaps. */
bool sweep_solve(Resolver *resolver, Sweep *sweep);

/* The chance of each result for each combination in turn. A number too large to be listed is not
 * taken for impossible. */
NEVER_NULL const Fraction *sweep_chance(Arena *arena, const Sweep *sweep, size_t index);

/* How many inputs have more than one value. */
size_t sweep_open_inputs(const Sweep *sweep);

/* Whether it has so many results that a reader needs them summed up. */
bool sweep_is_long(const Sweep *sweep);

/* The lowest and highest result of a numeric sweep, leaving out ends that are less likely than
 * `tail` in every combination. */
typedef struct {
    int64_t low, high;
} Reach;

Reach sweep_reach(const Sweep *sweep, double tail);

/* The round number that comes after `step` in 1, 2, 5, 10, 20…, with or without a 3. */
int64_t round_step_after(int64_t step, bool with_three);

/* The least multiple of `step` that is not below `number`. */
int64_t round_up_to(int64_t number, int64_t step);

/* Ranges beyond this are not stepped through, so that no sum overflows. */
#define LARGEST_STEPPED INT64_C(1000000000000000)

#endif
