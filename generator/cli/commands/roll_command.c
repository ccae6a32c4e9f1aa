#include "generator/cli/comparison.h"
#include "generator/cli/load.h"
#include "generator/cli/notation_reading.h"
#include "generator/cli/secret_notice.h"
#include "generator/cli/terminal.h"
#include "rules/check/check.h"

static const OptionSpec roll_options[] = {
    {"versus", "EXPRESSION", "Set another expression beside it. This may be repeated."},
    {"with", "FILE", "Let the expression use this scenario's tables, dice and rules."},
    {0}};

/* `asked` has only the options. False after a fault. */
static bool work_out(Invocation *invocation, const Scenario *scenario, Text expression,
                     const Question *asked, Compared *side) {
    Arena *arena = invocation->arena;
    Diagnostics *diagnostics = &invocation->diagnostics;
    const Rule *rule = check_expression(arena, scenario, expression, diagnostics);
    if (!rule) {
        return false;
    }
    check_plain_sums(arena, rule, diagnostics);
    Question *question = arena_copy(arena, asked, sizeof *asked);
    question->name = expression.string;
    question->note = notation_reading(arena, rule->steps.items[0].value);
    *side = (Compared){expression.string, question, {.inputs = ARENA_NEW(arena, Value)}};
    if (!question_aim(invocation, question, rule, "")) {
        return false;
    }
    secret_notice(invocation, question);
    return answer_find(question_solver(arena, question), arena, question, &side->answer,
                       diagnostics);
}

static Status run_roll(Invocation *invocation) {
    Arena *arena = invocation->arena;
    Question question;
    if (!question_read_options(invocation, &question)) {
        return STATUS_USAGE;
    }
    Buffer typed = {.arena = arena};
    for (size_t i = 0; i < invocation->operands.count; i++) {
        buffer_printf(&typed, "%s%s", i > 0 ? " " : "", invocation->operands.items[i]);
    }
    const char *path = option_value(invocation, "with", NULL);
    const Scenario *scenario =
        path ? load_scenario(invocation, path)
             : check_scenario(arena, NULL, &invocation->limits, &invocation->diagnostics);
    const StringList rivals = option_values(invocation, "versus");
    Compared *sides = ARENA_ARRAY(arena, Compared, rivals.count + 1);
    for (size_t i = 0; i <= rivals.count; i++) {
        const Text expression = i == 0
                                    ? invocation_text(invocation, "expression", buffer_text(&typed))
                                    : invocation_text(invocation, "--versus", rivals.items[i - 1]);
        if (!scenario || !work_out(invocation, scenario, expression, &question, &sides[i])) {
            return STATUS_FAULT;
        }
    }
    Buffer out = {.arena = arena};
    if (rivals.count > 0) {
        comparison_write(arena, sides, rivals.count + 1, true, &out);
    } else {
        answer_write(arena, sides->question, &sides->answer, true, &out);
    }
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command roll_command = {
    .name = "roll",
    .operands = "EXPRESSION",
    .summary = "Work out the exact odds of an expression, with no file.",
    .description =
        "As in: adjutant roll '3d6 >= 11'. A comparison gives 1 when it holds and 0 "
        "when it does not. Dice may be written as 4d6kh3, d6!, 2d6ro1 or 10d10cs>=8. "
        "Put the expression in single quotes, since the shell has its own uses for >, * and !.",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = {format_options, given_options, measure_options, roll_options, reader_options,
                reading_options},
    .run = run_roll,
};
