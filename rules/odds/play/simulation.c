#include "rules/odds/simulate.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "rules/odds/play/play.h"

enum {
    RUNS_FOR_THE_TIME_LIMIT = 100000, /* whoever asks for more gets more time, in proportion */
    FEWEST_USEFUL_RUNS = 100
};

static const double Z_95 = 1.959963984540054;

typedef struct {
    Arena *arena;
    const Rule *rule;
    const Value *inputs;
    Diagnostics *diagnostics;
    Player *player;
    uint64_t random, run_seed; /* now, and as the latest run began */
    int64_t seconds;
    Solver *solver; /* made at the first choice */
    bool planless;  /* best play was past the limits */
} Simulator;

/* SplitMix64, by Steele, Lea and Flood. */
static uint64_t random_bits(uint64_t *state) {
    uint64_t bits = *state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ (bits >> 30U)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27U)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31U);
}

/* The last, partial, round of remainders is thrown away, so that none is favoured. */
static uint64_t random_below(uint64_t *state, uint64_t bound) {
    for (;;) {
        const uint64_t bits = random_bits(state);
        const uint64_t remainder = bits % bound;
        if (bits - remainder <= UINT64_MAX - (bound - 1)) {
            return remainder;
        }
    }
}

static bool roll_at_random(void *context, const Rule *rule, RolledDie *die) {
    Simulator *simulator = context;
    (void)rule;
    const uint64_t face = random_below(&simulator->random, (uint64_t)die->sides);
    die->face = die->die ? die->die->faces.items[face] : value_number((int64_t)face + 1);
    return true;
}

static bool draw_at_random(void *context, const Pile *pile, size_t *card) {
    Simulator *simulator = context;
    int64_t place = (int64_t)random_below(&simulator->random, (uint64_t)pile->total);
    for (*card = 0; place >= pile->counts[*card]; ++*card) {
        place -= pile->counts[*card];
    }
    return true;
}

static void start_clock(Simulator *simulator) {
    player_allow_seconds(simulator->player, simulator->rule->scenario->limits.host,
                         simulator->seconds);
}

/* The solver offers a simulation just where the rule is sound, but it cannot cope. */
static bool is_beyond_the_solver(const Diagnostic *refusal) {
    return refusal->hint && strstr(refusal->hint, "simulate");
}

static uint64_t bits_for_a_mixture(void *context) {
    Simulator *simulator = context;
    return random_bits(&simulator->random);
}

static bool choose_best(void *context, const Rule *rule, const Position *position,
                        const ValueSet *offers, Value *choice) {
    Simulator *simulator = context;
    if (!simulator->planless) {
        Diagnostics found = {.arena = simulator->arena};
        const bool is_first = !simulator->solver;
        if (is_first) {
            simulator->solver = solver_new(simulator->arena, &rule->scenario->limits);
        }
        Position with_luck = *position;
        with_luck.luck = bits_for_a_mixture;
        with_luck.context = simulator;
        if (solver_best(simulator->solver, rule, &with_luck, choice, &found)) {
            if (is_first) { /* the plan had a time limit of its own */
                start_clock(simulator);
            }
            return true;
        }
        if (found.list.count > 0 && !is_beyond_the_solver(&found.list.items[0])) {
            diagnostics_merge(simulator->diagnostics, &found);
            return false;
        }
        simulator->planless = true;
        start_clock(simulator);
        report_warning(
            simulator->diagnostics, node_span(position->step->node),
            "the best choice costs too much to work out, so these runs choose at random");
        report_hint(simulator->diagnostics,
                    "to try a way of playing, put a <set> in place of the <choose>");
    }
    *choice = value_set_at(offers, random_below(&simulator->random, offers->count));
    return true;
}

static void simulator_open(Simulator *simulator, SimulationOptions options) {
    const int64_t allowed = simulator->rule->scenario->limits.most[LIMIT_SECONDS];
    const int64_t shares = (options.runs - 1) / RUNS_FOR_THE_TIME_LIMIT + 1;
    simulator->seconds = allowed > INT64_MAX / shares ? INT64_MAX : allowed * shares;
    simulator->random = options.seed;
    simulator->random = random_bits(&simulator->random);
    simulator->player = player_new(simulator->arena,
                                   (Luck){roll_at_random, draw_at_random, choose_best, simulator});
    start_clock(simulator);
}

/* Plays the run that failed once more, from the same seed, to say what led there. */
static void explain(Simulator *simulator, const Ending *ending, const Expr *given) {
    if (ending->fault.kind == FAULT_NONE) {
        return;
    }
    Trace trace = {.rule = simulator->rule, .inputs = simulator->inputs};
    if (ending->fault.kind != FAULT_LIMIT) {
        simulator->random = simulator->run_seed;
        player_play(simulator->player, simulator->rule, simulator->inputs,
                    (PlayOptions){given, &trace, simulator->arena}, &(Ending){0});
    }
    fault_report(&ending->fault, ending->fault_rule, simulator->diagnostics);
    trace_hint(&trace, simulator->diagnostics);
}

/* qsort passes no rule, so each tally carries it. */
typedef struct {
    const Rule *rule;
    Value result;
    int64_t count;
} Count;

typedef struct {
    Hash by_result;
    LIST(Count *) list;
    int64_t runs;
    bool unanswered;
} Counts;

static void count_result(Simulator *simulator, Counts *counts, Value result) {
    void **slot = hash_slot(&counts->by_result, &result, sizeof result);
    if (!*slot) {
        *slot = arena_copy(simulator->arena, &(Count){simulator->rule, result, 0}, sizeof(Count));
        LIST_PUSH(simulator->arena, counts->list, *slot);
    }
    ((Count *)*slot)->count++;
    counts->runs++;
}

/* Says why a run came to no result. Whether there is still an answer to give. */
static bool stop_early(Simulator *simulator, SimulationOptions options, const Ending *ending,
                       int64_t run, Counts *counts) {
    const Rule *rule = simulator->rule;
    if (options.allow_gaps && ending->fault.kind != FAULT_NONE &&
        fault_is_gap(&ending->fault, ending->fault_rule)) {
        fault_report_gap(&ending->fault, ending->fault_rule, simulator->diagnostics);
        *counts = (Counts){.unanswered = true};
        return true;
    }
    if (ending->fault.kind != FAULT_LIMIT || ending->fault.index != LIMIT_SECONDS ||
        run < FEWEST_USEFUL_RUNS || host_is_cancelled(rule->scenario->limits.host)) {
        explain(simulator, ending, options.given);
        return false;
    }
    report_warning(simulator->diagnostics, node_span(rule->node),
                   "time ran out after %" PRId64 " of the %" PRId64 " runs", run, options.runs);
    report_hint(simulator->diagnostics, "raise it with --limit %s=N",
                limit_info(LIMIT_SECONDS)->name);
    return true;
}

static bool run_all(Simulator *simulator, SimulationOptions options, Counts *counts) {
    const Rule *rule = simulator->rule;
    const Limits *limits = &rule->scenario->limits;
    for (int64_t run = 0; run < options.runs; run++) {
        simulator->run_seed = simulator->random;
        Ending ending;
        if (!player_play(simulator->player, rule, simulator->inputs, (PlayOptions){options.given},
                         &ending)) {
            return stop_early(simulator, options, &ending, run, counts);
        }
        if (ending.holds) {
            count_result(simulator, counts, ending.result);
        }
        if (!limit_allows(limits, LIMIT_STATES, (int64_t)counts->list.count, "the list of results",
                          simulator->diagnostics, node_span(rule->node))) {
            return false;
        }
    }
    return true;
}

static int compare_counts(const void *left, const void *right) {
    const Count *a = *(const Count *const *)left;
    const Count *b = *(const Count *const *)right;
    return rule_value_compare(a->rule, a->result, b->result);
}

Tally simulation_tally(Value result, int64_t count, int64_t runs) {
    const double share = (double)count / (double)runs;
    const double widening = Z_95 * Z_95 / (double)runs;
    const double middle = (share + widening / 2) / (1 + widening);
    const double margin =
        sqrt(widening * share * (1 - share) + widening * widening / 4) / (1 + widening);
    return (Tally){result, count, fmax(0, middle - margin), fmin(1, middle + margin)};
}

static void find_mean(Arena *arena, Arena *scratch, Simulation *simulation) {
    const Fraction *mean = fraction_new(scratch, 0, 1);
    for (size_t i = 0; i < simulation->tallies.count; i++) {
        const Tally *tally = &simulation->tallies.items[i];
        const Fraction *part =
            fraction_multiply(scratch, fraction_new(scratch, tally->result.number, 1),
                              fraction_new(scratch, tally->count, simulation->runs));
        mean = fraction_add(scratch, mean, part);
    }
    simulation->exact_mean = fraction_text(arena, mean);
    simulation->mean = fraction_to_double(mean);
    double squares = 0;
    for (size_t i = 0; i < simulation->tallies.count; i++) {
        const Tally *tally = &simulation->tallies.items[i];
        const double distance = (double)tally->result.number - simulation->mean;
        squares += distance * distance * (double)tally->count;
    }
    const double runs = (double)simulation->runs;
    const double margin = runs > 1 ? Z_95 * sqrt(squares / (runs - 1) / runs) : 0;
    simulation->mean_low = simulation->mean - margin;
    simulation->mean_high = simulation->mean + margin;
}

static void summarise(Arena *arena, Arena *scratch, Counts *counts, Simulation *simulation) {
    simulation->unanswered = counts->unanswered;
    if (counts->runs == 0) {
        return;
    }
    qsort(counts->list.items, counts->list.count, sizeof *counts->list.items, compare_counts);
    simulation->runs = counts->runs;
    simulation->numeric = true;
    for (size_t i = 0; i < counts->list.count; i++) {
        LIST_PUSH(arena, simulation->tallies,
                  simulation_tally(counts->list.items[i]->result, counts->list.items[i]->count,
                                   counts->runs));
        simulation->numeric &= !value_is_word(counts->list.items[i]->result);
    }
    if (simulation->numeric) {
        find_mean(arena, scratch, simulation);
    }
}

bool simulate(Arena *arena, const Rule *rule, const Value *inputs, SimulationOptions options,
              Simulation *simulation, Diagnostics *diagnostics) {
    *simulation = (Simulation){0};
    if (rule->broken || options.runs < 1) {
        return !rule->broken;
    }
    Simulator simulator = {arena_child(arena), rule, inputs, diagnostics};
    simulator_open(&simulator, options);
    Counts counts = {.by_result.arena = simulator.arena};
    const bool ran = run_all(&simulator, options, &counts);
    if (ran) {
        summarise(arena, simulator.arena, &counts, simulation);
    }
    arena_clear(simulator.arena);
    return ran;
}

bool simulate_trace(Arena *arena, const Rule *rule, const Value *inputs, uint64_t seed,
                    Trace *trace, Diagnostics *diagnostics) {
    *trace = (Trace){.rule = rule, .inputs = inputs, .result = value_unset()};
    if (rule->broken) {
        return false;
    }
    Simulator simulator = {arena_child(arena), rule, inputs, diagnostics};
    simulator_open(&simulator, (SimulationOptions){.runs = 1, .seed = seed});
    Ending ending;
    const bool ended =
        player_play(simulator.player, rule, inputs, (PlayOptions){NULL, trace, arena}, &ending);
    if (ending.fault.kind != FAULT_NONE) {
        fault_report(&ending.fault, ending.fault_rule, diagnostics);
        trace_hint(trace, diagnostics);
    }
    arena_clear(simulator.arena);
    return ended;
}
