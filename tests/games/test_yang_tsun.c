#include "tests/support/oracle.h"

enum {
    TOP_SPEED = 30,
    FARTHEST = 96
};

static void move_roll(Case *c) {
    for (int total = 1; total <= 6 * c->in[0]; total++) {
        expect_number(c, total, dice_total(c, c->in[0], total));
    }
}

static void withdrawal(Case *c) {
    Ratio waiting = ratio(c, 1, 1);
    for (int turn = 4; turn <= 9; turn++) {
        expect_number(c, turn, times(c, waiting, on_d6(c, 10 - turn)));
        waiting = times(c, waiting, fails(c, on_d6(c, 10 - turn)));
    }
}

static int dice_in(int turn) {
    return turn < 5 ? turn : 5;
}

/* The speed is the best roll so far, so it is at most `speed` when every roll was. */
static Ratio no_faster(Case *c, int turns, int speed) {
    Ratio all = ratio(c, 1, 1);
    for (int turn = 1; turn <= turns; turn++) {
        Ratio slow = ratio(c, 0, 1);
        for (int total = 1; total <= speed; total++) {
            slow = plus(c, slow, dice_total(c, dice_in(turn), total));
        }
        all = times(c, all, slow);
    }
    return all;
}

static void train_speed(Case *c) {
    for (int speed = 1; speed <= TOP_SPEED; speed++) {
        expect_number(c, speed,
                      fraction_subtract(c->arena, no_faster(c, c->in[0], speed),
                                        no_faster(c, c->in[0], speed - 1)));
    }
}

typedef struct {
    Ratio at[TOP_SPEED + 1][FARTHEST]; /* by speed and inches covered; NULL for no chance */
} Trains;

static void roll_on(Case *c, const Trains *now, int turn, int roll, Trains *next) {
    Ratio rolled = dice_total(c, dice_in(turn), roll);
    for (int speed = 0; speed <= TOP_SPEED; speed++) {
        for (int covered = 0; covered < c->in[0]; covered++) {
            if (!now->at[speed][covered]) {
                continue;
            }
            const int faster = roll > speed ? roll : speed;
            Ratio chance = times(c, now->at[speed][covered], rolled);
            if (covered + faster >= c->in[0]) {
                expect_number(c, turn, chance);
            } else {
                Ratio *there = &next->at[faster][covered + faster];
                *there = *there ? plus(c, *there, chance) : chance;
            }
        }
    }
}

static void escape(Case *c) {
    Trains *now = ARENA_NEW(c->arena, Trains);
    now->at[0][0] = ratio(c, 1, 1);
    for (int turn = 1; turn <= c->in[0] / 2; turn++) {
        Trains *next = ARENA_NEW(c->arena, Trains);
        for (int roll = dice_in(turn); roll <= 6 * dice_in(turn); roll++) {
            roll_on(c, now, turn, roll, next);
        }
        now = next;
    }
}

static void boarding(Case *c) {
    Ratio slow = no_faster(c, c->in[0], 15);
    Ratio safe = on_d6(c, c->in[0] == 1 ? 1 : 6);
    expect_word(c, "Aboard", times(c, slow, safe));
    expect_word(c, "Killed", times(c, slow, fails(c, safe)));
    expect_word(c, "Barred", fails(c, slow));
}

static void smash(Case *c) {
    expect_number(c, c->in[0] + c->in[1], ratio(c, 1, 1));
}

static void shelling(Case *c) {
    const int hits_needed = c->in[0] == 0 ? 4 : 6;
    expect_either(c, "Wrecked",
                  binomial_tail(c, c->in[1] * c->in[3], hits_needed, on_d6(c, c->in[2])),
                  "Running");
}

int main(void) {
    static const Oracle oracles[] = {
        {"move_roll", move_roll, 6}, {"withdrawal", withdrawal, 1}, {"train_speed", train_speed, 8},
        {"escape", escape, 6},       {"boarding", boarding, 8},     {"smash", smash, 30},
        {"shelling", shelling, 288},
    };
    return oracles_run("scenarios-xml/yang-tsun.xml", oracles, COUNT_OF(oracles));
}
