#include "rules/odds/bounded/workbench.h"

void workbench_init(Workbench *bench, Arena *arena, Budget *budget) {
    *bench = (Workbench){budget, arena, .spreads.budget = budget, .circle.links.budget = budget};
}

void workbench_free(Workbench *bench) {
    keys_free(&bench->spreads);
    VECTOR_FREE(bench->budget, bench->known);
    VECTOR_FREE(bench->budget, bench->waiting);
    circle_free(&bench->circle);
    bench->latest = (RowChances){0};
}

static uint32_t place_of(Workbench *bench, const Spread *spread) {
    const uint64_t key = (uintptr_t)spread;
    return keys_add(&bench->spreads, &key, sizeof key);
}

RowChances workbench_find(Workbench *bench, const Spread *spread) {
    const uint32_t place = place_of(bench, spread);
    if (place == bench->known.count) {
        const Amount total = amount_of_whole(spread->total);
        Amount *chances = ARENA_ARRAY(bench->arena, Amount, spread->count);
        for (size_t row = 0; row < spread->count; row++) {
            chances[row] = spread->count == 1
                               ? AMOUNT_ONE
                               : amount_divide(amount_of_whole(&spread->weights[row]), total);
        }
        VECTOR_PUSH(bench->budget, bench->known, (RowChances){spread, chances});
        budget_spend(bench->budget, WORK_STEP * spread->count);
    }
    return bench->latest = bench->known.items[place];
}

void workbench_bound(Workbench *bench, const Spread *spread, const Amount *chances) {
    place_of(bench, spread);
    VECTOR_PUSH(bench->budget, bench->known, (RowChances){spread, chances, true});
}

bool workbench_is_exact(Workbench *bench, const Graph *graph) {
    for (size_t i = 0; i < graph->vertices.count; i++) {
        const Vertex *vertex = graph_vertex(graph, i);
        if (vertex->spread && workbench_find(bench, vertex->spread).bounded) {
            return false;
        }
    }
    return true;
}

void worths_free(Worths *worths, Budget *budget) {
    VECTOR_FREE(budget, worths->means);
    VECTOR_FREE(budget, worths->kept);
}
