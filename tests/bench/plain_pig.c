/* The yardstick for large rules: two-player Pig and nothing else, iterated until it stops moving.
 * It proves no bounds. */
#include <stdbool.h>
#include <stdio.h>

enum {
    TARGET = 100,
    FACES = 6
};

/* The chance of losing, for whoever is about to start a turn: by their score, then the other's. */
static double loses[TARGET][TARGET];

/* Works back from the totals that win. Returns whether the answer moved. */
static bool play_turn(int own, int other) {
    double wins[TARGET + FACES]; /* on rolling, by the score with what is held */
    for (int total = TARGET; total < TARGET + FACES; total++) {
        wins[total] = 1;
    }
    for (int total = TARGET - 1; total >= own; total--) {
        const double *next = &wins[total];
        const double rolling =
            (loses[other][own] + next[6] + next[5] + next[4] + next[3] + next[2]) / FACES;
        wins[total] = total > own && loses[other][total] > rolling ? loses[other][total] : rolling;
    }
    const double change = 1 - wins[own] - loses[own][other];
    loses[own][other] = 1 - wins[own];
    return change > 1e-13 || change < -1e-13;
}

int main(void) {
    for (int ahead = TARGET - 1; ahead >= 0; ahead--) {
        for (int behind = ahead; behind >= 0; behind--) {
            for (bool moved = true; moved;) {
                moved = play_turn(ahead, behind);
                moved |= play_turn(behind, ahead);
            }
        }
    }
    printf("%.12f\n", 1 - loses[0][0]);
    return 0;
}
