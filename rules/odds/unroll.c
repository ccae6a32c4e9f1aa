#include "rules/odds/unroll.h"

typedef struct {
    const Unrolling *unrolling;
    int64_t cap; /* 0 leaves the effects as they are */
    Keys states; /* a vertex and an excess; or an ending */
} Unroller;

static uint32_t ending_of(Unroller *unroller, Ending ending, int64_t excess) {
    ending.or_more = unroller->cap > 0 && excess == unroller->cap;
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

static uint32_t state_of(Unroller *unroller, uint32_t index, int64_t excess) {
    const Graph *from = unroller->unrolling->from;
    const Vertex *vertex = graph_vertex(from, index);
    if (vertex->kind == VERTEX_ENDING) {
        return ending_of(unroller, from->endings.items[vertex->first], excess);
    }
    const int64_t key[] = {index, excess};
    const uint32_t state = keys_add(&unroller->states, key, sizeof key);
    if (state == unroller->unrolling->into->vertices.count) {
        graph_add_vertex(unroller->unrolling->into, VERTEX_CHANCE);
    }
    return state;
}

static void add_edge(Unroller *unroller, const Vertex *vertex, size_t row, int64_t excess) {
    const Graph *from = unroller->unrolling->from;
    Graph *into = unroller->unrolling->into;
    const Effect effect = graph_effect(from, vertex, row);
    excess = effect.resets ? 0 : excess;
    excess = effect.gain > unroller->cap - excess ? unroller->cap : excess + effect.gain;

    const uint32_t state = state_of(unroller, graph_target(from, vertex, row), excess);
    VECTOR_PUSH(into->budget, into->targets, state);
    if (unroller->cap == 0 && from->effects.count > 0) {
        VECTOR_PUSH(into->budget, into->effects, effect);
    }
}

static bool unroll(const Unrolling *unrolling, int64_t cap) {
    Graph *into = unrolling->into;
    into->budget->states -= (int64_t)into->vertices.count;
    graph_free(into);
    Unroller unroller = {unrolling, cap, {.budget = into->budget}};
    state_of(&unroller, unrolling->start, 0);
    for (size_t i = 0; i < into->vertices.count && !into->budget->spent; i++) {
        if (graph_vertex(into, i)->kind == VERTEX_ENDING) {
            continue;
        }
        const int64_t *key = keys_at(&unroller.states, i);
        const int64_t excess = key[1];
        const Vertex *vertex = graph_vertex(unrolling->from, (size_t)key[0]);
        graph_vertex(into, i)->spread =
            vertex_chooses(vertex) ? unrolling->certain : vertex->spread;
        graph_vertex(into, i)->first = (uint32_t)into->targets.count;
        for (size_t row = 0; row < vertex->spread->count; row++) {
            if (vertex_takes(vertex, row)) {
                add_edge(&unroller, vertex, row, excess);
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
