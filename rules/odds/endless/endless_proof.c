/* A way from one state to another at the same instruction moves each slot by so much: its slope.
 * The way is run again as if it had been taken any number of times before, so that each slot holds
 * its value plus that number times a slope. If every test must fall as it did, and the slopes come
 * out as they went in, it can be taken for ever. */
#include "rules/odds/endless/endless_proof.h"

#include <string.h>

#include "rules/model/evaluate.h"
#include "rules/odds/states/next_moves.h"

enum {
    LONGEST_WAY = 128,
    LONGEST_RUN_AWAY = 32,
    ENDS_TRIED = 24,
    STARTS_TRIED = 4
};

/* The slope of a slot that may hold anything. That does no harm unless something tests it. */
#define UNKNOWN INT64_MIN

typedef struct {
    uint32_t state;
    size_t row; /* that was taken from it */
    const Instruction *stop;
} Waypoint;

typedef struct {
    Machine *machine;
    Waypoint way[LONGEST_WAY]; /* the latest first */
    size_t length;
    int64_t *slopes, *assumed; /* by slot: as the way is run, and at its start */
    int64_t passes_left;
} Prover;

/* Each state of the queue was come to from one before it. */
static void find_way(Prover *prover, const Solver *solver, const Job *job) {
    const Graph *graph = &prover->machine->graph;
    uint32_t state = solver->queue.items[job->next];
    for (size_t at = job->next; at-- > job->first && prover->length < LONGEST_WAY;) {
        const Vertex *vertex = graph_vertex(graph, solver->queue.items[at]);
        size_t row = 0;
        while (row < vertex_degree(vertex) && graph_target(graph, vertex, row) != state) {
            row++;
        }
        if (row < vertex_degree(vertex)) {
            state = solver->queue.items[at];
            prover->way[prover->length] =
                (Waypoint){state, row, machine_load(prover->machine, state)};
            prover->length += prover->way[prover->length].stop->op != OP_PASS;
        }
    }
}

static int64_t slope_at(const Prover *prover, Slot slot) {
    return slot < 0 ? 0 : prover->slopes[slot];
}

/* For an instruction whose working is not looked into. Returns whether all that it reads stays. */
static bool follow_blindly(Prover *prover, const Instruction *now) {
    bool steady = true;
    for (size_t i = 0; i < now->reads.count; i++) {
        steady &= slope_at(prover, now->reads.items[i]) == 0;
    }
    for (size_t i = 0; i < now->writes.count; i++) {
        prover->slopes[now->writes.items[i]] = steady ? 0 : UNKNOWN;
    }
    return steady;
}

/* Whether two slots always stand in the order that they do now. */
static bool keep_order(Value a, int64_t a_slope, Value b, int64_t b_slope) {
    return a_slope != UNKNOWN && b_slope != UNKNOWN &&
           (a_slope == b_slope || value_is_word(a) || value_is_word(b) ||
            (a_slope > b_slope ? a.number > b.number : a.number < b.number));
}

static int64_t slope_of_binary(const Prover *prover, const Instruction *now) {
    const Value a = prover->machine->frame[now->a];
    const Value b = prover->machine->frame[now->b];
    const int64_t x = slope_at(prover, now->a);
    const int64_t y = slope_at(prover, now->b);
    int64_t slope = 0;
    if (x == UNKNOWN || y == UNKNOWN) {
        return UNKNOWN;
    }
    switch (now->kind) {
    case EXPR_ADD:
        return __builtin_add_overflow(x, y, &slope) ? UNKNOWN : slope;
    case EXPR_SUBTRACT:
        return __builtin_sub_overflow(x, y, &slope) ? UNKNOWN : slope;
    case EXPR_MULTIPLY:
        return (x != 0 && y != 0) ||
                       __builtin_mul_overflow(x != 0 ? x : y, x != 0 ? b.number : a.number, &slope)
                   ? UNKNOWN
                   : slope;
    case EXPR_DIVIDE:
    case EXPR_DIVIDE_UP:
    case EXPR_MOD:
        return y != 0 || b.number == 0 || x % b.number != 0 ? UNKNOWN
               : now->kind == EXPR_MOD                      ? 0
                                                            : x / b.number;
    case EXPR_MIN:
    case EXPR_MAX:
        return !keep_order(a, x, b, y) ? UNKNOWN : (x < y) == (now->kind == EXPR_MIN) ? x : y;
    default:
        return keep_order(a, x, b, y) ? 0 : UNKNOWN;
    }
}

static bool keeps_sign(const Prover *prover, Slot slot) {
    return keep_order(prover->machine->frame[slot], slope_at(prover, slot), value_number(0), 0);
}

static int64_t slope_of_unary(const Prover *prover, const Instruction *now) {
    const int64_t slope = slope_at(prover, now->a);
    if (slope == UNKNOWN || (now->kind != EXPR_NEGATE && !keeps_sign(prover, now->a))) {
        return UNKNOWN;
    }
    return now->kind == EXPR_NOT ? 0 : now->kind == EXPR_NEGATE || slope < 0 ? -slope : slope;
}

static void copy_slot(Prover *prover, const Instruction *now) {
    const Counter *counter =
        now->op == OP_RAISE ? prover->machine->program->counters.of_variable[now->out] : NULL;
    Value value = prover->machine->frame[now->a];
    int64_t slope = slope_at(prover, now->a);
    if (counter && counter->folded && !value_is_word(value)) {
        const bool stays_below = counter->read && slope < 0 && value.number <= counter->threshold;
        value.number = counter_fold(counter, value.number);
        slope = slope == 0 || stays_below ? slope : UNKNOWN;
    }
    prover->machine->frame[now->out] = value;
    prover->slopes[now->out] = slope;
}

/* Carries out an instruction at which play does not wait. False if it might go another way. */
static bool run_one(Prover *prover, const Instruction *now, uint32_t *at) {
    switch (now->op) {
    case OP_JUMP_IF:
    case OP_JUMP_UNLESS:
        *at = (prover->machine->frame[now->a].number != 0) == (now->op == OP_JUMP_IF) ? now->jump
                                                                                      : *at;
        return keeps_sign(prover, now->a);
    case OP_JUMP:
    case OP_PASS:
        *at = now->jump;
        return true;
    case OP_MOVE:
    case OP_RAISE:
        copy_slot(prover, now);
        return true;
    case OP_RESET:
        return true;
    case OP_BINARY:
        prover->slopes[now->out] = slope_of_binary(prover, now);
        break;
    case OP_UNARY:
        prover->slopes[now->out] = slope_of_unary(prover, now);
        break;
    case OP_RESULT:
        return false;
    default:
        if (!follow_blindly(prover, now) && now->op == OP_LOOKUP &&
            expression_table(now->expr)->has_dice) {
            return false;
        }
    }
    return machine_do(prover->machine, now, at, &(Fault){0});
}

/* Takes a row from one stop to the next, which it returns; or NULL if that is not sure. */
static const Instruction *run_on(Prover *prover, const Instruction *stop, const Value *row) {
    Machine *machine = prover->machine;
    const Instruction *code = machine->program->code.items;
    if (stop->tracked) {
        return NULL;
    }
    machine_write_row(machine, stop, row);
    follow_blindly(prover, stop);
    uint32_t at = (uint32_t)(stop - code) + 1;
    while (!op_stops(code[at].op) || (code[at].op == OP_PASS && prover->passes_left-- > 0)) {
        const Instruction *now = &code[at++];
        if (!run_one(prover, now, &at)) {
            return NULL;
        }
    }
    return code[at].op == OP_PASS ? NULL : &code[at];
}

static void assume_slopes(Prover *prover, size_t start, size_t end) {
    Machine *machine = prover->machine;
    const SlotList live = machine_load(machine, prover->way[end].state)->live;
    Value *after =
        arena_copy(machine->solver->dealer.scratch, machine->saved, live.count * sizeof(Value));
    machine_load(machine, prover->way[start].state);
    for (size_t i = 0; i < live.count; i++) {
        const Value before = machine->saved[i];
        int64_t *slope = &prover->assumed[live.items[i]];
        if (before.word != after[i].word ||
            __builtin_sub_overflow(after[i].number, before.number, slope)) {
            *slope = UNKNOWN;
        }
    }
}

/* A slope that does not come out as it went in is given up, and the way is run again. */
static bool repeats_for_ever(Prover *prover, size_t start, size_t end) {
    assume_slopes(prover, start, end);
    for (;;) {
        const SlotList live = machine_load(prover->machine, prover->way[start].state)->live;
        memcpy(prover->slopes, prover->assumed,
               prover->machine->program->slot_count * sizeof(int64_t));
        for (size_t i = start; i > end; i--) {
            const Waypoint *from = &prover->way[i];
            const Spread *spread = graph_vertex(&prover->machine->graph, from->state)->spread;
            if (!run_on(prover, from->stop, spread_row(spread, from->row))) {
                return false;
            }
        }
        bool holds = true;
        bool moves = false;
        for (size_t i = 0; i < live.count; i++) {
            int64_t *slope = &prover->assumed[live.items[i]];
            if (*slope != UNKNOWN && *slope != prover->slopes[live.items[i]]) {
                *slope = UNKNOWN;
                holds = false;
            }
            moves |= *slope != UNKNOWN && *slope != 0;
        }
        if (holds || !moves) {
            return moves;
        }
    }
}

static Prover prover_of(Arena *scratch, const Job *job, int64_t passes) {
    const size_t slots = job->machine->program->slot_count;
    return (Prover){job->machine, .slopes = ARENA_ARRAY(scratch, int64_t, slots),
                    .assumed = ARENA_ARRAY(scratch, int64_t, slots), .passes_left = passes};
}

/* With no slopes, the prover simply plays. Every roll that it meets would be met anyway. */
bool job_runs_away(Solver *solver, const Job *job) {
    Arena *scratch = arena_child(solver->memo);
    Prover prover = prover_of(scratch, job, LONGEST_RUN_AWAY);
    Fault fault = {FAULT_NONE};
    const Instruction *stop = machine_load(job->machine, solver->queue.items[job->next]);
    while (stop && stop->op == OP_ROLL) {
        const Spread *spread = stop_spread(solver, job->machine, stop, &(Call){0}, &fault);
        stop = spread ? run_on(&prover, stop, spread_row(spread, spread->count - 1)) : NULL;
    }
    arena_clear(scratch);
    return cut_forgives(solver, &fault);
}

bool job_is_endless(Solver *solver, const Job *job) {
    Arena *scratch = arena_child(solver->memo);
    Prover prover = prover_of(scratch, job, INT64_MAX);
    find_way(&prover, solver, job);
    bool endless = false;
    for (size_t end = 0; !endless && end < ENDS_TRIED && end < prover.length; end++) {
        for (size_t start = end + 1, tried = 0;
             !endless && start < prover.length && tried < STARTS_TRIED; start++) {
            if (prover.way[start].stop == prover.way[end].stop) {
                tried++;
                endless = repeats_for_ever(&prover, start, end);
            }
        }
    }
    arena_clear(scratch);
    return endless;
}
