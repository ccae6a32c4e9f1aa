/* Compresses one stream at a time. In a long document it does so on a thread of its own, while the
 * next page is being laid out; the bytes are the same either way. */
#ifndef GENERATOR_RENDER_DEFLATER_H
#define GENERATOR_RENDER_DEFLATER_H

#include "rules/base/arena.h"

typedef struct Deflater Deflater;

NEVER_NULL Deflater *deflater_new(Arena *arena);

/* Takes a copy of the bytes. Finish one stream before starting the next. */
void deflater_start(Deflater *deflater, const void *bytes, size_t length);

/* The compressed stream, good until the next start. */
const unsigned char *deflater_finish(Deflater *deflater, size_t *length);

#endif
