#include "generator/cli/editor/chance_rows.h"

#include <inttypes.h>
#include <math.h>

#include "generator/cli/chance_text.h"
#include "generator/cli/editor/odds_reader.h"
#include "generator/cli/json.h"
#include "generator/cli/result_rows.h"
#include "generator/present/odds/view_parts.h"
#include "generator/resolve/odds/result_looks.h"
#include "generator/resolve/odds/view_kinds.h"
#include "generator/resolve/rules/possible_results.h"
#include "rules/odds/simulate.h"

enum {
    MOST_UNSUMMED = 50,
    MOST_SUMMED = 20,
    ROWS_A_PAGE = 100,
    ONE_IN_A_TAIL = 10000, /* such a chance would print as <0.01% */
    FEWEST_IN_A_TAIL = 3,
    LONGEST_UNASKED = 120 /* of a fraction, in characters */
};

/* The results from `first` up to `end`. If they are numbers, it covers that stretch. */
typedef struct {
    size_t first, end;
    Stretch stretch;
} Band;

typedef struct {
    Arena *arena;
    const Series *all;
    size_t count;
    ResultRows results; /* the chances of a series are at its index plus one */
    bool numeric, test;
    LIST(Band) bands;
    const Fraction **below; /* for each series, the chance of less than the band in hand; or NULL */
    Buffer *out;
} Plot;

bool series_is_test(const Series *series) {
    return series->odds->numeric &&
           expression_is_yes_or_no(series->rule, &(Expr){.kind = EXPR_RESULT});
}

/* Outcomes that cannot happen keep their rows, so that the others stay put as inputs change. */
static const Odds *standing_results(const Plot *plot) {
    const Rule *rule = plot->all[0].rule;
    const size_t count = plot->test ? 2 : rule->outcomes.count;
    Chance *chances = ARENA_ARRAY(plot->arena, Chance, count);
    for (size_t i = 0; i < count; i++) {
        chances[i].result = plot->test ? value_number((int64_t)i) : rule->outcomes.items[i].word;
    }
    return arena_copy(plot->arena, &(Odds){chances, count}, sizeof(Odds));
}

static Resolver *resolver_of(const Plot *plot, const ResultRow *row) {
    size_t i = 0;
    while (plot->all[i].rule != row->rule) {
        i++;
    }
    return plot->all[i].resolver;
}

/* Yes comes before no, and outcomes with tones run from good to bad, as they do in print. */
static void put_best_first(Plot *plot) {
    const size_t count = plot->results.count;
    const size_t places = count + plot->all[0].rule->outcomes.count;
    ResultRow *sorted = ARENA_ARRAY(plot->arena, ResultRow, places);
    for (size_t i = 0; i < count; i++) {
        const ResultRow *row = &plot->results.items[i];
        const ResultLook *look = look_of_result(resolver_of(plot, row), row->rule, row->result);
        const size_t place = plot->test ? count - 1 - i : look && look->tone ? look->turn : places;
        if (place >= places || sorted[place].rule) {
            return;
        }
        sorted[place] = *row;
    }
    for (size_t i = 0, filled = 0; i < places; i++) {
        if (sorted[i].rule) {
            plot->results.items[filled++] = sorted[i];
        }
    }
}

static void line_up(Plot *plot) {
    RuleOdds *all = ARENA_ARRAY(plot->arena, RuleOdds, plot->count + 1);
    plot->test = true;
    for (size_t i = 0; i < plot->count; i++) {
        all[i + 1] = (RuleOdds){plot->all[i].rule, plot->all[i].odds};
        plot->test &= series_is_test(&plot->all[i]);
    }
    all[0] = (RuleOdds){plot->all[0].rule, standing_results(plot)};
    plot->results = result_rows(plot->arena, all, plot->count + 1);
    plot->numeric =
        !plot->test && !value_is_word(plot->results.items[plot->results.count - 1].result);
    if (!plot->numeric) {
        put_best_first(plot);
    }
}

static int64_t number_at(const Plot *plot, size_t index) {
    return plot->results.items[index].result.number;
}

static void add_singles(Plot *plot, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        LIST_PUSH(plot->arena, plot->bands,
                  (Band){i, i + 1, {number_at(plot, i), number_at(plot, i)}});
    }
}

/* How many results there are below `number`. */
static size_t count_below(const Plot *plot, int64_t number) {
    size_t count = 0;
    while (count < plot->results.count && number_at(plot, count) < number) {
        count++;
    }
    return count;
}

static void add_ranges(Plot *plot) {
    const Odds **odds = ARENA_ARRAY(plot->arena, const Odds *, plot->count);
    for (size_t i = 0; i < plot->count; i++) {
        odds[i] = plot->all[i].odds;
    }
    const Stretches ranges = summary_ranges(plot->arena, odds, plot->count, MOST_SUMMED);
    for (size_t i = 0; i < ranges.count; i++) {
        const size_t end = i + 1 < ranges.count ? count_below(plot, ranges.items[i + 1].first)
                                                : plot->results.count;
        LIST_PUSH(plot->arena, plot->bands,
                  (Band){count_below(plot, ranges.items[i].first), end, ranges.items[i]});
    }
}

static Stretch widened(Stretch stretch, int64_t first, int64_t last) {
    return (Stretch){first < stretch.first ? first : stretch.first,
                     last > stretch.last ? last : stretch.last};
}

/* A thin tail is one row. If that leaves too many, they are all ranges. */
static void sum_up(Plot *plot) {
    const size_t count = plot->results.count;
    Stretch ends = {INT64_MAX, INT64_MIN};
    Stretch bulk = ends;
    for (size_t i = 0; i < plot->count; i++) {
        const Odds *odds = plot->all[i].odds;
        ends = widened(ends, summary_ends(odds).first, summary_ends(odds).last);
        bulk = widened(bulk, summary_point(plot->arena, odds, 1, ONE_IN_A_TAIL).first,
                       summary_point(plot->arena, odds, ONE_IN_A_TAIL - 1, ONE_IN_A_TAIL).first);
    }
    size_t first = count_below(plot, bulk.first);
    size_t end = count_below(plot, bulk.last);
    end = end < count ? end + 1 : count;
    first = first >= FEWEST_IN_A_TAIL && first < end ? first : 0;
    end = count - end >= FEWEST_IN_A_TAIL ? end : count;
    if (end - first > MOST_UNSUMMED) {
        add_ranges(plot);
        return;
    }
    if (first > 0 || ends.first < number_at(plot, 0)) {
        LIST_PUSH(plot->arena, plot->bands,
                  (Band){0, first, {ends.first, number_at(plot, first) - 1}});
    }
    add_singles(plot, first, end);
    if (end < count || ends.last > number_at(plot, count - 1)) {
        LIST_PUSH(plot->arena, plot->bands,
                  (Band){end, count, {number_at(plot, end - 1) + 1, ends.last}});
    }
}

void json_add_fraction(Buffer *out, const Fraction *number, size_t room) {
    if (fraction_is_exact(number) && fraction_length(number) <= room) {
        json_add_text(out, "fraction", fraction_text(out->arena, number));
    } else if (fraction_is_exact(number)) {
        buffer_add_string(out, ",\"long\":true");
    }
}

static void add_estimate(Buffer *out, const Fraction *share, int64_t runs) {
    const int64_t count = llround(fraction_to_double(share) * (double)runs);
    const unsigned places = count % runs == 0                                   ? 0
                            : count * 100 < runs || (runs - count) * 100 < runs ? 2
                                                                                : 1;
    const Tally tally = simulation_tally(value_number(0), count, runs);
    json_add_text(out, "text",
                  arena_printf(out->arena, "≈%s%%", fraction_percent(out->arena, share, places)));
    json_add_text(out, "interval",
                  arena_printf(out->arena, "%.2f to %.2f%%", 100 * tally.low, 100 * tally.high));
    buffer_printf(out, ",\"low\":%.6f,\"high\":%.6f", tally.low, tally.high);
}

static void add_proven(Buffer *out, const Fraction *chance, bool in_full) {
    const char *one_in = chance_one_in(out->arena, chance);
    json_add_text(out, "text",
                  fraction_is_zero(chance)  ? "0%"
                  : fraction_is_one(chance) ? "100%"
                                            : chance_percent(out->arena, chance));
    if (one_in) {
        json_add_text(out, "one_in", one_in);
    }
    json_add_fraction(out, chance, in_full ? SIZE_MAX : LONGEST_UNASKED);
}

typedef enum {
    MEASURE_EXACTLY,
    MEASURE_AT_LEAST,
    MEASURE_AT_MOST,
    MEASURES
} Measure;

/* Exact chances are added up from row to row, since a sum of long fractions is costly. */
static void find_chances(const Plot *plot, size_t index, Band band, const Fraction **chances) {
    Arena *arena = plot->arena;
    const Odds *odds = plot->all[index].odds;
    const ResultRow *row = band.end == band.first + 1 ? &plot->results.items[band.first] : NULL;
    const Fraction *listed = row ? row->chances[index + 1] : NULL;
    if (row && !plot->numeric) {
        chances[MEASURE_EXACTLY] = listed ? listed : chance_unlisted(arena, odds, row->result);
        return;
    }
    const Stretch stretch = band.stretch;
    const Fraction *exactly = chances[MEASURE_EXACTLY] =
        listed && stretch.first == stretch.last ? listed : summary_chance(arena, odds, stretch);
    const Fraction *below = plot->below[index];
    const bool adds = below && fraction_is_exact(below) && fraction_is_exact(exactly);
    chances[MEASURE_AT_LEAST] =
        adds ? fraction_complement(arena, below)
             : summary_chance(arena, odds, (Stretch){stretch.first, INT64_MAX});
    plot->below[index] = chances[MEASURE_AT_MOST] =
        adds ? fraction_add(arena, below, exactly)
             : summary_chance(arena, odds, (Stretch){INT64_MIN, stretch.last});
}

static void add_cells(const Plot *plot, Band band, bool in_full) {
    static const char *const names[MEASURES] = {"exactly", "at_least", "at_most"};
    Buffer *out = plot->out;
    const Fraction *firsts[MEASURES] = {0};
    buffer_add_string(out, ",\"cells\":[");
    for (size_t i = 0; i < plot->count; i++) {
        const Fraction *later[MEASURES] = {0};
        const Fraction **chances = i == 0 ? firsts : later;
        const int64_t runs = plot->all[i].runs;
        find_chances(plot, i, band, chances);
        buffer_add_string(out, i > 0 ? ",{" : "{");
        for (size_t k = 0; k < MEASURES && chances[k]; k++) {
            json_add_comma(out);
            buffer_printf(out, "\"%s\":{\"share\":%.6g", names[k], fraction_to_double(chances[k]));
            if (runs > 0) {
                add_estimate(out, chances[k], runs);
            } else {
                add_proven(out, chances[k], in_full);
            }
            if (i > 0 && runs == 0 && plot->all[0].runs == 0) {
                const Fraction *change = fraction_subtract(plot->arena, chances[k], firsts[k]);
                json_add_text(out, "difference", difference_text(plot->arena, change, true));
            }
            buffer_add_char(out, '}');
        }
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void add_result(const Plot *plot, const ResultRow *row) {
    Buffer *out = plot->out;
    Resolver *resolver = resolver_of(plot, row);
    const Outcome *outcome = rule_outcome(row->rule, row->result);
    const ResultLook *look = look_of_result(resolver, row->rule, row->result);
    const char *answer = row->result.number ? "Yes" : "No";
    json_add_text(out, "label",
                  plot->test ? answer : name_in_full(resolver, row->rule, row->result));
    if (outcome && prose_any(outcome->node)) {
        buffer_add_string(out, ",\"meaning\":");
        json_add_inlines(out, resolve_inlines(resolver, outcome->node, USUAL));
    }
    if (look && (look->tone || look->own)) {
        buffer_printf(out, ",\"fill\":\"#%06" PRIx32 "\"",
                      result_colour(resolver->kit->theme, look) & 0xFFFFFFU);
    }
}

/* A range is "at least" its first number, and "at most" its last. */
static void add_range(const Plot *plot, Band band) {
    const Resolver *resolver = plot->all[0].resolver;
    Buffer *out = plot->out;
    json_add_text(out, "label", grid_stretch_text(resolver, band.stretch));
    json_add_text(out, "at_least",
                  band.stretch.first > INT64_MIN ? say_integer(resolver, band.stretch.first) : "");
    json_add_text(out, "at_most",
                  band.stretch.last < INT64_MAX ? say_integer(resolver, band.stretch.last) : "");
    if (band.end > band.first) {
        buffer_printf(out, ",\"from\":%zu", band.first);
    }
}

static void add_page(Plot *plot, int64_t from) {
    const size_t count = plot->results.count;
    const size_t first = from > 0 && (uint64_t)from < count ? (size_t)from : 0;
    const size_t end = count - first > ROWS_A_PAGE ? first + ROWS_A_PAGE : count;
    add_singles(plot, first, end);
    if (first > 0) {
        buffer_printf(plot->out, ",\"earlier\":%zu", first > ROWS_A_PAGE ? first - ROWS_A_PAGE : 0);
    }
    if (end < count) {
        buffer_printf(plot->out, ",\"later\":%zu", end);
    }
}

void json_add_chance_rows(Buffer *out, const Series *all, size_t count, RowsWanted wanted) {
    Plot plot = {out->arena, all, count, .below = ARENA_ARRAY(out->arena, const Fraction *, count),
                 .out = out};
    line_up(&plot);
    json_add_comma(out);
    buffer_printf(out, "\"numeric\":%s,\"results\":%zu", plot.numeric ? "true" : "false",
                  plot.results.count);
    if (plot.numeric && wanted.from < 0 && !rule_gives_codes(all[0].rule)) {
        sum_up(&plot);
    } else {
        add_page(&plot, wanted.from);
    }
    bool summed = false;
    buffer_add_string(out, ",\"rows\":[");
    for (size_t i = 0; i < plot.bands.count; i++) {
        const Band band = plot.bands.items[i];
        buffer_add_string(out, i > 0 ? ",{" : "{");
        if (band.stretch.first == band.stretch.last && band.end > band.first) {
            add_result(&plot, &plot.results.items[band.first]);
        } else {
            add_range(&plot, band);
            summed |= band.end > band.first;
        }
        add_cells(&plot, band, (int64_t)i == wanted.in_full);
        buffer_add_char(out, '}');
    }
    buffer_printf(out, "],\"summed\":%s", summed ? "true" : "false");
}
