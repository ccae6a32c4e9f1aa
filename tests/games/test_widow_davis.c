#include "tests/support/oracle.h"

static void entry(Case *c) {
    static const char *const edges[] = {"North", "East",       "South",
                                        "West",  "RebelsPick", "FederalsPick"};
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        expect_word(c, edges[i], ratio(c, 1, 6));
    }
}

static void derail(Case *c) {
    expect_either(c, "Derailed", ratio(c, c->in[0], 4), "Safe");
}

/* Of the 455 orders of the fate deck, those in which this card is the third whistle with a bell
 * still to come, or the twelfth bell with a whistle still to come. */
static Ratio arrives_on(Case *c, int card) {
    return ratio(c, card < 15 ? ways(card - 1, 2) + ways(card - 1, 11) : 0, ways(15, 3));
}

static void arrival(Case *c) {
    for (int card = 1; card <= 15; card++) {
        expect_number(c, card, arrives_on(c, card));
    }
}

static void arrival_pass(Case *c) {
    for (int card = 1; card <= 15; card++) {
        expect_number(c, (card + 2) / 3, arrives_on(c, card));
    }
}

static void first_bell(Case *c) {
    for (int card = 1; card <= 4; card++) {
        expect_number(c, card, ratio(c, ways(15 - card, 11), ways(15, 3)));
    }
}

static void hostling(Case *c) {
    expect_either(c, "Dropped", binomial_tail(c, c->in[2], 3 + c->in[1], ratio(c, c->in[0], 6)),
                  "Hauling");
}

/* Each trunk left adds a quarter, so one crew's chance is enough. In the last pass its two cards
 * lie among the three fate cards in one of ten ways. */
static void race(Case *c) {
    Ratio clears = ratio(c, 0, 1);
    for (int card = 1; card <= 15; card++) {
        const int passes = (card - 1) / 3;
        const int fate_before = (card - 1) % 3;
        for (int early = 0; early <= 2; early++) {
            const int64_t orders =
                ways(early + fate_before, early) * ways(4 - early - fate_before, 2 - early);
            Ratio when = times(c, arrives_on(c, card), ratio(c, orders, 10));
            Ratio done = binomial_tail(c, 2 * passes + early, 3, ratio(c, c->in[1], 6));
            clears = plus(c, clears, times(c, when, done));
        }
    }
    expect_either(c, "Safe", plus(c, ratio(c, 1, 4), times(c, ratio(c, c->in[0], 4), clears)),
                  "Derailed");
}

int main(void) {
    static const Oracle oracles[] = {
        {"entry", entry, 1},
        {"derail", derail, 4},
        {"arrival", arrival, 1},
        {"arrival_pass", arrival_pass, 1},
        {"first_bell", first_bell, 1},
        {"hostling", hostling, 108},
        {"race", race, 12},
    };
    return oracles_run("scenarios-xml/widow-davis.xml", oracles, COUNT_OF(oracles));
}
