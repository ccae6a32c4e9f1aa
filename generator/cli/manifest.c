#include "generator/cli/manifest.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "generator/cli/disk.h"
#include "generator/cli/paths.h"
#include "rules/base/text.h"

#define MANIFEST_NAME ".adjutant-manifest"

/* By the way from the folder to the scenario, so that the two may be moved together. */
static uint64_t identify(Arena *arena, const char *folder, const char *scenario_path,
                         const char *format) {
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
    buffer_printf(&way, "%s/%s", to + shared, format);
    return hash_bytes(way.bytes, way.length);
}

static void enter(Manifest *manifest, ManifestEntry entry) {
    void **slot = hash_slot_string(&manifest->named, entry.name);
    if (!*slot) {
        *slot = ARENA_NEW(manifest->arena, ManifestEntry);
        LIST_PUSH(manifest->arena, manifest->entries, *slot);
    }
    *(ManifestEntry *)*slot = entry;
}

/* line: hex " " hex " " name */
static void read_line(Manifest *manifest, const char *line) {
    char *end = NULL;
    ManifestEntry entry = {.scenario = strtoull(line, &end, 16)};
    entry.contents = strtoull(end, &end, 16);
    entry.name = end + (*end == ' ');
    const char *ending = strrchr(entry.name, '.');
    if (*end == ' ' && ending && text_lists(".pdf .png .svg .json", ending) &&
        !strpbrk(entry.name, "/\\")) {
        enter(manifest, entry);
    }
}

Manifest manifest_read(Arena *arena, const char *folder, const char *scenario_path,
                       const char *format) {
    Manifest manifest = {arena, folder, identify(arena, folder, scenario_path, format),
                         .named.arena = arena, .current.arena = arena};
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
    enter(manifest, (ManifestEntry){manifest->scenario,
                                    hash_bytes(buffer_text(contents), contents->length), name});
    manifest_keep(manifest, name);
}

void manifest_keep(Manifest *manifest, const char *name) {
    *hash_slot_string(&manifest->current, text_fold(manifest->arena, name)) = manifest;
}

void manifest_sweep(Manifest *manifest, Output *output, Buffer *listing) {
    Arena *scratch = arena_child(manifest->arena);
    size_t kept = 0;
    for (size_t i = 0; i < manifest->entries.count; i++) {
        ManifestEntry *entry = manifest->entries.items[i];
        if (entry->scenario != manifest->scenario ||
            hash_get_string(&manifest->current, text_fold(scratch, entry->name))) {
            manifest->entries.items[kept++] = entry;
            continue;
        }
        const char *path = path_join(scratch, manifest->folder, entry->name);
        size_t length = 0;
        const char *bytes = file_read(scratch, path, &length);
        if (bytes && hash_bytes(bytes, length) == entry->contents) {
            output_remove(output, path);
            buffer_printf(listing, "%s: removed, as the scenario no longer has it\n", path);
        }
        arena_clear(scratch);
    }
    manifest->entries.count = kept;
}

void manifest_write(const Manifest *manifest, Output *output) {
    Buffer text = {.arena = manifest->arena};
    for (size_t i = 0; i < manifest->entries.count; i++) {
        const ManifestEntry *entry = manifest->entries.items[i];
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
