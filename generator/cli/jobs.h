/* Independent pieces of work, shared among threads. */
#ifndef GENERATOR_CLI_JOBS_H
#define GENERATOR_CLI_JOBS_H

#include "generator/cli/command.h"

/* -j */
extern const OptionSpec job_options[];

/* How many threads -j asks for: one a core if it is not given. False after wrong usage. */
bool jobs_wanted(const Invocation *invocation, size_t *threads);

/* Calls `work` once for each index below `count`, on at most `threads` threads, and waits for them
 * all. `doing` is shown as progress. */
void jobs_run(const char *doing, size_t count, size_t threads,
              void (*work)(void *context, size_t index), void *context);

#endif
