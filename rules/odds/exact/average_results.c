#include "rules/odds/exact/average_results.h"

void moments_open(const Moments *moments, Component component) {
    for (size_t i = 0; i < component.count * moments->lanes * moments->count; i++) {
        ledger_open(moments->ledger);
    }
}

void moments_end(const Moments *moments, const Vertex *ending, int64_t worth) {
    for (size_t moment = 0; moment < moments->count; moment++) {
        mpz_ptr amount = moments_at(moments, ending, (Moment)moment);
        whole_multiply_signed(amount, ledger_scale(moments->ledger),
                              moment == MOMENT_KEPT ? 1 : worth);
        if (moment == MOMENT_SQUARE) {
            whole_multiply_signed(amount, amount, worth);
        }
    }
}

/* A reset makes k 0, and so cuts the edge for those moments that have it as a factor. */
static bool is_cut(Effect effect, Moment moment) {
    return effect.resets && (moment == MOMENT_KEPT || moment == MOMENT_CROSS);
}

/* What an edge adds to the same moment of its target. */
static void find_gain(const Moments *moments, const Vertex *next, Effect effect, Moment moment,
                      mpz_ptr gain) {
    if (effect.gain == 0 || moment == MOMENT_KEPT) {
        mpz_set_ui(gain, 0);
        return;
    }
    whole_multiply_signed(gain, moments_at(moments, next, MOMENT_KEPT), effect.gain);
    if (moment == MOMENT_SQUARE) {
        mpz_addmul_ui(gain, moments_at(moments, next, MOMENT_CROSS), 2);
        whole_multiply_signed(gain, gain, effect.gain);
    }
}

void moments_of_edge(const Moments *moments, const Vertex *vertex, size_t row, Moment moment,
                     mpz_ptr worth) {
    const Effect effect = graph_effect(moments->graph, vertex, row);
    const Vertex *next = graph_next(moments->graph, vertex, row);
    find_gain(moments, next, effect, moment, worth);
    mpz_add(worth, worth, moments_at(moments, next, moment));
    if (is_cut(effect, moment)) {
        mpz_set_ui(worth, 0);
    }
}

/* Leaves in a member's account what is already known, and adds the rest to the equations. */
static bool gather(const Moments *moments, Component component, uint32_t member, Moment moment,
                   mpz_ptr gain) {
    const Vertex *vertex = graph_vertex(moments->graph, component.members[member]);
    mpz_ptr sum = moments_at(moments, vertex, moment);
    mpz_set_ui(sum, 0);
    for (size_t row = 0; !vertex->endless && row < vertex->spread->count; row++) {
        const Effect effect = graph_effect(moments->graph, vertex, row);
        if (!vertex_takes(vertex, row) || is_cut(effect, moment)) {
            continue;
        }
        const Vertex *next = graph_next(moments->graph, vertex, row);
        mpz_srcptr weight = vertex_chooses(vertex) ? weight_one() : &vertex->spread->weights[row];
        find_gain(moments, next, effect, moment, gain);
        mpz_addmul(sum, gain, weight);
        if (next->component == component.rank) {
            equations_add_weight(moments->equations, member, next->rank - component.rank, weight);
        } else {
            mpz_addmul(sum, moments_at(moments, next, moment), weight);
        }
        if (!budget_spend_product(moments->graph->budget, sum, weight)) {
            return false;
        }
    }
    return true;
}

/* Nearly always k is 1 whatever happens, and there is nothing to solve. */
static bool always_keeps(const Moments *moments, Component component) {
    for (size_t i = 0; i < component.count; i++) {
        const Vertex *vertex = graph_vertex(moments->graph, component.members[i]);
        for (size_t row = 0; !vertex->endless && row < vertex->spread->count; row++) {
            const Vertex *next = graph_next(moments->graph, vertex, row);
            if (vertex_takes(vertex, row) && (graph_effect(moments->graph, vertex, row).resets ||
                                              (next->component != component.rank &&
                                               mpz_cmp(moments_at(moments, next, MOMENT_KEPT),
                                                       ledger_scale(moments->ledger))))) {
                return false;
            }
        }
    }
    for (size_t i = 0; i < component.count; i++) {
        mpz_set(
            moments_at(moments, graph_vertex(moments->graph, component.members[i]), MOMENT_KEPT),
            ledger_scale(moments->ledger));
    }
    return true;
}

static bool solve_one(const Moments *moments, Component component, Moment moment, mpz_ptr gain) {
    const Vertex *first = graph_vertex(moments->graph, component.members[0]);
    if (!first->circles) {
        return gather(moments, component, 0, moment, gain) &&
               (vertex_chooses(first) ||
                ledger_divide(moments->ledger, moments_account(moments, first, moment),
                              first->spread->total));
    }
    equations_clear(moments->equations);
    for (uint32_t i = 0; i < component.count; i++) {
        const Vertex *vertex = graph_vertex(moments->graph, component.members[i]);
        equations_add_unknown(moments->equations,
                              vertex_chooses(vertex) ? weight_one() : vertex->spread->total,
                              moments_account(moments, vertex, moment));
    }
    for (uint32_t i = 0; i < component.count; i++) {
        if (!gather(moments, component, i, moment, gain)) {
            return false;
        }
    }
    return equations_solve(moments->equations, moments->ledger);
}

bool moments_solve(const Moments *moments, Component component) {
    static const Moment order[] = {MOMENT_KEPT, MOMENT_MEAN, MOMENT_CROSS, MOMENT_SQUARE};
    mpz_t gain;
    mpz_init(gain);
    bool going = true;
    for (size_t i = 0; going && i < COUNT_OF(order); i++) {
        going = order[i] >= moments->count ||
                (order[i] == MOMENT_KEPT && always_keeps(moments, component)) ||
                solve_one(moments, component, order[i], gain);
    }
    mpz_clear(gain);
    return going;
}
