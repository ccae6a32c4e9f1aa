#include "rules/odds/solver/solver.h"

#include "rules/odds/numbers/fraction_gmp.h"
#include "rules/odds/rolls/kept_dice.h"

/* A sweep keeps what it has found until its spreads take this much room, or all of it takes half
 * of the limit. */
#define MEMO_BYTES ((size_t)48 << 20)
#define COSTLY_WORK 1000000

void solver_forget(Solver *solver) {
    for (size_t i = 0; i < solver->in_use.count; i++) {
        machine_clear(solver->in_use.items[i]);
        solver->in_use.items[i]->in_use = false;
    }
    solver->in_use.count = 0;
    keys_free(&solver->asked);
    VECTOR_FREE(&solver->budget, solver->answers);
    VECTOR_FREE(&solver->budget, solver->jobs);
    VECTOR_FREE(&solver->budget, solver->sequels);
    VECTOR_FREE(&solver->budget, solver->queue);
    cutting_free(&solver->cutting, &solver->budget);
    dealer_free(&solver->dealer);
    equations_free(&solver->equations);
    flow_free(&solver->flow);
    workbench_free(&solver->bench);
    graph_free(&solver->played);
    graph_free(&solver->unrolled);
    arena_clear(solver->memo);
    solver->budget.states = 0;
    solver->stamps = 0;
    solver->blurred = false;
    solver->at_work = NULL;
}

static void solver_release(void *released) {
    Solver *solver = released;
    store_release(solver->store, &solver->claim);
    solver_forget(solver);
    keys_free(&solver->told);
    VECTOR_FREE(&solver->budget, solver->key);
}

Solver *solver_new(Arena *arena, const Limits *limits) {
    Solver *solver = ARENA_NEW(arena, Solver);
    Arena *own = solver->arena = arena_child(arena);
    Budget *budget = &solver->budget;
    solver->memo = arena_child(arena);
    solver->machines.arena = solver->cell_rules.arena = solver->reached.marks.arena = own;
    solver->asked.budget = solver->told.budget = solver->equations.places.budget = budget;
    solver->played.budget = solver->unrolled.budget = budget;
    workbench_init(&solver->bench, solver->memo, budget);
    dealer_init(&solver->dealer, arena, budget);
    *budget = (Budget){*limits, {own, solver->memo, solver->dealer.scratch, solver->dealer.moves}};

    Spread *certain = spread_new(own, 1, 0);
    *certain->weights = *certain->total = *weight_one();
    solver->certain = certain;
    arena_on_free(arena, solver_release, solver);
    return solver;
}

uint64_t solver_work_done(const Solver *solver) {
    return solver->budget.work;
}

void solver_limit_work(Solver *solver, uint64_t work) {
    solver->forgives = solver->budget.counted = true;
    solver->budget.ran_out = solver->left_mean_out = false;
    solver->budget.last_work = solver->budget.work + work;
}

bool solver_ran_out(const Solver *solver) {
    return solver->budget.ran_out;
}

bool solver_left_mean_out(const Solver *solver) {
    return solver->left_mean_out;
}

void solver_set_fast_paths(Solver *solver, bool on) {
    solver_forget(solver);
    solver->machines = (Hash){.arena = solver->arena};
    solver->dealer.fast_paths = on;
    solver->equations.sparse_only = !on;
}

void solver_set_method(Solver *solver, Method method) {
    if (method != solver->method) {
        solver_forget(solver);
        solver->gave_up = false;
    }
    solver->method = method;
}

void solver_want_mean_alone(Solver *solver, bool alone) {
    solver->mean_alone = alone;
}

void solver_allow_gaps(Solver *solver, bool allowed) {
    solver->allows_gaps = allowed;
}

void solver_share(Solver *solver, SolverStore *store) {
    solver->store = store;
}

Stored solver_claim(Solver *solver, const Rule *rule, const Value *inputs,
                    Diagnostics *diagnostics) {
    const bool plain = solver->method == METHOD_ANY && !solver->mean_alone;
    const Stored *kept = solver->store && plain && store_suits(rule)
                             ? store_ask(solver->store, &solver->claim, rule, inputs)
                             : NULL;
    if (kept && kept->refusal) {
        diagnostics_merge(diagnostics, kept->refusal);
    }
    solver->borrowed = kept && kept->work > solver->borrowed ? kept->work : solver->borrowed;
    return kept ? *kept : (Stored){0};
}

uint64_t solver_work_borrowed(const Solver *solver) {
    return solver->borrowed;
}

/* Work that is counted must not depend on which thread came first to the store. */
bool solver_was_costly(const Solver *solver, uint64_t before) {
    return (solver->claim.rule || (solver->store && solver->budget.counted)) &&
           solver->budget.work - before > COSTLY_WORK;
}

void solver_begin(Solver *solver, Diagnostics *diagnostics) {
    solver->diagnostics = diagnostics;
    keys_clear(&solver->told);
    budget_start(&solver->budget);
}

void solver_tidy(Solver *solver) {
    const uint64_t held = budget_memory(&solver->budget) - arena_size(solver->arena);
    solver->gave_up = false;
    if (solver->blurred || arena_size(solver->memo) > MEMO_BYTES ||
        (int64_t)(held >> 19) > solver->budget.limits.most[LIMIT_MEMORY]) {
        solver_forget(solver);
    }
}

Machine *solver_machine(Solver *solver, Variant variant) {
    Machine *machine = hash_get(&solver->machines, &variant, sizeof variant);
    if (!machine) {
        const Program *program = program_lower(solver->arena, variant, solver->dealer.fast_paths,
                                               &solver->reached, &solver->budget);
        if (!program) {
            return NULL;
        }
        machine = machine_new(solver, program);
        *hash_slot(&solver->machines, &variant, sizeof variant) = machine;
    }
    if (!machine->in_use) {
        machine->in_use = true;
        LIST_PUSH(solver->arena, solver->in_use, machine);
    }
    return machine;
}

static void place_cards(Machine *machine, const Position *position) {
    const Program *program = machine->program;
    for (size_t i = 0; i < program->variant.rule->decks.count; i++) {
        const Classes *classes = program->decks[i].classes;
        Value *counts = &machine->frame[program->decks[i].first];
        for (size_t j = 0; j < classes->samples.count; j++) {
            counts[j] = value_number(0);
        }
        for (size_t j = 0; j < classes->cards.count; j++) {
            counts[classes->class_of.items[j]].number +=
                position->cards[i][classes->cards.items[j]->index];
        }
    }
}

uint32_t solver_start_of(Machine *machine, const Question *question) {
    const Program *program = machine->program;
    const Position *position = question->position;
    machine_begin(machine, question->inputs, question->watch);
    if (!position) {
        return machine_state(machine, 0);
    }
    if (program->variant.rule->decks.count > 0) {
        /* The opening of the rule works out what a shuffle puts back. */
        machine_run(machine, 1, &(Edge){0}, &(Fault){0});
        place_cards(machine, position);
    }
    for (size_t i = 0; i < program->variant.rule->variables.count; i++) {
        const Counter *counter = program->counters.of_variable[i];
        machine->frame[i] = position->variables[i];
        if (position->pools && program->keeps_dice[i] && value_is_set(machine->frame[i])) {
            machine->frame[i] = kept_value(&machine->solver->dealer, position->pools[i].items,
                                           position->pools[i].count);
        }
        if (counter && counter->folded && !value_is_word(machine->frame[i])) {
            machine->frame[i].number = counter_fold(counter, machine->frame[i].number);
        }
    }
    const uint32_t at = program->choices[position->step->index];
    for (const Loop *loop = program->code.items[at].loop; loop; loop = loop->outer) {
        machine->frame[loop->passes] = value_number(position->passes_left[loop->step->index]);
    }
    return machine_state(machine, at);
}
