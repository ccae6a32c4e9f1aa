/* Every word and number that the program prints, in the scenario's language. The phrases are in
 * generator/data/words, a file for each language; {1}, {2}… stand for a phrase's values. */
#ifndef GENERATOR_RESOLVE_LANGUAGE_H
#define GENERATOR_RESOLVE_LANGUAGE_H

#include "generator/document/phrasebook.h"
#include "rules/base/diagnostics.h"
#include "rules/model/node.h"

typedef struct Resolver Resolver;

/* The scenario's language, with its <words> in place of ours. */
Phrasebook words_read(Arena *arena, const Node *root, Diagnostics *diagnostics);

/* Adds a <words> element that holds every phrase, for an author to copy. False if `language` is
 * none of ours. */
bool words_write(Buffer *out, const char *language);

/* The codes of our languages, for a message: "en, de and fr". */
NEVER_NULL const char *words_languages(Arena *arena);

NEVER_NULL const char *say(const Resolver *resolver, const char *id);

/* SAY(resolver, "page_of", "2", "6") */
#define SAY(resolver, id, ...) say_values(resolver, id, (const char *const[]){__VA_ARGS__, NULL})
NEVER_NULL const char *say_values(const Resolver *resolver, const char *id,
                                  const char *const *values);

/* The phrase `id` with the count as {1}; or the phrase ID_one, where there is one and the language
 * wants the singular. */
NEVER_NULL const char *say_count(const Resolver *resolver, const char *id, int64_t count);

/* With a real minus sign. `say_signed` writes the plus too. */
NEVER_NULL const char *say_integer(const Resolver *resolver, int64_t number);
NEVER_NULL const char *say_signed(const Resolver *resolver, int64_t number);

/* With at most `places` decimals. */
NEVER_NULL const char *say_number(const Resolver *resolver, double number, int places);

/* Digits that something else has written ("-3.50"), with our minus sign and decimal mark. */
NEVER_NULL const char *say_digits(const Resolver *resolver, const char *digits);

/* "3 × " and then `what`. */
NEVER_NULL const char *say_times(const Resolver *resolver, int64_t count, const char *what);

/* "a, b and c", where `conjunction` is "and" or "or". */
NEVER_NULL const char *say_list(const Resolver *resolver, StringList items,
                                const char *conjunction);

#endif
