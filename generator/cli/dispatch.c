#include "generator/cli/dispatch.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "generator/cli/disk.h"
#include "generator/cli/editor/editor_commands.h"
#include "generator/cli/help.h"
#include "generator/cli/json.h"
#include "generator/cli/output.h"
#include "generator/cli/paths.h"
#include "generator/cli/terminal.h"
#include "rules/base/text.h"
#include "rules/odds/fraction.h"

const Command *const all_commands[] = {&new_command,      &build_command,
                                       &watch_command,    &check_command,
                                       &odds_command,     &roll_command,
                                       &simulate_command, &diff_command,
                                       &import_command,   &export_command,
                                       &schema_command,   &words_command,
                                       &help_command,     NULL};

static void leave_for_want_of_memory(void) {
    output_abandon();
    fputs("adjutant: error: out of memory; no file was changed\n", stderr);
    _exit(STATUS_FAULT);
}

static bool is_help(const char *argument) {
    return text_equal(argument, "--help") || text_equal(argument, "-h");
}

static bool asks_for_help(const char *const *arguments) {
    while (*arguments && !is_help(*arguments) && !text_equal(*arguments, "--")) {
        arguments++;
    }
    return is_help(*arguments);
}

static Status dispatch(Invocation *invocation, const char *const *arguments, bool for_editor) {
    Buffer out = {.arena = invocation->arena};
    if (!arguments[0] || is_help(arguments[0])) {
        help_write_overview(&out);
        fputs(buffer_text(&out), arguments[0] ? stdout : stderr);
        return arguments[0] ? STATUS_SUCCESS : STATUS_USAGE;
    }
    if (text_equal(arguments[0], "--version")) {
        puts("adjutant " ADJUTANT_VERSION);
        return STATUS_SUCCESS;
    }
    const Command *own = for_editor ? editor_command(arguments[0]) : NULL;
    invocation->command = own ? own : help_find_command(invocation, arguments[0]);
    if (!invocation->command) {
        return STATUS_USAGE;
    }
    if (asks_for_help(arguments)) {
        help_write_command(invocation->command, &out);
        terminal_print(&out);
        return STATUS_SUCCESS;
    }
    const Status status = invocation_parse(invocation, arguments + 1);
    return status == STATUS_SUCCESS ? invocation->command->run(invocation) : status;
}

int program_run(const char *const *arguments) {
    memory_set_handler(leave_for_want_of_memory);
    fraction_route_memory();
    signal(SIGXFSZ, SIG_IGN); /* so that a write past the file-size limit fails like any other */
    Arena *arena = arena_new();
    const char *home = path_home(arena, arguments[0] ? arguments[0] : "adjutant");
    Invocation invocation = {.arena = arena,
                             .host = disk_host(arena, home),
                             .limits = limits_standard(),
                             .diagnostics.arena = arena};
    arguments += arguments[0] != NULL;
    const bool for_editor = text_equal(arguments[0], "editor");
    Status status = dispatch(&invocation, arguments + for_editor, for_editor);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report_error(&invocation.diagnostics, (Span){0}, "cannot write the output: %s",
                     strerror(errno));
    }
    if (for_editor) {
        Buffer messages = {.arena = arena};
        json_take_diagnostics(&messages, &invocation.diagnostics);
        fputs(buffer_text(&messages), stderr);
    }
    terminal_report(&invocation.diagnostics);
    if (status == STATUS_SUCCESS && invocation.diagnostics.errors > 0) {
        status = STATUS_FAULT;
    }
    arena_free(arena);
    return (int)status;
}
