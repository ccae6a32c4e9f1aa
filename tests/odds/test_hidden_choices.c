/* Choices made face down, against games solved by hand, and against what best play must mean. */
#include "rules/check/check.h"
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char *const coins = "<choose id='mine' values='1 2' seek='highest' hidden='yes'/>"
                                 "<choose id='yours' values='1 2' seek='lowest'/>";

static const Plan *plan_of(Arena *arena, const Rule *rule) {
    const Plan *plan = solver_plan(solver_new(arena, &rule->scenario->limits), arena, rule, NULL,
                                   &(Diagnostics){.arena = arena});
    require(plan);
    return plan;
}

static const char *mean_of(Arena *arena, const Rule *rule) {
    return fraction_text(arena, test_solve(arena, rule, "", NULL)->mean);
}

static const Fraction *share_of(Arena *arena, const Decision *decision, size_t offer) {
    const Fraction *share = decision->offers[offer].share;
    return share ? share : fraction_new(arena, offer == decision->chosen, 1);
}

static const char *shares(Arena *arena, const Decision *decision) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < decision->offer_count; i++) {
        buffer_printf(&text, "%s%s", i > 0 ? " " : "",
                      fraction_text(arena, share_of(arena, decision, i)));
    }
    return buffer_text(&text);
}

/* The hidden choice picks the row. */
static const Rule *matrix(Arena *arena, const int *cells, size_t rows, size_t columns,
                          bool highest) {
    Buffer steps = {.arena = arena};
    buffer_printf(&steps,
                  "<choose id='row' values='1..%zu' seek='%s' hidden='yes'/>"
                  "<choose id='column' values='1..%zu' seek='%s'/>",
                  rows, highest ? "highest" : "lowest", columns, highest ? "lowest" : "highest");
    for (size_t i = 0; i + 1 < rows * columns; i++) {
        buffer_printf(&steps, "<result value='%d' if='row is %zu and column is %zu'/>", cells[i],
                      i / columns + 1, i % columns + 1);
    }
    buffer_printf(&steps, "<result value='%d'/>", cells[rows * columns - 1]);
    return test_steps(arena, "", buffer_text(&steps));
}

/* For a b / c d the first row has (d - c) / (a - b - c + d), and the game is worth (ad - bc) over
 * the same. */
static void two_by_two(void **state) {
    Arena *arena = *state;
    const Rule *rule = matrix(arena, (int[]){4, -2, -1, 3}, 2, 2, true);
    assert_string_equal(test_odds_text(arena, rule, test_solve(arena, rule, "", NULL)),
                        "-2:1/5 -1:3/10 3:3/10 4:1/5");
    const Plan *plan = plan_of(arena, rule);
    assert_int_equal(plan->count, 2);
    assert_string_equal(shares(arena, &plan->decisions[0]), "2/5 3/5");
    assert_string_equal(shares(arena, &plan->decisions[1]), "1/2 1/2");
    assert_int_equal(plan->decisions[0].chosen, 1);
    assert_int_equal(plan->decisions[1].fact_count, 0);
    assert_true(plan->decisions[1].in_play);
    assert_fraction(arena, plan->decisions[1].offers[0].mean, "1");
}

/* In a circle of three, each is played in proportion to the stake between the other two. */
static void a_circle_of_three_with_unequal_stakes(void **state) {
    Arena *arena = *state;
    const Rule *rule = matrix(arena, (int[]){0, -1, 3, 1, 0, -2, -3, 2, 0}, 3, 3, true);
    assert_string_equal(mean_of(arena, rule), "0");
    assert_string_equal(shares(arena, &plan_of(arena, rule)->decisions[0]), "1/3 1/2 1/6");
}

static void a_safe_pair_needs_no_mixture(void **state) {
    Arena *arena = *state;
    const Rule *rule = matrix(arena, (int[]){0, 9, 1, 5, 2, 2, 5, 2, 2}, 3, 3, true);
    const Plan *plan = plan_of(arena, rule);
    assert_string_equal(mean_of(arena, rule), "2");
    assert_null(plan->decisions[0].offers[1].share);
    assert_int_equal(plan->decisions[0].chosen, 1);
    assert_int_equal(plan->decisions[1].chosen, 2);
    assert_false(plan->decisions[0].offers[0].best);
}

/* Each offer's worth against the other player's shares, from the cells alone. */
static void assert_no_gain(Arena *arena, const int *cells, const Plan *plan, const Fraction *mean,
                           size_t player) {
    const Decision *own = &plan->decisions[player];
    const Decision *other = &plan->decisions[1 - player];
    const size_t columns = plan->decisions[1].offer_count;
    const Fraction *total = fraction_new(arena, 0, 1);
    for (size_t i = 0; i < own->offer_count; i++) {
        const Fraction *worth = fraction_new(arena, 0, 1);
        for (size_t j = 0; j < other->offer_count; j++) {
            const int cell = cells[player == 0 ? i * columns + j : j * columns + i];
            worth = fraction_add(
                arena, worth,
                fraction_multiply(arena, fraction_new(arena, cell, 1), share_of(arena, other, j)));
        }
        assert_int_equal(fraction_compare(worth, own->offers[i].mean), 0);
        assert_true(fraction_compare(worth, mean) * (own->step->seek == END_HIGHEST ? 1 : -1) <= 0);
        assert_true(fraction_compare_to(share_of(arena, own, i), 0, 1) >= 0);
        total = fraction_add(arena, total, share_of(arena, own, i));
    }
    assert_true(fraction_is_one(total));
}

/* Few different worths make many ties, which is where the simplex method can go round. */
static void neither_player_gains_by_straying(void **state) {
    enum {
        LARGEST = 7
    };
    size_t mixed = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Arena *arena = arena_child(*state);
        const size_t rows = 1 + seed % LARGEST;
        const size_t columns = 1 + seed / LARGEST % LARGEST;
        int cells[LARGEST * LARGEST];
        for (uint64_t i = 0; i < COUNT_OF(cells); i++) {
            const uint64_t key[] = {seed, i};
            cells[i] = (int)(hash_bytes(key, sizeof key) % (seed % 3 == 0 ? 41 : 3)) - 1;
        }
        const Rule *rule = matrix(arena, cells, rows, columns, seed % 2 == 0);
        const Plan *plan = plan_of(arena, rule);
        const Fraction *mean = test_solve(arena, rule, "", NULL)->mean;
        require(plan->count == 2);
        assert_no_gain(arena, cells, plan, mean, 0);
        assert_no_gain(arena, cells, plan, mean, 1);
        mixed += plan->decisions[0].offers[0].share != NULL;
        arena_clear(arena);
    }
    assert_true(mixed > 100);
}

/* To match for a stake of s on the 1 and of 1 on the 2 is worth s / (s + 1). */
static void luck_may_come_before_and_after(void **state) {
    Arena *arena = *state;
    const char *before =
        arena_printf(arena,
                     "<set id='stake' to='d3'/>%s<result value='0' if='mine is not yours'/>"
                     "<result value='stake' if='mine is 1'/><result value='d3 - 1'/>",
                     coins);
    assert_string_equal(mean_of(arena, test_steps(arena, "", before)), "23/36");
    assert_int_equal(plan_of(arena, test_steps(arena, "", before))->count, 6);
}

/* To be matched among n places has a chance of 1 in n, though the guesser may name any of three. */
static void an_answer_knows_what_was_on_offer(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_steps(
        arena, "",
        "<set id='places' to='d3'/><choose id='mine' values='1..(places)' seek='lowest' "
        "hidden='yes'/>"
        "<set id='prize' to='6'/><choose id='yours' values='1..3' seek='highest' hidden='yes'/>"
        "<result value='prize * (mine is yours)'/>");
    assert_string_equal(test_odds_text(arena, rule, test_solve(arena, rule, "", NULL)),
                        "0:7/18 6:11/18");
}

/* A smuggler has four nights, and the patrol one. To wait past them all is to be caught on a fifth,
 * so that happens 1 time in 5. */
static void rounds_may_follow_one_another(void **state) {
    assert_string_equal(
        test_odds(
            *state, "",
            "<repeat times='4'><choose id='runs' values='0 1' seek='lowest' hidden='yes'/>"
            "<choose id='watches' values='0 1' seek='highest'/>"
            "<result value='runs and watches' if='runs or watches'/></repeat><result value='1'/>"),
        "0:4/5 1:1/5");
}

static void an_endless_count_may_come_first(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_steps(
        arena, "",
        arena_printf(
            arena,
            "<repeat counter='turns' until='d6 is 1'/>%s<result value='turns + (mine is yours)'/>",
            coins));
    assert_string_equal(mean_of(arena, rule), "13/2");
}

static void another_result_may_be_asked_about(void **state) {
    Arena *arena = *state;
    const Rule *rule = check_of(arena, matrix(arena, (int[]){4, -2, -1, 3}, 2, 2, true),
                                (Text){"row"}, &(Diagnostics){.arena = arena});
    require(rule);
    assert_string_equal(test_odds_text(arena, rule, test_solve(arena, rule, "", NULL)),
                        "1:2/5 2:3/5");
}

static uint64_t given_luck(void *context) {
    return *(const uint64_t *)context;
}

static void a_player_draws_by_the_shares(void **state) {
    Arena *arena = *state;
    const Rule *rule = matrix(arena, (int[]){4, -2, -1, 3}, 2, 2, true);
    Solver *solver = solver_new(arena, &rule->scenario->limits);
    const uint64_t two_fifths = UINT64_MAX / 5 * 2;
    const struct {
        size_t step;
        uint64_t luck;
        int64_t best;
    } cases[] = {{0, 0, 1},          {0, two_fifths, 1},     {0, two_fifths + 1, 2},
                 {0, UINT64_MAX, 2}, {1, UINT64_MAX / 2, 1}, {1, UINT64_MAX / 2 + 1, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Value variables[] = {value_number(2), value_unset()};
        uint64_t luck = cases[i].luck;
        const Position position = {&rule->steps.items[cases[i].step], NULL, variables,
                                   .luck = given_luck, .context = &luck};
        Value best = {0};
        assert_true(solver_best(solver, rule, &position, &best, &(Diagnostics){.arena = arena}));
        assert_int_equal(best.number, cases[i].best);
    }
}

static void a_circle_is_refused(void **state) {
    Arena *arena = *state;
    const char *steps = arena_printf(
        arena, "<repeat until='mine is yours or d6 is 1'>%s</repeat><result value='mine'/>", coins);
    assert_contains(test_refusal(arena, test_steps(arena, "", steps), NULL),
                    "play can come back to this hidden choice");
}

static void what_would_give_it_away_is_refused(void **state) {
    static const char *const cases[][3] = {
        {"", "", "no choice answers this hidden one"},
        {"", "<if test='n is 1'><choose id='b' values='1 2' seek='lowest'/></if>",
         "no choice answers"},
        {"", "<choose id='b' values='1 2' seek='highest'/>", "must seek the lowest"},
        {"", "<set id='c' to='a'/><choose id='b' values='1 2' seek='lowest'/>",
         "nothing may read it"},
        {"", "<choose id='b' values='1..(a)' seek='lowest'/>", "nothing may read it"},
        {"", "<set id='a' to='1'/><choose id='b' values='1 2' seek='lowest'/>",
         "nothing may change it"},
        {"", "<set id='n' to='1'/><choose id='b' values='1 2' seek='lowest'/>", "has on offer"},
        {"", "<set id='c' to='d6'/><choose id='b' values='1 2' seek='lowest'/>", "no luck in it"},
        {"", "<choose id='b' values='1 2' seek='lowest' if='n is 2'/>", "an 'if' of its own"},
        {"if='n is 2'", "<choose id='b' values='1 2' seek='lowest'/>", "an 'if' of its own"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diagnostics = {.arena = *state};
        const Scenario *scenario = test_scenario(
            *state,
            arena_printf(*state,
                         "<rule id='r'><input id='n' values='1..3'/><choose id='a' values='1..(n)' "
                         "seek='highest' hidden='yes' %s/>%s<result value='a'/></rule>",
                         cases[i][0], cases[i][1]),
            &diagnostics);
        assert_contains(test_messages(&diagnostics), cases[i][2]);
        assert_true(scenario->rules.items[0]->broken);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(two_by_two),
        ARENA_TEST(a_circle_of_three_with_unequal_stakes),
        ARENA_TEST(a_safe_pair_needs_no_mixture),
        ARENA_TEST(neither_player_gains_by_straying),
        ARENA_TEST(luck_may_come_before_and_after),
        ARENA_TEST(an_answer_knows_what_was_on_offer),
        ARENA_TEST(rounds_may_follow_one_another),
        ARENA_TEST(an_endless_count_may_come_first),
        ARENA_TEST(another_result_may_be_asked_about),
        ARENA_TEST(a_player_draws_by_the_shares),
        ARENA_TEST(a_circle_is_refused),
        ARENA_TEST(what_would_give_it_away_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
