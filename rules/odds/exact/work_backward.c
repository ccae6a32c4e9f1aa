#include "rules/odds/exact/work_backward.h"

enum {
    MOST_ENDINGS = 32,
    ACCOUNT_BYTES = 64,
    MEMORY_SHARE = 2
};

/* Forward flow has by now cost more than going backward would, and there is room for that. */
static bool backward_pays(const Solver *solver, const Machine *machine) {
    const Graph *graph = &machine->graph;
    const uint64_t endings = graph->endings.count;
    const uint64_t bytes =
        graph->order.count * endings * (ACCOUNT_BYTES + machine->flowed.words * WORD_BYTES);
    return solver->dealer.fast_paths && endings <= MOST_ENDINGS &&
           machine->flowed.edges > 2 * endings * graph->targets.count &&
           (int64_t)(bytes >> 20) < solver->budget.limits.most[LIMIT_MEMORY] / MEMORY_SHARE;
}

static bool extend_backward(Solver *solver, Machine *machine, uint32_t last) {
    Graph *graph = &machine->graph;
    Moments moments = {graph, &machine->values, &solver->equations, 1, machine->flowed.endings};
    bool going = true;
    for (size_t rank = (machine->values.accounts.count - 1) / moments.lanes + 1;
         going && rank <= last;) {
        const Component component = graph_component(graph, (uint32_t)rank);
        const Vertex *first = graph_vertex(graph, component.members[0]);
        moments_open(&moments, component);
        for (moments.lane = 0; going && moments.lane < moments.lanes; moments.lane++) {
            if (first->kind == VERTEX_ENDING) {
                moments_end(&moments, first, first->first == moments.lane);
            } else {
                going = moments_solve(&moments, component);
            }
        }
        rank += component.count;
    }
    return going;
}

static bool flow_backward(Solver *solver, const Job *job) {
    Machine *machine = job->machine;
    const Vertex *start = graph_vertex(&machine->graph, job->start);
    Flow *flow = &solver->flow;
    flow_free(flow);
    ledger_init(&flow->ledger, &solver->budget);
    if (!extend_backward(solver, machine, start->rank) ||
        !ledger_grow(&flow->ledger, ledger_scale(&machine->values))) {
        return false;
    }
    Moments moments = {&machine->graph, &machine->values, NULL, 1, machine->flowed.endings};
    for (; moments.lane < moments.lanes; moments.lane++) {
        mpz_srcptr chance = moments_at(&moments, start, MOMENT_MEAN);
        if (mpz_sgn(chance) != 0) {
            const uint32_t account = ledger_open(&flow->ledger);
            mpz_set(ledger_amount(&flow->ledger, account), chance);
            VECTOR_PUSH(&solver->budget, flow->shares,
                        (Share){machine->graph.endings.items[moments.lane], account});
        }
    }
    return true;
}

bool backward_or_forward(Solver *solver, const Job *job) {
    Machine *machine = job->machine;
    Flowed *flowed = &machine->flowed;
    if (machine->values.budget) {
        flowed->words = whole_words(ledger_scale(&machine->values));
    }
    const bool pays = backward_pays(solver, machine);
    if (machine->values.budget && (!pays || flowed->endings != machine->graph.endings.count)) {
        ledger_free(&machine->values);
        flowed->edges = 0;
    } else if (pays) {
        if (!machine->values.budget) {
            ledger_init(&machine->values, &solver->budget);
        }
        flowed->endings = machine->graph.endings.count;
        flowed->edges = UINT64_MAX;
        return flow_backward(solver, job);
    }
    if (!flow_find(&solver->flow, &machine->graph, job->start, &solver->equations)) {
        return false;
    }
    const uint64_t words = whole_words(ledger_scale(&solver->flow.ledger));
    flowed->edges += solver->flow.edges;
    flowed->words = words > flowed->words ? words : flowed->words;
    return true;
}
