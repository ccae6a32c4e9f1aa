#include <unistd.h>

#include "generator/cli/jobs.h"
#include "generator/cli/json.h"
#include "generator/cli/load.h"
#include "generator/cli/terminal.h"
#include "generator/resolve/drift.h"

static const OptionSpec check_options[] = {
    {"json", NULL, "Print each message as one line of JSON, for an editor."},
    {"drift", NULL, "Warn of each number that the printed prose and the odds do not share."},
    {0}};

static Status run_check(Invocation *invocation) {
    const PressResult *results = load_and_press(invocation, true);
    if (!results) {
        return STATUS_USAGE;
    }
    Diagnostics *diagnostics = &invocation->diagnostics;
    const bool drift = option_given(invocation, "drift") && diagnostics->errors == 0;
    for (size_t i = 0; drift && i < invocation->operands.count; i++) {
        drift_check(invocation->arena, results[i].kit, diagnostics);
        for (size_t k = 0; k < results[i].scenarios.count; k++) {
            drift_check(invocation->arena, results[i].scenarios.items[k].kit, diagnostics);
        }
    }
    Buffer out = {.arena = invocation->arena};
    if (option_given(invocation, "json")) {
        json_take_diagnostics(&out, diagnostics);
    } else if (diagnostics->list.count == 0 && isatty(STDOUT_FILENO)) {
        buffer_add_string(&out, "No faults found.\n");
    }
    terminal_print(&out);
    return STATUS_SUCCESS;
}

const Command check_command = {
    .name = "check",
    .operands = "FILE...",
    .summary = "Find the mistakes in a scenario, and write nothing.",
    .description = "Runs every rule on all its inputs, holds each example to its rule, and lays "
                   "out every page. Where a rule has too many inputs it runs the edges and a "
                   "sample, and says so.",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = {check_options, page_options, job_options, reading_options},
    .run = run_check,
};
