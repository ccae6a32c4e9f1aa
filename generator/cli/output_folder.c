#include "generator/cli/output_folder.h"

#include <string.h>
#include <sys/stat.h>

#include "generator/cli/disk.h"
#include "generator/cli/own_origins.h"
#include "generator/cli/paths.h"
#include "rules/base/text.h"

#define KEPT ".kept" /* no document or picture has a dot in its stem */

enum {
    MOST_NAMED = 8 /* files in one warning */
};

struct OutputFolder {
    Arena *arena, *scratch;
    Delivery *delivery;
    const char *path;
    const char *record; /* the manifest as it was found, or NULL */
    Manifest manifest;
    Origin *origin; /* of what is written now */
    Hash spared;    /* by name: a Spare */
    Hash settled;   /* the names that this run gives to a file */
    StringList outdated, suspects;
    bool predates_move, is_changed, displaces_another;
};

typedef enum {
    AGE_CURRENT,
    AGE_OUTDATED,
    AGE_DOUBTFUL, /* outdated, and with no edition to say whether it is safe */
    AGE_UNSAFE    /* it may show what is now secret */
} Age;

/* What is under a name. Only a regular file that can be read has bytes. */
typedef struct {
    const char *path;
    bool exists;
    const char *bytes;
    size_t length;
} Found;

static Found look_at(const OutputFolder *folder, const char *name) {
    Found found = {path_join(folder->scratch, folder->path, name)};
    struct stat status;
    found.exists = lstat(found.path, &status) == 0;
    if (found.exists && S_ISREG(status.st_mode)) {
        found.bytes = file_read(folder->scratch, found.path, &found.length);
    }
    return found;
}

static bool holds(Found found, const char *bytes, size_t length) {
    return found.bytes && bytes && found.length == length &&
           memcmp(found.bytes, bytes, length) == 0;
}

static bool is_as_written(Found found, const ManifestEntry *entry) {
    return entry && found.bytes && hash_bytes(found.bytes, found.length) == entry->contents;
}

static Span place_of(const OutputFolder *folder, const char *path) {
    Arena *arena = folder->delivery->warnings->arena;
    return span_of_file(arena, arena_string(arena, path));
}

OutputFolder *folder_open(Arena *arena, Delivery *delivery, const char *path) {
    const char *title = delivery->kit->title;
    if (!delivery->edition) {
        delivery->edition = edition_of(delivery->opened.arena, delivery->kit);
    }
    *hash_slot_string(&delivery->opened, path) = delivery;
    size_t length = 0;
    const char *record = file_read(arena, path_join(arena, path, MANIFEST_NAME), &length);
    OutputFolder *folder = ARENA_NEW(arena, OutputFolder);
    *folder = (OutputFolder){arena,
                             arena_child(arena),
                             delivery,
                             path,
                             record,
                             manifest_parse(arena, record),
                             ARENA_NEW(arena, Origin),
                             .spared.arena = arena,
                             .settled.arena = arena};
    *folder->origin = (Origin){
        .title = hash_bytes(title, strlen(title)), .edition = delivery->edition, .is_own = true};
    folder->origin->format = delivery->format;
    origin_locate(arena, folder->origin, path, delivery->sources.items[0]);
    folder->predates_move = origins_claim(&folder->manifest, folder->origin, path);
    return folder;
}

static bool is_in_format(const OutputFolder *folder, const Origin *origin) {
    return text_equal(origin->format, folder->delivery->format);
}

bool folder_is_known(const OutputFolder *folder) {
    for (size_t i = 0; i < folder->manifest.origins.count; i++) {
        const Origin *origin = folder->manifest.origins.items[i];
        if (origin->is_own && is_in_format(folder, origin)) {
            return !folder->manifest.is_damaged;
        }
    }
    return false;
}

bool folder_predates_move(const OutputFolder *folder) {
    return folder->predates_move;
}

/* With no edition, only the clock can tell. */
static Age age_of(const OutputFolder *folder, const Origin *origin, const char *path) {
    const Delivery *delivery = folder->delivery;
    if (origin->edition && origin->edition->whole == delivery->edition->whole) {
        return AGE_CURRENT;
    }
    if (origin->edition) {
        return edition_hides_more(delivery->edition, origin->edition) ? AGE_UNSAFE : AGE_OUTDATED;
    }
    for (size_t i = 0; i < delivery->sources.count; i++) {
        if (path_changed_after(delivery->sources.items[i], path)) {
            return delivery->kit->has_secrets ? AGE_DOUBTFUL : AGE_OUTDATED;
        }
    }
    return AGE_CURRENT;
}

static void hint_at_secrets(const OutputFolder *folder) {
    report_hint(folder->delivery->warnings,
                "it may show what is now secret: look before you hand it out");
}

/* On some file systems "brief-Red.pdf" is "brief-red.pdf". */
static ManifestEntry *entry_for(const OutputFolder *folder, const char *name, Found found) {
    ManifestEntry *entry = manifest_find(&folder->manifest, name);
    for (size_t i = 0; !entry && i < folder->manifest.entries.count; i++) {
        ManifestEntry *other = folder->manifest.entries.items[i];
        if (other->origin && text_equal_folded(other->name, name) &&
            path_is_same_file(found.path, path_join(folder->scratch, folder->path, other->name))) {
            entry = other;
        }
    }
    return entry;
}

/* "map.kept.pdf", or the next that is free or holds the same bytes already. */
static const char *set_aside(OutputFolder *folder, const char *name, Found found) {
    const char *ending = strrchr(name, '.');
    const int stem = (int)(ending - name);
    const char *kept = arena_printf(folder->arena, "%.*s" KEPT "%s", stem, name, ending);
    Found other = look_at(folder, kept);
    for (size_t count = 2; other.exists && !holds(other, found.bytes, found.length); count++) {
        kept = arena_printf(folder->arena, "%.*s" KEPT "-%zu%s", stem, name, count, ending);
        other = look_at(folder, kept);
    }
    if (!other.exists) {
        output_keep_replaced(folder->delivery->output, other.path);
    }
    *hash_slot_string(&folder->settled, kept) = folder;
    return kept;
}

/* The record follows the file, so that its own scenario can still clear it away or warn of it. */
static void keep_displaced(OutputFolder *folder, const char *name, Found found,
                           const ManifestEntry *entry) {
    ManifestEntry kept = entry ? *entry : (ManifestEntry){0};
    kept.name = set_aside(folder, name, found);
    Diagnostics *warnings = folder->delivery->warnings;
    if (is_as_written(found, entry)) {
        folder->displaces_another = true;
    } else if (!entry) {
        report_warning(warnings, place_of(folder, found.path),
                       "adjutant has no record of writing the file that was here, so it is kept as "
                       "%s",
                       kept.name);
    } else {
        report_warning(warnings, place_of(folder, found.path),
                       "this file had been changed or replaced, so it is kept as %s", kept.name);
        if (entry->origin->is_own && age_of(folder, entry->origin, found.path) >= AGE_DOUBTFUL) {
            hint_at_secrets(folder);
            kept.origin = NULL;
        }
    }
    manifest_enter(&folder->manifest, kept);
}

bool folder_add(OutputFolder *folder, const char *name, const Buffer *contents) {
    arena_clear(folder->scratch);
    const Found found = look_at(folder, name);
    const char *bytes = buffer_text(contents);
    if (!output_add(folder->delivery->output, found.path, bytes, contents->length)) {
        return false;
    }
    ManifestEntry *entry = found.exists ? entry_for(folder, name, found) : NULL;
    if (found.exists && !holds(found, bytes, contents->length) &&
        !(is_as_written(found, entry) && entry->origin->is_own)) {
        keep_displaced(folder, name, found, entry);
    }
    if (entry) {
        entry->origin = NULL;
    }
    manifest_enter(&folder->manifest,
                   (ManifestEntry){arena_string(folder->arena, name),
                                   hash_bytes(bytes, contents->length), folder->origin});
    *hash_slot_string(&folder->settled, name) = folder;
    folder->is_changed = true;
    return true;
}

void folder_spare(OutputFolder *folder, const char *name, Spare spare) {
    *hash_slot_string(&folder->spared, name) = arena_copy(folder->arena, &spare, sizeof spare);
}

StringList folder_unrecorded(const OutputFolder *folder) {
    StringList names = path_list(folder->arena, folder->path);
    size_t count = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (!manifest_find(&folder->manifest, names.items[i]) && !strstr(names.items[i], KEPT)) {
            names.items[count++] = names.items[i];
        }
    }
    names.count = count;
    return names;
}

void folder_adopt(OutputFolder *folder, const char *name, const char *bytes, size_t length) {
    Origin *origin = arena_copy(folder->arena, folder->origin, sizeof *origin);
    origin->edition = NULL;
    manifest_enter(&folder->manifest, (ManifestEntry){name, hash_bytes(bytes, length), origin});
}

void folder_suspect(OutputFolder *folder, const char *name) {
    LIST_PUSH(folder->arena, folder->suspects, name);
}

static bool may_stay(const OutputFolder *folder, const ManifestEntry *entry, Age age) {
    const Spare *given = hash_get_string(&folder->spared, entry->name);
    Spare spare = given ? *given : SPARE_NEVER;
    if (!folder->delivery->whole || !is_in_format(folder, entry->origin)) {
        spare = SPARE_WHILE_SAFE;
    }
    return spare == SPARE_WHILE_SAFE ? age != AGE_UNSAFE
                                     : spare == SPARE_WHILE_CURRENT && age == AGE_CURRENT;
}

static bool is_source(const OutputFolder *folder, const char *path) {
    for (size_t i = 0; i < folder->delivery->sources.count; i++) {
        if (path_is_same_file(path, folder->delivery->sources.items[i])) {
            return true;
        }
    }
    return false;
}

/* A picture for Tabletop Simulator gives way to one of another name. */
static const char *why_removed(const OutputFolder *folder, const char *name, Age age) {
    if (age == AGE_UNSAFE) {
        return "it may show what is now secret";
    }
    return strstr(name, KEPT) || hash_get_string(&folder->spared, name) ||
                   text_equal(folder->delivery->format, "tts")
               ? "it is out of date"
               : "the scenario no longer has it";
}

/* A file that the user has changed, or that the scenario now uses, is the user's. */
static void retire(OutputFolder *folder, ManifestEntry *entry, Age age) {
    const Delivery *delivery = folder->delivery;
    const Found found = look_at(folder, entry->name);
    if (!is_as_written(found, entry)) {
        if (age == AGE_CURRENT || (age == AGE_OUTDATED && strstr(entry->name, KEPT))) {
            return;
        }
        report_warning(delivery->warnings, place_of(folder, found.path),
                       "this file is out of date, but has been changed or replaced, so it stays");
        if (age >= AGE_DOUBTFUL) {
            hint_at_secrets(folder);
        }
    } else if (!is_source(folder, found.path)) {
        output_remove(delivery->output, found.path);
        buffer_printf(delivery->listing, "%s: removed, as %s\n", found.path,
                      why_removed(folder, entry->name, age));
    }
    entry->origin = NULL;
    folder->is_changed = true;
}

static void review(OutputFolder *folder, ManifestEntry *entry) {
    arena_clear(folder->scratch);
    const char *path = path_join(folder->scratch, folder->path, entry->name);
    struct stat status;
    if (lstat(path, &status) != 0) {
        entry->origin = NULL;
    }
    if (!entry->origin || !entry->origin->is_own) {
        return;
    }
    const Age age = age_of(folder, entry->origin, path);
    const bool in_format = is_in_format(folder, entry->origin);
    if (!may_stay(folder, entry, age)) {
        retire(folder, entry, age);
    } else if (age == AGE_CURRENT && in_format) {
        entry->origin = folder->origin;
    } else if (age == AGE_DOUBTFUL ||
               (age == AGE_OUTDATED && in_format && !strstr(entry->name, KEPT))) {
        LIST_PUSH(folder->arena, folder->outdated, entry->name);
    }
}

/* False if there are no names, and so no warning. */
static bool warn_of(const OutputFolder *folder, const char *what, StringList names) {
    Buffer list = {.arena = folder->arena};
    for (size_t i = 0; i < names.count && i < MOST_NAMED; i++) {
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "", names.items[i]);
    }
    if (names.count > MOST_NAMED) {
        buffer_printf(&list, " and %zu more", names.count - MOST_NAMED);
    }
    if (names.count > 0) {
        report_warning(folder->delivery->warnings, place_of(folder, folder->path), "%s: %s", what,
                       list.bytes);
    }
    return names.count > 0;
}

/* Scenarios of different names share a folder only by the user's choice, so nothing is said of that
 * until their files meet. One that the manifest does not name may be this one, before a move. */
static bool may_be_mixed_up(const OutputFolder *folder, const Origin *other) {
    if (folder->displaces_another || !other->way) {
        return folder->displaces_another || !folder_is_known(folder);
    }
    return text_equal_folded(path_stem(folder->arena, other->way),
                             path_stem(folder->arena, folder->origin->way));
}

static void warn_of_other_scenarios(const OutputFolder *folder) {
    Arena *arena = folder->arena;
    StringList names = {0};
    const char *way = NULL;
    for (size_t i = 0; i < folder->manifest.entries.count; i++) {
        const ManifestEntry *entry = folder->manifest.entries.items[i];
        if (entry->origin && !entry->origin->is_own && may_be_mixed_up(folder, entry->origin)) {
            LIST_PUSH(arena, names, entry->name);
            way = entry->origin->way;
        }
    }
    Diagnostics *warnings = folder->delivery->warnings;
    if (!warn_of(folder, "this folder also holds the files of another scenario", names)) {
        return;
    }
    if (folder->displaces_another) {
        report_hint(warnings, "those that were in the way now have " KEPT " in their names");
    }
    const char *other = way ? path_real(arena, path_join(arena, folder->path, way)) : NULL;
    report_hint(warnings, "give %s a folder of its own with -o", other ? other : "each scenario");
    if (!other) {
        report_hint(warnings, "if they are this one's from before it moved, delete them: they may "
                              "show what is now secret");
    }
}

static void warn_of_leftovers(OutputFolder *folder) {
    Diagnostics *warnings = folder->delivery->warnings;
    if (warn_of(folder, "the scenario has changed since these were written", folder->outdated)) {
        report_hint(warnings, "make them again before you hand them out");
    }
    StringList suspects = {0};
    for (size_t i = 0; i < folder->suspects.count; i++) {
        if (!hash_get_string(&folder->settled, folder->suspects.items[i])) {
            LIST_PUSH(folder->arena, suspects, folder->suspects.items[i]);
        }
    }
    if (warn_of(folder, "these may be left from an earlier run, of which there is no record",
                suspects)) {
        report_hint(warnings,
                    "delete them unless they are yours: they may show what is now secret");
    }
    if (folder->settled.count > 0) {
        warn_of_other_scenarios(folder);
    }
}

void folder_close(OutputFolder *folder) {
    /* Again, since the folder may be new. */
    origin_locate(folder->arena, folder->origin, folder->path, folder->delivery->sources.items[0]);
    for (size_t i = 0; i < folder->manifest.entries.count; i++) {
        ManifestEntry *entry = folder->manifest.entries.items[i];
        if (entry->origin && !hash_get_string(&folder->settled, entry->name)) {
            review(folder, entry);
        }
    }
    warn_of_leftovers(folder);
    Buffer text = {.arena = folder->arena};
    manifest_format(&folder->manifest, &text);
    const char *path = path_join(folder->arena, folder->path, MANIFEST_NAME);
    if (folder->is_changed && text.length > 0) {
        output_add(folder->delivery->output, path, text.bytes, text.length);
    } else if (folder->is_changed && folder->record) {
        output_remove(folder->delivery->output, path);
    }
}
