/* Runs rules on all their inputs, to find a designer's mistakes. The states are found, but not
 * their chances. */
#include <inttypes.h>

#include "rules/model/selection.h"
#include "rules/odds/exact/result_chances.h"

/* How much is tried is set by the work done and not by the clock, so that it is the same on every
 * machine. A rule has this part of the time limit. */
#define PART_OF_LIMIT 4

enum {
    MOST_EDGE_INPUTS = 10, /* with more, not every corner is tried */
    SAMPLE_SHARE = 10,     /* a sample is this part of the limit on combinations */
    TRIES_AFTER_A_FAULT = 2000,
    MOST_SHARED = 200, /* combinations: more are unlikely all to be printed */
    MOST_CELLS_NAMED = 8
};

typedef enum {
    CHECKED_ALL,
    CHECKED_SOME,
    CHECKED_FAULTY,
    CHECKED_REFUSED
} Checked;

typedef struct {
    Solver *solver;
    const Rule *rule;
    Selection all;
    Value *inputs;
    uint64_t allowed, stop_at, shared, costliest; /* work */
    int64_t faults;
    bool refused, cut_short;
    bool has_gaps; /* some play has no answer, or was cut off, and might reach anything */
} Sweep;

/* Finding the states is most of the work, so the odds are found too, for those who will print them.
 * That is no part of the check: it counts for nothing, and if it is too much, only they hear of it.
 */
static void share_odds(Sweep *sweep, const Job *job) {
    Solver *solver = sweep->solver;
    const uint64_t before = solver->budget.work;
    Arena *arena = arena_child(solver->arena);
    const Odds *odds = results_odds(solver, job, arena);
    if (odds) {
        store_keep(solver->store, &solver->claim, (Stored){odds, .work = solver->budget.work});
    } else {
        Diagnostics *diagnostics = solver->diagnostics;
        solver->diagnostics = NULL;
        solver_refuse(solver);
        solver->diagnostics = diagnostics;
    }
    arena_clear(arena);
    sweep->stop_at += solver->budget.work - before;
    sweep->shared += solver->budget.work - before;
}

/* Returns whether to go on. */
static bool try_inputs(Sweep *sweep) {
    Solver *solver = sweep->solver;
    if (!inputs_belong_together(sweep->rule, sweep->inputs)) {
        return true;
    }
    if (solver->budget.counted &&
        solver->budget.work + sweep->costliest > solver->budget.last_work) {
        sweep->cut_short = true;
        return false;
    }
    if (solver_claim(solver, sweep->rule, sweep->inputs, solver->diagnostics).refusal) {
        sweep->faults++;
        sweep->refused = true;
        return false;
    }
    solver_tidy(solver);
    budget_start(&solver->budget);
    const uint64_t before = solver->budget.work;
    const Question question = {{sweep->rule}, sweep->inputs};
    const Job *job = solver_explore(solver, &question);
    const uint64_t cost = solver->budget.work - before;
    sweep->costliest = cost > sweep->costliest ? cost : sweep->costliest;
    sweep->has_gaps |= job && job->machine->program->variant.cut;
    if (!job && solver_ran_out(solver) && !solver->faulted) {
        sweep->cut_short = true;
    } else if (!job && solver->faulted && !solver->mistaken) {
        sweep->has_gaps = true;
    } else if (!job) {
        sweep->faults++;
        sweep->refused = !solver->faulted;
    } else if (solver_was_costly(solver, before) && selection_count(&sweep->all) <= MOST_SHARED &&
               sweep->shared < WORK_A_SECOND / 2) {
        share_odds(sweep, job);
    }
    store_release(solver->store, &solver->claim);
    return !sweep->refused && !sweep->cut_short && sweep->faults < TRIES_AFTER_A_FAULT &&
           solver->budget.work < sweep->stop_at;
}

/* Every input at its first or its last value. */
static bool try_edges(Sweep *sweep) {
    const size_t count = sweep->rule->inputs.count;
    const size_t free = count < MOST_EDGE_INPUTS ? count : MOST_EDGE_INPUTS;
    for (uint64_t corner = 0; corner < (uint64_t)1 << free; corner++) {
        for (size_t i = 0; i < count; i++) {
            const ValueSet *values = &sweep->all.values[i];
            const bool last = (corner >> (i % MOST_EDGE_INPUTS) & 1) != 0;
            sweep->inputs[i] = value_set_at(values, last ? values->count - 1 : 0);
        }
        if (!try_inputs(sweep)) {
            return false;
        }
    }
    return true;
}

static void try_sample(Sweep *sweep, int64_t count) {
    uint64_t seed = 0;
    do {
        for (size_t i = 0; i < sweep->rule->inputs.count; i++, seed++) {
            const ValueSet *values = &sweep->all.values[i];
            sweep->inputs[i] = value_set_at(values, hash_bytes(&seed, sizeof seed) % values->count);
        }
    } while (--count >= 0 && try_inputs(sweep));
}

static bool try_in_order(Sweep *sweep, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        selection_at(&sweep->all, i, sweep->inputs);
        if (!try_inputs(sweep)) {
            return i + 1 == count && !sweep->cut_short;
        }
    }
    return true;
}

static void allow_work(Sweep *sweep, uint64_t quarters) {
    sweep->stop_at = sweep->solver->budget.work + sweep->allowed / 4 * quarters;
}

static void warn_of_sample(const Sweep *sweep, int64_t count, bool too_many) {
    Diagnostics *diagnostics = sweep->solver->diagnostics;
    report_warning(diagnostics, node_span(sweep->rule->node),
                   "the rule '%s' %s, so only the edges and a sample were checked", sweep->rule->id,
                   too_many ? "has too many combinations of inputs"
                            : "takes too long to run on every combination of inputs");
    report_hint(diagnostics, "it has %s%" PRId64 "; to check more, raise --limit %s=N",
                count == INT64_MAX ? "over " : "", count,
                limit_info(too_many ? LIMIT_COMBINATIONS : LIMIT_SECONDS)->name);
}

static void warn_of_outcomes(Solver *solver, const Rule *rule) {
    const bool *reached = reached_outcomes(&solver->reached, rule);
    for (size_t i = 0; i < rule->outcomes.count; i++) {
        const Outcome *outcome = &rule->outcomes.items[i];
        if (!reached[i]) {
            report_warning(solver->diagnostics, node_value(outcome->node, "id").span,
                           "nothing can reach the outcome '%s' of the rule '%s'", outcome->id,
                           rule->id);
        }
    }
}

static Checked check_rule(Solver *solver, const Rule *rule, Diagnostics *diagnostics) {
    Arena *arena = arena_child(solver->arena);
    Sweep sweep = {solver, rule, selection_all(arena, rule),
                   ARENA_ARRAY(arena, Value, rule->inputs.count)};
    const Budget *budget = &solver->budget;
    sweep.allowed = budget->counted ? (budget->last_work - budget->work) / 3 * 2
                                    : work_in_limit(&budget->limits) / PART_OF_LIMIT;
    const bool forgave = solver->forgives;
    const bool allowed_gaps = solver->allows_gaps;
    solver->forgives = solver->allows_gaps = true;
    const int64_t count = selection_count(&sweep.all);
    const int64_t most = solver->budget.limits.most[LIMIT_COMBINATIONS];
    solver_begin(solver, diagnostics);
    allow_work(&sweep, 3);
    const bool whole = count <= most && try_in_order(&sweep, count);
    if (!whole && sweep.faults == 0) {
        allow_work(&sweep, 2);
        if (try_edges(&sweep)) {
            allow_work(&sweep, 1);
            try_sample(&sweep, most / SAMPLE_SHARE);
        }
    }
    if (sweep.faults == 0 && whole && !sweep.has_gaps) {
        warn_of_outcomes(solver, rule);
    } else if (sweep.faults == 0 && !whole && !budget->counted) {
        warn_of_sample(&sweep, count, count > most);
    }
    solver->forgives = forgave;
    solver->allows_gaps = allowed_gaps;
    arena_clear(arena);
    return sweep.refused              ? CHECKED_REFUSED
           : sweep.faults > 0         ? CHECKED_FAULTY
           : whole && !sweep.has_gaps ? CHECKED_ALL
                                      : CHECKED_SOME;
}

bool solver_check_rule(Solver *solver, const Rule *rule, Diagnostics *diagnostics) {
    return !rule->broken && check_rule(solver, rule, diagnostics) <= CHECKED_SOME;
}

/* Nothing is known of the tables that a rule looks up, unless it was run on all its inputs. */
static void excuse_tables(Arena *arena, const Rule *rule, bool *excused) {
    const StepList steps = survey_steps(arena, rule);
    ExprList parts = {0};
    for (size_t i = 0; i < steps.count; i++) {
        survey_expressions(arena, steps.items[i], &parts);
    }
    survey_parts(arena, &parts);
    for (size_t i = 0; i < parts.count; i++) {
        if (parts.items[i]->kind == EXPR_LOOKUP) {
            excused[parts.items[i]->table->index] = true;
        }
    }
}

/* For each row, then each column, whether it is only for players: no rule reads it at all, and it
 * is a column under a word, or else rules pick its neighbours by name. */
static const bool *find_players_lines(Arena *arena, const Table *table, const bool *reached) {
    const size_t rows = table->rows.count;
    const size_t columns = table->columns.count;
    bool *theirs = ARENA_ARRAY(arena, bool, rows + columns);
    for (size_t i = 0; i < rows; i++) {
        theirs[i] = !table->rows.varies;
    }
    for (size_t i = 0; i < columns; i++) {
        theirs[rows + i] =
            columns > 1 && (!table->columns.varies || table->columns.keys[i].kind == KEY_WORD);
    }
    for (size_t i = 0; i < rows * columns; i++) {
        theirs[i / columns] &= !reached[i];
        theirs[rows + i % columns] &= !reached[i];
    }
    return theirs;
}

static bool is_only_printed(const Key *key) {
    return key->kind == KEY_TEXT && !value_is_word(key->ratio);
}

static void warn_of_cells(Solver *solver, Arena *arena, const Table *table) {
    const bool *reached = reached_cells(&solver->reached, table);
    const bool *for_players = find_players_lines(arena, table, reached);
    size_t missed = 0;
    for (size_t i = 0; i < table->rows.count * table->columns.count; i++) {
        const Key *row = &table->rows.keys[i / table->columns.count];
        const Key *column = &table->columns.keys[i % table->columns.count];
        const bool wide = table->columns.count > 1;
        if (reached[i] || table->cells[i].kind == CELL_TEXT || table->cells[i].is_phrase ||
            is_only_printed(row) || for_players[i / table->columns.count] ||
            for_players[table->rows.count + i % table->columns.count] ||
            (wide && is_only_printed(column)) || ++missed > MOST_CELLS_NAMED) {
            continue;
        }
        report_warning(solver->diagnostics, table->cells[i].text.span,
                       "nothing can reach the cell in row %s%s%s of the table '%s'", row->key,
                       wide ? ", column " : "", wide ? column->key : "", table->id);
    }
    if (missed > MOST_CELLS_NAMED) {
        report_hint(solver->diagnostics, "nor %zu more of its cells", missed - MOST_CELLS_NAMED);
    }
}

static void warn_of_tables(Solver *solver, Arena *arena, const Scenario *scenario,
                           const bool *excused) {
    for (size_t i = 0; i < scenario->tables.count; i++) {
        const Table *table = scenario->tables.items[i];
        if (table->looked_up && !table->broken && !excused[table->index]) {
            warn_of_cells(solver, arena, table);
        }
    }
}

void solver_glance(Solver *solver, const Scenario *scenario, const bool *wanted, uint64_t work,
                   Diagnostics *diagnostics) {
    Arena *arena = arena_child(solver->arena);
    bool *excused = ARENA_ARRAY(arena, bool, scenario->tables.count);
    const uint64_t last_work = solver->budget.work + work;
    bool all_sound = true;
    for (size_t i = 0; i < scenario->rules.count; i++) {
        const Rule *rule = scenario->rules.items[i];
        const bool tried = wanted[i] && !rule->broken && solver->budget.work < last_work &&
                           !budget_is_cancelled(&solver->budget);
        if (tried) {
            solver_limit_work(solver, (last_work - solver->budget.work) / 2);
        }
        if (!tried || check_rule(solver, rule, diagnostics) != CHECKED_ALL) {
            excuse_tables(arena, rule, excused);
        }
        all_sound &= !rule->broken;
    }
    if (all_sound) {
        warn_of_tables(solver, arena, scenario, excused);
    }
    arena_clear(arena);
}

bool solver_check_scenario(Solver *solver, const Scenario *scenario, Diagnostics *diagnostics) {
    Arena *arena = arena_child(solver->arena);
    bool *excused = ARENA_ARRAY(arena, bool, scenario->tables.count);
    const Host *host = solver->budget.limits.host;
    bool sound = true;
    bool all_run = true;
    int64_t wasted = 0; /* milliseconds, on rules that were refused */
    for (size_t i = 0; i < scenario->rules.count; i++) {
        const Rule *rule = scenario->rules.items[i];
        if (wasted / 500 >= solver->budget.limits.most[LIMIT_SECONDS]) {
            report_warning(diagnostics, node_span(rule->node),
                           "the rules from '%s' on were not run, for lack of time", rule->id);
            all_run = false;
            break;
        }
        const int64_t started = host_clock(host);
        const Checked checked = rule->broken ? CHECKED_SOME : check_rule(solver, rule, diagnostics);
        wasted += checked == CHECKED_REFUSED ? host_clock(host) - started : 0;
        sound = sound && checked <= CHECKED_SOME;
        all_run = all_run && !rule->broken;
        if (checked == CHECKED_REFUSED && host_is_cancelled(host)) {
            all_run = false;
            break;
        }
        if (checked != CHECKED_ALL) {
            excuse_tables(arena, rule, excused);
        }
    }
    if (all_run) {
        warn_of_tables(solver, arena, scenario, excused);
    }
    arena_clear(arena);
    return sound;
}
