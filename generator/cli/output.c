#include "generator/cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "generator/cli/paths.h"
#include "rules/base/text.h"

#define TEMPORARY_PREFIX ".adjutant-tmp-"

typedef struct {
    const char *path;
    const char *fresh;  /* the new contents; NULL to remove the file */
    const char *backup; /* a second name for the old contents during the commit */
    bool keeps_backup, backed_up, placed;
} Change;

struct Output {
    Arena *arena;
    Diagnostics *diagnostics;
    LIST(Change) changes;
    StringList folders_made;
    Hash folders_ready;
    sigset_t earlier_mask;
    bool failed;
};

static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static Output *open_output;
static long calls_left = -1;

void output_fail_after(long count) {
    calls_left = count;
}

static bool failure_is_due(void) {
    if (calls_left < 0 || calls_left-- > 0) {
        return false;
    }
    errno = ENOSPC;
    return true;
}

static void close_output(Output *output, bool committed) {
    if (open_output != output) {
        return;
    }
    for (size_t i = 0; i < output->changes.count; i++) {
        const Change *change = &output->changes.items[i];
        if (change->fresh && !change->placed) {
            unlink(change->fresh);
        }
        if (change->backed_up && !(committed && change->keeps_backup)) {
            unlink(change->backup);
        }
    }
    for (size_t i = output->folders_made.count; !committed && i-- > 0;) {
        rmdir(output->folders_made.items[i]);
    }
    open_output = NULL;
    pthread_sigmask(SIG_SETMASK, &output->earlier_mask, NULL);
}

static void discard(void *output) {
    ((Output *)output)->failed = true;
    close_output(output, false);
}

void output_abandon(void) {
    if (open_output) {
        discard(open_output);
    }
}

Output *output_open(Arena *arena, Diagnostics *diagnostics) {
    Output *output = ARENA_NEW(arena, Output);
    *output = (Output){.arena = arena, .diagnostics = diagnostics, .folders_ready.arena = arena};
    arena_on_free(arena, discard, output);
    return output;
}

/* Holds interruptions back; if one is waiting, clears up and lets it through. */
static void hold_interruptions(Output *output) {
    sigset_t signals;
    if (open_output != output) {
        sigemptyset(&signals);
        for (size_t i = 0; i < COUNT_OF(interruptions); i++) {
            sigaddset(&signals, interruptions[i]);
        }
        pthread_sigmask(SIG_BLOCK, &signals, &output->earlier_mask);
        open_output = output;
    }
    sigpending(&signals);
    for (size_t i = 0; i < COUNT_OF(interruptions); i++) {
        struct sigaction action;
        if (sigismember(&signals, interruptions[i]) == 1 &&
            sigaction(interruptions[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            discard(output);
        }
    }
}

static Span place_of(const Output *output, const char *path) {
    Arena *arena = output->diagnostics->arena;
    return span_of_file(arena, arena_string(arena, path));
}

static bool fail(Output *output, const char *path, const char *doing) {
    const int cause = errno;
    report_error(output->diagnostics, place_of(output, path), "cannot %s: %s", doing,
                 strerror(cause));
    report_hint(output->diagnostics, "no file was changed");
    discard(output);
    return false;
}

/* A run that was killed outright may have left temporary files, which carry its process id. */
static void sweep_folder(Output *output, const char *folder) {
    const StringList names = path_list(output->arena, folder);
    for (size_t i = 0; i < names.count; i++) {
        if (text_starts_with(names.items[i], TEMPORARY_PREFIX)) {
            const pid_t owner = (pid_t)strtol(names.items[i] + strlen(TEMPORARY_PREFIX), NULL, 10);
            if (owner > 0 && (owner == getpid() || (kill(owner, 0) != 0 && errno == ESRCH))) {
                unlink(path_join(output->arena, folder, names.items[i]));
            }
        }
    }
}

static bool make_folder(Output *output, const char *folder) {
    struct stat status;
    if (stat(folder, &status) == 0) {
        errno = ENOTDIR;
        return S_ISDIR(status.st_mode) || fail(output, folder, "use this as a folder");
    }
    const char *parent = path_folder(output->arena, folder);
    if (!text_equal(parent, folder) && !make_folder(output, parent)) {
        return false;
    }
    LIST_PUSH(output->arena, output->folders_made, folder);
    if (mkdir(folder, 0777) != 0) {
        output->folders_made.count--;
        return errno == EEXIST || fail(output, folder, "make this folder");
    }
    return true;
}

/* Records a change before anything is written for it, so that a discard knows every name. */
static const Change *add_change(Output *output, const char *path, bool writes) {
    if (!output->failed) {
        hold_interruptions(output);
    }
    if (output->failed) {
        return NULL;
    }
    const char *folder = path_folder(output->arena, path);
    void **ready = hash_slot_string(&output->folders_ready, folder);
    if (!*ready) {
        *ready = output;
        if (!make_folder(output, folder)) {
            return NULL;
        }
        sweep_folder(output, folder);
    }
    const char *stem = arena_printf(output->arena, "%s/" TEMPORARY_PREFIX "%ld-%zu", folder,
                                    (long)getpid(), output->changes.count);
    LIST_PUSH(output->arena, output->changes,
              (Change){.path = arena_string(output->arena, path),
                       .fresh = writes ? stem : NULL,
                       .backup = arena_printf(output->arena, "%s-old", stem)});
    return &output->changes.items[output->changes.count - 1];
}

static bool write_all(int file, const char *bytes, size_t length) {
    while (length > 0) {
        const ssize_t written = failure_is_due() ? -1 : write(file, bytes, length);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes += written < 0 ? 0 : written;
        length -= written < 0 ? 0 : (size_t)written;
    }
    return true;
}

bool output_add(Output *output, const char *path, const void *bytes, size_t length) {
    const Change *change = add_change(output, path, true);
    if (!change) {
        return false;
    }
    struct stat old;
    const bool replaces = lstat(path, &old) == 0;
    if (replaces && !S_ISREG(old.st_mode) && !S_ISLNK(old.st_mode)) {
        errno = S_ISDIR(old.st_mode) ? EISDIR : EEXIST;
        return fail(output, path, "write this file");
    }
    const int file = open(change->fresh, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file < 0) {
        return fail(output, path, "write this file");
    }
    if (replaces && S_ISREG(old.st_mode)) {
        fchmod(file, old.st_mode & 0777U); /* a brief that was made private stays so */
    }
    const bool written = write_all(file, bytes, length);
    const int cause = errno;
    const bool closed = close(file) == 0;
    errno = written ? errno : cause;
    return (written && closed) || fail(output, path, "write this file");
}

bool output_add_new(Output *output, const char *path, const void *bytes, size_t length,
                    const char *hint) {
    struct stat status;
    if (lstat(path, &status) != 0) {
        return output_add(output, path, bytes, length);
    }
    report_error(output->diagnostics, place_of(output, path),
                 "this file already exists, and was left as it is");
    report_hint(output->diagnostics, "%s", hint);
    discard(output);
    return false;
}

void output_keep_replaced(Output *output, const char *path) {
    Change *change = &output->changes.items[output->changes.count - 1];
    change->backup = arena_string(output->arena, path);
    change->keeps_backup = true;
}

void output_remove(Output *output, const char *path) {
    add_change(output, path, false);
}

/* A hard link keeps the old file under its own name until the new one takes it. Where the file
 * system has no links, the old file steps aside for that instant. */
static bool apply(Change *change) {
    struct stat status;
    if (lstat(change->path, &status) == 0) {
        change->backed_up =
            (change->fresh && linkat(AT_FDCWD, change->path, AT_FDCWD, change->backup, 0) == 0) ||
            rename(change->path, change->backup) == 0;
        if (!change->backed_up) {
            return false;
        }
    }
    change->placed = change->fresh && !failure_is_due() && rename(change->fresh, change->path) == 0;
    return change->placed || !change->fresh;
}

static void undo(Change *change) {
    if (change->backed_up) {
        /* If the old file cannot go back, its backup is all that is left of it, and stays. */
        change->backed_up = rename(change->backup, change->path) == 0;
    } else if (change->placed) {
        unlink(change->path);
    }
}

bool output_commit(Output *output) {
    if (output->failed) {
        return false;
    }
    for (size_t i = 0; i < output->changes.count; i++) {
        if (!apply(&output->changes.items[i])) {
            const int cause = errno;
            for (size_t done = i + 1; done-- > 0;) {
                undo(&output->changes.items[done]);
            }
            errno = cause;
            return fail(output, output->changes.items[i].path, "replace this file");
        }
    }
    close_output(output, true);
    return true;
}
