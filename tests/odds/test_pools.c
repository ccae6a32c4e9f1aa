/* Dice and cards, against values worked out by hand. */
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char *const pack = "<deck id='pack' standard='52'/>";

static const char *roll(Arena *arena, const char *attributes) {
    return test_odds(arena, "<die id='gaps' faces='0 0 10 30'/>",
                     arena_printf(arena, "<roll id='x' %s/><result value='x'/>", attributes));
}

static void totals_are_powers(void **state) {
    assert_string_equal(roll(*state, "dice='3d3'"), "3:1/27 4:1/9 5:2/9 6:7/27 7:2/9 8:1/9 9:1/27");
    assert_string_equal(roll(*state, "dice='2 gaps'"),
                        "0:1/4 10:1/4 20:1/16 30:1/4 40:1/8 60:1/16");
    assert_string_equal(roll(*state, "dice='0d6'"), "0:1");
    assert_string_equal(roll(*state, "dice='d2 + d3'"), "2:1/6 3:1/3 4:1/3 5:1/6");
    assert_string_equal(roll(*state, "dice='3d6' each='die at least 5'"),
                        "0:8/27 1:4/9 2:2/9 3:1/27");
}

static void order_picks_dice(void **state) {
    assert_string_equal(roll(*state, "dice='2d3' keep='highest 1'"), "1:1/9 2:1/3 3:5/9");
    assert_string_equal(roll(*state, "dice='2d3' keep='lowest 1'"), "1:5/9 2:1/3 3:1/9");
    assert_string_equal(roll(*state, "dice='3d3' nth='2'"), "1:7/27 2:13/27 3:7/27");
    assert_string_equal(roll(*state, "dice='2d3' nth='3'"), "0:1");
    assert_string_equal(roll(*state, "dice='d2 + d4' drop='lowest 1'"), "1:1/8 2:3/8 3:1/4 4:1/4");
}

static void rerolls_and_explosions(void **state) {
    assert_string_equal(roll(*state, "dice='d3' reroll='die is 1'"), "1:1/9 2:4/9 3:4/9");
    assert_string_equal(roll(*state, "dice='d3' reroll-all='die is 1'"), "2:1/2 3:1/2");
    assert_string_equal(roll(*state, "dice='d2' explode='die is 2' cap='2'"),
                        "1:1/2 3:1/4 5:1/8 6:1/8");
    assert_string_equal(roll(*state, "dice='d2' explode='die is 2' cap='2' nth='2'"),
                        "0:1/2 1:1/4 2:1/4");
}

static void cards_stay_out_of_the_deck(void **state) {
    assert_string_equal(
        test_odds(*state, pack,
                  "<draw deck='pack' cards='2' each='rank is Ace' id='n'/><result value='n'/>"),
        "0:188/221 1:32/221 2:1/221");
    assert_string_equal(test_odds(*state, pack,
                                  "<draw deck='pack' each='colour' id='a'/>"
                                  "<draw deck='pack' each='colour' id='b'/>"
                                  "<result value='a is b'/>"),
                        "0:26/51 1:25/51");
}

/* With thirteen ranks told apart, this would have a billion states. */
static void a_deck_has_only_the_classes_that_matter(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_steps(arena, pack,
                                  "<repeat counter='turned' until='card_rank is Ace'>"
                                  "<draw deck='pack' each='rank' id='card_rank'/></repeat>"
                                  "<result value='turned'/>");
    const Odds *odds = solver_odds(solver_new(arena, &rule->scenario->limits), arena, rule, NULL,
                                   NULL, &(Diagnostics){.arena = arena});
    require(odds);
    assert_int_equal(odds->count, 49);
    assert_null(odds->rest);
    assert_fraction(arena, odds->mean, "53/5");
}

static void questions_about_a_result(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_steps(arena, "", "<set id='a' to='d6'/><result value='a + d6'/>");
    const Odds *odds = test_solve(arena, rule, "", NULL);
    assert_fraction(arena, odds->variance, "35/6");
    assert_string_equal(odds_deviation(arena, odds, 3), "2.415");
    assert_int_equal(odds_median(odds), 7);
    assert_fraction(arena, odds_of(arena, odds, value_number(1)), "0");
    assert_fraction(arena, odds_at_least(arena, odds, 10), "1/6");
    assert_fraction(arena, odds_at_most(arena, odds, 7), "7/12");
    assert_fraction(arena, odds_tails(arena, odds)[9], "1/12");

    odds = test_solve(arena, rule, "", "a is 6 and result above 10");
    assert_string_equal(test_odds_text(arena, rule, odds), "11:1/2 12:1/2");
    assert_fraction(arena, odds->given, "1/18");
    odds = test_solve(arena, rule, "", "result is 1");
    assert_int_equal(odds->count, 0);
    assert_true(fraction_is_zero(odds->given));
}

static const char *cell_chances(Arena *arena, const char *steps) {
    const Rule *rule = test_steps(arena,
                                  "<table id='chart'>Roll | Gives\n1 | 0\n2-3 | d2\n4 | 5\n</table>"
                                  "<table id='flat'>Roll | Gives\n1 | 0\n2-3 | 0\n4 | 5\n</table>"
                                  "<rule id='once'><result value='chart[d3]'/></rule>",
                                  steps);
    const Table *table = scenario_table(rule->scenario, strstr(steps, "flat") ? "flat" : "chart");
    const Fraction **chances =
        solver_cell_chances(solver_new(arena, &rule->scenario->limits), arena, rule, NULL, table,
                            &(Diagnostics){.arena = arena});
    require(chances);
    return arena_printf(arena, "%s %s %s", fraction_text(arena, chances[0]),
                        fraction_text(arena, chances[1]), fraction_text(arena, chances[2]));
}

static void each_cell_has_its_chance_of_being_looked_up(void **state) {
    assert_string_equal(cell_chances(*state, "<result value='chart[d4]'/>"), "1/4 1/2 1/4");
    assert_string_equal(cell_chances(*state, "<result value='once() + once()'/>"), "5/9 8/9 0");
    assert_string_equal(cell_chances(*state, "<roll dice='2d4' each='flat[die]' id='x'/>"
                                             "<result value='x'/>"),
                        "7/16 3/4 7/16");
    assert_string_equal(cell_chances(*state, "<repeat counter='n' until='flat[d4] is 5'/>"
                                             "<result value='n'/>"),
                        "1/2 2/3 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(totals_are_powers),
        ARENA_TEST(order_picks_dice),
        ARENA_TEST(rerolls_and_explosions),
        ARENA_TEST(cards_stay_out_of_the_deck),
        ARENA_TEST(a_deck_has_only_the_classes_that_matter),
        ARENA_TEST(questions_about_a_result),
        ARENA_TEST(each_cell_has_its_chance_of_being_looked_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
