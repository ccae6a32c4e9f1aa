/* Where every reading looks at every die, a pool is a sum of independent dice. Otherwise order
 * matters, and the dice are shared out face by face. */
#include <stdlib.h>

#include "rules/odds/rolls/dice_group.h"
#include "rules/odds/rolls/dice_totals.h"
#include "rules/odds/rolls/endless_explosions.h"
#include "rules/odds/rolls/face_by_face.h"
#include "rules/odds/rolls/kept_dice.h"

/* Starts a sum in the dealer's `now`. Returns room for one row. */
static Value *start_sum(Dealer *dealer, size_t width) {
    Value *row = ARENA_ARRAY(dealer->scratch, Value, width);
    for (size_t i = 0; i < width; i++) {
        row[i] = value_unset();
    }
    bag_clear(&dealer->now, width);
    bag_add_weight(&dealer->now, row, weight_one());
    return row;
}

/* Adds `times` independent draws from a spread to that sum. */
static bool add_to_sum(const Request *request, const Spread *spread, int64_t times, Value *row) {
    Dealer *dealer = request->dealer;
    if (!spread || !budget_allows_digits(dealer->budget, spread->total, (uint64_t)times)) {
        return false;
    }
    for (; times > 0; times--) {
        bag_clear(&dealer->next, spread->width);
        for (size_t i = 0; i < bag_count(&dealer->now); i++) {
            for (size_t j = 0; j < spread->count; j++) {
                if (!share_add_rows(request, spread->width, bag_row(&dealer->now, i),
                                    spread_row(spread, j), row) ||
                    !bag_add(&dealer->next, row, bag_weight(&dealer->now, i),
                             &spread->weights[j])) {
                    return false;
                }
            }
        }
        bag_swap(&dealer->now, &dealer->next);
    }
    return true;
}

static bool read_face(const Request *request, const Dice *dice, Value face, Value *row) {
    bool watched = false;
    for (size_t i = 0; i < request->reading_count; i++) {
        if (!share_read(request, i, &(Kind){face, .unit = dice->unit}, &row[i])) {
            return false;
        }
        watched |= request->dealer->watched;
    }
    if (request->watches) {
        row[request->reading_count] = value_number(watched);
    }
    return true;
}

/* Rolls one more die for each chain in `now`. A chain that stops early is given the weight of the
 * dice that it might have had, so that all have one total. */
static bool extend_chains(const Request *request, const Dice *dice, int64_t added, Value *row,
                          mpz_ptr unrolled, mpz_ptr weight) {
    Dealer *dealer = request->dealer;
    const size_t width = request_width(request);
    Value *gains = ARENA_ARRAY(dealer->scratch, Value, width);
    whole_power(unrolled, dice->face_count, (uint64_t)(dice->cap - added));
    bag_clear(&dealer->next, width);
    for (size_t i = 0; i < dice->face_count; i++) {
        const Face *face = &dice->faces[i];
        const bool goes_on = face->explodes && added < dice->cap;
        mpz_set(weight, added == 0 ? face->first : weight_one());
        if (mpz_sgn(weight) == 0 || (dice->cut && face->explodes && !goes_on)) {
            continue;
        }
        if (!goes_on) {
            mpz_mul(weight, weight, unrolled);
        }
        bool going = read_face(request, dice, face->value, gains);
        for (size_t j = 0; going && j < bag_count(&dealer->now); j++) {
            going = share_add_rows(request, width, bag_row(&dealer->now, j), gains, row) &&
                    bag_add(goes_on ? &dealer->next : &dealer->done, row,
                            bag_weight(&dealer->now, j), weight);
        }
        if (!going) {
            return false;
        }
    }
    bag_swap(&dealer->now, &dealer->next);
    return true;
}

/* Leaves in `done` the readings of one first die, with all that it adds. */
static bool read_one_die(const Request *request, const Dice *dice) {
    Value *row = start_sum(request->dealer, request_width(request));
    bag_clear(&request->dealer->done, request_width(request));
    mpz_t unrolled;
    mpz_t weight;
    mpz_inits(unrolled, weight, NULL);
    bool going = true;
    for (int64_t added = 0; going && added <= dice->cap; added++) {
        going = extend_chains(request, dice, added, row, unrolled, weight);
    }
    mpz_clears(unrolled, weight, NULL);
    return going;
}

/* Makes the group one of dice that do not explode, with a face for each total of a chain. */
static bool compound(const Request *request, Dice *dice) {
    Dealer *dealer = request->dealer;
    Request adding = *request;
    adding.readings = &(Reading){0};
    adding.reading_count = 1;
    adding.watches = false;
    const Spread *totals =
        read_one_die(&adding, dice) ? bag_spread(&dealer->done, dealer->scratch, 1, false) : NULL;
    if (!totals) {
        return false;
    }
    *dice = (Dice){dice->count, ARENA_ARRAY(dealer->scratch, Face, totals->count), totals->count,
                   .unit = dice->unit};
    for (size_t i = 0; i < totals->count; i++) {
        dice->faces[i] = (Face){totals->rows[i], &totals->weights[i]};
    }
    return budget_allows_digits(dealer->budget, totals->total, (uint64_t)dice->count);
}

static const Spread *sum_groups(const Request *request, const Dice *groups, size_t count) {
    Dealer *dealer = request->dealer;
    const size_t width = request_width(request);
    const Spread **parts = ARENA_ARRAY(dealer->scratch, const Spread *, count);
    int64_t *times = ARENA_ARRAY(dealer->scratch, int64_t, count);
    for (size_t i = 0; i < count; i++) {
        if (groups[i].count == 0) {
            continue;
        }
        if (!read_one_die(request, &groups[i])) {
            return NULL;
        }
        const bool power = power_suits(&dealer->done, groups[i].count);
        times[i] = power ? 1 : groups[i].count;
        const bool whole = count == 1 && times[i] == 1;
        Arena *arena = whole ? request->arena : dealer->scratch;
        parts[i] = power ? power_spread(&dealer->done, groups[i].count, arena)
                         : bag_spread(&dealer->done, arena, width, false);
        if (whole || !parts[i]) {
            return parts[i];
        }
    }
    Value *row = start_sum(dealer, width);
    for (size_t i = 0; i < count; i++) {
        if (times[i] > 0 && !add_to_sum(request, parts[i], times[i], row)) {
            return NULL;
        }
    }
    return bag_spread(&dealer->now, request->arena, width, false);
}

/* Once it is known how many dice of a group exploded and how many were added, the dice of each of
 * these sorts are alike and independent, and can be shared out as a group of their own. */
enum {
    SORT_EXPLODED = 1,
    SORT_ADDED = 2,
    SORT_COUNT = 4
};

typedef LIST(Kind) KindList;

typedef struct {
    size_t group[SORT_COUNT]; /* from 1; 0 if there are none of that sort */
} Sorts;

static Sorts list_kinds(Arena *arena, const Dice *dice, bool rerolled, KindList *kinds,
                        size_t *group_count) {
    Sorts sorts = {0};
    for (size_t added = 0; added <= (dice->cap > 0 && rerolled); added++) {
        for (size_t i = 0; i < dice->face_count; i++) {
            const Face *face = &dice->faces[i];
            mpz_srcptr weight = added ? weight_one() : face->first;
            size_t *group = &sorts.group[added * SORT_ADDED + (face->explodes && dice->cap > 0)];
            if (mpz_sgn(weight) > 0) {
                *group = *group == 0 ? ++*group_count : *group;
                LIST_PUSH(arena, *kinds, (Kind){face->value, NULL, *group - 1, weight, dice->unit});
            }
        }
    }
    if (!rerolled) {
        sorts.group[SORT_ADDED] = sorts.group[0];
        sorts.group[SORT_ADDED + SORT_EXPLODED] = sorts.group[SORT_EXPLODED];
    }
    return sorts;
}

/* Adds to `done` a chain with so many of each sort, if there can be one. */
static void add_chain(Dealer *dealer, const Dice *dice, Sorts sorts, const int64_t *counts) {
    Value *row = ARENA_ARRAY(dealer->scratch, Value, dealer->done.width);
    for (size_t sort = 0; sort < SORT_COUNT; sort++) {
        if (counts[sort] > 0 && sorts.group[sort] == 0) {
            return;
        }
        if (counts[sort] > 0) {
            row[sorts.group[sort] - 1].number += counts[sort];
        }
    }
    const int64_t unrolled = dice->cap - counts[SORT_ADDED] - counts[SORT_ADDED + SORT_EXPLODED];
    mpz_t weight;
    mpz_init(weight);
    whole_power(weight, dice->face_count, (uint64_t)unrolled);
    bag_add_weight(&dealer->done, row, weight);
    mpz_clear(weight);
}

/* How many dice of each sort the pool can have. The weights leave out those of the faces. */
static const Spread *count_sorts(const Request *request, const Dice *groups, const Sorts *sorts,
                                 size_t count, size_t width) {
    Dealer *dealer = request->dealer;
    Request counting = *request;
    counting.watches = false;
    Value *row = start_sum(dealer, width);
    for (size_t i = 0; i < count; i++) {
        const Dice *dice = &groups[i];
        if (dice->count == 0) {
            continue;
        }
        bag_clear(&dealer->done, width);
        add_chain(dealer, dice, sorts[i], (int64_t[]){dice->cap > 0 ? 1 : dice->count, 0, 0, 0});
        const int64_t most = dice->cap - dice->cut;
        for (int64_t more = 0; dice->cap > 0 && more <= most && !dealer->budget->spent; more++) {
            add_chain(dealer, dice, sorts[i], (int64_t[]){0, 1, more < dice->cap, more});
        }
        if (dealer->budget->spent ||
            !add_to_sum(&counting, bag_spread(&dealer->done, dealer->scratch, width, false),
                        dice->cap > 0 ? dice->count : 1, row)) {
            return NULL;
        }
    }
    return bag_spread(&dealer->now, dealer->scratch, width, false);
}

/* A portion, worked out. For `nth`, only the last die of the portion is looked at. */
typedef struct {
    End end;
    int64_t count;
    bool last_only;
} Cut;

static bool find_cut(const Request *request, Portion portion, const Expr *nth, Cut *cut) {
    *cut = (Cut){nth ? END_HIGHEST : portion.end, 0, nth != NULL};
    if (!nth) {
        return portion.end == END_NONE ||
               evaluate_count(portion.count, &request->scope, &cut->count, request->fault);
    }
    if (!evaluate_number(nth, &request->scope, &cut->count, request->fault)) {
        return false;
    }
    if (cut->count < 1) {
        *request->fault = (Fault){FAULT_NTH, nth->span, value_number(cut->count)};
    }
    return cut->count >= 1;
}

/* Places count from the highest die. */
static Window kept_by(Window window, Cut cut) {
    if (cut.end == END_NONE || cut.count > window.to - window.from) {
        return cut.last_only ? (Window){0} : window;
    }
    if (cut.end == END_LOWEST) {
        return (Window){window.to - cut.count, window.to};
    }
    return (Window){window.from + (cut.last_only ? cut.count - 1 : 0), window.from + cut.count};
}

/* Returns whether they count from the lowest die, as they do if that is the nearer end and no dice
 * are to be kept. */
static bool find_windows(const Request *request, const Cut *cuts, int64_t total, Window *windows) {
    const size_t count = request->reading_count;
    bool keeps = false;
    const Cut drop = cuts[count];
    const int64_t dropped = drop.count < total ? drop.count : total;
    const Window left =
        drop.end == END_HIGHEST ? (Window){dropped, total} : (Window){0, total - dropped};
    int64_t from_top = 0;
    int64_t from_bottom = 0;
    for (size_t i = 0; i < count; i++) {
        const Window window = windows[i] = kept_by(left, cuts[i]);
        keeps |= request->readings[i].kind == READ_POOL;
        if (window.from < window.to) {
            from_top = window.to > from_top ? window.to : from_top;
            from_bottom = total - window.from > from_bottom ? total - window.from : from_bottom;
        }
    }
    const bool upwards = from_bottom < from_top && !keeps;
    for (size_t i = 0; upwards && i < count; i++) {
        windows[i] = (Window){total - windows[i].to, total - windows[i].from};
    }
    return upwards;
}

static int compare_kinds(const void *first, const void *second) {
    const Kind *a = first;
    const Kind *b = second;
    const int order = faces_compare(&a->face, &b->face);
    return order != 0 ? order : (a->group > b->group) - (a->group < b->group);
}

static const Spread *share_groups(const Request *request, const Pool *pool, DiceList groups,
                                  const Cut *cuts) {
    Arena *scratch = request->dealer->scratch;
    KindList kinds = {0};
    size_t width = 0;
    Sorts *sorts = ARENA_ARRAY(scratch, Sorts, groups.count);
    for (size_t i = 0; i < groups.count; i++) {
        sorts[i] = list_kinds(scratch, &groups.items[i], pool->reroll != NULL, &kinds, &width);
    }
    Kind *rising = ARENA_ARRAY(scratch, Kind, kinds.count);
    if (kinds.count > 0) {
        qsort(kinds.items, kinds.count, sizeof *kinds.items, compare_kinds);
    }
    for (size_t i = 0; i < kinds.count; i++) {
        rising[i] = kinds.items[kinds.count - 1 - i];
    }
    const Spread *mixes = count_sorts(request, groups.items, sorts, groups.count, width);
    int64_t *counts = ARENA_ARRAY(scratch, int64_t, width);
    Window *windows = ARENA_ARRAY(scratch, Window, request->reading_count);
    share_begin(request);
    for (size_t mix = 0; mixes && mix < mixes->count; mix++) {
        int64_t total = 0;
        for (size_t i = 0; i < width; i++) {
            total += counts[i] = spread_row(mixes, mix)[i].number;
        }
        const bool upwards = find_windows(request, cuts, total, windows);
        const Sharing sharing = {upwards ? rising : kinds.items, kinds.count, counts, width,
                                 windows};
        if (!share_out(request, &sharing, &mixes->weights[mix])) {
            return NULL;
        }
    }
    return mixes ? share_finish(request) : NULL;
}

/* Whether it is sure to keep every die, so that their order does not matter. Words have none. */
static bool keeps_all(const Request *request, const Pool *pool, DiceList groups, Cut cut) {
    int64_t total = 0;
    bool plain = request->tail_bits > 0 && pool->compound && !cut.last_only;
    for (size_t i = 0; i < groups.count; i++) {
        total += groups.items[i].count;
        plain = plain && !pool->groups.items[i]->die;
    }
    return cut.end == END_NONE || (plain && cut.count >= total);
}

static const Spread *read_groups(const Request *request, const Pool *pool, DiceList groups) {
    Dealer *dealer = request->dealer;
    const size_t count = request->reading_count;
    Cut *cuts = ARENA_ARRAY(dealer->scratch, Cut, count + 1);
    if (!find_cut(request, pool->drop, NULL, &cuts[count])) {
        return NULL;
    }
    bool ordered = cuts[count].count > 0;
    for (size_t i = 0; i < count; i++) {
        if (!find_cut(request, request->readings[i].keep, request->readings[i].nth, &cuts[i])) {
            return NULL;
        }
        ordered |=
            !keeps_all(request, pool, groups, cuts[i]) || request->readings[i].kind != READ_SUM;
    }
    for (size_t i = 0; pool->compound && i < groups.count; i++) {
        if (groups.items[i].cap > 0 && !compound(request, &groups.items[i])) {
            return NULL;
        }
    }
    if (ordered || request->hands || !dealer->fast_paths) {
        return share_groups(request, pool, groups, cuts);
    }
    return sum_groups(request, groups.items, groups.count);
}

const Spread *pool_spread(const Request *request, const Pool *pool, const Value *sizes) {
    Arena *scratch = request->dealer->scratch;
    arena_clear(scratch);
    DiceList groups = {0};
    if (!dice_prepare(request, pool, sizes, &groups)) {
        return NULL;
    }
    if (!pool->explode || pool->cap) {
        return read_groups(request, pool, groups);
    }
    DiceList rolled = groups;
    rolled.items = arena_copy(scratch, groups.items, groups.count * sizeof *groups.items);
    const Spread *spread = read_groups(request, pool, groups);
    return spread ? explosion_add_tail(request, rolled, spread) : NULL;
}
