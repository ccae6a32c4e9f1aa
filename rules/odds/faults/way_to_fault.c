#include "rules/odds/faults/way_to_fault.h"

#include <inttypes.h>
#include <string.h>

#include "rules/odds/states/next_moves.h"

enum {
    MOST_STEPS = 12,
    MOST_DICE = 12, /* for more, only what they came to is told */
    MOST_SIDES = 100,
    MOST_CARDS = 3
};

typedef struct {
    Solver *solver;
    Machine *machine;
    Arena *arena;
    Buffer out;
} Teller;

static void tell_value(Teller *teller, Value value) {
    buffer_add_string(&teller->out, rule_value_text(teller->arena,
                                                    teller->machine->program->variant.rule, value));
}

static bool is_small(const Machine *machine, const Instruction *stop) {
    if (stop->op == OP_DRAW) {
        return machine->frame[stop->a].number <= MOST_CARDS &&
               deck_class_count(&machine->program->decks[stop->step->deck]) <= MOST_SIDES;
    }
    int64_t dice = 0;
    for (size_t i = 0; i < (stop->expr ? 1 : stop->step->pool.groups.count); i++) {
        const int64_t count = machine->frame[stop->reads.items[2 * i]].number;
        const int64_t sides = machine->frame[stop->reads.items[2 * i + 1]].number;
        dice += sides > MOST_SIDES ? MOST_DICE + 1 : count;
    }
    const Step *roll = stop_roll(stop);
    return dice <= (roll && roll->pool.explode ? (roll->pool.cap ? 2 : -1) : MOST_DICE);
}

/* NULL if there are none, or too many to look for. */
static const Hand *find_hand(Teller *teller, const Instruction *stop, Scene scene) {
    if (scene.spread->hands) {
        return scene.spread->hands[scene.row];
    }
    const Spread *again = is_small(teller->machine, stop)
                              ? stop_hands(teller->solver, teller->machine, stop, teller->arena)
                              : NULL;
    for (size_t row = 0; again && row < again->count; row++) {
        if (memcmp(spread_row(again, row), spread_row(scene.spread, scene.row),
                   again->width * sizeof(Value)) == 0) {
            return again->hands[row];
        }
    }
    return NULL;
}

/* Cards that the rule cannot tell apart are not told apart here. */
static void tell_card(Teller *teller, const Classes *classes, size_t class) {
    const char *cards =
        classes_describe(teller->arena, classes, teller->machine->program->variant.rule, class);
    const bool several = cards && strchr(cards, ' ');
    buffer_printf(&teller->out, "%s%s%s", several ? "(" : "", cards ? cards : "any card",
                  several ? ")" : "");
}

static void tell_hand(Teller *teller, const Instruction *stop, const Hand *hand) {
    for (size_t told = 0; hand && told < MOST_DICE; hand = hand->before) {
        if (stop->op == OP_DRAW) {
            const Classes *classes = teller->machine->program->decks[stop->step->deck].classes;
            buffer_add_string(&teller->out, told++ > 0 ? " and " : " ");
            if (hand->count > 1) {
                buffer_printf(&teller->out, "%" PRId64 " × ", hand->count);
            }
            tell_card(teller, classes, (size_t)hand->face.number);
        }
        for (int64_t i = 0; stop->op == OP_ROLL && i < hand->count && told < MOST_DICE;
             i++, told++) {
            buffer_add_char(&teller->out, ' ');
            tell_value(teller, hand->face);
        }
    }
    buffer_add_string(&teller->out, hand ? " …" : "");
}

static void tell_luck(Teller *teller, const Instruction *stop, Scene scene) {
    const Hand *hand = find_hand(teller, stop, scene);
    buffer_add_string(&teller->out, stop->op == OP_ROLL             ? "rolling"
                                    : stop->step->kind == STEP_DEAL ? "dealing"
                                                                    : "drawing");
    if (hand) {
        tell_hand(teller, stop, hand);
        return;
    }
    if (stop_compares(stop)) {
        buffer_printf(&teller->out, " dice that %s the test",
                      spread_row(scene.spread, scene.row)->number ? "pass" : "fail");
        return;
    }
    if (stop->op == OP_DRAW) {
        buffer_printf(&teller->out, " %" PRId64 " cards", teller->machine->frame[stop->a].number);
    }
    const Rule *rule = teller->machine->program->variant.rule;
    for (size_t i = 0; i < stop->writes.count - stop->watches; i++) {
        if (!stop->expr && stop->step->readings.items[i].kind == READ_POOL) {
            buffer_printf(&teller->out, " the dice of '%s'",
                          rule->variables.items[stop->writes.items[i]].name);
            continue;
        }
        buffer_printf(&teller->out, " %s%s",
                      stop->expr ? "a total of "
                                 : rule->variables.items[stop->writes.items[i]].name,
                      stop->expr ? "" : "=");
        tell_value(teller, spread_row(scene.spread, scene.row)[i]);
    }
}

static void tell_call(Teller *teller, const Instruction *stop) {
    if (stop->op == OP_CELL) {
        const Cell *cell =
            &expression_table(stop->expr)->cells[teller->machine->frame[stop->a].number];
        buffer_add_string(&teller->out, cell->text.string);
        return;
    }
    buffer_printf(&teller->out, "%s(", stop->expr->rule->id);
    for (size_t i = 0; i < stop->expr->operand_count; i++) {
        buffer_add_string(&teller->out, i > 0 ? ", " : "");
        tell_value(teller, teller->machine->frame[stop->reads.items[i]]);
    }
    buffer_add_char(&teller->out, ')');
}

static void tell_step(Teller *teller, Scene scene) {
    const Instruction *stop = machine_load(teller->machine, scene.state);
    buffer_add_string(&teller->out, teller->out.length > 0 ? ", " : "");
    if (stop->op == OP_ROLL || stop->op == OP_DRAW) {
        tell_luck(teller, stop, scene);
        return;
    }
    if (stop->op != OP_CHOOSE) {
        tell_call(teller, stop);
    }
    buffer_add_string(&teller->out, stop->op == OP_CHOOSE ? "choosing " : " giving ");
    tell_value(teller, *spread_row(scene.spread, scene.row));
}

typedef LIST(Scene) Scenes;

/* The steps of a shortest way from the start of a job to a scene, the latest first. */
static Scenes find_way(Teller *teller, const Job *job, Scene scene) {
    const Graph *graph = &job->machine->graph;
    uint32_t *from = ARENA_ARRAY(teller->arena, uint32_t, graph->vertices.count); /* plus 1 */
    uint32_t *queue = ARENA_ARRAY(teller->arena, uint32_t, graph->vertices.count);
    size_t queued = 0;
    from[job->start] = job->start + 1;
    queue[queued++] = job->start;
    for (size_t i = 0; i < queued && from[scene.state] == 0; i++) {
        const Vertex *vertex = graph_vertex(graph, queue[i]);
        for (size_t row = 0; row < vertex_degree(vertex); row++) {
            const uint32_t target = graph_target(graph, vertex, row);
            if (from[target] == 0) {
                from[target] = queue[i] + 1;
                queue[queued++] = target;
            }
        }
    }
    Scenes way = {0};
    for (;;) {
        if (scene.spread && scene.spread != teller->solver->certain && scene.state != job->start) {
            LIST_PUSH(teller->arena, way, scene);
        }
        if (scene.state == job->start || from[scene.state] == 0) {
            return way;
        }
        const uint32_t target = scene.state;
        const Vertex *vertex = graph_vertex(graph, from[target] - 1);
        for (scene = (Scene){from[target] - 1, vertex->spread};
             graph_target(graph, vertex, scene.row) != target; scene.row++) {
        }
    }
}

static void tell_way(Solver *solver, Arena *arena, const Job *job, Scene scene) {
    Teller teller = {solver, job->machine, arena, {.arena = arena}};
    const Scenes way = find_way(&teller, job, scene);
    for (size_t i = way.count; i-- > 0;) {
        if (way.count > MOST_STEPS && i == way.count - 1 - MOST_STEPS / 2) {
            buffer_printf(&teller.out, ", %zu more steps", way.count - MOST_STEPS);
            i = MOST_STEPS / 2 - 1;
        }
        tell_step(&teller, way.items[i]);
    }
    if (way.count > 0) {
        report_hint(solver->diagnostics, "after %s", buffer_text(&teller.out));
    }
}

void witness_inputs(const Solver *solver, Arena *arena) {
    const Rule *rule = solver->question->variant.rule;
    if (rule->inputs.count > 0) {
        report_hint(solver->diagnostics, "in '%s' with %s", rule->id,
                    rule_inputs_text(arena, rule, solver->question->inputs));
    }
}

/* Of a stack of calls, only the first and the last are told. */
void witness_report(Solver *solver, Scene scene) {
    const Value face = scene.face ? *scene.face : value_unset();
    Arena *arena = arena_child(solver->memo);
    const Job *first = &solver->jobs.items[0];
    const Job *last = &solver->jobs.items[solver->jobs.count - 1];
    const Rule *rule = last->machine->program->variant.rule;
    witness_inputs(solver, arena);
    const Question *question = solver->question;
    if (first != last &&
        (rule != question->variant.rule ||
         strcmp(rule_inputs_text(arena, rule, question->inputs),
                rule_inputs_text(arena, rule, stop_call_inputs(solver, last->call))) != 0)) {
        tell_way(solver, arena, first, (Scene){solver->queue.items[first->next]});
        report_hint(solver->diagnostics, "when '%s' comes to '%s'%s%s",
                    solver->question->variant.rule->id, rule->id,
                    rule->inputs.count > 0 ? " with " : "",
                    rule_inputs_text(arena, rule, stop_call_inputs(solver, last->call)));
    }
    tell_way(solver, arena, last, scene);
    if (value_is_set(face)) {
        report_hint(solver->diagnostics, "when a die shows %s", rule_value_text(arena, rule, face));
    }
    arena_clear(arena);
}
