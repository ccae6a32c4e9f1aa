#include "generator/cli/comparison.h"

#include "generator/cli/result_rows.h"
#include "rules/base/text.h"

typedef struct {
    Tabular table;
    const Compared *sides;
    size_t count;
    bool numeric, bounded, several_rules, is_long;
    bool fractions;     /* there is room for a column of them beside each side */
    bool has_unreached; /* some dash is not proven to be exactly 0 */
} Comparison;

/* Bounds cannot tell an impossible result from one that is too rare for them to reach. */
static bool is_unreached(const Fraction *chance) {
    return !fraction_is_exact(chance) && fraction_low(chance) <= 0 && fraction_high(chance) < 1e-9;
}

/* A NULL number has no cells, and one that is exactly 0 is a dash. */
static void add_row(Comparison *comparison, const char *name, const Fraction *const *numbers,
                    bool chances) {
    Tabular *table = &comparison->table;
    Arena *arena = table->arena;
    tabular_cell(table, name);
    for (size_t i = 0; i < comparison->count; i++) {
        const Fraction *number = numbers[i];
        const bool unreached = number && chances && is_unreached(number);
        const bool shown = number && !unreached && !(chances && fraction_is_zero(number));
        comparison->has_unreached |= unreached;
        tabular_cell(table, shown ? (chances ? chance_brief : mean_text)(arena, number) : "-");
        if (comparison->fractions) {
            tabular_cell(table, shown ? chance_fraction(arena, number) : "");
        }
        if (i > 0) {
            tabular_cell(
                table,
                number && numbers[0]
                    ? difference_text(arena, fraction_subtract(arena, number, numbers[0]), chances)
                    : "");
        }
    }
}

static const Odds *odds_at(const Comparison *comparison, size_t side) {
    return comparison->sides[side].answer.odds;
}

static void add_results(Comparison *comparison) {
    Arena *arena = comparison->table.arena;
    RuleOdds *all = ARENA_ARRAY(arena, RuleOdds, comparison->count);
    const Fraction **rests = ARENA_ARRAY(arena, const Fraction *, comparison->count);
    bool endless = false;
    for (size_t i = 0; i < comparison->count; i++) {
        all[i] = (RuleOdds){comparison->sides[i].question->rule, odds_at(comparison, i)};
        rests[i] = all[i].odds->rest;
        endless |= rests[i] != NULL;
    }
    const ResultRows rows = result_rows(arena, all, comparison->count);
    for (size_t k = 0; k < rows.count; k++) {
        const ResultRow *row = &rows.items[k];
        for (size_t i = 0; i < comparison->count; i++) {
            if (!row->chances[i] && all[i].odds->count > 0) {
                row->chances[i] = chance_unlisted(arena, all[i].odds, row->result);
            }
            /* This row takes some of that side's rest, and it is not known how much. */
            if (odds_rest_holds(all[i].odds, row->result)) {
                rests[i] = fraction_between(arena, 0, fraction_high(rests[i]));
            }
        }
        add_row(comparison, labelled_result(arena, row->rule, row->result), row->chances, true);
    }
    if (endless) {
        add_row(comparison, "rest", rests, true);
    }
}

static void add_ranges(Comparison *comparison) {
    Arena *arena = comparison->table.arena;
    const Odds **all = ARENA_ARRAY(arena, const Odds *, comparison->count);
    const Fraction **chances = ARENA_ARRAY(arena, const Fraction *, comparison->count);
    for (size_t i = 0; i < comparison->count; i++) {
        all[i] = odds_at(comparison, i);
    }
    const Stretches ranges = summary_ranges(arena, all, comparison->count, MOST_RANGES);
    for (size_t k = 0; k < ranges.count; k++) {
        for (size_t i = 0; i < comparison->count; i++) {
            chances[i] = summary_chance(arena, all[i], ranges.items[k]);
        }
        add_row(comparison, range_text(arena, ranges.items[k]), chances, true);
    }
}

static void add_totals(Comparison *comparison) {
    Arena *arena = comparison->table.arena;
    const Question *question = comparison->sides[0].question;
    const Fraction **numbers = ARENA_ARRAY(arena, const Fraction *, comparison->count);
    for (size_t k = 0; k < question->bounds.count; k++) {
        const Bound *bound = &question->bounds.items[k];
        for (size_t i = 0; i < comparison->count; i++) {
            const Odds *odds = odds_at(comparison, i);
            numbers[i] = odds->count > 0 ? bound_chance(arena, bound, odds) : NULL;
        }
        add_row(comparison, bound->name, numbers, true);
    }
    bool has_mean = false;
    for (size_t i = 0; i < comparison->count; i++) {
        numbers[i] = comparison->sides[i].answer.mean;
        has_mean |= numbers[i] != NULL;
    }
    if (has_mean && !rule_gives_codes(question->rule)) {
        add_row(comparison, mean_name(arena, question), numbers, false);
    }
}

/* Sides that are one rule, or versions of one, share its title. */
static const char *title_of(Arena *arena, const Comparison *comparison) {
    const Compared *sides = comparison->sides;
    Buffer title = {.arena = arena};
    bool one_name = true;
    for (size_t i = 0; i < comparison->count; i++) {
        one_name &= text_equal(sides[i].question->name, sides[0].question->name);
        buffer_printf(&title, "%s%s", i > 0 ? " versus " : "",
                      question_title(arena, sides[i].question, sides[i].answer.inputs));
    }
    return one_name ? question_title(arena, sides[0].question,
                                     comparison->several_rules ? sides[0].answer.inputs : NULL)
                    : buffer_text(&title);
}

static void write_table(Arena *arena, Comparison *comparison, Buffer *out) {
    const Compared *sides = comparison->sides;
    const Format format = sides[0].question->format;
    Tabular *table = &comparison->table;
    tabular_write_title(title_of(arena, comparison), format, out);
    tabular_column(table, "result", comparison->numeric ? COLUMN_FIGURES : COLUMN_WORDS);
    for (size_t i = 0; i < comparison->count; i++) {
        if (sides[i].question->note) {
            tabular_write_note(
                arena_printf(arena, "%s: %s", sides[i].heading, sides[i].question->note), format,
                out);
        }
        tabular_column(table, sides[i].heading, COLUMN_FIGURES);
        if (comparison->fractions) {
            tabular_column(table, "exact", COLUMN_FIGURES);
        }
        if (i > 0) {
            tabular_column(table, "difference", COLUMN_FIGURES);
        }
    }
    if (!sides[0].question->mean_alone) {
        (comparison->is_long ? add_ranges : add_results)(comparison);
    }
    add_totals(comparison);
    tabular_write(table, format, true, out);
    if (comparison->has_unreached) {
        tabular_write_remark("a dash is impossible, or rarer than 1 in 1,000,000,000", format, out);
    }
    for (size_t i = 0; i < comparison->count; i++) {
        Question question = *sides[i].question;
        question.bounds.count = 0; /* they have rows */
        answer_write_remarks(arena, &question, &sides[i].answer,
                             arena_printf(arena, "%s: ", sides[i].heading), out);
    }
}

void comparison_write(Arena *arena, const Compared *sides, size_t count, bool first, Buffer *out) {
    Comparison comparison = {{.arena = arena}, sides, count, .numeric = true};
    for (size_t i = 0; i < count; i++) {
        const Odds *odds = sides[i].answer.odds;
        comparison.numeric &= odds->numeric;
        comparison.bounded |= answer_is_bounded(arena, sides[i].question, odds);
        comparison.several_rules |= sides[i].question->rule != sides[0].question->rule;
        comparison.is_long |= answer_is_long(sides[i].question, odds);
    }
    comparison.is_long &= comparison.numeric;
    comparison.fractions = count == 2 && !comparison.bounded && !comparison.is_long;
    const Format format = sides[0].question->format;
    if (format == FORMAT_TEXT || format == FORMAT_MARKDOWN) {
        buffer_add_string(out, first ? "" : "\n");
        write_table(arena, &comparison, out);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        Answer answer = sides[i].answer;
        answer.room_for_bounds |= comparison.bounded || sides[0].answer.room_for_bounds;
        answer.side = comparison.several_rules ? sides[i].heading : NULL;
        answer_write(arena, sides[i].question, &answer, first && i == 0, out);
    }
}
