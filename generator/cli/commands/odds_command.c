#include "generator/cli/jobs.h"
#include "generator/cli/odds_views.h"
#include "generator/cli/terminal.h"
#include "generator/cli/versus.h"

static const OptionSpec odds_options[] = {
    {"versus", "OTHER", "Compare with other inputs or values (speed=3), a rule or a file."},
    {"grid", NULL, "Give the whole sweep as one table."},
    {"across", "INPUT", "In a grid, give each value of this input a column."},
    {"find", "NAME", "Seek the value of this input or <value> that comes nearest; or NAME=2..6."},
    {"near", "TARGET", "What --find aims at: a chance such as 60%, or a mean such as 3.5."},
    {"result", "RESULT", "Show or seek the chance of this result, with --grid or --find."},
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
    Rivals rivals;
    bool plan;
    /* It is one CSV table, and only its last row tells whether it needs columns for bounds. */
    bool held_back;
    int64_t count;
    Run *runs;
    size_t run_count;
} Sweep;

/* There is a solver for the question, and then one for each rival. */
static bool write_combination(const Sweep *sweep, Solver *const *solvers, Arena *arena,
                              int64_t position, Run *run) {
    static const Plan no_plan = {0};
    const Question *question = sweep->question;
    const Rule *rule = question->rule;
    Value *inputs = ARENA_ARRAY(arena, Value, rule->inputs.count);
    selection_at(&question->selection, position, inputs);
    Answer answer = {
        .inputs = inputs, .streams = run == sweep->runs, .room_for_bounds = sweep->held_back};
    if (!answer_find(solvers[0], arena, question, &answer, &run->diagnostics)) {
        return false;
    }
    if (sweep->rivals.count > 0) {
        return versus_write(arena, question, &answer, sweep->rivals, solvers + 1, position == 0,
                            &run->out, &run->diagnostics);
    }
    if (sweep->plan) {
        answer.plan = answer.odds->unanswered
                          ? &no_plan
                          : solver_plan(solvers[0], arena, rule->whole ? rule->whole : rule, inputs,
                                        &run->diagnostics);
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
    Solver **solvers = ARENA_ARRAY(run->out.arena, Solver *, sweep->rivals.count + 1);
    solvers[0] = question_solver(run->out.arena, sweep->question);
    for (size_t i = 0; i < sweep->rivals.count; i++) {
        const Question *rival = &sweep->rivals.items[i].question;
        solvers[i + 1] = rival->rule == sweep->question->rule
                             ? solvers[0]
                             : question_solver(run->out.arena, rival);
    }
    Arena *arena = arena_child(run->out.arena);
    const int64_t runs = (int64_t)sweep->run_count;
    const int64_t end = sweep->count * ((int64_t)index + 1) / runs;
    for (int64_t position = sweep->count * (int64_t)index / runs;
         position < end && write_combination(sweep, solvers, arena, position, run); position++) {
        if (index == 0 && !sweep->held_back) {
            terminal_print(&run->out);
            buffer_truncate(&run->out, 0);
        }
        arena_clear(arena);
    }
}

static void run_sweep(Invocation *invocation, Sweep *sweep, size_t threads) {
    const Question *question = sweep->question;
    sweep->held_back =
        question->format == FORMAT_CSV && question->sweep && question->method != METHOD_EXACT;
    sweep->count = selection_count(&question->selection);
    sweep->run_count = sweep->count < (int64_t)threads ? (size_t)sweep->count : threads;
    sweep->runs = ARENA_ARRAY(invocation->arena, Run, sweep->run_count);
    for (size_t i = 0; i < sweep->run_count; i++) {
        Arena *arena = arena_child(invocation->arena);
        sweep->runs[i] = (Run){{.arena = arena}, {.arena = arena}};
    }
    jobs_run("Working out the odds", sweep->run_count, threads, work_out_run, sweep);
    Buffer held = {.arena = invocation->arena};
    for (size_t i = 0; i < sweep->run_count && invocation->diagnostics.errors == 0; i++) {
        if (sweep->held_back) {
            buffer_add_string(&held, buffer_text(&sweep->runs[i].out));
        } else {
            terminal_print(&sweep->runs[i].out);
        }
        diagnostics_merge(&invocation->diagnostics, &sweep->runs[i].diagnostics);
    }
    if (held.length > 0) {
        csv_drop_unused_bounds(&held);
        terminal_print(&held);
    }
}

/* Reports wrong usage if `option` is given with neither of those that it serves. */
static bool stands_alone(const Invocation *invocation, const char *option, const char *one,
                         const char *other) {
    const bool alone = option_given(invocation, option) && !option_given(invocation, one) &&
                       !option_given(invocation, other);
    if (alone) {
        usage_error(invocation, "--%s goes with --%s%s%s", option, one, other ? " or --" : "",
                    other ? other : "");
    }
    return alone;
}

static bool views_clash(const Invocation *invocation) {
    static const char *const views[] = {"versus", "plan", "grid", "find"};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        for (size_t k = i + 1; k < COUNT_OF(views); k++) {
            if (options_clash(invocation, views[i], views[k])) {
                return true;
            }
        }
    }
    return stands_alone(invocation, "across", "grid", NULL) ||
           stands_alone(invocation, "near", "find", NULL) ||
           stands_alone(invocation, "result", "grid", "find") ||
           options_clash(invocation, "mean", "result");
}

static Status run_odds(Invocation *invocation) {
    Question question;
    Sweep sweep = {&question, .plan = option_given(invocation, "plan")};
    /* One thread unless more are asked for: a sweep on one solver shares all that it works out. */
    size_t threads = 1;
    if (!question_read_options(invocation, &question) || views_clash(invocation) ||
        (option_given(invocation, "jobs") && !jobs_wanted(invocation, &threads))) {
        return STATUS_USAGE;
    }
    if (invocation->operands.count == 1) {
        return option_given(invocation, "grid") || option_given(invocation, "find")
                   ? usage_error(invocation,
                                 "name a rule after the file; 'adjutant odds FILE' lists them")
                   : rule_list_write(invocation, question.format);
    }
    const Status status = question_read_operands(invocation, &question);
    if (status != STATUS_SUCCESS) {
        return status;
    }
    if (option_given(invocation, "grid")) {
        return grid_write(invocation, &question);
    }
    if (option_given(invocation, "find")) {
        return search_write(invocation, &question);
    }
    if (sweep.plan && !question.rule->chooses) {
        report_error(&invocation->diagnostics, node_span(question.rule->node),
                     "'%s' has no <choose>, so there is no plan to show", question.name);
    } else if (versus_read(invocation, &question, &sweep.rivals)) {
        run_sweep(invocation, &sweep, threads);
    }
    return STATUS_SUCCESS;
}

const Command odds_command = {
    .name = "odds",
    .operands = "FILE [RULE] [name=value ...]",
    .summary = "Work out the odds of a rule, exactly or within proven bounds.",
    .description = "A value may be a list, as in speed=1..3 or cover=soft,hard, and an input left "
                   "out takes all its values. With no rule, lists the rules.",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = {format_options, given_options, subject_options, measure_options, odds_options,
                reader_options, reading_options},
    .run = run_odds,
};
