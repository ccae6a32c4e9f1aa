/* The host on the real disk. */
#ifndef GENERATOR_CLI_DISK_H
#define GENERATOR_CLI_DISK_H

#include "rules/base/host.h"

/* `home` holds fonts/ and scenarios-xml/. */
NEVER_NULL Host *disk_host(Arena *arena, const char *home);

/* All the bytes of a regular file, with a NUL after them. NULL if it cannot be read. */
const char *file_read(Arena *arena, const char *path, size_t *length);

#endif
