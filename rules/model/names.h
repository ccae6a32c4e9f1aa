/* Things by name. An exact match wins; failing that, case is ignored where it leaves one thing. */
#ifndef RULES_MODEL_NAMES_H
#define RULES_MODEL_NAMES_H

#include "rules/base/hash.h"

enum {
    MOST_SPELLINGS_OFFERED = 20000 /* of a kind, in the search for the nearest: it is linear */
};

/* Start with all zeroes. */
typedef struct {
    Hash exact, folded;
} Names;

/* Adds a name that is not yet there. `thing` is not NULL, and may have several names. */
void names_add(Arena *arena, Names *names, const char *name, void *thing);

void *names_exact(const Names *names, const char *name);

/* The one thing with that name in any case, or NULL. `several`, which may be NULL, says whether
 * there was more than one. */
void *names_folded(const Names *names, const char *name, bool *several);

void *names_find(const Names *names, const char *name);

/* The same for names that stand for positions in a list. */
void names_add_index(Arena *arena, Names *names, const char *name, size_t index);
bool names_index(const void *found, size_t *index);

#endif
