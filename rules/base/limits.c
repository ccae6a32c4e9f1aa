#include "rules/base/limits.h"

#include <inttypes.h>

static const LimitInfo limit_table[LIMIT_COUNT] = {
    [LIMIT_FILE_SIZE] = {"file-size", "MiB in a file", 64, true},
    [LIMIT_UNZIPPED_SIZE] = {"unzipped-size", "MiB unzipped", 64, true},
    [LIMIT_NESTING] = {"nesting", "levels of nesting", 100, false},
    [LIMIT_EXPRESSION_LENGTH] = {"expression-length", "characters in an expression", 10000, false},
    [LIMIT_DICE] = {"dice", "dice or cards at once", 10000, true},
    [LIMIT_FACES] = {"faces", "faces on a die", 100000, true},
    [LIMIT_STATES] = {"states", "states", 5000000, true},
    [LIMIT_PASSES] = {"passes", "passes of a loop", 1000000, true},
    [LIMIT_DIGITS] = {"digits", "digits in a fraction", 1000000, true},
    [LIMIT_SECONDS] = {"seconds", "seconds of work on the odds", 8, true},
    [LIMIT_MEMORY] = {"memory", "MiB of memory for the odds", 768, true},
    [LIMIT_COMBINATIONS] = {"combinations", "combinations of inputs", 100000, true},
    [LIMIT_COPIES] = {"copies", "copies", 100000, true},
    [LIMIT_PAGES] = {"pages", "pages in a document", 20000, true},
    [LIMIT_PIXELS] = {"pixels", "pixels in a picture", 50000000, true},
};

const LimitInfo *limit_info(Limit limit) {
    return &limit_table[limit];
}

Limits limits_standard(void) {
    Limits limits = {0};
    for (size_t i = 0; i < LIMIT_COUNT; i++) {
        limits.most[i] = limit_table[i].standard;
    }
    return limits;
}

int64_t limit_mebibytes(int64_t bytes) {
    const int64_t mebibyte = 1 << 20;
    return bytes / mebibyte + (bytes % mebibyte > 0);
}

void limit_refuse(const Limits *limits, Limit limit, const char *what, Diagnostics *diagnostics,
                  Span span) {
    if (limit == LIMIT_SECONDS && host_is_cancelled(limits->host)) {
        report_error(diagnostics, span, "work on %s was cancelled", what);
        return;
    }
    const LimitInfo *info = limit_info(limit);
    report_error(diagnostics, span, "%s is past the limit of %" PRId64 " %s", what,
                 limits->most[limit], info->measure);
    if (info->adjustable) {
        report_hint(diagnostics, "raise it with --limit %s=N", info->name);
    }
}

bool limit_allows(const Limits *limits, Limit limit, int64_t amount, const char *what,
                  Diagnostics *diagnostics, Span span) {
    if (amount > limits->most[limit]) {
        limit_refuse(limits, limit, what, diagnostics, span);
        return false;
    }
    return true;
}
