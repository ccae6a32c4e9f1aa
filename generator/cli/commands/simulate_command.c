#include "rules/odds/simulate.h"

#include <inttypes.h>

#include "generator/cli/odds_answer.h"
#include "generator/cli/progress.h"
#include "generator/cli/terminal.h"
#include "rules/base/text.h"
#include "rules/odds/divisor.h"

static const OptionSpec simulate_options[] = {
    {"runs", "N", "Play N times (default: 10000)."},
    {"seed", "N", "Start the dice from N (default: 1). The same seed gives the same rolls."},
    {"trace", NULL, "Tell one play-through roll by roll."},
    {"at-least", "N", "Add the share of N or more."},
    {"at-most", "N", "Add the share of N or less."},
    {"mean", NULL, "Give the mean alone."},
    {0}};

static const Fraction *share_of(Arena *arena, const Simulation *simulation, const Tally *tally) {
    return fraction_new(arena, tally->count, simulation->runs);
}

static Tally tally_within(const Simulation *simulation, const Bound *bound) {
    int64_t count = 0;
    for (size_t i = 0; i < simulation->tallies.count; i++) {
        const Value result = simulation->tallies.items[i].result;
        const bool within = bound->chance == odds_at_least ? result.number >= bound->number
                                                           : result.number <= bound->number;
        count += within && !value_is_word(result) ? simulation->tallies.items[i].count : 0;
    }
    return simulation_tally(value_number(bound->number), count, simulation->runs);
}

/* Of the runs themselves. */
static void divide_mean(Arena *arena, Simulation *simulation, int64_t divisor) {
    const double low = simulation->mean_low / (double)divisor;
    const double high = simulation->mean_high / (double)divisor;
    const Fraction *mean = fraction_divide(arena, fraction_parse(arena, simulation->exact_mean),
                                           fraction_new(arena, divisor, 1));
    simulation->exact_mean = fraction_text(arena, mean);
    simulation->mean = fraction_to_double(mean);
    simulation->mean_low = divisor > 0 ? low : high;
    simulation->mean_high = divisor > 0 ? high : low;
}

/* Ends an object. */
static void json_add_share(Arena *arena, const Simulation *simulation, const Tally *tally,
                           Buffer *out) {
    buffer_printf(out, ",\"count\":%" PRId64 ",\"percent\":%s,\"low\":%.4f,\"high\":%.4f}",
                  tally->count, fraction_percent(arena, share_of(arena, simulation, tally), 4),
                  100 * tally->low, 100 * tally->high);
}

static void write_json(Arena *arena, const Question *question, const Value *inputs,
                       const Simulation *simulation, Buffer *out) {
    if (simulation->unanswered) {
        return;
    }
    question_json_start(arena, question, inputs, NULL, out);
    if (!question->mean_alone) {
        buffer_add_string(out, ",\"odds\":[");
        for (size_t i = 0; i < simulation->tallies.count; i++) {
            const Tally *tally = &simulation->tallies.items[i];
            buffer_add_string(out, i > 0 ? ",{\"result\":" : "{\"result\":");
            json_add_value(arena, question->rule, tally->result, out);
            json_add_share(arena, simulation, tally, out);
        }
        buffer_add_char(out, ']');
    }
    for (size_t i = 0; i < question->bounds.count && simulation->runs > 0; i++) {
        const Bound *bound = &question->bounds.items[i];
        const Tally tally = tally_within(simulation, bound);
        buffer_printf(out, ",\"%s\":{\"value\":%" PRId64, bound->key, bound->number);
        json_add_share(arena, simulation, &tally, out);
    }
    if (simulation->numeric) {
        buffer_printf(out, ",\"mean\":\"%s\"", simulation->exact_mean);
    }
    buffer_printf(out, ",\"runs\":%" PRId64 "}\n", simulation->runs);
}

static void add_csv_share(Tabular *table, const Simulation *simulation, const char *name,
                          Tally tally) {
    Arena *arena = table->arena;
    tabular_cell(table, name);
    tabular_cell(table, arena_printf(arena, "%" PRId64, tally.count));
    tabular_cell(table, fraction_percent(arena, share_of(arena, simulation, &tally), 4));
    tabular_cell(table, arena_printf(arena, "%.4f", 100 * tally.low));
    tabular_cell(table, arena_printf(arena, "%.4f", 100 * tally.high));
}

static void write_csv(Arena *arena, const Question *question, const Value *inputs,
                      const Simulation *simulation, bool first, Buffer *out) {
    const StringList headings =
        text_split(arena, question->mean_alone ? "mean low high" : "result count percent low high");
    Tabular table = {.arena = arena};
    question_input_columns(question, NULL, &table);
    for (size_t i = 0; i < headings.count; i++) {
        tabular_column(&table, headings.items[i], COLUMN_FIGURES);
    }
    if (question->mean_alone && simulation->numeric) {
        question_input_cells(question, inputs, NULL, &table);
        tabular_cell(&table, arena_printf(arena, "%.4f", simulation->mean));
        tabular_cell(&table, arena_printf(arena, "%.4f", simulation->mean_low));
        tabular_cell(&table, arena_printf(arena, "%.4f", simulation->mean_high));
    }
    for (size_t i = 0; i < simulation->tallies.count && !question->mean_alone; i++) {
        const Tally tally = simulation->tallies.items[i];
        question_input_cells(question, inputs, NULL, &table);
        add_csv_share(&table, simulation, rule_value_text(arena, question->rule, tally.result),
                      tally);
    }
    for (size_t i = 0; i < question->bounds.count && simulation->runs > 0; i++) {
        const Bound *bound = &question->bounds.items[i];
        question_input_cells(question, inputs, NULL, &table);
        add_csv_share(&table, simulation, bound->name, tally_within(simulation, bound));
    }
    tabular_write(&table, FORMAT_CSV, first, out);
}

static void write_table(Arena *arena, const Question *question, const Simulation *simulation,
                        Buffer *out) {
    Tabular table = {.arena = arena};
    tabular_column(&table, "result", simulation->numeric ? COLUMN_FIGURES : COLUMN_WORDS);
    tabular_column(&table, "count", COLUMN_FIGURES);
    tabular_column(&table, "share", COLUMN_FIGURES);
    tabular_column(&table, "95% interval", COLUMN_FIGURES);
    tabular_column(&table, "", COLUMN_BARS);
    int64_t most = 1;
    for (size_t i = 0; i < simulation->tallies.count; i++) {
        most =
            simulation->tallies.items[i].count > most ? simulation->tallies.items[i].count : most;
    }
    for (size_t i = 0; i < simulation->tallies.count; i++) {
        const Tally *tally = &simulation->tallies.items[i];
        tabular_cell(&table, labelled_result(arena, question->rule, tally->result));
        tabular_cell(&table, arena_printf(arena, "%" PRId64, tally->count));
        tabular_cell(&table, chance_percent(arena, share_of(arena, simulation, tally)));
        tabular_cell(&table,
                     arena_printf(arena, "%.2f to %.2f%%", 100 * tally->low, 100 * tally->high));
        tabular_cell(&table, tabular_bar(arena, (double)tally->count / (double)most));
    }
    tabular_write(&table, question->format, true, out);
}

static void write_remarks(Arena *arena, const Question *question, const Simulation *simulation,
                          Buffer *out) {
    const int places = question->per ? 5 : 3;
    const char *mean =
        simulation->numeric
            ? arena_printf(arena, "; %s %.*f, 95%% interval %.*f to %.*f",
                           mean_name(arena, question), places, simulation->mean, places,
                           simulation->mean_low, places, simulation->mean_high)
            : "";
    tabular_write_remark(arena_printf(arena, "%" PRId64 " runs%s", simulation->runs, mean),
                         question->format, out);
    for (size_t i = 0; i < question->bounds.count && simulation->runs > 0; i++) {
        const Bound *bound = &question->bounds.items[i];
        const Tally tally = tally_within(simulation, bound);
        tabular_write_remark(
            arena_printf(arena, "%s: %s, 95%% interval %.2f to %.2f%%", bound->name,
                         chance_percent(arena, share_of(arena, simulation, &tally)),
                         100 * tally.low, 100 * tally.high),
            question->format, out);
    }
}

/* False after a fault. */
static bool run_plays(Arena *arena, const Question *question, const Value *inputs,
                      SimulationOptions options, Simulation *simulation, Diagnostics *diagnostics) {
    if (!simulate(arena, question->rule, inputs, options, simulation, diagnostics)) {
        return false;
    }
    if (simulation->tallies.count > 0 &&
        (question->mean_alone
             ? !simulation->numeric
             : question->bounds.count > 0 && value_is_word(simulation->tallies.items[0].result))) {
        report_error(diagnostics, node_span(question->rule->node),
                     "--mean, --at-least and --at-most need numbers, but this rule gives words");
    }
    if (question->per && simulation->numeric) {
        const int64_t divisor =
            per_divisor(question->rule, question->divisor, inputs, question->sweep, diagnostics);
        simulation->numeric = divisor != 0;
        if (divisor != 0) {
            divide_mean(arena, simulation, divisor);
        }
    }
    return diagnostics->errors == 0;
}

static void play(Invocation *invocation, Arena *arena, const Question *question, Combination at,
                 SimulationOptions options) {
    Diagnostics *diagnostics = &invocation->diagnostics;
    Buffer out = {.arena = arena};
    Simulation simulation;
    if (question->format == FORMAT_TEXT || question->format == FORMAT_MARKDOWN) {
        buffer_add_string(&out, at.position == 0 ? "" : "\n");
        tabular_write_title(question_title(arena, question, at.inputs), question->format, &out);
    }
    if (option_given(invocation, "trace")) {
        Trace trace;
        simulate_trace(arena, question->rule, at.inputs, options.seed, &trace, diagnostics);
        trace_format(&trace, &out);
    } else if (!run_plays(arena, question, at.inputs, options, &simulation, diagnostics)) {
        return;
    } else if (question->format == FORMAT_JSON) {
        write_json(arena, question, at.inputs, &simulation, &out);
    } else if (question->format == FORMAT_CSV) {
        write_csv(arena, question, at.inputs, &simulation, at.position == 0, &out);
    } else if (simulation.unanswered) {
        tabular_write_remark(NO_ANSWER_REMARK, question->format, &out);
    } else {
        if (!question->mean_alone) {
            write_table(arena, question, &simulation, &out);
        }
        write_remarks(arena, question, &simulation, &out);
    }
    terminal_print(&out);
}

static Status run_simulate(Invocation *invocation) {
    Question question;
    SimulationOptions options = {.runs = 10000};
    int64_t seed = 1;
    if (!question_read_options(invocation, &question) ||
        !option_integer(invocation, "runs", 1, INT32_MAX, &options.runs) ||
        !option_integer(invocation, "seed", 0, INT64_MAX, &seed)) {
        return STATUS_USAGE;
    }
    if (options_clash(invocation, "trace", "mean") ||
        options_clash(invocation, "trace", "at-least") ||
        options_clash(invocation, "trace", "at-most")) {
        return STATUS_USAGE;
    }
    if (option_given(invocation, "trace") &&
        (question.format != FORMAT_TEXT || question.condition)) {
        return usage_error(invocation, "--trace tells one play-through in words, so takes no "
                                       "--given, --json, --csv or --markdown");
    }
    const Status status = question_read_operands(invocation, &question);
    if (status != STATUS_SUCCESS) {
        return status;
    }
    options.seed = (uint64_t)seed;
    options.given = question.given;
    options.allow_gaps = question.sweep;
    Arena *arena = arena_child(invocation->arena);
    Combination at = selection_first(invocation->arena, &question.selection);
    Progress *progress = progress_start(invocation->arena, "Playing", (size_t)at.count);
    for (; at.inputs && invocation->diagnostics.errors == 0; selection_next(&at)) {
        play(invocation, arena, &question, at, options);
        arena_clear(arena);
        progress_step(progress);
    }
    progress_stop(progress);
    return STATUS_SUCCESS;
}

const Command simulate_command = {
    .name = "simulate",
    .operands = "FILE RULE [name=value ...]",
    .summary = "Play a rule many times with random dice.",
    .description = "A second opinion on the exact odds, and an answer where they cost too much. "
                   "Each share comes with the interval that holds the true chance 95 times in 100.",
    .fewest_operands = 2,
    .most_operands = ANY_NUMBER,
    .options = {simulate_options, format_options, given_options, subject_options, reader_options,
                reading_options},
    .run = run_simulate,
};
