/* From a file named on the command line to its rules, or to its pages. */
#ifndef GENERATOR_CLI_LOAD_H
#define GENERATOR_CLI_LOAD_H

#include "generator/cli/printing_options.h"
#include "generator/press/press.h"
#include "generator/resolve/audience.h"

#define ALL_PLAYERS "players"

/* Whom --as names; without it, all the players. */
Audience load_reader(const Invocation *invocation);

/* The file's rules, with all their secrets or as that reader has them; NULL if reading or checking
 * them found an error. Touches no font. */
const Scenario *load_scenario(Invocation *invocation, const char *path);

/* The same file again with more values replaced, each as "mend_on=5". Its warnings are not
 * repeated. */
const Scenario *load_variant(Invocation *invocation, const char *path, const Text *assignments,
                             size_t count);

/* How pages look: --paper, --ink and --theme. */
extern const OptionSpec page_options[];

/* Which cards to print, and how. */
extern const OptionSpec card_options[];

/* Reads those, and the other options of a build. False after wrong usage. */
bool load_options(const Invocation *invocation, PressOptions *options);

/* A result for each operand; NULL after wrong usage. */
const PressResult *load_and_press(Invocation *invocation, bool proof_only);

#endif
