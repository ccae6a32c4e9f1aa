/* What the web editor asks of the program, as `adjutant editor COMMAND ...`. That runs any public
 * command, or one of these, and prints the messages as lines of JSON. The page is built with the
 * program that it calls, so none of this is in the help, and it may change with the page. */
#ifndef GENERATOR_CLI_EDITOR_EDITOR_COMMANDS_H
#define GENERATOR_CLI_EDITOR_EDITOR_COMMANDS_H

#include "generator/cli/command.h"

/* The editor's own command of that name, or NULL. Each prints one JSON value. */
const Command *editor_command(const char *name);

#endif
