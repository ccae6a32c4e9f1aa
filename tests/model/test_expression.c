#include "rules/check/check.h"
#include "rules/model/evaluate.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

typedef struct {
    const char *expression, *expected;
} Case;

/* Its value, or the messages. */
static const char *work_out(Arena *arena, const char *expression) {
    Diagnostics diagnostics = {.arena = arena};
    const Scenario *scenario = test_scenario(
        arena, "<die id='marks' faces='Hit Miss \u00C9chec'/><table id='t'>a|b\n1|7</table>",
        &diagnostics);
    const Rule *rule =
        check_expression(arena, scenario, source_text(arena, "roll", expression), &diagnostics);
    Value value = {0};
    Fault fault = {0};
    if (rule && evaluate(rule->steps.items[0].value, &(Scope){0}, &value, &fault)) {
        return rule_value_text(arena, rule, value);
    }
    if (rule) {
        fault_report(&fault, rule, &diagnostics);
    }
    return test_messages(&diagnostics);
}

static void assert_values(Arena *arena, const Case *cases) {
    for (; cases->expression; cases++) {
        const char *found = work_out(arena, cases->expression);
        if (!text_equal(found, cases->expected)) {
            fail_msg("%s is %s, not %s", cases->expression, cases->expected, found);
        }
    }
}

static void operators_bind_and_group_as_documented(void **state) {
    assert_values(*state, (const Case[]){{"2 + 3 * 4", "14"},
                                         {"(2 + 3) * 4", "20"},
                                         {"10 - 3 - 2", "5"},
                                         {"24 / 4 / 2", "3"},
                                         {"2 * 7 mod 4", "2"},
                                         {"- -3 + +1", "4"},
                                         {"-(1 + 2) * 2", "-6"},
                                         {"not 1 is 2", "1"},
                                         {"not 0 and 0", "0"},
                                         {"1 or 0 and 0", "1"},
                                         {"5 and -7", "1"},
                                         {"1 + 1 in (1, 2)", "1"},
                                         {"3 not in (1, 2)", "1"},
                                         {"(3 above 2) + (2 at least 2) + (2 below 2)", "2"},
                                         {"(2 at most 1) + (1 is not 2) + (1 != 1)", "1"},
                                         {"3 is above 2", "1"},
                                         {"3 is at most 2", "0"},
                                         {"min(4, 2, 3) + max(1, 5) + abs(-7) + abs(1)", "15"},
                                         {"t[1] + T[1, b]", "14"},
                                         {0}});
}

static void division_rounds_down_and_mod_follows_the_divisor(void **state) {
    assert_values(*state, (const Case[]){{"7 / 2", "3"},
                                         {"-7 / 2", "-4"},
                                         {"7 / -2", "-4"},
                                         {"-7 / -2", "3"},
                                         {"-7 mod 3", "2"},
                                         {"7 mod -3", "-2"},
                                         {"-6 mod 3", "0"},
                                         {"div_up(7, 2)", "4"},
                                         {"div_up(-7, 2)", "-3"},
                                         {"div_up(-7, -2)", "4"},
                                         {"div_up(6, 2)", "3"},
                                         {"(-9223372036854775807 - 1) mod -1", "0"},
                                         {0}});
}

static void logic_stops_as_soon_as_it_knows(void **state) {
    assert_values(
        *state,
        (const Case[]){{"0 and 1 / 0", "0"}, {"2 or 1 / 0", "1"}, {"1 in (1, 1 / 0)", "1"}, {0}});
}

static void words_have_equality_only_in_any_case(void **state) {
    assert_values(*state, (const Case[]){{"HIT", "Hit"},
                                         {"\u00E9chec", "\u00C9chec"},
                                         {"Hit IS hit AND NOT Hit = Miss", "1"},
                                         {"Hit is 1", "0"},
                                         {"Miss In (0, Hit, Miss)", "1"},
                                         {"MAX(1, 2)", "2"},
                                         {0}});
}

static void pasted_signs_mean_what_they_look_like(void **state) {
    assert_values(*state, (const Case[]){{"7 \u2212 2 \u2013 1", "4"},
                                         {"3\u00A0\u00D7\u202F4 \u00F7 2\u200B", "6"},
                                         {"(3 \u2265 3) + (4 \u2264 3) + (1 \u2260 2)", "2"},
                                         {"(1 == 1) + (1 <> 2) + (1<=1) + (2>=1) + (1<2)", "5"},
                                         {0}});
}

static void faults_are_named_at_their_place(void **state) {
    static const Case cases[] = {
        {"1 +", "1:4: error: expected a number, a name or dice, but the expression ends here"},
        {"1 2", "1:3: error: expected an operator"},
        {"(1", "expected ')'"},
        {"1)", "1:2: error: this bracket closes nothing"},
        {"1 < 2 < 3", "1:7: error: one comparison cannot follow another"},
        {"d3 d6", "(d3) d6"},
        {"1.5", "whole numbers"},
        {"6d6 5+", "6d6cs>=5 counts"},
        {"1 && 2", "write 'and'"},
        {"1 \u2192 2", "U+2192"},
        {"1 + 99999999999999999999", "1:5: error: this number is too large"},
        {"d99999999999999999999", "too large"},
        {"1 + Mis", "did you mean 'Miss'?"},
        {"2 mraks", "did you mean 'marks'?"},
        {"t", "write t[...]"},
        {"t(1)", "square brackets"},
        {"t[1, 2, 3]", "this has 3 keys"},
        {"mni(1, 2)", "did you mean 'min'?"},
        {"abs(1, 2)", "is written as abs(a)"},
        {"left(1)", "is written as left(deck)"},
        {"left(t)", "'t' is a table, not a deck"},
        {"die", "only in the 'each' of a <roll>"},
        {"2 + 1 / 0", "1:5: error: division by zero"},
        {"1 mod 0", "division by zero"},
        {"9223372036854775807 + 1", "overflow"},
        {"-9223372036854775807 - 2", "overflow"},
        {"4294967296 * 4294967296", "overflow"},
        {"(-9223372036854775807 - 1) / -1", "overflow"},
        {"abs(-9223372036854775807 - 1)", "overflow"},
        {"Hit + 1", "the word 'Hit' is used as a number"},
        {"Hit above Miss", "used as a number"},
        {"not Hit", "used as a number"},
        {"1 and Hit", "used as a number"},
        {"max(Hit)", "used as a number"},
        {"t[2]", "no row of the table 't' has a key that matches 2"},
        {"t[1, Hit]", "no column of the table 't' has a key that matches Hit"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(work_out(*state, cases[i].expression), cases[i].expected);
    }
}

static const char *repeated(Arena *arena, const char *part, size_t times, const char *end) {
    return arena_printf(arena, "%s%s", test_repeated(arena, part, times), end);
}

static void length_and_nesting_have_limits(void **state) {
    Arena *arena = *state;
    assert_string_equal(work_out(arena, repeated(arena, "1+", 4999, "1")), "5000");
    assert_contains(work_out(arena, repeated(arena, "(", 200000, "1")), "10000 characters");
    static const char *const openers[] = {"(", "-", "not ", "min(", "t[", "d("};
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        assert_contains(work_out(arena, repeated(arena, openers[i], 2000, "1")), "100 levels");
    }
}

static void dice_take_every_form_of_count(void **state) {
    static const struct {
        const char *text;
        ExprKind count;
        size_t operands;
    } cases[] = {
        {"d6", EXPR_VALUE, 2},       {"3D6", EXPR_VALUE, 2},         {"n d6", EXPR_NAME, 2},
        {"(a + b) d6", EXPR_ADD, 2}, {"d(n)", EXPR_VALUE, 2},        {"min(3, a) d6", EXPR_CALL, 2},
        {"2d(n)", EXPR_VALUE, 2},    {"2 averaging", EXPR_VALUE, 1}, {"n at", EXPR_NAME, 1}};
    Arena *arena = *state;
    Diagnostics diagnostics = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Expr *dice =
            expression_parse(arena, source_text(arena, "roll", cases[i].text), &diagnostics);
        require(dice != NULL);
        assert_int_equal(dice->kind, EXPR_DICE);
        assert_int_equal(dice->operands[0]->kind, cases[i].count);
        assert_int_equal(dice->operand_count, cases[i].operands);
        assert_int_equal(dice->span.length, strlen(cases[i].text));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(operators_bind_and_group_as_documented),
                                       ARENA_TEST(division_rounds_down_and_mod_follows_the_divisor),
                                       ARENA_TEST(logic_stops_as_soon_as_it_knows),
                                       ARENA_TEST(words_have_equality_only_in_any_case),
                                       ARENA_TEST(pasted_signs_mean_what_they_look_like),
                                       ARENA_TEST(faults_are_named_at_their_place),
                                       ARENA_TEST(length_and_nesting_have_limits),
                                       ARENA_TEST(dice_take_every_form_of_count)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
