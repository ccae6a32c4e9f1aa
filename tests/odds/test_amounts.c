/* Amounts, against GMP's exact fractions. */
#include "rules/odds/bounded/proven_amount.h"
#include "tests/support/test.h"

enum {
    KEPT = 8,
    ROUNDS = 300,
    STEPS = 24
};

static void set_exactly(mpq_ptr number, Amount amount) {
    mpq_set_ui(number, 0, 1);
    whole_set(mpq_numref(number), amount.digits);
    (amount.power < 0 ? mpq_div_2exp : mpq_mul_2exp)(number, number,
                                                     (mp_bitcnt_t)whole_magnitude(amount.power));
}

static void assert_between(Amount amount, mpq_srcptr truth) {
    mpq_t end;
    mpq_init(end);
    set_exactly(end, amount_low(amount));
    assert_true(mpq_cmp(end, truth) <= 0);
    set_exactly(end, amount_high(amount));
    assert_true(mpq_cmp(end, truth) >= 0);
    mpq_clear(end);
}

static uint64_t next_random(uint64_t *seed) {
    ++*seed;
    return hash_bytes(seed, sizeof *seed);
}

/* Some are all ones, where a carry is likeliest to go wrong. */
static Amount random_whole(uint64_t *seed, mpq_ptr truth) {
    mpq_set_ui(truth, 1, 1);
    whole_set(mpq_numref(truth), next_random(seed) % 3 == 0 ? 1 : next_random(seed) | 1);
    mpz_mul_2exp(mpq_numref(truth), mpq_numref(truth), (mp_bitcnt_t)(1 + next_random(seed) % 130));
    mpz_sub_ui(mpq_numref(truth), mpq_numref(truth), 1);
    return amount_of_whole(mpq_numref(truth));
}

static Amount operate(uint64_t which, Amount a, Amount b, mpq_ptr x, mpq_srcptr y) {
    if (which == 3 && amount_subtract(a, b).slips < 100000) {
        mpq_sub(x, x, y);
        return amount_subtract(a, b);
    }
    (which == 0 ? mpq_mul : which == 1 ? mpq_div : mpq_add)(x, x, y);
    return which == 0 ? amount_multiply(a, b) : which == 1 ? amount_divide(a, b) : amount_add(a, b);
}

static void the_truth_is_always_within_the_slips(void **state) {
    (void)state;
    uint64_t seed = 0;
    Amount amounts[KEPT];
    mpq_t truths[KEPT];
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < KEPT; i++) {
            mpq_init(truths[i]);
            amounts[i] = random_whole(&seed, truths[i]);
        }
        for (int step = 0; step < STEPS; step++) {
            const size_t a = (size_t)(next_random(&seed) % KEPT);
            const size_t b = (a + 1 + (size_t)(next_random(&seed) % (KEPT - 1))) % KEPT;
            amounts[a] =
                operate(next_random(&seed) % 4, amounts[a], amounts[b], truths[a], truths[b]);
            assert_true(amounts[a].slips < UNPROVEN);
            assert_between(amounts[a], truths[a]);
            assert_between(amount_between(amounts[a], amounts[a]), truths[a]);
        }
        for (size_t i = 0; i < KEPT; i++) {
            mpq_clear(truths[i]);
        }
    }
}

/* A third is 0.010101... in binary, and three of those rounded down are all ones. */
static void the_digits_are_the_same_on_every_machine(void **state) {
    (void)state;
    const Amount third = amount_divide(AMOUNT_ONE, amount_of(3));
    assert_true(third.digits == UINT64_C(0xAAAAAAAAAAAAAAAA) && third.power == -65);
    const Amount nearly = amount_multiply(third, amount_of(3));
    assert_true(nearly.digits == UINT64_MAX && nearly.power == -64 && nearly.slips == 2);
    assert_false(amount_surely_less(nearly, AMOUNT_ONE));
}

static void what_is_too_wide_or_too_small_is_unproven(void **state) {
    assert_null(amount_fraction(*state, AMOUNT_ONE, amount_between(AMOUNT_ONE, amount_of(2))));
    Amount tiny = amount_divide(AMOUNT_ONE, amount_of(2));
    for (int i = 0; i < 20; i++) {
        tiny = amount_multiply(tiny, tiny);
    }
    const Fraction *interval = amount_fraction(*state, tiny, tiny);
    require(interval);
    assert_true(fraction_low(interval) == 0 && fraction_high(interval) > 0);
    for (int i = 0; i < 20; i++) {
        tiny = amount_multiply(tiny, tiny);
    }
    assert_null(amount_fraction(*state, tiny, tiny));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_truth_is_always_within_the_slips),
        ARENA_TEST(the_digits_are_the_same_on_every_machine),
        ARENA_TEST(what_is_too_wide_or_too_small_is_unproven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
