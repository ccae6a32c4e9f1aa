/* Finds states breadth first, so that a fault comes with a short way to it. Calls wait on a stack
 * of jobs, so that no depth of them can overflow the C stack. */
#include "rules/odds/endless/cut_attempts.h"
#include "rules/odds/endless/cut_choices.h"
#include "rules/odds/endless/endless_proof.h"
#include "rules/odds/endless/enough_explosions.h"
#include "rules/odds/faults/former_reading.h"
#include "rules/odds/faults/report_fault.h"
#include "rules/odds/solver/pick_method.h"
#include "rules/odds/states/next_moves.h"

enum {
    WORK_AFTER_A_FAULT = 5000000, /* to find the rule's other faults */
    FIRST_THRESHOLD = 8,
    MANY_STATES = 50000,
    LONGEST_SHARED_SCALE = 64 /* words */
};

typedef enum {
    STATUS_GOING,
    STATUS_CALLING,
    STATUS_FAILED, /* and has said why, unless the budget is spent */
    STATUS_AGAIN,  /* a counter is folded differently now, or play is cut off further on */
    STATUS_ENDLESS /* play must be cut off */
} Status;

static Job *top_job(const Solver *solver) {
    return &solver->jobs.items[solver->jobs.count - 1];
}

static bool is_cut(const Job *job) {
    return job->machine->program->variant.cut != 0;
}

/* Where play is cut off, cut_next fills the queue from the start on. */
static void enqueue(Solver *solver, const Job *job, uint32_t state) {
    Vertex *vertex = graph_vertex(&job->machine->graph, state);
    if (vertex->rank == 0 && vertex->stamp != job->stamp && vertex->kind != VERTEX_ENDING &&
        (!is_cut(job) || state == job->start)) {
        vertex->stamp = job->stamp;
        VECTOR_PUSH(&solver->budget, solver->queue, state);
    }
}

static void push_job(Solver *solver, Machine *machine, const Question *question, uint32_t call) {
    const size_t first = solver->queue.count;
    if (question->variant.cut) {
        cut_open(solver, machine);
    }
    VECTOR_PUSH(
        &solver->budget, solver->jobs,
        (Job){machine, solver_start_of(machine, question), ++solver->stamps, call, first, first});
    top_job(solver)->older = machine->graph.vertices.count;
    enqueue(solver, top_job(solver), top_job(solver)->start);
    budget_spend(&solver->budget, 10 * WORK_STEP);
}

static void push_call(Solver *solver, Call call) {
    const Variant variant = call.machine->program->variant;
    const Value *inputs = stop_call_inputs(solver, call.index);
    const int64_t watch = variant.watched ? inputs[variant.rule->inputs.count].number : 0;
    push_job(solver, call.machine, &(Question){variant, inputs, watch}, call.index);
}

static void note_fault(Solver *solver, Job *job, const Fault *fault, Scene scene) {
    if (job->give_up == 0) {
        job->give_up = solver->budget.work + WORK_AFTER_A_FAULT;
    }
    complain_of_fault(solver, fault, scene);
    machine_load(job->machine, scene.state);
}

/* An edge with a fault leads back to where it starts: the graph will be thrown away. */
static Status add_edges(Solver *solver, Job *job, uint32_t state, const Instruction *stop,
                        const Spread *spread) {
    Machine *machine = job->machine;
    Graph *graph = &machine->graph;
    const bool counts = program_open_count(machine->program) != NULL;
    const size_t first = graph->targets.count;
    VECTOR_RESERVE(graph->budget, graph->targets, first + spread->count);
    for (size_t row = 0; row < spread->count; row++) {
        const size_t known = graph->vertices.count;
        Edge edge = {state};
        Fault fault;
        const Run run = machine_follow(machine, stop, spread, row, &edge, &fault);
        if (run == RUN_UNFOLDED) {
            return STATUS_AGAIN;
        }
        if (run == RUN_FAULT && !graph->budget->spent && cut_forgives(solver, &fault)) {
            if (!is_cut(job)) {
                return STATUS_ENDLESS;
            }
            edge = (Edge){machine_cut(machine, CUT_AT_A_LIMIT), {.resets = true}};
        } else if (run == RUN_FAULT && !graph->budget->spent) {
            note_fault(solver, job, &fault, (Scene){state, spread, row});
        }
        graph->targets.items[graph->targets.count++] = edge.target;
        if (counts) {
            VECTOR_PUSH(graph->budget, graph->effects, edge.effect);
        }
        if (edge.target >= known || edge.target < job->older) {
            enqueue(solver, job, edge.target);
        }
        if (!budget_spend(graph->budget, WORK_STEP / 2)) {
            return STATUS_FAILED;
        }
    }
    graph_vertex(graph, state)->first = (uint32_t)first;
    graph_vertex(graph, state)->spread = spread;
    return STATUS_GOING;
}

static Status expand(Solver *solver, Job *job, uint32_t state) {
    const Graph *graph = &job->machine->graph;
    const Vertex *vertex = graph_vertex(graph, state);
    if (vertex->spread) {
        for (size_t row = 0; vertex->rank == 0 && row < vertex->spread->count; row++) {
            enqueue(solver, job, graph_target(graph, vertex, row));
        }
        return budget_spend(graph->budget, 5 * vertex->spread->count) ? STATUS_GOING
                                                                      : STATUS_FAILED;
    }
    const Instruction *stop = machine_load(job->machine, state);
    Call call = {0};
    Fault fault;
    fault.kind = FAULT_NONE;
    const Spread *spread = stop_spread(solver, job->machine, stop, &call, &fault);
    if (!budget_spend(graph->budget, 2 * WORK_STEP)) {
        return STATUS_FAILED;
    }
    if (spread) {
        return add_edges(solver, job, state, stop, spread);
    }
    if (call.machine) {
        push_call(solver, call);
        return STATUS_CALLING;
    }
    if (is_cut(job) && cut_forgives(solver, &fault)) {
        cut_state(job->machine, state, CUT_AT_A_LIMIT);
        return STATUS_GOING;
    }
    if (cut_forgives(solver, &fault) ||
        (fault_needs_cut(&fault) && solver->method != METHOD_EXACT)) {
        return STATUS_ENDLESS;
    }
    note_fault(solver, job, &fault, (Scene){state, .face = &solver->dealer.culprit});
    return STATUS_GOING;
}

/* With no choices, a circle that has no way out is a fault for whatever leads to it. */
static Status find_traps(Solver *solver, const Graph *graph, uint32_t rank) {
    while (rank <= graph->order.count) {
        const Component component = graph_component(graph, rank);
        bool leaves = !graph_vertex(graph, component.members[0])->circles;
        for (size_t i = 0; !leaves && i < component.count; i++) {
            const Vertex *vertex = graph_vertex(graph, component.members[i]);
            for (size_t row = 0; !leaves && row < vertex->spread->count; row++) {
                leaves = graph_next(graph, vertex, row)->component != rank;
            }
        }
        if (!leaves) {
            complain_of_trap(solver, component);
            return STATUS_FAILED;
        }
        rank += component.count;
    }
    return STATUS_GOING;
}

static Status make_choices(Solver *solver, const Job *job, uint32_t rank) {
    Machine *machine = job->machine;
    uint32_t culprit = 0;
    if (is_cut(job) && machine->program->decided_exactly) {
        complain_of_no_bounds(solver, "the shares of a hidden choice cannot be bounded");
        return STATUS_FAILED;
    }
    const Verdict verdict = is_cut(job) ? cut_decide(solver, machine, &culprit)
                                        : results_decide(solver, job, rank, &culprit);
    if (verdict == VERDICT_COUNT_MATTERS) {
        Counter *open = program_open_count(machine->program);
        open->folded = open->threshold < INT64_MAX / 4;
        open->threshold = open->folded ? 2 * open->threshold + FIRST_THRESHOLD : 0;
        return STATUS_AGAIN;
    }
    if (verdict == VERDICT_NO_WORTH) {
        complain_of_worth(solver, culprit);
    } else if (verdict == VERDICT_HIDDEN_CIRCLE) {
        complain_of_hidden_circle(solver, culprit);
    } else if (verdict == VERDICT_NO_BEST) {
        complain_of_no_best(solver, culprit);
    } else if (verdict == VERDICT_DECIDED && graph_vertex(&machine->graph, job->start)->endless) {
        complain_of_endless_start(solver);
    } else if (verdict == VERDICT_DECIDED) {
        return STATUS_GOING;
    }
    return STATUS_FAILED;
}

/* A small graph is left as it is, since a plan or a fault reads better with the true values. */
static void lower_ceilings(Solver *solver, Machine *machine) {
    const Program *program = machine->program;
    if (!machine->ceilings && machine->graph.vertices.count > MANY_STATES && !solver->spells_out &&
        solver->dealer.fast_paths && !program->variant.cut && !program->decided_exactly) {
        machine->ceilings = ceilings_find(solver->memo, program, &solver->budget);
    }
}

static inline bool has_no_end(Solver *solver, const Job *job) {
    return (job_is_suspect(job) || job_may_run_away(job)) && !is_cut(job) && job->give_up == 0 &&
           (job_is_suspect(job) ? job_is_endless(solver, job) : job_runs_away(solver, job));
}

static Status run_job(Solver *solver) {
    Job *job = top_job(solver);
    for (; job->next < solver->queue.count || (is_cut(job) && cut_next(solver, job)); job->next++) {
        if (has_no_end(solver, job)) {
            return STATUS_ENDLESS;
        }
        lower_ceilings(solver, job->machine);
        const Status status = expand(solver, job, solver->queue.items[job->next]);
        if (status != STATUS_GOING) {
            return status;
        }
        if (job->give_up != 0 && solver->budget.work > job->give_up) {
            break;
        }
    }
    Graph *graph = &job->machine->graph;
    const uint32_t rank = (uint32_t)graph->order.count + 1;
    if (job->give_up != 0 || !graph_sort(graph, job->start)) {
        return STATUS_FAILED;
    }
    solver->queue.count = job->first;
    return job->machine->program->variant.rule->chooses ? make_choices(solver, job, rank)
                                                        : find_traps(solver, graph, rank);
}

static Status answer_call(Solver *solver) {
    const Job *job = top_job(solver);
    bool endless = false;
    const Spread *spread =
        results_for_caller(solver, job, stop_call_enough(solver, job->call), &endless);
    if (!spread && !endless) {
        return STATUS_FAILED;
    }
    const Rule *callee = job->machine->program->variant.rule;
    solver->answers.items[job->call] = spread;
    solver->jobs.count--;
    if (endless && solver->method != METHOD_EXACT) {
        return STATUS_ENDLESS;
    }
    if (endless) {
        complain_of_endless_callee(solver, callee, solver->queue.items[top_job(solver)->next]);
        return STATUS_FAILED;
    }
    return STATUS_CALLING;
}

/* Values share one scale, which would grow with every unrelated question of a sweep. */
static void start_afresh_if_cheaper(Machine *machine, const Question *question) {
    if (machine->values.budget && question->variant.rule->chooses && !question->position &&
        whole_words(ledger_scale(&machine->values)) > LONGEST_SHARED_SCALE) {
        const uint32_t start = solver_start_of(machine, question);
        if (graph_vertex(&machine->graph, start)->rank == 0) {
            machine_clear(machine);
        }
    }
}

static Status try_question(Solver *solver, const Question *question) {
    solver->jobs.count = solver->queue.count = 0;
    Machine *machine = solver_machine(solver, question->variant);
    if (!machine) {
        return STATUS_FAILED;
    }
    if (solver->sequels.count == 0) {
        start_afresh_if_cheaper(machine, question);
    }
    push_job(solver, machine, question, 0);
    Status status = STATUS_CALLING;
    while (status == STATUS_CALLING) {
        status = run_job(solver);
        if (status == STATUS_GOING && question->variant.cut) {
            const Depth depth = cut_judge(solver, top_job(solver));
            status = depth == DEPTH_ENOUGH   ? status
                     : depth == DEPTH_RAISED ? STATUS_AGAIN
                                             : STATUS_FAILED;
        }
        if (status == STATUS_GOING && solver->jobs.count > 1) {
            status = answer_call(solver);
        }
    }
    return status;
}

const Job *solver_try(Solver *solver, const Question *question) {
    solver->question = question;
    solver->faulted = solver->mistaken = false;
    Status status = try_question(solver, question);
    for (; status == STATUS_AGAIN && !solver->faulted; status = try_question(solver, question)) {
        solver_forget(solver);
    }
    if (status != STATUS_ENDLESS || solver->faulted) {
        return status == STATUS_GOING ? top_job(solver) : NULL;
    }
    if (solver->method == METHOD_EXACT) {
        complain_of_no_bounds(solver, "its odds cannot be exact");
        return NULL;
    }
    solver_forget(solver);
    return solver_try_cut(solver, question);
}

const Job *solver_try_cut(Solver *solver, const Question *question) {
    cutting_begin(&solver->cutting);
    solver->cut_question = *question;
    solver->cut_question.variant.cut = 1;
    solver->cut_question.variant.counts =
        !question->variant.rule->chooses && !question->variant.watched;
    return solver_try(solver, &solver->cut_question);
}

static const Job *explore(Solver *solver, const Question *question) {
    const Job *job = solver_try(solver, question);
    if (job) {
        return job;
    }
    if (!solver->faulted) {
        return cut_as_last_resort(solver, question);
    }
    solver_forget(solver);
    return NULL;
}

/* Whether the former reading has no fault with the same inputs. */
static bool was_sound(Solver *solver, const Question *question) {
    Arena *arena = arena_child(solver->arena);
    Solver *other = solver_new(arena, &solver->budget.limits);
    solver_limit_work(other, WORK_A_SECOND);
    solver_allow_gaps(other, solver->allows_gaps);
    solver_begin(other, &(Diagnostics){.arena = arena});
    explore(other, &(Question){{question->variant.rule->former}, question->inputs});
    const bool sound = !other->mistaken;
    solver->budget.work += other->budget.work;
    arena_clear(arena);
    return sound;
}

const Job *solver_explore(Solver *solver, const Question *question) {
    Diagnostics *diagnostics = solver->diagnostics;
    if (!solver->forgives || !question->variant.rule->former || !diagnostics) {
        return explore(solver, question);
    }
    Diagnostics found = {.arena = diagnostics->arena};
    solver->diagnostics = &found;
    const Job *job = explore(solver, question);
    solver->diagnostics = diagnostics;
    if (found.errors > 0 && solver->faulted && was_sound(solver, question)) {
        forgive_faults(diagnostics, &found);
    } else {
        diagnostics_merge(diagnostics, &found);
    }
    return job;
}
