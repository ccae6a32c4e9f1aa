#include "rules/odds/summary.h"

#include "rules/odds/solver/interval_sums.h"

/* The share of plays, at each end, that has no say in the width of the ranges. */
enum {
    ONE_IN_A_THIN_TAIL = 200
};

static int64_t result_at(const Odds *odds, size_t place) {
    return place < odds->count ? odds->chances[place].result.number : INT64_MAX;
}

static bool may_be_missing(const Odds *odds, int64_t first, int64_t last) {
    return odds->cut_off && (!odds->foreseen || foreseen_meets(odds->foreseen, first, last));
}

Stretch summary_ends(const Odds *odds) {
    Stretch ends = {result_at(odds, 0), result_at(odds, odds->count - 1)};
    if (ends.first > INT64_MIN && may_be_missing(odds, INT64_MIN, ends.first - 1)) {
        ends.first = INT64_MIN;
    }
    if (odds->rest || (ends.last < INT64_MAX && may_be_missing(odds, ends.last + 1, INT64_MAX))) {
        ends.last = INT64_MAX;
    }
    return ends;
}

Stretch summary_point(Arena *arena, const Odds *odds, int64_t top, int64_t bottom) {
    const Fraction *share = fraction_new(arena, top, bottom);
    size_t may = 0;
    size_t must = 0;
    interval_places_reached(odds, share, &may, &must);
    while (!odds->bounded && may < must) {
        const size_t middle = may + (must - may) / 2;
        if (fraction_compare(odds_at_most(arena, odds, result_at(odds, middle)), share) >= 0) {
            must = middle;
        } else {
            may = middle + 1;
        }
    }
    return (Stretch){result_at(odds, may), result_at(odds, must)};
}

const Fraction *summary_chance(Arena *arena, const Odds *odds, Stretch range) {
    const int64_t highest = result_at(odds, odds->count - 1);
    const bool has_rest = odds->rest && range.last > highest;
    if (odds->bounded || (has_rest && (range.last < INT64_MAX || range.first > highest + 1))) {
        return interval_within(arena, odds, range.first, range.last);
    }
    Odds part = {odds->chances, odds->count, true, .rest = has_rest ? odds->rest : NULL};
    while (part.count > 0 && result_at(&part, part.count - 1) > range.last) {
        part.count--;
    }
    return odds_at_least(arena, &part, range.first);
}

static Stretch joined(Stretch a, Stretch b) {
    return (Stretch){a.first < b.first ? a.first : b.first, a.last > b.last ? a.last : b.last};
}

/* Ranges start at multiples of their width, or one after those if `from_one`. */
static int64_t range_number(int64_t result, int64_t width, bool from_one) {
    result -= from_one;
    return result / width - (result % width < 0);
}

/* 1, 2, 5, 10, 20 and so on. */
static int64_t round_width(Stretch bulk, bool from_one, size_t most) {
    int64_t width = 1;
    for (unsigned i = 0; (uint64_t)range_number(bulk.last, width, from_one) -
                             (uint64_t)range_number(bulk.first, width, from_one) >=
                         most;
         i++) {
        width = i % 3 == 1 ? width / 2 * 5 : width * 2;
    }
    return width;
}

Stretches summary_ranges(Arena *arena, const Odds *const *odds, size_t count, size_t most) {
    Stretch all = {INT64_MAX, INT64_MIN};
    Stretch bulk = all;
    bool from_one = true;
    for (size_t i = 0; i < count; i++) {
        const Odds *one = odds[i];
        const int64_t highest = result_at(one, one->count - 1);
        const Stretch thick = {
            summary_point(arena, one, 1, ONE_IN_A_THIN_TAIL).first,
            summary_point(arena, one, ONE_IN_A_THIN_TAIL - 1, ONE_IN_A_THIN_TAIL).first};
        all = joined(all, summary_ends(one));
        from_one &= result_at(one, 0) > 0;
        bulk = joined(bulk, (Stretch){thick.first < highest ? thick.first : highest,
                                      thick.last < highest ? thick.last : highest});
    }
    const int64_t width = round_width(bulk, from_one, most);
    const int64_t last = range_number(bulk.last, width, from_one);
    Stretches ranges = {0};
    int64_t first = all.first;
    for (int64_t number = range_number(bulk.first, width, from_one); number < last; number++) {
        const int64_t next = (number + 1) * width + from_one;
        LIST_PUSH(arena, ranges, (Stretch){first, next - 1});
        first = next;
    }
    if (first == INT64_MIN && all.last == INT64_MAX && bulk.last < INT64_MAX) {
        LIST_PUSH(arena, ranges, (Stretch){first, bulk.last});
        first = bulk.last + 1;
    }
    LIST_PUSH(arena, ranges, (Stretch){first, all.last});
    return ranges;
}
