#include "tests/support/brute_game.h"

#include "tests/support/test.h"

/* The game as one player sees it. */
typedef struct {
    const Fraction *gain[BRUTE_OPTIONS][BRUTE_OPTIONS]; /* by own option, then the other's */
    size_t own, others;
} Side;

/* A row for each equation, with its right-hand side last. */
typedef const Fraction *Equations[BRUTE_OPTIONS + 1][BRUTE_OPTIONS + 2];

/* Leaves the answers as the right-hand sides. False unless there is just one solution. */
static bool eliminate(Arena *arena, Equations rows, size_t count) {
    for (size_t at = 0; at < count; at++) {
        size_t pivot = at;
        while (pivot < count && fraction_is_zero(rows[pivot][at])) {
            pivot++;
        }
        if (pivot == count) {
            return false;
        }
        const Fraction *lead = rows[pivot][at];
        for (size_t j = 0; j <= count; j++) {
            const Fraction *cell = fraction_divide(arena, rows[pivot][j], lead);
            rows[pivot][j] = rows[at][j];
            rows[at][j] = cell;
        }
        for (size_t i = 0; i < count; i++) {
            const Fraction *times = rows[i][at];
            for (size_t j = 0; i != at && j <= count; j++) {
                rows[i][j] = fraction_subtract(arena, rows[i][j],
                                               fraction_multiply(arena, times, rows[at][j]));
            }
        }
    }
    return true;
}

static size_t members(unsigned set, size_t *options) {
    size_t count = 0;
    for (unsigned i = 0; i < BRUTE_OPTIONS; i++) {
        if (set >> i & 1U) {
            options[count++] = i;
        }
    }
    return count;
}

/* Mixes the set `own` so as to gain alike against each of `others`. False if no mixture does, or
 * if the other player can do better outside that set. */
static bool level(Arena *arena, const Side *side, unsigned own, unsigned others,
                  const Fraction **shares) {
    size_t mine[BRUTE_OPTIONS] = {0};
    size_t theirs[BRUTE_OPTIONS] = {0};
    const size_t count = members(own, mine);
    if (members(others, theirs) != count) {
        return false;
    }
    const Fraction *zero = fraction_new(arena, 0, 1);
    const Fraction *one = fraction_new(arena, 1, 1);
    Equations rows = {{0}};
    for (size_t i = 0; i <= count; i++) {
        for (size_t j = 0; j < count; j++) {
            rows[i][j] = i < count ? side->gain[mine[j]][theirs[i]] : one;
        }
        rows[i][count] = i < count ? fraction_new(arena, -1, 1) : zero;
        rows[i][count + 1] = i < count ? zero : one;
    }
    bool sound = eliminate(arena, rows, count + 1);
    for (size_t i = 0; i < BRUTE_OPTIONS; i++) {
        shares[i] = zero;
    }
    for (size_t i = 0; i < count && sound; i++) {
        shares[mine[i]] = rows[i][count + 1];
        sound = fraction_compare(shares[mine[i]], zero) >= 0;
    }
    for (size_t other = 0; other < side->others && sound; other++) {
        const Fraction *gain = zero;
        for (size_t i = 0; i < side->own; i++) {
            gain = fraction_add(arena, gain,
                                fraction_multiply(arena, shares[i], side->gain[i][other]));
        }
        sound = fraction_compare(gain, rows[count][count + 1]) >= 0;
    }
    return sound;
}

static bool are_same(const BruteGame *a, const BruteGame *b) {
    bool same = true;
    for (size_t i = 0; i < BRUTE_OPTIONS; i++) {
        same &= fraction_compare(a->rows[i], b->rows[i]) == 0 &&
                fraction_compare(a->columns[i], b->columns[i]) == 0;
    }
    return same;
}

/* Every best mixture is a blend of those that are found so (Shapley and Snow, 1950). */
BruteGame brute_game(Arena *arena, const Fraction *const *gains, size_t rows, size_t columns) {
    require(rows <= BRUTE_OPTIONS && columns <= BRUTE_OPTIONS);
    Side first = {.own = rows, columns};
    Side second = {.own = columns, rows};
    for (size_t i = 0; i < rows * columns; i++) {
        first.gain[i / columns][i % columns] = gains[i];
        second.gain[i % columns][i / columns] =
            fraction_multiply(arena, gains[i], fraction_new(arena, -1, 1));
    }
    BruteGame best = {0};
    for (unsigned down = 1; down < 1U << rows && !best.has_rivals; down++) {
        for (unsigned across = 1; across < 1U << columns; across++) {
            BruteGame game = {0};
            if (level(arena, &first, down, across, game.rows) &&
                level(arena, &second, across, down, game.columns)) {
                best = best.rows[0] ? best : game;
                best.has_rivals |= !are_same(&best, &game);
            }
        }
    }
    require(best.rows[0] != NULL);
    return best;
}
