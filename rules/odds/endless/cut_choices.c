#include "rules/odds/endless/cut_choices.h"

enum {
    LOW,
    HIGH
};

typedef struct {
    Moments worths[2]; /* by LOW and HIGH */
    mpz_t a, b;
} Weigher;

static Verdict decide_with(const Moments *moments, const Rule *rule, int64_t worth,
                           uint32_t *culprit) {
    for (size_t i = 0; i < moments->graph->endings.count; i++) {
        Ending *ending = &moments->graph->endings.items[i];
        ending->sought = value_is_cut(ending->result) ? value_number(worth) : ending->sought;
    }
    return decide(moments, rule, 1, culprit);
}

/* Compares the most that one state can be worth with the least that another can. */
static int compare_most_to_least(Weigher *weigher, const Vertex *most, const Vertex *least) {
    const Moments *low = &weigher->worths[LOW];
    const Moments *high = &weigher->worths[HIGH];
    mpz_mul(weigher->a, moments_at(high, most, MOMENT_MEAN), ledger_scale(low->ledger));
    mpz_mul(weigher->b, moments_at(low, least, MOMENT_MEAN), ledger_scale(high->ledger));
    budget_spend_product(low->graph->budget, weigher->a, ledger_scale(low->ledger));
    return mpz_cmp(weigher->a, weigher->b);
}

/* Ties go to the offer listed first, unless their worths are known, and decide() has judged. */
static bool is_proven(Weigher *weigher, const Vertex *choice) {
    const Graph *graph = weigher->worths[LOW].graph;
    const Vertex *taken = graph_next(graph, choice, choice->chosen);
    const bool highest = choice->kind == VERTEX_HIGHEST;
    for (size_t row = 0; row < choice->spread->count; row++) {
        const Vertex *other = graph_next(graph, choice, row);
        if (other == taken || other->endless) {
            continue;
        }
        const Vertex *better = highest ? taken : other;
        const Vertex *worse = highest ? other : taken;
        const int order = compare_most_to_least(weigher, worse, better);
        if (order > 0 || (order == 0 && row < choice->chosen &&
                          compare_most_to_least(weigher, better, worse) != 0)) {
            return false;
        }
    }
    return true;
}

Verdict cut_decide(Solver *solver, Machine *machine, uint32_t *culprit) {
    const Rule *rule = machine->program->variant.rule;
    Graph *graph = &machine->graph;
    Ledger ledgers[2];
    Weigher weigher;
    mpz_inits(weigher.a, weigher.b, NULL);
    Verdict verdict = VERDICT_DECIDED;
    for (size_t end = LOW; end <= HIGH; end++) {
        ledger_init(&ledgers[end], &solver->budget);
        weigher.worths[end] = (Moments){graph, &ledgers[end], &solver->equations, 1, 1};
        if (verdict == VERDICT_DECIDED) {
            verdict = decide_with(&weigher.worths[end], rule, end == LOW ? INT64_MIN : INT64_MAX,
                                  culprit);
        }
    }
    for (size_t i = 0; verdict == VERDICT_DECIDED && i < graph->order.count; i++) {
        const Vertex *vertex = graph_vertex(graph, graph->order.items[i]);
        if (vertex_chooses(vertex) && !vertex->endless && !is_proven(&weigher, vertex)) {
            cut_state(machine, graph->order.items[i], CUT_AT_A_CHOICE);
        }
        verdict = solver->budget.spent ? VERDICT_SPENT : verdict;
    }
    ledger_free(&ledgers[LOW]);
    ledger_free(&ledgers[HIGH]);
    mpz_clears(weigher.a, weigher.b, NULL);
    return verdict;
}
