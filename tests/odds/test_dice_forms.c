/* Notation, sets, runs, kept pools and explosions, against hand calculation and plain counting. */
#include "rules/odds/rolls/roll_odds.h"
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char *rolled(Arena *arena, const char *before, const char *expression) {
    return test_odds(arena, before, arena_printf(arena, "<result value='%s'/>", expression));
}

static const char *mean_of(Arena *arena, const char *before, const char *steps) {
    return fraction_text(arena,
                         test_solve(arena, test_steps(arena, before, steps), "", NULL)->mean);
}

static void notation_has_the_odds_worked_out_by_hand(void **state) {
    static const char *const cases[][2] = {{"2d3kh1", "1:1/9 2:1/3 3:5/9"},
                                           {"2D3KH", "1:1/9 2:1/3 3:5/9"},
                                           {"2d3k1", "1:1/9 2:1/3 3:5/9"},
                                           {"2W3dl", "1:1/9 2:1/3 3:5/9"},
                                           {"(1 + 1) d(4 - 1)kh1", "1:1/9 2:1/3 3:5/9"},
                                           {"2d3kl1", "1:5/9 2:1/3 3:1/9"},
                                           {"2d3dh1", "1:5/9 2:1/3 3:1/9"},
                                           {"2d3kl+1", "2:5/9 3:1/3 4:1/9"},
                                           {"3d3dl1dh1", "1:7/27 2:13/27 3:7/27"},
                                           {"3d3dh1kh1", "1:7/27 2:13/27 3:7/27"},
                                           {"d3ro1", "1:1/9 2:4/9 3:4/9"},
                                           {"d3ro&lt;=2", "1:2/9 2:2/9 3:5/9"},
                                           {"d3ro \u2264 2", "1:2/9 2:2/9 3:5/9"},
                                           {"d3rr1", "2:1/2 3:1/2"},
                                           {"d3rr!=2", "2:1"},
                                           {"2d3rr1kh1", "2:1/4 3:3/4"},
                                           {"2d3kh1rr1", "2:1/4 3:3/4"},
                                           {"2d3cs>=2", "0:1/9 1:4/9 2:4/9"},
                                           {"2d3cs>2", "0:4/9 1:4/9 2:1/9"},
                                           {"2d3cs3", "0:4/9 1:4/9 2:1/9"},
                                           {"2d3cs>=2>=1", "0:1/9 1:8/9"},
                                           {"2d3kl1cs>=2", "0:5/9 1:4/9"},
                                           {"2dF", "-2:1/9 -1:2/9 0:1/3 1:2/9 2:1/9"},
                                           {"2dfcs=-1", "0:4/9 1:4/9 2:1/9"},
                                           {"d% at most 35", "0:13/20 1:7/20"},
                                           {"W66 at least 41", "0:1/2 1:1/2"},
                                           {"2d66kh1 is 11", "0:1295/1296 1:1/1296"},
                                           {"d6!=6", "0:1/6 1:5/6"},
                                           {"(d2) d2kh1", "1:3/8 2:5/8"},
                                           {"2d6 in (6..8)", "0:5/9 1:4/9"},
                                           {"d6 not in (1, 4..6)", "0:2/3 1:1/3"},
                                           {"dF in (-1..0)", "0:1/3 1:2/3"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *odds = rolled(*state, "", cases[i][0]);
        if (!text_equal(odds, cases[i][1])) {
            fail_msg("%s gives %s", cases[i][0], odds);
        }
    }
}

static void notation_stands_wherever_dice_do(void **state) {
    static const char *const cases[][3] = {
        {"", "<roll dice='4d6kh3' id='x'/>", "15869/1296"},
        {"", "<set id='n' to='4'/><set id='x' to='n d6dl1'/>", "15869/1296"},
        {"", "<roll dice='2d3kh1' each='die is 3' id='x'/>", "5/9"},
        {"", "<roll dice='2d3cs3' reroll='1' id='x'/>", "8/9"},
        {"", "<roll dice='2d3kh1'><read id='a'/><read id='x' each='3+'/></roll>", "5/9"},
        {"", "<roll dice='d2!' cap='2' id='x'/>", "21/8"},
        {"", "<set id='n' to='4'/><roll dice='6d6' each='die in (n..5)' id='x'/>", "2"},
        {"<table id='t'>a|b\n1|2d3kh1 + 1</table>", "<set id='x' to='t[1]'/>", "31/9"},
        {"<table id='t'>a|b\n1|2W6</table>", "<set id='x' to='t[1]'/>", "7"},
        {"<value id='v'>2d3kl1</value>", "<set id='x' to='v'/>", "14/9"},
        {"<value id='v'>2d3kl1</value>", "<roll dice='v' id='x'/>", "14/9"},
        {"<value id='v'>W6</value>", "<set id='x' to='v'/>", "7/2"},
        {"<value id='v'>5+</value>", "<roll dice='6d6' each='v' id='x'/>", "2"},
        {"<side id='s' name='S'><unit name='U' figures='6'><stat name='Hits on' value='5+'/></unit>"
         "<unit name='V' figures='4'><stat name='Hits on' value='4+'/></unit></side>",
         "<muster id='m' units='s'/><roll by='m' dice='d6' each='unit.hits_on' id='x'/>", "4"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *steps = arena_printf(*state, "%s<result value='x'/>", cases[i][1]);
        assert_string_equal(mean_of(*state, cases[i][0], steps), cases[i][2]);
    }
}

static void a_name_that_the_file_declares_wins(void **state) {
    Arena *arena = *state;
    assert_string_equal(test_odds(arena, "",
                                  "<set id='W6' to='1'/><set id='df' to='20'/>"
                                  "<set id='d6kh3' to='300'/><result value='w6 + dF + d6kh3'/>"),
                        "321:1");
    assert_string_equal(rolled(arena, "<die id='dF' faces='5 5'/>", "2dF + dF"), "15:1");
    assert_string_equal(rolled(arena, "<table id='t'>a|b\n1|W6</table>", "t[1] is W6"), "1:1");
    assert_string_equal(rolled(arena, "<table id='t'>a|b\n1|d6kh3</table>", "t[1]"), "d6kh3:1");
    assert_string_equal(rolled(arena, "<table id='W6'>a|b\n1|9</table>", "W6[1]"), "9:1");
    assert_string_equal(
        rolled(arena, "<table id='t'>a|b\n1|2W6</table><die id='W6' faces='7 7'/>", "t[1]"),
        "14:1");
}

static void compounding_dice_count_as_one(void **state) {
    /* A die is 1, 3, 5 or 6, with the chances 1/2, 1/4, 1/8 and 1/8. */
    assert_string_equal(test_odds(*state, "",
                                  "<roll dice='2d2' explode='2' cap='2' compound='yes' "
                                  "keep='highest 1' id='x'/><result value='x'/>"),
                        "1:1/4 3:5/16 5:13/64 6:15/64");
    assert_string_equal(test_odds(*state, "",
                                  "<roll dice='2d2' explode='2' cap='2' compound='yes' "
                                  "each='5+' id='x'/><result value='x'/>"),
                        "0:9/16 1:3/8 2:1/16");
    /* Weights past 64 bits: both dice must show seventy 2s. */
    assert_contains(test_odds(*state, "",
                              "<roll dice='2d2' explode='2' cap='69' compound='yes' "
                              "keep='lowest 1' id='x'/><result value='x is 140'/>"),
                    " 1:1/1393796574908163946345982392040522594123776");
}

enum {
    MIXED_DICE = 5,
    HIGHEST_FACE = 6
};

/* The largest set, the longest run and the total, as the digits of a number. */
static int64_t patterns_of(const int *shown) {
    int set = 0;
    int run = 0;
    int total = 0;
    for (int face = 0, length = 0; face <= HIGHEST_FACE; face++) {
        length = shown[face] > 0 ? length + 1 : 0;
        set = shown[face] > set ? shown[face] : set;
        run = length > run ? length : run;
        total += face * shown[face];
    }
    return 1000 * set + 100 * run + total;
}

/* Of 2d4 + 2 odd + d3, by going through every way. `dropped` is the end of the faces that loses a
 * die: 1 for the lowest, -1 for the highest, or 0. */
static void assert_as_counted(Arena *arena, int dropped, const char *steps) {
    static const int faces[MIXED_DICE][4] = {
        {1, 2, 3, 4}, {1, 2, 3, 4}, {0, 3, 3, 6}, {0, 3, 3, 6}, {1, 2, 3}};
    int *ways = ARENA_ARRAY(arena, int, 10000);
    const int all = 4 * 4 * 4 * 4 * 3;
    for (int way = 0; way < all; way++) {
        int shown[HIGHEST_FACE + 1] = {0};
        for (int die = 0, rest = way; die < MIXED_DICE; die++, rest /= 4) {
            shown[faces[die][rest % 4]]++;
        }
        int end = dropped > 0 ? 0 : HIGHEST_FACE;
        while (dropped != 0 && shown[end] == 0) {
            end += dropped;
        }
        shown[end] -= dropped != 0;
        ways[patterns_of(shown)]++;
    }
    Buffer counted = {.arena = arena};
    for (int result = 0; result < 10000; result++) {
        int common = ways[result];
        while (common > 0 && (ways[result] % common != 0 || all % common != 0)) {
            common--;
        }
        if (common > 0) {
            buffer_printf(&counted, "%s%d:%d/%d", counted.length > 0 ? " " : "", result,
                          ways[result] / common, all / common);
        }
    }
    assert_string_equal(
        test_odds(arena, "<die id='odd' faces='0 3 3 6'/>",
                  arena_printf(arena, "%s<result value='1000 * s + 100 * r + t'/>", steps)),
        buffer_text(&counted));
}

static void sets_and_runs_agree_with_counting(void **state) {
    static const char *const drops[] = {"drop='highest'", "", "drop='lowest'"};
    for (int dropped = -1; dropped <= 1; dropped++) {
        const char *roll =
            arena_printf(*state, "<roll dice='2d4 + 2 odd + d3' %s", drops[dropped + 1]);
        assert_as_counted(*state, dropped,
                          arena_printf(*state,
                                       "%s><read id='s' alike='most'/><read id='r' run='longest'/>"
                                       "<read id='t'/></roll>",
                                       roll));
        assert_as_counted(*state, dropped,
                          arena_printf(*state,
                                       "%s pool='p'/><read pool='p' id='s' alike='most'/><read "
                                       "pool='p' id='r' run='longest'/><read pool='p' id='t'/>",
                                       roll));
    }
    assert_string_equal(test_odds(*state, "<die id='coin' faces='Heads Tails'/>",
                                  "<roll dice='3 coin' alike='most' id='x'/><result value='x'/>"),
                        "2:3/4 3:1/4");
    assert_string_equal(
        test_odds(*state, "", "<roll dice='0d6' run='longest' id='x'/><result value='x'/>"), "0:1");
}

static void kept_dice_are_read_with_later_variables(void **state) {
    /* The dice that beat a later d3: both with the chance (4/9 + 1/9) / 3, none with 14/27. */
    assert_string_equal(test_odds(*state, "",
                                  "<roll dice='2d3' pool='p'/><set id='n' to='d3'/>"
                                  "<read pool='p' each='die above n' id='x'/><result value='x'/>"),
                        "0:14/27 1:8/27 2:5/27");
    assert_string_equal(test_odds(*state, "",
                                  "<roll dice='2d3' pool='p' keep='highest 1' id='a'/>"
                                  "<read pool='p' nth='1' id='b'/><result value='a is b'/>"),
                        "1:1");
}

/* The weights of a spread are true, and its last row has all the rest. */
static void an_explosion_with_no_cap_is_cut_off(void **state) {
    static const char *const notations[] = {"2d2!", "2d2!!", "2d2!kh9999", "2d2!!dl0"};
    Arena *arena = *state;
    for (size_t i = 0; i < COUNT_OF(notations); i++) {
        const Rule *rule =
            test_steps(arena, "", arena_printf(arena, "<result value='%s'/>", notations[i]));
        const Step *roll = rule->steps.items[0].value->roll;
        Budget budget = {limits_standard()};
        budget_start(&budget);
        Dealer dealer;
        dealer_init(&dealer, arena, &budget);
        const Request request = {
            &dealer, arena, roll->readings.items, 1, .fault = &(Fault){0}, .tail_bits = 9};
        const Spread *spread = pool_spread(&request, &roll->pool, (Value[]){{2}, {2}});
        assert_true(spread->cut);
        const uint64_t total = mpz_get_ui(spread->total);
        uint64_t sum = mpz_get_ui(&spread->weights[spread->count - 1]);
        assert_false(value_is_set(spread->rows[spread->count - 1]));
        assert_true(sum > 0 && sum <= total >> 9);
        for (size_t row = 0; row + 1 < spread->count; row++) {
            /* With k explosions the total is 2 + 2k, and there are k + 1 ways to share them. */
            const uint64_t k = (uint64_t)spread->rows[row].number / 2 - 1;
            const uint64_t weight = mpz_get_ui(&spread->weights[row]);
            assert_true(k > 8 ? weight << (k + 2) <= (k + 1) * total
                              : weight << (k + 2) == (k + 1) * total);
            sum += weight;
        }
        assert_int_equal(sum, total);
        dealer_free(&dealer);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(notation_has_the_odds_worked_out_by_hand),
        ARENA_TEST(notation_stands_wherever_dice_do),
        ARENA_TEST(a_name_that_the_file_declares_wins),
        ARENA_TEST(compounding_dice_count_as_one),
        ARENA_TEST(sets_and_runs_agree_with_counting),
        ARENA_TEST(kept_dice_are_read_with_later_variables),
        ARENA_TEST(an_explosion_with_no_cap_is_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
