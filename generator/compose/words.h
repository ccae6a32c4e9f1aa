/* Every word and number that the program prints, in the scenario's language. The phrases are in
 * generator/data/words, a file for each language; {1}, {2}… stand for a phrase's values. */
#ifndef GENERATOR_COMPOSE_WORDS_H
#define GENERATOR_COMPOSE_WORDS_H

#include "rules/base/diagnostics.h"
#include "rules/model/node.h"

typedef struct Composer Composer;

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
    Hash phrases;
} Phrasebook;

/* The scenario's language, with its <words> in place of ours. */
Phrasebook words_read(Arena *arena, const Node *root, Diagnostics *diagnostics);

/* Adds a <words> element that holds every phrase, for an author to copy. False if `language` is
 * none of ours. */
bool words_write(Buffer *out, const char *language);

/* The codes of our languages, for a message: "en, de and fr". */
NEVER_NULL const char *words_languages(Arena *arena);

NEVER_NULL const char *say(const Composer *composer, const char *id);

/* SAY(composer, "page_of", "2", "6") */
#define SAY(composer, id, ...) say_values(composer, id, (const char *const[]){__VA_ARGS__, NULL})
NEVER_NULL const char *say_values(const Composer *composer, const char *id,
                                  const char *const *values);

/* The phrase `id` with the count as {1}; or the phrase ID_one, where there is one and the language
 * wants the singular. */
NEVER_NULL const char *say_count(const Composer *composer, const char *id, int64_t count);

/* With a real minus sign. `say_signed` writes the plus too. */
NEVER_NULL const char *say_integer(const Composer *composer, int64_t number);
NEVER_NULL const char *say_signed(const Composer *composer, int64_t number);

/* With at most `places` decimals. */
NEVER_NULL const char *say_number(const Composer *composer, double number, int places);

/* Digits that something else has written ("-3.50"), with our minus sign and decimal mark. */
NEVER_NULL const char *say_digits(const Composer *composer, const char *digits);

/* "a, b and c", where `conjunction` is "and" or "or". */
NEVER_NULL const char *say_list(const Composer *composer, StringList items,
                                const char *conjunction);

#endif
