/* Bytes or text that grow at the end, in an arena. Start one as `Buffer out = {.arena = arena}`. */
#ifndef RULES_BASE_BUFFER_H
#define RULES_BASE_BUFFER_H

#include <stdint.h>

#include "rules/base/arena.h"

typedef struct {
    Arena *arena;
    char *bytes; /* NULL until something is added or reserved; then always followed by a NUL */
    size_t length, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t length);
void buffer_add_string(Buffer *buffer, const char *string);
void buffer_add_char(Buffer *buffer, char byte);
void buffer_add_code_point(Buffer *buffer, uint32_t code_point);
PRINTF_LIKE(2, 3) void buffer_printf(Buffer *buffer, const char *format, ...);

/* Escapes no more than XML needs. `quote` is the mark round an attribute's value, which is the
 * apostrophe only if the value has none; or NUL, for text. */
void buffer_add_xml(Buffer *buffer, const char *text, size_t length, char quote);

/* Makes room for `more` bytes at once, so that adding them in parts copies nothing. */
void buffer_reserve(Buffer *buffer, size_t more);

/* Keeps only the first `length` bytes. */
void buffer_truncate(Buffer *buffer, size_t length);

/* The contents, good until the next change. */
NEVER_NULL const char *buffer_text(const Buffer *buffer);

#endif
