/* Dice and pools, die by die. rule.h gives the order of a roll. */
#include <stdlib.h>

#include "rules/odds/play/play_state.h"

enum {
    ROUNDS_BEFORE_DOUBT = 16 /* of rerolls, before looking whether any face can stand */
};

/* Pushes the count and the sides. */
static bool size_group(Frame *frame, const Expr *group) {
    Player *player = frame->player;
    int64_t count = 0;
    int64_t sides = group->die ? (int64_t)group->die->faces.count : 0;
    if (!evaluate_count(group->operands[0], &frame->scope, &count, frame->fault) ||
        (!group->die &&
         !evaluate_number(group->operands[1], &frame->scope, &sides, frame->fault))) {
        return false;
    }
    if (sides < 1) {
        return frame_fail(frame, (Fault){FAULT_NO_SIDES, group->span, value_number(sides)});
    }
    LIST_PUSH(player->arena, player->stack, value_number(count));
    LIST_PUSH(player->arena, player->stack, value_number(sides));
    return frame_within(frame, LIMIT_DICE, count, group->span) &&
           frame_within(frame, LIMIT_FACES, sides, group->span);
}

static bool roll_die(Frame *frame, RolledDie *die) {
    const Luck *luck = &frame->player->luck;
    return frame_work(frame, 1) && luck->roll(luck->context, frame->rule, die);
}

static bool add_die(Frame *frame, RolledDie die, Span span) {
    Player *player = frame->player;
    if (!frame_within(frame, LIMIT_DICE, (int64_t)player->pool.count + 1, span) ||
        !roll_die(frame, &die)) {
        return false;
    }
    LIST_PUSH(player->arena, player->pool, die);
    return true;
}

static bool roll_groups(Frame *frame, const Expr *const *groups, size_t group_count) {
    Player *player = frame->player;
    const size_t base = player->stack.count;
    for (size_t i = 0; i < group_count; i++) {
        if (!size_group(frame, groups[i])) {
            return false;
        }
    }
    player->stack.count = base;
    player->pool.count = 0;
    for (size_t i = 0; i < group_count; i++) {
        const Value *size = &player->stack.items[base + 2 * i];
        const RolledDie die = {.sides = size[1].number, .die = groups[i]->die};
        for (int64_t rolled = 0; rolled < size[0].number; rolled++) {
            if (!add_die(frame, die, groups[i]->span)) {
                return false;
            }
        }
    }
    return true;
}

static bool add_to_sum(Frame *frame, Value value, size_t count, Span span, Value *sum) {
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

static void tell_dice(Frame *frame, Event event, const RolledDie *dice, size_t count) {
    event.dice = dice;
    event.count = count;
    frame_tell(frame, event);
}

bool play_dice(Frame *frame, const Expr *expr, Value *total) {
    const DiceList *pool = &frame->player->pool;
    if (!roll_groups(frame, &expr, 1)) {
        return false;
    }
    *total = value_number(0);
    bool added = true;
    for (size_t i = 0; i < pool->count && added; i++) {
        added = add_to_sum(frame, pool->items[i].face, pool->count, expr->span, total);
    }
    tell_dice(frame, (Event){EVENT_DICE, .expr = expr, .value = *total}, pool->items, pool->count);
    return added;
}

static bool face_meets(Frame *frame, const Expr *condition, Scope scope, Value face, bool *holds) {
    scope.die = face;
    scope.looked_up = NULL;
    return frame_work(frame, 1) && evaluate_test(condition, &scope, holds, frame->fault);
}

static bool some_face_stands(Frame *frame, const Expr *reroll, const Scope *still, RolledDie die) {
    bool holds = true;
    for (int64_t i = 0; i < die.sides && holds; i++) {
        const Value face = die.die ? die.die->faces.items[i] : value_number(i + 1);
        if (!face_meets(frame, reroll, *still, face, &holds)) {
            return false;
        }
    }
    return !holds || frame_fail(frame, (Fault){FAULT_ENDLESS_REROLL, reroll->span});
}

static bool reroll_round(Frame *frame, const Expr *reroll, const Scope *still, bool in_doubt) {
    Player *player = frame->player;
    player->fresh.count = player->replaced.count = 0;
    for (size_t i = 0; i < player->pool.count; i++) {
        RolledDie *die = &player->pool.items[i];
        bool again = false;
        if (!face_meets(frame, reroll, *still, die->face, &again)) {
            return false;
        }
        if (again) {
            LIST_PUSH(player->arena, player->replaced, *die);
            if ((in_doubt && !some_face_stands(frame, reroll, still, *die)) ||
                !roll_die(frame, die)) {
                return false;
            }
            LIST_PUSH(player->arena, player->fresh, *die);
        }
    }
    if (player->fresh.count > 0) {
        tell_dice(frame, (Event){EVENT_REROLL, .replaced = player->replaced.items},
                  player->fresh.items, player->fresh.count);
    }
    return true;
}

static bool reroll(Frame *frame, const Pool *pool, const Scope *still) {
    for (size_t round = 1; pool->reroll; round++) {
        if (!reroll_round(frame, pool->reroll, still, round == ROUNDS_BEFORE_DOUBT)) {
            return false;
        }
        if (!pool->reroll_all || frame->player->fresh.count == 0) {
            break;
        }
    }
    return true;
}

static bool explode(Frame *frame, const Pool *pool, const Scope *still) {
    const DiceList *dice = &frame->player->pool;
    int64_t cap = 0;
    if (pool->cap && !evaluate_count(pool->cap, still, &cap, frame->fault)) {
        return false;
    }
    for (size_t next = 0; cap > 0 && next < dice->count; cap--) {
        const size_t end = dice->count;
        for (; next < end; next++) {
            bool holds = false;
            if (!face_meets(frame, pool->explode, *still, dice->items[next].face, &holds) ||
                (holds && !add_die(frame, dice->items[next], pool->explode->span))) {
                return false;
            }
        }
        if (dice->count > end) {
            tell_dice(frame, (Event){EVENT_EXPLODE}, dice->items + end, dice->count - end);
        }
    }
    return true;
}

static int compare_highest_first(const void *left, const void *right) {
    const RolledDie *a = left;
    const RolledDie *b = right;
    if (a->face.number != b->face.number) {
        return a->face.number > b->face.number ? -1 : 1;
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

/* Those dice at one end of the sorted pool. */
static bool take_portion(Frame *frame, Portion portion, const Scope *still, DiceList *taken) {
    int64_t count = 0;
    if (!evaluate_count(portion.count, still, &count, frame->fault)) {
        return false;
    }
    *taken = sorted_pool(frame->player);
    if ((uint64_t)count < taken->count) {
        taken->items += portion.end == END_LOWEST ? taken->count - (size_t)count : 0;
        taken->count = (size_t)count;
    }
    return true;
}

static bool drop(Frame *frame, Portion portion, const Scope *still) {
    Player *player = frame->player;
    DiceList dropped = {0};
    if (portion.end != END_NONE && !take_portion(frame, portion, still, &dropped)) {
        return false;
    }
    if (dropped.count > 0) {
        tell_dice(frame, (Event){EVENT_DROP}, dropped.items, dropped.count);
        player->pool.count -= dropped.count;
        const size_t first = portion.end == END_HIGHEST ? dropped.count : 0;
        for (size_t i = 0; i < player->pool.count; i++) {
            player->pool.items[i] = player->sorted.items[first + i];
        }
    }
    return true;
}

bool play_add_reading(Frame *frame, const Expr *each, const Scope *scope, size_t count,
                      Value *sum) {
    Value value = {0};
    return frame_work(frame, 1) && evaluate(each, scope, &value, frame->fault) &&
           add_to_sum(frame, value, count, each->span, sum);
}

static bool take_nth(Frame *frame, const Expr *nth, const Scope *still, DiceList *taken) {
    int64_t place = 0;
    if (!evaluate_number(nth, still, &place, frame->fault)) {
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

/* Pushes its value. */
static bool read_pool(Frame *frame, const Reading *reading, Scope still) {
    Player *player = frame->player;
    DiceList seen = player->pool;
    if ((reading->keep.end != END_NONE && !take_portion(frame, reading->keep, &still, &seen)) ||
        (reading->nth && !take_nth(frame, reading->nth, &still, &seen))) {
        return false;
    }
    const Expr face = {EXPR_FIELD, node_span(reading->node), .field = FIELD_DIE};
    Value sum = {0};
    for (size_t i = 0; i < seen.count; i++) {
        still.die = seen.items[i].face;
        if (!play_add_reading(frame, reading->each ? reading->each : &face, &still, seen.count,
                              &sum)) {
            return false;
        }
    }
    tell_dice(
        frame,
        (Event){EVENT_READING, .value = sum, .variable = reading->variable, .reading = reading},
        seen.items, seen.count);
    LIST_PUSH(player->arena, player->stack, sum);
    return true;
}

void play_keep_readings(Frame *frame, const Step *step) {
    ValueList *stack = &frame->player->stack;
    stack->count -= step->readings.count;
    for (size_t i = 0; i < step->readings.count; i++) {
        frame_set(frame, step->readings.items[i].variable, stack->items[stack->count + i]);
    }
}

bool play_roll(Frame *frame, const Step *step) {
    const Pool *pool = &step->pool;
    if (!roll_groups(frame, pool->groups.items, pool->groups.count)) {
        return false;
    }
    tell_dice(frame, (Event){EVENT_DICE}, frame->player->pool.items, frame->player->pool.count);
    Scope still = frame->scope;
    still.chance = NULL;
    if (!reroll(frame, pool, &still) || !explode(frame, pool, &still) ||
        !drop(frame, pool->drop, &still)) {
        return false;
    }
    for (size_t i = 0; i < step->readings.count; i++) {
        if (!read_pool(frame, &step->readings.items[i], still)) {
            return false;
        }
    }
    play_keep_readings(frame, step);
    return true;
}
