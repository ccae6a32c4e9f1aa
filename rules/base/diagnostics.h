/* The one error channel. Start a list as `Diagnostics faults = {.arena = arena}`. */
#ifndef RULES_BASE_DIAGNOSTICS_H
#define RULES_BASE_DIAGNOSTICS_H

#include "rules/base/buffer.h"
#include "rules/base/hash.h"
#include "rules/base/source.h"

typedef enum {
    SEVERITY_ERROR,
    SEVERITY_WARNING
} Severity;

typedef struct {
    Severity severity;
    Span span;
    const char *message; /* starts in lower case, and has no full stop */
    const char *hint;    /* NULL, or one or more lines */
} Diagnostic;

/* The same message at the same place is kept once, with its first hint. */
typedef struct {
    Arena *arena;
    LIST(Diagnostic) list;
    size_t errors, warnings; /* counted each time, so that a caller can tell if its work failed */
    size_t omitted;          /* how many came after the list was full */
    Hash seen;
    bool latest_kept;
} Diagnostics;

PRINTF_LIKE(3, 4) void report_error(Diagnostics *diagnostics, Span span, const char *format, ...);
PRINTF_LIKE(3, 4) void report_warning(Diagnostics *diagnostics, Span span, const char *format, ...);

/* Adds a line of help to the latest report. */
PRINTF_LIKE(2, 3) void report_hint(Diagnostics *diagnostics, const char *format, ...);

/* Adds "did you mean" to the latest report, unless `spelling` is NULL. */
void report_spelling(Diagnostics *diagnostics, const char *spelling);

/* Copies the reports of `from`, whose sources must outlive `into`. */
void diagnostics_merge(Diagnostics *into, const Diagnostics *from);

/* Orders them by file and place. */
void diagnostics_sort(Diagnostics *diagnostics);

/* For each, `file:line:column: error: message`, the line with a caret, and the hint. */
void diagnostics_format(const Diagnostics *diagnostics, bool colour, Buffer *out);

#endif
