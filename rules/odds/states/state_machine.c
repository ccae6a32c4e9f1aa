#include "rules/odds/states/state_machine.h"

#include <string.h>

#include "rules/model/evaluate.h"
#include "rules/odds/states/next_moves.h"

/* A key is an instruction's number, then a byte for each small value, or a tag and more bytes. */
enum {
    TAG_SHORT = 253,
    TAG_NUMBER,
    TAG_WORD,
    LONGEST_VALUE = 9,
    PASSES_IN_A_RUN = 16
};

#define AT_ENDING UINT32_MAX

Machine *machine_new(Solver *solver, const Program *program) {
    Arena *arena = solver->arena;
    const size_t constants = program->constants.count;
    Machine *machine = ARENA_NEW(arena, Machine);
    *machine =
        (Machine){.program = program,
                  .solver = solver,
                  .graph = {&solver->budget, .mixtures.arena = solver->memo},
                  .states.budget = &solver->budget,
                  .outcomes = reached_outcomes(&solver->reached, program->variant.rule),
                  .frame = ARENA_ARRAY(arena, Value, constants + program->slot_count) + constants,
                  .saved = ARENA_ARRAY(arena, Value, program->slot_count),
                  .cards_left = ARENA_ARRAY(arena, int64_t, program->variant.rule->decks.count),
                  .key = arena_alloc(arena, program->slot_count + 4, LONGEST_VALUE)};
    for (size_t i = 0; i < constants; i++) {
        *(machine->frame - 1 - i) = program->constants.items[i];
    }
    return machine;
}

void machine_clear(Machine *machine) {
    graph_free(&machine->graph);
    keys_free(&machine->states);
    ledger_free(&machine->values);
    worths_free(&machine->worths, machine->graph.budget);
    machine->ceilings = NULL;
    machine->flowed = (Flowed){0};
}

void machine_begin(Machine *machine, const Value *inputs, int64_t watch) {
    const Rule *rule = machine->program->variant.rule;
    for (size_t i = 0; i < rule->variables.count; i++) {
        machine->frame[i] = i < rule->inputs.count ? inputs[i] : value_unset();
    }
    machine->frame[machine->program->watch] = value_number(watch);
}

static inline unsigned char *pack(unsigned char *at, Value value) {
    if (value_is_word(value)) {
        const int32_t word = value_is_set(value) ? (int32_t)value.word : -1;
        *at = TAG_WORD;
        memcpy(at + 1, &word, sizeof word);
        return at + 1 + sizeof word;
    }
    if ((uint64_t)value.number < TAG_SHORT) {
        *at = (unsigned char)value.number;
        return at + 1;
    }
    if (value.number >= INT16_MIN && value.number <= INT16_MAX) {
        const int16_t number = (int16_t)value.number;
        *at = TAG_SHORT;
        memcpy(at + 1, &number, sizeof number);
        return at + 1 + sizeof number;
    }
    *at = TAG_NUMBER;
    memcpy(at + 1, &value.number, sizeof value.number);
    return at + 1 + sizeof value.number;
}

static inline const unsigned char *unpack(const unsigned char *at, Value *value) {
    if (*at < TAG_SHORT) {
        *value = value_number(*at);
        return at + 1;
    }
    int32_t word = 0;
    int16_t number = 0;
    int64_t large = 0;
    switch (*at++) {
    case TAG_WORD:
        memcpy(&word, at, sizeof word);
        *value = word < 0 ? value_unset() : (Value){.word = (uint64_t)word};
        return at + sizeof word;
    case TAG_SHORT:
        memcpy(&number, at, sizeof number);
        *value = value_number(number);
        return at + sizeof number;
    default:
        memcpy(&large, at, sizeof large);
        *value = value_number(large);
        return at + sizeof large;
    }
}

static inline uint32_t add_key(Machine *machine, unsigned char *end) {
    memset(end, 0, sizeof(uint64_t));
    return keys_add(&machine->states, machine->key, (size_t)(end - machine->key + 7) / 8 * 8);
}

static void add_vertex(Machine *machine, const Instruction *stop) {
    const End seek = stop->op == OP_CHOOSE ? stop->step->seek : END_NONE;
    graph_add_vertex(&machine->graph, seek == END_NONE      ? VERTEX_CHANCE
                                      : seek == END_HIGHEST ? VERTEX_HIGHEST
                                                            : VERTEX_LOWEST);
    graph_vertex(&machine->graph, machine->graph.vertices.count - 1)->hides = stop->hides;
    const Counter *open = program_open_count(machine->program);
    for (size_t i = 0; open && seek != END_NONE && i < stop->live.count; i++) {
        const Value count = machine->frame[stop->live.items[i]];
        if ((size_t)stop->live.items[i] == open->variable && count.number >= open->threshold) {
            graph_vertex(&machine->graph, machine->graph.vertices.count - 1)->counting = true;
        }
    }
}

/* Makes the first of the slots 0, if they all hold numbers and have room. */
static void shift_together(Value *frame, SlotList slots) {
    const int64_t by = frame[slots.items[0]].number;
    for (size_t i = 0; i < slots.count; i++) {
        const Value value = frame[slots.items[i]];
        if (value_is_word(value) || __builtin_sub_overflow(value.number, by, &(int64_t){0})) {
            return;
        }
    }
    for (size_t i = 0; i < slots.count; i++) {
        frame[slots.items[i]].number -= by;
    }
}

uint32_t machine_state(Machine *machine, uint32_t at) {
    const Instruction *stop = &machine->program->code.items[at];
    Value *frame = machine->frame;
    const Slot *live = stop->live.items;
    for (size_t i = 0; machine->ceilings && i < machine->ceilings[at].count; i++) {
        const Ceiling *ceiling = &machine->ceilings[at].items[i];
        if (frame[ceiling->slot].number > ceiling->least && !value_is_word(frame[ceiling->slot])) {
            frame[ceiling->slot].number = ceiling->least;
        }
    }
    if (stop->shifts.count > 0) {
        shift_together(frame, stop->shifts);
    }
    memcpy(machine->key, &at, sizeof at);
    unsigned char *end = machine->key + sizeof at;
    for (size_t i = 0, count = stop->live.count; i < count; i++) {
        end = pack(end, frame[live[i]]);
    }
    const uint32_t state = add_key(machine, end);
    if (state == machine->graph.vertices.count) {
        add_vertex(machine, stop);
    }
    return state;
}

static uint32_t ending_state(Machine *machine, const Ending *ending) {
    const uint32_t at = AT_ENDING;
    const Value result = ending->result;
    memcpy(machine->key, &at, sizeof at);
    machine->key[sizeof at] =
        (unsigned char)(ending->marked + 2 * ending->result_drops + 4 * ending->sought_drops);
    const uint32_t state =
        add_key(machine, pack(pack(machine->key + sizeof at + 1, result), ending->sought));
    if (state == machine->graph.vertices.count) {
        graph_add_ending(&machine->graph, *ending);
        const Rule *rule = machine->program->variant.rule;
        const Outcome *outcome = value_is_word(result) ? rule_outcome(rule, result) : NULL;
        if (outcome) {
            machine->outcomes[outcome - rule->outcomes.items] = true;
        }
        /* Where play goes on in another rule, or is cut off, any outcome may come of it. */
        for (size_t i = 0; result.word >= CUT_AT_FRONTIER && i < rule->outcomes.count; i++) {
            machine->outcomes[i] = true;
        }
    }
    return state;
}

uint32_t machine_cut(Machine *machine, uint64_t word) {
    return ending_state(machine, &(Ending){{.word = word}, true});
}

static void reach_ending(Machine *machine, const Instruction *end, Edge *edge) {
    const Value *frame = machine->frame;
    const Ending ending = {frame[end->a], frame[end->b].number != 0, .sought = frame[end->c],
                           .result_drops = end->weighs_count && !end->carries,
                           .sought_drops = end->carries && !end->weighs_count};
    edge->effect = end->carries || end->weighs_count ? edge->effect : (Effect){.resets = true};
    edge->target = ending_state(machine, &ending);
}

const Instruction *machine_load(Machine *machine, uint32_t state) {
    const unsigned char *key = keys_at(&machine->states, state);
    uint32_t at = 0;
    memcpy(&at, key, sizeof at);
    if (at == AT_ENDING) {
        return NULL;
    }
    const Instruction *stop = &machine->program->code.items[at];
    key += sizeof at;
    for (size_t i = 0; i < stop->live.count; i++) {
        Value value;
        key = unpack(key, &value);
        machine->frame[stop->live.items[i]] = machine->saved[i] = value;
    }
    return stop;
}

/* The commonest cases of operator_binary, without a call. False leaves it to that. */
static inline bool quick_binary(ExprKind kind, Value a, Value b, int64_t *out) {
    if (kind == EXPR_EQUAL || kind == EXPR_UNEQUAL) {
        *out = value_equal(a, b) == (kind == EXPR_EQUAL);
        return true;
    }
    if ((a.word | b.word) != 0) {
        return false;
    }
    switch (kind) {
    case EXPR_ADD:
        return !__builtin_add_overflow(a.number, b.number, out);
    case EXPR_SUBTRACT:
        return !__builtin_sub_overflow(a.number, b.number, out);
    case EXPR_MIN:
    case EXPR_MAX:
        *out = (a.number < b.number) == (kind == EXPR_MIN) ? a.number : b.number;
        return true;
    case EXPR_ABOVE:
    case EXPR_AT_MOST:
        *out = (a.number > b.number) == (kind == EXPR_ABOVE);
        return true;
    case EXPR_BELOW:
    case EXPR_AT_LEAST:
        *out = (a.number < b.number) == (kind == EXPR_BELOW);
        return true;
    default:
        return false;
    }
}

static bool check_count(const Machine *machine, const Instruction *check, Fault *fault) {
    const Value count = machine->frame[check->a];
    if (value_is_word(count) || count.number < 0) {
        *fault = (Fault){value_is_word(count) ? FAULT_WORD_AS_NUMBER : FAULT_NEGATIVE_COUNT,
                         .value = count};
        return false;
    }
    if (count.number > machine->graph.budget->limits.most[check->limit]) {
        *fault = (Fault){FAULT_LIMIT, .value = count, .index = check->limit};
        return false;
    }
    return true;
}

static bool look_up(Machine *machine, const Instruction *lookup, uint32_t *at, Fault *fault) {
    Value *frame = machine->frame;
    const Table *table = expression_table(lookup->expr);
    const Value keys[] = {frame[lookup->a], frame[lookup->b]};
    const Cell *cell = table_lookup(table, keys, lookup->expr->operand_count, fault);
    if (!cell) {
        return false;
    }
    const int64_t index = cell - table->cells;
    if (lookup->reached) {
        lookup->reached[index] = true;
    }
    if (lookup->watches && frame[machine->program->watch].number == index) {
        frame[machine->program->watch].number = -1;
    }
    frame[lookup->out] = cell->kind == CELL_VALUE ? cell->value : value_number(index);
    *at = cell->kind == CELL_VALUE ? lookup->jump : *at;
    return true;
}

static bool is_followed(const Machine *machine, Slot variable) {
    const Counter *counter = machine->program->counters.of_variable[variable];
    return counter->open && counter->pick == machine->frame[machine->program->pick].number;
}

/* False if the counter has had to be unfolded. */
static bool raise_counter(Machine *machine, const Instruction *raise, Effect *effect) {
    Counter *counter = machine->program->counters.of_variable[raise->out];
    const int64_t before = machine->frame[raise->out].number;
    Value count = machine->frame[raise->a];
    if (counter->folded && !value_is_word(count)) {
        const int64_t folded = counter_fold(counter, count.number);
        const bool fell = counter->read && count.number < before && before >= counter->threshold;
        if (fell || (is_followed(machine, raise->out) &&
                     __builtin_add_overflow(effect->gain, count.number - folded, &effect->gain))) {
            counter->folded = false;
            return false;
        }
        count.number = folded;
    }
    machine->frame[raise->out] = count;
    return true;
}

static bool read_kept(Machine *machine, const Instruction *read, Fault *fault) {
    const Spread *spread = stop_spread(machine->solver, machine, read, &(Call){0}, fault);
    if (spread) {
        machine_write_row(machine, read, spread_row(spread, 0));
    }
    return spread != NULL;
}

/* The instructions that are seldom in an inner loop. */
bool machine_do(Machine *machine, const Instruction *now, uint32_t *at, Fault *fault) {
    Value *frame = machine->frame;
    switch (now->op) {
    case OP_BINARY:
        return operator_binary(now->kind, frame[now->a], frame[now->b], &frame[now->out], fault);
    case OP_UNARY:
        return operator_unary(now->kind, frame[now->a], &frame[now->out], fault);
    case OP_LOOKUP:
        return look_up(machine, now, at, fault);
    case OP_RATIO:
        return ratio_heading(now->expr->axis, frame[now->a], frame[now->b], frame[now->c],
                             &frame[now->out], fault);
    case OP_READ:
        return read_kept(machine, now, fault);
    case OP_CHECK_COUNT:
        return check_count(machine, now, fault);
    case OP_CHECK_SET:
        if (!value_is_set(frame[now->a])) {
            *fault = (Fault){FAULT_UNSET, .index = (size_t)now->a};
        }
        return value_is_set(frame[now->a]);
    case OP_FALL_OFF:
        *fault = (Fault){FAULT_NO_RESULT};
        return false;
    default:
        *fault = (Fault){FAULT_WORD_AS_NUMBER, .value = frame[now->a]};
        return false;
    }
}

Run machine_run(Machine *machine, uint32_t at, Edge *edge, Fault *fault) {
    const Instruction *code = machine->program->code.items;
    Value *frame = machine->frame;
    edge->effect = (Effect){0};
    for (uint64_t steps = 0, passes = 0;; steps++) {
        const Instruction *now = &code[at++];
        int64_t number = 0;
        if (now->op == OP_BINARY &&
            quick_binary(now->kind, frame[now->a], frame[now->b], &number)) {
            frame[now->out] = value_number(number);
        } else if ((now->op == OP_JUMP_IF || now->op == OP_JUMP_UNLESS) && !frame[now->a].word) {
            at = (frame[now->a].number != 0) == (now->op == OP_JUMP_IF) ? now->jump : at;
        } else if (now->op == OP_PASS && ++passes < PASSES_IN_A_RUN) {
            machine->outermost = at - 1 > machine->outermost ? at - 1 : machine->outermost;
            at = now->jump;
        } else if (op_stops(now->op)) {
            machine->graph.budget->work += 3 * steps + 2 * now->live.count;
            edge->target = machine_state(machine, at - 1);
            return RUN_DONE;
        } else if (now->op == OP_MOVE) {
            frame[now->out] = frame[now->a];
        } else if (now->op == OP_JUMP) {
            at = now->jump;
        } else if (now->op == OP_RESET) {
            edge->effect = is_followed(machine, now->out) ? (Effect){.resets = true} : edge->effect;
        } else if (now->op == OP_RESULT) {
            machine->graph.budget->work += 3 * steps;
            reach_ending(machine, now, edge);
            return RUN_DONE;
        } else if (now->op == OP_RAISE) {
            if (!raise_counter(machine, now, &edge->effect)) {
                return RUN_UNFOLDED;
            }
        } else if (!machine_do(machine, now, &at, fault)) {
            machine->graph.budget->work += 3 * steps;
            fault->span = now->op == OP_READ ? fault->span : now->span;
            return RUN_FAULT;
        }
    }
}

/* The counts of a deck that nothing reads again hold anything, and may wrap. */
static void move_cards(Machine *machine, const Step *step, const Hand *hand) {
    const DeckSlots *decks = machine->program->decks;
    for (; hand; hand = hand->before) {
        machine->frame[decks[step->deck].first + hand->face.number].number -= hand->count;
        if (step->kind == STEP_DEAL) {
            int64_t *count = &machine->frame[decks[step->to_deck].first + hand->face.number].number;
            *count = (int64_t)((uint64_t)*count + (uint64_t)hand->count);
        }
    }
}

Run machine_follow(Machine *machine, const Instruction *stop, const Spread *spread, size_t row,
                   Edge *edge, Fault *fault) {
    Value *frame = machine->frame;
    for (size_t i = 0; i < stop->live.count; i++) {
        frame[stop->live.items[i]] = machine->saved[i];
    }
    const Value *values = spread_row(spread, row);
    if (machine->program->variant.cut && spread->width > 0 && value_is_cut(*values)) {
        *edge = (Edge){machine_cut(machine, CUT_IN_A_STEP), {.resets = true}};
        return RUN_DONE;
    }
    machine_write_row(machine, stop, values);
    if (stop->tracked) {
        move_cards(machine, stop->step, spread->hands[row]);
    }
    const uint32_t at = (uint32_t)(stop - machine->program->code.items);
    if (stop->op == OP_PASS && at > machine->outermost) {
        machine->outermost = at;
    }
    return machine_run(machine, stop->op == OP_PASS ? stop->jump : at + 1, edge, fault);
}
