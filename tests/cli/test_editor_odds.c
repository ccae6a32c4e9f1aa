/* What the web editor is told of a game's rules and their odds. */
#include "rules/base/text.h"
#include "tests/support/json_paths.h"
#include "tests/support/program.h"

static const char GAME[] =
    "<scenario format='1'><role id='red' name='Red'/>"
    "<side id='reds' name='Reds'>"
    "<unit name='Guards, 1st'><weapon name='Rifles'><stat name='Shots' value='2'/></weapon></unit>"
    "<unit name='Scouts'><weapon name='Rifles'><stat name='Shots' value='6'/></weapon></unit>"
    "<unit name='Porters'/>"
    "<unit name='Ambushers' for='gm'><weapon name='Bows'><stat name='Shots' value='4'/></weapon>"
    "</unit></side>"
    "<modifiers id='aim' least='-2'>"
    "<modifier id='close' add='+1' group='range'>Close <b>range</b></modifier>"
    "<modifier id='marker' add='-1' times='3'/></modifiers>"
    "<p for='gm'>It springs on <value id='spring'>5+</value>.</p>"
    "<rule id='volley'><input id='figures' values='1..9000000000000000000'/>"
    "<input id='needs' values='4..6' label='Score needed'/><result value='needs'/>"
    "<example inputs='figures=3 needs=5' result='5'/></rule>"
    "<rule id='shot'><input id='bonus' modifiers='aim'/><outcome id='Miss' tone='bad'/>"
    "<outcome id='Hit' label='Struck' tone='good'/>"
    "<result value='Hit' if='d6 + bonus at least 5'/><result value='Miss'/></rule>"
    "<rule id='burst'><input id='firer' units='reds'/><input id='gun' weapons='firer'/>"
    "<roll dice='(gun.shots) d6' each='4+' id='hits'/><result value='hits'/></rule>"
    "<rule id='gamble'><roll dice='d4' id='first'/>"
    "<choose id='choice' values='Keep Again' seek='highest'/>"
    "<result value='first' if='choice is Keep'/><result value='d4'/></rule>"
    "<rule id='wait'><repeat counter='turn' until='d2 is 1'/><result value='turn'/></rule>"
    "<rule id='trap' in='gm'><result value='d6 at least spring'/></rule>"
    "</scenario>";

static const char *editor(Arena *arena, const char *arguments) {
    return assert_clean(
        test_run(arena, test_folder_with(arena, "g.xml", GAME), "adjutant editor %s", arguments));
}

#define CHECK(arguments, ...) assert_json(*state, editor(*state, arguments), __VA_ARGS__)

static void a_form_has_each_kind_of_input(void **state) {
    CHECK("rule-forms g.xml", {"0 rules 0 title", "Volley"},
          {"0 rules 0 inputs 0 options 0 last", "9000000000000000000"},
          {"0 rules 0 inputs 1 label", "Score needed"}, {"0 rules 0 inputs 1 first", "5"},
          {"0 rules 1 inputs 0 modifiers 0 label", "Close range"},
          {"0 rules 1 inputs 0 modifiers 0 group", "range"},
          {"0 rules 1 inputs 0 modifiers 1 amount", "−1"},
          {"0 rules 1 inputs 0 modifiers 1 times", "3"}, {"0 rules 1 inputs 0 least", "−2"},
          {"0 rules 2 inputs 0 options 1 side", "Reds"},
          {"0 rules 2 inputs 0 options 2 value", "Ambushers"},
          {"0 rules 2 inputs 1 options 1 bearer", "Scouts"}, {"0 rules 5 id", "trap"});
}

static void a_decimal_comma_is_not_sent_to_number(void **state) {
    const char *folder =
        test_folder_with(*state, "g.xml",
                         "<scenario format='1'><side name='Reds'><unit id='tanks' name='Tanks'>"
                         "<stat name='Attack' value='6,5'/></unit></side>"
                         "<rule id='r'><input id='u' units='all'/>"
                         "<result value='u.attack * 2'/></rule></scenario>");
    const char *said =
        test_run(*state, folder, "adjutant editor chances --file=g.xml --rule=r --input=u=Tanks")
            .out;
    assert_contains(said, "rules use whole numbers");
    assert_lacks(said, "number(...)");
}

static void a_second_unit_starts_as_an_enemy(void **state) {
    const char *folder =
        test_folder_with(*state, "g.xml",
                         "<scenario format='1'><side name='Reds'><unit name='Guards' figures='2'/>"
                         "<unit name='Scouts' figures='3'/></side>"
                         "<side name='Blues'><unit name='Lancers' figures='4'/></side>"
                         "<rule id='melee'><input id='a' units='all'/><input id='b' units='all'/>"
                         "<result value='a.figures - b.figures'/></rule></scenario>");
    const char *text = assert_clean(test_run(*state, folder, "adjutant editor rule-forms g.xml"));
    assert_json(*state, text, {"0 rules 0 inputs 0 first", "Guards"},
                {"0 rules 0 inputs 1 first", "Lancers"});
}

static void a_player_gets_nothing_that_rests_on_a_secret(void **state) {
    static const char *const readers[] = {"red", "players", "nobody"};
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        CHECK(arena_printf(*state, "rule-forms g.xml --as %s", readers[i]),
              {"0 rules 2 inputs 0 options 2", "none"}, {"0 rules 5", "none"});
    }
    CHECK("chances --as red --file g.xml --rule trap --dice spring --dice 'trap()'",
          {"answers 2 messages 0 severity", "error"}, {"chart", "none"});
}

static void dice_have_their_textbook_odds(void **state) {
    CHECK("chances --dice 4d6kh3", {"answers 0 mean fraction", "15869/1296"},
          {"answers 0 median", "12"}, {"chart rows 15 label", "18"},
          {"chart rows 15 cells 0 exactly fraction", "7/432"},
          {"chart rows 1 cells 0 at_most fraction", "5/1296"},
          {"chart rows 1 cells 0 at_least fraction", "1295/1296"});
    CHECK("chances --dice '2d6 >= 10'", {"chart rows 0 label", "Yes"},
          {"chart rows 0 cells 0 exactly text", "16.67%"}, {"answers 0 mean", "none"});
    CHECK("chances --dice 'd6!'", {"answers 0 method", "bounded"}, {"chart rows 5 label", "7"},
          {"chart rows 5 cells 0 at_least text", "16.67%"},
          {"chart rows 5 cells 0 at_least fraction", "none"});
}

static void a_mistake_in_one_expression_leaves_the_others(void **state) {
    CHECK("chances --dice d4 --dice '1 + oops' --dice d8", {"answers 1 messages 0 column", "5"},
          {"answers 1 method", "none"}, {"chart rows 7 cells 0 exactly text", "0%"},
          {"chart rows 0 cells 1 exactly difference", "-12.50"},
          {"chart rows 5 cells 0 at_most text", "100%"});
}

static void inputs_are_read_as_the_form_gives_them(void **state) {
    CHECK("chances --file g.xml --rule shot --input 'bonus=3*marker'",
          {"answers 0 inputs 0 value", "−2"}, {"chart rows 0 label", "Struck"},
          {"chart rows 0 cells 0 exactly text", "0%"});
    CHECK("chances --file g.xml --rule burst --input gun=Rifles --input 'firer=Guards, 1st' "
          "--rule burst --input firer=Scouts --input gun=Rifles "
          "--rule burst --input firer=Scouts --input gun=Bows",
          {"answers 0 mean fraction", "1"}, {"answers 1 mean fraction", "3"},
          {"answers 2 messages 0 message", "the input 'gun' cannot be 'Bows'"});
    CHECK("chances --file g.xml --rule gamble",
          {"answers 0 plan tables 0 cells", "[\"1–2\",\"3–4\"]"});
}

static void long_lists_are_summed_up_or_paged(void **state) {
    CHECK("chances --dice d1000", {"chart rows 1 label", "51–100"}, {"chart rows 1 from", "50"},
          {"chart rows 1 cells 0 at_least fraction", "19/20"},
          {"chart rows 1 cells 0 at_most fraction", "1/10"});
    CHECK("chances --dice d1000 --from 950", {"chart rows 0 cells 0 at_least fraction", "1/20"},
          {"chart earlier", "850"}, {"chart later", "none"}, {"chart rows 49 label", "1000"});
    /* More than 14 tosses is the first chance below 1 in 10,000. */
    CHECK("chances --file g.xml --rule wait", {"chart rows 14 label", "15+"},
          {"chart rows 14 cells 0 exactly fraction", "1/16384"},
          {"chart rows 14 cells 0 exactly text", "0.01%"});
    CHECK("chances --dice '500d2cs2' --from 0", {"chart rows 0 cells 0 exactly long", "true"},
          {"chart rows 0 cells 0 exactly text", "<0.01%"});
    /* 2 to the power of 500 starts so. */
    assert_contains(editor(*state, "chances --dice 500d2cs2 --from 0 --in-full 0"),
                    "\"1/3273390607896141870");
}

static void past_a_limit_there_is_an_estimate(void **state) {
    CHECK("chances --limit states=5 --dice 'd20 + d20 * d20 > 0'", {"answers 0 past_limit", "true"},
          {"chart", "none"});
    /* It could not roll so many dice either. */
    CHECK("chances --dice 10001d6", {"answers 0 past_limit", "false"},
          {"answers 0 messages 0 severity", "error"});
    /* Wilson's interval for n of n starts at n / (n + 1.96²). */
    CHECK("chances --limit states=5 --dice 'd20 + d20 * d20 > 0' --estimate",
          {"answers 0 method", "estimate"},
          {"chart rows 0 cells 0 exactly interval", "99.96 to 100.00%"},
          {"chart rows 0 cells 0 exactly fraction", "none"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_form_has_each_kind_of_input),
        ARENA_TEST(a_decimal_comma_is_not_sent_to_number),
        ARENA_TEST(a_second_unit_starts_as_an_enemy),
        ARENA_TEST(a_player_gets_nothing_that_rests_on_a_secret),
        ARENA_TEST(dice_have_their_textbook_odds),
        ARENA_TEST(a_mistake_in_one_expression_leaves_the_others),
        ARENA_TEST(inputs_are_read_as_the_form_gives_them),
        ARENA_TEST(long_lists_are_summed_up_or_paged),
        ARENA_TEST(past_a_limit_there_is_an_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
