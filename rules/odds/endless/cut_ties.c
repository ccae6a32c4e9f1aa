#include "rules/odds/endless/cut_ties.h"

#include "rules/odds/numbers/fraction_gmp.h"

typedef struct {
    uint32_t ending; /* its state in the job's graph */
    const Fraction *chance;
} Least;

typedef LIST(Least) LeastList;

/* Every player shuns that one ending. NULL once the budget is spent. */
static const Fraction *least_chance(Solver *solver, const Job *job, Corner *corner, size_t ending) {
    Graph *graph = &corner->graph;
    const Vertex *start = NULL;
    for (size_t i = 0; i < graph->vertices.count; i++) {
        Vertex *vertex = graph_vertex(graph, i);
        vertex->kind = vertex_chooses(vertex) ? VERTEX_LOWEST : vertex->kind;
        start = corner->originals.items[i] == job->start ? vertex : start;
        if (vertex->kind == VERTEX_ENDING) {
            graph->endings.items[vertex->first].sought = value_number(i == ending);
        }
    }
    Ledger ledger;
    ledger_init(&ledger, &solver->budget);
    const Moments chances = {graph, &ledger, &solver->equations, 1, 1};
    const Fraction *chance = NULL;
    if (start && decide(&chances, job->machine->program->variant.rule, 1, &(uint32_t){0}) ==
                     VERDICT_DECIDED) {
        chance = fraction_of(solver->memo, moments_at(&chances, start, MOMENT_MEAN),
                             ledger_scale(&ledger));
    }
    ledger_free(&ledger);
    return chance;
}

static void lead_to_endings(Solver *solver, const Job *job, LeastList least) {
    Graph *graph = &job->machine->graph;
    Spread *spread = spread_new(solver->memo, least.count, 0);
    mpz_t total;
    mpz_t weight;
    mpz_init_set_ui(total, 1);
    mpz_init(weight);
    for (size_t i = 0; i < least.count; i++) {
        mpz_lcm(total, total, mpq_denref(least.items[i].chance->exact));
    }
    whole_keep(solver->memo, spread->total, total);
    Vertex *start = graph_vertex(graph, job->start);
    start->spread = spread;
    start->first = (uint32_t)graph->targets.count;
    for (size_t i = 0; i < least.count; i++) {
        mpz_divexact(weight, total, mpq_denref(least.items[i].chance->exact));
        mpz_mul(weight, weight, mpq_numref(least.items[i].chance->exact));
        whole_keep(solver->memo, &spread->weights[i], weight);
        VECTOR_PUSH(graph->budget, graph->targets, least.items[i].ending);
    }
    mpz_clears(total, weight, NULL);
}

bool cut_past_ties(Solver *solver, const Job *job, Corner *corner) {
    LeastList least = {0};
    const Fraction *left = fraction_new(solver->memo, 1, 1);
    for (size_t i = 0; i < corner->graph.vertices.count; i++) {
        if (graph_vertex(&corner->graph, i)->kind != VERTEX_ENDING) {
            continue;
        }
        const Fraction *chance = least_chance(solver, job, corner, i);
        if (!chance) {
            return budget_leave_unproven(&solver->budget);
        }
        if (!fraction_is_zero(chance)) {
            left = fraction_subtract(solver->memo, left, chance);
            LIST_PUSH(solver->memo, least, (Least){corner->originals.items[i], chance});
        }
    }
    if (!fraction_is_zero(left)) {
        LIST_PUSH(solver->memo, least, (Least){machine_cut(job->machine, CUT_AT_A_CHOICE), left});
    }
    lead_to_endings(solver, job, least);
    return !solver->budget.spent;
}
