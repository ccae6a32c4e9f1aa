/* Numbers are hexadecimal. The first format has only the last kind of line, and its readers pass
 * over the others, which speak of the files below them.
 *
 *   # scenario TITLE FORMAT WAY
 *   # edition WHOLE [ROLE SEEN UNSEEN]...
 *   ID CONTENTS NAME
 */
#include "generator/cli/manifest.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "rules/base/text.h"

#define SCENARIO_LINE "# scenario "
#define EDITION_LINE "# edition "
#define HEX "%016" PRIx64

uint64_t manifest_id(Arena *arena, const char *way, const char *format) {
    const char *both = arena_printf(arena, "%s/%s", way, format);
    return hash_bytes(both, strlen(both));
}

ManifestEntry *manifest_find(const Manifest *manifest, const char *name) {
    ManifestEntry *entry = hash_get_string(&manifest->named, name);
    return entry && entry->origin ? entry : NULL;
}

void manifest_enter(Manifest *manifest, ManifestEntry entry) {
    void **slot = hash_slot_string(&manifest->named, entry.name);
    if (!*slot) {
        *slot = ARENA_NEW(manifest->arena, ManifestEntry);
        LIST_PUSH(manifest->arena, manifest->entries, *slot);
    }
    *(ManifestEntry *)*slot = entry;
}

/* Moves past the number and a space after it. */
static bool take_number(const char **at, uint64_t *number) {
    char *end = NULL;
    *number = strtoull(*at, &end, 16);
    const bool whole = end - *at == 16 && (*end == ' ' || !*end);
    *at = whole ? end + (*end == ' ') : *at;
    return whole;
}

static Origin *add_origin(Manifest *manifest, Origin origin) {
    Origin *copy = arena_copy(manifest->arena, &origin, sizeof origin);
    LIST_PUSH(manifest->arena, manifest->origins, copy);
    return copy;
}

static Origin *parse_scenario(Manifest *manifest, const char *at) {
    Origin origin = {0};
    const char *space = take_number(&at, &origin.title) ? strchr(at, ' ') : NULL;
    if (!space) {
        return NULL;
    }
    origin.format = arena_copy(manifest->arena, at, (size_t)(space - at));
    origin.way = space + 1;
    origin.id = manifest_id(manifest->arena, origin.way, origin.format);
    return add_origin(manifest, origin);
}

static const Edition *parse_edition(Arena *arena, const char *at) {
    Edition *edition = ARENA_NEW(arena, Edition);
    if (!take_number(&at, &edition->whole)) {
        return NULL;
    }
    for (EditionReader reader; *at;) {
        if (!take_number(&at, &reader.role) || !take_number(&at, &reader.seen) ||
            !take_number(&at, &reader.unseen)) {
            return NULL;
        }
        LIST_PUSH(arena, edition->readers, reader);
    }
    return edition->readers.count > 0 ? edition : NULL;
}

/* Returns the file's origin, which is `above` unless the line names another. */
static Origin *parse_file(Manifest *manifest, const char *at, Origin *above) {
    uint64_t id = 0;
    uint64_t contents = 0;
    const char *ending = strrchr(at, '.');
    if (!take_number(&at, &id) || !take_number(&at, &contents) || !ending ||
        !text_lists(".pdf .png .svg .json", ending) || strpbrk(at, "/\\")) {
        manifest->is_damaged = true;
        return above;
    }
    Origin *origin = above && above->id == id ? above : add_origin(manifest, (Origin){id});
    manifest_enter(manifest, (ManifestEntry){at, contents, origin});
    return origin;
}

Manifest manifest_parse(Arena *arena, const char *text) {
    Manifest manifest = {arena, .named.arena = arena};
    for (Origin *origin = NULL; text && *text; text += strspn(text, "\r\n")) {
        const size_t length = strcspn(text, "\r\n");
        const char *line = arena_copy(arena, text, length);
        text += length;
        if (text_starts_with(line, SCENARIO_LINE)) {
            origin = parse_scenario(&manifest, line + strlen(SCENARIO_LINE));
        } else if (!text_starts_with(line, EDITION_LINE)) {
            origin = parse_file(&manifest, line, origin);
        } else if (origin && !origin->edition) {
            origin->edition = parse_edition(arena, line + strlen(EDITION_LINE));
        }
    }
    return manifest;
}

static void format_origin(const Origin *origin, Buffer *out) {
    if (!origin->way || strpbrk(origin->way, "\r\n")) {
        return;
    }
    buffer_printf(out, SCENARIO_LINE HEX " %s %s\n", origin->title, origin->format, origin->way);
    if (origin->edition) {
        buffer_printf(out, EDITION_LINE HEX, origin->edition->whole);
        for (size_t i = 0; i < origin->edition->readers.count; i++) {
            const EditionReader reader = origin->edition->readers.items[i];
            buffer_printf(out, " " HEX " " HEX " " HEX, reader.role, reader.seen, reader.unseen);
        }
        buffer_add_char(out, '\n');
    }
}

void manifest_format(const Manifest *manifest, Buffer *out) {
    const Origin *above = NULL;
    for (size_t i = 0; i < manifest->entries.count; i++) {
        const ManifestEntry *entry = manifest->entries.items[i];
        if (!entry->origin) {
            continue;
        }
        if (entry->origin != above) {
            above = entry->origin;
            format_origin(above, out);
        }
        buffer_printf(out, HEX " " HEX " %s\n", above->id, entry->contents, entry->name);
    }
}
