#include "generator/cli/odds_answer.h"

#include <inttypes.h>
#include <string.h>

#include "generator/cli/json.h"
#include "generator/cli/terminal.h"

enum {
    BYTES_AT_ONCE = 60000
};

bool answer_find(Solver *solver, Arena *arena, const Question *question, Answer *answer,
                 Diagnostics *diagnostics) {
    const Rule *rule = question->rule;
    answer->odds = solver_odds(solver, arena, rule, answer->inputs, question->given, diagnostics);
    if (!answer->odds) {
        return false;
    }
    const Odds *odds = answer->odds;
    if (odds->count > 0 && value_is_word(odds->chances[0].result) && question->bounds.count > 0) {
        report_error(diagnostics, node_span(rule->node),
                     "--at-least and --at-most need numbers, but this rule's results are words");
        return false;
    }
    if (odds->count == 0 && odds->given) {
        report_warning(diagnostics, node_span(rule->node), "'%s' can never hold%s%s",
                       question->condition, rule->inputs.count > 0 ? " with " : "",
                       rule_inputs_text(arena, rule, answer->inputs));
    }
    return true;
}

static void add_json_chance(Arena *arena, const Fraction *chance, Hash *written, Buffer *out) {
    buffer_add_string(out, ",\"exact\":\"");
    fraction_write(chance, written, out);
    buffer_add_string(out, "\",\"percent\":");
    buffer_add_string(out, fraction_percent(arena, chance, 4));
    buffer_add_char(out, '}');
}

static void write_json(Arena *arena, const Question *question, const Answer *answer, Buffer *out) {
    const Odds *odds = answer->odds;
    Arena *scratch = arena_child(arena);
    Hash written = {.arena = arena};
    question_json_start(arena, question, answer->inputs, out);
    buffer_add_string(out, ",\"odds\":[");
    for (size_t i = 0; i < odds->count; i++) {
        buffer_add_string(out, i > 0 ? ",{\"result\":" : "{\"result\":");
        question_json_value(scratch, question, odds->chances[i].result, out);
        add_json_chance(scratch, odds->chances[i].chance, &written, out);
        arena_clear(scratch);
        if (answer->streams && out->length > BYTES_AT_ONCE) {
            terminal_print(out);
            buffer_truncate(out, 0);
        }
    }
    buffer_add_char(out, ']');
    if (odds->numeric) {
        buffer_printf(out, ",\"mean\":\"%s\"", fraction_text(arena, odds->mean));
    }
    if (odds->rest) {
        buffer_printf(out, ",\"rest\":\"%s\"", fraction_text(arena, odds->rest));
    }
    if (odds->numeric && question->statistics) {
        buffer_printf(out, ",\"median\":%" PRId64 ",\"variance\":\"%s\",\"deviation\":%s",
                      odds_median(odds), fraction_text(arena, odds->variance),
                      odds_deviation(arena, odds, 4));
    }
    if (odds->given) {
        buffer_add_string(out, ",\"given\":{\"condition\":");
        json_add_string(out, question->condition);
        add_json_chance(arena, odds->given, &written, out);
    }
    for (size_t i = 0; i < question->bounds.count; i++) {
        const Bound *bound = &question->bounds.items[i];
        buffer_printf(out, ",\"%s\":{\"value\":%" PRId64, bound->key, bound->number);
        add_json_chance(arena, bound->chance(arena, odds, bound->number), &written, out);
    }
    if (answer->plan) {
        buffer_add_string(out, ",\"plan\":");
        plan_write_json(arena, question, answer->plan, out);
    }
    buffer_add_string(out, "}\n");
}

/* The fraction takes two cells, since a spreadsheet would make a date of 7/12. */
static void add_csv_row(Tabular *table, const Question *question, const Answer *answer,
                        const char *result, const char *label, const Fraction *chance) {
    Arena *arena = table->arena;
    const char *fraction = fraction_text(arena, chance);
    const size_t top = strcspn(fraction, "/");
    question_csv_cells(question, answer->inputs, table);
    tabular_cell(table, result);
    tabular_cell(table, label ? label : "");
    tabular_cell(table, fraction_percent(arena, chance, 4));
    tabular_cell(table, arena_copy(arena, fraction, top));
    tabular_cell(table, fraction[top] ? fraction + top + 1 : "1");
    const Odds *odds = answer->odds;
    if (question->statistics) {
        tabular_cell(table, odds->numeric ? fraction_decimal(arena, odds->mean, 4) : "");
        tabular_cell(table,
                     odds->numeric ? arena_printf(arena, "%" PRId64, odds_median(odds)) : "");
        tabular_cell(table, odds->numeric ? odds_deviation(arena, odds, 4) : "");
    }
}

static void write_csv(Arena *arena, const Question *question, const Answer *answer, bool first,
                      Buffer *out) {
    static const char *const headings[] = {"result",      "label", "percent", "numerator",
                                           "denominator", "mean",  "median",  "deviation"};
    const Odds *odds = answer->odds;
    Tabular table = {.arena = arena};
    question_csv_columns(question, &table);
    for (size_t i = 0; i < COUNT_OF(headings) - (question->statistics ? 0 : 3); i++) {
        tabular_column(&table, headings[i], COLUMN_FIGURES);
    }
    for (size_t i = 0; i < odds->count; i++) {
        const Chance *chance = &odds->chances[i];
        const Outcome *outcome = rule_outcome(question->rule, chance->result);
        add_csv_row(&table, question, answer,
                    rule_value_text(arena, question->rule, chance->result),
                    outcome ? outcome->label : NULL, chance->chance);
    }
    if (odds->rest) {
        add_csv_row(&table, question, answer, "rest", NULL, odds->rest);
    }
    for (size_t i = 0; i < question->bounds.count; i++) {
        const Bound *bound = &question->bounds.items[i];
        add_csv_row(&table, question, answer, bound->name, NULL,
                    bound->chance(arena, odds, bound->number));
    }
    tabular_write(&table, FORMAT_CSV, first, out);
}

static const char *both_ways(Arena *arena, const char *rounded, const Fraction *exact) {
    const char *fraction = chance_fraction(arena, exact);
    return fraction[0] == '(' ? rounded : arena_printf(arena, "%s (%s)", rounded, fraction);
}

/* What is said below a table. Each line starts with `lead`. */
static void write_remarks(Arena *arena, const Question *question, const Odds *odds,
                          const char *lead, Buffer *out) {
    if (odds->numeric && !rule_gives_codes(question->rule)) {
        tabular_write_remark(
            arena_printf(arena, "%smean %s, median %" PRId64 ", standard deviation %s", lead,
                         both_ways(arena, fraction_decimal(arena, odds->mean, 3), odds->mean),
                         odds_median(odds), odds_deviation(arena, odds, 3)),
            question->format, out);
    }
    for (size_t i = 0; i < question->bounds.count; i++) {
        const Bound *bound = &question->bounds.items[i];
        const Fraction *chance = bound->chance(arena, odds, bound->number);
        tabular_write_remark(arena_printf(arena, "%s%s: %s", lead, bound->name,
                                          both_ways(arena, chance_percent(arena, chance), chance)),
                             question->format, out);
    }
    if (odds->given) {
        tabular_write_remark(
            arena_printf(arena, "%sthe condition holds: %s", lead,
                         both_ways(arena, chance_percent(arena, odds->given), odds->given)),
            question->format, out);
    }
}

static void write_table(Arena *arena, const Question *question, const Odds *odds, Buffer *out) {
    const Fraction **tails = odds->numeric ? odds_tails(arena, odds) : NULL;
    Tabular table = {.arena = arena};
    tabular_column(&table, "result", tails ? COLUMN_FIGURES : COLUMN_WORDS);
    tabular_column(&table, "chance", COLUMN_FIGURES);
    if (tails) {
        tabular_column(&table, "at least", COLUMN_FIGURES);
    }
    tabular_column(&table, "exact", COLUMN_FIGURES);
    tabular_column(&table, "", COLUMN_BARS);
    double likeliest = 0;
    for (size_t i = 0; i < odds->count; i++) {
        const double chance = fraction_to_double(odds->chances[i].chance);
        likeliest = chance > likeliest ? chance : likeliest;
    }
    for (size_t i = 0; i < odds->count + (odds->rest != NULL); i++) {
        const bool listed = i < odds->count;
        const Fraction *chance = listed ? odds->chances[i].chance : odds->rest;
        tabular_cell(&table,
                     listed ? question_result(arena, question, odds->chances[i].result) : "rest");
        tabular_cell(&table, chance_percent(arena, chance));
        if (tails) {
            tabular_cell(&table, chance_percent(arena, listed ? tails[i] : chance));
        }
        tabular_cell(&table, chance_fraction(arena, chance));
        tabular_cell(
            &table, tabular_bar(arena, likeliest > 0 ? fraction_to_double(chance) / likeliest : 0));
    }
    tabular_write(&table, question->format, true, out);
}

void answer_write(Arena *arena, const Question *question, const Answer *answer, bool first,
                  Buffer *out) {
    if (question->format == FORMAT_JSON) {
        write_json(arena, question, answer, out);
    } else if (question->format == FORMAT_CSV && answer->plan) {
        plan_write(arena, question, answer, first, out);
    } else if (question->format == FORMAT_CSV) {
        write_csv(arena, question, answer, first, out);
    } else {
        buffer_add_string(out, first ? "" : "\n");
        tabular_write_title(question_title(arena, question, answer->inputs), question->format, out);
        write_table(arena, question, answer->odds, out);
        write_remarks(arena, question, answer->odds, "", out);
        if (answer->plan) {
            plan_write(arena, question, answer, true, out);
        }
    }
}

static void add_pair_row(Tabular *table, const char *result, const Fraction *const chances[2]) {
    tabular_cell(table, result);
    for (size_t side = 0; side < 2; side++) {
        const Fraction *chance = chances[side];
        tabular_cell(table, chance ? chance_percent(table->arena, chance) : "-");
        tabular_cell(table, chance ? chance_fraction(table->arena, chance) : "");
    }
}

/* Both lists are in the order of results, so they merge. */
static void add_pair_rows(Tabular *table, const Question *question, const Odds *a, const Odds *b) {
    for (size_t i = 0, j = 0; i < a->count || j < b->count;) {
        int order = i == a->count ? 1 : -1;
        if (i < a->count && j < b->count) {
            order = rule_value_compare(question->rule, a->chances[i].result, b->chances[j].result);
        }
        const Value result = order <= 0 ? a->chances[i].result : b->chances[j].result;
        const Fraction *chances[2] = {NULL, NULL};
        chances[0] = order <= 0 ? a->chances[i++].chance : NULL;
        chances[1] = order >= 0 ? b->chances[j++].chance : NULL;
        add_pair_row(table, question_result(table->arena, question, result), chances);
    }
    if (a->rest || b->rest) {
        add_pair_row(table, "rest", (const Fraction *const[]){a->rest, b->rest});
    }
}

void answer_write_pair(Arena *arena, const Question *question, const Answer pair[2], bool first,
                       Buffer *out) {
    if (question->format == FORMAT_JSON || question->format == FORMAT_CSV) {
        answer_write(arena, question, &pair[0], first, out);
        answer_write(arena, question, &pair[1], false, out);
        return;
    }
    const char *names[2];
    Tabular table = {.arena = arena};
    tabular_column(&table, "result", pair[0].odds->numeric ? COLUMN_FIGURES : COLUMN_WORDS);
    for (size_t side = 0; side < 2; side++) {
        names[side] = rule_inputs_text(arena, question->rule, pair[side].inputs);
        tabular_column(&table, names[side], COLUMN_FIGURES);
        tabular_column(&table, "exact", COLUMN_FIGURES);
    }
    add_pair_rows(&table, question, pair[0].odds, pair[1].odds);
    buffer_add_string(out, first ? "" : "\n");
    tabular_write_title(question_title(arena, question, NULL), question->format, out);
    tabular_write(&table, question->format, true, out);
    for (size_t side = 0; side < 2; side++) {
        write_remarks(arena, question, pair[side].odds, arena_printf(arena, "%s: ", names[side]),
                      out);
    }
}
