/* What the editor asks in order to draw a map. generator/web/map/map_answers.ts has the shapes of
 * the answers. */
#ifndef GENERATOR_CLI_EDITOR_MAP_COMMANDS_H
#define GENERATOR_CLI_EDITOR_MAP_COMMANDS_H

#include "generator/cli/command.h"

extern const Command editor_map_command, editor_signs_command, editor_stroke_command;

#endif
