/* The commands' tables as --help, a manual page and shell completion. */
#ifndef GENERATOR_CLI_HELP_H
#define GENERATOR_CLI_HELP_H

#include "generator/cli/command.h"

void help_write_overview(Buffer *out);
void help_write_command(const Command *command, Buffer *out);
void help_write_man_page(Buffer *out);
void help_write_completion(Buffer *out);

/* "-o, --output DIR" */
const char *help_option_name(Arena *arena, const OptionSpec *option);

/* The command of that name; or NULL, having reported wrong usage. */
const Command *help_find_command(const Invocation *invocation, const char *name);

#endif
