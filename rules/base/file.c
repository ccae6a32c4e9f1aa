#include "rules/base/file.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

char *file_read(Arena *arena, const char *path, size_t *length) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return NULL;
    }
    if (!S_ISREG(status.st_mode)) {
        errno = EINVAL;
        return NULL;
    }
    /* Before the file is open, since running out of memory does not come back to close it. */
    char *bytes = arena_alloc(arena, (size_t)status.st_size + 1, 1);
    FILE *file = fopen(path, "rb");
    if (!file) {
        return NULL;
    }
    *length = fread(bytes, 1, (size_t)status.st_size, file);
    fclose(file);
    if (*length < (size_t)status.st_size) {
        errno = EIO;
        return NULL;
    }
    return bytes;
}
