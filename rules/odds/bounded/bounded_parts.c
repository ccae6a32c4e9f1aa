#include "rules/odds/bounded/bounded_parts.h"

#include <stdlib.h>

#include "rules/odds/bounded/bounded_choices.h"
#include "rules/odds/bounded/exact_corner.h"
#include "rules/odds/exact/result_chances.h"

enum {
    FEW_SLIPS = 1 << 28,
    WORK_TO_WEIGH_AN_EDGE = 100
};

/* Where there are only two endings, the mean says how likely each is, whatever is chosen. */
static bool share_between_two(const Job *job, Parts *parts) {
    const Graph *graph = &job->machine->graph;
    const Worths *worths = &job->machine->worths;
    const Rule *rule = job->machine->program->variant.rule;
    const Ending *endings = graph->endings.items;
    int64_t worth[2] = {0};
    if (worths->means.count == 0 || graph->endings.count != 2 || graph->effects.count > 0 ||
        !decide_worth(rule, endings[0].sought, &worth[0]) ||
        !decide_worth(rule, endings[1].sought, &worth[1]) || worth[0] == worth[1]) {
        return false;
    }
    const bool better = worth[1] > worth[0];
    const Amount chance =
        amount_divide(worths->means.items[graph_vertex(graph, job->start)->rank - 1],
                      amount_of((uint64_t)worth[better] - (uint64_t)worth[!better]));
    const Amount other = amount_subtract(AMOUNT_ONE, chance);
    if (amount_is_zero(chance) || amount_is_zero(other) || other.slips > FEW_SLIPS) {
        return false;
    }
    VECTOR_PUSH(graph->budget, *parts, (Part){endings[better], chance});
    VECTOR_PUSH(graph->budget, *parts, (Part){endings[!better], other});
    return true;
}

bool bounded_make_sure(Solver *solver, const Job *job, bool mistakes) {
    Budget *budget = &solver->budget;
    Graph *graph = &job->machine->graph;
    if (job->machine->worths.means.count == 0) {
        return true;
    }
    bool *seen = memory_alloc(graph->vertices.count, sizeof *seen);
    IndexList queue = {0};
    IndexList unsure = {0};
    VECTOR_PUSH(budget, queue, job->start);
    seen[job->start] = true;
    for (size_t i = 0; i < queue.count && budget_spend(budget, WORK_STEP); i++) {
        const Vertex *vertex = graph_vertex(graph, queue.items[i]);
        if (vertex->unsure) {
            VECTOR_PUSH(budget, unsure, queue.items[i]);
        }
        for (size_t row = 0; !vertex->unsure && row < vertex_degree(vertex); row++) {
            const uint32_t target = graph_target(graph, vertex, row);
            if (!seen[target] && (mistakes || vertex_takes(vertex, row))) {
                seen[target] = true;
                VECTOR_PUSH(budget, queue, target);
            }
        }
    }
    free(seen);
    VECTOR_FREE(budget, queue);
    const bool sure =
        !budget->spent &&
        (unsure.count == 0 ||
         corner_decide(solver, graph, job->machine->program->variant.rule, unsure.items,
                       unsure.count, &(uint32_t){0}) == VERDICT_DECIDED);
    VECTOR_FREE(budget, unsure);
    return sure;
}

/* In the copy, a row that best play cannot take leads where the chosen one does. */
static void keep_only_candidates(Corner *corner, const Machine *machine) {
    for (size_t i = 0; i < corner->originals.count; i++) {
        const Vertex *vertex = graph_vertex(&machine->graph, corner->originals.items[i]);
        uint32_t *targets = corner->graph.targets.items + graph_vertex(&corner->graph, i)->first;
        for (size_t row = 0; vertex_chooses(vertex) && row < vertex->spread->count; row++) {
            if (!vertex->endless &&
                (!vertex->unsure ||
                 edge_is_ruled_out(&machine->worths, &machine->graph, vertex, row))) {
                targets[row] = targets[vertex->chosen];
            }
        }
    }
    corner->graph.effects.count = 0;
}

/* The chance of one ending, if whoever chooses seeks it; or shuns it. */
static bool find_extreme(Solver *solver, const Job *job, Corner *corner, size_t ending,
                         VertexKind seek, Amount *chance) {
    Graph *graph = &corner->graph;
    size_t start = 0;
    for (size_t i = 0; i < graph->vertices.count; i++) {
        Vertex *vertex = graph_vertex(graph, i);
        vertex->kind = vertex_chooses(vertex) ? (uint8_t)seek : vertex->kind;
        vertex->settled = false;
        start = corner->originals.items[i] == job->start ? i : start;
    }
    for (size_t i = 0; i < graph->endings.count; i++) {
        graph->endings.items[i].sought = value_number(i == ending);
    }
    Worths worths = {0};
    const bool decided = bounded_decide(solver, graph, &worths, job->machine->program->variant.rule,
                                        &(uint32_t){0}) == VERDICT_DECIDED;
    if (decided) {
        *chance = amount_add(worths.means.items[start], amount_of((uint64_t)worths.least));
    }
    worths_free(&worths, graph->budget);
    return decided;
}

/* Best play is one of the ways of choosing among rows that are not ruled out. */
static bool bound_each_ending(Solver *solver, const Job *job, Parts *parts) {
    Budget *budget = &solver->budget;
    Corner corner;
    bool going = corner_copy(&corner, &job->machine->graph, &job->start, 1);
    const Graph *graph = &corner.graph;
    going = going && (uint64_t)graph->endings.count * graph->targets.count <=
                         work_in_limit(&budget->limits) / WORK_TO_WEIGH_AN_EDGE;
    if (going) {
        keep_only_candidates(&corner, job->machine);
    }
    for (size_t i = 0; going && i < graph->endings.count; i++) {
        Amount least = {0};
        Amount most = {0};
        going = find_extreme(solver, job, &corner, i, VERTEX_LOWEST, &least) &&
                find_extreme(solver, job, &corner, i, VERTEX_HIGHEST, &most);
        if (going && !amount_is_zero(most)) {
            VECTOR_PUSH(
                budget, *parts,
                (Part){graph->endings.items[i], amount_low(least), amount_most_over(most, least)});
        }
    }
    corner_free(&corner);
    return going || budget_leave_unproven(budget);
}

bool bounded_flow(Solver *solver, const Graph *graph, uint32_t start, Parts *parts) {
    Stream stream = {&solver->bench, graph, DAM_NONE, .endings_only = true};
    stream_pour(&stream, start, AMOUNT_ONE);
    const bool going = stream_run(&stream);
    parts_collect(parts, &stream);
    stream_free(&stream);
    return going;
}

bool bounded_parts(Solver *solver, const Job *job, Parts *parts) {
    if (job->machine->program->decided_exactly) {
        const Unrolling played = results_unrolling(solver, job, &solver->played);
        return unroll_choices(&played) && bounded_flow(solver, &solver->played, 0, parts);
    }
    if (share_between_two(job, parts)) {
        return true;
    }
    if (!bounded_make_sure(solver, job, false)) {
        return !solver->budget.spent && bound_each_ending(solver, job, parts);
    }
    return bounded_flow(solver, &job->machine->graph, job->start, parts);
}
