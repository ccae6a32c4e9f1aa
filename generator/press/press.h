/* One call from scenarios to finished files and messages, all in memory. */
#ifndef GENERATOR_PRESS_PRESS_H
#define GENERATOR_PRESS_PRESS_H

#include "generator/press/printing.h"
#include "generator/read/files.h"
#include "generator/resolve/documents.h"

typedef struct {
    const char *path; /* its name in messages, and where the files that it names are sought */
    Bytes contents;   /* all zeroes to have the host read it */
} PressInput;

typedef struct PressResult PressResult;

/* What takes the pages of one document, in place of a PDF. */
typedef struct {
    /* One of those that the result or its scenarios offer; or NULL for none. */
    const Document *(*choose)(void *context, const PressResult *result);
    /* Sets `take_page` and `device`, perhaps on another thread. If it is called again, the pages
     * before are void. Nothing that a page points to outlasts the publication. */
    void (*begin)(void *context, Publication *publication);
    void *context;
} PressDevice;

typedef struct {
    ReadOptions reading; /* the host and the limits */
    PrintOptions print;
    Printing printing;
    StringList only; /* names for document_matches; none for every document */
    bool pack;       /* make the copy shop's pack, and nothing else */
    bool proof_only; /* lay the pages out, to find their faults, but give the files no bytes */
    const PressDevice *device; /* or NULL. With one, `only` is not used and files have no bytes. */
    /* Calls `work` for each index below `count`, in any order, and waits for them all. The result
     * does not depend on how. If it is NULL, the caller's thread does all. */
    void (*run_jobs)(const char *doing, size_t count, size_t threads,
                     void (*work)(void *context, size_t index), void *context);
    size_t threads; /* for run_jobs */
} PressOptions;

typedef struct {
    const char *name; /* "brief-french.pdf" */
    Document document;
    Buffer contents;
    size_t pages;
    Buffer cover; /* of a book for a press; it is also listed as a file of its own */
} PressFile;

/* What one scenario or book gives. */
struct PressResult {
    const Kit *kit;        /* NULL if it could not be read */
    StringList sources;    /* the paths that were read or looked for, also after an error */
    Documents offered;     /* all that it has content for */
    LIST(PressFile) files; /* none, if any of the scenarios has an error */
    bool whole;            /* no option has narrowed the choice of documents or cards */
    LIST(struct PressResult) scenarios; /* of a book: each for a folder of its kit's name */
};

/* Checks the rules and makes the documents. Returns a result for each input. If the host cancels,
 * that is an error, and what was found on the way to the pages is not reported. */
NEVER_NULL PressResult *press_build(Arena *arena, const PressInput *inputs, size_t count,
                                    const PressOptions *options, Diagnostics *diagnostics);

/* Only the first step, which gives `kit` and `sources`. A kit may come with errors: then more
 * checks can be run on it, but no pages made. */
PressResult press_read(Arena *arena, PressInput input, const PressOptions *options,
                       Diagnostics *diagnostics);

/* The second step, for a result with no errors: it gives `offered`, to a book's scenarios too. */
void press_offer(Arena *arena, PressResult *result, Diagnostics *diagnostics);

/* For ReadOptions: whether a symbol of that name can be drawn. */
bool press_has_symbol(const char *name);

#endif
