/* House rules: merging the files that a scenario uses into its own tree. */
#ifndef GENERATOR_READ_USE_H
#define GENERATOR_READ_USE_H

#include "generator/read/read.h"

enum {
    MOST_USED_FILES = 64 /* the scenario among them: one bit each in `uses` */
};

typedef struct UsedFile UsedFile;

typedef struct {
    const Node *element; /* the <use> */
    UsedFile *file;
} Use;

struct UsedFile {
    Node *root;           /* NULL if it could not be read */
    const Node *taken_by; /* the first <use> to name it; NULL for the scenario */
    UsedFile *user;       /* the file which that <use> is in */
    uint64_t bit, uses;   /* `uses` has the bit of each file that it uses, directly or not */
    LIST(Use) takes;      /* the files that it was the first to use, in order */
};

/* Whether <use> takes in this child of another file's root. */
bool use_takes(const Node *element);

/* Whether it stands only in this reader's version, since the house rule that replaces it is secret.
 */
bool use_is_overruled(const Node *element);

/* Puts what each <use> takes in where the <use> stood, and each replacement where its original
 * stood. Every file comes after those that it uses, so the scenario is the last. */
void use_merge(Arena *arena, UsedFile *const *files, size_t count, const ReadOptions *options,
               Diagnostics *diagnostics);

#endif
