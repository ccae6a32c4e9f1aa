/* Numbers past 2^32 wherever the solver meets one. `make test-32` is what makes these bite. */
#include "rules/check/check.h"
#include "rules/odds/numbers/whole_numbers.h"
#include "rules/odds/simulate.h"
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"
#include "tests/support/xml.h"

#define BILLION INT64_C(1000000000)

/* With no limit to speak of on faces and copies. */
static const Rule *wide_rule(Arena *arena, const char *before, const char *steps) {
    Limits limits = limits_standard();
    limits.most[LIMIT_FACES] = limits.most[LIMIT_COPIES] = 100 * BILLION;
    Diagnostics diagnostics = {.arena = arena};
    const Node *root =
        test_read_clean(arena, arena_printf(arena, "%s<rule id='r'>%s</rule>", before, steps));
    const Scenario *scenario = check_scenario(arena, root, &limits, &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    return scenario->rules.items[0];
}

static void assert_whole(mpz_srcptr number, const char *digits) {
    char text[100];
    assert_string_equal(mpz_get_str(text, 10, number), digits);
}

static void whole_numbers_take_all_64_bits(void **state) {
    (void)state;
    mpz_t number;
    mpz_init(number);
    whole_set(number, UINT64_MAX);
    assert_whole(number, "18446744073709551615");
    whole_divide(number, number, (UINT64_C(1) << 32) + 1);
    assert_whole(number, "4294967295");
    whole_multiply(number, number, 10 * BILLION);
    assert_whole(number, "42949672950000000000");
    whole_set_signed(number, -1);
    whole_multiply_signed(number, number, INT64_MIN);
    assert_whole(number, "9223372036854775808");
    whole_power(number, 5 * BILLION, 2);
    assert_whole(number, "25000000000000000000");
    whole_power(number, 0, UINT64_C(1) << 32);
    assert_whole(number, "0");
    whole_binomial(number, 10 * BILLION, 10 * BILLION - 2); /* n (n - 1) / 2 */
    assert_whole(number, "49999999995000000000");
    mpz_clear(number);
}

static void work_is_counted_in_words_of_64_bits(void **state) {
    (void)state;
    static const uint64_t words_of_power[][2] = {{0, 1},  {32, 1}, {63, 1},
                                                 {64, 2}, {96, 2}, {128, 3}};
    mpz_t number;
    mpz_init(number);
    assert_int_equal(whole_words(number), 0);
    for (size_t i = 0; i < COUNT_OF(words_of_power); i++) {
        whole_power(number, 2, words_of_power[i][0]);
        assert_int_equal(whole_words(number), words_of_power[i][1]);
    }
    mpz_clear(number);
}

static void fractions(void **state) {
    Arena *arena = *state;
    assert_fraction(arena, fraction_new(arena, INT64_MIN, INT64_MAX),
                    "-9223372036854775808/9223372036854775807");
    const Fraction *fraction = fraction_new(arena, 3 * BILLION, 9 * BILLION);
    assert_fraction(arena, fraction, "1/3");
    assert_int_equal(fraction_compare_to(fraction, 5 * BILLION, 15 * BILLION), 0);
    assert_true(fraction_compare_to(fraction, 1, (INT64_C(1) << 32) + 1) > 0);
    assert_true(fraction_compare_to(fraction, INT64_C(1) << 32, 1) < 0);
    assert_true(fraction_compare_to(fraction, -3 * BILLION, 1) > 0);
}

/* Each die is -1 billion, give or take 6 billion. */
static void faces_sums_and_their_moments(void **state) {
    Arena *arena = *state;
    const Rule *rule = wide_rule(arena, "<die id='vast' faces='5000000000 -7000000000'/>",
                                 "<roll dice='3 vast' id='x'/><result value='x'/>");
    const Odds *odds = test_solve(arena, rule, "", NULL);
    assert_string_equal(test_odds_text(arena, rule, odds),
                        "-21000000000:1/8 -9000000000:3/8 3000000000:3/8 15000000000:1/8");
    assert_fraction(arena, odds->mean, "-3000000000");
    assert_fraction(arena, odds->variance, "108000000000000000000");
    assert_true(odds_median(odds) == -9 * BILLION);
}

/* The weights of such a die add up to 10^10. It is over half with a chance of 1/2 + 1/200000, so
 * neither of two is with (99999/200000)². */
static void weights_of_rerolled_dice(void **state) {
    assert_string_equal(test_odds(*state, "",
                                  "<roll dice='2d100000' reroll='die is 1' keep='highest 1' "
                                  "each='die above 50000' id='x'/><result value='x'/>"),
                        "0:9999800001/40000000000 1:30000199999/40000000000");
}

#define VAST_DECK                                                                                  \
    "<deck id='pack'><card id='Red' copies='6000000000'/><card id='Blue' "                         \
    "copies='4000000000'/></deck>"

/* Both are red with 3/5 × 5999999999/9999999999, and both blue with 2/5 × 3999999999/9999999999. */
static void counts_of_cards(void **state) {
    Arena *arena = *state;
    const Rule *rule =
        wide_rule(arena, VAST_DECK,
                  "<draw deck='pack' cards='2' each='card is Red' id='x'/><result value='x'/>");
    assert_string_equal(
        test_odds_text(arena, rule, test_solve(arena, rule, "", NULL)),
        "0:2666666666/16666666665 1:1600000000/3333333333 2:5999999999/16666666665");
}

/* The wait for a head has a mean of 2 and a variance of 2. */
static void a_count_that_rises_without_end(void **state) {
    Arena *arena = *state;
    const Rule *rule = wide_rule(arena, "",
                                 "<set id='n' to='0'/><repeat until='d2 is 1'>"
                                 "<set id='n' to='n + 5000000000'/></repeat><result value='n'/>");
    const Odds *odds = test_solve(arena, rule, "", NULL);
    assert_fraction(arena, odds->mean, "10000000000");
    assert_fraction(arena, odds->variance, "50000000000000000000");
    assert_fraction(arena, odds_of(arena, odds, value_number(15 * BILLION)), "1/8");
}

/* Cut to 32 bits, the better is 1. */
static void a_choice_weighs_the_whole_of_each_number(void **state) {
    assert_string_equal(
        test_odds(*state, "",
                  "<choose id='c' values='2, 4294967297' seek='highest'/><result value='c'/>"),
        "4294967297:1");
}

static void combinations_of_inputs(void **state) {
    Arena *arena = *state;
    const Rule *rule =
        wide_rule(arena, "", "<input id='n' values='1..4294967298'/><result value='n'/>");
    Diagnostics diagnostics = {.arena = arena};
    assert_true(solver_check_rule(solver_new(arena, &rule->scenario->limits), rule, &diagnostics));
    assert_contains(test_messages(&diagnostics), "it has 4294967298;");
    assert_fraction(arena, test_solve(arena, rule, "n=4294967297", NULL)->mean, "4294967297");
}

/* SplitMix64 makes a state of the seed, and its next number is taken modulo the sides. These were
 * worked out from the published algorithm, in Python. */
static void seeds_and_faces_of_a_simulation(void **state) {
    static const struct {
        uint64_t seed;
        const char *face;
    } cases[] = {
        {7, "4707697222"}, {(UINT64_C(1) << 32) + 7, "8207497788"}, {UINT64_MAX, "6381971768"}};
    Arena *arena = *state;
    const Rule *rule = wide_rule(arena, "", "<result value='d10000000000'/>");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Simulation simulation;
        assert_true(simulate(arena, rule, test_inputs(arena, rule, ""),
                             (SimulationOptions){1, cases[i].seed}, &simulation,
                             &(Diagnostics){.arena = arena}));
        assert_string_equal(simulation.exact_mean, cases[i].face);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(whole_numbers_take_all_64_bits),
        ARENA_TEST(work_is_counted_in_words_of_64_bits),
        ARENA_TEST(fractions),
        ARENA_TEST(faces_sums_and_their_moments),
        ARENA_TEST(weights_of_rerolled_dice),
        ARENA_TEST(counts_of_cards),
        ARENA_TEST(a_count_that_rises_without_end),
        ARENA_TEST(a_choice_weighs_the_whole_of_each_number),
        ARENA_TEST(combinations_of_inputs),
        ARENA_TEST(seeds_and_faces_of_a_simulation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
