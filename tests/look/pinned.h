/* The pages whose look is pinned: those of each bundled game, and of the specimen. */
#ifndef TESTS_LOOK_PINNED_H
#define TESTS_LOOK_PINNED_H

#include "generator/layout/marks.h"

#define PINNED_HASHES "tests/look/hashes.txt"

/* `name` is such as "goldwasser/a4/booklet/3". The publication lasts only for the call. */
typedef void PinnedVisitor(void *context, const char *name, const Publication *publication,
                           size_t index);

/* Makes every page, always in the same order. Any message about one is a failure. */
void pinned_visit(PinnedVisitor *visit, void *context);

/* What PINNED_HASHES should hold: a line for each page, with its name and its hash. */
NEVER_NULL const char *pinned_hashes(Arena *arena);

/* The names of the pages that differ between two such lists, or are in only one of them. */
StringList pinned_changes(Arena *arena, const char *before, const char *after);

/* The text of a file that must be there. */
NEVER_NULL const char *pinned_read(Arena *arena, const char *path);

/* The text of the specimen in each of its editions, one by one; NULL after the last. */
const char *pinned_specimen(Arena *arena, size_t index);

#endif
