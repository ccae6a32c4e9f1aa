/* From what a keyboard can type to what a printer would set: quotes, dashes, inch marks, minus. */
#ifndef GENERATOR_COMPOSE_TYPOGRAPHY_H
#define GENERATOR_COMPOSE_TYPOGRAPHY_H

#include "generator/compose/words.h"

#define MINUS_SIGN "\xE2\x88\x92"
#define EN_DASH "\xE2\x80\x93"
#define EM_DASH "\xE2\x80\x94"
#define INCH_MARK "\xE2\x80\xB3"
#define MIDDLE_DOT "\xC2\xB7"
#define TIMES_SIGN "\xC3\x97"
#define NO_BREAK_SPACE "\xC2\xA0"

/* What has gone before in a paragraph that arrives in pieces. Start as `{.language = …}`. */
typedef struct {
    Language language;
    uint32_t previous; /* the last character typed; 0 at the start */
    bool in_double, in_single;
    bool in_dice; /* the word so far ends in dice, such as 2d6 */
} Typist;

/* Also makes each run of ASCII white space one space, and drops it at a paragraph's start. */
NEVER_NULL const char *typist_set(Typist *typist, Arena *arena, const char *typed);

#endif
