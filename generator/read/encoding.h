/* Text as editors and spreadsheets save it, made into the one form that the program reads. */
#ifndef GENERATOR_READ_ENCODING_H
#define GENERATOR_READ_ENCODING_H

#include "rules/base/diagnostics.h"

typedef struct {
    const char *bytes;
    size_t length;
} Bytes;

/* UTF-8 with composed accents, bare line feeds and no control characters but the tab, from UTF-8,
 * UTF-16, UTF-32, Windows-1252 or whatever an XML declaration names. NULL, with a message, if the
 * bytes are not text; a warning if they seem to be in some other code page. Keeps `name`. */
const Source *encoding_decode(Arena *arena, const char *name, Bytes file, Diagnostics *diagnostics);

/* The same for a file that cannot declare its encoding, which is `encoding` if that has a string
 * and the file is not Unicode. */
const Source *encoding_decode_as(Arena *arena, const char *name, Bytes file, Text encoding,
                                 Diagnostics *diagnostics);

/* `text` with composed accents, in linear time; `text` itself if it has none to compose. */
NEVER_NULL const char *encoding_compose(Arena *arena, const char *text);

/* `text` on one line, with single plain spaces: a cell or a rule pasted from a web page may have
 * no-break spaces throughout, and could never be wrapped. */
NEVER_NULL char *encoding_one_line(Arena *arena, const char *text);

/* The character that a byte stands for in Windows-1252. */
uint32_t encoding_windows_character(unsigned char byte);

/* The place for a message about a file as a whole. Keeps `name`. */
Span span_of_file(Arena *arena, const char *name);

#endif
