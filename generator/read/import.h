/* A whole scenario from a spreadsheet or an army list. */
#ifndef GENERATOR_READ_IMPORT_H
#define GENERATOR_READ_IMPORT_H

#include "generator/read/encoding.h"
#include "generator/read/read.h"

typedef struct {
    ReadOptions reading;
    const char *name;     /* for the scenario, a side or a table, where the file gives none */
    const char *sheet;    /* NULL for all that show */
    bool is_table;        /* each sheet is a chart, not a list of units */
    const char *encoding; /* of a CSV file that is not Unicode, or NULL */
} ImportOptions;

/* Goes by the content of the file, not by its name. NULL after a message. */
Node *import_file(Arena *arena, const char *path, const ImportOptions *options,
                  Diagnostics *diagnostics);

/* The same, as if the file at `path` held these bytes. */
Node *import_bytes(Arena *arena, const char *path, Bytes contents, const ImportOptions *options,
                   Diagnostics *diagnostics);

#endif
