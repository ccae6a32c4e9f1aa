/* Writing files so that nothing is lost: all of them arrive, or none does.
 *
 * Each file is written beside its place under a temporary name, and renamed on commit. From the
 * first file until the output is closed, Ctrl-C waits its turn. One output at a time, and only
 * while no other thread runs. */
#ifndef GENERATOR_CLI_OUTPUT_H
#define GENERATOR_CLI_OUTPUT_H

#include "rules/base/diagnostics.h"

typedef struct Output Output;

/* Freeing the arena discards whatever has not been committed. */
NEVER_NULL Output *output_open(Arena *arena, Diagnostics *diagnostics);

/* Makes the folders on the way. After a failure, which it reports, the commit will fail too. */
bool output_add(Output *output, const char *path, const void *bytes, size_t length);

/* The same, but an error if something is there already; `hint` says what to do about that. */
bool output_add_new(Output *output, const char *path, const void *bytes, size_t length,
                    const char *hint);

/* Has the commit give the name `path`, which must be free, to the file that the one added last
 * replaces. */
void output_keep_replaced(Output *output, const char *path);

/* Removes a file as part of the commit. */
void output_remove(Output *output, const char *path);

/* Puts every file in its place, or leaves all as they were. Either way the output is closed. */
bool output_commit(Output *output);

/* Discards the open output, if there is one, without allocating: for a program about to exit. */
void output_abandon(void);

/* For tests: the write or rename after `count` more fails, once. Negative turns that off. */
void output_fail_after(long count);

#endif
