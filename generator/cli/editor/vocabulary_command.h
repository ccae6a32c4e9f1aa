/* What may be typed where, for the web editor's completion and help. */
#ifndef GENERATOR_CLI_EDITOR_VOCABULARY_COMMAND_H
#define GENERATOR_CLI_EDITOR_VOCABULARY_COMMAND_H

#include "generator/cli/command.h"

/* Prints the tables of scenarios, books and themes, as generator/web/typing/vocabulary.ts describes
 * them. It reads no file. */
extern const Command vocabulary_command;

#endif
