/* `editor pages`: one document as the preview shows it. Its answer is `Pages` in
 * web/pages/marks.ts. */
#ifndef GENERATOR_CLI_EDITOR_PAGES_COMMAND_H
#define GENERATOR_CLI_EDITOR_PAGES_COMMAND_H

#include "generator/cli/command.h"

extern const Command pages_command;

#endif
