/* Which numbers a reader takes on trust. */
#include "generator/resolve/drift.h"
#include "tests/support/kit.h"
#include "tests/support/test.h"

#define PROSE(steps) "<rule id='r'><p>Words.</p>" steps "</rule>"
#define CARD(inputs)                                                                               \
    "<rule id='r'><input id='needs' values='1..6'/><input id='move' values='1..12'/>"              \
    "<result value='d6 + move at least needs'/></rule><side name='A'><unit name='Foot' "           \
    "figures='12'>"                                                                                \
    "<stat name='Hits on' value='4+'/><stat name='Move' value='6\"'/><stat name='Wounds' "         \
    "value='1'/>"                                                                                  \
    "<odds rule='r' inputs='" inputs "'/></unit></side>"

static Diagnostics drift_of(Arena *arena, const char *xml) {
    Diagnostics diagnostics = {.arena = arena};
    const Kit *kit = test_kit_with(arena, xml, (PrintOptions){0}, &diagnostics);
    if (diagnostics.errors > 0) {
        fail_msg("%s", test_messages(&diagnostics));
    }
    diagnostics = (Diagnostics){.arena = arena};
    drift_check(arena, kit, &diagnostics);
    diagnostics_sort(&diagnostics);
    return diagnostics;
}

/* The text at each warning, with spaces between. */
static const char *places(Arena *arena, const char *xml) {
    const Diagnostics found = drift_of(arena, xml);
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < found.list.count; i++) {
        const Span span = found.list.items[i].span;
        buffer_printf(&text, "%s%.*s", i > 0 ? " " : "", (int)span.length,
                      span.source->text + span.offset);
    }
    return buffer_text(&text);
}

static void each_hidden_number_gets_a_warning_and_no_other(void **state) {
    static const char *const cases[][2] = {
        {"<rule id='r'><result value='3d6 at least 9'/></rule>", ""},
        {PROSE("<result value='3d6 at least 9'/>"), "3 9"},
        {PROSE("<result value='d20 + d66 - 1 + -1 above 0'/>"), ""},
        {PROSE("<value id='a'>2d6+3</value><value id='b'>4+</value><result value='a at least b'/>"),
         ""},
        {PROSE("<input id='n' values='2..9'/><roll dice='n d6' each='4+' reroll='1' "
               "id='h'/><result value='h'/>"),
         "4+"},
        {PROSE("<result value='4d6kh3'/>"), "4 d6kh3"},
        {PROSE("<result value='d8 in (4..6)'/>"), "4..6"},
        {PROSE("<repeat times='5'><if test='d6 is 6'><result value='-2'/></if></repeat><result "
               "value='0'/>"),
         "5 6 -2"},
        {PROSE("<muster id='m' units='a'/><roll by='m' dice='2d6' each='die is 5' id='h'/>"
               "<lose from='m' figures='h + 7'/><result value='left(m)'/>") "<side id='a'><unit "
                                                                            "name='Foot' "
                                                                            "figures='12'/></side>",
         "2 5 7"},
        {"<rule id='r'><set id='a' to='5'/><set id='b' to='7' say='Seven.'/><result value='a + "
         "b'/></rule>",
         "7"},
        {"<rule id='r'><roll dice='3d6'><read id='a' each='die is 5' say='Count fives.'/>"
         "<read id='b' each='die is 6'/></roll><result value='a + b'/></rule>",
         "5"},
        {"<rule id='r' in='none'><p>Words.</p><result value='7'/></rule>", ""},
        {"<rule id='r' in='none'><p>Words.</p><result value='7'/></rule><show ref='r'/>", "7"},
        {PROSE(
             "<result value='helper()'/>") "<rule id='helper' in='none'><result value='8'/></rule>",
         "8"},
        {CARD("needs=4 move=12"), "4 12"},
        {CARD("needs=5 move=8"), "8"},
        {CARD("needs=1 move=6..8"), ""},
        {CARD("needs=4,5, move=6"), "6"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(places(*state, cases[i][0]), cases[i][1]);
    }
}

static const char *said(Arena *arena, const char *xml) {
    const Diagnostics found = drift_of(arena, xml);
    return test_messages(&found);
}

static void the_hint_shows_what_to_write(void **state) {
    const char *text =
        said(*state, "<rule id='mend'>Any <value id='easy'>4+</value> does it."
                     "<set id='done' to='d6 at least 4'/><result value='done'/></rule>");
    assert_contains(text,
                    "write <value id=\"mend_done\">4</value> in the prose, and mend_done here");
    assert_contains(text, "or write easy");
    text = said(*state, PROSE("<roll dice='d6' reroll='2' each='4+' id='h'/><result value='h'/>"));
    assert_contains(text, "<value id=\"r_h\">2</value> in the prose, and die is r_h here");
    assert_contains(text, "<value id=\"r_h_2\">4+</value> in the prose, and r_h_2 here");
    text = said(*state, PROSE("<choose id='n' values='1..3' seek='highest'/><result value='n'/>"));
    assert_contains(text, "and (r_n) here");
    assert_contains(said(*state, CARD("needs=4")), "<value of=\"unit.hits_on\"/>");
    assert_contains(said(*state, CARD("move=8")), "this 8 is not the unit's 'Move', which is 6\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_hidden_number_gets_a_warning_and_no_other),
        ARENA_TEST(the_hint_shows_what_to_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
