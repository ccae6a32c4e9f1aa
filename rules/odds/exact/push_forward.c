/* A component passes its chance on as soon as it has all of it, first come first served. So only
 * the states in between hold numbers, and the scale grows as late as it can. */
#include "rules/odds/exact/push_forward.h"

enum {
    LOOK_AHEAD_EVERY = 64 /* components */
};

typedef struct {
    Flow *flow;
    Graph *graph;
    Equations *equations;
    IndexList ready; /* components, each by its rank */
    uint64_t passed; /* edges */
    mpz_t weight;    /* of the edges that share a target */
} Pusher;

/* The member that counts for a component. */
static Vertex *leader_of(const Graph *graph, Vertex *vertex) {
    return vertex->circles ? graph_vertex(graph, graph->order.items[vertex->component - 1])
                           : vertex;
}

/* Counts the edges into each component that play can come to. */
static bool count_awaited(Pusher *pusher, const Vertex *start) {
    Graph *graph = pusher->graph;
    VECTOR_PUSH(graph->budget, pusher->ready, start->component);
    for (size_t at = 0; at < pusher->ready.count; at++) {
        const Component component = graph_component(graph, pusher->ready.items[at]);
        for (size_t i = 0; i < component.count; i++) {
            const Vertex *vertex = graph_vertex(graph, component.members[i]);
            const size_t degree = vertex_degree(vertex);
            for (size_t row = 0; row < degree; row++) {
                Vertex *next = graph_next(graph, vertex, row);
                if (next->component != component.rank && leader_of(graph, next)->awaited++ == 0) {
                    VECTOR_PUSH(graph->budget, pusher->ready, next->component);
                }
            }
            pusher->flow->edges += degree;
            if (!budget_spend(graph->budget, 10 * degree)) {
                return false;
            }
        }
    }
    pusher->ready.count = 1;
    return true;
}

static uint32_t account_of(Pusher *pusher, Vertex *vertex) {
    if (vertex->account == 0) {
        vertex->account = ledger_open(&pusher->flow->ledger);
    }
    return vertex->account;
}

/* The vertex's account holds its chance over the total of its weights. */
static bool pass_on(Pusher *pusher, Vertex *vertex) {
    Graph *graph = pusher->graph;
    Ledger *ledger = &pusher->flow->ledger;
    const Spread *spread = vertex->spread;
    for (size_t row = 0; row < spread->count; row++) {
        Vertex *next = graph_next(graph, vertex, row);
        if (next->component == vertex->component) {
            continue;
        }
        Vertex *leader = leader_of(graph, next);
        mpz_srcptr weight = &spread->weights[row];
        while (row + 1 < spread->count && graph_next(graph, vertex, row + 1) == next) {
            mpz_add(pusher->weight, weight, &spread->weights[++row]);
            weight = pusher->weight;
            leader->awaited--;
        }
        if (--leader->awaited == 0) {
            VECTOR_PUSH(graph->budget, pusher->ready, next->component);
        }
        mpz_ptr sum = ledger_amount(ledger, account_of(pusher, next));
        mpz_srcptr part = ledger_amount(ledger, vertex->account);
        mpz_addmul(sum, part, weight);
        if (!budget_spend_product(ledger->budget, part, weight)) {
            return false;
        }
    }
    pusher->passed += spread->count;
    ledger_close(ledger, vertex->account);
    vertex->account = 0;
    return true;
}

/* Play may come to a state many times: its chance here is the mean number of visits. */
static bool solve_circle(Pusher *pusher, Component component) {
    Graph *graph = pusher->graph;
    equations_clear(pusher->equations);
    for (uint32_t i = 0; i < component.count; i++) {
        Vertex *vertex = graph_vertex(graph, component.members[i]);
        equations_add_unknown(pusher->equations, vertex->spread->total, account_of(pusher, vertex));
    }
    for (uint32_t i = 0; i < component.count; i++) {
        const Vertex *vertex = graph_vertex(graph, component.members[i]);
        for (size_t row = 0; row < vertex->spread->count; row++) {
            const Vertex *next = graph_next(graph, vertex, row);
            if (next->component == component.rank) {
                equations_add_weight(pusher->equations, next->rank - component.rank, i,
                                     &vertex->spread->weights[row]);
            }
        }
        if (!budget_spend(graph->budget, WORK_STEP * vertex->spread->count)) {
            return false;
        }
    }
    bool going = equations_solve(pusher->equations, &pusher->flow->ledger);
    for (uint32_t i = 0; going && i < component.count; i++) {
        going = pass_on(pusher, graph_vertex(graph, component.members[i]));
    }
    return going;
}

static bool push_from(Pusher *pusher, uint32_t rank) {
    Graph *graph = pusher->graph;
    Vertex *vertex = graph_vertex(graph, graph->order.items[rank - 1]);
    if (vertex->kind == VERTEX_ENDING) {
        VECTOR_PUSH(graph->budget, pusher->flow->shares,
                    (Share){graph->endings.items[vertex->first], vertex->account});
        vertex->account = 0;
        return true;
    }
    if (vertex->circles) {
        return solve_circle(pusher, graph_component(graph, rank));
    }
    return ledger_divide(&pusher->flow->ledger, vertex->account, vertex->spread->total) &&
           pass_on(pusher, vertex);
}

/* The scale never shrinks, and the chance on an edge is seldom much shorter. */
static bool can_finish(const Pusher *pusher) {
    const uint64_t words = whole_words(ledger_scale(&pusher->flow->ledger));
    return budget_foresee(pusher->graph->budget, (pusher->flow->edges - pusher->passed) * words, 0);
}

/* Leaves the graph fit for another flow. */
static void abandon(Graph *graph) {
    for (size_t i = 0; i < graph->order.count; i++) {
        Vertex *vertex = graph_vertex(graph, graph->order.items[i]);
        vertex->account = vertex->awaited = 0;
    }
}

bool flow_find(Flow *flow, Graph *graph, uint32_t start, Equations *equations) {
    flow_free(flow);
    ledger_init(&flow->ledger, graph->budget);
    flow->edges = 0;
    Pusher pusher = {flow, graph, equations};
    mpz_init(pusher.weight);
    mpz_set_ui(ledger_amount(&flow->ledger, account_of(&pusher, graph_vertex(graph, start))), 1);
    bool going = count_awaited(&pusher, graph_vertex(graph, start));
    for (size_t at = 0; going && at < pusher.ready.count; at++) {
        going = push_from(&pusher, pusher.ready.items[at]) &&
                (at % LOOK_AHEAD_EVERY != 0 || can_finish(&pusher));
    }
    if (!going) {
        abandon(graph);
    }
    VECTOR_FREE(graph->budget, pusher.ready);
    mpz_clear(pusher.weight);
    for (size_t i = 0; going && i < flow->shares.count; i++) {
        going = budget_spend(graph->budget, whole_words(flow_weight(flow, i)));
    }
    return going;
}

void flow_free(Flow *flow) {
    if (flow->ledger.budget) {
        VECTOR_FREE(flow->ledger.budget, flow->shares);
        ledger_free(&flow->ledger);
    }
}
