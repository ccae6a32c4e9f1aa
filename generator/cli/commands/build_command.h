/* What `watch` shares with `build`. */
#ifndef GENERATOR_CLI_COMMANDS_BUILD_COMMAND_H
#define GENERATOR_CLI_COMMANDS_BUILD_COMMAND_H

#include "generator/cli/load.h"

extern const OptionSpec build_options[];

/* Builds the operands and lists what it wrote. Gives a result for each, unless the usage is wrong.
 */
Status build_files(Invocation *invocation, const PressResult **results);

#endif
