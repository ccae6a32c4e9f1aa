/* What a revision of a file has done to its odds. */
#ifndef GENERATOR_CLI_REVISION_H
#define GENERATOR_CLI_REVISION_H

#include "generator/resolve/audience.h"
#include "rules/odds/odds.h"

/* A chance that is proven to differ. Each pair is of the old file, then the new. */
typedef struct {
    const Rule *rule; /* the new one */
    const Value *inputs;
    const Rule *speller; /* of the result */
    Value result;
    const Fraction *chances[2], *means[2]; /* a mean may be NULL */
    const Fraction *difference, *size;
    int64_t position; /* of its inputs, among the rule's combinations */
    size_t order;     /* in which it was found */
} Move;

typedef enum {
    REMARK_CAME,
    REMARK_WENT,
    REMARK_CHANGED,
    REMARK_LEFT_OUT
} RemarkKind;

typedef struct {
    RemarkKind kind;
    const char *rule; /* or NULL */
    const char *what; /* "rule", "input", "values", "results", "modifier" and so on */
    const char *text; /* which */
} Remark;

typedef struct {
    const char *rule;
    int64_t compared, moved; /* combinations of inputs */
    const Fraction *largest; /* NULL if none moved */
} RuleTally;

typedef struct {
    LIST(Move) moves;        /* largest first */
    LIST(Remark) remarks;    /* those about the file, then rule by rule */
    LIST(RuleTally) tallies; /* for each rule that both have, but for those that are untouched */
    size_t untouched;
    bool bounded;
} Revision;

typedef struct {
    StringList rules; /* ids; none for all */
    Method method;
    Audience reader;   /* what is secret from this one is passed over */
    bool every_result; /* else only the largest move for each combination of inputs */
} RevisionOptions;

/* Rules are paired by their ids, and inputs by theirs. All of them share the work that the limit on
 * seconds allows; what that does not cover, or has a fault, is left out with a remark. */
Revision revision_compare(Arena *arena, const Scenario *before, const Scenario *after,
                          RevisionOptions options);

#endif
