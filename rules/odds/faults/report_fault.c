#include "rules/odds/faults/report_fault.h"

#include <stdlib.h>

#include "rules/odds/endless/enough_explosions.h"
#include "rules/odds/faults/way_to_fault.h"

static const Job *latest_job(const Solver *solver) {
    return &solver->jobs.items[solver->jobs.count - 1];
}

static bool is_news(Solver *solver, Span span, uint64_t kind) {
    const uint64_t key[] = {(uintptr_t)span.source, span.offset, kind};
    const size_t count = keys_count(&solver->told);
    solver->faulted = solver->mistaken = true;
    return keys_add(&solver->told, key, sizeof key) == count;
}

void complain_of_fault(Solver *solver, const Fault *fault, Scene scene) {
    const Rule *rule = latest_job(solver)->machine->program->variant.rule;
    if (solver->allows_gaps && fault_is_gap(fault, rule)) {
        const uint64_t key[] = {(uintptr_t)fault->table, fault->value.word};
        const size_t count = keys_count(&solver->told);
        solver->faulted = true;
        if (keys_add(&solver->told, key, sizeof key) == count) {
            fault_report_gap(fault, rule, solver->diagnostics);
        }
    } else if (fault_needs_cut(fault)) {
        if (is_news(solver, fault->span, fault->kind)) {
            report_error(
                solver->diagnostics, fault->span,
                "these dice explode without end, so the odds of the rule '%s' cannot be exact",
                rule->id);
            report_hint(solver->diagnostics,
                        "give them a cap, or leave out --exact for proven bounds");
        }
    } else if (is_news(solver, fault->span, fault->kind)) {
        fault_report(fault, rule, solver->diagnostics);
        witness_report(solver, scene);
    }
}

/* The loop at fault is the outermost that goes round inside the circle. */
void complain_of_trap(Solver *solver, Component trap) {
    Machine *machine = latest_job(solver)->machine;
    uint32_t outermost = 0;
    uint32_t entrance = trap.members[0];
    for (size_t i = 0; i < trap.count; i++) {
        const Vertex vertex = *graph_vertex(&machine->graph, trap.members[i]);
        const Instruction *stop = machine_load(machine, trap.members[i]);
        entrance = trap.members[i] < entrance ? trap.members[i] : entrance;
        for (size_t row = 0; row < vertex.spread->count; row++) {
            if (graph_next(&machine->graph, &vertex, row)->component == trap.rank) {
                machine->outermost = outermost;
                machine_follow(machine, stop, vertex.spread, row, &(Edge){0}, &(Fault){0});
                outermost = machine->outermost;
            }
        }
    }
    const Fault fault = {FAULT_NEVER_ENDING, machine->program->code.items[outermost].span};
    complain_of_fault(solver, &fault, (Scene){entrance});
}

/* Where some mark leads to in the end: the earliest in the order, by way of marked states only. */
static uint32_t follow_marks(const Graph *graph, uint32_t state, bool (*marked)(const Vertex *)) {
    for (;;) {
        const Component component = graph_component(graph, graph_vertex(graph, state)->rank);
        const uint32_t from = state;
        for (size_t i = 0; state == from && i < component.count; i++) {
            const Vertex *vertex = graph_vertex(graph, component.members[i]);
            for (size_t row = 0; marked(vertex) && row < vertex_degree(vertex); row++) {
                const Vertex *next = graph_next(graph, vertex, row);
                if (next->component != component.rank && marked(next)) {
                    state = graph_target(graph, vertex, row);
                }
            }
        }
        if (state == from) {
            return state;
        }
    }
}

static bool is_endless(const Vertex *vertex) {
    return vertex->endless;
}

static bool is_worthless(const Vertex *vertex) {
    return vertex->worthless;
}

void complain_of_endless_start(Solver *solver) {
    const Graph *graph = &latest_job(solver)->machine->graph;
    const uint32_t trapped = follow_marks(graph, latest_job(solver)->start, is_endless);
    complain_of_trap(solver, graph_component(graph, graph_vertex(graph, trapped)->rank));
}

void complain_of_worth(Solver *solver, uint32_t choice) {
    Machine *machine = latest_job(solver)->machine;
    const Graph *graph = &machine->graph;
    const Vertex *ending = graph_vertex(graph, follow_marks(graph, choice, is_worthless));
    const Fault fault = {FAULT_NO_WORTH, machine_load(machine, choice)->span,
                         graph->endings.items[ending->first].sought};
    complain_of_fault(solver, &fault, (Scene){choice});
}

void complain_of_no_best(Solver *solver, uint32_t choice) {
    Machine *machine = latest_job(solver)->machine;
    const Span span = machine_load(machine, choice)->span;
    if (is_news(solver, span, FAULT_NONE)) {
        report_error(solver->diagnostics, span,
                     "no choice is best in the rule '%s': playing on always gives a better mean",
                     machine->program->variant.rule->id);
        report_hint(solver->diagnostics, "give the loop a limit, with times=\"...\"");
        witness_report(solver, (Scene){choice});
    }
}

void complain_of_hidden_circle(Solver *solver, uint32_t choice) {
    Machine *machine = latest_job(solver)->machine;
    const Span span = machine_load(machine, choice)->span;
    if (is_news(solver, span, FAULT_NONE)) {
        report_error(solver->diagnostics, span,
                     "play can come back to this hidden choice with nothing changed, and best play "
                     "in such a circle need not be a fraction");
        report_hint(solver->diagnostics, "give the loop a limit, with times=\"...\"");
        witness_report(solver, (Scene){choice});
    }
}

void complain_of_no_bounds(Solver *solver, const char *why) {
    const Rule *rule = latest_job(solver)->machine->program->variant.rule;
    if (is_news(solver, node_span(rule->node), FAULT_NONE)) {
        report_error(solver->diagnostics, node_span(rule->node),
                     "play in the rule '%s' can go on without end, and %s", rule->id, why);
        report_hint(solver->diagnostics,
                    "give each loop a limit, with times=\"...\", and dice that explode a cap");
        witness_inputs(solver, solver->memo);
        report_hint(solver->diagnostics, "`adjutant simulate` can estimate its odds instead");
    }
}

void complain_of_endless_callee(Solver *solver, const Rule *callee, uint32_t call) {
    const Span span = machine_load(latest_job(solver)->machine, call)->span;
    if (is_news(solver, span, FAULT_NONE)) {
        report_error(
            solver->diagnostics, span,
            "the rule '%s' has results without end, so another rule cannot use them exactly",
            callee->id);
        report_hint(solver->diagnostics,
                    "cap it here, as in min(%s(...), 20), or give its loop a limit", callee->id);
        report_hint(solver->diagnostics, "as it stands, it has proven bounds without --exact");
        witness_report(solver, (Scene){call});
    }
}
