#include "tests/support/oracle.h"

/* By speed, then by dice minus rocks from -3 to 3. */
static char chart(int speed, int score) {
    static const char *const rows[] = {"CBAASSS", "DCBAASS", "XXDCBAS", "XXXXDDS"};
    const int capped = score > 3 ? 3 : score;
    return rows[speed - 1][capped < -3 ? 0 : capped + 3];
}

static Ratio crashes(Case *c, int speed, int rocks, const char *letters) {
    Ratio sum = ratio(c, 0, 1);
    for (int total = speed; total <= 6 * speed; total++) {
        if (strchr(letters, chart(speed, total - rocks))) {
            sum = plus(c, sum, dice_total(c, speed, total));
        }
    }
    return sum;
}

static void crash(Case *c) {
    static const char *const outcomes[] = {"A", "B", "C", "D", "X"};
    expect_word(c, "Success", crashes(c, c->in[0], c->in[1], "S"));
    for (size_t i = 0; i < COUNT_OF(outcomes); i++) {
        expect_word(c, outcomes[i], crashes(c, c->in[0], c->in[1], outcomes[i]));
    }
}

static void ramming(Case *c) {
    Ratio best = ratio(c, 0, 1);
    for (int speed = 1; speed <= 4; speed++) {
        Ratio chance = crashes(c, speed, c->in[0], "S");
        best = fraction_compare(chance, best) > 0 ? chance : best;
    }
    expect_either(c, "Through", best, "Stopped");
}

static Ratio boards(Case *c, int speed) {
    return on_d6(c, speed < 3 ? 2 * speed : 6);
}

static void boarding(Case *c) {
    if (c->in[0] == 4 && c->in[1] == 0) {
        expect_word(c, "Barred", ratio(c, 1, 1));
    } else {
        expect_either(c, "Aboard", boards(c, c->in[0]), "Killed");
    }
}

static void boarding_party(Case *c) {
    for (int aboard = 0; aboard <= c->in[1]; aboard++) {
        expect_number(c, aboard, binomial(c, c->in[1], aboard, boards(c, c->in[0])));
    }
}

static void expect_move(Case *c, int base, int dice, int damage) {
    for (int rolled = dice; rolled <= 6 * dice; rolled++) {
        for (int lost = damage; lost <= 6 * damage; lost++) {
            expect_number(c, base + rolled > lost ? base + rolled - lost : 0,
                          times(c, dice_total(c, dice, rolled), dice_total(c, damage, lost)));
        }
    }
}

static void train_move(Case *c) {
    expect_move(c, c->in[0] == 1 ? 1 : 6 * (c->in[0] - 1), 1, c->in[1]);
}

static void launch_move(Case *c) {
    expect_move(c, 0, c->in[0], c->in[1]);
}

static void engine_small_arms(Case *c) {
    for (int aces = 0; aces <= 4; aces++) {
        expect_number(c, aces, pack_holds(c, 4, c->in[0], aces));
    }
}

/* An outcome is the worst when no card of a worse one is drawn, and some of its own are. */
static void engine_artillery(Case *c) {
    static const char *const outcomes[] = {"Explosion", "Derailed", "TrainmanKilled", "Damaged"};
    static const int as_bad[] = {0, 2, 4, 7, 16};
    for (size_t i = 0; i < COUNT_OF(outcomes); i++) {
        expect_word(c, outcomes[i],
                    fraction_subtract(c->arena, pack_holds(c, as_bad[i], c->in[0], 0),
                                      pack_holds(c, as_bad[i + 1], c->in[0], 0)));
    }
    expect_word(c, "Unharmed", pack_holds(c, 16, c->in[0], 0));
}

static void repair(Case *c) {
    expect_either(c, "Repaired", binomial_tail(c, c->in[1] * c->in[2], c->in[0], on_d6(c, 4)),
                  "Damaged");
}

static void restart(Case *c) {
    expect_either(c, "Stuck", power(c, ratio(c, 1, 3), c->in[0]), "Moving");
}

static void passenger(Case *c) {
    static const int killed_by_blast[] = {6, 5, 3, 0};
    const int speed = c->in[0];
    Ratio jolt = times(c, crashes(c, speed, c->in[1], "BCD"), ratio(c, speed - 1, 6));
    Ratio blast =
        times(c, crashes(c, speed, c->in[1], "X"), ratio(c, killed_by_blast[c->in[2]], 6));
    expect_either(c, "Dies", plus(c, jolt, blast), "Lives");
}

/* At a crawl nobody dies and nothing is wrecked, so only the first crash matters. */
static void breakthrough(Case *c) {
    Ratio wrecked = crashes(c, c->in[0], c->in[1], "DX");
    Ratio stranded = times(c, crashes(c, c->in[0], c->in[1], "BC"),
                           power(c, ratio(c, c->in[0] - 1, 6), c->in[2]));
    expect_word(c, "Wrecked", wrecked);
    expect_word(c, "Stranded", stranded);
    expect_word(c, "Through", fails(c, plus(c, wrecked, stranded)));
}

/* Twenty askaris hit on 6 and fall first; ten Germans hit on 5+. */
static void last_stand(Case *c) {
    const int askaris = c->in[0] < 20 ? 20 - c->in[0] : 0;
    const int germans = 30 - c->in[0] - askaris;
    for (int theirs = 0; theirs <= askaris; theirs++) {
        for (int ours = 0; ours <= germans; ours++) {
            expect_number(c, theirs + ours,
                          times(c, binomial(c, askaris, theirs, on_d6(c, 6)),
                                binomial(c, germans, ours, on_d6(c, 5))));
        }
    }
}

static void volley(Case *c) {
    static const int figures[] = {20, 20, 10, 6, 10, 20, 20, 20, 20};
    static const int hits_on[] = {5, 6, 5, 5, 5, 6, 5, 6, 6};
    static const int saves_on[] = {7, 5, 4};
    Ratio each = times(c, on_d6(c, hits_on[c->in[0]]), fails(c, on_d6(c, saves_on[c->in[1]])));
    for (int kills = 0; kills <= figures[c->in[0]]; kills++) {
        expect_number(c, kills, binomial(c, figures[c->in[0]], kills, each));
    }
}

int main(void) {
    static const Oracle oracles[] = {
        {"crash", crash, 48},
        {"ramming", ramming, 12},
        {"boarding", boarding, 8},
        {"boarding_party", boarding_party, 60},
        {"train_move", train_move, 16},
        {"launch_move", launch_move, 12},
        {"engine_small_arms", engine_small_arms, 10},
        {"engine_artillery", engine_artillery, 8},
        {"repair", repair, 72},
        {"restart", restart, 5},
        {"passenger", passenger, 192},
        {"breakthrough", breakthrough, 144},
        {"last_stand", last_stand, 31},
        {"volley", volley, 27},
    };
    return oracles_run("scenarios-xml/goldwasser.xml", oracles, COUNT_OF(oracles));
}
