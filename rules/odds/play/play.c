/* Steps and calls. */
#include <string.h>

#include "rules/odds/play/play_state.h"

enum {
    WORK_BETWEEN_CLOCKS = 2048,
    LARGEST_TRACE = 1 << 20, /* bytes */
    /* Calls nest on the machine's stack. Each counts as the height of its rule and a little more,
     * and this many of those fit in a few MiB. */
    CALL_HEIGHT = 4,
    GREATEST_HEIGHT = 10000
};

static bool play_steps(Frame *frame, Steps steps);
static bool play_rule(Player *player, const Frame *caller, const Rule *rule, const Value *inputs,
                      Value *result);

Player *player_new(Arena *arena, Luck luck) {
    Player *player = ARENA_NEW(arena, Player);
    *player = (Player){.arena = arena, .luck = luck, .deadline = INT64_MAX};
    return player;
}

void player_allow_seconds(Player *player, const Host *host, int64_t seconds) {
    player->deadline = host_clock(host) + 1 + 1000 * (seconds < INT32_MAX ? seconds : INT32_MAX);
}

bool frame_fail(Frame *frame, Fault fault) {
    *frame->fault = fault;
    return false;
}

bool frame_within(Frame *frame, Limit limit, int64_t amount, Span span) {
    return amount <= frame->player->limits->most[limit] ||
           frame_fail(frame, (Fault){FAULT_LIMIT, span, .index = limit});
}

bool frame_work(Frame *frame, size_t amount) {
    Player *player = frame->player;
    player->work += amount;
    if (player->work < WORK_BETWEEN_CLOCKS) {
        return true;
    }
    player->work = 0;
    const Span span = node_span(frame->step ? frame->step->node : frame->rule->node);
    const Host *host = player->limits->host;
    return (!host_is_cancelled(host) && host_clock(host) < player->deadline) ||
           frame_fail(frame, (Fault){FAULT_LIMIT, span, .index = LIMIT_SECONDS});
}

void frame_set(Frame *frame, size_t variable, Value value) {
    frame->variables[variable] = value;
    frame->snapshot = NULL;
}

static const void *keep_list(Player *player, const void *items, size_t count, size_t size) {
    if (!items) {
        return NULL;
    }
    player->trace_size += count * size;
    return arena_copy(player->options.trace_arena, items, count * size);
}

void frame_tell(Frame *frame, Event event) {
    Player *player = frame->player;
    Trace *trace = player->options.trace;
    if (!trace) {
        return;
    }
    if (player->trace_size > LARGEST_TRACE && !(frame->ended && !frame->caller)) {
        trace->cut_short = true;
        return;
    }
    if (!frame->snapshot) {
        frame->snapshot =
            keep_list(player, frame->variables, frame->rule->variables.count, sizeof(Value));
    }
    event.rule = frame->rule;
    event.step = frame->step;
    event.depth = frame->depth;
    event.variables = frame->snapshot;
    event.dice = keep_list(player, event.dice, event.count, sizeof(RolledDie));
    event.replaced = keep_list(player, event.replaced, event.count, sizeof(RolledDie));
    event.cards = keep_list(player, event.cards, event.count, sizeof(const Card *));
    event.keys = keep_list(player, event.keys, event.count, sizeof(Value));
    player->trace_size += sizeof event;
    LIST_PUSH(player->options.trace_arena, trace->events, event);
}

void frame_tell_dice(Frame *frame, Event event, DiceList dice) {
    event.dice = dice.items;
    event.count = dice.count;
    frame_tell(frame, event);
}

Scope frame_still(const Frame *frame) {
    Scope still = frame->scope;
    still.chance = NULL;
    return still;
}

static void tell_lookup(const Scope *scope, const Expr *expr, const Value *keys, const Cell *cell) {
    const size_t index = (size_t)(cell - expr->table->cells);
    frame_tell(scope->context, (Event){.kind = EVENT_LOOKUP,
                                       .expr = expr,
                                       .keys = keys,
                                       .count = expr->operand_count,
                                       .cell = cell,
                                       .row = index / expr->table->columns.count,
                                       .column = index % expr->table->columns.count});
}

/* Whether it was read for an earlier die of this reading. */
static bool was_just_told(const Trace *trace, const Expr *statistic, Value owner) {
    for (size_t i = trace->events.count; i-- > 0;) {
        const Event *event = &trace->events.items[i];
        if (event->kind != EVENT_STATISTIC && event->kind != EVENT_LOOKUP) {
            return false;
        }
        if (event->expr == statistic && value_equal(event->keys[0], owner)) {
            return true;
        }
    }
    return false;
}

static size_t heading_at(const Axis *axis, const Value *sides, Value shift) {
    Value heading = {0};
    size_t index = 0;
    ratio_heading(axis, sides[0], sides[1], shift, &heading, &(Fault){0});
    axis_find(axis, heading, &index);
    return index;
}

static void tell_consulted(const Scope *scope, const Expr *expr, const Value *operands,
                           const Cell *cell) {
    Frame *frame = scope->context;
    const Trace *trace = frame->player->options.trace;
    Event event = {EVENT_STATISTIC, .expr = expr, .keys = operands, .count = expr->operand_count,
                   .cell = cell};
    if (expr->kind == EXPR_RATIO) {
        event.kind = EVENT_RATIO;
        event.row = heading_at(expr->axis, operands, value_number(0));
        event.column = event.count > 2 ? heading_at(expr->axis, operands, operands[2]) : event.row;
    } else if (trace->cut_short || was_just_told(trace, expr, operands[0])) {
        return;
    }
    frame_tell(frame, event);
}

static bool may_call(Frame *frame, const Expr *call, const Value *inputs) {
    const Rule *callee = call->rule;
    for (size_t i = 0; i < callee->inputs.count; i++) {
        if (!value_set_find(&callee->inputs.items[i].values, inputs[i], NULL)) {
            return frame_fail(frame, (Fault){FAULT_INPUT, call->operands[i]->span, inputs[i],
                                             .index = i, .callee = callee});
        }
    }
    for (const Frame *outer = frame; outer; outer = outer->caller) {
        if (outer->rule == callee &&
            memcmp(outer->inputs, inputs, callee->inputs.count * sizeof *inputs) == 0) {
            return frame_fail(frame, (Fault){FAULT_CALL_CIRCLE, call->span, .callee = callee});
        }
    }
    if (frame->height + callee->height > GREATEST_HEIGHT) {
        return frame_fail(frame, (Fault){FAULT_CALLS_TOO_DEEP, call->span});
    }
    return frame_work(frame, frame->depth);
}

static bool play_call(Frame *frame, const Expr *call, Value *result) {
    Player *player = frame->player;
    const size_t base = player->stack.count;
    for (size_t i = 0; i < call->operand_count; i++) {
        Value input = {0};
        if (!evaluate(call->operands[i], &frame->scope, &input, frame->fault)) {
            return false;
        }
        LIST_PUSH(player->arena, player->stack, input);
    }
    /* The callee copies them before it pushes anything. */
    const Value *inputs = call->operand_count > 0 ? player->stack.items + base : frame->inputs;
    player->stack.count = base;
    if (!may_call(frame, call, inputs)) {
        return false;
    }
    frame_tell(frame,
               (Event){EVENT_CALL, .expr = call, .keys = inputs, .count = call->operand_count});
    return play_rule(player, frame, call->rule, inputs, result);
}

static bool play_chance(const Scope *scope, const Expr *expr, Value *out, Fault *fault) {
    (void)fault; /* it is the frame's own */
    return (expr->kind == EXPR_CALL ? play_call : play_dice)(scope->context, expr, out);
}

static bool play_test(Frame *frame, const Expr *test, bool *holds) {
    if (!evaluate_test(test, &frame->scope, holds, frame->fault)) {
        return false;
    }
    frame_tell(frame, (Event){EVENT_TEST, .expr = test, .value = value_number(*holds)});
    return true;
}

static bool start_pass(Frame *frame, const Step *step, int64_t pass) {
    const Span span = node_span(step->node);
    if (!frame_within(frame, LIMIT_PASSES, pass, span) || !frame_work(frame, 1)) {
        return false;
    }
    frame_tell(frame, (Event){EVENT_PASS, .value = value_number(pass)});
    if (step->variable != NO_VARIABLE) {
        Value counter = frame->variables[step->variable];
        if (!operator_binary(EXPR_ADD, counter, value_number(1), &counter, frame->fault)) {
            frame->fault->span = span;
            return false;
        }
        frame_set(frame, step->variable, counter);
    }
    return true;
}

static bool play_repeat(Frame *frame, const Step *step) {
    int64_t times = INT64_MAX;
    if (step->times && !evaluate_count(step->times, &frame->scope, &times, frame->fault)) {
        return false;
    }
    if (step->variable != NO_VARIABLE) {
        frame_set(frame, step->variable, value_number(0));
    }
    for (int64_t made = 0; made < times; made++) {
        bool go = true;
        if (step->while_test && !play_test(frame, step->while_test, &go)) {
            return false;
        }
        if (!go) {
            break;
        }
        frame->passes_left[step->index] = step->times ? times - made - 1 : 0;
        if (!start_pass(frame, step, made + 1) || !play_steps(frame, step->body)) {
            return false;
        }
        frame->step = step;
        bool stop = frame->ended;
        if (!stop && step->until_test && !play_test(frame, step->until_test, &stop)) {
            return false;
        }
        if (stop) {
            break;
        }
    }
    return true;
}

static bool offer(Frame *frame, Option option) {
    Player *player = frame->player;
    const Scope still = frame_still(frame);
    Value first = {0};
    int64_t last = 0;
    if (!option.last) {
        if (!evaluate(option.first, &still, &first, frame->fault)) {
            return false;
        }
        last = first.number;
    } else if (!evaluate_number(option.first, &still, &first.number, frame->fault) ||
               !evaluate_number(option.last, &still, &last, frame->fault)) {
        return false;
    }
    const uint64_t further = (uint64_t)last - (uint64_t)first.number;
    return last < first.number ||
           (further < INT64_MAX &&
            value_set_add(player->arena, &player->offers, first, further + 1)) ||
           frame_fail(frame, (Fault){FAULT_OVERFLOW, option.first->span});
}

static bool play_choose(Frame *frame, const Step *step) {
    Player *player = frame->player;
    player->offers.ranges.count = 0;
    player->offers.count = 0;
    for (size_t i = 0; i < step->options.count; i++) {
        if (!offer(frame, step->options.items[i])) {
            return false;
        }
    }
    if (player->offers.count == 0) {
        return frame_fail(frame, (Fault){FAULT_NO_OPTIONS, node_span(step->node)});
    }
    const Position position = {step,
                               frame->inputs,
                               frame->variables,
                               frame->passes_left,
                               (const int64_t *const *)frame->cards,
                               frame->kept_faces};
    Value choice = {0};
    if (!player->luck.choose(player->luck.context, frame->rule, &position, &player->offers,
                             &choice)) {
        return false;
    }
    frame_tell(frame, (Event){EVENT_CHOICE, .variable = step->variable, .value = choice});
    frame_set(frame, step->variable, choice);
    return true;
}

/* A <set> or a <result>. */
static bool play_value(Frame *frame, const Step *step) {
    Value value = {0};
    if (!evaluate(step->value, &frame->scope, &value, frame->fault)) {
        return false;
    }
    frame->ended = step->kind == STEP_RESULT;
    frame_tell(frame, (Event){frame->ended ? EVENT_RESULT : EVENT_SET, .expr = step->value,
                              .value = value, .variable = step->variable});
    if (frame->ended) {
        frame->scope.result = value;
    } else {
        frame_set(frame, step->variable, value);
    }
    return true;
}

static bool play_step(Frame *frame, const Step *step) {
    bool holds = false;
    switch (step->kind) {
    case STEP_ROLL:
        return play_roll(frame, step);
    case STEP_DRAW:
    case STEP_DEAL:
        return play_draw(frame, step);
    case STEP_SHUFFLE:
        frame_tell(frame, (Event){EVENT_SHUFFLE});
        return play_shuffle(frame, step->deck);
    case STEP_IF:
        return play_test(frame, step->value, &holds) &&
               play_steps(frame, holds ? step->body : step->otherwise);
    case STEP_REPEAT:
        return play_repeat(frame, step);
    case STEP_CHOOSE:
        return play_choose(frame, step);
    default:
        return play_value(frame, step);
    }
}

static bool play_steps(Frame *frame, Steps steps) {
    for (size_t i = 0; i < steps.count && !frame->ended; i++) {
        const Step *step = &steps.items[i];
        frame->step = step;
        bool applies = true;
        if (!frame_work(frame, 1) || (step->guard && !play_test(frame, step->guard, &applies)) ||
            (applies && !play_step(frame, step))) {
            return false;
        }
    }
    return true;
}

static bool furnish(Frame *frame, Arena *room, const Value *inputs) {
    const Rule *rule = frame->rule;
    Player *player = frame->player;
    frame->inputs = arena_copy(room, inputs, rule->inputs.count * sizeof *inputs);
    frame->variables = ARENA_ARRAY(room, Value, rule->variables.count);
    for (size_t i = 0; i < rule->variables.count; i++) {
        frame->variables[i] = i < rule->inputs.count ? frame->inputs[i] : value_unset();
    }
    frame->room = room;
    frame->passes_left = ARENA_ARRAY(room, int64_t, rule->step_count);
    frame->cards_left = ARENA_ARRAY(room, int64_t, rule->decks.count);
    frame->cards = ARENA_ARRAY(room, int64_t *, rule->decks.count);
    frame->scope = (Scope){.variables = frame->variables,
                           .cards_left = frame->cards_left,
                           .chance = play_chance,
                           .looked_up = player->options.trace ? tell_lookup : NULL,
                           .consulted = player->options.trace ? tell_consulted : NULL,
                           .context = frame};
    const uint64_t cards = (uint64_t)rule->decks.count * rule->scenario->cards.count;
    player->memory += arena_size(room) + cards * sizeof(int64_t);
    if (!frame_within(frame, LIMIT_MEMORY, (int64_t)(player->memory >> 20U),
                      node_span(rule->node))) {
        return false;
    }
    for (size_t i = 0; i < rule->decks.count; i++) {
        frame->cards[i] = ARENA_ARRAY(room, int64_t, rule->scenario->cards.count);
        if (!play_shuffle(frame, i)) {
            return false;
        }
    }
    return frame_work(frame, 1 + (rule->step_count + rule->variables.count) / 16);
}

static bool finish(Frame *frame) {
    if (!frame->ended) {
        return frame_fail(frame, (Fault){FAULT_NO_RESULT, node_span(frame->rule->node)});
    }
    Player *player = frame->player;
    const Expr *of = frame->rule->of;
    const Scope end = {frame->variables, frame->cards_left, .result = frame->scope.result};
    if (!frame->caller && player->options.given &&
        !evaluate_test(player->options.given, &end, &player->ending->holds, frame->fault)) {
        return false;
    }
    if (of && player->ending->holds) {
        if (!evaluate(of, &end, &frame->scope.result, frame->fault)) {
            return false;
        }
        frame_tell(frame, (Event){EVENT_ASKED, .expr = of, .value = frame->scope.result});
    }
    return true;
}

static bool play_rule(Player *player, const Frame *caller, const Rule *rule, const Value *inputs,
                      Value *result) {
    Frame frame = {.player = player,
                   .caller = caller,
                   .rule = rule,
                   .depth = caller ? caller->depth + 1 : 0,
                   .height = (caller ? caller->height : 0) + rule->height + CALL_HEIGHT,
                   .fault = &player->ending->fault};
    if (frame.depth == player->rooms.count) {
        LIST_PUSH(player->arena, player->rooms, arena_child(player->arena));
    }
    Arena *room = player->rooms.items[frame.depth];
    const uint64_t memory = player->memory;
    const bool ended =
        furnish(&frame, room, inputs) && play_steps(&frame, rule->steps) && finish(&frame);
    arena_clear(room);
    player->memory = memory;
    if (!ended && !player->ending->fault_rule) {
        player->ending->fault_rule = rule;
    }
    *result = frame.scope.result;
    return ended;
}

bool player_play(Player *player, const Rule *rule, const Value *inputs, PlayOptions options,
                 Ending *ending) {
    *ending = (Ending){.holds = true};
    player->limits = &rule->scenario->limits;
    player->options = options;
    player->ending = ending;
    player->trace_size = 0;
    player->stack.count = 0;
    if (options.trace) {
        *options.trace = (Trace){.rule = rule, .result = value_unset()};
        options.trace->inputs =
            arena_copy(options.trace_arena, inputs, rule->inputs.count * sizeof *inputs);
    }
    const bool ended = play_rule(player, NULL, rule, inputs, &ending->result);
    if (ended && options.trace) {
        options.trace->result = ending->result;
    }
    return ended;
}
