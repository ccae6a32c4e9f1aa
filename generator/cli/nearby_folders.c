#include "generator/cli/nearby_folders.h"

#include <sys/stat.h>

#include "generator/cli/paths.h"
#include "rules/base/text.h"

/* A link leads out of the output folder, so it is not one. */
static bool is_folder(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Adds `root`, and the folders in it that are named as an export names them. */
static void list_folders(Arena *arena, const char *root, StringList *paths) {
    LIST_PUSH(arena, *paths, root);
    const StringList names = path_list(arena, root);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if ((text_lists("png svg tts", name) || text_starts_with(name, "secret-")) &&
            is_folder(path_join(arena, root, name))) {
            list_folders(arena, path_join(arena, root, name), paths);
        }
    }
}

void nearby_review(Arena *arena, Delivery *delivery, const char *root) {
    StringList paths = {0};
    list_folders(arena, root, &paths);
    delivery->whole = false;
    for (size_t i = 0; i < paths.count; i++) {
        if (!hash_get_string(&delivery->opened, paths.items[i])) {
            folder_close(folder_open(arena, delivery, paths.items[i]));
        }
    }
}

static bool has_own_files(Arena *arena, Delivery *delivery, const char *root) {
    StringList paths = {0};
    list_folders(arena, root, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        if (folder_predates_move(folder_open(arena, delivery, paths.items[i]))) {
            return true;
        }
    }
    return false;
}

void nearby_warn_of_old_name(Arena *arena, Delivery *delivery, const char *root) {
    const char *parent = path_folder(arena, root);
    const StringList names = path_real(arena, root) ? (StringList){0} : path_list(arena, parent);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_join(arena, parent, names.items[i]);
        if (names.items[i][0] != '.' && is_folder(path) && has_own_files(arena, delivery, path)) {
            report_warning(delivery->warnings, span_of_file(arena, path),
                           "this folder has earlier files of the scenario, which now go to %s",
                           root);
            report_hint(
                delivery->warnings,
                "nothing will keep them up to date: delete them when you are done with them");
        }
    }
}
