/* Reading a scenario: from a file as someone saved it to one validated tree, with the files that it
 * uses and the spreadsheets that it names taken in. */
#ifndef GENERATOR_READ_READ_H
#define GENERATOR_READ_READ_H

#include "rules/base/host.h"
#include "rules/base/limits.h"
#include "rules/model/node.h"

typedef struct ReadTrace ReadTrace;

typedef struct {
    Limits limits;
    const Host *host;   /* may be NULL for bytes that name no file */
    bool allow_outside; /* --allow-outside: a scenario may name files in any folder */
    bool (*is_symbol)(const char *name); /* for a spreadsheet's `symbol` column; may be NULL */
    /* For one reader's version, in which what they may not see replaces nothing that they may; ids
     * are then no longer unique. NULL if all is seen. */
    bool (*sees)(const void *reader, const Node *node);
    const void *reader;
    const char *book; /* the path of the one that it is read for, whose folder is open to it */
    LIST(Text) assignments; /* each as "mend_on=5", for the <value> that is in force */
    ReadTrace *trace;       /* to be filled, or NULL */
} ReadOptions;

typedef struct {
    /* The <scenario>, or NULL if there is none to be had. It may come with errors, so that later
     * passes can go on to find more. It holds no <use>.
     * An element whose `file` was found also has a `path`, which is where to open it. A <value of>
     * that takes the place of a replaced <value id> has `was declared`. The root has
     * `lost statistics` after an error in a line of them. */
    Node *root;
    /* Every path that was read or looked for, the scenario's own first; also after a failure. */
    StringList files;
} ReadResult;

ReadResult read_scenario(Arena *arena, const char *path, const ReadOptions *options,
                         Diagnostics *diagnostics);

/* The same, as if the file at `path` held these bytes. */
ReadResult read_scenario_bytes(Arena *arena, const char *path, const char *bytes, size_t length,
                               const ReadOptions *options, Diagnostics *diagnostics);

#endif
