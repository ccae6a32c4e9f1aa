/* Reads the dice that lie on the table. */
#include <stdlib.h>

#include "rules/odds/play/play_state.h"

bool play_add(Frame *frame, Value value, size_t count, Span span, Value *sum) {
    if (count == 1) {
        *sum = value;
        return true;
    }
    if (value_is_word(value)) {
        return frame_fail(frame, (Fault){FAULT_WORDS_ADDED, span, value});
    }
    return operator_binary(EXPR_ADD, *sum, value, sum, frame->fault) ||
           frame_fail(frame, (Fault){FAULT_OVERFLOW, span});
}

bool play_add_reading(Frame *frame, const Expr *each, const Scope *scope, size_t count,
                      Value *sum) {
    Value value = {0};
    return frame_work(frame, 1) && evaluate(each, scope, &value, frame->fault) &&
           play_add(frame, value, count, each->span, sum);
}

static int compare_highest_first(const void *left, const void *right) {
    const RolledDie *a = left;
    const RolledDie *b = right;
    if (a->face.number != b->face.number) {
        return a->face.number > b->face.number ? -1 : 1;
    }
    if (a->face.word != b->face.word) {
        return a->face.word < b->face.word ? -1 : 1;
    }
    return (a->sides < b->sides) - (a->sides > b->sides);
}

static DiceList sorted_pool(Player *player) {
    player->sorted.count = 0;
    for (size_t i = 0; i < player->pool.count; i++) {
        LIST_PUSH(player->arena, player->sorted, player->pool.items[i]);
    }
    if (player->sorted.count > 1) {
        qsort(player->sorted.items, player->sorted.count, sizeof(RolledDie), compare_highest_first);
    }
    return player->sorted;
}

/* Only numbers have an order. */
static bool pool_has_numbers(Frame *frame, Span span) {
    const DiceList *pool = &frame->player->pool;
    for (size_t i = 0; i < pool->count; i++) {
        if (value_is_word(pool->items[i].face)) {
            return frame_fail(frame, (Fault){FAULT_WORD_AS_NUMBER, span, pool->items[i].face});
        }
    }
    return true;
}

/* Those dice at one end of the sorted pool. */
static bool take_portion(Frame *frame, Portion portion, DiceList *taken) {
    const Scope still = frame_still(frame);
    int64_t count = 0;
    if (!evaluate_count(portion.count, &still, &count, frame->fault)) {
        return false;
    }
    *taken = sorted_pool(frame->player);
    if ((uint64_t)count < taken->count) {
        taken->items += portion.end == END_LOWEST ? taken->count - (size_t)count : 0;
        taken->count = (size_t)count;
    }
    return true;
}

bool play_drop(Frame *frame, Portion portion) {
    Player *player = frame->player;
    DiceList dropped = {0};
    if (portion.end != END_NONE && !take_portion(frame, portion, &dropped)) {
        return false;
    }
    if (dropped.count > 0) {
        frame_tell_dice(frame, (Event){EVENT_DROP}, dropped);
        player->pool.count -= dropped.count;
        const size_t first = portion.end == END_HIGHEST ? dropped.count : 0;
        for (size_t i = 0; i < player->pool.count; i++) {
            player->pool.items[i] = player->sorted.items[first + i];
        }
    }
    return true;
}

static bool take_nth(Frame *frame, const Expr *nth, DiceList *taken) {
    const Scope still = frame_still(frame);
    int64_t place = 0;
    if (!evaluate_number(nth, &still, &place, frame->fault)) {
        return false;
    }
    if (place < 1) {
        return frame_fail(frame, (Fault){FAULT_NTH, nth->span, value_number(place)});
    }
    const DiceList sorted = sorted_pool(frame->player);
    *taken = (uint64_t)place <= sorted.count ? (DiceList){sorted.items + place - 1, 1, 0}
                                             : (DiceList){0};
    return true;
}

/* The longest stretch of sorted dice in which each is `step` below the last; the highest of such.
 */
static DiceList longest_stretch(DiceList dice, uint64_t step) {
    DiceList longest = {0};
    for (size_t start = 0, i = 0; i < dice.count; i++) {
        const Value face = dice.items[i].face;
        const Value last = dice.items[i > 0 ? i - 1 : 0].face;
        if (last.word != face.word || (uint64_t)last.number - (uint64_t)face.number != step) {
            start = i;
        }
        if (i - start >= longest.count) {
            longest = (DiceList){dice.items + start, i - start + 1, 0};
        }
    }
    return longest;
}

static DiceList one_of_each_face(DiceList sorted) {
    size_t count = 0;
    for (size_t i = 0; i < sorted.count; i++) {
        if (count == 0 || !value_equal(sorted.items[i].face, sorted.items[count - 1].face)) {
            sorted.items[count++] = sorted.items[i];
        }
    }
    sorted.count = count;
    return sorted;
}

static DiceList keep_pool(Frame *frame, size_t variable) {
    if (!frame->kept) {
        frame->kept = ARENA_ARRAY(frame->room, DiceList, frame->rule->variables.count);
        frame->kept_faces = ARENA_ARRAY(frame->room, ValueList, frame->rule->variables.count);
    }
    const DiceList *pool = &frame->player->pool;
    const DiceList sorted = sorted_pool(frame->player);
    frame->kept[variable].count = frame->kept_faces[variable].count = 0;
    for (size_t i = 0; i < pool->count; i++) {
        LIST_PUSH(frame->room, frame->kept[variable], pool->items[i]);
        LIST_PUSH(frame->room, frame->kept_faces[variable], sorted.items[i].face);
    }
    return *pool;
}

/* The dice that a reading looks at, or that it counts. */
static bool pick_dice(Frame *frame, const Reading *reading, Span span, DiceList *picked) {
    Player *player = frame->player;
    const bool ordered = reading->kind == READ_RUN || reading->nth || reading->keep.end != END_NONE;
    if (ordered && !pool_has_numbers(frame, span)) {
        return false;
    }
    switch (reading->kind) {
    case READ_ALIKE:
        *picked = longest_stretch(sorted_pool(player), 0);
        return true;
    case READ_RUN:
        *picked = longest_stretch(one_of_each_face(sorted_pool(player)), 1);
        return true;
    case READ_POOL:
        *picked = keep_pool(frame, reading->variable);
        return true;
    default:
        *picked = player->pool;
        return !ordered || (reading->nth ? take_nth(frame, reading->nth, picked)
                                         : take_portion(frame, reading->keep, picked));
    }
}

static bool add_up(Frame *frame, const Expr *each, Span span, DiceList dice, Value *sum) {
    const Expr face = {EXPR_FIELD, span, .field = FIELD_DIE};
    Scope still = frame_still(frame);
    *sum = value_number(0);
    for (size_t i = 0; i < dice.count; i++) {
        still.die = dice.items[i].face;
        still.unit = dice.items[i].unit;
        if (!play_add_reading(frame, each ? each : &face, &still, dice.count, sum)) {
            return false;
        }
    }
    return true;
}

bool play_reading(Frame *frame, const Reading *reading, const Expr *expr) {
    const Span span = expr ? expr->span : node_span(reading->node);
    DiceList dice = {0};
    if (!pick_dice(frame, reading, span, &dice)) {
        return false;
    }
    Value value = value_number((int64_t)dice.count);
    if (reading->kind == READ_SUM && !add_up(frame, reading->each, span, dice, &value)) {
        return false;
    }
    const EventKind kind = reading->kind == READ_POOL ? EVENT_KEEP : EVENT_READING;
    frame_tell_dice(frame,
                    (Event){expr ? EVENT_TOTAL : kind, .expr = expr, .value = value,
                            .variable = reading->variable, .reading = reading},
                    dice);
    LIST_PUSH(frame->player->arena, frame->player->stack, value);
    return true;
}

void play_keep_readings(Frame *frame, const Step *step) {
    ValueList *stack = &frame->player->stack;
    stack->count -= step->readings.count;
    for (size_t i = 0; i < step->readings.count; i++) {
        frame_set(frame, step->readings.items[i].variable, stack->items[stack->count + i]);
    }
}
