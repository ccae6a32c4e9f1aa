/* A fingerprint of a scenario and of the files that it uses. Kept with each file that is written,
 * it tells a later run whether that file is out of date, and whether it may give a secret away. */
#ifndef GENERATOR_CLI_EDITION_H
#define GENERATOR_CLI_EDITION_H

#include "generator/resolve/kit.h"

/* Hashes of a role's id, of all that the role may see, and of the elements that it may not. */
typedef struct {
    uint64_t role, seen, unseen;
} EditionReader;

typedef struct {
    uint64_t whole;
    LIST(EditionReader) readers; /* everyone, then each role */
} Edition;

/* Neither comments nor the places of the files count. */
NEVER_NULL const Edition *edition_of(Arena *arena, const Kit *kit);

/* Whether something that a reader saw `then` may be kept from that reader `now`. It errs towards
 * yes; but words that only move into a secret's text are not noticed. */
bool edition_hides_more(const Edition *now, const Edition *then);

#endif
