#include "generator/cli/jobs.h"
#include "generator/cli/json.h"
#include "generator/cli/load.h"
#include "generator/cli/odds_answer.h"
#include "generator/cli/terminal.h"

static const OptionSpec odds_options[] = {
    {"versus", "INPUTS", "Set other inputs beside these, as in --versus speed=3."},
    {"plan", NULL, "Add what to choose in each position."},
    {"jobs", "N", "Share the combinations among N threads. The result is the same.", 'j'},
    {0}};

/* The combinations are cut into one run for each thread. The first run prints as it goes. */
typedef struct {
    Buffer out;
    Diagnostics diagnostics;
} Run;

typedef struct {
    const Question *question;
    const Selection *versus; /* or NULL */
    bool plan;
    int64_t count;
    Run *runs;
    size_t run_count;
} Sweep;

static bool write_comparison(const Sweep *sweep, Solver *solver, Arena *arena, Answer answer,
                             bool first, Run *run) {
    const size_t count = sweep->question->rule->inputs.count;
    Value *inputs = ARENA_ARRAY(arena, Value, count);
    for (size_t i = 0; i < count; i++) {
        inputs[i] =
            sweep->versus->named[i] ? value_set_at(&sweep->versus->values[i], 0) : answer.inputs[i];
    }
    Answer pair[2] = {answer, {.inputs = inputs}};
    if (!answer_find(solver, arena, sweep->question, &pair[1], &run->diagnostics)) {
        return false;
    }
    answer_write_pair(arena, sweep->question, pair, first, &run->out);
    return true;
}

static bool write_combination(const Sweep *sweep, Solver *solver, Arena *arena, int64_t position,
                              Run *run) {
    const Question *question = sweep->question;
    Value *inputs = ARENA_ARRAY(arena, Value, question->rule->inputs.count);
    selection_at(&question->selection, position, inputs);
    Answer answer = {.inputs = inputs, .streams = run == sweep->runs};
    if (!answer_find(solver, arena, question, &answer, &run->diagnostics)) {
        return false;
    }
    if (sweep->versus) {
        return write_comparison(sweep, solver, arena, answer, position == 0, run);
    }
    if (sweep->plan) {
        answer.plan = solver_plan(solver, arena, question->rule, inputs, &run->diagnostics);
        if (!answer.plan) {
            return false;
        }
    }
    answer_write(arena, question, &answer, position == 0, &run->out);
    return true;
}

static void work_out_run(void *context, size_t index) {
    const Sweep *sweep = context;
    Run *run = &sweep->runs[index];
    Solver *solver = solver_new(run->out.arena, &sweep->question->rule->scenario->limits);
    Arena *arena = arena_child(run->out.arena);
    const int64_t runs = (int64_t)sweep->run_count;
    const int64_t end = sweep->count * ((int64_t)index + 1) / runs;
    for (int64_t position = sweep->count * (int64_t)index / runs;
         position < end && write_combination(sweep, solver, arena, position, run); position++) {
        if (index == 0) {
            terminal_print(&run->out);
            buffer_truncate(&run->out, 0);
        }
        arena_clear(arena);
    }
}

static void run_sweep(Invocation *invocation, Sweep *sweep, size_t threads) {
    sweep->count = selection_count(&sweep->question->selection);
    sweep->run_count = sweep->count < (int64_t)threads ? (size_t)sweep->count : threads;
    sweep->runs = ARENA_ARRAY(invocation->arena, Run, sweep->run_count);
    for (size_t i = 0; i < sweep->run_count; i++) {
        Arena *arena = arena_child(invocation->arena);
        sweep->runs[i] = (Run){{.arena = arena}, {.arena = arena}};
    }
    jobs_run("Working out the odds", sweep->run_count, threads, work_out_run, sweep);
    for (size_t i = 0; i < sweep->run_count && invocation->diagnostics.errors == 0; i++) {
        terminal_print(&sweep->runs[i].out);
        diagnostics_merge(&invocation->diagnostics, &sweep->runs[i].diagnostics);
    }
}

static bool read_versus(Invocation *invocation, const Rule *rule, Selection *versus) {
    const Text text =
        invocation_text(invocation, "--versus", option_value(invocation, "versus", ""));
    if (!selection_parse(invocation->arena, rule, text, versus, &invocation->diagnostics)) {
        return false;
    }
    for (size_t i = 0; i < rule->inputs.count; i++) {
        if (versus->named[i] && versus->values[i].count > 1) {
            report_error(&invocation->diagnostics, text.span, "give '%s' one value here",
                         rule->inputs.items[i].id);
            return false;
        }
    }
    return true;
}

static void list_rule_as_json(Arena *arena, const Rule *rule, Buffer *out) {
    buffer_add_string(out, "{\"rule\":");
    json_add_string(out, rule->id);
    if (rule->title) {
        buffer_add_string(out, ",\"title\":");
        json_add_string(out, rule->title);
    }
    buffer_add_string(out, ",\"inputs\":{");
    for (size_t i = 0; i < rule->inputs.count; i++) {
        buffer_add_string(out, i > 0 ? "," : "");
        json_add_string(out, rule->inputs.items[i].id);
        buffer_add_char(out, ':');
        json_add_string(out, rule_values_text(arena, rule, &rule->inputs.items[i].values));
    }
    buffer_add_string(out, "}}\n");
}

static const char *inputs_text(Arena *arena, const Rule *rule) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < rule->inputs.count; i++) {
        const Input *input = &rule->inputs.items[i];
        buffer_printf(&text, "%s%s=%s", i > 0 ? ", " : "", input->id,
                      rule_values_text(arena, rule, &input->values));
    }
    return buffer_text(&text);
}

static Status list_rules(Invocation *invocation, Format format) {
    Arena *arena = invocation->arena;
    const Scenario *scenario = load_scenario(invocation, invocation->operands.items[0]);
    if (!scenario) {
        return STATUS_FAULT;
    }
    Buffer out = {.arena = arena};
    Tabular table = {.arena = arena};
    tabular_column(&table, "rule", COLUMN_WORDS);
    tabular_column(&table, "title", COLUMN_WORDS);
    tabular_column(&table, "inputs", COLUMN_WORDS);
    for (size_t i = 0; i < scenario->rules.count; i++) {
        const Rule *rule = scenario->rules.items[i];
        if (format == FORMAT_JSON) {
            list_rule_as_json(arena, rule, &out);
        }
        tabular_cell(&table, rule->id);
        tabular_cell(&table, rule->title ? rule->title : "");
        tabular_cell(&table, inputs_text(arena, rule));
    }
    if (format != FORMAT_JSON) {
        tabular_write(&table, format, true, &out);
    }
    terminal_print(&out);
    return STATUS_SUCCESS;
}

static Status run_odds(Invocation *invocation) {
    Question question;
    Selection versus;
    Sweep sweep = {&question, option_given(invocation, "versus") ? &versus : NULL,
                   option_given(invocation, "plan")};
    /* One thread unless more are asked for: a sweep on one solver shares all that it works out. */
    size_t threads = 1;
    if (!question_read_options(invocation, &question) ||
        (option_given(invocation, "jobs") && !jobs_wanted(invocation, &threads))) {
        return STATUS_USAGE;
    }
    if (sweep.versus && sweep.plan) {
        return usage_error(invocation, "give either --versus or --plan");
    }
    if (invocation->operands.count == 1) {
        return list_rules(invocation, question.format);
    }
    const Status status = question_read_operands(invocation, &question);
    if (status != STATUS_SUCCESS) {
        return status;
    }
    if (sweep.plan && !question.rule->chooses) {
        report_error(&invocation->diagnostics, node_span(question.rule->node),
                     "'%s' has no <choose>, so there is no plan to show", question.name);
    } else if (!sweep.versus || read_versus(invocation, question.rule, &versus)) {
        run_sweep(invocation, &sweep, threads);
    }
    return STATUS_SUCCESS;
}

const Command odds_command = {
    .name = "odds",
    .operands = "FILE [RULE] [name=value ...]",
    .summary = "Work out the exact odds of a rule.",
    .description = "A value may be a list, as in speed=1..3 or cover=soft,hard, and an input left "
                   "out takes all its values. With no rule, lists the rules.",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = {format_options, given_options, measure_options, odds_options, reading_options},
    .run = run_odds,
};
