/* A chart's cell of several words, such as "Fall back", as a word that a rule can give. It stays
 * plain text until a look-up may find it, so a column of remarks is no part of any rule. */
#ifndef RULES_CHECK_PHRASES_H
#define RULES_CHECK_PHRASES_H

#include "rules/model/scenario.h"

/* Once all words are declared: makes "Fall back" mean `Fall_back` if the file has such a word, or
 * else the outcome with that label. */
void phrases_link(Arena *arena, Scenario *scenario);

/* Makes words of the phrases that a bound look-up may find. */
void phrases_read(const Words *words, Table *table, const Expr *lookup);

/* Finds the phrase that `name` spells with underscores. */
bool phrases_find(Arena *arena, const Words *words, const char *name, Value *word);

#endif
