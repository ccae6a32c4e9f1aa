#include "rules/odds/states/ways_out.h"

#include <string.h>

static Vertex *member_at(const Escape *escape, size_t member) {
    return graph_vertex(escape->graph, escape->component.members[member]);
}

static bool is_inside(const Escape *escape, const Vertex *vertex) {
    return vertex->component == escape->component.rank;
}

static void fill_with_zeroes(Budget *budget, IndexList *list, size_t count) {
    VECTOR_RESERVE(budget, *list, count);
    memset(list->items, 0, count * sizeof *list->items);
    list->count = count;
}

/* A counting sort of the inner edges, by target. */
static void reverse_edges(Escape *escape) {
    Budget *budget = escape->graph->budget;
    const Component component = escape->component;
    fill_with_zeroes(budget, &escape->starts, component.count + 2);
    uint32_t *starts = escape->starts.items;
    for (int placing = 0; placing <= 1; placing++) {
        for (uint32_t i = 0; i < component.count; i++) {
            const Vertex *vertex = member_at(escape, i);
            for (uint32_t row = 0; row < vertex->spread->count; row++) {
                const Vertex *next = graph_next(escape->graph, vertex, row);
                if (is_inside(escape, next) && placing) {
                    const uint32_t edge = starts[next->rank - component.rank + 1]++;
                    escape->sources.items[edge] = i;
                    escape->rows.items[edge] = row;
                } else if (is_inside(escape, next)) {
                    starts[next->rank - component.rank + 2]++;
                }
            }
        }
        for (uint32_t i = 0; !placing && i < component.count; i++) {
            starts[i + 2] += starts[i + 1];
        }
        VECTOR_RESERVE(budget, escape->sources, starts[component.count + 1]);
        VECTOR_RESERVE(budget, escape->rows, starts[component.count + 1]);
    }
}

static void start_visit(Escape *escape) {
    escape->visit++;
    escape->pending.count = 0;
}

static bool visit(Escape *escape, uint32_t member) {
    if (escape->seen.items[member] == escape->visit) {
        return false;
    }
    escape->seen.items[member] = escape->visit;
    VECTOR_PUSH(escape->graph->budget, escape->pending, member);
    return true;
}

static void take_way_out(Escape *escape, uint32_t member, uint32_t row, bool may_choose) {
    Vertex *vertex = member_at(escape, member);
    if (!vertex->endless && (may_choose || vertex_takes(vertex, row)) && visit(escape, member)) {
        vertex->chosen = row;
    }
}

/* Visits the members that have some chance of getting out. */
static void visit_ways_out(Escape *escape, bool may_choose) {
    start_visit(escape);
    for (uint32_t i = 0; i < escape->component.count; i++) {
        const Vertex *vertex = member_at(escape, i);
        for (uint32_t row = 0; row < vertex->spread->count; row++) {
            const Vertex *next = graph_next(escape->graph, vertex, row);
            if (!is_inside(escape, next) && !next->endless) {
                take_way_out(escape, i, row, may_choose);
            }
        }
        budget_spend(escape->graph->budget, 10 * vertex->spread->count);
    }
    for (size_t i = 0; i < escape->pending.count; i++) {
        const uint32_t *edges = &escape->starts.items[escape->pending.items[i]];
        for (uint32_t edge = edges[0]; edge < edges[1]; edge++) {
            take_way_out(escape, escape->sources.items[edge], escape->rows.items[edge], may_choose);
        }
    }
}

/* Chance that may lead to an endless state is endless itself. */
static bool spread_endlessness(const Escape *escape) {
    bool changed = false;
    for (uint32_t i = 0; i < escape->component.count; i++) {
        Vertex *vertex = member_at(escape, i);
        bool lost = escape->seen.items[i] != escape->visit;
        for (size_t row = 0; !lost && !vertex_chooses(vertex) && row < vertex->spread->count;
             row++) {
            lost = graph_next(escape->graph, vertex, row)->endless;
        }
        changed |= lost && !vertex->endless;
        vertex->endless |= lost;
    }
    return changed;
}

void escape_find(Escape *escape, Component component) {
    escape->component = component;
    escape->visit = 0;
    fill_with_zeroes(escape->graph->budget, &escape->seen, component.count);
    reverse_edges(escape);
    do {
        visit_ways_out(escape, true);
    } while (spread_endlessness(escape) && !escape->graph->budget->spent);
}

bool escape_is_certain(Escape *escape) {
    visit_ways_out(escape, false);
    for (uint32_t i = 0; i < escape->component.count; i++) {
        if (!member_at(escape, i)->endless && escape->seen.items[i] != escape->visit) {
            return false;
        }
    }
    return true;
}

bool escape_survives(Escape *escape, const Vertex *changed) {
    start_visit(escape);
    visit(escape, changed->rank - escape->component.rank);
    while (escape->pending.count > 0) {
        const Vertex *vertex = member_at(escape, escape->pending.items[--escape->pending.count]);
        budget_spend(escape->graph->budget, 10 * vertex->spread->count);
        for (size_t row = 0; row < vertex->spread->count; row++) {
            const Vertex *next = graph_next(escape->graph, vertex, row);
            if (vertex_takes(vertex, row) && !is_inside(escape, next)) {
                return true;
            }
            if (vertex_takes(vertex, row)) {
                visit(escape, next->rank - escape->component.rank);
            }
        }
    }
    return false;
}

void escape_free(Escape *escape) {
    Budget *budget = escape->graph->budget;
    VECTOR_FREE(budget, escape->starts);
    VECTOR_FREE(budget, escape->sources);
    VECTOR_FREE(budget, escape->rows);
    VECTOR_FREE(budget, escape->seen);
    VECTOR_FREE(budget, escape->pending);
}
