#include "rules/check/possible_values.h"

#include <stdlib.h>

#include "rules/model/evaluate.h"

enum {
    MOST_STRETCHES = 40, /* enough for a d666; past it, the gaps are filled */
    MOST_PAIRS = 64      /* that an operator is tried on one by one */
};

static const Stretch ALL_NUMBERS = {false, INT64_MIN, INT64_MAX};
static const Stretch ALL_WORDS = {true, 1, INT64_MAX};

static int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t greater(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static Stretch stretch_of(Value value) {
    const int64_t number = value_is_word(value) ? (int64_t)value.word : value.number;
    return (Stretch){value_is_word(value), number, number};
}

static Possible only(Arena *arena, Stretch stretch) {
    Stretch *item = ARENA_NEW(arena, Stretch);
    *item = stretch;
    return (Possible){item, 1, 1};
}

void possible_add(Arena *arena, Possible *set, Value value) {
    LIST_PUSH(arena, *set, stretch_of(value));
}

void possible_add_all(Arena *arena, Possible *set, Possible more) {
    for (size_t i = 0; i < more.count; i++) {
        LIST_PUSH(arena, *set, more.items[i]);
    }
}

static int compare_stretches(const void *left, const void *right) {
    const Stretch *a = left;
    const Stretch *b = right;
    return a->words != b->words ? a->words - b->words : (a->low > b->low) - (a->low < b->low);
}

static Possible join_neighbours(Possible set, bool across_gaps) {
    size_t last = 0;
    for (size_t i = 1; i < set.count; i++) {
        const Stretch next = set.items[i];
        Stretch *kept = &set.items[last];
        if (kept->words == next.words &&
            (across_gaps || next.low <= kept->high || next.low - 1 == kept->high)) {
            kept->high = greater(kept->high, next.high);
        } else {
            set.items[++last] = next;
        }
    }
    set.count = last + 1;
    return set;
}

Possible possible_tidy(Possible set) {
    if (set.count < 2) {
        return set;
    }
    qsort(set.items, set.count, sizeof *set.items, compare_stretches);
    set = join_neighbours(set, false);
    return set.count > MOST_STRETCHES ? join_neighbours(set, true) : set;
}

Possible possible_between(Arena *arena, int64_t low, int64_t high) {
    return only(arena, (Stretch){false, low, high});
}

Possible possible_anything(Arena *arena) {
    return possible_either(arena, only(arena, ALL_NUMBERS), only(arena, ALL_WORDS));
}

Possible possible_either(Arena *arena, Possible a, Possible b) {
    Possible both = {ARENA_ARRAY(arena, Stretch, a.count + b.count), 0, a.count + b.count};
    possible_add_all(arena, &both, a);
    possible_add_all(arena, &both, b);
    return possible_tidy(both);
}

bool possible_same(Possible a, Possible b) {
    bool same = a.count == b.count;
    for (size_t i = 0; same && i < a.count; i++) {
        same =
            compare_stretches(&a.items[i], &b.items[i]) == 0 && a.items[i].high == b.items[i].high;
    }
    return same;
}

static bool meets(Possible set, Stretch stretch) {
    for (size_t i = 0; i < set.count; i++) {
        const Stretch own = set.items[i];
        if (own.words == stretch.words && own.low <= stretch.high && stretch.low <= own.high) {
            return true;
        }
    }
    return false;
}

bool possible_has(Possible set, Value value) {
    return meets(set, stretch_of(value));
}

bool possible_is_single(Possible set) {
    return set.count == 1 && set.items[0].low == set.items[0].high;
}

Stretch possible_numbers(Possible set) {
    Stretch numbers = ALL_NUMBERS;
    for (size_t i = 0; i < set.count && !set.items[i].words; i++) {
        numbers = (Stretch){false, set.items[0].low, set.items[i].high};
    }
    return numbers;
}

Possible possible_widen(Arena *arena, Possible before, Possible grown) {
    const Stretch was = possible_numbers(before);
    const Stretch now = possible_numbers(grown);
    const Possible numbers = possible_between(arena, now.low < was.low ? INT64_MIN : now.low,
                                              now.high > was.high ? INT64_MAX : now.high);
    return meets(grown, ALL_WORDS) ? possible_either(arena, numbers, only(arena, ALL_WORDS))
                                   : numbers;
}

void possible_halve(Arena *arena, Possible set, Possible halves[2]) {
    if (set.count > 1) {
        halves[0] = (Possible){set.items, set.count / 2, 0};
        halves[1] = (Possible){set.items + set.count / 2, set.count - set.count / 2, 0};
        return;
    }
    const Stretch whole = set.items[0];
    const int64_t middle = whole.low + (int64_t)(((uint64_t)whole.high - (uint64_t)whole.low) / 2);
    halves[0] = only(arena, (Stretch){whole.words, whole.low, middle});
    halves[1] = only(arena, (Stretch){whole.words, middle + 1, whole.high});
}

static Truth truth_from(bool can_hold, bool can_fail) {
    if (can_hold == can_fail) {
        return CAN_DO_BOTH;
    }
    return can_hold ? CAN_HOLD : CAN_FAIL;
}

Truth possible_truth(Possible set) {
    if (set.count == 0 || meets(set, ALL_WORDS)) {
        return CAN_DO_BOTH;
    }
    const bool can_fail = possible_has(set, value_number(0));
    return truth_from(!can_fail || !possible_is_single(set), can_fail);
}

Possible possible_of_truth(Arena *arena, Truth truth) {
    return possible_between(arena, truth == CAN_HOLD, truth != CAN_FAIL);
}

/* An overflow is a fault, so no value lies beyond where this stops. */
static int64_t calculate(ExprKind kind, int64_t a, int64_t b) {
    Value value = {0};
    if (operator_binary(kind, value_number(a), value_number(b), &value, &(Fault){0})) {
        return value.number;
    }
    const bool negative = kind == EXPR_ADD || kind == EXPR_SUBTRACT ? a < 0 : (a < 0) != (b < 0);
    return negative ? INT64_MIN : INT64_MAX;
}

/* For an operator that only rises or only falls with each operand, while the other stands. */
static Stretch between_corners(ExprKind kind, Stretch a, Stretch b) {
    Stretch found = {false, INT64_MAX, INT64_MIN};
    for (unsigned corner = 0; corner < 4; corner++) {
        const int64_t number =
            calculate(kind, corner & 1U ? a.high : a.low, corner & 2U ? b.high : b.low);
        found = (Stretch){false, lesser(found.low, number), greater(found.high, number)};
    }
    return found;
}

static bool divides(ExprKind kind) {
    return kind == EXPR_DIVIDE || kind == EXPR_DIVIDE_UP || kind == EXPR_MOD;
}

static Stretch apply_to_ends(ExprKind kind, Stretch a, Stretch b) {
    if (divides(kind)) {
        b = (Stretch){false, b.low + (b.low == 0), b.high - (b.high == 0)};
        if (b.low > b.high || (b.low < 0 && b.high > 0)) {
            return ALL_NUMBERS;
        }
    }
    if (kind == EXPR_MOD) {
        return b.low > 0 ? (Stretch){false, 0, b.high - 1} : (Stretch){false, b.low + 1, 0};
    }
    return between_corners(kind, a, b);
}

/* How many numbers it has; some number above MOST_PAIRS if there are more. */
static uint64_t count_numbers(Possible set) {
    uint64_t count = 0;
    for (size_t i = 0; i < set.count && !set.items[i].words; i++) {
        const uint64_t further = (uint64_t)set.items[i].high - (uint64_t)set.items[i].low;
        count += 1 + (further < MOST_PAIRS ? further : MOST_PAIRS);
    }
    return count;
}

/* The same set, with each of its numbers as a stretch of its own. */
static Possible one_by_one(Arena *arena, Possible set) {
    Possible each = {0};
    for (size_t i = 0; i < set.count && !set.items[i].words; i++) {
        for (int64_t step = 0; step <= set.items[i].high - set.items[i].low; step++) {
            possible_add(arena, &each, value_number(set.items[i].low + step));
        }
    }
    return each;
}

static Stretch apply_to_stretches(ExprKind kind, Stretch a, Stretch b) {
    const bool exact = a.low == a.high && b.low == b.high && (b.low != 0 || !divides(kind));
    return exact ? between_corners(kind, a, b) : apply_to_ends(kind, a, b);
}

static Possible arithmetic(Arena *arena, ExprKind kind, Possible a, Possible b) {
    const uint64_t pairs = count_numbers(a) * count_numbers(b);
    if (pairs == 0 || a.count * b.count > MOST_PAIRS) {
        return only(arena, apply_to_ends(kind, possible_numbers(a), possible_numbers(b)));
    }
    if (pairs <= MOST_PAIRS && (kind == EXPR_MULTIPLY || kind == EXPR_MOD)) {
        a = one_by_one(arena, a);
        b = one_by_one(arena, b);
    }
    Possible found = {0};
    for (size_t i = 0; i < a.count && !a.items[i].words; i++) {
        for (size_t j = 0; j < b.count && !b.items[j].words; j++) {
            LIST_PUSH(arena, found, apply_to_stretches(kind, a.items[i], b.items[j]));
        }
    }
    return possible_tidy(found);
}

Possible possible_binary(Arena *arena, ExprKind kind, Possible a, Possible b) {
    if (kind >= EXPR_ADD) {
        return arithmetic(arena, kind, a, b);
    }
    if (kind >= EXPR_ABOVE) {
        return only(arena, between_corners(kind, possible_numbers(a), possible_numbers(b)));
    }
    bool can_match = false;
    for (size_t i = 0; i < b.count && !can_match; i++) {
        can_match = meets(a, b.items[i]);
    }
    const bool can_differ = !possible_is_single(a) || !possible_same(a, b);
    return possible_of_truth(arena, kind == EXPR_EQUAL ? truth_from(can_match, can_differ)
                                                       : truth_from(can_differ, can_match));
}

Possible possible_unary(Arena *arena, ExprKind kind, Possible a) {
    if (kind == EXPR_NOT) {
        const Truth truth = possible_truth(a);
        return possible_of_truth(arena, truth_from(truth != CAN_HOLD, truth != CAN_FAIL));
    }
    const Possible zero = possible_between(arena, 0, 0);
    const Possible negated = arithmetic(arena, EXPR_SUBTRACT, zero, a);
    return kind == EXPR_NEGATE
               ? negated
               : arithmetic(arena, EXPR_MAX, arithmetic(arena, EXPR_MAX, a, negated), zero);
}

Possible possible_total(Arena *arena, Possible count, Possible each) {
    Stretch many = possible_numbers(count);
    many = (Stretch){false, greater(many.low, 0), greater(many.high, 0)};
    if (many.low == 1 && many.high == 1) {
        return each;
    }
    const Possible total =
        only(arena, between_corners(EXPR_MULTIPLY, many, possible_numbers(each)));
    return many.low <= 1 ? possible_either(arena, total, each) : total;
}
