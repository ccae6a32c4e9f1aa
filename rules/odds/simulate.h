/* Plays a rule many times with seeded dice: a second opinion on the exact odds, and an answer where
 * they cost too much. */
#ifndef RULES_ODDS_SIMULATE_H
#define RULES_ODDS_SIMULATE_H

#include "rules/odds/play/play_trace.h"

typedef struct {
    Value result;
    int64_t count;
    double low, high; /* the 95% (Wilson) interval of its chance, from 0 to 1 */
} Tally;

typedef struct {
    int64_t runs;           /* those counted: with a condition, those in which it held */
    LIST(Tally) tallies;    /* in the order of results */
    bool numeric;           /* every result was a number, so that the rest is filled in */
    const char *exact_mean; /* of these runs, as a fraction in lowest terms */
    double mean, mean_low, mean_high;
    bool unanswered; /* there are no runs: see `allow_gaps` */
} Simulation;

typedef struct {
    int64_t runs;
    uint64_t seed;
    const Expr *given; /* from check_given, or NULL */
    bool allow_gaps;   /* for a sweep: a fault for which fault_is_gap holds is only warned of */
} SimulationOptions;

/* The same seed gives the same answer on any machine. A <choose> follows the solver's best plan,
 * and draws from it if it is a mixture; where that is past the limits, a warning says so, and
 * choices are made at random. False after a fault, or if the rule is broken. */
bool simulate(Arena *arena, const Rule *rule, const Value *inputs, SimulationOptions options,
              Simulation *simulation, Diagnostics *diagnostics);

/* With its interval, for `count` out of `runs`, which is above 0. */
Tally simulation_tally(Value result, int64_t count, int64_t runs);

/* The first of those runs. After a fault, the trace goes as far as play did. */
bool simulate_trace(Arena *arena, const Rule *rule, const Value *inputs, uint64_t seed,
                    Trace *trace, Diagnostics *diagnostics);

#endif
