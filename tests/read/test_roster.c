#include "tests/support/importing.h"
#include "tests/support/program.h"
#include "tests/support/zip.h"

static const char *column(Arena *arena) {
    const char *const roster = test_read(arena, "tests/read", "column.ros");
    require(roster);
    return roster;
}

static const char *import_text(Arena *arena, const char *roster) {
    return test_import(arena, test_bytes(roster), false);
}

static void units_figures_and_points_add_up(void **state) {
    const char *const xml = import_text(*state, column(*state));
    assert_contains(xml, "title=\"Flying column\" subtitle=\"Tin Soldiers\"");
    assert_contains(
        xml,
        "<side id=\"ruritania\" name=\"Ruritania\">\n    <note title=\"Doctrine\">Bold</note>");
    assert_contains(xml, "<unit name=\"Doctrine\" points=\"10\" card=\"no\" counter=\"no\"/>");
    assert_contains(xml, "<unit name=\"The Blues\" type=\"Core\" figures=\"9\" points=\"57.5\">");
    assert_contains(xml, "<brigade name=\"Train\">\n      <unit name=\"Traction engine\" "
                         "figures=\"1\" points=\"50\">");
    assert_lacks(xml, "the roster says");
}

static void profiles_become_tables_and_notes(void **state) {
    const char *const xml = import_text(*state, column(*state));
    assert_contains(xml, "<model name=\"Officer\">\n          <stat name=\"Move\" value='6\"'/>");
    assert_contains(xml, "<model name=\"Private\" count=\"8\">");
    assert_contains(xml, "<weapon name=\"Rifle\" count=\"8\" group=\"Weapons\">");
    assert_contains(
        xml, "<stat name=\"Dice\" value=\"1\"/>\n          <note>Slow to reload, bayonet</note>");
    assert_contains(xml, "points=\"50\">\n        <stat name=\"Move\" value='4\"'/>");
    assert_contains(xml, "<stat name=\"Crew\" value=\"-\"/>\n        <model name=\"Boiler bursts\" "
                         "group=\"Mishap\">");
    assert_contains(
        xml, "<note title=\"Options\">2× Whistle</note>\n        <note>Borrowed from Ann.</note>");
    assert_contains(xml, "<note title=\"Volley\">Once a game, fire twice.</note>");
    assert_contains(xml, "<note title=\"Rules\">Steady</note>");
    assert_contains(xml, "<p title=\"Steady\">Ignore the first hit.</p>");
    assert_contains(xml,
                    "<p title=\"Homeland\">Reroll the first test.</p>\n    <p>Then carry on.</p>");
    assert_contains(xml, "<note title=\"Keywords\">Infantry</note>");
    assert_contains(xml, "warning: the emoji in this roster");
    assert_contains(xml, "warning: the rule 'Unused' is hidden in this roster, and is left out");
    assert_lacks(strstr(xml, "<?xml"), "Unused");
}

static void the_content_tells_a_zip_from_plain_xml(void **state) {
    const char *const members[] = {"__MACOSX/._a.ros", "junk", "a.ros", column(*state), NULL};
    assert_string_equal(test_import(*state, test_zip(*state, members), false),
                        import_text(*state, column(*state)));
}

static void a_long_ability_is_named_and_printed_once(void **state) {
    const char *const unit = arena_printf(
        *state,
        "<selection name='Hero' type='model'><costs><cost name='gold' "
        "value='30'/></costs><profiles>"
        "<profile name='Saga'><characteristics><characteristic "
        "name='Text'>%02000d</characteristic></characteristics></profile></profiles></selection>",
        0);
    const char *const xml =
        import_text(*state, arena_printf(*state,
                                         "<roster><costs><cost name='gold' "
                                         "value='480'/></costs><forces><force><selections>%s%s</"
                                         "selections></force></forces></roster>",
                                         unit, unit));
    assert_contains(
        xml, "warning: the roster says that it costs 480 points, but what it lists comes to 60");
    assert_contains(xml, "<note title=\"Rules\">Saga</note>");
    assert_contains(xml, "<p title=\"Saga\">");
    assert_lacks(strstr(xml, "<p title=\"Saga\">") + 1, "<p ");
    assert_lacks(xml, "brigade");
    assert_contains(import_text(*state, "<roster/>"), "error: this roster has no units");
}

static void a_crowded_unit_gets_a_larger_card(void **state) {
    Buffer weapons = {.arena = *state};
    for (int i = 0; i < 15; i++) {
        buffer_printf(
            &weapons,
            "<profile name='⌖ Gun %d' typeName='Weapon'><characteristics><characteristic "
            "name='R'>1</characteristic>"
            "<characteristic name='D'>2</characteristic><characteristic name='Traits'>Heavy (2), "
            "Unreliable</characteristic></characteristics></profile>",
            i);
    }
    const char *const xml = import_text(
        *state,
        arena_printf(
            *state,
            "<roster><forces><force><selections><selection name='Fort' "
            "type='unit'><profiles>%s</profiles>"
            "<rules><rule name='Heavy (X)'><description>Cannot "
            "move.</description></rule></rules></selection></selections></force></forces></roster>",
            weapons.bytes));
    assert_contains(xml, "<cards size=\"a6\"/>");
    assert_contains(xml, "<weapon name=\"⊕ Gun 14\"");
    assert_contains(xml, "<p title=\"Heavy (X)\">Cannot move.</p>");
    assert_lacks(xml, "<note title=\"Rules\">");
}

static const char *import_force(Arena *arena, const char *force) {
    return import_text(
        arena, arena_printf(arena, "<roster><forces><force %s</force></forces></roster>", force));
}

/* Each word in capitals stands in a place of its own. */
static void nothing_is_passed_over(void **state) {
    const char *const roster = test_read(*state, "tests/read", "markers.ros");
    require(roster);
    const char *const xml = import_text(*state, roster);
    assert_lacks(xml, "warning");
    size_t markers = 0;
    for (const char *at = strstr(roster, "QQ"); at; at = strstr(at + 1, "QQ")) {
        assert_contains(xml, arena_copy(*state, at, strspn(at, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")));
        markers++;
    }
    assert_true(markers > 30);
    assert_contains(xml, "<note title=\"Leading\">QQPIKES</note>");
    assert_contains(xml, "<note title=\"Costs\">5 QQSUPPLY</note>");
    assert_contains(xml, "<note title=\"Limits\">500 pts</note>");
    assert_contains(xml, "3× QQDOCTRINE");
}

static void a_force_may_cost_points_itself(void **state) {
    const char *const xml = import_force(
        *state, "name='Hired band'><costs><cost name='pts' value='170'/></costs><selections>"
                "<selection name='Ogre' type='model'/></selections>");
    assert_contains(xml, "<unit name=\"Hired band\" points=\"170\" card=\"no\" counter=\"no\"/>");
    assert_contains(xml, "<note>Hired band</note>");
}

static void what_a_unit_cannot_hold_is_named(void **state) {
    Buffer notes = {.arena = *state};
    for (int i = 1; i <= 401; i++) {
        buffer_printf(&notes, "<selection name='Flag %d' customNotes='Torn'/>", i);
    }
    const char *const xml = import_force(
        *state, arena_printf(*state,
                             "><selections><selection name='Fort' type='model' number='2000000'>"
                             "<selections>%s</selections></selection></selections>",
                             notes.bytes));
    assert_contains(xml, "<note title=\"Flag 399\">Torn</note>\n    </unit>");
    assert_contains(xml, "more than 400 statistics, weapons and notes, so 'Flag 400' is left out");
    assert_contains(xml, "so 'Flag 401' is left out");
    assert_contains(xml, "'Fort' is cut to 1000000 figures");
    assert_contains(xml, "figures=\"1000000\"");
}

static void spare_notes_of_a_side_go_among_the_rules(void **state) {
    Buffer choices = {.arena = *state};
    for (int i = 1; i <= 401; i++) {
        buffer_printf(&choices, "<selection name='Choice %d'/>", i);
    }
    const char *const xml = import_force(
        *state,
        arena_printf(*state, "><selections>%s<selection name='Fort' type='model'/></selections>",
                     choices.bytes));
    assert_contains(xml, "<note>Choice 400</note>");
    assert_contains(xml, "<p>Choice 401</p>");
}

static void a_name_is_made_fit_to_print(void **state) {
    const char *const xml = import_force(
        *state, arena_printf(*state,
                             "><selections><selection name='Fitter👨\u200D🔧' type='model'/>"
                             "<selection name='%0999dé' type='model'/></selections>",
                             0));
    assert_contains(xml, "<unit name=\"Fitter\"");
    assert_contains(xml, "warning: the name of a selection is cut to 1000 bytes");
    assert_contains(xml, arena_printf(*state, "name=\"%0999d\"", 0));
}

static const char *import_levy(Arena *arena, int figures) {
    return import_force(
        arena, arena_printf(arena,
                            "><selections><selection name='Levy' type='model' number='%d'>"
                            "<profiles><profile name='Saga'><description>%0850d</description>"
                            "</profile></profiles></selection></selections>",
                            figures, 0));
}

static void the_boxes_of_a_large_unit_take_room(void **state) {
    assert_contains(import_levy(*state, 2), "<note title=\"Saga\">");
    assert_contains(import_levy(*state, 40), "<p title=\"Saga\">");
}

static void further_rosters_in_a_zip_are_named(void **state) {
    const char *const members[] = {"read me.txt", "Hello",     "a.ros", column(*state),
                                   "b.ros",       "<roster/>", NULL};
    const char *const xml = test_import(*state, test_zip(*state, members), false);
    assert_contains(xml, "warning: 'b.ros' inside this file is left out");
    assert_contains(xml, "The Blues");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(units_figures_and_points_add_up),
        ARENA_TEST(profiles_become_tables_and_notes),
        ARENA_TEST(the_content_tells_a_zip_from_plain_xml),
        ARENA_TEST(a_long_ability_is_named_and_printed_once),
        ARENA_TEST(a_crowded_unit_gets_a_larger_card),
        ARENA_TEST(nothing_is_passed_over),
        ARENA_TEST(a_force_may_cost_points_itself),
        ARENA_TEST(what_a_unit_cannot_hold_is_named),
        ARENA_TEST(a_name_is_made_fit_to_print),
        ARENA_TEST(the_boxes_of_a_large_unit_take_room),
        ARENA_TEST(spare_notes_of_a_side_go_among_the_rules),
        ARENA_TEST(further_rosters_in_a_zip_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
