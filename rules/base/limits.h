/* The limits that keep a stranger's file from taking the machine. */
#ifndef RULES_BASE_LIMITS_H
#define RULES_BASE_LIMITS_H

#include "rules/base/diagnostics.h"
#include "rules/base/host.h"

typedef enum {
    LIMIT_FILE_SIZE,
    LIMIT_UNZIPPED_SIZE,
    LIMIT_NESTING,
    LIMIT_EXPRESSION_LENGTH,
    LIMIT_DICE,
    LIMIT_FACES,
    LIMIT_STATES,
    LIMIT_PASSES,
    LIMIT_DIGITS,
    LIMIT_SECONDS,
    LIMIT_MEMORY,
    LIMIT_COMBINATIONS,
    LIMIT_COPIES,
    LIMIT_PAGES,
    LIMIT_PIXELS,
    LIMIT_COUNT
} Limit;

typedef struct {
    const char *name;    /* as in `--limit NAME=N` */
    const char *measure; /* what is counted, in the plural */
    int64_t standard;
    bool adjustable;
} LimitInfo;

typedef struct {
    int64_t most[LIMIT_COUNT];
    /* Its clock measures the seconds, and when it cancels, none are left. It must outlive whatever
     * keeps a copy of these limits. NULL, as in the standard ones, is as host.h says. */
    const Host *host;
} Limits;

NEVER_NULL const LimitInfo *limit_info(Limit limit);
Limits limits_standard(void);

/* A size as its limit counts it: rounded up. */
int64_t limit_mebibytes(int64_t bytes);

/* Reports that `what` ("this roll") is past a limit, naming the limit and its flag; or, if it is
 * out of time because the host has cancelled, says that. */
void limit_refuse(const Limits *limits, Limit limit, const char *what, Diagnostics *diagnostics,
                  Span span);

/* Whether `amount` is within a limit; if it is not, refuses as above. */
bool limit_allows(const Limits *limits, Limit limit, int64_t amount, const char *what,
                  Diagnostics *diagnostics, Span span);

#endif
