#include "rules/odds/rolls/face_by_face.h"

#include <string.h>

#include "rules/odds/rolls/kept_dice.h"
#include "rules/odds/states/state_graph.h"

/* Giving `count` to the kind at hand. */
typedef struct {
    int64_t placed, count;
    mpz_t ways;
    bool finishes; /* no reading looks further; `ways` takes in all that could follow */
    Value *gains;
} Move;

typedef struct {
    Move *items;
    size_t count, capacity;
    mpz_t all; /* the ways of all that is left, where rows may be cut off */
} Moves;

/* Rows are cut off by this many bits beyond the tail, since they are many. */
enum {
    SPARE_BITS = 14
};

/* A row is the readings; a serial number, where rows must not merge; what each group has left; and,
 * for each reading that is no sum, what it has seen of the latest faces. A finished row lacks the
 * last two parts. */
typedef struct {
    const Request *request;
    const Sharing *sharing;
    size_t width;
    int64_t total, reach; /* no reading looks at a place from `reach` on */
    mpz_ptr later;        /* for each group, the weight of the kinds after the one at hand */
    uint64_t later_cards;
    size_t patterns; /* how many readings are no sums */
    const Kind *kind;
    Value *values; /* of that kind, for each reading; unset until one is needed */
    bool *watched;
    Value *row;
    int64_t serial;
    size_t least_bits; /* a row whose ways come to fewer is cut off; 0 if none is */
    Keys lefts;        /* what is left to place, with... */
    LIST(Moves) moves; /* ...the moves from there */
    mpz_t ways, missed, part;
} Sharer;

bool share_read(const Request *request, size_t reading, const Kind *kind, Value *value) {
    const Expr *each = request->readings[reading].each;
    request->dealer->watched = false;
    if (!each) {
        *value = kind->card ? kind->card->fields[FIELD_CARD] : kind->face;
        if (!value_is_set(*value)) {
            *request->fault =
                (Fault){FAULT_NO_FIELD, request->span, .index = FIELD_CARD, .card = kind->card};
        }
        return value_is_set(*value);
    }
    Scope scope = request->scope;
    scope.die = kind->face;
    scope.card = kind->card;
    scope.unit = kind->unit;
    if (!evaluate(each, &scope, value, request->fault)) {
        request->dealer->culprit = kind->card ? value_unset() : kind->face;
        return false;
    }
    return budget_spend(request->dealer->budget, WORK_STEP + 10 * (uint64_t)each->span.length);
}

static bool fail(const Request *request, FaultKind kind, Value value) {
    *request->fault = (Fault){kind, request->span, value};
    return false;
}

bool share_add_rows(const Request *request, size_t width, const Value *a, const Value *b,
                    Value *sum) {
    for (size_t i = 0; i < width; i++) {
        if (!value_is_set(a[i]) || !value_is_set(b[i])) {
            sum[i] = value_is_set(a[i]) ? a[i] : b[i];
        } else if (value_is_word(a[i]) || value_is_word(b[i])) {
            return fail(request, FAULT_WORDS_ADDED, value_is_word(a[i]) ? a[i] : b[i]);
        } else if (request->watches && i == request->reading_count) {
            sum[i] = value_number(a[i].number | b[i].number);
        } else {
            int64_t number = 0;
            if (__builtin_add_overflow(a[i].number, b[i].number, &number)) {
                return fail(request, FAULT_OVERFLOW, a[i]);
            }
            sum[i] = value_number(number);
        }
    }
    return true;
}

/* How many of `count` places, from `placed` on, are in the window. */
static int64_t count_seen(Window window, int64_t placed, int64_t count) {
    const int64_t from = placed > window.from ? placed : window.from;
    const int64_t to = placed + count < window.to ? placed + count : window.to;
    return to > from ? to - from : 0;
}

/* What the sums gain when the places from `placed` on take `count` of the kind at hand. */
static bool find_gains(Sharer *sharer, int64_t placed, int64_t count, Value *gains) {
    const Request *request = sharer->request;
    bool watched = false;
    for (size_t i = 0; i < request->reading_count; i++) {
        const int64_t seen = count_seen(sharer->sharing->windows[i], placed, count);
        gains[i] = value_unset();
        if (seen == 0 || request->readings[i].kind != READ_SUM) {
            continue;
        }
        if (!value_is_set(sharer->values[i])) {
            if (!share_read(request, i, sharer->kind, &sharer->values[i])) {
                return false;
            }
            sharer->watched[i] = request->dealer->watched;
        }
        watched |= sharer->watched[i];
        gains[i] = sharer->values[i];
        if (seen > 1 && value_is_word(gains[i])) {
            return fail(request, FAULT_WORDS_ADDED, gains[i]);
        }
        if (__builtin_mul_overflow(sharer->values[i].number, seen, &gains[i].number)) {
            return fail(request, FAULT_OVERFLOW, sharer->values[i]);
        }
    }
    if (request->watches) {
        gains[request->reading_count] = value_number(watched);
    }
    return true;
}

static bool add_move(Sharer *sharer, Moves *moves, int64_t placed, int64_t count, mpz_srcptr ways) {
    Dealer *dealer = sharer->request->dealer;
    Move move = {.placed = placed,
                 .count = count,
                 .finishes = placed + count >= sharer->reach,
                 .gains = ARENA_ARRAY(dealer->moves, Value, sharer->width)};
    whole_keep(dealer->moves, move.ways, ways);
    LIST_PUSH(dealer->moves, *moves, move);
    return find_gains(sharer, placed, count, move.gains) &&
           budget_spend(dealer->budget, 2 * WORK_STEP + 4 * whole_words(ways));
}

/* Of `copies` in the deck, `count` can be drawn in C(copies, count) ways. */
static bool find_card_moves(Sharer *sharer, Moves *moves, int64_t left) {
    const uint64_t copies = sharer->kind->copies;
    uint64_t count =
        (uint64_t)left > sharer->later_cards ? (uint64_t)left - sharer->later_cards : 0;
    whole_binomial(sharer->ways, copies, count);
    for (; count <= copies && count <= (uint64_t)left; count++) {
        if (!add_move(sharer, moves, sharer->total - left, (int64_t)count, sharer->ways)) {
            return false;
        }
        whole_multiply(sharer->ways, sharer->ways, copies - count);
        whole_divide(sharer->ways, sharer->ways, count + 1);
    }
    return true;
}

/* Multiplies by the ways in which the dice of the groups but `spared` can show later kinds. */
static void times_the_rest(Sharer *sharer, mpz_ptr ways, const Value *lefts, size_t spared) {
    for (size_t group = 0; group < sharer->sharing->group_count; group++) {
        if (group != spared) {
            mpz_pow_ui(sharer->part, &sharer->later[group], (unsigned long)lefts[group].number);
            mpz_mul(ways, ways, sharer->part);
        }
    }
}

/* Of `left` dice, `count` can show this face in C(left, count) weight^count ways. All the counts
 * that pass the reach are one move, whose ways are what the smaller counts leave. */
static bool find_dice_moves(Sharer *sharer, Moves *moves, const Value *lefts, int64_t placed) {
    const size_t group = sharer->kind->group;
    mpz_srcptr weight = sharer->kind->weight;
    mpz_srcptr later = &sharer->later[group];
    const bool is_last = mpz_sgn(later) == 0;
    const uint64_t left = (uint64_t)lefts[group].number;
    const uint64_t enough = (uint64_t)(sharer->reach - placed);
    if (is_last && left < enough) {
        mpz_pow_ui(sharer->ways, weight, (unsigned long)left);
        return add_move(sharer, moves, placed, (int64_t)left, sharer->ways);
    }
    mpz_set_ui(sharer->ways, 1);
    mpz_set_ui(sharer->missed, 0);
    for (uint64_t count = 0; !is_last && count <= left && count < enough; count++) {
        if (!add_move(sharer, moves, placed, (int64_t)count, sharer->ways)) {
            return false;
        }
        mpz_add(sharer->missed, sharer->missed, sharer->ways);
        mpz_mul(sharer->missed, sharer->missed, later);
        whole_multiply(sharer->ways, sharer->ways, left - count);
        whole_divide(sharer->ways, sharer->ways, count + 1);
        mpz_mul(sharer->ways, sharer->ways, weight);
    }
    if (left < enough) {
        return true;
    }
    mpz_add(sharer->ways, weight, later);
    mpz_pow_ui(sharer->ways, sharer->ways, (unsigned long)left);
    mpz_pow_ui(sharer->part, later, (unsigned long)(left - enough));
    mpz_submul(sharer->ways, sharer->missed, sharer->part);
    times_the_rest(sharer, sharer->ways, lefts, group);
    return add_move(sharer, moves, placed, (int64_t)enough, sharer->ways);
}

static void count_all_ways(Sharer *sharer, Moves *moves, const Value *lefts) {
    const size_t group = sharer->kind->group;
    mpz_add(sharer->ways, sharer->kind->weight, &sharer->later[group]);
    mpz_pow_ui(sharer->ways, sharer->ways, (unsigned long)lefts[group].number);
    times_the_rest(sharer, sharer->ways, lefts, group);
    whole_keep(sharer->request->dealer->moves, moves->all, sharer->ways);
}

static const Moves *moves_from(Sharer *sharer, const Value *lefts) {
    const size_t groups = sharer->sharing->group_count;
    const size_t index = keys_add(&sharer->lefts, lefts, groups * sizeof *lefts);
    if (index == sharer->moves.count) {
        LIST_PUSH(sharer->request->dealer->moves, sharer->moves, (Moves){0});
        int64_t placed = sharer->total;
        for (size_t i = 0; i < groups; i++) {
            placed -= lefts[i].number;
        }
        Moves *moves = &sharer->moves.items[index];
        if (sharer->least_bits > 0) {
            count_all_ways(sharer, moves, lefts);
        }
        if (sharer->kind->card ? !find_card_moves(sharer, moves, lefts[0].number)
                               : !find_dice_moves(sharer, moves, lefts, placed)) {
            return NULL;
        }
    }
    return &sharer->moves.items[index];
}

/* How the face of the next kind stands to that of the one at hand. */
typedef enum {
    NEXT_SAME,
    NEXT_ADJACENT,
    NEXT_APART
} NextFace;

static NextFace next_face(const Sharer *sharer, const Move *move) {
    const Kind *kind = sharer->kind;
    if (move->finishes || kind + 1 == sharer->sharing->kinds + sharer->sharing->kind_count) {
        return NEXT_APART;
    }
    if (value_equal(kind[0].face, kind[1].face)) {
        return NEXT_SAME;
    }
    const uint64_t step = (uint64_t)kind[0].face.number - (uint64_t)kind[1].face.number;
    return step == 1 || step == UINT64_MAX ? NEXT_ADJACENT : NEXT_APART;
}

/* `memory` is twice the length of the run up to the face before, and 1 if this face has shown. */
static int64_t follow_run(int64_t *memory, int64_t seen, NextFace next) {
    const bool shown = seen > 0 || *memory % 2 == 1;
    const int64_t length = shown ? *memory / 2 + 1 : 0;
    if (next == NEXT_SAME) {
        *memory |= shown;
    } else {
        *memory = next == NEXT_ADJACENT ? 2 * length : 0;
    }
    return length;
}

/* Brings the readings that are no sums up to date in the row. */
static void follow_patterns(Sharer *sharer, const Move *move) {
    const Request *request = sharer->request;
    const NextFace next = next_face(sharer, move);
    Value *memories = &sharer->row[sharer->width + 1 + sharer->sharing->group_count];
    for (size_t i = 0; i < request->reading_count; i++) {
        const ReadingKind kind = request->readings[i].kind;
        if (kind == READ_SUM) {
            continue;
        }
        int64_t *memory = &(memories++)->number;
        int64_t read = sharer->row[i].number;
        int64_t size = count_seen(sharer->sharing->windows[i], move->placed, move->count);
        if (kind == READ_RUN) {
            size = follow_run(memory, size, next);
        } else {
            size += *memory;
            *memory = next == NEXT_SAME ? size : 0;
        }
        if (kind != READ_POOL) {
            read = size > read ? size : read;
        } else if (next != NEXT_SAME && size > 0) {
            read = kept_dice_add(request->dealer, read, sharer->kind->face, size);
        }
        sharer->row[i] = value_number(read);
    }
}

static bool make_move(Sharer *sharer, size_t from, const Move *move) {
    const Request *request = sharer->request;
    Dealer *dealer = request->dealer;
    const Value *before = bag_row(&dealer->now, from);
    const size_t width = sharer->width;
    if (!share_add_rows(request, width, before, move->gains, sharer->row)) {
        return false;
    }
    memcpy(&sharer->row[width], &before[width], (dealer->now.width - width) * sizeof *before);
    sharer->row[width].number = request->hands && sharer->kind->card ? ++sharer->serial : 0;
    sharer->row[width + 1 + sharer->kind->group].number -= move->count;
    if (sharer->patterns > 0) {
        follow_patterns(sharer, move);
    }
    BagEntry *entry = bag_add(move->finishes ? &dealer->done : &dealer->next, sharer->row,
                              bag_weight(&dealer->now, from), move->ways);
    if (entry && request->hands && !entry->hand) {
        entry->hand = dealer->now.entries.items[from].hand;
        if (move->count > 0) {
            Hand *hand = ARENA_NEW(dealer->scratch, Hand);
            *hand = (Hand){entry->hand, sharer->kind->face, move->count};
            entry->hand = hand;
        }
    }
    return entry != NULL;
}

/* Where play is cut off, so is a row too unlikely to matter, such as two dice that both explode
 * again and again. */
static bool make_moves(Sharer *sharer, size_t from, const Moves *moves) {
    Dealer *dealer = sharer->request->dealer;
    mpz_srcptr weight = bag_weight(&dealer->now, from);
    if (sharer->least_bits > 0 &&
        mpz_sizeinbase(weight, 2) + mpz_sizeinbase(moves->all, 2) < sharer->least_bits) {
        for (size_t i = 0; i <= sharer->width; i++) {
            sharer->row[i] = i < sharer->width ? (Value){.word = CUT_IN_A_STEP} : value_number(0);
        }
        return bag_add(&dealer->done, sharer->row, weight, moves->all) != NULL;
    }
    bool going = true;
    for (size_t i = 0; going && i < moves->count; i++) {
        going = make_move(sharer, from, &moves->items[i]);
    }
    return going;
}

static bool share_kind(Sharer *sharer, const Kind *kind) {
    Dealer *dealer = sharer->request->dealer;
    sharer->kind = kind;
    sharer->later_cards -= kind->copies;
    if (!kind->card) {
        mpz_sub(&sharer->later[kind->group], &sharer->later[kind->group], kind->weight);
    }
    for (size_t i = 0; i < sharer->request->reading_count; i++) {
        sharer->values[i] = value_unset();
    }
    keys_clear(&sharer->lefts);
    memset(&sharer->moves, 0, sizeof sharer->moves);
    if (arena_size(dealer->moves) > 1 << 16) {
        arena_clear(dealer->moves);
    }
    bag_clear(&dealer->next, dealer->now.width);
    for (size_t from = 0; from < bag_count(&dealer->now); from++) {
        const Moves *moves = moves_from(sharer, &bag_row(&dealer->now, from)[sharer->width + 1]);
        if (!moves || !make_moves(sharer, from, moves)) {
            return false;
        }
    }
    bag_swap(&dealer->now, &dealer->next);
    return true;
}

static size_t find_least_bits(Sharer *sharer, mpz_srcptr weight, const Value *lefts) {
    const Request *request = sharer->request;
    if (request->tail_bits == 0 || request->hands || sharer->patterns > 0 ||
        sharer->sharing->kind_count == 0 || sharer->sharing->kinds->card) {
        return 0;
    }
    mpz_set(sharer->missed, weight);
    times_the_rest(sharer, sharer->missed, lefts, SIZE_MAX);
    const size_t bits = mpz_sizeinbase(sharer->missed, 2);
    return bits > request->tail_bits + SPARE_BITS ? bits - request->tail_bits - SPARE_BITS : 0;
}

static bool share_all(Sharer *sharer, mpz_srcptr weight) {
    const Sharing *sharing = sharer->sharing;
    Dealer *dealer = sharer->request->dealer;
    Value *lefts = &sharer->row[sharer->width + 1];
    for (size_t i = 0; i < sharer->request->reading_count; i++) {
        const Window window = sharing->windows[i];
        const bool is_sum = sharer->request->readings[i].kind == READ_SUM;
        sharer->row[i] = is_sum ? value_unset() : value_number(0);
        sharer->patterns += !is_sum;
        if (window.from < window.to && window.to > sharer->reach) {
            sharer->reach = window.to;
        }
    }
    for (size_t i = 0; i < sharing->group_count; i++) {
        lefts[i] = value_number(sharing->counts[i]);
        sharer->total += sharing->counts[i];
    }
    for (size_t i = 0; i < sharing->kind_count; i++) {
        const Kind *kind = &sharing->kinds[i];
        sharer->later_cards += kind->copies;
        if (!kind->card) {
            mpz_add(&sharer->later[kind->group], &sharer->later[kind->group], kind->weight);
        }
    }
    if (!dealer->fast_paths || sharer->request->hands || sharer->request->reading_count == 0) {
        sharer->reach = sharer->total;
    }
    mpz_set_ui(sharer->ways, 1);
    if (sharer->reach == 0) {
        times_the_rest(sharer, sharer->ways, lefts, SIZE_MAX);
        return bag_add(&dealer->done, sharer->row, weight, sharer->ways) != NULL;
    }
    sharer->least_bits = find_least_bits(sharer, weight, lefts);
    bag_clear(&dealer->now, sharer->width + 1 + sharing->group_count + sharer->patterns);
    bool going = bag_add(&dealer->now, sharer->row, weight, sharer->ways) != NULL;
    for (size_t i = 0; going && i < sharing->kind_count; i++) {
        going = share_kind(sharer, &sharing->kinds[i]);
    }
    return going;
}

void share_begin(const Request *request) {
    bag_clear(&request->dealer->done, request_width(request) + 1);
}

bool share_out(const Request *request, const Sharing *sharing, mpz_srcptr weight) {
    Arena *scratch = request->dealer->scratch;
    const size_t width = request_width(request);
    Sharer sharer = {.request = request,
                     .sharing = sharing,
                     .width = width,
                     .later = arena_alloc(scratch, sharing->group_count, sizeof(mpz_t)),
                     .values = ARENA_ARRAY(scratch, Value, width),
                     .watched = ARENA_ARRAY(scratch, bool, width),
                     .row = ARENA_ARRAY(scratch, Value, 2 * width + 1 + sharing->group_count),
                     .lefts.budget = request->dealer->budget};
    mpz_inits(sharer.ways, sharer.missed, sharer.part, NULL);
    for (size_t i = 0; i < sharing->group_count; i++) {
        mpz_init(&sharer.later[i]);
    }
    const bool shared = share_all(&sharer, weight);
    for (size_t i = 0; i < sharing->group_count; i++) {
        mpz_clear(&sharer.later[i]);
    }
    mpz_clears(sharer.ways, sharer.missed, sharer.part, NULL);
    keys_free(&sharer.lefts);
    return shared;
}

const Spread *share_finish(const Request *request) {
    return bag_spread(&request->dealer->done, request->arena, request_width(request),
                      request->hands);
}
