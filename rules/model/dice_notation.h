/* Dice as people type them: `d6`, `W6`, `d%` or `dF`, and then any of `ro1`, `!`, `dl1`, `kh3` and
 * `cs>=8`. This reads only the characters. */
#ifndef RULES_MODEL_DICE_NOTATION_H
#define RULES_MODEL_DICE_NOTATION_H

#include "rules/model/rule.h"

typedef struct {
    ExprKind kind; /* a comparison with `face`; EXPR_VALUE if there is no test */
    int64_t face;
} FaceTest;

typedef struct {
    size_t length, die_length; /* in bytes; 0 if it is no notation */
    int64_t sides;
    bool fate;

    FaceTest reroll, success;
    bool reroll_all, explodes, compound;
    End keep;
    int64_t kept;
    bool drops[END_LOWEST + 1]; /* by the end that they are taken from */
    int64_t dropped[END_LOWEST + 1];

    const char *fault, *hint; /* NULL if it is sound; it then reaches as far as the fault */
} Notation;

/* The notation that `text` starts with. */
Notation notation_read(Arena *arena, const char *text);

/* The same, of only what may follow a die. */
Notation notation_read_suffixes(Arena *arena, const char *text);

/* Whether `text` starts with what may follow a die. */
bool notation_is_suffix(const char *text);

/* A quick test, which some texts pass that hold no dice. A die that a file declares is not seen. */
bool text_may_hold_dice(const char *text);

#endif
