#include "tests/support/oracle.h"

static Ratio hit(Case *c, int cover) {
    return on_d6(c, 5 + cover);
}

static void initiative(Case *c) {
    expect_either(c, "Win", wins_roll_off(c, c->in[0]), "Lose");
}

static void shooting(Case *c) {
    for (int hits = 0; hits <= c->in[0]; hits++) {
        expect_number(c, hits, binomial(c, c->in[0], hits, hit(c, c->in[1])));
    }
}

static void overshoot(Case *c) {
    Ratio each = times(c, fails(c, hit(c, c->in[1])), hit(c, c->in[2]));
    for (int hits = 0; hits <= c->in[0]; hits++) {
        expect_number(c, hits, binomial(c, c->in[0], hits, each));
    }
}

static void melee(Case *c) {
    Ratio holds = fails(c, binomial_tail(c, c->in[1], 2, hit(c, 0)));
    Ratio each = hit(c, c->in[2]);
    expect_word(c, "AttackerDestroyed", binomial_tail(c, c->in[1], 3, hit(c, 0)));
    expect_word(c, "AttackerFallsBack", binomial(c, c->in[1], 2, hit(c, 0)));
    expect_word(c, "DefenderDestroyed", times(c, holds, binomial_tail(c, c->in[0], 3, each)));
    expect_word(c, "DefenderFallsBack", times(c, holds, binomial(c, c->in[0], 2, each)));
    expect_word(c, "Locked", times(c, holds, fails(c, binomial_tail(c, c->in[0], 2, each))));
}

static void first_move(Case *c) {
    expect_either(c, "Win", wins_roll_off(c, c->in[0] - c->in[1]), "Lose");
}

/* The fourth unit is the machine gun. */
static void unit_shooting(Case *c) {
    c->in[0] = c->in[0] == 3 ? 3 : 2;
    shooting(c);
}

/* The last two attackers are cavalry. */
static void assault(Case *c) {
    c->in[0] = c->in[0] >= 2 ? 4 : 3;
    c->in[1] = c->in[1] == 3 ? 4 : 3;
    c->in[2] = 0;
    melee(c);
}

static void commander(Case *c) {
    expect_word(c, "Killed", ratio(c, 1, 6));
    expect_word(c, "Nothing", ratio(c, 2, 6));
    expect_word(c, "Hit", ratio(c, 3, 6));
}

static void rally(Case *c) {
    expect_either(c, "Rallied", on_d6(c, 6 - c->in[0]), "Failed");
}

static void chance_card(Case *c) {
    static const char *const ranks[] = {"King", "Queen", "Jack", "Ace"};
    for (size_t i = 0; i < COUNT_OF(ranks); i++) {
        expect_word(c, ranks[i], ratio(c, 4, 54));
    }
    expect_word(c, "Joker", ratio(c, 2, 54));
    expect_word(c, "Nothing", ratio(c, 36, 54));
}

/* Plays every place of the two jokers in the pack, with every roll of their two dice. */
static void game_length(Case *c) {
    int counts[21] = {0};
    for (int first = 0; first < 54; first++) {
        for (int second = first + 1; second < 54; second++) {
            for (int dice = 0; dice < 36; dice++) {
                int turns = 0;
                for (int card = 0; card < c->in[0]; turns++) {
                    card +=
                        1 + (card == first) * (dice / 6 + 1) + (card == second) * (dice % 6 + 1);
                }
                counts[turns]++;
            }
        }
    }
    for (int turns = 0; turns <= 20; turns++) {
        expect_number(c, turns, ratio(c, counts[turns], ways(54, 2) * 36));
    }
}

static void exhaustion(Case *c) {
    expect_number(c, (c->in[0] + 2) / 3, ratio(c, 1, 1));
}

int main(void) {
    static const Oracle oracles[] = {
        {"initiative", initiative, 7},        {"shooting", shooting, 6},
        {"overshoot", overshoot, 12},         {"melee", melee, 50},
        {"commander", commander, 1},          {"rally", rally, 3},
        {"chance_card", chance_card, 1},      {"game_length", game_length, 15},
        {"exhaustion", exhaustion, 10},       {"first_move", first_move, 16},
        {"unit_shooting", unit_shooting, 14}, {"assault", assault, 28},
    };
    return oracles_run("scenarios-xml/tin-army.xml", oracles, COUNT_OF(oracles));
}
