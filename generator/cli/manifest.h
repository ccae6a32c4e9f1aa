/* The record, in an output folder, of which scenario wrote which file. It lets a build or an export
 * remove what it no longer makes, such as the brief of a deleted role, and nothing else. */
#ifndef GENERATOR_CLI_MANIFEST_H
#define GENERATOR_CLI_MANIFEST_H

#include "generator/cli/output.h"
#include "rules/base/hash.h"

typedef struct {
    uint64_t scenario, contents; /* hashes of its path from the folder, and of the file's bytes */
    const char *name;
} ManifestEntry;

typedef struct {
    Arena *arena;
    const char *folder;
    uint64_t scenario;
    LIST(ManifestEntry *) entries;
    Hash named;   /* the entries */
    Hash current; /* folded names: on some file systems "brief-Red.pdf" is "brief-red.pdf" */
} Manifest;

/* The folder must exist. What a scenario writes in one `format` is kept apart from its others. */
Manifest manifest_read(Arena *arena, const char *folder, const char *scenario_path,
                       const char *format);

/* A file that is being written; and one that is not, but that the scenario still has. Neither name
 * is copied. */
void manifest_note(Manifest *manifest, const char *name, const Buffer *contents);
void manifest_keep(Manifest *manifest, const char *name);

/* Removes each other file that this scenario wrote and that nobody has changed since, and says so
 * in `listing`. */
void manifest_sweep(Manifest *manifest, Output *output, Buffer *listing);

void manifest_write(const Manifest *manifest, Output *output);

#endif
