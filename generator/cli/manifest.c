#include "generator/cli/manifest.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "generator/cli/paths.h"
#include "rules/base/file.h"
#include "rules/base/text.h"

#define MANIFEST_NAME ".adjutant-manifest"

/* By the way from the folder to the scenario, so that the two may be moved together. */
static uint64_t identify(Arena *arena, const char *folder, const char *scenario_path) {
    const char *from = path_real(arena, folder);
    const char *to = path_real(arena, scenario_path);
    from = path_join(arena, from ? from : folder, "");
    to = to ? to : scenario_path;
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++) {
        shared = from[i] == '/' ? i + 1 : shared;
    }
    Buffer way = {.arena = arena};
    for (const char *up = strchr(from + shared, '/'); up; up = strchr(up + 1, '/')) {
        buffer_add_string(&way, "../");
    }
    buffer_add_string(&way, to + shared);
    return hash_bytes(way.bytes, way.length);
}

/* line: hex " " hex " " name */
static void read_line(Manifest *manifest, const char *line) {
    char *end = NULL;
    ManifestEntry entry = {.scenario = strtoull(line, &end, 16)};
    entry.contents = strtoull(end, &end, 16);
    entry.name = end + (*end == ' ');
    const char *ending = strrchr(entry.name, '.');
    if (*end == ' ' && text_equal(ending, ".pdf") && !strpbrk(entry.name, "/\\")) {
        LIST_PUSH(manifest->arena, manifest->entries, entry);
    }
}

Manifest manifest_read(Arena *arena, const char *folder, const char *scenario_path) {
    Manifest manifest = {arena, folder, identify(arena, folder, scenario_path)};
    size_t size = 0;
    for (const char *text = file_read(arena, path_join(arena, folder, MANIFEST_NAME), &size);
         text && *text;) {
        const size_t length = strcspn(text, "\n");
        read_line(&manifest, arena_copy(arena, text, length));
        text += length + (text[length] == '\n');
    }
    return manifest;
}

void manifest_note(Manifest *manifest, const char *name, const Buffer *contents) {
    const ManifestEntry entry = {manifest->scenario,
                                 hash_bytes(buffer_text(contents), contents->length), name};
    for (size_t i = 0; i < manifest->entries.count; i++) {
        if (text_equal(manifest->entries.items[i].name, name)) {
            manifest->entries.items[i] = entry;
            return;
        }
    }
    LIST_PUSH(manifest->arena, manifest->entries, entry);
}

/* In any letter case: on some file systems "brief-Red.pdf" is the new "brief-red.pdf". */
static bool is_among(const StringList *names, const char *name) {
    for (size_t i = 0; i < names->count; i++) {
        if (text_equal_folded(names->items[i], name)) {
            return true;
        }
    }
    return false;
}

StringList manifest_sweep(Manifest *manifest, const StringList *current, Output *output) {
    StringList removed = {0};
    size_t kept = 0;
    for (size_t i = 0; i < manifest->entries.count; i++) {
        const ManifestEntry entry = manifest->entries.items[i];
        if (entry.scenario != manifest->scenario || is_among(current, entry.name)) {
            manifest->entries.items[kept++] = entry;
            continue;
        }
        const char *path = path_join(manifest->arena, manifest->folder, entry.name);
        size_t length = 0;
        const char *bytes = file_read(manifest->arena, path, &length);
        if (bytes && hash_bytes(bytes, length) == entry.contents) {
            output_remove(output, path);
            LIST_PUSH(manifest->arena, removed, path);
        }
    }
    manifest->entries.count = kept;
    return removed;
}

void manifest_write(const Manifest *manifest, Output *output) {
    Buffer text = {.arena = manifest->arena};
    for (size_t i = 0; i < manifest->entries.count; i++) {
        const ManifestEntry *entry = &manifest->entries.items[i];
        buffer_printf(&text, "%016" PRIx64 " %016" PRIx64 " %s\n", entry->scenario, entry->contents,
                      entry->name);
    }
    const char *path = path_join(manifest->arena, manifest->folder, MANIFEST_NAME);
    if (text.length > 0) {
        output_add(output, path, text.bytes, text.length);
    } else if (path_real(manifest->arena, path)) {
        output_remove(output, path);
    }
}
