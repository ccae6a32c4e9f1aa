#include "rules/odds/rolls/dice_group.h"

/* The square of the sides is a weight. */
#define MOST_SIDES ((int64_t)1 << 31)

static bool check_size(const Request *request, Value size, int64_t least, Limit limit, Span span) {
    if (value_is_word(size)) {
        *request->fault = (Fault){FAULT_WORD_AS_NUMBER, span, size};
    } else if (size.number < least) {
        *request->fault = (Fault){least == 0 ? FAULT_NEGATIVE_COUNT : FAULT_NO_SIDES, span, size};
    } else if (size.number > request->dealer->budget->limits.most[limit]) {
        *request->fault = (Fault){FAULT_LIMIT, span, size, .index = limit};
    } else {
        return true;
    }
    return false;
}

static bool test_face(const Request *request, const Expr *test, Value face, bool *holds) {
    Scope scope = request->scope;
    scope.die = face;
    if (!evaluate_test(test, &scope, holds, request->fault)) {
        request->dealer->culprit = face;
        return false;
    }
    return budget_spend(request->dealer->budget, WORK_STEP + 10 * (uint64_t)test->span.length);
}

static bool apply_reroll(const Request *request, const Pool *pool, Dice *dice) {
    uint64_t rerolled = 0;
    for (size_t i = 0; i < dice->face_count; i++) {
        bool again = false;
        if (!test_face(request, pool->reroll, dice->faces[i].value, &again)) {
            return false;
        }
        dice->faces[i].first = !again;
        rerolled += again;
    }
    if (pool->reroll_all && rerolled == dice->face_count) {
        *request->fault = (Fault){FAULT_ENDLESS_REROLL, pool->reroll->span};
        return false;
    }
    for (size_t i = 0; !pool->reroll_all && i < dice->face_count; i++) {
        dice->faces[i].first = dice->faces[i].first * dice->face_count + rerolled;
    }
    return true;
}

/* A face that no first die can show is tested only if there can be added dice. */
static bool apply_explode(const Request *request, const Pool *pool, Dice *dice, int64_t cap) {
    for (int added = 0; added <= (dice->cap > 1); added++) {
        for (size_t i = 0; i < dice->face_count; i++) {
            Face *face = &dice->faces[i];
            if ((face->first == 0) == added &&
                !test_face(request, pool->explode, face->value, &face->explodes)) {
                return false;
            }
            dice->cap = face->explodes ? cap : dice->cap;
        }
    }
    return true;
}

static bool prepare_group(const Request *request, const Pool *pool, const Expr *group,
                          int64_t sides, int64_t cap, Dice *dice) {
    Budget *budget = request->dealer->budget;
    if (dice->count == 0) {
        return true;
    }
    if (sides > MOST_SIDES || !budget_has_room(budget, (uint64_t)sides, 4 * sizeof(Face))) {
        return budget_refuse(budget, LIMIT_MEMORY);
    }
    dice->face_count = (size_t)sides;
    dice->faces = ARENA_ARRAY(request->dealer->scratch, Face, dice->face_count);
    for (size_t i = 0; i < dice->face_count; i++) {
        dice->faces[i] =
            (Face){group->die ? group->die->faces.items[i] : value_number((int64_t)i + 1), 1};
    }
    return budget_spend(budget, 10 * dice->face_count) &&
           (!pool->reroll || apply_reroll(request, pool, dice)) &&
           (cap == 0 || apply_explode(request, pool, dice, cap));
}

const Dice *dice_prepare(const Request *request, const Pool *pool, const Value *sizes) {
    Dice *groups = ARENA_ARRAY(request->dealer->scratch, Dice, pool->groups.count);
    int64_t total = 0;
    for (size_t i = 0; i < pool->groups.count; i++) {
        const Span span = pool->groups.items[i]->span;
        if (!check_size(request, sizes[2 * i], 0, LIMIT_DICE, span) ||
            !check_size(request, sizes[2 * i + 1], 1, LIMIT_FACES, span)) {
            return NULL;
        }
        groups[i].count = sizes[2 * i].number;
        if (groups[i].count > INT32_MAX - total) {
            budget_refuse(request->dealer->budget, LIMIT_DIGITS);
            return NULL;
        }
        total += groups[i].count;
    }
    int64_t cap = 0;
    if (!check_size(request, value_number(total), 0, LIMIT_DICE, request->span) ||
        (pool->explode &&
         (!evaluate_count(pool->cap, &request->scope, &cap, request->fault) ||
          !check_size(request, value_number(cap), 0, LIMIT_DICE, pool->cap->span)))) {
        return NULL;
    }
    for (size_t i = 0; i < pool->groups.count; i++) {
        if (!prepare_group(request, pool, pool->groups.items[i], sizes[2 * i + 1].number, cap,
                           &groups[i])) {
            return NULL;
        }
    }
    return groups;
}
