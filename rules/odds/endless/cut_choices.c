#include "rules/odds/endless/cut_choices.h"

#include "rules/odds/endless/cut_ties.h"
#include "rules/odds/numbers/fraction_gmp.h"

enum {
    LOW,
    HIGH
};

typedef struct {
    Moments worths[2]; /* by LOW and HIGH */
    mpz_t a, b;
} Weigher;

void cut_worths(const Program *program, int64_t worths[2]) {
    const Rule *rule = program->variant.rule;
    worths[LOW] = survey_of(rule) ? INT64_MIN : program->counters.least;
    worths[HIGH] = survey_of(rule) ? INT64_MAX : program->counters.most;
    for (size_t i = 0; i < rule->outcomes.count; i++) {
        const int64_t worth = rule->outcomes.items[i].worth;
        worths[LOW] = worth < worths[LOW] ? worth : worths[LOW];
        worths[HIGH] = worth > worths[HIGH] ? worth : worths[HIGH];
    }
}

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
static bool is_ruled_out(Weigher *weigher, const Vertex *choice, size_t row) {
    const Graph *graph = weigher->worths[LOW].graph;
    const Vertex *taken = graph_next(graph, choice, choice->chosen);
    const Vertex *other = graph_next(graph, choice, row);
    if (other == taken || other->endless) {
        return true;
    }
    const Vertex *better = choice->kind == VERTEX_HIGHEST ? taken : other;
    const Vertex *worse = choice->kind == VERTEX_HIGHEST ? other : taken;
    const int order = compare_most_to_least(weigher, worse, better);
    return order < 0 || (order == 0 && (row > choice->chosen ||
                                        compare_most_to_least(weigher, better, worse) == 0));
}

static bool is_in_doubt(Weigher *weigher, const Vertex *vertex) {
    bool doubt = false;
    for (size_t row = 0;
         !doubt && vertex_chooses(vertex) && !vertex->endless && row < vertex->spread->count;
         row++) {
        doubt = !is_ruled_out(weigher, vertex, row);
    }
    return doubt;
}

static void cut_doubts(Weigher *weigher, Machine *machine) {
    const Graph *graph = &machine->graph;
    for (size_t i = 0; i < graph->order.count && !graph->budget->spent; i++) {
        if (is_in_doubt(weigher, graph_vertex(graph, graph->order.items[i]))) {
            cut_state(machine, graph->order.items[i], CUT_AT_A_CHOICE);
        }
    }
}

/* Play that starts at a choice is only asked what to choose, and any offer still in doubt will do.
 */
static void allow_ties(Weigher *weigher, Solver *solver, const Job *job) {
    const Graph *graph = &job->machine->graph;
    const Vertex *start = graph_vertex(graph, job->start);
    if (vertex_chooses(start) || start->endless) {
        return;
    }
    Corner corner;
    const bool copied = corner_copy(&corner, graph, &job->start, 1);
    for (size_t i = 0; copied && i < corner.originals.count; i++) {
        const Vertex *vertex = graph_vertex(graph, corner.originals.items[i]);
        for (size_t row = 0;
             vertex_chooses(vertex) && !vertex->endless && row < vertex->spread->count; row++) {
            uint32_t *targets = &corner.graph.targets.items[graph_vertex(&corner.graph, i)->first];
            targets[row] = targets[is_ruled_out(weigher, vertex, row) ? vertex->chosen : row];
        }
    }
    if (copied) {
        cut_past_ties(solver, job, &corner);
    }
    corner_free(&corner);
}

static void keep_worths(const Weigher *weigher, Solver *solver) {
    const Graph *graph = weigher->worths[LOW].graph;
    Arena *scratch = solver->dealer.scratch;
    solver->cutting.worths.count = 0;
    for (size_t i = 0; i < graph->order.count && !solver->budget.spent; i++) {
        const Fraction *ends[2];
        for (size_t end = LOW; end <= HIGH; end++) {
            const Moments *worths = &weigher->worths[end];
            ends[end] = fraction_of(
                scratch,
                moments_at(worths, graph_vertex(graph, graph->order.items[i]), MOMENT_MEAN),
                ledger_scale(worths->ledger));
            budget_spend(&solver->budget, 300 * whole_words(ledger_scale(worths->ledger)));
        }
        VECTOR_PUSH(&solver->budget, solver->cutting.worths,
                    (Ends){fraction_low(ends[LOW]), fraction_high(ends[HIGH])});
        arena_clear(scratch);
    }
}

Verdict cut_decide(Solver *solver, Machine *machine, uint32_t *culprit) {
    const Job *job = &solver->jobs.items[solver->jobs.count - 1];
    const Rule *rule = machine->program->variant.rule;
    Graph *graph = &machine->graph;
    const bool plans = solver->cutting.for_plan && solver->jobs.count == 1;
    int64_t worths[2];
    cut_worths(machine->program, worths);
    Ledger ledgers[2];
    Weigher weigher;
    mpz_inits(weigher.a, weigher.b, NULL);
    Verdict verdict = VERDICT_DECIDED;
    for (size_t end = LOW; end <= HIGH; end++) {
        ledger_init(&ledgers[end], &solver->budget);
        weigher.worths[end] = (Moments){graph, &ledgers[end], &solver->equations, 1, 1};
        if (verdict == VERDICT_DECIDED) {
            verdict = decide_with(&weigher.worths[end], rule, worths[end], culprit);
        }
    }
    if (verdict == VERDICT_DECIDED && plans) {
        keep_worths(&weigher, solver);
    }
    if (verdict == VERDICT_DECIDED && !solver->cutting.ties) {
        cut_doubts(&weigher, machine);
    } else if (verdict == VERDICT_DECIDED && !plans) {
        allow_ties(&weigher, solver, job);
    }
    ledger_free(&ledgers[LOW]);
    ledger_free(&ledgers[HIGH]);
    mpz_clears(weigher.a, weigher.b, NULL);
    return solver->budget.spent ? VERDICT_SPENT : verdict;
}
