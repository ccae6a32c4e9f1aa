/* What the web editor asks about files that it is given. */
#ifndef GENERATOR_CLI_EDITOR_FILE_COMMANDS_H
#define GENERATOR_CLI_EDITOR_FILE_COMMANDS_H

#include "generator/cli/command.h"

/* `identify FILE...` prints a list, in which a zip gives way to what it holds. Each has `name` and
 * `kind`, and may have `zip`, `title`, `message`, `sheets` and `only_rules`. With `is_text` it is
 * to be edited as UTF-8. `contents` is the path that it has been written to, if it has been
 * unzipped or decoded; no name from a zip is ever used as a path. */
extern const Command identify_command;

/* `needs FILE...` prints, for each scenario or book, the `files` that it reads and those that are
 * `missing`. Bundled files are in neither. It reports no mistakes. */
extern const Command needs_command;

#endif
