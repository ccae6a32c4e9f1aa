/* From a file named on the command line to its rules, or to all that printing needs. */
#ifndef GENERATOR_CLI_LOAD_H
#define GENERATOR_CLI_LOAD_H

#include "generator/cli/command.h"
#include "generator/compose/kit.h"
#include "generator/read/read.h"

/* The file's rules; NULL if reading or checking them found an error. Touches no font. */
const Scenario *load_scenario(Invocation *invocation, const char *path);

/* How pages look: --paper and --ink. */
extern const OptionSpec page_options[];

/* Which cards to print, and how. */
extern const OptionSpec card_options[];

/* Reads those, and --impose. False after wrong usage. */
bool load_print_options(const Invocation *invocation, PrintOptions *options);

/* NULL if the file cannot be read as a scenario. A kit may come with errors: then more checks can
 * be run on it, but no pages made. Each file that was read or looked for joins `files`, unless that
 * is NULL. */
const Kit *load_kit(Invocation *invocation, const char *path, const PrintOptions *options,
                    StringList *files);

#endif
