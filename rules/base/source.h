/* Where in which file a thing was written. */
#ifndef RULES_BASE_SOURCE_H
#define RULES_BASE_SOURCE_H

#include <stdint.h>

#include "rules/base/arena.h"

typedef struct {
    const char *name;
    const char *text; /* UTF-8, each line ending in a bare line feed, then a NUL */
    size_t length;
    uint32_t *line_starts;
    size_t line_count;
} Source;

/* All zeroes is nowhere. In a source with no text, a span means the file as a whole. */
typedef struct {
    const Source *source;
    uint32_t offset, length;
} Span;

/* A string after decoding, and the stretch of source that it was decoded from. */
typedef struct {
    const char *string;
    Span span;
} Text;

/* A string that comes from no file. */
#define PLAIN(string) ((Text){string, {0}})

typedef struct {
    size_t line, column; /* from 1, in characters; 0 if there is no place */
    const char *line_text;
    size_t line_length;
} Place;

/* Keeps `name` and `text`, which must last as long as the arena. */
NEVER_NULL Source *source_new(Arena *arena, const char *name, const char *text);

/* A string that is its own source, such as an argument of the command line. */
Text source_text(Arena *arena, const char *name, const char *string);

Place span_place(Span span);

/* The span of `length` bytes at `offset` in a decoded string. It steps over the entities, comments
 * and CDATA brackets that decoding took out, in time that grows with `offset`. */
Span span_within(Text text, size_t offset, size_t length);

/* The same stretch as a text of its own, and, in `*rest`, what follows it. Cutting a long text up
 * this way takes linear time. */
Text text_cut(Arena *arena, Text *rest, size_t offset, size_t length);

#endif
