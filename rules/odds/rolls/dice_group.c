#include "rules/odds/rolls/dice_group.h"

#include "rules/odds/rolls/endless_explosions.h"
#include "rules/odds/rolls/kept_dice.h"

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

static bool test_face(const Request *request, const Expr *test, const Dice *dice, Value face,
                      bool *holds) {
    Scope scope = request->scope;
    scope.die = face;
    scope.unit = dice->unit;
    if (!evaluate_test(test, &scope, holds, request->fault)) {
        request->dealer->culprit = face;
        return false;
    }
    return budget_spend(request->dealer->budget, WORK_STEP + 10 * (uint64_t)test->span.length);
}

static void keep_weight(Arena *arena, mpz_ptr kept, uint64_t weight) {
    mpz_t whole;
    mpz_init(whole);
    whole_set(whole, weight);
    whole_keep(arena, kept, whole);
    mpz_clear(whole);
}

static bool apply_reroll(const Request *request, const Pool *pool, Dice *dice) {
    Arena *scratch = request->dealer->scratch;
    mpz_ptr weights = arena_alloc(scratch, 2, sizeof(mpz_t)); /* if it stands, and if not */
    uint64_t rerolled = 0;
    for (size_t i = 0; i < dice->face_count; i++) {
        bool again = false;
        if (!test_face(request, pool->reroll, dice, dice->faces[i].value, &again)) {
            return false;
        }
        dice->faces[i].first = &weights[again];
        rerolled += again;
    }
    if (pool->reroll_all && rerolled == dice->face_count) {
        *request->fault = (Fault){FAULT_ENDLESS_REROLL, pool->reroll->span};
        return false;
    }
    keep_weight(scratch, &weights[0], pool->reroll_all ? 1 : dice->face_count + rerolled);
    keep_weight(scratch, &weights[1], pool->reroll_all ? 0 : rerolled);
    return true;
}

/* A face that no first die can show is tested only if there can be added dice. */
static bool apply_explode(const Request *request, const Pool *pool, Dice *dice, int64_t cap) {
    for (int added = 0; added <= (dice->cap > 1); added++) {
        for (size_t i = 0; i < dice->face_count; i++) {
            Face *face = &dice->faces[i];
            if ((mpz_sgn(face->first) == 0) == added &&
                !test_face(request, pool->explode, dice, face->value, &face->explodes)) {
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
        dice->faces[i] = (Face){
            group->die ? group->die->faces.items[i] : value_number((int64_t)i + 1), weight_one()};
    }
    return budget_spend(budget, 10 * dice->face_count) &&
           (!pool->reroll || apply_reroll(request, pool, dice)) &&
           (cap == 0 || apply_explode(request, pool, dice, cap));
}

static bool prepare_kept(const Request *request, const Expr *kept, DiceList *groups) {
    Arena *scratch = request->dealer->scratch;
    Value number = {0};
    if (!evaluate(kept, &request->scope, &number, request->fault)) {
        return false;
    }
    const Reading *reading = request->readings;
    const bool ordered = reading->keep.count || reading->nth || reading->kind == READ_RUN;
    for (const Hand *hand = kept_dice(request->dealer, scratch, number); hand;
         hand = hand->before) {
        if (ordered && value_is_word(hand->face)) {
            *request->fault = (Fault){FAULT_WORD_AS_NUMBER, kept->span, hand->face};
            return false;
        }
        Face *face = ARENA_NEW(scratch, Face);
        *face = (Face){hand->face, weight_one()};
        LIST_PUSH(scratch, *groups, (Dice){hand->count, face, 1});
    }
    return true;
}

static bool find_cap(const Request *request, const Pool *pool, int64_t *cap) {
    *cap = pool->explode ? INT64_MAX : 0;
    return !pool->cap || (evaluate_count(pool->cap, &request->scope, cap, request->fault) &&
                          check_size(request, value_number(*cap), 0, LIMIT_DICE, pool->cap->span));
}

bool dice_prepare(const Request *request, const Pool *pool, const Value *sizes, DiceList *groups) {
    if (pool->kept) {
        return prepare_kept(request, pool->kept, groups);
    }
    const size_t count = pool->groups.count;
    *groups = (DiceList){ARENA_ARRAY(request->dealer->scratch, Dice, count), count, count};
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        const Span span = pool->groups.items[i]->span;
        if (!check_size(request, sizes[2 * i], 0, LIMIT_DICE, span) ||
            !check_size(request, sizes[2 * i + 1], 1, LIMIT_FACES, span)) {
            return false;
        }
        if (sizes[2 * i].number > INT32_MAX - total) {
            return budget_refuse(request->dealer->budget, LIMIT_DIGITS);
        }
        total += groups->items[i].count = sizes[2 * i].number;
    }
    int64_t cap = 0;
    bool going = check_size(request, value_number(total), 0, LIMIT_DICE, request->span) &&
                 find_cap(request, pool, &cap);
    for (size_t i = 0; going && i < count; i++) {
        Dice *dice = &groups->items[i];
        going = (pool->bearers.count == 0 ||
                 evaluate(pool->bearers.items[i], &request->scope, &dice->unit, request->fault)) &&
                prepare_group(request, pool, pool->groups.items[i], sizes[2 * i + 1].number, cap,
                              dice) &&
                (pool->cap || dice->cap == 0 || explosion_cut(request, pool, total, dice));
    }
    return going;
}
