#include "rules/odds/exact/chance_graph.h"

#include <string.h>

typedef struct {
    const Unrolling *unrolling;
    int64_t cap; /* 0 leaves the effects as they are */
    Keys states; /* each is an Unrolled, or an ending */
} Unroller;

static uint32_t ending_of(Unroller *unroller, Ending ending, int64_t excess) {
    ending = (Ending){ending.result, ending.marked, unroller->cap > 0 && excess == unroller->cap};
    if (__builtin_add_overflow(ending.result.number, excess, &ending.result.number)) {
        ending = (Ending){value_number(INT64_MAX), ending.marked, true};
    }
    const uint64_t key[] = {(uint64_t)ending.result.number, ending.result.word,
                            ending.marked + 2U * ending.or_more};
    const uint32_t state = keys_add(&unroller->states, key, sizeof key);
    if (state == unroller->unrolling->into->vertices.count) {
        graph_add_ending(unroller->unrolling->into, ending);
    }
    return state;
}

/* A vertex of the first graph, or of a sequel counted from 1; and an excess. */
typedef struct {
    uint32_t sequel, vertex;
    int64_t excess;
} Unrolled;

static const Graph *graph_of(const Unroller *unroller, Unrolled at) {
    const Unrolling *unrolling = unroller->unrolling;
    return (at.sequel == 0 ? unrolling->from : unrolling->sequels->items[at.sequel - 1]).graph;
}

static uint32_t state_of(Unroller *unroller, Unrolled key) {
    const Graph *from = graph_of(unroller, key);
    const Vertex *vertex = graph_vertex(from, key.vertex);
    if (vertex->kind == VERTEX_ENDING) {
        const Ending ending = from->endings.items[vertex->first];
        if (ending.result.word < FIRST_SEQUEL) {
            return ending_of(unroller, ending, key.excess);
        }
        const uint32_t sequel = (uint32_t)(ending.result.word - FIRST_SEQUEL);
        key = (Unrolled){sequel + 1, unroller->unrolling->sequels->items[sequel].start};
    }
    const uint32_t state = keys_add(&unroller->states, &key, sizeof key);
    if (state == unroller->unrolling->into->vertices.count) {
        graph_add_vertex(unroller->unrolling->into, VERTEX_CHANCE);
    }
    return state;
}

static void add_edge(Unroller *unroller, const Vertex *vertex, size_t row, Unrolled at) {
    const Graph *from = graph_of(unroller, at);
    Graph *into = unroller->unrolling->into;
    const Vertex *next = graph_next(from, vertex, row);
    const Effect effect =
        next->kind == VERTEX_ENDING && from->endings.items[next->first].result_drops
            ? (Effect){.resets = true}
            : graph_effect(from, vertex, row);
    int64_t excess = effect.resets ? 0 : at.excess;
    excess = effect.gain > unroller->cap - excess ? unroller->cap : excess + effect.gain;

    const uint32_t state =
        state_of(unroller, (Unrolled){at.sequel, graph_target(from, vertex, row), excess});
    VECTOR_PUSH(into->budget, into->targets, state);
    if (unroller->cap == 0) {
        VECTOR_PUSH(into->budget, into->effects, effect);
    }
}

static bool unroll(const Unrolling *unrolling, int64_t cap) {
    Graph *into = unrolling->into;
    into->budget->states -= (int64_t)into->vertices.count;
    graph_free(into);
    Unroller unroller = {unrolling, cap, {.budget = into->budget}};
    state_of(&unroller, (Unrolled){0, unrolling->from.start});
    for (size_t i = 0; i < into->vertices.count && !into->budget->spent; i++) {
        if (graph_vertex(into, i)->kind == VERTEX_ENDING) {
            continue;
        }
        Unrolled at;
        memcpy(&at, keys_at(&unroller.states, i), sizeof at);
        const Vertex *vertex = graph_vertex(graph_of(&unroller, at), at.vertex);
        graph_vertex(into, i)->spread =
            vertex_chooses(vertex) ? unrolling->certain : vertex->spread;
        graph_vertex(into, i)->first = (uint32_t)into->targets.count;
        for (size_t row = 0; row < vertex->spread->count; row++) {
            if (vertex_takes(vertex, row)) {
                add_edge(&unroller, vertex, row, at);
            }
        }
        budget_spend(into->budget, WORK_STEP * vertex->spread->count);
    }
    keys_free(&unroller.states);
    return !into->budget->spent;
}

bool unroll_choices(const Unrolling *unrolling) {
    return unroll(unrolling, 0) && graph_sort(unrolling->into, 0);
}

bool unroll_count(const Unrolling *unrolling, int64_t cap) {
    return unroll(unrolling, cap) && graph_sort(unrolling->into, 0);
}

/* It can if a circle has a gain and no reset. Turning each reset back on itself leaves just the
 * circles that have none. */
bool unroll_growth(const Unrolling *unrolling, bool *grows) {
    Graph *graph = unrolling->into;
    bool going = unroll(unrolling, 0);
    *grows = false;
    for (uint32_t i = 0; going && i < graph->vertices.count; i++) {
        const Vertex *vertex = graph_vertex(graph, i);
        for (size_t row = 0; row < vertex_degree(vertex); row++) {
            if (graph_effect(graph, vertex, row).resets) {
                graph->targets.items[vertex->first + row] = i;
            }
        }
    }
    for (uint32_t i = 0; going && !*grows && i < graph->vertices.count; i++) {
        going = graph_sort(graph, i);
        const Vertex *vertex = graph_vertex(graph, i);
        for (size_t row = 0; going && row < vertex_degree(vertex); row++) {
            const Effect effect = graph_effect(graph, vertex, row);
            *grows |= effect.gain > 0 && !effect.resets &&
                      graph_next(graph, vertex, row)->component == vertex->component;
        }
    }
    return going;
}
