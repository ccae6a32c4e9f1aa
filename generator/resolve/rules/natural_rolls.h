/* A test of each die, taken apart: its modifiers, its score, and the faces that settle it alone. */
#ifndef GENERATOR_RESOLVE_RULES_NATURAL_ROLLS_H
#define GENERATOR_RESOLVE_RULES_NATURAL_ROLLS_H

#include "generator/resolve/rules/name_words.h"

typedef LIST(int64_t) FaceList;

typedef struct {
    const Expr *test;       /* what decides for any other face */
    Addends modifiers;      /* added to the die before that test */
    FaceList always, never; /* rising */
} DieTest;

/* Of `die is 6 or (die above 1 and die + bonus at least 4)`, in any order: `die at least 4`, the
 * bonus, 6 and 1. A test of another form is kept whole, as is one with modifiers where the step has
 * other readings, which would seem to share them. */
DieTest naturals_find(Arena *arena, const Step *step, const Expr *test);

/* The same for a test of the variable that `set` rolls one plain die for. False if it is not so. */
bool naturals_find_in_roll(Arena *arena, const Step *set, const Expr *test, DieTest *parts);

/* "4+, or a natural 6 (never on a natural 1)" */
NEVER_NULL const char *naturals_score(const Teller *teller, DieTest parts);

/* "a natural 6 always hits and a natural 1 always misses"; NULL if there are no such faces. `verb`
 * is what a die does that passes, or NULL if it is only counted; it may be empty. */
const char *naturals_told(const Teller *teller, FaceList always, FaceList never, const char *verb);

/* The faces of the step's dice for which `test` comes out as `wanted`. False unless the dice are
 * plain and alike, the variables settle it, and the faces are one stretch. */
bool naturals_needed(const Step *step, const Expr *test, const Value *variables, bool wanted,
                     Scores *scores);

#endif
