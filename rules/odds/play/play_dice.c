/* Rolls dice and pools, die by die. rule.h gives the order of a roll. */
#include "rules/odds/play/play_state.h"

enum {
    ROUNDS_BEFORE_DOUBT = 16 /* of rerolls, before looking whether any face can stand */
};

/* Pushes the count, the sides and the unit. */
static bool size_group(Frame *frame, const Expr *group, const Expr *bearer) {
    Player *player = frame->player;
    Scope scope = frame->scope;
    if (bearer && !evaluate(bearer, &frame->scope, &scope.unit, frame->fault)) {
        return false;
    }
    int64_t count = 0;
    int64_t sides = group->die ? (int64_t)group->die->faces.count : 0;
    if (!evaluate_count(group->operands[0], &scope, &count, frame->fault) ||
        (!group->die && !evaluate_number(group->operands[1], &scope, &sides, frame->fault))) {
        return false;
    }
    if (sides < 1) {
        return frame_fail(frame, (Fault){FAULT_NO_SIDES, group->span, value_number(sides)});
    }
    LIST_PUSH(player->arena, player->stack, value_number(count));
    LIST_PUSH(player->arena, player->stack, value_number(sides));
    LIST_PUSH(player->arena, player->stack, scope.unit);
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

static bool roll_groups(Frame *frame, const Pool *pool) {
    Player *player = frame->player;
    const Expr *const *groups = pool->groups.items;
    const size_t base = player->stack.count;
    for (size_t i = 0; i < pool->groups.count; i++) {
        if (!size_group(frame, groups[i],
                        pool->bearers.count > 0 ? pool->bearers.items[i] : NULL)) {
            return false;
        }
    }
    player->stack.count = base;
    player->pool.count = 0;
    for (size_t i = 0; i < pool->groups.count; i++) {
        const Value *size = &player->stack.items[base + 3 * i];
        const RolledDie die = {.sides = size[1].number, .die = groups[i]->die, .unit = size[2]};
        for (int64_t rolled = 0; rolled < size[0].number; rolled++) {
            if (!add_die(frame, die, groups[i]->span)) {
                return false;
            }
        }
    }
    return true;
}

/* What a condition sees of one die. Its look-ups are not told. */
static Scope scope_of_die(const Frame *frame, RolledDie die) {
    return (Scope){frame->variables, frame->cards_left, die.face, die.unit};
}

static bool die_meets(Frame *frame, const Expr *condition, RolledDie die, bool *holds) {
    const Scope scope = scope_of_die(frame, die);
    return frame_work(frame, 1) && evaluate_test(condition, &scope, holds, frame->fault);
}

/* It is the fault `endless` if every face of the die meets the condition. */
static bool some_face_stands(Frame *frame, const Expr *condition, RolledDie die,
                             FaultKind endless) {
    bool holds = true;
    for (int64_t i = 0; i < die.sides && holds; i++) {
        die.face = die.die ? die.die->faces.items[i] : value_number(i + 1);
        if (!die_meets(frame, condition, die, &holds)) {
            return false;
        }
    }
    return !holds || frame_fail(frame, (Fault){endless, condition->span});
}

static bool reroll_round(Frame *frame, const Expr *reroll, bool in_doubt) {
    Player *player = frame->player;
    player->fresh.count = player->replaced.count = 0;
    for (size_t i = 0; i < player->pool.count; i++) {
        RolledDie *die = &player->pool.items[i];
        bool again = false;
        if (!die_meets(frame, reroll, *die, &again)) {
            return false;
        }
        if (again) {
            LIST_PUSH(player->arena, player->replaced, *die);
            if ((in_doubt && !some_face_stands(frame, reroll, *die, FAULT_ENDLESS_REROLL)) ||
                !roll_die(frame, die)) {
                return false;
            }
            LIST_PUSH(player->arena, player->fresh, *die);
        }
    }
    if (player->fresh.count > 0) {
        frame_tell_dice(frame, (Event){EVENT_REROLL, .replaced = player->replaced.items},
                        player->fresh);
    }
    return true;
}

static bool reroll(Frame *frame, const Pool *pool) {
    for (size_t round = 1; pool->reroll; round++) {
        if (!reroll_round(frame, pool->reroll, round == ROUNDS_BEFORE_DOUBT)) {
            return false;
        }
        if (!pool->reroll_all || frame->player->fresh.count == 0) {
            break;
        }
    }
    return true;
}

static bool find_cap(Frame *frame, const Pool *pool, RolledDie die, int64_t *cap) {
    const Scope scope = scope_of_die(frame, die);
    *cap = INT64_MAX;
    return !pool->cap || evaluate_count(pool->cap, &scope, cap, frame->fault);
}

/* The die at `place` is the latest of an explosion that has `brought` so many. */
static bool explode_die(Frame *frame, const Pool *pool, size_t place, int64_t brought) {
    Player *player = frame->player;
    const RolledDie die = player->pool.items[place];
    int64_t cap = 0;
    bool holds = false;
    if (!find_cap(frame, pool, die, &cap) ||
        (brought < cap && !die_meets(frame, pool->explode, die, &holds))) {
        return false;
    }
    if (!holds) {
        return true;
    }
    const size_t first = player->firsts.items[place];
    LIST_PUSH(player->arena, player->firsts, first);
    return (pool->cap || brought > 0 ||
            some_face_stands(frame, pool->explode, die, FAULT_ENDLESS_EXPLOSION)) &&
           add_die(frame, die, pool->explode->span);
}

static bool compound(Frame *frame, size_t first_dice, Span span) {
    Player *player = frame->player;
    DiceList *dice = &player->pool;
    for (size_t i = first_dice; i < dice->count; i++) {
        Value *face = &dice->items[player->firsts.items[i]].face;
        Value sum = {0};
        if (!play_add(frame, *face, 2, span, &sum) ||
            !play_add(frame, dice->items[i].face, 2, span, &sum)) {
            return false;
        }
        *face = sum;
    }
    dice->count = first_dice;
    frame_tell_dice(frame, (Event){EVENT_COMPOUND}, *dice);
    return true;
}

static bool explode(Frame *frame, const Pool *pool) {
    Player *player = frame->player;
    const DiceList *dice = &player->pool;
    const size_t first_dice = dice->count;
    if (first_dice == 0) {
        return pool->bearers.count > 0 || find_cap(frame, pool, (RolledDie){0}, &(int64_t){0});
    }
    player->firsts.count = 0;
    for (size_t i = 0; i < first_dice; i++) {
        LIST_PUSH(player->arena, player->firsts, i);
    }
    size_t next = 0;
    for (int64_t round = 0; next < dice->count; round++) {
        const size_t end = dice->count;
        for (; next < end; next++) {
            if (!explode_die(frame, pool, next, round)) {
                return false;
            }
        }
        if (dice->count > end) {
            frame_tell_dice(frame, (Event){EVENT_EXPLODE},
                            (DiceList){dice->items + end, dice->count - end, 0});
        }
    }
    return !pool->compound || dice->count == first_dice ||
           compound(frame, first_dice, pool->explode->span);
}

static bool recall(Frame *frame, const Expr *name) {
    Player *player = frame->player;
    Value count = {0};
    if (!evaluate(name, &frame->scope, &count, frame->fault)) {
        return false;
    }
    player->pool.count = 0;
    for (int64_t i = 0; i < count.number; i++) {
        LIST_PUSH(player->arena, player->pool, frame->kept[name->variable].items[i]);
    }
    frame_tell_dice(frame, (Event){EVENT_RECALL, .variable = name->variable}, player->pool);
    return frame_work(frame, player->pool.count);
}

/* Leaves the dice in the player's pool. */
static bool lay_out(Frame *frame, const Pool *pool) {
    if (pool->kept) {
        return recall(frame, pool->kept);
    }
    if (!roll_groups(frame, pool)) {
        return false;
    }
    frame_tell_dice(frame, (Event){EVENT_DICE}, frame->player->pool);
    return reroll(frame, pool) && (!pool->explode || explode(frame, pool)) &&
           play_drop(frame, pool->drop);
}

bool play_dice(Frame *frame, const Expr *expr, Value *total) {
    Player *player = frame->player;
    if (expr->kind == EXPR_ROLL) {
        if (!lay_out(frame, &expr->roll->pool) ||
            !play_reading(frame, expr->roll->readings.items, expr)) {
            return false;
        }
        *total = player->stack.items[--player->stack.count];
        return true;
    }
    if (!roll_groups(frame, &(Pool){.groups = {&expr, 1, 1}})) {
        return false;
    }
    *total = value_number(0);
    bool added = true;
    for (size_t i = 0; i < player->pool.count && added; i++) {
        added = play_add(frame, player->pool.items[i].face, player->pool.count, expr->span, total);
    }
    frame_tell_dice(frame, (Event){EVENT_DICE, .expr = expr, .value = *total}, player->pool);
    return added;
}

bool play_roll(Frame *frame, const Step *step) {
    if (!lay_out(frame, &step->pool)) {
        return false;
    }
    for (size_t i = 0; i < step->readings.count; i++) {
        if (!play_reading(frame, &step->readings.items[i], NULL)) {
            return false;
        }
    }
    play_keep_readings(frame, step);
    return true;
}
