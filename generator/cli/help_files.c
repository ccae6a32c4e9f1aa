/* The manual page and the completion script that `make install` puts in place. */
#include <inttypes.h>
#include <string.h>

#include "generator/cli/help.h"

static void add_roff(Buffer *out, const char *text) {
    buffer_add_string(out, *text == '.' || *text == '\'' ? "\\&" : "");
    for (; *text; text++) {
        if (*text == '-' || *text == '\\') {
            buffer_add_char(out, '\\');
        }
        buffer_add_char(out, *text);
    }
    buffer_add_char(out, '\n');
}

static void add_entry(Buffer *out, const char *term, const char *meaning) {
    buffer_add_string(out, ".TP\n");
    add_roff(out, term);
    add_roff(out, meaning);
}

void help_write_man_page(Buffer *out) {
    Arena *arena = out->arena;
    buffer_add_string(
        out, ".TH ADJUTANT 1 \"\" \"adjutant " ADJUTANT_VERSION "\" \"User Commands\"\n"
             ".SH NAME\nadjutant \\- exact odds and printed handouts for tabletop wargames\n"
             ".SH SYNOPSIS\n.B adjutant\n.I COMMAND\n.RI [ ARGUMENT ...]\n"
             ".SH DESCRIPTION\nA scenario is one XML file of rules, tables, forces and "
             "prose.\nEach rule is written once; its printed chart, its worked example and "
             "its exact odds all come from that.\n.SH COMMANDS\n");
    for (const Command *const *at = all_commands; *at; at++) {
        const Command *command = *at;
        buffer_add_string(out, ".SS ");
        add_roff(out, arena_printf(arena, "adjutant %s %s", command->name, command->operands));
        add_roff(out, command->summary);
        add_roff(out, command->description);
        const OptionSpec *option = NULL;
        for (size_t i = 0; (option = command_option(command, i)); i++) {
            add_entry(out, help_option_name(arena, option), option->help);
        }
    }
    buffer_add_string(out, ".SH LIMITS\n");
    for (size_t limit = 0; limit < LIMIT_COUNT; limit++) {
        const LimitInfo *info = limit_info((Limit)limit);
        add_entry(out, info->name,
                  arena_printf(arena, "%" PRId64 " %s", info->standard, info->measure));
    }
    buffer_add_string(out, ".SH ENVIRONMENT\n");
    add_entry(out, "PAPERSIZE",
              "The paper, unless --paper is given. Without it the locale decides.");
    add_entry(out, "NO_COLOR", "If set, messages have no colour.");
    add_entry(out, "ADJUTANT_HOME", "The folder that holds fonts and scenarios-xml.");
    buffer_add_string(out, ".SH EXIT STATUS\n");
    add_entry(out, "0", "Success.");
    add_entry(out, "1", "A fault in the input, or in writing.");
    add_entry(out, "2", "Wrong usage.");
    buffer_add_string(out, ".SH SEE ALSO\nThe manual, in\n.IR share/doc/adjutant ,\n"
                           "starting with\n.IR tutorial.md .\n");
}

static void add_command_case(Buffer *out, const Command *command) {
    Buffer choices = {.arena = out->arena};
    buffer_printf(out, "    %s)\n        options='--help", command->name);
    const OptionSpec *option = NULL;
    for (size_t i = 0; (option = command_option(command, i)); i++) {
        buffer_printf(out, " --%s", option->name);
        if (option->value && strchr(option->value, '|')) {
            buffer_printf(&choices, "        [[ $before == --%s ]] && words='%s'\n", option->name,
                          option->value);
        }
    }
    buffer_printf(out, "'\n%s        ;;\n", buffer_text(&choices));
}

void help_write_completion(Buffer *out) {
    buffer_add_string(out,
                      "# Completion of adjutant's commands, options and rules for bash.\n"
                      "_adjutant() {\n"
                      "    local now=${COMP_WORDS[COMP_CWORD]} options='--help --version' words=\n"
                      "    local before=${COMP_WORDS[COMP_CWORD - 1]}\n"
                      "    case ${COMP_WORDS[1]} in\n");
    Buffer names = {.arena = out->arena};
    for (const Command *const *command = all_commands; *command; command++) {
        add_command_case(out, *command);
        buffer_printf(&names, " %s", (*command)->name);
    }
    buffer_printf(
        out,
        "    esac\n"
        "    if [[ $now == -* ]]; then\n"
        "        words=$options\n"
        "    elif ((COMP_CWORD == 1)) || [[ $before == help ]]; then\n"
        "        words='%s'\n"
        "    elif ((COMP_CWORD == 3)) && [[ ${COMP_WORDS[1]} =~ ^(odds|simulate)$ ]]; then\n"
        "        words=$(\"$1\" odds \"$before\" --json 2>/dev/null | cut -d '\"' -f 4)\n"
        "    fi\n"
        "    COMPREPLY=($(compgen -W \"${words//|/ }\" -- \"$now\"))\n"
        "}\n"
        "complete -o default -F _adjutant adjutant\n",
        buffer_text(&names) + 1);
}
