#include "rules/odds/bounded/close_calls.h"

#include <stdlib.h>

enum {
    MOST_PASSES = 2000,
    LEAST_STRIDE = 64 /* slips */
};

/* The upper bounds, with the player who seeks the lowest held to its choices; or the reverse. */
typedef struct {
    const Weighing *weighing;
    bool upper;
    Amount *bounds; /* exact numbers, one a member */
} Side;

static Amount outer_end(const Side *side, Amount amount) {
    return side->upper ? amount_high(amount) : amount_low(amount);
}

static bool is_beyond(const Side *side, Amount a, Amount b) {
    return side->upper ? amount_less(b, a) : amount_less(a, b);
}

static Amount bound_of_edge(const Side *side, const Vertex *vertex, size_t row) {
    const Weighing *weighing = side->weighing;
    const Vertex *next = graph_next(weighing->graph, vertex, row);
    const Amount mean = next->component == weighing->component.rank
                            ? side->bounds[next->rank - next->component]
                            : weighing->worths->means.items[next->rank - 1];
    return outer_end(side,
                     amount_add(mean, edge_gain(weighing->worths, weighing->graph, vertex, row)));
}

/* A bound that must move goes a stride further than it need, so that it can then rest. It never
 * goes past all its edges, or else it could climb for ever where play can stay. */
static Amount next_bound(const Side *side, const Vertex *vertex, Amount bound) {
    const Amount *chances = vertex_chances(side->weighing->bench, vertex);
    const bool any_row = chances || (vertex->kind == VERTEX_HIGHEST) == side->upper;
    Amount furthest = bound;
    Amount mean = {0};
    for (size_t row = 0; row < vertex->spread->count; row++) {
        if (row == vertex->chosen ||
            (any_row && !graph_next(side->weighing->graph, vertex, row)->endless)) {
            const Amount edge = bound_of_edge(side, vertex, row);
            if (edge.slips == UNPROVEN) {
                return edge;
            }
            furthest = is_beyond(side, edge, furthest) ? edge : furthest;
            mean = chances ? amount_add_product(mean, edge, chances[row]) : mean;
        }
    }
    if (!chances || mean.slips >= UNPROVEN / 4) {
        return furthest;
    }
    if (!is_beyond(side, outer_end(side, mean), bound)) {
        return bound;
    }
    const Amount stride = outer_end(side, amount_slipped(mean, mean.slips + LEAST_STRIDE));
    return is_beyond(side, stride, furthest) ? furthest : stride;
}

static bool settle(const Side *side) {
    const Weighing *weighing = side->weighing;
    for (uint32_t i = 0; i < weighing->component.count; i++) {
        side->bounds[i] = outer_end(side, weighing_means(weighing)[i]);
    }
    bool moved = true;
    for (int pass = 0; moved && pass < MOST_PASSES; pass++) {
        moved = false;
        for (uint32_t i = 0; i < weighing->component.count; i++) {
            const Vertex *vertex = weighing_member(weighing, i);
            const Amount bound =
                vertex->endless ? side->bounds[i] : next_bound(side, vertex, side->bounds[i]);
            if (bound.slips == UNPROVEN ||
                !budget_spend(weighing->graph->budget, 3 * WORK_PRODUCT * vertex->spread->count)) {
                return false;
            }
            moved |= is_beyond(side, bound, side->bounds[i]);
            side->bounds[i] = bound;
        }
    }
    return !moved;
}

bool close_calls_widen(const Weighing *weighing) {
    const uint32_t count = weighing->component.count;
    Amount *bounds = memory_alloc(count, 2 * sizeof *bounds);
    const bool settled =
        settle(&(Side){weighing, false, bounds}) && settle(&(Side){weighing, true, bounds + count});
    for (uint32_t i = 0; settled && i < count; i++) {
        weighing_means(weighing)[i] = amount_between(bounds[i], bounds[count + i]);
    }
    free(bounds);
    return settled;
}

static bool can_stay(const Weighing *weighing, const Vertex *vertex, const bool *leaves) {
    const bool chooses = vertex_chooses(vertex);
    for (size_t row = 0; !vertex->endless && row < vertex->spread->count; row++) {
        const Vertex *next = graph_next(weighing->graph, vertex, row);
        const bool stays =
            next->component == vertex->component && !leaves[next->rank - next->component] &&
            !(chooses && edge_is_ruled_out(weighing->worths, weighing->graph, vertex, row));
        if (stays == chooses) {
            return stays;
        }
    }
    return !chooses && !vertex->endless;
}

bool close_calls_may_stall(const Weighing *weighing) {
    const uint32_t count = weighing->component.count;
    bool *leaves = memory_alloc(count, sizeof *leaves);
    bool both = true;
    for (bool changed = true;
         both && changed && budget_spend(weighing->graph->budget, WORK_STEP * count);) {
        bool stays[VERTEX_ENDING] = {false};
        changed = false;
        for (uint32_t i = 0; i < count; i++) {
            const Vertex *vertex = weighing_member(weighing, i);
            if (!leaves[i] && !can_stay(weighing, vertex, leaves)) {
                leaves[i] = changed = true;
            }
            stays[vertex->kind] |= !leaves[i];
        }
        both = stays[VERTEX_HIGHEST] && stays[VERTEX_LOWEST];
    }
    free(leaves);
    return both;
}
