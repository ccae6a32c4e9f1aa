#include "tests/support/program.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "generator/cli/disk.h"
#include "generator/cli/paths.h"

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

static void remove_folder(void *folder) {
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *test_folder(Arena *arena) {
    const char *parent = getenv("TMPDIR");
    char *folder = arena_printf(arena, "%s/adjutant-test-XXXXXX", parent ? parent : "/tmp");
    require(mkdtemp(folder) != NULL);
    arena_on_free(arena, remove_folder, folder);
    return folder;
}

void test_write(Arena *arena, const char *folder, const char *name, const char *text) {
    FILE *file = fopen(path_join(arena, folder, name), "wb");
    require(file != NULL);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

const char *test_folder_with(Arena *arena, const char *name, const char *text) {
    const char *folder = test_folder(arena);
    test_write(arena, folder, name, text);
    return folder;
}

const char *test_read(Arena *arena, const char *folder, const char *name) {
    size_t length = 0;
    return file_read(arena, path_join(arena, folder, name), &length);
}

Run test_run(Arena *arena, const char *folder, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *command = arena_vprintf(arena, format, values);
    va_end(values);
    const char *program = getenv("ADJUTANT");
    const char *script = arena_printf(arena,
                                      "exec </dev/null >\"$3/out\" 2>\"$3/err\"; ROOT=$PWD; "
                                      "PATH=$(cd \"$2\" && pwd):$PATH; cd \"$1\" || exit 126\n%s",
                                      command);
    const char *programs = path_folder(arena, program ? program : "build/adjutant");
    const char *streams = test_folder(arena);
    const pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", script, "sh", folder, programs, streams, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    require(waitpid(child, &status, 0) == child);
    const Run run = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     test_read(arena, streams, "out"), test_read(arena, streams, "err")};
    require(run.out && run.err);
    return run;
}

void test_status(Run run, int wanted, const char *file, int line) {
    if (run.status != wanted) {
        print_error("status %d, not %d\n%.400s\n%.600s\n", run.status, wanted, run.out, run.err);
        _fail(file, line);
    }
}

const char *test_clean(Run run, const char *file, int line) {
    test_status(run, 0, file, line);
    if (*run.err) {
        print_error("expected no message, but:\n%.600s\n", run.err);
        _fail(file, line);
    }
    return run.out;
}
