#include "generator/cli/odds_answer.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "rules/odds/divisor.h"

enum {
    LONGEST_LIST = 120
};

const char NO_ANSWER_REMARK[] = "- (no answer for these inputs)";
const Odds NO_ANSWER = {.unanswered = true};

static bool never_holds(const Odds *odds) {
    return odds->given && fraction_is_zero(odds->given);
}

bool answer_is_bounded(Arena *arena, const Question *question, const Odds *odds) {
    bool bounded = odds->bounded;
    for (size_t i = 0; !bounded && odds->rest && i < question->bounds.count; i++) {
        bounded = !fraction_is_exact(bound_chance(arena, &question->bounds.items[i], odds));
    }
    return bounded;
}

static bool suits_question(Arena *arena, const Question *question, const Odds *odds,
                           Diagnostics *diagnostics) {
    const Span place = node_span(question->rule->node);
    if (odds->count > 0 && value_is_word(odds->chances[0].result) && question->bounds.count > 0) {
        report_error(diagnostics, place,
                     "--at-least and --at-most need numbers, but this rule's results are words");
        return false;
    }
    if (question->method == METHOD_EXACT && answer_is_bounded(arena, question, odds)) {
        report_error(diagnostics, place,
                     "that chance lies past the last result listed, so has only bounds");
        return false;
    }
    if ((question->mean_alone || question->per) && !odds->numeric && !never_holds(odds)) {
        report_error(diagnostics, place, "--%s needs a mean, but some of these results are words",
                     question->per ? "per" : "mean");
        return false;
    }
    return true;
}

bool answer_find(Solver *solver, Arena *arena, const Question *question, Answer *answer,
                 Diagnostics *diagnostics) {
    const Rule *rule = question->rule;
    const size_t errors = diagnostics->errors;
    const int64_t divisor = question->per
                                ? per_divisor(question->rule, question->divisor, answer->inputs,
                                              question->sweep, diagnostics)
                                : 1;
    const Odds *odds = answer->odds =
        divisor == 0
            ? &NO_ANSWER
            : solver_odds(solver, arena, rule, answer->inputs, question->given, diagnostics);
    if (!odds || odds->unanswered) {
        return odds && diagnostics->errors == errors;
    }
    answer->mean = odds->mean && divisor != 1
                       ? fraction_divide(arena, odds->mean, fraction_new(arena, divisor, 1))
                       : odds->mean;
    if (never_holds(odds)) {
        report_warning(diagnostics, node_span(rule->node), "'%s' can never hold%s%s",
                       question->condition, rule->inputs.count > 0 ? " with " : "",
                       rule_inputs_text(arena, rule, answer->inputs));
    }
    return suits_question(arena, question, odds, diagnostics);
}

bool answer_is_long(const Question *question, const Odds *odds) {
    return odds->numeric && odds->count > LONGEST_LIST && !question->every_result &&
           !rule_gives_codes(question->rule);
}

const char *range_text(Arena *arena, Stretch range) {
    if (range.first == range.last) {
        return arena_printf(arena, "%" PRId64, range.first);
    }
    if (range.first == INT64_MIN) {
        return arena_printf(arena, "%" PRId64 " or less", range.last);
    }
    return range.last == INT64_MAX
               ? arena_printf(arena, "%" PRId64 " or more", range.first)
               : arena_printf(arena, "%" PRId64 " to %" PRId64, range.first, range.last);
}

const char *mean_name(Arena *arena, const Question *question) {
    return question->per ? arena_printf(arena, "mean per %s", question->per) : "mean";
}

static const char *mean_remark(Arena *arena, const char *name, const Fraction *mean) {
    return mean ? arena_printf(arena, "%s%s %s", name, strchr(name, ' ') ? ":" : "",
                               chance_both_ways(arena, mean_text(arena, mean), mean))
                : arena_printf(arena, "no bound is proven for the %s", name);
}

static const char *spread_remark(Arena *arena, const Question *question, const Odds *odds) {
    Buffer line = {.arena = arena};
    buffer_printf(&line, "%s, median %s", mean_remark(arena, "mean", odds->mean),
                  range_text(arena, summary_point(arena, odds, 1, 2)));
    if (answer_is_long(question, odds)) {
        buffer_printf(&line, ", nine in ten by %" PRId64, summary_point(arena, odds, 9, 10).last);
    }
    if (odds->variance) {
        buffer_printf(&line, ", standard deviation %s", odds_deviation(arena, odds, 3));
    }
    return buffer_text(&line);
}

static const char *chance_remark(Arena *arena, const char *name, const Fraction *chance) {
    return arena_printf(arena, "%s: %s", name,
                        chance_both_ways(arena, chance_brief(arena, chance), chance));
}

void answer_write_remarks(Arena *arena, const Question *question, const Answer *answer,
                          const char *lead, Buffer *out) {
    const Odds *odds = answer->odds;
    StringList lines = {0};
    if (odds->unanswered) {
        LIST_PUSH(arena, lines, NO_ANSWER_REMARK);
    }
    if (odds->numeric && !question->mean_alone && !rule_gives_codes(question->rule)) {
        LIST_PUSH(arena, lines, spread_remark(arena, question, odds));
    }
    if (odds->numeric && (question->mean_alone || question->per)) {
        LIST_PUSH(arena, lines, mean_remark(arena, mean_name(arena, question), answer->mean));
    }
    for (size_t i = 0; i < question->bounds.count && !odds->unanswered; i++) {
        const Bound *bound = &question->bounds.items[i];
        LIST_PUSH(arena, lines,
                  chance_remark(arena, bound->name, bound_chance(arena, bound, odds)));
    }
    if (odds->given) {
        LIST_PUSH(arena, lines, chance_remark(arena, "the condition holds", odds->given));
    }
    if (odds->bounded && (answer->mean || !question->mean_alone)) {
        LIST_PUSH(arena, lines, BOUNDED_REMARK);
    }
    for (size_t i = 0; i < lines.count; i++) {
        tabular_write_remark(arena_printf(arena, "%s%s", lead, lines.items[i]), question->format,
                             out);
    }
}

typedef struct {
    const char *result;
    const Fraction *chance, *at_least; /* the second is NULL for words */
    bool is_least_bounded; /* its "at least" is all that is listed, and is not proven to be 100% */
} Line;

typedef LIST(Line) Lines;

static Lines every_line(Arena *arena, const Rule *rule, const Odds *odds) {
    const Fraction **tails = odds->numeric ? odds_tails(arena, odds) : NULL;
    Lines lines = {0};
    for (size_t i = 0; i < odds->count; i++) {
        LIST_PUSH(arena, lines,
                  (Line){labelled_result(arena, rule, odds->chances[i].result),
                         odds->chances[i].chance, tails ? tails[i] : NULL});
    }
    if (odds->rest) {
        LIST_PUSH(arena, lines, (Line){"rest", odds->rest, tails ? odds->rest : NULL});
    }
    return lines;
}

static Lines summed_lines(Arena *arena, const Odds *odds) {
    const Stretches ranges = summary_ranges(arena, &odds, 1, MOST_RANGES);
    Lines lines = {0};
    for (size_t i = 0; i < ranges.count; i++) {
        const Stretch range = ranges.items[i];
        LIST_PUSH(arena, lines,
                  (Line){range_text(arena, range), summary_chance(arena, odds, range),
                         odds_at_least(arena, odds, range.first)});
    }
    return lines;
}

/* On a terminal, "1 in 1,049,000" stands where the bar would be too short to see. */
static void add_line(Tabular *table, Format format, const Line *line, bool fractions,
                     double longest) {
    Arena *arena = table->arena;
    const char *one_in = chance_one_in(arena, line->chance);
    tabular_cell(table, line->result);
    tabular_cell(table,
                 one_in && format != FORMAT_TEXT ? one_in : chance_percent(arena, line->chance));
    if (line->at_least) {
        tabular_cell(table, line->is_least_bounded ? "" : chance_percent(arena, line->at_least));
    }
    if (fractions) {
        tabular_cell(table, chance_fraction(arena, line->chance));
    }
    tabular_cell(
        table,
        one_in ? one_in
               : tabular_bar(arena, longest > 0 ? fraction_to_double(line->chance) / longest : 0));
}

/* Those above the list go without saying, if it has a `rest`; but --all promises them. */
static bool may_lack_results(const Question *question, const Odds *odds) {
    if (!odds->numeric || odds->count == 0) {
        return false;
    }
    const Stretch ends = summary_ends(odds);
    return odds->cut_off && (ends.first == INT64_MIN ||
                             (ends.last == INT64_MAX && (!odds->rest || question->every_result)));
}

static void write_table(Arena *arena, const Question *question, const Odds *odds, Buffer *out) {
    const bool summed = answer_is_long(question, odds);
    const bool fractions = !summed && !odds->bounded;
    const Lines lines =
        summed ? summed_lines(arena, odds) : every_line(arena, question->rule, odds);
    Tabular table = {.arena = arena};
    tabular_column(&table, "result", odds->numeric ? COLUMN_FIGURES : COLUMN_WORDS);
    tabular_column(&table, "chance", COLUMN_FIGURES);
    if (odds->numeric) {
        tabular_column(&table, "at least", COLUMN_FIGURES);
    }
    if (fractions) {
        tabular_column(&table, "exact", COLUMN_FIGURES);
    }
    tabular_column(&table, "", COLUMN_BARS);
    if (lines.count > 0) {
        lines.items[0].is_least_bounded =
            lines.items[0].at_least && odds->bounded && !fraction_is_one(lines.items[0].at_least);
    }
    double likeliest = 0;
    for (size_t i = 0; i < lines.count; i++) {
        likeliest = fmax(likeliest, fraction_to_double(lines.items[i].chance));
    }
    for (size_t i = 0; i < lines.count; i++) {
        add_line(&table, question->format, &lines.items[i], fractions, likeliest);
    }
    tabular_write(&table, question->format, true, out);
    if (summed) {
        tabular_write_remark(
            arena_printf(arena, "%zu results are summed up; --all lists them", odds->count),
            question->format, out);
    } else if (may_lack_results(question, odds)) {
        tabular_write_remark("rarer results are not listed", question->format, out);
    }
}

void answer_write(Arena *arena, const Question *question, const Answer *answer, bool first,
                  Buffer *out) {
    if (question->format == FORMAT_JSON) {
        answer_write_json(arena, question, answer, out);
    } else if (question->format == FORMAT_CSV && answer->plan) {
        plan_write(arena, question, answer, first, out);
    } else if (question->format == FORMAT_CSV) {
        answer_write_csv(arena, question, answer, first, out);
    } else {
        buffer_add_string(out, first ? "" : "\n");
        tabular_write_title(question_title(arena, question, answer->inputs), question->format, out);
        if (question->note) {
            tabular_write_note(question->note, question->format, out);
        }
        if (!question->mean_alone && !answer->odds->unanswered) {
            write_table(arena, question, answer->odds, out);
        }
        answer_write_remarks(arena, question, answer, "", out);
        if (answer->plan && !answer->odds->unanswered) {
            plan_write(arena, question, answer, true, out);
        }
    }
}
