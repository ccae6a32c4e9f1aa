/* Tells whoever waits how far the work has come. */
#ifndef GENERATOR_CLI_PROGRESS_H
#define GENERATOR_CLI_PROGRESS_H

#include "rules/base/arena.h"

/* A line on standard error that names the work in hand, once it has gone on for half a second.
 * Where that is no terminal the start gives NULL, which the other two accept. The web editor has
 * generator/web/wasm/web_progress.c in its place. */
typedef struct Progress Progress;

Progress *progress_start(Arena *arena, const char *doing, size_t steps);
void progress_step(Progress *progress); /* from any thread */
void progress_stop(Progress *progress); /* also done when the arena is freed */

#endif
