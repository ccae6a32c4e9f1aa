/* What `watch` shares with `build`. */
#ifndef GENERATOR_CLI_BUILD_H
#define GENERATOR_CLI_BUILD_H

#include "generator/cli/press.h"

extern const OptionSpec build_options[];

/* Builds the operands and lists what it wrote. `press` starts as all zeroes. */
Status build_files(Invocation *invocation, Press *press);

#endif
