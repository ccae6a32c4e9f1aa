#include "rules/check/check.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char components[] =
    "<die id='marks' faces='Hit Miss'/><deck id='pack' standard='52'/><deck id='hand'/>"
    "<table id='grid'>|1|2\n1|3|4</table>"
    "<rule id='other'><input id='k' values='1'/><deck id='own'><card id='Bell' copies='k'/></deck>"
    "<result value='1'/></rule>";

static const char *messages_for(Arena *arena, const char *xml) {
    Diagnostics diagnostics = {.arena = arena};
    test_scenario(arena, xml, &diagnostics);
    return test_messages(&diagnostics);
}

static void each_fault_in_a_rule_is_reported_once_and_breaks_it(void **state) {
    static const char *const cases[][2] = {
        {"<set id='hits' to='1'/><result value='hist'/>", "did you mean 'hits'?"},
        {"<set id='hit' to='1'/><result value='HIT'/>", "could mean more than one name"},
        {"<set id='ab' to='1'/><set id='Ab' to='1'/><result value='AB'/>", "more than one name"},
        {"<outcome id='Win'/><set id='Win' to='1'/>", "both a variable and an outcome"},
        {"<input id='a' values='foot'/><repeat counter='foot'/>", "and a value of an input"},
        {"<outcome id='Win'/><outcome id='WIN'/>", "already an outcome called 'WIN'"},
        {"<input id='a' values='1'/><input id='a' values='2'/>", "already an input called 'a'"},
        {"<input id='a' values='1..3 2'/>", "2 is listed twice"},
        {"<input id='a' values=' '/>", "at least one value"},
        {"<input id='a' values='3..1'/>", "write 1..3"},
        {"<input id='a' values='1 two-three'/>", "neither a whole number nor a word"},
        {"<input id='a' values='above'/>", "'above' cannot be a name"},
        {"<input id='a' values='-9000000000000000000..9000000000000000000'/>", "too many values"},
        {"<set id='D6' to='1'/>", "'D6'"},
        {"<result value='other()'/>", "write other(k)"},
        {"<result value='ohter(1)'/>", "did you mean 'other'?"},
        {"<result value='grid[1]'/>", "must say which"},
        {"<result value='pack'/>", "write left(pack)"},
        {"<roll dice='2d6 + 1' id='a'/>", "a pool holds only dice"},
        {"<roll dice='2d6'/>", "needs an 'id'"},
        {"<draw deck='pack' each='rank'/>", "needs an 'id'"},
        {"<roll dice='2d6' id='a' each='die + d6'/>", "'each' cannot roll dice"},
        {"<roll dice='2d6' id='a' each='rank'/>", "only in the 'each' of a <draw>"},
        {"<roll dice='2d6' id='a' nth='other(1)'/>", "'nth' cannot call a rule"},
        {"<roll dice='2d6' id='a' keep='highest d2'/>", "'keep' cannot roll dice"},
        {"<roll dice='2d6' id='a' keep='best 1'/>", "must start with highest or lowest"},
        {"<roll dice='2d6' id='a' nth='1' each='die'/>", "'nth' stands alone"},
        {"<roll dice='2 marks' id='a' keep='highest'/>", "'keep' needs dice with numbers"},
        {"<roll dice='d6 + marks' id='a' drop='lowest 1'/>", "'drop' needs dice with numbers"},
        {"<draw deck='pack'><read id='a' nth='1'/></draw>", "'nth' needs dice with numbers"},
        {"<roll dice='d6' id='a' compound='yes'/>", "has no use without 'explode'"},
        {"<roll dice='d6' id='a' cap='2'/>", "without 'explode'"},
        {"<roll dice='d6' id='a' reroll='1' reroll-all='0'/>", "but not both"},
        {"<roll dice='d6'><read id='a'/><read id='a'/></roll>", "both called 'a'"},
        {"<draw deck='pakc'/>", "did you mean 'pack'?"},
        {"<draw deck='own'/>", "depends on the inputs of the rule 'other'"},
        {"<deal from='hand' to='hand'/>", "the deck that they come from"},
        {"<deck id='d'><card id='X' copies='a'/></deck><set id='a' to='1'/><shuffle deck='d'/>",
         "only the rule's inputs"},
        {"<else/>", "straight after an </if>"},
        {"<if test='1'/><else/><else/>", "straight after an </if>"},
        {"<if test='1'><else/></if>", "close the <if> first"},
        {"<set id='n' to='2'/><choose id='a' values='0..n' seek='lowest'/>", "as in 0..(n)"},
        {"<choose id='a' values='(d6)' seek='lowest'/>", "'values' cannot roll dice"},
        {"<choose id='a' values='' seek='lowest'/>", "at least one value"},
        {"<set id='a'/><result value='a + b'/>", "'to'"}};
    Arena *arena = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diagnostics = {.arena = arena};
        const Scenario *scenario = test_scenario(
            arena, arena_printf(arena, "%s<rule id='r'>%s</rule>", components, cases[i][0]),
            &diagnostics);
        assert_contains(test_messages(&diagnostics), cases[i][1]);
        if (diagnostics.list.count != 1 || !scenario_rule(scenario, "r")->broken) {
            fail_msg("%s gives:\n%s", cases[i][0], test_messages(&diagnostics));
        }
        assert_false(scenario_rule(scenario, "other")->broken);
    }
}

static void faults_in_dice_decks_and_ids_are_reported(void **state) {
    static const char *const cases[][2] = {
        {"<die id='a' faces='1'/>\n<deck id='a'/>",
         "2:11: error: there is already a die called 'a'"},
        {"<die id='a' faces=''/>", "at least one face"},
        {"<die id='a' faces='1..4000000000000'/>", "at most 100 numbers"},
        {"<die id='mod' faces='1'/>", "'mod'"},
        {"<deck id='a'><card id='X' copies='1000000000'/></deck>", "limit of 100000 copies"},
        {"<deck id='a' standard='52' jokers='1000000000'/>", "limit of 100000 copies"},
        {"<deck id='a'><card id='X' copies='-1'/></deck>", "cannot be negative"},
        {"<deck id='a'><card id='X' copies='d6'/></deck>", "use <deal>"},
        {"<deck id='a'><card id='X' copies='left(a)'/></deck>", "another deck"},
        {"<deck id='a'><card id='X' copies='n'/></deck>", "unknown name 'n'"},
        {"<deck id='a'><card id='Big one'/></deck>", "neither a whole number nor a word"},
        {"<rule id='a'><rule id='b'/></rule>", "cannot stand inside another"},
        {"<table id='t'>a|b\n3 or mroe|1</table><rule id='r'><result value='t[3]'/></rule>",
         "warning: '3 or mroe' is not a key"},
        {"<rule id='r'><choose id='go' values='stop go' seek='lowest'/></rule>",
         "warning: this is the word 'go'"},
        {"<rule id='r'><result value='max(3d6)'/></rule>", "warning: this is the total"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(messages_for(*state, cases[i][0]), cases[i][1]);
    }
}

static void a_fault_breaks_only_what_depends_on_it(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    const Scenario *scenario =
        test_scenario(*state,
                      "<rule id='a'><result value='b()'/></rule>"
                      "<rule id='b'><result value='t[1] + a()'/></rule>"
                      "<rule id='c'><result value='1'/><example result='Nonsense'/></rule>"
                      "<section><table id='t'>x|y\n1|2\n1|3</table></section>",
                      &diagnostics);
    assert_int_equal(diagnostics.errors, 2);
    assert_true(scenario_rule(scenario, "a")->broken && scenario_rule(scenario, "b")->broken);
    assert_int_equal(scenario_rule(scenario, "a")->steps.count, 0);
    assert_false(scenario_rule(scenario, "c")->broken);
    assert_int_equal(scenario_rule(scenario, "c")->examples.count, 0);
    assert_null(check_expression(*state, scenario, (Text){"a()"}, &diagnostics));
}

static void an_exact_name_wins_and_case_is_otherwise_ignored(void **state) {
    const Rule *rule = test_rule(*state, "<rule id='r'><outcome id='Hit'/><set id='hit' to='1'/>"
                                         "<set id='min' to='2'/><input id='Speed' values='1'/>"
                                         "<result value='min(hit, Hit, SPEED, min)'/></rule>");
    Expr *const *names = rule->steps.items[2].value->operands;
    assert_true(names[0]->kind == EXPR_VARIABLE && names[0]->variable == 1);
    assert_true(names[1]->kind == EXPR_VALUE && value_is_word(names[1]->value));
    assert_true(names[2]->kind == EXPR_VARIABLE && names[2]->variable == 0);
    assert_true(names[3]->kind == EXPR_VARIABLE && names[3]->variable == 2);
}

static void a_reading_may_be_named_after_what_it_reads(void **state) {
    const Rule *rule = test_rule(*state, "<deck id='first' standard='52' jokers='1'/>"
                                         "<deck id='pack' standard='52' jokers='2'/><rule id='r'>"
                                         "<draw deck='pack' id='rank' each='rank'/>"
                                         "<result value='rank'/></rule>");
    assert_int_equal(rule->steps.items[0].readings.items[0].each->kind, EXPR_FIELD);
    assert_int_equal(rule->steps.items[1].value->kind, EXPR_VARIABLE);
    const Deck *pack = rule->decks.items[0];
    assert_int_equal(pack->entries.count, 53);
    assert_string_equal(pack->entries.items[51].card->name, "King of Spades");
    assert_int_equal(pack->entries.items[52].copies->value.number, 2);
}

static void words_print_and_sort_as_the_rule_at_hand_has_them(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_rule(arena, "<die id='d' faces='zeta WIN alpha lose'/><rule id='r'>"
                                        "<input id='a' values='LOSE'/>"
                                        "<outcome id='Lose'/><outcome id='Win'/></rule>");
    static const char *const order[] = {"-5", "3", "Lose", "Win", "zeta", "alpha"};
    Value before = value_number(INT64_MIN);
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        Value value;
        assert_true(rule_value_parse(rule, text_fold(arena, order[i]), &value));
        assert_string_equal(rule_value_text(arena, rule, value), order[i]);
        assert_true(rule_value_compare(rule, before, value) < 0);
        before = value;
    }
}

static void a_condition_sees_the_result_and_the_variables(void **state) {
    Arena *arena = *state;
    const Rule *rule = test_rule(
        arena, arena_printf(arena, "%s<rule id='r'><draw deck='pack' id='a' each='rank'/></rule>",
                            components));
    Diagnostics diagnostics = {.arena = arena};
    const Expr *given = check_given(arena, rule, (Text){"result in (a, left(pack))"}, &diagnostics);
    require(given != NULL);
    assert_int_equal(given->operands[0]->kind, EXPR_RESULT);
    static const char *const cases[][2] = {{"reslut is 1", "did you mean 'result'?"},
                                           {"d6 is 1", "cannot roll dice"},
                                           {"left(hand)", "does not use the deck 'hand'"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(check_given(arena, rule, (Text){cases[i][0]}, &diagnostics));
        assert_contains(test_messages(&diagnostics), cases[i][1]);
    }
}

static void a_caret_points_into_an_attribute_past_entities(void **state) {
    assert_contains(
        messages_for(*state, "\n<rule id='r'><result value='1 &lt; 2 and oops'/></rule>"),
        "test.xml:2:42: error: unknown name 'oops'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_fault_in_a_rule_is_reported_once_and_breaks_it),
        ARENA_TEST(faults_in_dice_decks_and_ids_are_reported),
        ARENA_TEST(a_fault_breaks_only_what_depends_on_it),
        ARENA_TEST(an_exact_name_wins_and_case_is_otherwise_ignored),
        ARENA_TEST(a_reading_may_be_named_after_what_it_reads),
        ARENA_TEST(words_print_and_sort_as_the_rule_at_hand_has_them),
        ARENA_TEST(a_condition_sees_the_result_and_the_variables),
        ARENA_TEST(a_caret_points_into_an_attribute_past_entities)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
