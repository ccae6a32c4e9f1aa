#include "rules/odds/bounded/count_layers.h"

/* An edge that has an effect, and how often play takes it. */
typedef struct {
    Effect effect;
    Parcel parcel;
} Taken;

/* Goes over the edges with an effect that leave the visits of a stream. */
typedef struct {
    const Stream *stream;
    size_t visit, row;
} Walk;

static bool next_taken(Walk *walk, Taken *taken) {
    const Graph *graph = walk->stream->graph;
    for (; walk->visit < walk->stream->visits.count; walk->visit++, walk->row = 0) {
        const Parcel visit = walk->stream->visits.items[walk->visit];
        const Vertex *vertex = graph_vertex(graph, visit.vertex);
        while (walk->row < vertex_degree(vertex)) {
            const size_t row = walk->row++;
            const Effect effect = graph_effect(graph, vertex, row);
            if (dam_stops(DAM_EFFECTS, effect)) {
                const Amount chance = workbench_chances(walk->stream->bench, vertex->spread)[row];
                *taken = (Taken){
                    effect,
                    {amount_multiply(visit.amount, chance), graph_target(graph, vertex, row)}};
                graph->budget->work += 3 * WORK_PRODUCT;
                return true;
            }
        }
    }
    return false;
}

static Parcels *waiting_at(Layers *layers, int64_t excess) {
    Budget *budget = layers->excesses.budget;
    const uint32_t place = keys_add(&layers->excesses, &excess, sizeof excess);
    if (place == layers->waiting.count) {
        VECTOR_PUSH(budget, layers->waiting, (Parcels){0});
        heap_push(budget, &layers->next, (uint64_t)excess);
    }
    return &layers->waiting.items[place];
}

static void put_off(Layers *layers, int64_t excess, Parcel parcel) {
    Parcels *waiting = waiting_at(layers, excess);
    VECTOR_PUSH(layers->excesses.budget, *waiting, parcel);
}

bool layers_begin(Layers *layers, Workbench *bench, const Graph *graph) {
    *layers = (Layers){{bench, graph, DAM_NONE},
                       {bench, graph, DAM_RESETS, .again = true},
                       {bench, graph, DAM_EFFECTS, .again = true},
                       .excesses.budget = bench->budget,
                       .results.budget = bench->budget};
    stream_pour(&layers->whole, 0, AMOUNT_ONE);
    stream_run(&layers->whole);
    put_off(layers, 0, (Parcel){AMOUNT_ONE, 0});
    Taken taken;
    for (Walk walk = {&layers->whole}; next_taken(&walk, &taken);) {
        if (taken.effect.resets) {
            put_off(layers, taken.effect.gain, taken.parcel);
        }
    }
    return budget_spend(bench->budget, WORK_STEP);
}

static void add_excess(Ending *ending, int64_t excess) {
    if (__builtin_add_overflow(ending->result.number, excess, &ending->result.number)) {
        ending->result.number = INT64_MAX;
        ending->or_more = true;
    }
}

static void note_endings(Layers *layers, int64_t excess) {
    Parts *parts = &layers->parts;
    const size_t first = parts->count;
    parts_collect(parts, &layers->layer);
    for (size_t i = first; i < parts->count; i++) {
        Part part = parts->items[i];
        add_excess(&part.ending, excess);
        const uint64_t key[] = {(uint64_t)part.ending.result.number, part.ending.result.word,
                                part.ending.marked + 2U * part.ending.or_more};
        const size_t count = keys_count(&layers->results);
        const uint32_t place = keys_add(&layers->results, key, sizeof key);
        if (place < count) {
            part.chance = amount_add(part.chance, parts->items[place].chance);
        }
        parts->items[place] = part;
    }
    parts->count = keys_count(&layers->results);
}

static void pour_all(Stream *stream, const Parcels *parcels) {
    for (size_t i = 0; i < parcels->count; i++) {
        stream_pour(stream, parcels->items[i].vertex, parcels->items[i].amount);
    }
    budget_spend(stream->bench->budget, 4 * WORK_STEP + WORK_PRODUCT * parcels->count);
}

static void run_layer(Layers *layers, int64_t excess) {
    Parcels *waiting = waiting_at(layers, excess);
    pour_all(&layers->layer, waiting);
    VECTOR_FREE(layers->excesses.budget, *waiting);
    stream_run(&layers->layer);
    note_endings(layers, excess);
    Taken taken;
    for (Walk walk = {&layers->layer}; next_taken(&walk, &taken);) {
        const int64_t gain = taken.effect.gain;
        if (!taken.effect.resets) {
            put_off(layers, gain > INT64_MAX - excess ? INT64_MAX : excess + gain, taken.parcel);
        }
    }
}

bool layers_reach(Layers *layers, int64_t cap) {
    Budget *budget = layers->excesses.budget;
    Heap *next = &layers->next;
    layers->parts.count = keys_count(&layers->results);
    while (next->count > 0 && next->items[0] < (uint64_t)cap &&
           budget_allows(budget, LIMIT_PASSES, layers->waiting.count - next->count)) {
        run_layer(layers, (int64_t)heap_pop(next));
    }
    return !budget->spent;
}

Amount layers_waiting(Layers *layers) {
    Amount sum = {0};
    for (size_t i = 0; i < layers->next.count; i++) {
        const Parcels *waiting = waiting_at(layers, (int64_t)layers->next.items[i]);
        for (size_t j = 0; j < waiting->count; j++) {
            sum = amount_add(sum, waiting->items[j].amount);
        }
    }
    return sum;
}

bool layers_close(Layers *layers, int64_t cap) {
    const Budget *budget = layers->excesses.budget;
    const Heap *next = &layers->next;
    for (size_t i = 0; i < next->count; i++) {
        pour_all(&layers->onward, waiting_at(layers, (int64_t)next->items[i]));
    }
    stream_run(&layers->onward);
    const size_t first = layers->parts.count;
    parts_collect(&layers->parts, &layers->onward);
    for (size_t i = first; i < layers->parts.count; i++) {
        layers->parts.items[i].ending.or_more = true;
        add_excess(&layers->parts.items[i].ending, cap);
    }
    return !budget->spent;
}

/* A gain of g adds g to the excess e, and g g + 2 g e to its square. */
bool layers_weigh(Layers *layers, Parts sums[3]) {
    Stream *onward = &layers->onward;
    parts_collect(&sums[0], &layers->whole);
    Taken taken;
    for (int power = 1; power <= 2; power++) {
        for (Walk walk = {onward}; power == 2 && next_taken(&walk, &taken);) {
            const uint64_t twice = taken.effect.resets ? 0 : 2 * (uint64_t)taken.effect.gain;
            stream_pour(onward, taken.parcel.vertex,
                        amount_multiply(taken.parcel.amount, amount_of(twice)));
        }
        for (Walk walk = {&layers->whole}; next_taken(&walk, &taken);) {
            const Amount gain = amount_of((uint64_t)taken.effect.gain);
            const Amount factor = power == 1 ? gain : amount_multiply(gain, gain);
            stream_pour(onward, taken.parcel.vertex, amount_multiply(taken.parcel.amount, factor));
        }
        stream_run(onward);
        parts_collect(&sums[power], onward);
    }
    return !onward->bench->budget->spent;
}

void layers_free(Layers *layers) {
    Budget *budget = layers->excesses.budget;
    stream_free(&layers->whole);
    stream_free(&layers->onward);
    stream_free(&layers->layer);
    for (size_t i = 0; i < layers->waiting.count; i++) {
        VECTOR_FREE(budget, layers->waiting.items[i]);
    }
    VECTOR_FREE(budget, layers->waiting);
    VECTOR_FREE(budget, layers->next);
    VECTOR_FREE(budget, layers->parts);
    keys_free(&layers->excesses);
    keys_free(&layers->results);
}
