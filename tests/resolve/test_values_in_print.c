/* Values and lists of modifiers on the page, and house rules for them. */
#include "tests/support/kit.h"
#include "tests/support/test.h"

#define ORDERS "<use file='tests/resolve/standing-orders.xml'/>"
#define SHOOTING                                                                                   \
    "<modifiers id='shooting' title='To hit' least='-2' most='2'>"                                 \
    "<modifier id='close' add='1' group='range'>Close</modifier>"                                  \
    "<modifier id='marker' add='-1' times='3'>Each marker</modifier>"                              \
    "<modifier id='long_range' add='-1' group='range'/></modifiers>"
#define SHOT(id)                                                                                   \
    "<rule id='" id "'><input id='b' modifiers='shooting'/><result value='d6 + b'/></rule>"

static const char *reference(Arena *arena, const char *xml) {
    return test_document_text(arena, test_kit(arena, xml), "reference");
}

static void a_value_prints_as_typed_wherever_a_sentence_stands(void **state) {
    const char *text = reference(
        *state,
        "<section title='A'>Foot go <value id='a'>6\"</value>, at <value id='b'>-1</value>."
        "<list><item><value id='c'>2d6</value></item></list>"
        "<note>Saves on <value of='saves[Wall]'/> or <value of='a * b'/>.</note></section>"
        "<table id='saves' in='none'>Cover | Save\nWall | 4+</table>"
        "<rule id='r'><outcome id='Hit'>Lose <value id='d'>3</value> men.</outcome>"
        "<result value='Hit'/><example result='Hit'>Always <value of='c'/>.</example></rule>");
    assert_contains(text, "Foot go 6″, at −1.");
    assert_contains(text, "• 2d6");
    assert_contains(text, "Saves on 4+ or −6.");
    assert_contains(text, "Lose 3 men.");
    assert_contains(text, "Always 2d6.");
}

static void outside_a_sentence_it_only_declares(void **state) {
    static const char *const silent[] = {"%s",
                                         "Words.\n%s\n",
                                         "Words\n\n%s",
                                         "%s\nWords.",
                                         "%s <value id='w'>1</value>\n\nwords",
                                         "<p>Words</p>%s"};
    static const char *const printed[] = {"Words %s", "Words\n%s\n", "%s\nwords",
                                          "%s Words", "Words. %s",   "%s <b>Words</b>"};
    for (size_t i = 0; i < 2 * COUNT_OF(silent); i++) {
        const char *form = i % 2 ? printed[i / 2] : silent[i / 2];
        const char *hole = strstr(form, "%s");
        const char *text = reference(
            *state, arena_printf(*state,
                                 "<value id='top'>88</value><section title='Head'><p>Open.</p>%.*s"
                                 "<value id='v'>77</value>%s</section>",
                                 (int)(hole - form), form, hole + 2));
        test_contains(text, "77", i % 2, form, __LINE__);
        assert_lacks(text, "88");
    }
}

static void a_declaration_among_steps_is_no_prose(void **state) {
    assert_contains(reference(*state, "<rule id='r'>\n<value id='v'>4</value>\n"
                                      "<result value='d6 + v' say='Throw.'/></rule>"),
                    "Throw.");
}

static void a_profiles_note_reads_each_unit(void **state) {
    const Kit *kit = test_kit(
        *state,
        "<profile id='line'><note>Hits on <value of='unit.aim'/>.</note></profile><side name='A'>"
        "<unit name='Foot' profile='line'><stat name='Aim' value='4+'/></unit>"
        "<unit name='Horse' profile='line'><stat name='Aim' value='5+'/></unit></side>");
    static const char *const documents[] = {"cards", "forces"};
    for (size_t i = 0; i < COUNT_OF(documents); i++) {
        const char *text = test_document_text(*state, kit, documents[i]);
        assert_contains(text, "Hits on 4+.");
        assert_contains(text, "Hits on 5+.");
    }
}

static void faults_are_reported_though_nothing_prints_them(void **state) {
    static const char *const cases[][2] = {
        {"<value id='mend_on'>4</value><p in='none'><value of='mend_no'/></p>", "mend_on"},
        {"<p in='none'><value of='d6'/></p>", "cannot roll dice"},
        {"<profile id='p'><note in='none'><value of='unit.aim'/></note></profile><side name='A'>"
         "<unit name='Foot' card='no' profile='p'/><unit name='Horse'><stat name='Aim' value='1'/>"
         "</unit></side>",
         "Foot"},
        {"<value of='2'/>", "prints nowhere"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(test_kit_messages(*state, cases[i][0]), cases[i][1]);
    }
}

static void a_house_value_prints_in_the_used_sentence(void **state) {
    static const char *const rules[] = {ORDERS "<value id='pace'>7</value>",
                                        "<value id='pace'>7</value>" ORDERS,
                                        ORDERS "<p>We go <value id='pace'>7</value> miles.</p>"};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        /* 2.5 + 7 */
        const char *text = reference(
            *state, arena_printf(*state, "%s<p>Mean <mean rule='march' inputs='ground=0'/>.</p>",
                                 rules[i]));
        assert_contains(text, "a die and 7 miles");
        assert_contains(text, "Mean 9.5.");
    }
}

static void a_value_outlives_the_rule_that_it_stood_in(void **state) {
    const char *text = reference(
        *state, ORDERS
        "<rule id='march'>Go <value of='pace * 2'/> miles.<result value='pace * 2'/></rule>");
    assert_contains(text, "Go 8 miles.");
    assert_lacks(text, "column");
}

static void a_house_list_takes_the_place_of_the_used_one(void **state) {
    const char *text =
        reference(*state, ORDERS
                  "<modifiers id='going'><modifier id='ice' add='-2'>Ice</modifier></modifiers>");
    assert_contains(strstr(text, "A column marches"), "−2 Ice");
    assert_lacks(text, "Mud");
}

static void a_list_shows_alternatives_counts_and_limits(void **state) {
    assert_contains(reference(*state, SHOOTING),
                    "To hit +1 Close or −1 Long range −1 Each marker (up to 3 times) "
                    "The total is never below −2 or above +2.");
}

static void a_list_prints_once_with_its_first_rule(void **state) {
    static const char *const cases[][3] = {
        {SHOOTING "<p>Before.</p>" SHOT("first") SHOT("second"), "First", "Second"},
        {SHOT("first") "<section title='Charts'>" SHOOTING "</section><p>End.</p>", "Charts",
         "End."},
        {SHOOTING SHOT("first") "<p>Here:</p><show ref='shooting'/><p>End.</p>", "Here:", "End."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *text = reference(*state, cases[i][0]);
        const char *list = strstr(text, "Each marker");
        require(list);
        assert_lacks(list + 1, "Each marker");
        assert_lacks(list, cases[i][1]);
        assert_contains(list, cases[i][2]);
    }
    assert_contains(reference(*state, SHOOTING "<p>See <ref to='shooting'/>.</p>"), "See To hit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_value_prints_as_typed_wherever_a_sentence_stands),
        ARENA_TEST(outside_a_sentence_it_only_declares),
        ARENA_TEST(a_declaration_among_steps_is_no_prose),
        ARENA_TEST(a_profiles_note_reads_each_unit),
        ARENA_TEST(faults_are_reported_though_nothing_prints_them),
        ARENA_TEST(a_house_value_prints_in_the_used_sentence),
        ARENA_TEST(a_value_outlives_the_rule_that_it_stood_in),
        ARENA_TEST(a_house_list_takes_the_place_of_the_used_one),
        ARENA_TEST(a_list_shows_alternatives_counts_and_limits),
        ARENA_TEST(a_list_prints_once_with_its_first_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
