/* Whole files. Whether a scenario may name one is for generator/read/files.h to say. */
#ifndef RULES_BASE_FILE_H
#define RULES_BASE_FILE_H

#include "rules/base/arena.h"

/* All the bytes of a regular file, with a NUL after them. NULL if it cannot be read, with the cause
 * in errno. */
char *file_read(Arena *arena, const char *path, size_t *length);

#endif
