/* From what a keyboard can type to what a printer would set: quotes, dashes, inch marks, minus. */
#ifndef GENERATOR_RESOLVE_TYPOGRAPHY_H
#define GENERATOR_RESOLVE_TYPOGRAPHY_H

#include "generator/document/phrasebook.h"

/* What has gone before in a paragraph that arrives in pieces. Start as `{.language = …}`. */
typedef struct {
    Language language;
    uint32_t previous; /* the last character typed; 0 at the start */
    bool in_double, in_single;
    bool right_to_left; /* the last letter; or, before any, the first */
    bool in_dice;       /* the word so far ends in dice, such as 2d6 */
} Typist;

/* Also makes each run of ASCII white space one space, and drops it at a paragraph's start. */
NEVER_NULL const char *typist_set(Typist *typist, Arena *arena, const char *typed);

/* The same for a string that stands alone. NULL gives an empty one. */
NEVER_NULL const char *typeset(Arena *arena, Language language, const char *typed);

#endif
