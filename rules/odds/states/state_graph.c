#include "rules/odds/states/state_graph.h"

enum {
    LARGE_GRAPH = 50000
};

void graph_add_vertex(Graph *graph, VertexKind kind) {
    VECTOR_PUSH(graph->budget, graph->vertices, (Vertex){.kind = (uint8_t)kind});
    if (++graph->budget->states > graph->budget->limits.most[LIMIT_STATES]) {
        budget_refuse(graph->budget, LIMIT_STATES);
    }
}

void graph_add_ending(Graph *graph, Ending ending) {
    graph_add_vertex(graph, VERTEX_ENDING);
    graph_vertex(graph, graph->vertices.count - 1)->first = (uint32_t)graph->endings.count;
    VECTOR_PUSH(graph->budget, graph->endings, ending);
}

/* Tarjan's algorithm, with a stack of its own. While a vertex waits for its component, its
 * `component` is its place among those waiting, from 1. */
typedef struct {
    uint32_t vertex, row;
    uint32_t lowest; /* the earliest waiting place that it is known to lead to */
} Visit;

typedef struct {
    Graph *graph;
    LIST(Visit) path;
    IndexList waiting;
    IndexList finished; /* the same, once all their edges have been followed */
} Sorter;

static void enter(Sorter *sorter, uint32_t index) {
    VECTOR_PUSH(sorter->graph->budget, sorter->waiting, index);
    const uint32_t place = (uint32_t)sorter->waiting.count;
    graph_vertex(sorter->graph, index)->component = place;
    VECTOR_PUSH(sorter->graph->budget, sorter->path, (Visit){index, 0, place});
}

/* In a large graph the members go in the order that they were finished, so that only the edges that
 * close a loop lead to a later one. */
static void close_component(Sorter *sorter, uint32_t place) {
    Graph *graph = sorter->graph;
    const uint32_t first = (uint32_t)graph->order.count + 1;
    const bool several = sorter->waiting.count > place;
    sorter->finished.count -= sorter->waiting.count + 1 - place;
    for (size_t i = sorter->finished.count; sorter->waiting.count >= place; i++) {
        const uint32_t latest = sorter->waiting.items[--sorter->waiting.count];
        const uint32_t index =
            graph->vertices.count > LARGE_GRAPH ? sorter->finished.items[i] : latest;
        VECTOR_PUSH(graph->budget, graph->order, index);
        Vertex *vertex = graph_vertex(graph, index);
        vertex->rank = (uint32_t)graph->order.count;
        vertex->component = first;
        vertex->awaited = 0;
        vertex->circles = vertex->circles || several;
    }
}

static void step(Sorter *sorter) {
    Visit *visit = &sorter->path.items[sorter->path.count - 1];
    Vertex *vertex = graph_vertex(sorter->graph, visit->vertex);
    for (const size_t degree = vertex_degree(vertex); visit->row < degree; visit->row++) {
        const uint32_t target = graph_target(sorter->graph, vertex, visit->row);
        const Vertex *next = graph_vertex(sorter->graph, target);
        if (next->rank != 0) {
            continue;
        }
        if (next->component == 0) {
            enter(sorter, target);
            return;
        }
        vertex->circles = true;
        visit->lowest = next->component < visit->lowest ? next->component : visit->lowest;
    }
    VECTOR_PUSH(sorter->graph->budget, sorter->finished, visit->vertex);
    sorter->path.count--;
    if (visit->lowest == vertex->component) {
        close_component(sorter, vertex->component);
    } else if (visit->lowest < visit[-1].lowest) {
        visit[-1].lowest = visit->lowest;
    }
}

bool graph_sort(Graph *graph, uint32_t start) {
    Sorter sorter = {.graph = graph};
    if (graph_vertex(graph, start)->rank == 0) {
        enter(&sorter, start);
    }
    while (sorter.path.count > 0 && budget_spend(graph->budget, WORK_STEP / 2)) {
        step(&sorter);
    }
    VECTOR_FREE(graph->budget, sorter.path);
    VECTOR_FREE(graph->budget, sorter.waiting);
    VECTOR_FREE(graph->budget, sorter.finished);
    return !graph->budget->spent;
}

Component graph_component(const Graph *graph, uint32_t rank) {
    const uint32_t *order = graph->order.items;
    const Vertex *member = graph_vertex(graph, order[rank - 1]);
    const uint32_t first = member->component;
    uint32_t last = rank;
    while (member->circles && last < graph->order.count &&
           graph_vertex(graph, order[last])->component == first) {
        last++;
    }
    return (Component){&order[first - 1], last - first + 1, first};
}

void graph_free(Graph *graph) {
    VECTOR_FREE(graph->budget, graph->vertices);
    VECTOR_FREE(graph->budget, graph->targets);
    VECTOR_FREE(graph->budget, graph->effects);
    VECTOR_FREE(graph->budget, graph->endings);
    VECTOR_FREE(graph->budget, graph->order);
    graph->mixtures = (Hash){.arena = graph->mixtures.arena};
}
