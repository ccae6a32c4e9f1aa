/* The manual page and the completion script that `make install` puts in place. */
#include <inttypes.h>
#include <string.h>

#include "generator/cli/help.h"
#include "generator/data/data.h"
#include "generator/document/phrasebook.h"

/* A file of generator/data/help, with its {1}, {2}… filled in. */
static void add_filled(Buffer *out, const char *name, const char *const *values) {
    FOR_EACH_DATA_FILE (file, "help") {
        buffer_add_string(
            out, text_equal(file->name, name) ? phrase_fill(out->arena, file->text, values) : "");
    }
}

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
    Buffer commands = {.arena = arena};
    Buffer limits = {.arena = arena};
    for (const Command *const *at = all_commands; *at; at++) {
        const Command *command = *at;
        buffer_add_string(&commands, ".SS ");
        add_roff(&commands,
                 arena_printf(arena, "adjutant %s %s", command->name, command->operands));
        add_roff(&commands, command->summary);
        add_roff(&commands, command->description);
        const OptionSpec *option = NULL;
        for (size_t i = 0; (option = command_option(command, i)); i++) {
            add_entry(&commands, help_option_name(arena, option), option->help);
        }
    }
    for (size_t limit = 0; limit < LIMIT_COUNT; limit++) {
        const LimitInfo *info = limit_info((Limit)limit);
        add_entry(&limits, info->name,
                  arena_printf(arena, "%" PRId64 " %s", info->standard, info->measure));
    }
    add_filled(
        out, "man-page",
        (const char *[]){ADJUTANT_VERSION, buffer_text(&commands), buffer_text(&limits), NULL});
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
    Buffer cases = {.arena = out->arena};
    Buffer names = {.arena = out->arena};
    for (const Command *const *command = all_commands; *command; command++) {
        add_command_case(&cases, *command);
        buffer_printf(&names, " %s", (*command)->name);
    }
    add_filled(out, "completion",
               (const char *[]){buffer_text(&cases), buffer_text(&names) + 1, NULL});
}
