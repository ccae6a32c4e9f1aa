/* A rule's steps, charts, outcomes and examples, as a player reads them. */
#include <math.h>

#include "generator/layout/drawing.h"
#include "tests/support/test.h"
#include "tests/support/views.h"

#define TABLES                                                                                     \
    "<table id='save' in='none'>Cover | Saves on\nsoft | 5+\nhard | 4+</table>"                    \
    "<table id='move' title='Moves' in='none'>Pace | walk | run\n1 | 3 | 6+d6\n2..3 | 4 | "        \
    "8</table>"                                                                                    \
    "<deck id='pack' standard='52' jokers='2'/><die id='average' faces='2 3 3 4 4 5'/>"            \
    "<rule id='other' title='Other' in='none'><input id='speed' values='1..3'/>"                   \
    "<input id='edge' values='0..9'/><result value='speed + edge'/></rule>"

#define INPUTS                                                                                     \
    "<input id='figures' values='1..3'/><input id='speed' values='1..3'/>"                         \
    "<input id='cover' values='soft hard'/>"

static const char *told(Arena *arena, const char *steps) {
    return test_printed(
        arena, arena_printf(arena, TABLES "<rule id='r'>" INPUTS "%s</rule>", steps), "reference");
}

static void check_all(Arena *arena, const char *const cases[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_contains(told(arena, cases[i][0]), cases[i][1]);
    }
}

#define ROLL(attributes) "<roll id='hits' " attributes "/><result value='hits'/>"
#define RESULT(value) "<result value='" value "'/>"
#define TEST(condition) "<result value='1' if='" condition "'/><result value='0'/>"

static void an_id_that_no_chart_prints_is_not_a_code(void **state) {
    const char *printed = test_printed(
        *state,
        "<table id='t'>d6 | Levy\n1-2 | Fall back\n3-6 | Stand</table>"
        "<rule id='r' steps='yes'><outcome id='Retire' label='Fall back'/><outcome id='Stand'/>"
        "<result value='Retire' if='d6 is 1'/><result value='t[d6]'/></rule>",
        "reference");
    assert_contains(printed, "Fall back on 1");
    assert_lacks(printed, "Retire");
}

static void tells_pools_and_readings(void **state) {
    static const char *const cases[][2] = {
        {ROLL("dice='figures d6' each='die >= 4'"), "Roll a d6 per figure: hit on 4+."},
        {ROLL("dice='speed d10' each='die is 10'"), "Roll as many d10 as the speed: hit on 10."},
        {ROLL("dice='(2 * figures) d6'"), "Roll and total 2d6 per figure for the hits."},
        {ROLL("dice='min(figures, 2) d6'"), "Roll and total a d6 per figure (2 at most)"},
        {ROLL("dice='4d6' drop='lowest 1'"),
         "For the hits, roll 4d6, drop the lowest and add up the rest"},
        {ROLL("dice='d8 + 2d6' keep='highest 2'"), "roll a d8 and 2d6 and add up the highest 2."},
        {ROLL("dice='3d6' keep='lowest speed'"), "add up as many of the lowest as the speed"},
        {ROLL("dice='3d6' nth='2'"), "take the second highest (0 if there is none)"},
        {ROLL("dice='3d6' nth='speed'"), "take the die in place the speed"},
        {ROLL("dice='2d6' reroll='die is 1'"), "reroll each 1 once"},
        {ROLL("dice='2d6' reroll-all='die below 3'"),
         "reroll each die that shows 2 or less until none is left"},
        {ROLL("dice='d6' explode='die is 6' cap='2'"), "roll an extra die for each 6"},
        {ROLL("dice='2 average'"), "Roll and total 2 dice marked 2, 3, 3, 4, 4, 5"},
        {ROLL("dice='d(speed + 3)'"), "Roll a die with as many sides as the speed plus 3"},
        {ROLL("dice='2d6' each='die >= save[cover]'"),
         "hit on the cover’s score in the “Saves on” table"},
        {ROLL("dice='2d6' each='die >= save[hard]'"), "Roll 2d6: hit on 4+."},
        {ROLL("dice='2d6' each='(die >= 4) + (die is 6)'"),
         "score for each die 1 if its face is 4 or more, +1 if its face is 6"},
        {"<roll dice='3d6'><read id='best' nth='1'/><read id='sixes' each='die is "
         "6'/></roll>" RESULT("best + sixes"),
         "Roll 3d6. Take the highest for the best. Count the sixes."},
    };
    check_all(*state, cases, COUNT_OF(cases));
}

static void tells_sums_as_deeds(void **state) {
    static const char *const cases[][2] = {
        {RESULT("max(0, 2d6 - figures)"), "Roll 2d6, −1 per figure, to a minimum of 0."},
        {RESULT("div_up(d6, 2)"), "Roll a d6 and halve it (rounded up)"},
        {RESULT("7 - d6"), "Roll a d6 and take it from 7"},
        {RESULT("d6 * speed / 3"), "multiply by the speed and divide by 3 (rounded down)"},
        {RESULT("min(d6, speed)"), "take the lower of that and the speed"},
        {RESULT("move[speed, walk]"), "Look up the speed in the “Moves” table under “walk”."},
        {RESULT("move[speed, run]"), "under “run”, rolling any dice shown there"},
        {RESULT("other(speed, figures)"), "Resolve “Other” (with the figures as the edge)"},
        {RESULT("other(2, 0)"), "Resolve “Other” (with speed 2; edge 0)"},
        {RESULT("(speed + 1) * figures"), "The result is (the speed plus 1) times the figures."},
        {RESULT("speed - (figures - 1)"), "the speed minus (the figures minus 1)"},
        {RESULT("abs(speed - figures)"), "the difference between the speed and the figures"},
        {RESULT("speed mod 2 + figures / 2"), "divided by 2, plus half the figures (rounded down)"},
        {RESULT("min(speed, figures, 2)"), "the lowest of the speed, the figures and 2"},
        {RESULT("speed above 1"), "You succeed if the speed is more than 1."},
        {RESULT("figures * (speed above 1)"),
         "the figures if the speed is more than 1, and otherwise 0"},
        {RESULT("d6 * (speed is 1)"), "a d6 roll if the speed is 1, and otherwise 0"},
        {RESULT("figures + 2 * (speed is 1) - 1"), "the figures, +2 if the speed is 1, minus 1"},
        {RESULT("max(0, figures + speed - 3)"),
         "the figures plus the speed minus 3 (in all, never below 0)"},
        {RESULT("figures + max(0, speed - 3)"),
         "the figures plus (the speed minus 3 (in all, never below 0))"},
        {RESULT("min(5, max(3, figures + speed)) - d6"),
         "take it from the figures plus the speed (in all, never below 3 or above 5)"},
        {RESULT("figures + min(3, max(2, speed))"),
         "the figures plus (the speed (never below 2 or above 3))"},
        {RESULT("d6 + min(2, speed)"), "add (the speed (never above 2))"},
        {RESULT("max(speed, figures) + 1"), "the higher of the speed and the figures, plus 1"},
        {RESULT("9 / (speed * figures)"), "9 divided by (the speed times the figures)"},
    };
    check_all(*state, cases, COUNT_OF(cases));
}

static void tells_conditions(void **state) {
    static const char *const cases[][2] = {
        {TEST("d6 + speed >= 7"),
         "Roll a d6 and add the speed. On 7+, the result is 1; otherwise 0."},
        {"<result value='1' if='speed is 1'/><result value='2' if='speed is 2'/>" TEST(
             "other(speed, 1) + d6 is 4"),
         "1. If the speed is 1, stop: the result is 1; if the speed is 2, stop: the result is 2."},
        {TEST("other(speed, 1) is 4"), "(with edge 1). On 4, the result is 1; otherwise 0."},
        {TEST("figures is 0"), "If there are no figures,"},
        {TEST("not (speed above 2 and cover is hard)"),
         "If the speed is 2 or less or the cover is not hard,"},
        {TEST("speed in (1, 3) and (figures below 2 or cover is soft)"),
         "If the speed is 1 or 3 and (there are fewer than 2 figures or the cover is soft),"},
        {TEST("speed at most figures"), "If the speed is no more than the figures,"},
        {TEST("speed - 1"), "If the speed minus 1 is not 0,"},
    };
    check_all(*state, cases, COUNT_OF(cases));
}

static void tells_cards(void **state) {
    static const char *const cases[][2] = {
        {"<draw deck='pack' cards='figures' each='rank is Ace and colour is Red' id='n'/>" RESULT(
             "n"),
         "1. Shuffle the pack (52 playing cards and 2 jokers). 2. Draw a card per figure from the "
         "pack and count each Red Ace"},
        {"<draw deck='pack' cards='2' each='rank in (Queen, King) and suit is Hearts' "
         "id='n'/>" RESULT("n"),
         "count each Queen or King of Hearts"},
        {"<deck id='hand'/><deal from='pack' to='hand' cards='3'/>"
         "<draw deck='hand' cards='min(d6, left(hand))'/><shuffle deck='pack'/>" RESULT(
             "left(hand)"),
         "The hand starts empty. 2. Deal 3 cards from the pack into the hand, unseen, and shuffle. "
         "3. "
         "Discard d6 cards (or all that are left) from the hand."},
        {"<deck id='fate'><card id='Bell' copies='figures'/><card id='LongWhistle'/></deck>"
         "<draw deck='fate' id='omen'/>" RESULT("omen is Bell"),
         "(one “Bell” card per figure and one “Long whistle” card). 2. Draw a card from the fate "
         "deck. 3. You succeed if the card is Bell."},
    };
    check_all(*state, cases, COUNT_OF(cases));
}

static void numbers_nested_steps(void **state) {
    assert_contains(
        told(*state, "<set id='hits' to='0'/><set id='misses' to='0'/>"
                     "<repeat times='3' until='misses is 2' counter='turn'>"
                     "<if test='d6 is 6'><set id='hits' to='hits + 1'/>"
                     "<set id='speed' to='max(0, speed - 1)'/></if>"
                     "<else><set id='misses' to='misses + 1'/></else></repeat>"
                     "<choose id='stake' values='0..(hits)' seek='highest'/>" RESULT("stake")),
        "1. Repeat at most 3 times, until there are exactly 2 misses, counting the turn from 1: a. "
        "Roll a d6. On 6: i. Add 1 to the hits. ii. Take 1 from the speed, to a minimum of 0. b. "
        "Otherwise add 1 to the misses. 2. Choose the stake: 0 to the hits.");
    assert_contains(told(*state, "<repeat until='d6 is 6' counter='throw'/>" RESULT("throw")),
                    "Roll a d6 until you get 6, counting the throw from 1.");
}

static void deep_branches_stay_in_the_column(void **state) {
    Buffer steps = {.arena = *state};
    for (int i = 0; i < 30; i++) {
        buffer_add_string(&steps, "<if test='speed above 1'><set id='speed' to='speed + 1'/>");
    }
    for (int i = 0; i < 30; i++) {
        buffer_add_string(&steps, "</if>");
    }
    buffer_add_string(&steps, RESULT("speed"));
    assert_contains(told(*state, buffer_text(&steps)), "2. The result is the speed.");
}

static void the_authors_words_come_first(void **state) {
    const char *text = told(*state, "<set id='n' to='d6' label='score needed'/>"
                                    "<set id='spare' to='n + 1' say=''/>"
                                    "<result value='spare' say='Add one for {1} luck %s'/>");
    assert_contains(text, "1. Roll a d6 for the score needed. 2. Add one for {1} luck %s.");
    assert_lacks(text, "spare");
    assert_contains(
        told(*state, "<set id='n' to='speed + 1' label=\"leader's skill\"/>" RESULT("n d6")),
        "The leader’s skill is the speed plus 1. 2. Roll and total as many d6 as the leader’s "
        "skill");
    assert_lacks(told(*state, "Just roll." RESULT("d6")), "Roll a d6");
}

static const char *told_in(Arena *arena, const char *language, const char *label) {
    const char *xml =
        arena_printf(arena,
                     "<scenario format='1' language='%s'><rule id='r'><input id='n' values='1..3' "
                     "label='%s'/>" ROLL("dice='n d6' each='die >= 4'") "</rule></scenario>",
                     language, label);
    return test_printed(arena, xml, "reference");
}

static void speaks_german_and_french(void **state) {
    assert_contains(told_in(*state, "de", "Figuren"),
                    "Hits: wirf einen W6 je Figur und zähle jede 4+.");
    assert_contains(told_in(*state, "fr", "figurines"),
                    "Lancez un d6 par figurine : chaque 4+ donne 1 hit.");
}

#define CRASH                                                                                      \
    "<table id='chart' title='Crash chart' rows='Speed' columns='Dice minus rocks'>"               \
    "| 2+ | 0..1 | -1 or less\n1: Crawl | Success | A | BadWreck\n2: Low | Success | A | "         \
    "A</table>"                                                                                    \
    "<rule id='crash'><input id='speed' values='1..2'/><input id='rocks' values='1..6'/>"          \
    "<outcome id='A' label='Halted'>It stops.</outcome><outcome id='BadWreck' label='Wrecked'/>"   \
    "<result value='chart[speed, speed d6 - rocks]'/>"                                             \
    "<example inputs='speed=2 rocks=5' dice='3 4' result='Success'/>"                              \
    "<example inputs='speed=2 rocks=5' result='Success' odds='7/12'>Worth a try.</example></rule>"

static void prints_a_chart_once_with_its_rule(void **state) {
    const char *text = test_printed(
        *state, CRASH "<rule id='again'>" RESULT("chart[1, d6]") "</rule>", "reference");
    const char *chart = "Crash chart Dice minus rocks Speed 2+ 0–1 −1 or less 1 Crawl Success A "
                        "Wrecked 2 Low Success A A A Halted. It stops.";
    assert_contains(text, chart);
    assert_lacks(strstr(text, chart) + strlen(chart), "Dice minus rocks");
}

static void a_chart_and_its_outcomes_use_the_same_words(void **state) {
    const char *xml =
        "<scenario format='1' language='de'><table id='t'>Wurf | Folge\n3 or less | Flucht\n4+ | "
        "Halt</table>"
        "<rule id='r'>Ein Wurf.<outcome id='Flucht' label='Auflösung'>Fort.</outcome>" RESULT(
            "t[d6]") "<example dice='1' result='Flucht'/></rule></scenario>";
    const char *text = test_printed(*state, xml, "reference");
    assert_contains(text, "3 oder weniger Flucht 4+ Halt Flucht Auflösung. Fort.");
    assert_contains(text, "ergibt Flucht (Auflösung).");
    assert_contains(test_printed(*state, xml, "odds"), "Flucht (Auflösung) oder Halt: je 50");
}

static void count_pips(void *context, const Mark *mark, Transform transform) {
    (void)transform;
    if (mark->kind == MARK_PATH && mark->shape.paint.filled) {
        Box box = path_bounds(&mark->shape.path);
        *(size_t *)context += box.width > 1 && box.width < 3 && fabs(box.width - box.height) < 0.01;
    }
}

static void works_an_example_with_drawn_dice(void **state) {
    const char *text = test_printed(*state, CRASH, "reference");
    assert_contains(text, "Speed 2, 5 rocks. Roll = 7; 7 − 5 = 2. The Crash chart gives Success.");
    assert_contains(text, "Worth a try. Speed 2, 5 rocks. The chance of Success is 7/12 (58%).");
    size_t pips = 0;
    const Publication *sheet = test_document(*state, test_kit(*state, CRASH), "reference", NULL);
    drawing_visit(sheet->pages.items[0].drawing, (Transform){.a = 1, .d = 1}, count_pips, &pips);
    assert_int_equal(pips, 3 + 4);
}

static void works_examples_of_every_kind(void **state) {
    const char *text = told(
        *state,
        "<roll dice='3d10' reroll='die is 1' explode='die is 10' cap='1' drop='lowest 1' "
        "each='die >= speed + 3' id='hits'/>"
        "<draw deck='pack' cards='2' each='rank is Ace' id='aces'/><shuffle deck='pack'/>"
        "<repeat times='2'><set id='hits' to='hits + other(1, 0)'/></repeat>"
        "<choose id='bonus' values='0 1' seek='highest'/>" RESULT(
            "(hits + aces) * 2 + bonus") "<example inputs='figures=1 speed=2 cover=soft' dice='1 "
                                         "10 4 7 2' "
                                         "cards='Ace of Spades, Joker' choices='1' result='11'/>");
    assert_contains(text, "1 figure, speed 2, cover: soft. Roll 1 10 4");
    assert_contains(text, "Reroll 1 , and get 7 . Roll more: 2 . Drop 2 , and look for 5+ "
                          "among the rest; 2 hits.");
    assert_contains(
        text, "Draw A Joker ; 1 ace. Shuffle. “Other” gives 1. Hits 2 + 1 = 3. Go round again.");
    assert_contains(text, "Choose 1. Result: (4 + 1) × 2 + 1 = 11.");
}

static void keeps_secrets_out_of_steps(void **state) {
    assert_contains(test_kit_messages(*state,
                                      "<rule id='hidden' for='gm'>" RESULT(
                                          "d6") "</rule>\n"
                                                "<rule id='open'>" RESULT("hidden()") "</rule>"),
                    "test.xml:2:");
}

static void places_a_character_that_no_font_has(void **state) {
    assert_contains(test_kit_messages(
                        *state, "<rule id='r'>\n<input id='n' values='1..2' label='騎'/>\n" RESULT(
                                    "n d6") "</rule>"),
                    "test.xml:2:36: warning: no font has the character");
}

static void tells_an_opposed_roll(void **state) {
    static const char *const cases[][2] = {
        {RESULT("d6 + speed - d6"), "Roll a d6, add the speed and subtract another d6."},
        {RESULT("d6 + speed - d8"), "Roll a d6, add the speed and subtract d8."}};
    check_all(*state, cases, COUNT_OF(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(an_id_that_no_chart_prints_is_not_a_code),
        ARENA_TEST(tells_pools_and_readings),
        ARENA_TEST(tells_sums_as_deeds),
        ARENA_TEST(tells_conditions),
        ARENA_TEST(tells_an_opposed_roll),
        ARENA_TEST(tells_cards),
        ARENA_TEST(numbers_nested_steps),
        ARENA_TEST(deep_branches_stay_in_the_column),
        ARENA_TEST(the_authors_words_come_first),
        ARENA_TEST(speaks_german_and_french),
        ARENA_TEST(prints_a_chart_once_with_its_rule),
        ARENA_TEST(a_chart_and_its_outcomes_use_the_same_words),
        ARENA_TEST(works_an_example_with_drawn_dice),
        ARENA_TEST(works_examples_of_every_kind),
        ARENA_TEST(keeps_secrets_out_of_steps),
        ARENA_TEST(places_a_character_that_no_font_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
