/* The one place that decides which files a scenario may read: those in its own folder or below it,
 * and the bundled ones. */
#ifndef GENERATOR_READ_FILES_H
#define GENERATOR_READ_FILES_H

#include "generator/read/encoding.h"
#include "generator/read/read.h"

typedef struct {
    Arena *arena;
    const ReadOptions *options;
    Diagnostics *diagnostics;
    const char *scenario;
    const char *allowed[2]; /* real paths of folders; either may be NULL */
    StringList tried;
    Hash is_tried;
    Hash found; /* by the file that a name is written in, and that name */
    size_t searches;
    bool is_spent; /* a limit has been passed, so nothing more is worth reading */
    size_t bytes_read, bytes_unzipped; /* the limits hold for a scenario's files together */
} Files;

/* For the scenario, or the file to import, at `path`. */
NEVER_NULL Files *files_new(Arena *arena, const char *path, const ReadOptions *options,
                            Diagnostics *diagnostics);

/* The path of the regular file that `name` means: beside the file that it is written in, beside the
 * scenario, or among the bundled ones. NULL, with a message, if there is none that may be read. */
const char *files_find(Files *files, Text name);

/* Reads a whole file into `into`. No bytes at all, with a message at `span`, if it cannot. */
Bytes files_load(Files *files, Arena *into, const char *path, Span span);

/* Counts bytes against LIMIT_FILE_SIZE or LIMIT_UNZIPPED_SIZE. False, with a message, past it. */
bool files_spend(Files *files, Limit limit, uint64_t bytes, Span span);

/* The path with no symbolic link or `..` in it, or NULL if nothing is there. */
const char *files_resolve(const Files *files, const char *path);

/* What follows the last slash. */
NEVER_NULL const char *path_leaf(const char *path);

/* "raid" for "games/raid.xml". Never empty, and never all dots. */
NEVER_NULL const char *path_stem(Arena *arena, const char *path);

#endif
