/* What the person at the terminal sees besides results: messages, colour and progress. */
#ifndef GENERATOR_CLI_TERMINAL_H
#define GENERATOR_CLI_TERMINAL_H

#include <stdio.h>

#include "rules/base/diagnostics.h"

/* Prints them in the file's order to standard error. */
void terminal_report(Diagnostics *diagnostics);

/* Writes `text` to standard output. */
void terminal_print(const Buffer *text);

/* A line on standard error that names the work in hand, once it has gone on for half a second.
 * Where that is no terminal the start gives NULL, which the other two accept. */
typedef struct Progress Progress;

Progress *progress_start(Arena *arena, const char *doing, size_t steps);
void progress_step(Progress *progress); /* from any thread */
void progress_stop(Progress *progress); /* also done when the arena is freed */

#endif
