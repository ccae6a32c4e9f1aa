/* Values and lists of modifiers. The figures are worked out by hand. */
#include "rules/check/check.h"
#include "rules/check/shown_value.h"
#include "rules/model/selection.h"
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"
#include "tests/support/xml.h"

static const char shooting[] =
    "<modifiers id='shooting' least='-2' most='2'>"
    "<modifier id='close' add='+1' group='range'/><modifier id='long' add='-1' group='Range'/>"
    "<modifier id='aimed' add='+2'/><modifier id='marker' add='-1' times='3'/></modifiers>"
    "<rule id='shot'><input id='bonus' modifiers='shooting'/><result value='bonus'/></rule>";

static const char *messages_of(Arena *arena, const char *xml) {
    Diagnostics said = {.arena = arena};
    test_scenario(arena, xml, &said);
    return test_messages(&said);
}

static const char *odds_of_value(Arena *arena, const char *typed) {
    return test_odds(
        arena, arena_printf(arena, "<die id='avg' faces='2 3'/><value id='v'>%s</value>", typed),
        "<result value='v'/>");
}

static void a_value_reads_as_people_type_it(void **state) {
    static const char *const cases[][2] = {{"4+", "4:1"},
                                           {" 4+ ", "4:1"},
                                           {"6\"", "6:1"},
                                           {"6\u2033", "6:1"},
                                           {"15 cm", "15:1"},
                                           {"15cm", "15:1"},
                                           {"+1", "1:1"},
                                           {"\u22122", "-2:1"},
                                           {"3 dice", "3:1"},
                                           {"5++", "5:1"},
                                           {"50%", "50:1"},
                                           {"d2", "1:1/2 2:1/2"},
                                           {"D2+1\"", "2:1/2 3:1/2"},
                                           {"d2 inches", "1:1/2 2:1/2"},
                                           {"1 avg", "2:1/2 3:1/2"},
                                           {"Melee", "Melee:1"},
                                           {"Light armour", "Light armour:1"},
                                           {"1st", "1st:1"},
                                           {"1.5\"", "1.5\":1"},
                                           {"2-4", "2-4:1"},
                                           {"1\u00BD", "1\u00BD:1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(odds_of_value(*state, cases[i][0]), cases[i][1]);
    }
}

static void the_dice_of_a_value_are_rolled_at_each_mention(void **state) {
    static const char value[] = "<value id='v'>d2+1</value><value id='die4'>d4</value>";
    assert_string_equal(test_odds(*state, value, "<result value='v + v'/>"), "4:1/4 5:1/2 6:1/4");
    assert_string_equal(test_odds(*state, value, "<result value='2 * v'/>"), "4:1/2 6:1/2");
    assert_string_equal(
        test_odds(*state, value, "<roll dice='2 die4' each='4+' id='n'/><result value='n'/>"),
        "0:9/16 1:3/8 2:1/16");
}

static void a_score_is_a_test_of_each_die(void **state) {
    static const char *const cases[][2] = {
        {"5+", "0:2/3 1:1/3"},        {"\u22655", "0:2/3 1:1/3"}, {"5 or more", "0:2/3 1:1/3"},
        {"5 or less", "0:1/6 1:5/6"}, {"5-", "0:1/6 1:5/6"},      {"\u2264 5", "0:1/6 1:5/6"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(test_odds(*state,
                                      arena_printf(*state, "<value id='v'>%s</value>", cases[i][0]),
                                      "<roll dice='d6' each='v' id='n'/><result value='n'/>"),
                            cases[i][1]);
    }
}

static void a_fraction_is_not_called_a_word(void **state) {
    const Rule *rule = test_steps(*state, "<value id='v'>2.5\"</value>", "<result value='v + 1'/>");
    assert_contains(test_refusal(*state, rule, &rule->scenario->limits), "rules use whole ones");
}

static void a_value_bounds_an_input_that_stands_before_it(void **state) {
    const Rule *rule =
        test_rule(*state, "<rule id='r'><input id='n' values='1..(most) (most * 2)'/>"
                          "<result value='n'/></rule><value id='most'>3</value>");
    assert_string_equal(rule_values_text(*state, rule, &rule->inputs.items[0].values), "1..3 6");
}

static const char *after_setting(Arena *arena, const char *typed, const char *assignment) {
    Diagnostics said = {.arena = arena};
    Node *root =
        test_read_clean(arena, arena_printf(arena, "<p><value id='v'>%s</value></p>", typed));
    if (!named_value_set(arena, root, PLAIN(assignment), &said)) {
        return test_messages(&said);
    }
    const Limits limits = limits_standard();
    const Scenario *second = check_scenario(arena, root, &limits, &said);
    assert_true(second->overridden);
    return scenario_find(second, "v")->value->cell.text.string;
}

static void a_value_that_is_set_keeps_its_measure(void **state) {
    assert_string_equal(after_setting(*state, "4+", "v=5"), "5+");
    assert_string_equal(after_setting(*state, "15 cm", "V = 20"), "20 cm");
    assert_string_equal(after_setting(*state, "+1", "v=2"), "+2");
    assert_string_equal(after_setting(*state, "+1", "v=-2"), "-2");
    assert_string_equal(after_setting(*state, "2d6", "v=7"), "7");
    assert_string_equal(after_setting(*state, "4+", "v=d6"), "d6");
    assert_contains(after_setting(*state, "4+", "w=5"), "there is no value called 'w'");
    assert_contains(after_setting(*state, "4+", "v="), "expected name=value");
}

static const char *shown(Arena *arena, const char *of) {
    Diagnostics said = {.arena = arena};
    const Scenario *scenario = test_scenario(
        arena,
        arena_printf(
            arena,
            "<value of='%s'/><value id='reach'>6\"</value><table id='saves'>Cover | Save\n"
            "Wall | 4+\nHedge | d3+1\nOpen | none at all</table><side id='s'>"
            "<unit id='guard' name='Guard'><stat name='Hits on' value='3+'/></unit></side>",
            of),
        &said);
    const ShownValue value =
        value_shown(arena, scenario, node_child(scenario->root, "value"),
                    node_child(node_child(scenario->root, "side"), "unit"), &said);
    return value.text ? value.text : test_messages(&said);
}

static void a_lone_value_cell_or_statistic_shows_as_typed(void **state) {
    static const char *const cases[][2] = {{"reach", "6\""},         {"2 * reach", "12"},
                                           {"saves[Wall]", "4+"},    {"saves[Wall] + 1", "5"},
                                           {"saves[Hedge]", "d3+1"}, {"saves[Open]", "none at all"},
                                           {"guard.hits_on", "3+"},  {"unit.HITS_ON", "3+"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(shown(*state, cases[i][0]), cases[i][1]);
    }
    assert_contains(shown(*state, "reach + d6"), "cannot roll dice");
    assert_contains(shown(*state, "saves[Hedge] + 1"), "no dice can be rolled here");
    assert_contains(shown(*state, "raech"), "did you mean 'reach'?");
}

static void a_slip_with_a_value_is_named(void **state) {
    static const char *const cases[][2] = {
        {"<value>4</value>", "either an 'id' or an 'of'"},
        {"<value id='v'/>", "the value 'v' is empty"},
        {"<value id='v'>1</value><value id='v'>2</value>", "already a value called 'v'"},
        {"<value id='n'>1</value><rule id='r'><input id='n' values='1 2'/><result "
         "value='n'/></rule>",
         "cannot read the value 'n'"},
        {"<value id='cover'>1</value><rule id='r'><input id='n' values='open cover'/>"
         "<result value='n is cover'/></rule>",
         "both a value and a word"},
        {"<value id='most'>3</value><rule id='r'><input id='n' values='1..most'/>"
         "<result value='n'/></rule>",
         "goes in brackets: (most)"},
        {"<value id='v'>d6</value><rule id='r'><roll dice='d6' each='die above v' id='n'/>"
         "<result value='n'/></rule>",
         "'each' cannot roll dice"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(messages_of(*state, cases[i][0]), cases[i][1]);
    }
}

static const char *totals_of(Arena *arena, const char *limits, const char *modifiers) {
    const Rule *rule = test_rule(
        arena, arena_printf(arena,
                            "<rule id='r'><input id='n' modifiers='m'/><result value='n'/></rule>"
                            "<modifiers id='m' %s>%s</modifiers>",
                            limits, modifiers));
    return rule_values_text(arena, rule, &rule->inputs.items[0].values);
}

static void an_input_takes_the_totals_that_can_be_reached(void **state) {
    static const char apart[] = "<modifier id='a' add='3'/><modifier id='b' add='-2' times='2'/>";
    assert_string_equal(totals_of(*state, "", apart), "-4 -2..1 3");
    assert_string_equal(totals_of(*state, "least='-3' most='2'", apart), "-3..2");
    assert_string_equal(totals_of(*state, "least='5'", apart), "5");
    assert_string_equal(
        totals_of(*state, "",
                  "<modifier id='a' add='2' group='g'/><modifier id='b' add='5' group='g'/>"),
        "0 2 5");
}

static const char *picked(Arena *arena, const char *text) {
    Diagnostics said = {.arena = arena};
    const Rule *rule = test_rule(arena, shooting);
    Selection selection = {0};
    if (!selection_parse(arena, rule, source_text(arena, "inputs", text), &selection, &said)) {
        return test_messages(&said);
    }
    return arena_printf(arena, "%s by %zu", rule_values_text(arena, rule, &selection.values[0]),
                        selection.modifiers[0].count);
}

static void modifiers_are_given_by_name_or_as_a_total(void **state) {
    static const char *const cases[][2] = {{"bonus=close+marker+marker", "-1 by 3"},
                                           {"bonus= Close + 2*marker", "-1 by 3"},
                                           {"bonus=close aimed", "2 by 2"},
                                           {"bonus=long+3*marker", "-2 by 4"},
                                           {"bonus=none", "0 by 0"},
                                           {"bonus=+1", "1 by 0"},
                                           {"bonus=-1..1", "-1..1 by 0"},
                                           {"bonus=long,aimed,0", "-1 2 0 by 0"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(picked(*state, cases[i][0]), cases[i][1]);
    }
}

static void an_impossible_set_of_modifiers_is_refused_at_its_place(void **state) {
    assert_contains(picked(*state, "bonus=close+long"),
                    "1:13: error: 'close' and 'long' cannot both");
    assert_contains(picked(*state, "bonus=aimed+aimed"),
                    "1:13: error: 'aimed' can apply only once");
    assert_contains(picked(*state, "bonus=4*marker"), "at most 3 times");
    assert_contains(picked(*state, "bonus=close+amied"), "did you mean 'aimed'?");
    assert_contains(picked(*state, "bonus=3"), "no set of modifiers gives 3");
    assert_contains(messages_of(*state,
                                "<modifiers id='m' least='1' most='0'><modifier id='a' add='1'/>"
                                "</modifiers>"),
                    "no total is possible");
    assert_contains(messages_of(*state,
                                "<modifiers id='m'><modifier id='a' add='9223372036854775807'"
                                " times='9'/></modifiers>"),
                    "add up to 10000");
    assert_contains(
        messages_of(*state, arena_printf(*state,
                                         "%s<rule id='r'><input id='n' "
                                         "modifiers='shoting'/><result value='n'/></rule>",
                                         shooting)),
        "did you mean 'shooting'?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_value_reads_as_people_type_it),
        ARENA_TEST(the_dice_of_a_value_are_rolled_at_each_mention),
        ARENA_TEST(a_score_is_a_test_of_each_die),
        ARENA_TEST(a_fraction_is_not_called_a_word),
        ARENA_TEST(a_value_bounds_an_input_that_stands_before_it),
        ARENA_TEST(a_value_that_is_set_keeps_its_measure),
        ARENA_TEST(a_lone_value_cell_or_statistic_shows_as_typed),
        ARENA_TEST(a_slip_with_a_value_is_named),
        ARENA_TEST(an_input_takes_the_totals_that_can_be_reached),
        ARENA_TEST(modifiers_are_given_by_name_or_as_a_total),
        ARENA_TEST(an_impossible_set_of_modifiers_is_refused_at_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
