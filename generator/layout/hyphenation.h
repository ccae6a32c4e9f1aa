/* Where words may be divided, by the system's dictionaries. */
#ifndef GENERATOR_LAYOUT_HYPHENATION_H
#define GENERATOR_LAYOUT_HYPHENATION_H

#include "rules/base/arena.h"

typedef struct Dictionary Dictionary;

/* NULL if there is none for `language`. A dictionary is slow to load, so all threads share one
 * copy, which lasts as long as the process. */
const Dictionary *hyphenation_dictionary(const char *language);

/* Sets `points[i]` if a hyphen may go before byte `i` of `text`, which ends in a NUL. */
void hyphenation_find(const Dictionary *dictionary, const char *text, bool *points);

#endif
