#include "generator/cli/paths.h"

#include <dirent.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

const char *path_real(Arena *arena, const char *path) {
    char *real = realpath(*path ? path : ".", NULL);
    if (real) {
        arena_on_free(arena, free, real);
    }
    return real;
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    const size_t length = strlen(folder);
    return arena_printf(arena, "%s%s%s", folder,
                        length == 0 || folder[length - 1] == '/' ? "" : "/", name);
}

const char *path_folder(Arena *arena, const char *path) {
    return arena_string(arena, dirname(arena_string(arena, path)));
}

const char *path_between(Arena *arena, const char *folder, const char *file) {
    const char *from = path_real(arena, folder);
    const char *to = path_real(arena, file);
    from = path_join(arena, from ? from : folder, "");
    to = to ? to : file;
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++) {
        shared = from[i] == '/' ? i + 1 : shared;
    }
    Buffer way = {.arena = arena};
    for (const char *up = strchr(from + shared, '/'); up; up = strchr(up + 1, '/')) {
        buffer_add_string(&way, "../");
    }
    buffer_add_string(&way, to + shared);
    return buffer_text(&way);
}

bool path_is_same_file(const char *path, const char *other) {
    struct stat first;
    struct stat second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool path_changed_after(const char *path, const char *other) {
    struct stat first;
    struct stat second;
    if (stat(path, &first) != 0 || stat(other, &second) != 0) {
        return false;
    }
    return first.st_ctim.tv_sec != second.st_mtim.tv_sec
               ? first.st_ctim.tv_sec > second.st_mtim.tv_sec
               : first.st_ctim.tv_nsec >= second.st_mtim.tv_nsec;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

StringList path_list(Arena *arena, const char *folder) {
    StringList names = {0};
    DIR *listing = opendir(folder);
    if (!listing) {
        return names;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        LIST_PUSH(arena, names, arena_string(arena, entry->d_name));
    }
    closedir(listing);
    if (names.count > 1) {
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    }
    return names;
}

/* The running program, found as the shell found it where there is no /proc. */
static const char *own_path(Arena *arena, const char *program) {
    const char *path = path_real(arena, "/proc/self/exe");
    if (path || strchr(program, '/')) {
        return path ? path : path_real(arena, program);
    }
    for (const char *folders = getenv("PATH"); folders && *folders;) {
        const size_t length = strcspn(folders, ":");
        path = path_join(arena, arena_copy(arena, folders, length), program);
        if (access(path, X_OK) == 0) {
            return path_real(arena, path);
        }
        folders += length + (folders[length] == ':');
    }
    return NULL;
}

static bool is_home(Arena *arena, const char *folder) {
    return access(path_join(arena, folder, "fonts"), F_OK) == 0 &&
           access(path_join(arena, folder, "scenarios-xml"), F_OK) == 0;
}

const char *path_home(Arena *arena, const char *program) {
    const char *chosen = getenv("ADJUTANT_HOME");
    if (chosen && *chosen) {
        return chosen;
    }
    /* Installed in PREFIX/bin, or built in build/ or a folder of it. */
    static const char *const places[] = {"../share/adjutant", "..", "../.."};
    const char *path = own_path(arena, program);
    for (size_t i = 0; path && i < COUNT_OF(places); i++) {
        const char *home = path_real(arena, path_join(arena, path_folder(arena, path), places[i]));
        if (home && is_home(arena, home)) {
            return home;
        }
    }
    return "/usr/local/share/adjutant";
}
