/* The encodings that came before Unicode. A file does not say which of them it is in. */
#ifndef GENERATOR_READ_CODE_PAGE_H
#define GENERATOR_READ_CODE_PAGE_H

#include "generator/read/encoding.h"

/* `file` as UTF-8. No bytes at all if the encoding is unknown, or the file is not in it. */
Bytes code_page_convert(Arena *arena, Bytes file, const char *encoding);

typedef struct {
    const char *encoding;      /* the likely one; NULL if none is */
    const char *word;          /* the first that reads oddly; NULL if Windows-1252 makes sense */
    const char *word_intended; /* the same in the likely encoding */
} CodePageGuess;

/* Whether a file that is not Unicode spells better words in another code page than in
 * Windows-1252. */
CodePageGuess code_page_guess(Arena *arena, Bytes file);

#endif
