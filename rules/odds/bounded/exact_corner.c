#include "rules/odds/bounded/exact_corner.h"

#include <stdlib.h>

enum {
    PART_OF_LIMIT = 4
};

/* Lists the corner in order, and gives each of its vertices a new rank. */
static void find_corner(Corner *corner, const Graph *graph, const uint32_t *seeds, size_t count,
                        uint32_t *ranks) {
    Budget *budget = graph->budget;
    for (size_t i = 0; i < count; i++) {
        ranks[graph_vertex(graph, seeds[i])->rank] = 1;
    }
    for (uint32_t rank = (uint32_t)graph->order.count; rank > 0;) {
        const Component component = graph_component(graph, rank);
        bool reached = false;
        for (uint32_t i = 0; i < component.count; i++) {
            reached |= ranks[component.rank + i] != 0;
        }
        for (uint32_t i = 0; reached && i < component.count; i++) {
            const Vertex *vertex = graph_vertex(graph, component.members[i]);
            ranks[vertex->rank] = 1;
            for (size_t row = 0; row < vertex_degree(vertex); row++) {
                ranks[graph_next(graph, vertex, row)->rank] = 1;
            }
            budget->work += WORK_STEP / 2 * vertex_degree(vertex);
        }
        rank = component.rank - 1;
    }
    for (uint32_t rank = 1; rank <= graph->order.count; rank++) {
        if (ranks[rank] != 0) {
            VECTOR_PUSH(budget, corner->originals, graph->order.items[rank - 1]);
            ranks[rank] = (uint32_t)corner->originals.count;
        }
    }
    budget_spend(budget, WORK_STEP / 2 * graph->order.count);
}

static void copy_vertex(Graph *into, const Graph *graph, const Vertex *vertex,
                        const uint32_t *ranks) {
    Budget *budget = graph->budget;
    Vertex copy = {vertex->spread,
                   (uint32_t)into->targets.count,
                   .rank = ranks[vertex->rank],
                   .component = ranks[vertex->component],
                   .kind = vertex->kind,
                   .circles = vertex->circles,
                   .counting = vertex->counting};
    if (vertex->kind == VERTEX_ENDING) {
        copy.first = (uint32_t)into->endings.count;
        VECTOR_PUSH(budget, into->endings, graph->endings.items[vertex->first]);
    }
    for (size_t row = 0; row < vertex_degree(vertex); row++) {
        VECTOR_PUSH(budget, into->targets, ranks[graph_next(graph, vertex, row)->rank] - 1);
        if (graph->effects.count > 0) {
            VECTOR_PUSH(budget, into->effects, graph_effect(graph, vertex, row));
        }
    }
    VECTOR_PUSH(budget, into->order, copy.rank - 1);
    VECTOR_PUSH(budget, into->vertices, copy);
}

bool corner_copy(Corner *corner, const Graph *graph, const uint32_t *seeds, size_t count) {
    uint32_t *ranks = memory_alloc(graph->order.count + 1, sizeof *ranks);
    *corner = (Corner){.graph.budget = graph->budget};
    find_corner(corner, graph, seeds, count, ranks);
    for (size_t i = 0; i < corner->originals.count && budget_spend(graph->budget, WORK_STEP); i++) {
        copy_vertex(&corner->graph, graph, graph_vertex(graph, corner->originals.items[i]), ranks);
    }
    free(ranks);
    return !graph->budget->spent;
}

void corner_free(Corner *corner) {
    VECTOR_FREE(corner->graph.budget, corner->originals);
    graph_free(&corner->graph);
}

static Verdict decide_copy(Solver *solver, Graph *graph, const Rule *rule, uint32_t *culprit) {
    if (!workbench_is_exact(&solver->bench, graph)) {
        return VERDICT_SPENT;
    }
    Ledger ledger;
    ledger_init(&ledger, &solver->budget);
    const Moments values = {graph, &ledger, &solver->equations, graph->effects.count > 0 ? 2 : 1,
                            1};
    const Verdict verdict = decide(&values, rule, 1, culprit);
    ledger_free(&ledger);
    equations_free(&solver->equations);
    return verdict;
}

Verdict corner_decide(Solver *solver, Graph *graph, const Rule *rule, const uint32_t *seeds,
                      size_t count, uint32_t *culprit) {
    Corner corner;
    uint32_t place = 0;
    budget_attempt(&solver->budget, work_in_limit(&solver->budget.limits) / PART_OF_LIMIT);
    Verdict verdict = corner_copy(&corner, graph, seeds, count)
                          ? decide_copy(solver, &corner.graph, rule, &place)
                          : VERDICT_SPENT;
    verdict = budget_gave_up(&solver->budget) ? VERDICT_SPENT : verdict;
    for (size_t i = 0; verdict != VERDICT_SPENT && i < corner.originals.count; i++) {
        const Vertex *copy = graph_vertex(&corner.graph, i);
        Vertex *vertex = graph_vertex(graph, corner.originals.items[i]);
        vertex->chosen = copy->chosen;
        vertex->endless = copy->endless;
        vertex->worthless = copy->worthless;
        vertex->unsure = false;
        vertex->settled = true;
        *culprit = i == place ? corner.originals.items[i] : *culprit;
    }
    corner_free(&corner);
    return verdict;
}
