#include "generator/cli/load.h"
#include "generator/cli/odds_answer.h"
#include "generator/cli/terminal.h"
#include "rules/check/check.h"

static const OptionSpec roll_options[] = {
    {"with", "FILE", "Let the expression use this scenario's tables, dice and rules."}, {0}};

static Status run_roll(Invocation *invocation) {
    Arena *arena = invocation->arena;
    Diagnostics *diagnostics = &invocation->diagnostics;
    Question question;
    if (!question_read_options(invocation, &question)) {
        return STATUS_USAGE;
    }
    Buffer typed = {.arena = arena};
    for (size_t i = 0; i < invocation->operands.count; i++) {
        buffer_printf(&typed, "%s%s", i > 0 ? " " : "", invocation->operands.items[i]);
    }
    const Text expression = invocation_text(invocation, "expression", buffer_text(&typed));
    question.name = expression.string;
    const char *path = option_value(invocation, "with", NULL);
    const Scenario *scenario = path ? load_scenario(invocation, path)
                                    : check_scenario(arena, NULL, &invocation->limits, diagnostics);
    const Rule *rule = scenario ? check_expression(arena, scenario, expression, diagnostics) : NULL;
    if (rule) {
        check_plain_sums(arena, rule, diagnostics);
    }
    Answer answer = {.inputs = ARENA_NEW(arena, Value)};
    if (!rule || !question_aim(invocation, &question, rule, "") ||
        !answer_find(solver_new(arena, &invocation->limits), arena, &question, &answer,
                     diagnostics)) {
        return STATUS_FAULT;
    }
    Buffer out = {.arena = arena};
    answer_write(arena, &question, &answer, true, &out);
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command roll_command = {
    .name = "roll",
    .operands = "EXPRESSION",
    .summary = "Work out the exact odds of an expression, with no file.",
    .description = "As in: adjutant roll \"3d6 >= 11\". A comparison gives 1 when it holds and 0 "
                   "when it does not. Put the expression in quotes, since the shell has its own "
                   "uses for > and *.",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = {format_options, given_options, measure_options, roll_options, reading_options},
    .run = run_roll,
};
