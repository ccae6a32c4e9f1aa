/* Says which limit a rule has passed, and what in it blew up. */
#include <inttypes.h>

#include "rules/odds/faults/way_to_fault.h"

enum {
    SAMPLED_STATES = 20000,
    SAMPLED_VALUES = 2000000,
    MOST_NAMED = 3,
    MANY_STATES = 1000
};

/* A variable or a deck, and what it holds in a sample of the states. */
typedef struct {
    size_t values;
    int64_t low, high;
    bool words; /* or numbers that were shifted, so that their range means nothing */
} Variety;

static void note_value(Keys *seen, Variety *varieties, size_t which, Value value) {
    Variety *variety = &varieties[which];
    const uint64_t key[] = {which, (uint64_t)value.number, value.word};
    const size_t count = keys_count(seen);
    if (value_is_set(value) && keys_add(seen, key, sizeof key) == count) {
        const bool first = variety->values++ == 0;
        variety->low = first || value.number < variety->low ? value.number : variety->low;
        variety->high = first || value.number > variety->high ? value.number : variety->high;
        variety->words |= value_is_word(value);
    }
}

static void note_state(Machine *machine, uint32_t state, Keys *seen, Variety *varieties) {
    const Instruction *stop = machine_load(machine, state);
    const Program *program = machine->program;
    const Rule *rule = program->variant.rule;
    for (size_t i = 0, deck = 0; stop && i < stop->live.count; i++) {
        const Slot slot = stop->live.items[i];
        while (deck < rule->decks.count && program->decks[deck].first < slot) {
            deck++;
        }
        if ((size_t)slot < rule->variables.count) {
            note_value(seen, varieties, (size_t)slot, machine->frame[slot]);
        } else if (deck < rule->decks.count && program->decks[deck].first == slot) {
            const size_t bytes = deck_class_count(&program->decks[deck]) * sizeof(Value);
            note_value(seen, varieties, rule->variables.count + deck,
                       (Value){.word = hash_bytes(&machine->frame[slot], bytes)});
        }
    }
    for (size_t i = 0; stop && i < stop->shifts.count; i++) {
        if ((size_t)stop->shifts.items[i] < rule->variables.count) {
            varieties[stop->shifts.items[i]].words = true;
        }
    }
}

static void name_variety(Buffer *out, const Rule *rule, size_t which, Variety variety) {
    buffer_add_string(out, out->length > 0 ? ", " : "");
    if (which >= rule->variables.count) {
        buffer_printf(out, "the cards left in '%s'",
                      rule->decks.items[which - rule->variables.count]->id);
    } else if (variety.words) {
        buffer_printf(out, "'%s'", rule->variables.items[which].name);
    } else {
        buffer_printf(out, "'%s' (%" PRId64 " to %" PRId64 ")", rule->variables.items[which].name,
                      variety.low, variety.high);
    }
}

static void name_culprits(Solver *solver, Machine *machine, Arena *arena) {
    const Rule *rule = machine->program->variant.rule;
    const size_t count = rule->variables.count + rule->decks.count;
    const size_t states = machine->graph.vertices.count;
    const size_t affordable = SAMPLED_VALUES / machine->program->slot_count + 1;
    const size_t sample = affordable < SAMPLED_STATES ? affordable : SAMPLED_STATES;
    Variety *varieties = ARENA_ARRAY(arena, Variety, count + 1);
    Keys seen = {.budget = &solver->budget};
    for (uint64_t i = 0; i < sample && i < states; i++) {
        /* Not evenly spaced, since states come in patterns. */
        const uint64_t state = states <= sample ? i : hash_bytes(&i, sizeof i) % states;
        note_state(machine, (uint32_t)state, &seen, varieties);
    }
    keys_free(&seen);
    Buffer names = {.arena = arena};
    for (size_t named = 0; named < MOST_NAMED; named++) {
        size_t most = count;
        varieties[count].values = 1;
        for (size_t i = 0; i < count; i++) {
            most = varieties[i].values > varieties[most].values ? i : most;
        }
        if (most < count) {
            name_variety(&names, rule, most, varieties[most]);
            varieties[most].values = 0;
        }
    }
    if (names.length > 0) {
        report_hint(solver->diagnostics, "what takes the most values: %s", buffer_text(&names));
    }
}

/* Of the rules under way, the one with the most states. */
static Machine *largest_machine(const Solver *solver) {
    Machine *largest = NULL;
    for (size_t i = 0; i < solver->jobs.count; i++) {
        Machine *machine = solver->jobs.items[i].machine;
        if (!largest || machine->graph.vertices.count >= largest->graph.vertices.count) {
            largest = machine;
        }
    }
    return largest;
}

static void complain_of_proof(Solver *solver, const Rule *rule) {
    report_error(solver->diagnostics, node_span(rule->node),
                 "the rule '%s' is too large for fractions, and no narrow bounds can be proven",
                 rule->id);
    if (rule->chooses) {
        report_hint(solver->diagnostics,
                    "some of its choices are equal or nearly so, and it matters which is made");
    }
}

void complain_of_budget(Solver *solver) {
    Arena *arena = arena_child(solver->memo);
    Machine *machine = largest_machine(solver);
    const Rule *rule = machine ? machine->program->variant.rule : solver->question->variant.rule;
    const bool one_step = solver->at_work && machine && machine->graph.vertices.count < MANY_STATES;
    if (one_step) {
        rule = solver->jobs.items[solver->jobs.count - 1].machine->program->variant.rule;
    }
    if (solver->budget.unproven) {
        complain_of_proof(solver, rule);
    } else {
        limit_refuse(
            &solver->budget.limits, solver->budget.limit,
            arena_printf(arena, "%sthe rule '%s'", one_step ? "this step of " : "", rule->id),
            solver->diagnostics, one_step ? solver->at_work->span : node_span(rule->node));
    }
    if (!budget_is_cancelled(&solver->budget)) {
        witness_inputs(solver, arena);
        if (machine && !one_step) {
            name_culprits(solver, machine, arena);
        }
        if (solver->budget.limit == LIMIT_PASSES && machine && !solver->mean_alone &&
            program_open_count(machine->program)) {
            report_hint(solver->diagnostics, "`adjutant odds --mean` needs no list of its results");
            report_hint(solver->diagnostics,
                        "nor does one chance, asked as in --of \"result at most 1000\"");
        }
        if (solver->method == METHOD_EXACT) {
            report_hint(solver->diagnostics, "without --exact, it may have proven bounds");
        }
        report_hint(solver->diagnostics, "`adjutant simulate` can estimate its odds instead");
    }
    arena_clear(arena);
}

Diagnostics solver_word_refusal(Solver *solver, Arena *arena) {
    Diagnostics *diagnostics = solver->diagnostics;
    Diagnostics refusal = {.arena = arena};
    solver->diagnostics = &refusal;
    complain_of_budget(solver);
    solver->diagnostics = diagnostics;
    return refusal;
}

void solver_refuse_with(Solver *solver, Diagnostics *refusal) {
    if (solver->diagnostics) {
        diagnostics_merge(solver->diagnostics, refusal);
    }
    if (!budget_is_cancelled(&solver->budget)) { /* which would say nothing of the rule */
        store_keep(solver->store, &solver->claim,
                   (Stored){.refusal = refusal, .work = solver->budget.work});
    }
    solver_forget(solver);
}

void solver_refuse(Solver *solver) {
    if (solver->budget.ran_out) {
        solver_forget(solver);
        return;
    }
    Diagnostics refusal = solver_word_refusal(solver, arena_child(solver->memo));
    solver_refuse_with(solver, &refusal);
}
