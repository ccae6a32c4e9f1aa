/* The odds of a rule for every combination of inputs that a view shows. */
#ifndef GENERATOR_RESOLVE_ODDS_SWEEP_H
#define GENERATOR_RESOLVE_ODDS_SWEEP_H

#include "generator/resolve/odds/question.h"

/* The values of one input that are shown: all that were asked for, or a spread of them. */
typedef struct {
    ValueList values;
    bool thinned;
} Spread;

typedef struct {
    const Question *question;
    Spread *inputs; /* one for each of the rule's */
    size_t count;   /* of combinations; the last input changes fastest */

    /* Filled in by sweep_solve. */
    const Odds **odds;
    ValueList results; /* all that occur, in order */
    bool numeric;      /* every one is a number */
    bool certain;      /* no combination has more than one */
    bool endless;      /* some have a `rest` */
} Sweep;

/* Chooses no more than `most` combinations, with no more than `longest` values of an input that the
 * question leaves open. It works nothing out. */
Sweep sweep_plan(Arena *arena, const Question *question, size_t most, size_t longest);

/* One value for each input. */
NEVER_NULL Value *sweep_inputs(Arena *arena, const Sweep *sweep, size_t combination);

/* False after a fault. */
bool sweep_solve(Resolver *resolver, Sweep *sweep);

/* The chance of each result for each combination in turn. A number too large to be listed is not
 * taken for impossible. */
NEVER_NULL const Fraction *sweep_chance(Arena *arena, const Sweep *sweep, size_t index);

/* How many inputs have more than one value. */
size_t sweep_open_inputs(const Sweep *sweep);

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
