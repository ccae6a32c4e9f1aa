/* Best play in a small game where both choose at once, by trying every set of options that each
 * might mix. */
#ifndef TESTS_SUPPORT_BRUTE_GAME_H
#define TESTS_SUPPORT_BRUTE_GAME_H

#include "rules/odds/fraction.h"

enum {
    BRUTE_OPTIONS = 4
};

typedef struct {
    const Fraction *rows[BRUTE_OPTIONS], *columns[BRUTE_OPTIONS]; /* how often to take each */
    bool has_rivals;                                              /* other mixtures are as good */
} BruteGame;

/* `gains` are those of the player who picks the row, row by row. */
BruteGame brute_game(Arena *arena, const Fraction *const *gains, size_t rows, size_t columns);

#endif
