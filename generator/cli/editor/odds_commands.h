/* What the page's odds ask of the program. generator/web/odds/replies.ts has the forms of the
 * answers. */
#ifndef GENERATOR_CLI_EDITOR_ODDS_COMMANDS_H
#define GENERATOR_CLI_EDITOR_ODDS_COMMANDS_H

#include "generator/cli/command.h"

/* `rule-forms` describes each rule's inputs. `chances` sets some answers side by side. */
extern const Command rule_forms_command, chances_command;

#endif
