/* Secret values, modifiers, units and statistics, where something public would tell of them. */
#include "rules/base/text.h"
#include "tests/support/kit.h"
#include "tests/support/test.h"

#define SECRETS                                                                                    \
    "<value id='v' for='gm'>4</value>"                                                             \
    "<modifiers id='m' for='gm'><modifier id='a' add='1'>Luck</modifier></modifiers>"              \
    "<side id='red'><unit id='foot' name='Foot' figures='1'><stat name='Aim' value='4+'/>"         \
    "<stat name='Nerve' value='2' for='gm'/></unit>"                                               \
    "<unit id='ninja' name='Ninja' figures='1' for='gm'><stat name='Aim' "                         \
    "value='2+'/></unit></side>"

#define WORDS "<p>Words.</p>"
#define VOLLEY(units)                                                                              \
    "<muster id='force' units='" units "'/>"                                                       \
    "<roll by='force' dice='d6' each='die at least unit.aim' id='hits'/><result value='hits'/>"
#define SHOT(units) "<input id='firer' units='" units "'/><result value='d6 at least firer.aim'/>"

static const char *messages(Arena *arena, const char *xml) {
    return test_kit_messages(arena, arena_printf(arena, SECRETS "%s", xml));
}

static void each_way_of_telling_is_an_error(void **state) {
    static const char *const cases[][2] = {
        {"<p><value of='v'/></p>", "value 'v'"},
        {"<p><value of='v + 1'/></p><rule id='r' in='none'><result value='v'/></rule>",
         "value 'v'"},
        {"<rule id='r' in='reference'><result value='d6 + v'/></rule>", "value 'v'"},
        {"<rule id='r'>" WORDS "<result value='d6 + v'/></rule>", "value 'v'"},
        {"<rule id='r'>" WORDS "<input id='n' values='1..(v)'/><result value='n'/></rule>",
         "value 'v'"},
        {"<rule id='r' in='reference'>" WORDS "<result value='v'/><example result='4'/></rule>",
         "value 'v'"},
        {"<rule id='r' in='none'><result value='v'/></rule><p><mean rule='r'/></p>", "value 'v'"},
        {"<rule id='r'><result value='d6'/><odds given='result above v'/></rule>", "value 'v'"},
        {"<rule id='q' in='none'><result value='v'/></rule>"
         "<rule id='r'><result value='d6'/><odds given='result above v'/></rule>",
         "value 'v'"},
        {"<deck id='pack'><card id='Omen' copies='v'>Words.</card></deck>", "value 'v'"},
        {"<rule id='r' in='reference'>" WORDS
         "<input id='b' modifiers='m'/><result value='b'/></rule>",
         "modifiers 'm'"},
        {"<rule id='r' in='none'><input id='b' modifiers='m'/><result value='b'/></rule><odds "
         "rule='r'/>",
         "modifiers 'm'"},
        {"<show ref='m'/>", "modifiers 'm'"},
        {"<rule id='r'>" WORDS VOLLEY("foot ninja") "</rule>", "unit 'ninja'"},
        {"<rule id='r' in='reference'>" VOLLEY("ninja") "</rule>", "unit 'ninja'"},
        {"<rule id='r' in='reference'>" WORDS VOLLEY(
             "red") "<example dice='1 1' result='0'/></rule>",
         "unit 'ninja'"},
        {"<rule id='r'>" SHOT("ninja") "</rule>", "unit 'ninja'"},
        {"<rule id='r'>" SHOT("red") "<odds inputs='firer=Ninja'/></rule>", "unit 'ninja'"},
        {"<rule id='r' in='reference'>" SHOT(
             "red") "<example inputs='firer=Ninja' dice='2' result='1'/></rule>",
         "unit 'ninja'"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        test_contains(messages(*state, cases[i][0]),
                      arena_printf(*state, "error: this gives away the secret %s", cases[i][1]),
                      true, cases[i][0], __LINE__);
    }
    assert_contains(messages(*state,
                             "<side id='b'><unit name='Scout'><stat name='Aim' value='2' for='gm'/>"
                             "<note><value of='unit.aim'/></note></unit></side>"),
                    "error: this gives away a secret");
}

static void prose_may_stand_for_steps_that_rest_on_secrets(void **state) {
    const Kit *kit =
        test_kit(*state, SECRETS
                 "<rule id='r' in='reference'><p>Ask the umpire.</p><muster id='f' units='ninja'/>"
                 "<result value='left(f) + v'/></rule>");
    assert_contains(test_document_text(*state, kit, "reference"), "Ask the umpire.");
}

/* Foot hit on a half of their rolls, and the ninja on five sixths. */
static void each_reader_musters_the_units_that_they_know(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    const Kit *kit = test_kit_with(*state,
                                   SECRETS "<rule id='r' in='none'>" VOLLEY(
                                       "red") "</rule><p>Mean <mean rule='r' decimals='2'/>.</p>",
                                   (PrintOptions){0}, &diagnostics);
    assert_contains(test_messages(&diagnostics),
                    "warning: this muster holds the secret unit 'Ninja'");
    assert_contains(test_document_text(*state, kit, "game-master"), "Mean 1.33.");
    assert_contains(test_document_text(*state, kit, "reference"), "Mean 0.50.");
    assert_ptr_not_equal(kit->costly_odds, kit->public->costly_odds);
}

static void a_sweep_passes_over_secret_units(void **state) {
    const Kit *kit = test_kit(*state, SECRETS "<rule id='r'>" SHOT("foot ninja") "</rule>");
    const char *odds = test_document_text(*state, kit, "odds");
    assert_contains(odds, "50");
    assert_lacks(odds, "83");
    assert_lacks(odds, "Ninja");
    assert_contains(test_document_text(*state, kit, "game-master"), "83");
}

static void a_rule_may_test_for_a_word_that_only_a_secret_has(void **state) {
    const Kit *kit = test_kit(*state, "<table id='t' for='gm'>d6 | Sky\n1..6 | Hail</table>"
                                      "<rule id='r'><result value='Hail' say='Look up.'/></rule>");
    assert_contains(test_document_text(*state, kit, "reference"), "Look up.");
}

static void
a_rule_that_only_a_secret_house_rule_makes_sound_is_not_dropped_in_silence(void **state) {
    assert_contains(
        test_kit_messages(
            *state,
            "<use file='tests/resolve/standing-orders.xml'/>"
            "<rule id='forecast' for='gm'><input id='n' values='1'/><result value='n'/></rule>"
            "<rule id='r'><result value='forecast(1)'/></rule>"),
        "the rule 'r' makes no sense without some secret");
}

static void the_game_master_gets_a_secret_house_value_and_the_original(void **state) {
    const Kit *kit = test_kit_with(*state,
                                   "<use file='tests/resolve/standing-orders.xml'/><role "
                                   "id='red'/><value id='pace' for='red'>7</value>",
                                   (PrintOptions){0}, &(Diagnostics){.arena = *state});
    assert_contains(test_document_text(*state, kit, "reference"), "a die and 4 miles");
    assert_contains(test_document_text(*state, kit, "brief-red"), "a die and 7 miles");
    const char *all = text_fold(*state, test_document_text(*state, kit, "game-master"));
    assert_contains(all, "secret: red 7 (");
    assert_contains(all, "everyone else 4) miles");
}

static void a_secret_word_in_a_public_list_reaches_its_reader(void **state) {
    const Kit *kit = test_kit(*state, "<role id='spy'/><modifiers id='m'><modifier id='a' "
                                      "add='1'>Cover <b for='spy'>or a cloak</b>"
                                      "</modifier></modifiers><rule id='r'><input id='b' "
                                      "modifiers='m'/><result value='d6 + b'/></rule>");
    assert_contains(test_document_text(*state, kit, "brief-spy"), "Cover or a cloak");
    assert_lacks(test_document_text(*state, kit, "reference"), "cloak");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_way_of_telling_is_an_error),
        ARENA_TEST(prose_may_stand_for_steps_that_rest_on_secrets),
        ARENA_TEST(each_reader_musters_the_units_that_they_know),
        ARENA_TEST(a_sweep_passes_over_secret_units),
        ARENA_TEST(a_rule_may_test_for_a_word_that_only_a_secret_has),
        ARENA_TEST(a_rule_that_only_a_secret_house_rule_makes_sound_is_not_dropped_in_silence),
        ARENA_TEST(the_game_master_gets_a_secret_house_value_and_the_original),
        ARENA_TEST(a_secret_word_in_a_public_list_reaches_its_reader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
