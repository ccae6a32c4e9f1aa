#include <inttypes.h>

#include "generator/cli/json.h"
#include "generator/cli/load.h"
#include "generator/cli/odds_question.h"
#include "generator/cli/progress.h"
#include "generator/cli/revision.h"
#include "generator/cli/secret_notice.h"
#include "generator/cli/terminal.h"
#include "rules/base/text.h"

enum {
    USUAL_TOP = 20
};

static const OptionSpec diff_options[] = {
    {"top", "N", "List the N largest moves (default: 20; in JSON and CSV, all)."}, {0}};

static const char *const REMARK_WORDS[] = {[REMARK_CAME] = "came",
                                           [REMARK_WENT] = "went",
                                           [REMARK_CHANGED] = "changed",
                                           [REMARK_LEFT_OUT] = "left out"};

static void add_json_chance(const char *key, const Fraction *chance, Arena *arena, Buffer *out) {
    buffer_printf(out, ",\"%s\":{", key);
    json_add_chance(arena, chance, NULL, out);
    buffer_add_char(out, '}');
}

static void write_json(const Revision *revision, size_t top, Buffer *out) {
    Arena *scratch = arena_child(out->arena);
    for (size_t i = 0; i < top; i++) {
        const Move *move = &revision->moves.items[i];
        buffer_add_string(out, "{\"change\":\"moved\",\"rule\":");
        json_add_string(out, move->rule->id);
        buffer_add_string(out, ",\"inputs\":");
        json_add_inputs(scratch, move->rule, move->inputs, NULL, out);
        buffer_add_string(out, ",\"result\":");
        json_add_value(scratch, move->speller, move->result, out);
        add_json_chance("old", move->chances[0], scratch, out);
        add_json_chance("new", move->chances[1], scratch, out);
        add_json_chance("difference", move->difference, scratch, out);
        buffer_add_string(out, "}\n");
        arena_clear(scratch);
    }
    for (size_t i = 0; i < revision->remarks.count; i++) {
        const Remark *remark = &revision->remarks.items[i];
        buffer_printf(out, "{\"change\":\"%s\"", REMARK_WORDS[remark->kind]);
        if (remark->rule) {
            buffer_add_string(out, ",\"rule\":");
            json_add_string(out, remark->rule);
        }
        buffer_printf(out, ",\"%s\":", remark->what);
        json_add_string(out, remark->text);
        buffer_add_string(out, "}\n");
    }
}

static void add_cells(Tabular *table, const char *const *cells) {
    for (size_t i = 0; i < table->columns.count; i++) {
        tabular_cell(table, cells[i] ? cells[i] : "");
    }
}

/* The first `words` of them hold words, and the others figures. */
static Tabular table_of(Arena *arena, const char *headings, size_t words) {
    Tabular table = {.arena = arena};
    const StringList names = text_split(arena, headings);
    for (size_t i = 0; i < names.count; i++) {
        tabular_column(&table, names.items[i], i < words ? COLUMN_WORDS : COLUMN_FIGURES);
    }
    return table;
}

static void write_csv(const Revision *revision, size_t top, Buffer *out) {
    Arena *arena = out->arena;
    Tabular table = table_of(arena, "change rule inputs result old new difference remark", 0);
    for (size_t i = 0; i < top; i++) {
        const Move *move = &revision->moves.items[i];
        add_cells(&table, (const char *[]){"moved", move->rule->id,
                                           rule_inputs_text(arena, move->rule, move->inputs),
                                           rule_value_text(arena, move->speller, move->result),
                                           data_percent(arena, move->chances[0]),
                                           data_percent(arena, move->chances[1]),
                                           data_percent(arena, move->difference), NULL});
    }
    for (size_t i = 0; i < revision->remarks.count; i++) {
        const Remark *remark = &revision->remarks.items[i];
        add_cells(
            &table,
            (const char *[]){
                REMARK_WORDS[remark->kind],
                remark->rule, [7] = arena_printf(arena, "%s: %s", remark->what, remark->text)});
    }
    tabular_write(&table, FORMAT_CSV, true, out);
}

/* The mean of a test is only its chance again. */
static const char *mean_move(Arena *arena, const Move *move) {
    const Fraction *const *means = move->means;
    if (!means[0] || !means[1] ||
        (fraction_compare(means[0], move->chances[0]) == 0 &&
         fraction_compare(means[1], move->chances[1]) == 0)) {
        return NULL;
    }
    return arena_printf(arena, "%s to %s", mean_text(arena, means[0]), mean_text(arena, means[1]));
}

static void write_moves(const Revision *revision, size_t top, Format format, Buffer *out) {
    Arena *arena = out->arena;
    Tabular table = table_of(arena, "rule inputs result old new difference", 3);
    bool means = false;
    for (size_t i = 0; i < top && !means; i++) {
        means = mean_move(arena, &revision->moves.items[i]) != NULL;
    }
    if (means) {
        tabular_column(&table, "mean", COLUMN_FIGURES);
    }
    for (size_t i = 0; i < top; i++) {
        const Move *move = &revision->moves.items[i];
        add_cells(&table,
                  (const char *[]){
                      move->rule->id, rule_inputs_text(arena, move->rule, move->inputs),
                      rule_result_text(arena, move->speller, move->result),
                      chance_brief(arena, move->chances[0]), chance_brief(arena, move->chances[1]),
                      difference_text(arena, move->difference, true), mean_move(arena, move)});
    }
    tabular_write_title("The chance that moved most, for each combination of inputs", format, out);
    tabular_write(&table, format, true, out);
    if (top < revision->moves.count) {
        tabular_write_remark(
            arena_printf(arena, "and %zu more: see --top", revision->moves.count - top), format,
            out);
    }
}

static void write_tallies(const Revision *revision, Format format, Buffer *out) {
    Arena *arena = out->arena;
    Tabular table = table_of(arena, "rule compared moved largest", 1);
    for (size_t i = 0; i < revision->tallies.count; i++) {
        const RuleTally *tally = &revision->tallies.items[i];
        if (tally->largest) {
            add_cells(&table, (const char *[]){tally->rule,
                                               arena_printf(arena, "%" PRId64, tally->compared),
                                               arena_printf(arena, "%" PRId64, tally->moved),
                                               difference_text(arena, tally->largest, true) + 1});
        }
    }
    buffer_add_char(out, '\n');
    tabular_write_title("Combinations of inputs, by rule", format, out);
    tabular_write(&table, format, true, out);
}

static void write_text(const Revision *revision, size_t top, Format format, Buffer *out) {
    Arena *arena = out->arena;
    size_t still = revision->untouched;
    for (size_t i = 0; i < revision->tallies.count; i++) {
        still += revision->tallies.items[i].moved == 0 && revision->tallies.items[i].compared > 0;
    }
    const char *unmoved = arena_printf(
        arena, "%s chance moved in %zu%s rule%s", revision->moves.count > 0 ? "no" : "No", still,
        revision->moves.count > 0 ? " other" : "", still == 1 ? "" : "s");
    if (revision->moves.count == 0) {
        tabular_write_title(still > 0 ? unmoved : "Nothing could be compared", format, out);
    } else {
        write_moves(revision, top, format, out);
        write_tallies(revision, format, out);
        if (still > 0) {
            tabular_write_remark(unmoved, format, out);
        }
    }
    if (revision->bounded) {
        tabular_write_remark("bounded: a move too small for the bounds to prove is not listed",
                             format, out);
    }
    if (revision->remarks.count > 0) {
        buffer_add_char(out, '\n');
        tabular_write_title("Besides", format, out);
    }
    for (size_t i = 0; i < revision->remarks.count; i++) {
        const Remark *remark = &revision->remarks.items[i];
        tabular_write_remark(arena_printf(arena, "%s%s%s %s: %s", remark->rule ? remark->rule : "",
                                          remark->rule ? ": " : "", remark->what,
                                          REMARK_WORDS[remark->kind], remark->text),
                             format, out);
    }
}

static void notice_secrets(Invocation *invocation, const Revision *revision,
                           const Scenario *scenario) {
    for (size_t i = 0; i < revision->tallies.count; i++) {
        const Rule *rule = scenario_rule(scenario, revision->tallies.items[i].rule);
        if (rule) {
            secret_notice(invocation,
                          &(Question){rule, .selection = selection_all(invocation->arena, rule)});
        }
    }
}

static Status run_diff(Invocation *invocation) {
    Arena *arena = invocation->arena;
    Question question;
    if (!question_read_options(invocation, &question)) {
        return STATUS_USAGE;
    }
    const bool data = question.format == FORMAT_JSON || question.format == FORMAT_CSV;
    int64_t top = data ? INT32_MAX : USUAL_TOP;
    if (!option_integer(invocation, "top", 1, INT32_MAX, &top)) {
        return STATUS_USAGE;
    }
    const Scenario *before = load_scenario(invocation, invocation->operands.items[0]);
    const Scenario *after = load_scenario(invocation, invocation->operands.items[1]);
    RevisionOptions options = {.method = question.method,
                               .reader = option_given(invocation, "as")
                                             ? load_reader(invocation)
                                             : (Audience){.game_master = true},
                               .every_result = data};
    for (size_t i = 2; before && after && i < invocation->operands.count; i++) {
        const Text id = invocation_text(invocation, "command line", invocation->operands.items[i]);
        if (scenario_rule(before, id.string) ||
            scenario_require_rule(after, id, &invocation->diagnostics)) {
            LIST_PUSH(arena, options.rules, id.string);
        }
    }
    if (!before || !after || invocation->diagnostics.errors > 0) {
        return STATUS_FAULT;
    }
    Progress *progress = progress_start(arena, "Comparing the odds", 1);
    const Revision revision = revision_compare(arena, before, after, options);
    progress_stop(progress);
    notice_secrets(invocation, &revision, before);
    notice_secrets(invocation, &revision, after);
    const size_t shown = revision.moves.count < (size_t)top ? revision.moves.count : (size_t)top;
    Buffer out = {.arena = arena};
    if (data) {
        (question.format == FORMAT_JSON ? write_json : write_csv)(&revision, shown, &out);
    } else {
        if (*question.settings) {
            tabular_write_title(arena_printf(arena, "Both files with --set %s", question.settings),
                                question.format, &out);
        }
        write_text(&revision, shown, question.format, &out);
    }
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command diff_command = {
    .name = "diff",
    .operands = "OLD NEW [RULE ...]",
    .summary = "List the chances that a revision has moved, largest first.",
    .description = "Also names the rules, inputs, modifiers and results that came or went. All the "
                   "rules share the "
                   "limit on seconds, and it says what that has left out.",
    .fewest_operands = 2,
    .most_operands = ANY_NUMBER,
    .options = {diff_options, format_options, METHOD_OPTIONS, reader_options, reading_options},
    .run = run_diff,
};
