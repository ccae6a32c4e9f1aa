#include "rules/odds/bounded/stream.h"

#include <string.h>

void circle_of_component(Circle *circle, Workbench *bench, const Graph *graph, Component component,
                         Dam dam) {
    circle_clear(circle);
    for (uint32_t i = 0; i < component.count; i++) {
        const Vertex *vertex = graph_vertex(graph, component.members[i]);
        circle_add_state(circle);
        if (vertex->endless) {
            circle_add_way_out(circle, AMOUNT_ONE);
            continue;
        }
        const Amount *chances = vertex_chances(bench, vertex);
        const size_t end = chances ? vertex->spread->count : vertex->chosen + 1;
        for (size_t row = chances ? 0 : vertex->chosen; row < end; row++) {
            const Vertex *next = graph_next(graph, vertex, row);
            const Amount chance = chances ? chances[row] : AMOUNT_ONE;
            if (next->component != component.rank ||
                dam_stops(dam, graph_effect(graph, vertex, row))) {
                circle_add_way_out(circle, chance);
            } else {
                circle_add_way(circle, next->rank - component.rank, chance);
            }
        }
        budget_spend(bench->budget, WORK_PRODUCT * end);
    }
}

/* The highest rank comes out first. */
static inline void bring(Stream *stream, const Vertex *vertex, Amount amount) {
    Amount *waiting = &stream->bench->waiting.items[vertex->rank - 1];
    if (amount_is_zero(*waiting)) {
        heap_push(stream->bench->budget, &stream->ready, UINT32_MAX - vertex->component);
    }
    *waiting = amount_add(*waiting, amount);
}

void stream_pour(Stream *stream, uint32_t vertex, Amount amount) {
    AmountList *waiting = &stream->bench->waiting;
    const size_t count = stream->graph->order.count;
    if (waiting->count < count) {
        VECTOR_RESERVE(stream->bench->budget, *waiting, count);
        memset(&waiting->items[waiting->count], 0, (count - waiting->count) * sizeof(Amount));
        waiting->count = count;
    }
    if (!amount_is_zero(amount)) {
        bring(stream, graph_vertex(stream->graph, vertex), amount);
    }
}

static Circle *circle_for(Stream *stream, Component component) {
    Budget *budget = stream->bench->budget;
    Circle *circle = &stream->bench->circle;
    if (stream->again) {
        while (stream->kept_at.count < component.rank) {
            VECTOR_PUSH(budget, stream->kept_at, 0);
        }
        uint32_t *place = &stream->kept_at.items[component.rank - 1];
        if (*place != 0) {
            return &stream->circles.items[*place - 1];
        }
        VECTOR_PUSH(budget, stream->circles, (Circle){.links.budget = budget});
        *place = (uint32_t)stream->circles.count;
        circle = &stream->circles.items[*place - 1];
    }
    circle_of_component(circle, stream->bench, stream->graph, component, stream->dam);
    return circle;
}

static void pass_on(Stream *stream, uint32_t index, Amount visits) {
    const Graph *graph = stream->graph;
    const Vertex *vertex = graph_vertex(graph, index);
    if (vertex->kind == VERTEX_ENDING || !stream->endings_only) {
        VECTOR_PUSH(graph->budget, stream->visits, (Parcel){visits, index});
    }
    if (vertex->kind == VERTEX_ENDING) {
        return;
    }
    const Amount *chances = vertex_chances(stream->bench, vertex);
    const size_t end = chances ? vertex->spread->count : vertex->chosen + 1;
    for (size_t row = chances ? 0 : vertex->chosen; row < end; row++) {
        const Vertex *next = graph_next(graph, vertex, row);
        if (next->component != vertex->component &&
            !dam_stops(stream->dam, graph_effect(graph, vertex, row))) {
            bring(stream, next, chances ? amount_multiply(visits, chances[row]) : visits);
        }
    }
    budget_spend(graph->budget, WORK_STEP + WORK_PRODUCT * end);
}

bool stream_run(Stream *stream) {
    const Graph *graph = stream->graph;
    stream->visits.count = 0;
    for (uint32_t done = 0; stream->ready.count > 0;) {
        const uint32_t rank = UINT32_MAX - (uint32_t)heap_pop(&stream->ready);
        if (rank == done) {
            continue;
        }
        done = rank;
        const Component component = graph_component(graph, rank);
        Amount *amounts = &stream->bench->waiting.items[rank - 1];
        if (graph_vertex(graph, component.members[0])->circles && !graph->budget->spent) {
            circle_solve(circle_for(stream, component), FORWARD, amounts);
        }
        for (uint32_t i = 0; i < component.count; i++) {
            if (!amount_is_zero(amounts[i]) && !graph->budget->spent) {
                pass_on(stream, component.members[i], amounts[i]);
            }
            amounts[i] = (Amount){0};
        }
    }
    return !graph->budget->spent;
}

void stream_free(Stream *stream) {
    Budget *budget = stream->bench->budget;
    for (size_t i = 0; i < stream->circles.count; i++) {
        circle_free(&stream->circles.items[i]);
    }
    VECTOR_FREE(budget, stream->circles);
    VECTOR_FREE(budget, stream->kept_at);
    VECTOR_FREE(budget, stream->ready);
    VECTOR_FREE(budget, stream->visits);
}
