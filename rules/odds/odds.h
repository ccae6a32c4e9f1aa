/* The odds of a rule: exact, or within proven bounds.
 *
 * Each function that takes a solver puts its answer in `arena`. On a fault in the rule, or past a
 * limit, it says so and returns NULL or false; for a broken rule it does that in silence. `inputs`
 * has one value for each of the rule's inputs. A solver knows rules and conditions by their
 * addresses, so they must outlive it, copies from check_of too. */
#ifndef RULES_ODDS_ODDS_H
#define RULES_ODDS_ODDS_H

#include "rules/check/foreseen_results.h"
#include "rules/model/scenario.h"
#include "rules/odds/fraction.h"

/* Remembers what it has worked out, so keep one for a whole sweep. It belongs to one thread at a
 * time, and is freed with its arena. Each question has the whole of the limits to itself. */
typedef struct Solver Solver;

/* The host in the limits gives the clock. Once it cancels, work stops as it does at a limit. */
NEVER_NULL Solver *solver_new(Arena *arena, const Limits *limits);

/* Work is counted, the same on every machine. This much takes about a second. */
#define WORK_A_SECOND UINT64_C(1000000000)

/* What the limit on seconds comes to. */
uint64_t work_in_limit(const Limits *limits);

uint64_t solver_work_done(const Solver *solver);

/* From now, all its questions together may take this much, and the clock is not read. Past it they
 * fail in silence, and the solver has run out. A fault that a rule's `former` lacks is a warning.
 */
void solver_limit_work(Solver *solver, uint64_t work);
bool solver_ran_out(const Solver *solver);

/* Whether, since that limit was set, some odds have gone without a mean for lack of work. */
bool solver_left_mean_out(const Solver *solver);

/* For tests: without its fast paths the solver must give the same answers. They start on. */
void solver_set_fast_paths(Solver *solver, bool on);

typedef enum {
    METHOD_ANY,   /* fractions, unless they would cost too much; a solver starts so */
    METHOD_EXACT, /* fractions, or a refusal */
    METHOD_BOUNDS /* proven intervals, even where fractions are cheap */
} Method;

void solver_set_method(Solver *solver, Method method);

/* Only the mean of numeric odds is wanted, so they may have no chances and no variance. */
void solver_want_mean_alone(Solver *solver, bool alone);

/* For a sweep: a fault for which fault_is_gap holds, in a called rule too, is then only warned of,
 * and solver_odds gives odds that are `unanswered`. The other questions give NULL or false with no
 * error. A solver starts without, and such a fault is an error like any other. */
void solver_allow_gaps(Solver *solver, bool allowed);

/* Lets the solvers of several threads share odds that were costly, so that each is worked out once.
 * It is freed with its arena, and must outlive them. Rules that were read from the same place
 * in a source count as one, so they must mean the same, and that source must outlive it. */
typedef struct SolverStore SolverStore;

NEVER_NULL SolverStore *solver_store_new(Arena *arena);
void solver_share(Solver *solver, SolverStore *store);

/* The most work that another solver had done to find an answer that this one took from its store.
 */
uint64_t solver_work_borrowed(const Solver *solver);

typedef struct {
    Value result;
    const Fraction *chance; /* never 0 */
} Chance;

typedef struct {
    const Chance *chances; /* numbers rising, then the rule's outcomes, then other words */
    size_t count;
    bool numeric; /* every result is a number */
    /* NULL unless numeric; and, in odds that are bounded, where no bound is proven. In others they
     * are exact, even with a `rest`. */
    const Fraction *mean, *variance;
    /* NULL, unless the results have no end. Then it is the chance, under one in a million, of a
     * number above all those listed. */
    const Fraction *rest;
    const Fraction *given; /* the chance that the condition holds; NULL if there is none */
    bool bounded;          /* some of its numbers are proven intervals, and not exact */
    bool unanswered;       /* there are no chances: see solver_allow_gaps */
    bool cut_off; /* play has no end of states, so the rarest results may be missing anywhere */
    const Foreseen *foreseen; /* of bounded odds: no result is outside these. It may be NULL. */
} Odds;

/* `given` is from check_given, or NULL. If it can never hold, that is no fault: there are no
 * chances, `numeric` is false, and the odds' `given` is 0. */
const Odds *solver_odds(Solver *solver, Arena *arena, const Rule *rule, const Value *inputs,
                        const Expr *given, Diagnostics *diagnostics);

/* Says that a `given` never holds. That is only a warning where the first release read it, or its
 * rule, otherwise. */
void report_given_never_holds(const Rule *rule, const Expr *given, Span place,
                              Diagnostics *diagnostics);

/* The chance of one result; of a number that is at least, or at most, `number`. Words count for
 * neither. Past the last number listed, at least is the `rest`, and so is only an upper bound.
 * In bounded odds these are intervals, also for a result that is not listed; one is just 0 or
 * just 1 where what is `foreseen` proves it. */
NEVER_NULL const Fraction *odds_of(Arena *arena, const Odds *odds, Value result);
NEVER_NULL const Fraction *odds_at_least(Arena *arena, const Odds *odds, int64_t number);
NEVER_NULL const Fraction *odds_at_most(Arena *arena, const Odds *odds, int64_t number);

/* Whether `result` is past the last number listed, so that its own chance is not known. */
bool odds_rest_holds(const Odds *odds, Value result);

/* For each of the `count` results, the chance of it or any after it, with the `rest`. */
NEVER_NULL const Fraction **odds_tails(Arena *arena, const Odds *odds);

/* Of numeric odds: the least result that is not exceeded at least half of the time, and the
 * standard deviation, rounded as by fraction_decimal. In bounded odds the first is the least that
 * it may be: see summary_point. */
int64_t odds_median(const Odds *odds);
NEVER_NULL const char *odds_deviation(Arena *arena, const Odds *odds, unsigned places);

/* For each cell of a table, row by row, the chance that it is looked up at least once, by the rule
 * or by those that it calls. */
const Fraction **solver_cell_chances(Solver *solver, Arena *arena, const Rule *rule,
                                     const Value *inputs, const Table *table,
                                     Diagnostics *diagnostics);

/* Best play. */

typedef enum {
    FACT_VARIABLE, /* `name` holds `value` */
    FACT_AT_LEAST, /* `name` holds `value`; a larger count plays the same */
    FACT_PASSES,   /* `value` more passes may follow this one, in the <repeat> that is `step` */
    FACT_CARDS /* the deck `name` holds `value` of the cards that `cards` describes; or so a kept
                  pool, of dice */
} FactKind;

/* Something that a player knows, and that bears on the rest of the rule. */
typedef struct {
    FactKind kind;
    const char *name;
    Value value;
    const Step *step;
    const char *cards; /* "Bell", "Red", "Jack, Queen or King"; NULL for all of them */
} Fact;

typedef struct {
    Value value;
    const Fraction *mean;  /* with best play from there on; NULL if play might then never end */
    bool best;             /* no other is proven to have a better mean */
    const Fraction *share; /* how often to take it; NULL unless best play here is a mixture */
} Offer;

typedef struct {
    const Step *step; /* the <choose> */
    const Fact *facts;
    size_t fact_count;
    const Offer *offers; /* in the order listed */
    size_t offer_count;
    size_t chosen; /* among the offers */
    bool in_play;  /* best play can come here, and not only a mistake */
    /* It may stand for larger counts too, which play alike but add to the result. The means are
     * then only for these values of those counts. */
    const Fact *means_at;
    size_t means_at_count;
} Decision;

/* Ordered by step, then by the facts. A rule with no <choose> of its own has no decisions. */
typedef struct {
    const Decision *decisions;
    size_t count;
    /* Play has no end of states, so only the positions that best play comes to at least once in a
     * million plays are listed. */
    bool partial;
} Plan;

const Plan *solver_plan(Solver *solver, Arena *arena, const Rule *rule, const Value *inputs,
                        Diagnostics *diagnostics);

/* Where a play-through stands as it comes to a <choose>. */
typedef struct {
    const Step *step;
    const Value *inputs;    /* as they were when the rule began */
    const Value *variables; /* now; each may be unset */
    /* By the index of each <repeat times> round the step: how many passes may follow this one. */
    const int64_t *passes_left;
    /* By the index of each of the rule's decks, then by that of a Card: how many it holds. */
    const int64_t *const *cards;
    /* By variable: the faces of a pool that it keeps, highest first. NULL if the rule keeps none.
     */
    const ValueList *pools;
    /* 64 fair bits, asked for only where best play is a mixture. If NULL, the largest share wins.
     */
    uint64_t (*luck)(void *context);
    void *context;
} Position;

bool solver_best(Solver *solver, const Rule *rule, const Position *position, Value *best,
                 Diagnostics *diagnostics);

/* Finding a designer's mistakes. */

/* Runs a rule on all its inputs; or, with a warning, on the edges and a sample. Warns of outcomes
 * that nothing reaches. False after a fault. */
bool solver_check_rule(Solver *solver, const Rule *rule, Diagnostics *diagnostics);

/* The same for every rule that is not broken, and warns of table cells that nothing reaches. */
bool solver_check_scenario(Solver *solver, const Scenario *scenario, Diagnostics *diagnostics);

/* The same for the rules that are `wanted`, by their index, as far as `work` goes. It says nothing
 * of what it did not come to. */
void solver_glance(Solver *solver, const Scenario *scenario, const bool *wanted, uint64_t work,
                   Diagnostics *diagnostics);

#endif
