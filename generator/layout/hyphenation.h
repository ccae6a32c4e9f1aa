/* Where words may be divided, by the host's dictionaries. */
#ifndef GENERATOR_LAYOUT_HYPHENATION_H
#define GENERATOR_LAYOUT_HYPHENATION_H

#include "rules/base/host.h"

typedef struct Dictionary Dictionary;

/* NULL if there is none for `language`. One thread uses it at a time. */
Dictionary *hyphenation_dictionary(Arena *arena, const Host *host, const char *language);

/* Sets `points[i]` if a hyphen may go before byte `i` of `text`. One call for many words is much
 * quicker than a call for each. */
void hyphenation_find(Dictionary *dictionary, const char *text, bool *points);

#endif
