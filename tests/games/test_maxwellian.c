#include "tests/support/oracle.h"

static Ratio kills(Case *c, int needs, int cover) {
    static const int saves_on[] = {7, 5, 4};
    return times(c, on_d6(c, needs), fails(c, on_d6(c, saves_on[cover])));
}

static void expect_kills(Case *c, int dice, Ratio each) {
    for (int dead = 0; dead <= dice; dead++) {
        expect_number(c, dead, binomial(c, dice, dead, each));
    }
}

static void fire(Case *c) {
    expect_kills(c, c->in[0], kills(c, c->in[1], c->in[2]));
}

static void gunnery(Case *c) {
    expect_kills(c, 2 * c->in[0], kills(c, 5 + c->in[1] - c->in[2], c->in[3]));
}

static void leader_loss(Case *c) {
    Ratio safe = ratio(c, 0, 1);
    for (int dead = 0; dead <= c->in[0]; dead++) {
        safe = plus(c, safe,
                    times(c, binomial(c, c->in[0], dead, kills(c, c->in[1], c->in[2])),
                          pack_holds(c, 4, dead, 0)));
    }
    expect_either(c, "LeaderSafe", safe, "LeaderKilled");
}

static void melee(Case *c) {
    expect_either(c, "Win", wins_roll_off(c, c->in[0]), "Lose");
}

static void pair(Case *c) {
    expect_either(c, "Win", wins_roll_off(c, c->in[0] - c->in[1]), "Lose");
}

/* The problem of points: of a + d - 1 fights, the attackers must win d. */
static void melee_file(Case *c) {
    expect_either(c, "Win",
                  binomial_tail(c, c->in[0] + c->in[1] - 1, c->in[1], wins_roll_off(c, c->in[2])),
                  "Lose");
}

static void morale(Case *c) {
    expect_either(c, "Pass", on_d6(c, 2 + c->in[0] - c->in[1]), "Fail");
}

static void stragglers(Case *c) {
    for (int figures = 1; figures <= 3; figures++) {
        expect_number(c, figures, ratio(c, 1, 3));
    }
}

int main(void) {
    static const Oracle oracles[] = {
        {"fire", fire, 180},
        {"gunnery", gunnery, 48},
        {"leader_loss", leader_loss, 180},
        {"melee", melee, 13},
        {"pair", pair, 49},
        {"melee_file", melee_file, 72},
        {"morale", morale, 21},
        {"stragglers", stragglers, 1},
    };
    return oracles_run("scenarios-xml/maxwellian.xml", oracles, COUNT_OF(oracles));
}
