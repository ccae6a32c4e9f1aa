/* All that the program knows of the world outside: files, fonts, the clock and cancelling. The
 * command line's host is the disk; another may hold everything in memory. Whether a scenario may
 * name a file is not the host's to say, but generator/read/files.h's. */
#ifndef RULES_BASE_HOST_H
#define RULES_BASE_HOST_H

#include <stdint.h>

#include "rules/base/arena.h"

typedef enum {
    FILE_MISSING,
    FILE_REGULAR,
    FILE_FOLDER,
    FILE_SPECIAL /* a pipe or a device */
} FileKind;

typedef struct {
    FileKind kind;
    int64_t size;
} FileStatus;

typedef struct {
    const char *bytes; /* with no NUL after them; NULL if the file cannot be read, and then... */
    size_t length;
    int fault; /* ...why not, as an errno: EFBIG if it is too long */
} FileContents;

typedef struct Host Host;

/* Any thread may call these, several at once. What they return lasts as long as `arena`. The solver
 * calls only `clock` and `is_cancelled`. */
struct Host {
    void *context;
    const char *font_folder;       /* of the bundled fonts */
    const char *scenario_folder;   /* of the bundled scenarios, or NULL */
    StringList dictionary_folders; /* where hyph_*.dic may be, the best first */

    FileStatus (*status)(const Host *host, const char *path);
    /* The one name of what `path` names, from the root, with no link or `..`; NULL if nothing. */
    const char *(*resolve)(const Host *host, Arena *arena, const char *path);
    /* The names in a folder, sorted. None if it cannot be read. */
    StringList (*list)(const Host *host, Arena *arena, const char *folder);
    /* A whole file of at most `most` bytes. */
    FileContents (*read)(const Host *host, Arena *arena, const char *path, size_t most);
    /* The same for a font, of which little is looked at, so it is better mapped than copied. */
    FileContents (*map)(const Host *host, Arena *arena, const char *path, size_t most);

    int64_t (*clock)(const Host *host);     /* may be NULL */
    bool (*is_cancelled)(const Host *host); /* may be NULL; once true, it stays so */

    /* The function of that name in the cairo library, or NULL. May itself be NULL. */
    void *(*find_in_cairo)(const char *name);
};

/* Milliseconds of work by this thread, from any start. With no host, or one that has no clock, that
 * is the thread's processor time. */
int64_t host_clock(const Host *host);

/* Whether the result is no longer wanted. Never so with no host. */
bool host_is_cancelled(const Host *host);

#endif
