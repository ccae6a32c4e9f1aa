#include "rules/odds/bounded/ending_parts.h"

void parts_collect(Parts *parts, const Stream *stream) {
    const Graph *graph = stream->graph;
    for (size_t i = 0; i < stream->visits.count; i++) {
        const Vertex *vertex = graph_vertex(graph, stream->visits.items[i].vertex);
        if (vertex->kind == VERTEX_ENDING) {
            VECTOR_PUSH(
                graph->budget, *parts,
                (Part){graph->endings.items[vertex->first], stream->visits.items[i].amount});
        }
    }
}

Part parts_marked(const Parts *parts) {
    Part sum = {0};
    for (size_t i = 0; i < parts->count; i++) {
        if (parts->items[i].ending.marked) {
            part_add(&sum, parts->items[i]);
        }
    }
    return sum;
}

static const Fraction *ratio_of(Arena *arena, Part part, Part whole) {
    if (amount_is_zero(whole.chance)) {
        return NULL;
    }
    return amount_fraction(arena, amount_divide(part.chance, amount_add(whole.chance, whole.doubt)),
                           amount_divide(amount_add(part.chance, part.doubt), whole.chance));
}

const Fraction *part_share(Arena *arena, Part part, Part whole) {
    const Fraction *share = ratio_of(arena, part, whole);
    return share && fraction_high(share) > 1 ? fraction_as_chance(arena, share) : share;
}

const Fraction *part_fraction(Arena *arena, Part part) {
    return part_share(arena, part, (Part){.chance = AMOUNT_ONE});
}

typedef struct {
    Arena *arena;
    Part whole;
    bool proven;
} Weigher;

/* The sum of the marked parts, each times a power of how far its result is above `centre`. */
static const Fraction *weigh(Weigher *weigher, const Parts *parts, int64_t centre, unsigned power) {
    Part sums[2] = {0}; /* of what is positive, and of what is not */
    for (size_t i = 0; i < parts->count; i++) {
        const int64_t result = parts->items[i].ending.result.number;
        const Amount distance = amount_of(result < centre ? (uint64_t)centre - (uint64_t)result
                                                          : (uint64_t)result - (uint64_t)centre);
        const Amount factors[] = {AMOUNT_ONE, distance, amount_multiply(distance, distance)};
        if (parts->items[i].ending.marked) {
            Part *sum = &sums[power == 1 && result < centre];
            sum->chance = amount_add_product(sum->chance, parts->items[i].chance, factors[power]);
            sum->doubt = amount_add_product(sum->doubt, parts->items[i].doubt, factors[power]);
        }
    }
    const Fraction *above = ratio_of(weigher->arena, sums[0], weigher->whole);
    const Fraction *below = ratio_of(weigher->arena, sums[1], weigher->whole);
    weigher->proven &= above && below;
    return weigher->proven ? fraction_subtract(weigher->arena, above, below)
                           : fraction_new(weigher->arena, 0, 1);
}

static int64_t likeliest_result(const Parts *parts) {
    Part likeliest = {0};
    for (size_t i = 0; i < parts->count; i++) {
        if (parts->items[i].ending.marked &&
            amount_less(likeliest.chance, parts->items[i].chance)) {
            likeliest = parts->items[i];
        }
    }
    return likeliest.ending.result.number;
}

/* The variance is taken about a likely result, so that few digits cancel. */
void parts_find_mean(Arena *arena, const Parts sums[3], Odds *odds) {
    Weigher weigher = {arena, parts_marked(&sums[0]), true};
    const int64_t centre = likeliest_result(&sums[0]);
    const Fraction *excess = weigh(&weigher, &sums[1], 0, 0);
    const Fraction *mean = fraction_add(arena, weigh(&weigher, &sums[0], 0, 1), excess);
    odds->mean = weigher.proven ? mean : NULL;

    const Fraction *offset = fraction_add(arena, weigh(&weigher, &sums[0], centre, 1), excess);
    const Fraction *cross = weigh(&weigher, &sums[1], centre, 1);
    const Fraction *square = weigh(&weigher, &sums[0], centre, 2);
    square = fraction_add(arena, square, weigh(&weigher, &sums[2], 0, 0));
    square = fraction_add(arena, square, fraction_add(arena, cross, cross));
    const Fraction *variance =
        fraction_subtract(arena, square, fraction_multiply(arena, offset, offset));
    const double low = fraction_low(variance);
    odds->variance =
        weigher.proven ? fraction_between(arena, low > 0 ? low : 0, fraction_high(variance)) : NULL;
}
