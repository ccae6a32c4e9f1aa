/* What the editor's grid of forces asks. generator/web/forces/muster.ts has the answers' types. */
#ifndef GENERATOR_CLI_EDITOR_FORCES_COMMANDS_H
#define GENERATOR_CLI_EDITOR_FORCES_COMMANDS_H

#include "generator/cli/command.h"

/* forces FILE: its sides, formations, units and profiles, and how each value is written. */
extern const Command forces_command;

/* pasted FILE CLIPBOARD: the cells of that text, and what its headings make of them in FILE. */
extern const Command pasted_command;

/* stat-lines REQUEST: rewrites lines of statistics. The request is a file of XML, in which each
 * <line text like> holds a <name name> for each bare value, and a <stat name value> for each
 * change. `dropped` on the root is a name that bare values will no longer take. A line that is
 * `spelt` leaves none bare. */
extern const Command stat_lines_command;

#endif
