/* The record, in an output folder, of which scenario wrote which file. It lets a build remove what
 * it no longer makes, such as the brief of a deleted role, and nothing else. */
#ifndef GENERATOR_CLI_MANIFEST_H
#define GENERATOR_CLI_MANIFEST_H

#include "generator/cli/output.h"

typedef struct {
    uint64_t scenario, contents; /* hashes of its path from the folder, and of the file's bytes */
    const char *name;
} ManifestEntry;

typedef struct {
    Arena *arena;
    const char *folder;
    uint64_t scenario;
    LIST(ManifestEntry) entries;
} Manifest;

/* The folder must exist. */
Manifest manifest_read(Arena *arena, const char *folder, const char *scenario_path);

void manifest_note(Manifest *manifest, const char *name, const Buffer *contents);

/* Removes each file that this scenario wrote, that is not among `current` and that nobody has
 * changed since. Returns their paths. */
StringList manifest_sweep(Manifest *manifest, const StringList *current, Output *output);

void manifest_write(const Manifest *manifest, Output *output);

#endif
