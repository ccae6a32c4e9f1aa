#include "rules/odds/endless/cut_off.h"

#include <math.h>

#include "rules/odds/endless/cut_tally.h"
#include "rules/odds/faults/report_fault.h"

enum {
    FIRST_GOAL = 36,
    SPARE_BITS = 6, /* since play may come to many rolls and calls */
    FIRST_REACH = 256,
    WARY_GROWTH = 4, /* of the states, while there are few bits to judge by */
    BOLD_GROWTH = 32,
    FEW_BITS = 8,
    PARTS_OF_A_BIT = 256,
    EXTRA_STEP = 48,
    MOST_EXTRA = 144, /* a choice that is in doubt even then is taken for a tie */
    MOST_BITS = 500
};

void cutting_begin(Cutting *cutting) {
    cutting->goal = FIRST_GOAL;
    cutting->bits = FIRST_GOAL + SPARE_BITS;
    cutting->extra = 0;
    cutting->ties = cutting->for_plan = cutting->strict = false;
    cutting->reaches.count = 0;
}

void cutting_deepen(Cutting *cutting, unsigned goal) {
    cutting->bits += goal - cutting->goal;
    cutting->goal = goal;
    for (size_t i = 0; i < cutting->reaches.count; i++) {
        cutting->reaches.items[i].states *= cutting->reaches.items[i].bits > 0 ? BOLD_GROWTH : 1;
    }
}

static Reach *reach_of(Solver *solver, const Machine *machine) {
    Cutting *cutting = &solver->cutting;
    size_t at = 0;
    while (at < cutting->reaches.count && cutting->reaches.items[at].machine != machine) {
        at++;
    }
    if (at == cutting->reaches.count) {
        LIST_PUSH(solver->arena, cutting->reaches, (Reach){machine, FIRST_REACH});
    }
    return &cutting->reaches.items[at];
}

static Frontier *frontier_of(const Solver *solver, const Job *job) {
    return &solver->cutting.frontiers.items[job - solver->jobs.items];
}

/* Each of the four kinds of cut may take a quarter of the whole goal. */
static unsigned goal_of(const Cutting *cutting, const Machine *machine, bool called) {
    return called ? cutting->bits + (machine->program->variant.rule->chooses ? 0 : cutting->extra)
                  : cutting->goal + 2;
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
    const Reach *reach = reach_of(solver, machine);
    const uint64_t aim = goal_of(cutting, machine, solver->jobs.count > 0) + 2;
    *frontier = (Frontier){frontier->waiting, frontier->costs, reach->states,
                           reach->bits > 0 ? reach->cost * aim / reach->bits : UINT64_MAX,
                           .cut_cost = UINT32_MAX};
    frontier->waiting.count = frontier->costs.count = 0;
}

void cut_state(Machine *machine, uint32_t state, uint64_t word) {
    Graph *graph = &machine->graph;
    const uint32_t ending = machine_cut(machine, word);
    Vertex *vertex = graph_vertex(graph, state);
    vertex->kind = VERTEX_CHANCE;
    vertex->spread = machine->solver->certain;
    vertex->first = (uint32_t)graph->targets.count;
    VECTOR_PUSH(graph->budget, graph->targets, ending);
    if (program_open_count(machine->program)) {
        VECTOR_PUSH(graph->budget, graph->effects, (Effect){.resets = true});
    }
}

/* A player could steer clear of the cut, and the fault would go untold. */
bool cut_forgives(const Solver *solver, const Fault *fault) {
    if (solver->method == METHOD_EXACT || solver->faulted ||
        (solver->question->variant.cut && solver->cutting.strict) ||
        (fault->kind != FAULT_OVERFLOW && fault->kind != FAULT_LIMIT)) {
        return false;
    }
    bool grows = false;
    bool chooses = false;
    for (size_t i = 0; i < solver->jobs.count; i++) {
        const Program *program = solver->jobs.items[i].machine->program;
        grows |= program->counters.may_grow;
        chooses |= program->variant.rule->chooses;
    }
    return grows && !chooses;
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
    while (frontier->costs.count < graph->vertices.count) {
        VECTOR_PUSH(graph->budget, frontier->costs, UINT32_MAX);
    }
    const uint64_t all = vertex->spread ? size_of(vertex->spread->total) : 0;
    for (size_t row = 0; row < vertex_degree(vertex); row++) {
        const uint32_t target = graph_target(graph, vertex, row);
        const uint64_t luck =
            vertex_chooses(vertex) ? 0 : all - size_of(&vertex->spread->weights[row]);
        const uint64_t cost =
            luck < INT32_MAX - frontier->cost ? frontier->cost + luck + 1 : INT32_MAX;
        if (cost < frontier->costs.items[target] && is_waiting(job, graph_vertex(graph, target))) {
            frontier->costs.items[target] = (uint32_t)cost;
            heap_push(graph->budget, &frontier->waiting, cost << 32 | target);
        }
    }
    budget_spend(graph->budget, WORK_STEP / 2 * vertex_degree(vertex));
}

/* Once one state is cut off, so are all that wait, in any order; but for those that a job further
 * down the stack has already followed. */
bool cut_next(Solver *solver, const Job *job) {
    Frontier *frontier = frontier_of(solver, job);
    Heap *waiting = &frontier->waiting;
    const Graph *graph = &job->machine->graph;
    if (job->next > job->first) {
        add_successors(frontier, job, graph_vertex(graph, solver->queue.items[job->next - 1]));
    }
    while (waiting->count > 0 && budget_spend(graph->budget, 6 * WORK_STEP)) {
        const bool cutting = frontier->cut_cost != UINT32_MAX;
        const uint64_t next = cutting ? waiting->items[--waiting->count] : heap_pop(waiting);
        const uint32_t state = (uint32_t)next;
        Vertex *vertex = graph_vertex(graph, state);
        if (!is_waiting(job, vertex)) {
            continue;
        }
        vertex->stamp = job->stamp;
        frontier->cost = (uint32_t)(next >> 32);
        if (vertex->spread || (!cutting && job->next - job->first < frontier->most_states &&
                               frontier->cost <= frontier->most_cost)) {
            VECTOR_PUSH(graph->budget, solver->queue, state);
            return true;
        }
        frontier->cut_cost = cutting ? frontier->cut_cost : frontier->cost;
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

/* Where the tail is geometric, the bits rise in step with the cost, however many counts there are.
 */
static void note_reach(Solver *solver, const Job *job, unsigned bits) {
    Reach *reach = reach_of(solver, job->machine);
    if (frontier_of(solver, job)->cut_cost != UINT32_MAX && bits <= MOST_BITS) {
        reach->cost = frontier_of(solver, job)->cut_cost;
        reach->bits = bits;
    }
}

static Depth reach_further(Solver *solver, const Job *job, unsigned bits) {
    Reach *reach = reach_of(solver, job->machine);
    const uint64_t wanted =
        (uint64_t)(job->next - job->first) * (bits < FEW_BITS ? WARY_GROWTH : BOLD_GROWTH);
    reach->states = wanted > reach->states ? wanted : reach->states;
    note_reach(solver, job, bits);
    return DEPTH_RAISED;
}

static Depth settle_doubt(Solver *solver, const Job *job, unsigned goal) {
    Cutting *cutting = &solver->cutting;
    const bool near = frontier_of(solver, job)->cut_cost / PARTS_OF_A_BIT < goal + MOST_EXTRA;
    if (!near && cutting->ties) {
        complain_of_no_bounds(solver, "no offer of one of its choices can be proven to be best");
        return DEPTH_FAILED;
    }
    cutting->ties |= !near && cutting->extra == MOST_EXTRA;
    cutting->extra += cutting->extra < MOST_EXTRA ? EXTRA_STEP : 0;
    return near ? reach_further(solver, job, goal * 2 / 3) : DEPTH_RAISED;
}

/* Odds under a condition are divided
 * by its chance, so there the cuts must be small beside that. */
Depth cut_judge(Solver *solver, const Job *job) {
    Cutting *cutting = &solver->cutting;
    if (!cut_tally(solver, job)) {
        return DEPTH_FAILED;
    }
    const Variant variant = job->machine->program->variant;
    const bool called = job != solver->jobs.items;
    const unsigned goal = goal_of(cutting, job->machine, called);
    const double whole = variant.given ? cut_chance(cutting, 0).low : 1;
    const double frontier = cut_chance(cutting, CUT_AT_FRONTIER).high;
    const double within = cut_chance(cutting, CUT_IN_A_STEP).high;
    if (bits_below(cut_chance(cutting, CUT_AT_A_LIMIT).high, whole > 0 ? whole : 1) < goal) {
        cutting->strict = true;
        return DEPTH_RAISED;
    }
    if (bits_below(cut_chance(cutting, CUT_AT_A_CHOICE).high, whole) < goal) {
        return settle_doubt(solver, job, goal);
    }
    if (bits_below(frontier, whole) < goal && bits_below(frontier, 1) < MOST_BITS &&
        (whole > 0 || frontier > within)) {
        return reach_further(solver, job, bits_below(frontier, whole));
    }
    if (called || (bits_below(within, whole) >= goal && bits_below(frontier, whole) >= goal)) {
        if (!called && cutting->extra == 0) {
            note_reach(solver, job, bits_below(frontier, whole));
        }
        return DEPTH_ENOUGH;
    }
    if (cutting->bits >= MOST_BITS) {
        complain_of_no_bounds(solver, "its condition holds too seldom, or never");
        return DEPTH_FAILED;
    }
    cutting->bits += bits_below(within, whole) < goal ? goal - bits_below(within, whole) + 2 : goal;
    return DEPTH_RAISED;
}
