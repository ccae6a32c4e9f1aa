#include "rules/odds/states/next_moves.h"

#include "rules/odds/endless/enough_explosions.h"

typedef struct {
    Solver *solver;
    const Machine *machine;
} Listener;

static void hear_lookup(const Scope *scope, const Expr *expr, const Value *keys, const Cell *cell) {
    (void)keys;
    const Listener *listener = scope->context;
    const Program *program = listener->machine->program;
    const int64_t index = cell - expr->table->cells;
    reached_cells(&listener->solver->reached, expr->table)[index] = true;
    listener->solver->dealer.watched |= expr->table == program->variant.watched &&
                                        listener->machine->frame[program->watch].number == index;
}

/* The counts of a deck that the instruction does not read hold anything, and may wrap. */
static int64_t count_cards(const Machine *machine, size_t index) {
    const DeckSlots *deck = &machine->program->decks[index];
    uint64_t count = 0;
    for (size_t i = 0; i < deck_class_count(deck); i++) {
        count += (uint64_t)machine->frame[deck->first + (Slot)i].number;
    }
    return (int64_t)count;
}

static const Spread *compare(const Request *request, const Spread *totals, ExprKind kind,
                             Value with) {
    Bag *truths = &request->dealer->done;
    bag_clear(truths, 1);
    for (size_t row = 0; row < totals->count; row++) {
        Value truth = {.word = CUT_IN_A_STEP};
        if (!value_is_cut(*spread_row(totals, row)) &&
            !operator_binary(kind, *spread_row(totals, row), with, &truth, request->fault)) {
            request->fault->span = request->span;
            return NULL;
        }
        BagEntry *entry = bag_add_weight(truths, &truth, &totals->weights[row]);
        if (!entry) {
            return NULL;
        }
        entry->hand = totals->hands && !entry->hand ? totals->hands[row] : entry->hand;
    }
    return bag_spread(truths, request->arena, 1, request->hands);
}

static const Spread *roll(const Request *request, const Machine *machine, const Instruction *stop) {
    const Reading total = {0};
    const Expr *dice = stop->expr;
    const Step *step = stop_roll(stop);
    const Pool plain = {.groups = {&dice, 1, 1}};
    const Pool *pool = step ? &step->pool : &plain;
    Request asked = *request;
    if (dice) {
        asked.readings = step ? step->readings.items : &total;
        asked.reading_count = 1;
        asked.span = dice->span;
        asked.arena = stop_compares(stop) ? request->dealer->scratch : request->arena;
    }
    Value *sizes = ARENA_ARRAY(request->arena, Value, 2 * pool->groups.count);
    for (size_t i = 0; i < 2 * pool->groups.count; i++) {
        sizes[i] = machine->frame[stop->reads.items[i]];
    }
    const Value with = machine->frame[stop->b];
    const int64_t above = with.number < INT64_MAX ? with.number + 1 : with.number;
    const Spread *spread =
        pool_spread_up_to(&asked, pool, sizes, stop_compares(stop) ? &above : stop->enough);
    return spread && stop_compares(stop) ? compare(request, spread, stop->kind, with) : spread;
}

static const Spread *draw(Request *request, const Machine *machine, const Instruction *stop) {
    const DeckSlots *deck = &machine->program->decks[stop->step->deck];
    const Value wanted = machine->frame[stop->a];
    const int64_t left = count_cards(machine, stop->step->deck);
    if (wanted.number > left) {
        *request->fault =
            (Fault){FAULT_DECK_SHORT, stop->span, wanted, value_number(left), stop->step->deck};
        return NULL;
    }
    request->hands |= stop->tracked;
    return hand_spread(request, deck->classes->samples.items, &machine->frame[deck->first],
                       deck_class_count(deck), wanted.number);
}

static bool offer(const Request *request, const Option *option) {
    Bag *offers = &request->dealer->done;
    Value first = {0};
    int64_t last = 0;
    if (!option->last) {
        return evaluate(option->first, &request->scope, &first, request->fault) &&
               bag_add_weight(offers, &first, weight_one());
    }
    if (!evaluate_number(option->first, &request->scope, &first.number, request->fault) ||
        !evaluate_number(option->last, &request->scope, &last, request->fault)) {
        return false;
    }
    if (first.number > last) {
        return true;
    }
    bool going = budget_allows(request->dealer->budget, LIMIT_STATES,
                               (uint64_t)last - (uint64_t)first.number);
    for (; going && first.number < last; first.number++) {
        going = bag_add_weight(offers, &first, weight_one());
    }
    return going && bag_add_weight(offers, &first, weight_one());
}

static const Spread *choose(const Request *request, const Step *step) {
    Bag *offers = &request->dealer->done;
    bag_clear(offers, 1);
    for (size_t i = 0; i < step->options.count; i++) {
        if (!offer(request, &step->options.items[i])) {
            return NULL;
        }
    }
    if (bag_count(offers) == 0) {
        *request->fault = (Fault){FAULT_NO_OPTIONS, request->span};
        return NULL;
    }
    return bag_spread(offers, request->arena, 1, false);
}

static const Spread *pick_count(Solver *solver, const Program *program) {
    Bag *picks = &solver->dealer.done;
    bag_clear(picks, 1);
    for (Value pick = {0}; (size_t)pick.number < program->counters.open_count; pick.number++) {
        bag_add_weight(picks, &pick, weight_one());
    }
    return bag_spread(picks, solver->memo, 1, false);
}

static const Spread *work_out(Solver *solver, Machine *machine, const Instruction *stop,
                              Arena *arena, bool hands, Fault *fault) {
    if (stop->op == OP_START) {
        return pick_count(solver, machine->program);
    }
    for (size_t i = 0; stop->sees_decks && i < machine->program->variant.rule->decks.count; i++) {
        machine->cards_left[i] = count_cards(machine, i);
    }
    Listener listener = {solver, machine};
    Request request = {.dealer = &solver->dealer,
                       .arena = arena,
                       .readings = stop->step->readings.items,
                       .reading_count = stop->step->readings.count,
                       .scope = {.variables = machine->frame,
                                 .cards_left = machine->cards_left,
                                 .looked_up = hear_lookup,
                                 .context = &listener},
                       .watches = stop->watches,
                       .hands = hands,
                       .span = stop->span,
                       .fault = fault,
                       .tail_bits = machine->program->variant.cut
                                        ? solver->cutting.bits + solver->cutting.extra
                                        : 0};
    budget_spend(&solver->budget, 20 * WORK_STEP);
    return stop->op == OP_CHOOSE ? choose(&request, stop->step)
           : stop->op == OP_DRAW ? draw(&request, machine, stop)
                                 : roll(&request, machine, stop);
}

const Spread *stop_hands(Solver *solver, Machine *machine, const Instruction *stop, Arena *arena) {
    return work_out(solver, machine, stop, arena, true, &(Fault){0});
}

/* Fills in the solver's key, and returns its size. */
static size_t make_key(Solver *solver, const void *owner, const Machine *machine,
                       const Instruction *stop) {
    const size_t count = stop->op == OP_CELL ? 0 : stop->reads.count;
    VECTOR_RESERVE(&solver->budget, solver->key, count + 1);
    solver->key.items[0] = (Value){.word = (uintptr_t)owner};
    for (size_t i = 0; i < count; i++) {
        solver->key.items[i + 1] = machine->frame[stop->reads.items[i]];
    }
    solver->budget.work += 3 * count;
    return (count + 1) * sizeof(Value);
}

static uint32_t remember(Solver *solver, size_t size, const Spread *spread) {
    VECTOR_PUSH(&solver->budget, solver->answers, spread);
    return keys_add(&solver->asked, solver->key.items, size);
}

/* The dice in a cell are rolled as a rule of one step. A statistic's has its first reader's name.
 */
static const Rule *rule_of_cell(Solver *solver, const Rule *reader, const Table *table,
                                const Cell *cell) {
    void **kept = hash_slot(&solver->cell_rules, &cell, sizeof cell);
    if (!*kept) {
        Rule *rule = *kept = ARENA_NEW(solver->arena, Rule);
        *rule = (Rule){reader->scenario, table->node ? table->node : reader->node,
                       table->node ? table->id : reader->id, .step_count = 1};
        LIST_PUSH(solver->arena, rule->steps,
                  (Step){STEP_RESULT, rule->node, .variable = NO_VARIABLE, .value = cell->dice});
    }
    return *kept;
}

static const Spread *call_rule(Solver *solver, Machine *machine, const Instruction *stop,
                               Call *call, Fault *fault) {
    const Variant own = machine->program->variant;
    const Table *table = expression_table(stop->expr);
    const Variant variant =
        stop->op == OP_CALL ? (Variant){stop->expr->rule, .watched = own.watched, .cut = own.cut}
                            : (Variant){rule_of_cell(solver, own.rule, table,
                                                     &table->cells[machine->frame[stop->a].number]),
                                        .cut = own.cut};
    Machine *callee = solver_machine(solver, variant);
    if (!callee) {
        return NULL;
    }
    const size_t size = make_key(solver, callee, machine, stop);
    const bool open = callee->program->counters.open_count > 0 || callee->program->hands_on;
    solver->key.items[0].number = !open          ? ENOUGH_NONE
                                  : stop->last   ? ENOUGH_HAND_ON
                                  : stop->enough ? *stop->enough
                                                 : ENOUGH_NONE;
    uint32_t index = 0;
    if (keys_find(&solver->asked, solver->key.items, size, &index)) {
        if (!solver->answers.items[index]) {
            *fault = (Fault){FAULT_CALL_CIRCLE, stop->span, .callee = variant.rule};
        }
        return solver->answers.items[index];
    }
    for (size_t i = 0; i < variant.rule->inputs.count; i++) {
        const Value input = solver->key.items[i + 1];
        if (!value_set_find(&variant.rule->inputs.items[i].values, input, NULL)) {
            *fault = (Fault){FAULT_INPUT, stop->expr->operands[i]->span, input, .index = i,
                             .callee = variant.rule};
            return NULL;
        }
    }
    *call = (Call){callee, remember(solver, size, NULL)};
    return NULL;
}

const Spread *stop_spread(Solver *solver, Machine *machine, const Instruction *stop, Call *call,
                          Fault *fault) {
    solver->dealer.culprit = value_unset();
    if (stop->op == OP_PASS || (stop->op == OP_START && stop->writes.count == 0)) {
        return solver->certain;
    }
    if (stop->op == OP_CALL || stop->op == OP_CELL) {
        return call_rule(solver, machine, stop, call, fault);
    }
    const size_t size = make_key(solver, stop, machine, stop);
    uint32_t index = 0;
    if (keys_find(&solver->asked, solver->key.items, size, &index)) {
        return solver->answers.items[index];
    }
    const Spread *spread = work_out(solver, machine, stop, solver->memo, false, fault);
    if (spread) {
        remember(solver, size, spread);
    } else if (solver->budget.spent) {
        solver->at_work = stop;
    }
    return spread;
}
