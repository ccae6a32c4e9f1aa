#include "rules/odds/bounded/rough_guess.h"

#include <string.h>

enum {
    HEADROOM = 24, /* bits above the most that any edge adds */
    STILL = 15,    /* a pass is the last if no worth moves by one part in two to this power */
    MOST_PASSES = 40
};

static inline Amount edge_adds(const Weighing *weighing, const Vertex *vertex, size_t row) {
    const Graph *graph = weighing->graph;
    return graph_next(graph, vertex, row)->component == vertex->component
               ? edge_gain(weighing->worths, graph, vertex, row)
               : edge_worth(weighing->worths, graph, vertex, row);
}

/* In units of two to that power. */
static uint64_t fixed(Amount amount, int32_t power) {
    return amount_is_zero(amount) || power - amount.power >= 64 ? 0
           : power < amount.power                               ? UINT64_MAX
                                  : amount.digits >> (power - amount.power);
}

static int32_t find_unit(const Weighing *weighing) {
    int32_t power = -AMOUNT_MOST_POWER;
    for (uint32_t i = 0; i < weighing->component.count; i++) {
        const Vertex *vertex = weighing_member(weighing, i);
        for (size_t row = 0; row < vertex->spread->count; row++) {
            const Amount adds = edge_adds(weighing, vertex, row);
            power = !amount_is_zero(adds) && adds.power > power ? adds.power : power;
        }
    }
    return power + HEADROOM;
}

/* Of a state of chance, the ways out are put together in one edge. */
static void copy_state(Guess *guess, const Weighing *weighing, const Vertex *vertex, int32_t unit) {
    Budget *budget = weighing->graph->budget;
    const uint32_t outside = weighing->component.count;
    const Amount *chances = vertex_chances(weighing->bench, vertex);
    Amount known = {0};
    VECTOR_RESERVE(budget, guess->edges, guess->edges.count + vertex->spread->count + 1);
    for (uint32_t row = 0; !vertex->endless && row < vertex->spread->count; row++) {
        const Vertex *next = graph_next(weighing->graph, vertex, row);
        const bool inside = next->component == vertex->component;
        const Amount adds = edge_adds(weighing, vertex, row);
        known = chances ? amount_add_product(known, adds, chances[row]) : known;
        if (!next->endless && (inside || !chances)) {
            guess->edges.items[guess->edges.count++] = (RoughEdge){
                chances ? fixed(chances[row], -64) : row, chances ? 0 : fixed(adds, unit),
                inside ? next->rank - next->component : outside};
        }
    }
    if (!amount_is_zero(known)) {
        guess->edges.items[guess->edges.count++] = (RoughEdge){0, fixed(known, unit), outside};
    }
    VECTOR_PUSH(budget, guess->states,
                (RoughState){(uint32_t)guess->edges.count, vertex->chosen, vertex->kind});
    budget->work += 2 * WORK_PRODUCT * vertex->spread->count;
}

/* Returns whether any worth moved much. A sum that wraps only makes the guess poor. */
static bool pass(Guess *guess) {
    uint64_t *worths = guess->worths.items;
    const RoughEdge *edge = guess->edges.items;
    bool moved = false;
    for (size_t i = 0; i < guess->states.count; i++) {
        RoughState *state = &guess->states.items[i];
        const RoughEdge *end = guess->edges.items + state->end;
        const uint64_t flip = state->kind == VERTEX_LOWEST ? UINT64_MAX : 0;
        uint64_t worth = 0;
        for (uint64_t low = 0; state->kind == VERTEX_CHANCE && edge < end; edge++) {
            worth += digits_multiply(worths[edge->target], edge->chance, &low) + edge->adds;
        }
        for (const RoughEdge *first = edge; edge < end; edge++) {
            const uint64_t offer = worths[edge->target] + edge->adds;
            if (edge == first || (offer ^ flip) > (worth ^ flip)) {
                worth = offer;
                state->chosen = (uint32_t)edge->chance;
            }
        }
        moved |= worth - worths[i] > worth >> STILL;
        worths[i] = worth;
    }
    return moved;
}

void guess_choices(Guess *guess, const Weighing *weighing) {
    Budget *budget = weighing->graph->budget;
    const uint32_t count = weighing->component.count;
    const int32_t unit = find_unit(weighing);
    guess->edges.count = guess->states.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        copy_state(guess, weighing, weighing_member(weighing, i), unit);
    }
    VECTOR_RESERVE(budget, guess->worths, (size_t)count + 1);
    memset(guess->worths.items, 0, ((size_t)count + 1) * sizeof(uint64_t));
    for (int i = 0; i < MOST_PASSES && budget_spend(budget, 2 * guess->edges.count) && pass(guess);
         i++) {
    }
    for (uint32_t i = 0; i < count; i++) {
        weighing_member(weighing, i)->chosen = guess->states.items[i].chosen;
    }
}

void guess_free(Guess *guess, Budget *budget) {
    VECTOR_FREE(budget, guess->edges);
    VECTOR_FREE(budget, guess->states);
    VECTOR_FREE(budget, guess->worths);
}
