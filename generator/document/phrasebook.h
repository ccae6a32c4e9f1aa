/* The program's own words in one language, and how that language writes numbers. */
#ifndef GENERATOR_DOCUMENT_PHRASEBOOK_H
#define GENERATOR_DOCUMENT_PHRASEBOOK_H

#include "generator/document/characters.h"
#include "rules/base/hash.h"

/* Whose grammar and typography apply. A language that is not here has those of English. */
typedef enum {
    LANGUAGE_ENGLISH,
    LANGUAGE_GERMAN,
    LANGUAGE_FRENCH
} Language;

typedef struct {
    const char *tag; /* as the scenario gives it: "en-GB" */
    Language language;
    const char *decimal_mark;
    Hash phrases; /* by id; {1}, {2}… stand for a phrase's values */
} Phrasebook;

/* The digit of a slot such as {1} at `at`, or 0. */
int phrase_slot_at(const char *at);

/* `values` ends with NULL. */
NEVER_NULL const char *phrase_fill(Arena *arena, const char *phrase, const char *const *values);

/* Digits as C writes them ("-3.50"), with our minus sign and decimal mark. */
NEVER_NULL const char *phrasebook_digits(const Phrasebook *words, Arena *arena, const char *digits);

/* With at most `places` decimals. */
NEVER_NULL const char *phrasebook_number(const Phrasebook *words, Arena *arena, double number,
                                         int places);

#endif
