/* The record, in an output folder, of which scenario wrote which file, and from which edition. */
#ifndef GENERATOR_CLI_MANIFEST_H
#define GENERATOR_CLI_MANIFEST_H

#include "generator/cli/edition.h"

#define MANIFEST_NAME ".adjutant-manifest"

/* Where some files came from. A manifest in the first format gives only the `id`. */
typedef struct {
    uint64_t id;
    const char *way;        /* from the folder to the scenario, or NULL */
    const char *format;     /* pdf, png, svg or tts; NULL with no way */
    uint64_t title;         /* a hash */
    const Edition *edition; /* or NULL */
    bool is_own;            /* not recorded: whether the scenario is the one now being written */
} Origin;

typedef struct {
    const char *name;
    uint64_t contents; /* a hash of the bytes as they were written */
    Origin *origin;    /* NULL once it is struck out */
} ManifestEntry;

typedef struct {
    Arena *arena;
    LIST(Origin *) origins; /* those that were read */
    LIST(ManifestEntry *) entries;
    Hash named;
    bool is_damaged;
} Manifest;

/* An Origin's `id`. */
uint64_t manifest_id(Arena *arena, const char *way, const char *format);

/* Passes over any line that is damaged. `text` may be NULL. */
Manifest manifest_parse(Arena *arena, const char *text);
void manifest_format(const Manifest *manifest, Buffer *out);

/* NULL if there is none of that name. */
ManifestEntry *manifest_find(const Manifest *manifest, const char *name);

/* In place of any of the same name. The name is not copied. */
void manifest_enter(Manifest *manifest, ManifestEntry entry);

#endif
