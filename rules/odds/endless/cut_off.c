#include "rules/odds/endless/cut_off.h"

#include <math.h>

#include "rules/odds/endless/cut_odds.h"
#include "rules/odds/faults/report_fault.h"

enum {
    FIRST_GOAL = 36,
    SPARE_BITS = 6, /* since play may come to many rolls and calls */
    FIRST_REACH = 256,
    PARTS_OF_A_BIT = 256,
    EXTRA_STEP = 48,
    MOST_EXTRA = 192, /* a choice that is in doubt even then is taken for a tie */
    MOST_BITS = 500
};

void cutting_begin(Cutting *cutting) {
    cutting->goal = FIRST_GOAL;
    cutting->bits = FIRST_GOAL + SPARE_BITS;
    cutting->extra = 0;
    cutting->reaches.count = 0;
}

void cutting_deepen(Cutting *cutting, unsigned goal) {
    cutting->bits += goal - cutting->goal;
    cutting->goal = goal;
}

void cutting_free(Cutting *cutting, Budget *budget) {
    for (size_t i = 0; i < cutting->frontiers.count; i++) {
        VECTOR_FREE(budget, cutting->frontiers.items[i].waiting);
    }
    VECTOR_FREE(budget, cutting->frontiers);
    VECTOR_FREE(budget, cutting->tally);
}

static uint64_t *reach_of(Solver *solver, const Machine *machine) {
    Cutting *cutting = &solver->cutting;
    size_t at = 0;
    while (at < cutting->reaches.count && cutting->reaches.items[at].machine != machine) {
        at++;
    }
    if (at == cutting->reaches.count) {
        LIST_PUSH(solver->arena, cutting->reaches, (Reach){machine, FIRST_REACH});
    }
    return &cutting->reaches.items[at].states;
}

static Frontier *frontier_of(const Solver *solver, const Job *job) {
    return &solver->cutting.frontiers.items[job - solver->jobs.items];
}

/* What an earlier job cut off might be where this one starts, so a machine begins empty. The ending
 * for a choice in doubt is sorted first, since any choice may be made to lead there. */
void cut_open(Solver *solver, Machine *machine) {
    Cutting *cutting = &solver->cutting;
    bool under_way = false;
    for (size_t i = 0; i < solver->jobs.count; i++) {
        under_way |= solver->jobs.items[i].machine == machine;
    }
    if (!under_way) {
        machine_clear(machine);
        graph_sort(&machine->graph, machine_cut(machine, CUT_AT_A_CHOICE));
    }
    if (cutting->frontiers.count == solver->jobs.count) {
        VECTOR_PUSH(&solver->budget, cutting->frontiers, (Frontier){0});
    }
    Frontier *frontier = &cutting->frontiers.items[solver->jobs.count];
    *frontier = (Frontier){frontier->waiting, .cut_cost = UINT32_MAX};
    frontier->waiting.count = 0;
}

void cut_state(Machine *machine, uint32_t state, uint64_t word) {
    Graph *graph = &machine->graph;
    const uint32_t ending = machine_cut(machine, word);
    Vertex *vertex = graph_vertex(graph, state);
    vertex->kind = VERTEX_CHANCE;
    vertex->spread = machine->solver->certain;
    vertex->first = (uint32_t)graph->targets.count;
    VECTOR_PUSH(graph->budget, graph->targets, ending);
}

/* About the logarithm of a weight, and the same on every machine. */
static uint64_t size_of(mpz_srcptr weight) {
    long power = 0;
    const double top = mpz_get_d_2exp(&power, weight);
    return (uint64_t)power * PARTS_OF_A_BIT + (uint64_t)(top * 2 * PARTS_OF_A_BIT);
}

static bool is_waiting(const Job *job, const Vertex *vertex) {
    return vertex->rank == 0 && vertex->kind != VERTEX_ENDING && vertex->stamp != job->stamp;
}

/* Every step costs a little, so that no run of certain ones keeps the rest waiting. */
static void add_successors(Frontier *frontier, const Job *job, const Vertex *vertex) {
    const Graph *graph = &job->machine->graph;
    for (size_t row = 0; row < vertex_degree(vertex); row++) {
        if (is_waiting(job, graph_next(graph, vertex, row))) {
            const uint64_t luck =
                vertex_chooses(vertex)
                    ? 0
                    : size_of(vertex->spread->total) - size_of(&vertex->spread->weights[row]);
            const uint64_t cost = frontier->cost + luck + 1;
            heap_push(graph->budget, &frontier->waiting,
                      (cost < INT32_MAX ? cost : INT32_MAX) << 32 |
                          graph_target(graph, vertex, row));
        }
    }
}

bool cut_next(Solver *solver, const Job *job) {
    Frontier *frontier = frontier_of(solver, job);
    const Graph *graph = &job->machine->graph;
    if (job->next > job->first) {
        add_successors(frontier, job, graph_vertex(graph, solver->queue.items[job->next - 1]));
    }
    const bool far_enough = job->next - job->first >= *reach_of(solver, job->machine);
    while (frontier->waiting.count > 0 && budget_spend(graph->budget, 2 * WORK_STEP)) {
        const uint64_t likeliest = heap_pop(&frontier->waiting);
        const uint32_t state = (uint32_t)likeliest;
        Vertex *vertex = graph_vertex(graph, state);
        if (!is_waiting(job, vertex)) {
            continue;
        }
        vertex->stamp = job->stamp;
        frontier->cost = (uint32_t)(likeliest >> 32);
        if (!far_enough || vertex->spread) {
            VECTOR_PUSH(graph->budget, solver->queue, state);
            return true;
        }
        frontier->cut_cost = frontier->cut_cost == UINT32_MAX ? frontier->cost : frontier->cut_cost;
        cut_state(job->machine, state, CUT_AT_FRONTIER);
    }
    return false;
}

/* A whole number of bits that `part` is at least below `whole`. */
static unsigned bits_below(double part, double whole) {
    int small = 0;
    int large = 0;
    frexp(part, &small);
    frexp(whole, &large);
    return part == 0                    ? 2 * MOST_BITS
           : whole > 0 && large > small ? (unsigned)(large - small - 1)
                                        : 0;
}

/* The states grow about as the square of the bits, as they do for two counts. */
static Depth reach_further(Solver *solver, const Job *job, unsigned bits, unsigned goal) {
    uint64_t *reach = reach_of(solver, job->machine);
    const uint64_t eighths = 9 * (uint64_t)goal * goal / (bits * bits + 1);
    *reach = *reach / 8 * (eighths < 12 ? 12 : eighths > 48 ? 48 : eighths);
    return DEPTH_RAISED;
}

static Depth settle_doubt(Solver *solver, const Job *job, unsigned goal) {
    Cutting *cutting = &solver->cutting;
    const bool near = frontier_of(solver, job)->cut_cost / PARTS_OF_A_BIT < goal + MOST_EXTRA;
    if (!near && cutting->extra == MOST_EXTRA) {
        complain_of_no_bounds(solver, "no offer of one of its choices can be proven to be best");
        return DEPTH_FAILED;
    }
    cutting->extra += cutting->extra < MOST_EXTRA ? EXTRA_STEP : 0;
    return near ? reach_further(solver, job, goal * 2 / 3, goal) : DEPTH_RAISED;
}

/* Each of the three kinds of cut may take a quarter of the goal. Odds under a condition are divided
 * by its chance, so there the cuts must be small beside that. */
Depth cut_judge(Solver *solver, const Job *job) {
    Cutting *cutting = &solver->cutting;
    if (!cut_tally(solver, job)) {
        return DEPTH_FAILED;
    }
    const Variant variant = job->machine->program->variant;
    const bool called = job != solver->jobs.items;
    const unsigned goal =
        !called ? cutting->goal + 2 : cutting->bits + (variant.rule->chooses ? 0 : cutting->extra);
    const double whole = variant.given ? cut_chance(cutting, 0).low : 1;
    const double frontier = cut_chance(cutting, CUT_AT_FRONTIER).high;
    const double within = cut_chance(cutting, CUT_IN_A_STEP).high;
    if (bits_below(cut_chance(cutting, CUT_AT_A_CHOICE).high, whole) < goal) {
        return settle_doubt(solver, job, goal);
    }
    if (bits_below(frontier, whole) < goal && bits_below(frontier, 1) < MOST_BITS &&
        (whole > 0 || frontier > within)) {
        return reach_further(solver, job, bits_below(frontier, whole), goal);
    }
    if (called || (bits_below(within, whole) >= goal && bits_below(frontier, whole) >= goal)) {
        return DEPTH_ENOUGH;
    }
    if (cutting->bits >= MOST_BITS) {
        complain_of_no_bounds(solver, "its condition holds too seldom, or never");
        return DEPTH_FAILED;
    }
    cutting->bits += bits_below(within, whole) < goal ? goal - bits_below(within, whole) + 2 : goal;
    return DEPTH_RAISED;
}
