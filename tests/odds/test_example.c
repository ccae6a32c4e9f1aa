#include "rules/odds/example.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char components[] =
    "<die id='marks' faces='Hit Miss'/><deck id='pack' standard='52' jokers='1'/><deck id='hand'/>"
    "<deck id='fate'><card id='Bell' copies='2'/><card id='Horn'/></deck>"
    "<table id='move'>Level|Move\n1|6+d6\n2|Hit\n3|No effect</table>"
    "<table id='crt'>Die|1:2|1:1|2:1|3:1\n1|0|1|2|3</table><value id='need'>4+</value>"
    "<modifiers id='factors' least='-1'><modifier id='aimed' add='+2'>Aimed</modifier>"
    "<modifier id='marker' add='-1' times='3'>Each marker</modifier></modifiers>"
    "<side id='red' name='Red'><unit id='foot' name='Foot' figures='2'><stat name='Hits on' "
    "value='5+'/><stat name='Save' value='N/A'/></unit>"
    "<unit id='guns' name='Big guns' figures='1'><stat name='Hits on' value='3+'/><stat "
    "name='Save' value='5+'/>"
    "<weapon name='Shell'><stat name='Damage' value='D3'/></weapon></unit></side>"
    "<rule id='twice'><input id='k' values='1..6'/><result value='2 * k'/></rule>";

static const char *whole_file(Arena *arena, const char *steps, const char *example) {
    return arena_printf(arena, "%s<rule id='r'>%s<example %s/></rule>", components, steps, example);
}

static const char *story_of(Arena *arena, const char *steps, const char *example) {
    const Rule *rule = test_rule(arena, whole_file(arena, steps, example));
    Diagnostics diagnostics = {.arena = arena};
    Trace trace;
    if (!example_play(arena, rule, &rule->examples.items[0], &trace, &diagnostics)) {
        fail_msg("%s", test_messages(&diagnostics));
    }
    Buffer story = {.arena = arena};
    trace_format(&trace, &story);
    return buffer_text(&story);
}

static const char *messages_for(Arena *arena, const char *steps, const char *example) {
    Diagnostics diagnostics = {.arena = arena};
    const Scenario *scenario =
        test_scenario(arena, whole_file(arena, steps, example), &diagnostics);
    const size_t errors = diagnostics.errors;
    const bool hold = examples_check(scenario_rule(scenario, "r"), &diagnostics);
    assert_int_equal(hold, diagnostics.errors == errors);
    return test_messages(&diagnostics);
}

static void a_pool_is_rerolled_then_explodes_then_drops(void **state) {
    assert_string_equal(
        story_of(*state,
                 "<roll dice='d8 + 2d6' reroll-all='die below 3' explode='die is 6' cap='2' "
                 "drop='lowest 1'><read id='all'/><read id='best' keep='highest 2' each='die - 1'/>"
                 "<read id='fifth' nth='5'/><read id='sixth' nth='6'/></roll><result value='all'/>",
                 "dice='1 6 2  2 6  7  6 1  6' result='31'"),
        "r\n  roll 1d8 + 2d6: 1 6 2\n  reroll 1 2: 2 6\n  reroll 2: 7\n  exploding dice add 6 1\n"
        "  exploding dice add 6\n  drop 1\n  all = 31\n  best = 11\n  fifth = 6\n  sixth = 0\n"
        "  result: 31\n");
}

static void a_trace_tells_every_kind_of_step(void **state) {
    assert_string_equal(
        story_of(
            *state,
            "<input id='n' values='1..2'/><set id='a' to='move[n] + twice(2d3)'/>"
            "<repeat times='3' counter='i' until='not (i in (1, 5) or -a above 0)'>"
            "<set id='a' to='a - (i - left(hand)) * min(i, 2)'/></repeat>"
            "<if test='(n + 1) d(n) is 2 and marks is Hit'/><else><shuffle deck='fate'/></else>"
            "<deal from='fate' to='hand' cards='2'/><draw deck='hand' id='turned'/>"
            "<choose id='b' values='0..(n)' seek='lowest'/><result value='a + b'/>",
            "inputs='n=1' dice='4 1 2 1 1 miss' cards='Bell Horn Horn' choices='1' result='12'"),
        "r n=1\n  look up move[1]: 6+d6\n  roll 1d6: 4\n  roll 2d3: 1 2, total 3\n  call twice(3)\n"
        "    result: 6\n  a = 16\n  pass 1\n  a = a - (i - left(hand)) * min(i, 2) = 15\n"
        "  not (i in (1, 5) or -a above 0)? no\n  pass 2\n"
        "  a = a - (i - left(hand)) * min(i, 2) = 11\n  not (i in (1, 5) or -a above 0)? yes\n"
        "  roll 2d1: 1 1, total 2\n  roll 1 marks: Miss\n"
        "  (n + 1) d(n) is 2 and marks is Hit? no\n  shuffle fate\n"
        "  deal from fate into hand: Bell, Horn\n  draw from hand: Horn\n  turned = Horn\n"
        "  choose b = 1\n  result: 12\n");
}

static void notation_tells_its_dice_and_then_its_total(void **state) {
    assert_string_equal(story_of(*state, "<result value='4d6kh3 + 2d6!!kh1 + 3d6ro1cs>=5 + 2dF'/>",
                                 "dice='2 6 1 4  6 5 6 2  1 5 2 6  -1 -1' result='26'"),
                        "r\n  roll 4d6: 2 6 1 4\n  4d6kh3 = 12\n  roll 2d6: 6 5\n  exploding dice "
                        "add 6\n  exploding dice add 2\n"
                        "  the dice come to 14 5\n  2d6!!kh1 = 14\n  roll 3d6: 1 5 2\n  reroll 1: "
                        "6\n  3d6ro1cs>=5 = 2\n  roll 2dF: -1 -1, total -2\n  result: 26\n");
}

static void kept_dice_are_read_with_the_variables_as_they_are_then(void **state) {
    assert_string_equal(
        story_of(*state,
                 "<roll dice='6d6' drop='lowest 1' pool='mine'/><set id='mark' to='d6'/>"
                 "<read pool='mine' each='die above mark' id='over'/><read pool='mine' "
                 "alike='most' id='same'/>"
                 "<read pool='mine' run='longest' id='row'/><result value='over at least need'/>",
                 "dice='3 6 1 2 3 4  3' result='0'"),
        "r\n  roll 6d6: 3 6 1 2 3 4\n  drop 1\n  keep as mine: 6 4 3 3 2\n  roll 1d6: 3\n  mark = "
        "3\n  read mine: 6 4 3 3 2\n  over = 2\n"
        "  read mine: 6 4 3 3 2\n  same = 2\n  read mine: 6 4 3 3 2\n  row = 3\n  result: 0\n");
}

static void a_trace_says_whose_dice_and_which_statistic(void **state) {
    assert_string_equal(story_of(*state,
                                 "<input id='firer' units='guns'/><input id='gun' "
                                 "weapons='firer'/><muster id='force' units='red'/>"
                                 "<roll by='force' dice='d6' each='die at least unit.hits_on' "
                                 "id='hits'/><lose from='force' figures='gun.damage'/>"
                                 "<roll by='force' dice='2d6' each='die at least need' "
                                 "id='more'/><result value='10 * hits + more'/>",
                                 "dice='4 5 4  2  6 1' result='21'"),
                        "r firer=Big guns gun=Shell\n  left(force) = 3\n  roll 2d6 for Foot + 1d6 "
                        "for Big guns: 4 5 4\n  unit.hits_on for Foot: 5+\n"
                        "  unit.hits_on for Big guns: 3+\n  hits = 2\n  gun.damage for Shell: D3\n "
                        " roll 1d3: 2\n  left(force) = 1\n"
                        "  roll 2d6 for Big guns: 6 1\n  more = 1\n  result: 21\n");
}

static void a_trace_says_which_column_the_odds_reach(void **state) {
    assert_string_equal(story_of(*state,
                                 "<input id='shift' modifiers='factors'/><result value='crt[1, "
                                 "ratio(2d6, 3, shift)] + crt[1, ratio(1, 5)]'/>",
                                 "inputs='shift=marker+marker' dice='4 4' result='1'"),
                        "r shift=-1\n  roll 2d6: 4 4, total 8\n  8 to 3 is 2:1, shifted to 1:1\n  "
                        "look up crt[1, 1:1]: 1\n"
                        "  1 to 5 is 1:2\n  look up crt[1, 1:2]: 0\n  result: 1\n");
}

static void a_figure_is_checked_for_the_units_that_have_an_answer(void **state) {
    static const char save[] =
        "<input id='target' units='red'/><result value='d6 at least target.save'/>";
    assert_string_equal(messages_for(*state, save, "inputs='target=Big guns' mean='1/3'"), "");
    const char *swept = messages_for(*state, save, "result='1' odds='1/3'");
    assert_contains(swept, "N/A");
    assert_lacks(swept, "error");
    assert_contains(messages_for(*state, save, "result='1' odds='1/2'"), "with target=Big guns");
    assert_contains(messages_for(*state, save, "inputs='target=foot' mean='1/3'"), "error");
    assert_contains(messages_for(*state,
                                 "<input id='target' units='foot'/><input id='n' "
                                 "values='1..2'/><result value='n + target.save'/>",
                                 "mean='1'"),
                    "no answer for any of its inputs");
}

static void cards_may_be_named_in_any_usual_way(void **state) {
    assert_contains(story_of(*state, "<draw deck='pack' cards='8'/><result value='left(pack)'/>",
                             "cards='Ace of Spades, 10h QD K\u2663 jack-clubs Joker 7 Black' "
                             "result='45'"),
                    "Ace of Spades, 10 of Hearts, Queen of Diamonds, King of Clubs, Jack of Clubs, "
                    "Joker, 7 of Hearts, Ace of Clubs\n");
}

static void dealt_cards_may_be_left_out(void **state) {
    assert_contains(story_of(*state,
                             "<deal from='fate' to='hand' cards='2'/><draw deck='hand' id='c'/>"
                             "<result value='c'/>",
                             "cards='Horn' result='Horn'"),
                    "draw from hand: Horn");
}

static void an_example_that_disagrees_says_how(void **state) {
    static const char roll[] = "<input id='n' values='1..2'/><result value='n d6'/>";
    static const char draw[] = "<draw deck='fate' cards='2' each='card is Bell' id='a'/>"
                               "<choose id='b' values='1..3' seek='highest'/><result value='a'/>";
    static const char *const cases[][3] = {
        {roll, "inputs='n=2' dice='3 4' result='8'", "says 8, but the rule 'r' gives 7"},
        {roll, "inputs='n=2' dice='3' result='3'", "too few dice: it gives 1"},
        {roll, "inputs='n=1' dice='3 4' result='3'", "too many dice: it gives 2, but"},
        {roll, "inputs='n=1' dice='7' result='7'", "the d6 rolled here has no face 7"},
        {roll, "inputs='n=1' dice='Hit' result='7'", "has no face Hit"},
        {roll, "inputs='n=2' dice='3-4' result='7'", "one by one"},
        {roll, "dice='3' result='3'", "'n' needs one value"},
        {roll, "inputs='n=1' dice='3'", "needs a 'result'"},
        {roll, "inputs='n=1' dice='3' result='Hti'", "did you mean 'Hit'?"},
        {"<result value='marks'/>", "dice='1' result='Hit'", "the die 'marks' rolled here"},
        {"<roll dice='d2' explode='die above 0' id='x'/><result value='x'/>",
         "dice='1 2' result='3'", "explode"},
        {"<roll dice='2 marks' pool='p'/><read pool='p' nth='1' id='x'/><result value='x'/>",
         "dice='Hit Hit' result='3'", "'Hit'"},
        {draw, "cards='Horn Horn' choices='1' result='0'", "'fate' holds no such card"},
        {draw, "cards='Horn Bell' choices='4' result='1'", "the choice is from 1..3"},
        {draw, "cards='Horn Bell' result='1'", "too few choices"},
        {roll, "inputs='n=2' result='7' odds='1/7'", "the chance of 7 is 1/6"},
        {roll, "inputs='n=2' result='7' odds='0.166'", "the chance of 7 is 0.167"},
        {roll, "inputs='n=2' result='7' odds='16%'", "is 17%"},
        {roll, "result='1' odds='1/6'", "with n=2"},
        {roll, "inputs='n=1' mean='3'", "the mean is 7/2"},
        {roll, "inputs='n=1' mean='three'", "not a fraction or a decimal"},
        {roll, "inputs='n=1' mean='1/0'", "not a fraction or a decimal"},
        {"<result value='marks'/>", "mean='1'", "has no mean"},
        {"<repeat counter='i' until='d2 is 1'/><result value='i'/>", "result='99' odds='0'",
         "cannot be checked"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(messages_for(*state, cases[i][0], cases[i][1]), cases[i][2]);
    }
}

static void a_true_figure_may_be_written_in_any_form(void **state) {
    static const char *const claims[] = {"result='-7' odds='6/36'",
                                         "result='-7' odds='.1667'",
                                         "result='-7' odds='16,7 %'",
                                         "result='-7' odds='17%'",
                                         "result='1' odds='0'",
                                         "mean='\u22127.00'",
                                         "mean='-7'",
                                         "dice='3 4' result='-7' odds='1 / 6' mean='-14/2'"};
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        assert_string_equal(messages_for(*state, "<result value='-2d6'/>", claims[i]), "");
    }
}

/* A d4 that explodes shows 5 once in 16, which is on the edge of rounding, and averages 10/3. */
static void a_bounded_figure_is_right_if_its_interval_allows_it(void **state) {
    static const char steps[] = "<result value='d4!'/>";
    static const char *const right[] = {"result='5' odds='1/16'",
                                        "result='5' odds='6.25%'",
                                        "result='5' odds='0.063'",
                                        "result='4' odds='0'",
                                        "mean='10/3'",
                                        "mean='3.33'"};
    static const char *const wrong[] = {"result='5' odds='1/17'",
                                        "result='5' odds='6.24%'",
                                        "result='5' odds='0.064'",
                                        "result='5' odds='62501/1000000'",
                                        "mean='7/2'",
                                        "mean='3.34'"};
    for (size_t i = 0; i < COUNT_OF(right); i++) {
        assert_string_equal(messages_for(*state, steps, right[i]), "");
        assert_contains(messages_for(*state, steps, wrong[i]), "this example says");
    }
    assert_contains(messages_for(*state, steps, "result='5' odds='1/17'"), "is about 0.062500");
    assert_contains(messages_for(*state, steps, "result='99' odds='0'"), "cannot be checked");
}

static void a_mean_alone_stays_exact_however_long_the_wait(void **state) {
    static const char steps[] = "<repeat counter='turn' until='4d6 is 24'/><result value='turn'/>";
    assert_string_equal(messages_for(*state, steps, "mean='1296'"), "");
    assert_contains(messages_for(*state, steps, "mean='1295'"), "the mean is 1296\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_pool_is_rerolled_then_explodes_then_drops),
        ARENA_TEST(a_trace_tells_every_kind_of_step),
        ARENA_TEST(notation_tells_its_dice_and_then_its_total),
        ARENA_TEST(kept_dice_are_read_with_the_variables_as_they_are_then),
        ARENA_TEST(a_trace_says_whose_dice_and_which_statistic),
        ARENA_TEST(a_trace_says_which_column_the_odds_reach),
        ARENA_TEST(a_figure_is_checked_for_the_units_that_have_an_answer),
        ARENA_TEST(a_bounded_figure_is_right_if_its_interval_allows_it),
        ARENA_TEST(a_mean_alone_stays_exact_however_long_the_wait),
        ARENA_TEST(cards_may_be_named_in_any_usual_way),
        ARENA_TEST(dealt_cards_may_be_left_out),
        ARENA_TEST(an_example_that_disagrees_says_how),
        ARENA_TEST(a_true_figure_may_be_written_in_any_form)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
