#include "rules/model/range_advice.h"

#include <inttypes.h>

enum {
    LARGEST_BOUND = 1000000000
};

const char *advice_to_roll_once(Arena *arena, const char *dice, const char *test) {
    return arena_printf(arena, "roll once, with <set id=\"" ROLLED "\" to=\"%s\"/>, and write '%s'",
                        dice, test);
}

const char *advice_for_range(Arena *arena, RangeTest test) {
    const char *name = test.rolls && (uint64_t)test.high - (uint64_t)test.low >= MOST_IN_RANGES
                           ? ROLLED
                           : test.subject;
    const char *fix = arena_printf(arena, "%s %s (%" PRId64 "..%" PRId64 ")", name,
                                   test.outside ? "not in" : "in", test.low, test.high);
    return name == test.subject ? arena_printf(arena, "write '%s'", fix)
                                : advice_to_roll_once(arena, test.subject, fix);
}

bool range_of_comparison(ExprKind kind, const Expr *bound, int64_t *low, int64_t *high) {
    const int64_t number = bound->value.number;
    if (bound->kind != EXPR_VALUE || value_is_word(bound->value) || number > LARGEST_BOUND ||
        number < -LARGEST_BOUND || kind < EXPR_ABOVE || kind > EXPR_AT_MOST) {
        return false;
    }
    *low = kind <= EXPR_AT_LEAST ? number + (kind == EXPR_ABOVE) : INT64_MIN;
    *high = kind <= EXPR_AT_LEAST ? INT64_MAX : number - (kind == EXPR_BELOW);
    return true;
}

ExprKind comparison_mirrored(ExprKind kind) {
    static const ExprKind mirrored[] = {EXPR_BELOW, EXPR_AT_MOST, EXPR_ABOVE, EXPR_AT_LEAST};
    return kind >= EXPR_ABOVE && kind <= EXPR_AT_MOST ? mirrored[kind - EXPR_ABOVE] : kind;
}

const char *advice_for_chain(Arena *arena, const Expr *first, bool rolls, ExprKind second,
                             const Expr *last, const char *rest) {
    const char *middle = expression_text(arena, first->operands[1]);
    if (!rolls) {
        return arena_printf(arena, "join two with 'and': write '%s and %s %s'",
                            expression_text(arena, first), middle, rest);
    }
    int64_t low[2];
    int64_t high[2];
    if (range_of_comparison(comparison_mirrored(first->kind), first->operands[0], low, high) &&
        range_of_comparison(second, last, low + 1, high + 1)) {
        const RangeTest test = {middle, true, false, low[low[1] > low[0]], high[high[1] < high[0]]};
        if (test.low > INT64_MIN && test.low <= test.high && test.high < INT64_MAX) {
            return advice_for_range(arena, test);
        }
    }
    return advice_to_roll_once(
        arena, middle,
        arena_printf(arena, "%s and " ROLLED " %s",
                     expression_text_with(arena, first, first->operands[1], ROLLED), rest));
}
