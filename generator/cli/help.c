#include "generator/cli/help.h"

#include <inttypes.h>
#include <string.h>

#include "generator/cli/tabular.h"
#include "generator/cli/terminal.h"
#include "rules/base/text.h"

enum {
    LINE_WIDTH = 79,
    HELP_COLUMN = 26
};

/* Goes on from column `indent` of the present line. */
static void add_wrapped(Buffer *out, const char *text, size_t indent) {
    for (size_t column = indent; *text;) {
        const size_t length = strcspn(text, " ");
        if (column > indent && column + 1 + length > LINE_WIDTH) {
            buffer_printf(out, "\n%*s", (int)indent, "");
            column = indent;
        } else if (column > indent) {
            buffer_add_char(out, ' ');
            column++;
        }
        buffer_add(out, text, length);
        column += length;
        text += length + strspn(text + length, " ");
    }
    buffer_add_char(out, '\n');
}

const char *help_option_name(Arena *arena, const OptionSpec *option) {
    return arena_printf(arena, "%s--%s%s%s",
                        option->letter ? arena_printf(arena, "-%c, ", option->letter) : "",
                        option->name, option->value ? " " : "", option->value ? option->value : "");
}

void help_write_overview(Buffer *out) {
    buffer_add_string(out, "Usage: adjutant COMMAND [ARGUMENT...]\n\n"
                           "Exact odds and printed handouts for tabletop wargames, from one XML "
                           "file.\n\nCommands:\n");
    for (const Command *const *command = all_commands; *command; command++) {
        buffer_printf(out, "  %-10s%s\n", (*command)->name, (*command)->summary);
    }
    buffer_add_string(out, "\nTo begin:  adjutant new raid.xml && adjutant build raid.xml\n"
                           "'adjutant COMMAND --help' lists a command's options, and --version "
                           "tells the\nversion.\n");
}

void help_write_command(const Command *command, Buffer *out) {
    buffer_printf(out, "Usage: adjutant %s %s%s[OPTION...]\n\n%s\n\n", command->name,
                  command->operands, *command->operands ? " " : "", command->summary);
    add_wrapped(out, command->description, 0);
    buffer_add_string(out, "\nOptions:\n");
    const OptionSpec *option = NULL;
    for (size_t i = 0; (option = command_option(command, i)); i++) {
        const char *name = help_option_name(out->arena, option);
        const int room = HELP_COLUMN - 2 - (int)strlen(name);
        buffer_printf(out, "  %s%s%*s", name, room < 2 ? "\n" : "", room < 2 ? HELP_COLUMN : room,
                      "");
        add_wrapped(out, option->help, HELP_COLUMN);
    }
    buffer_printf(out, "  %-*s%s\n", HELP_COLUMN - 2, "-h, --help", "Show this.");
}

static void write_limits(Buffer *out) {
    Tabular table = {.arena = out->arena};
    tabular_column(&table, "name", COLUMN_WORDS);
    tabular_column(&table, "limit", COLUMN_FIGURES);
    tabular_column(&table, "of", COLUMN_WORDS);
    for (size_t limit = 0; limit < LIMIT_COUNT; limit++) {
        const LimitInfo *info = limit_info((Limit)limit);
        tabular_cell(&table, info->name);
        tabular_cell(&table, arena_printf(out->arena, "%" PRId64, info->standard));
        tabular_cell(&table, arena_printf(out->arena, "%s%s", info->measure,
                                          info->adjustable ? "" : " (fixed)"));
    }
    tabular_write(&table, FORMAT_TEXT, true, out);
    buffer_add_string(out, "\nChange one for a run with --limit NAME=N.\n");
}

const Command *help_find_command(const Invocation *invocation, const char *name) {
    Nearest nearest = {.typed = name};
    for (const Command *const *command = all_commands; *command; command++) {
        if (text_equal((*command)->name, name)) {
            return *command;
        }
        nearest_offer(&nearest, (*command)->name);
    }
    const char *advice = text_equal_folded(strrchr(name, '.'), ".xml")
                             ? arena_printf(invocation->arena, "; try 'adjutant build %s'", name)
                             : usage_spelling(invocation->arena, nearest.best);
    usage_error(invocation, "there is no command '%s'%s", name, advice);
    return NULL;
}

static Status run_help(Invocation *invocation) {
    const char *topic = invocation->operands.count > 0 ? invocation->operands.items[0] : NULL;
    Buffer out = {.arena = invocation->arena};
    if (option_given(invocation, "man")) {
        help_write_man_page(&out);
    } else if (option_given(invocation, "bash")) {
        help_write_completion(&out);
    } else if (!topic) {
        help_write_overview(&out);
    } else if (text_equal(topic, "limits")) {
        write_limits(&out);
    } else {
        const Command *command = help_find_command(invocation, topic);
        if (!command) {
            return STATUS_USAGE;
        }
        help_write_command(command, &out);
    }
    terminal_print(&out);
    return STATUS_SUCCESS;
}

static const OptionSpec help_options[] = {{"man", NULL, "Print the manual page, for man."},
                                          {"bash", NULL, "Print the completion script for bash."},
                                          {0}};

const Command help_command = {
    .name = "help",
    .operands = "[COMMAND|limits]",
    .summary = "Explain a command, or list the limits.",
    .description = "With no argument, lists the commands.",
    .most_operands = 1,
    .options = {help_options},
    .run = run_help,
};
