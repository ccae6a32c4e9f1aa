/* What --versus and diff take to be the same unit, weapon or modifier. */
#include "tests/support/program.h"

#define WEAPON(name, score) "<weapon name='" name "'><stat name='Hit' value='" score "+'/></weapon>"
#define UNIT(name, weapons) "<unit name='" name "'>" weapons "</unit>"
#define SIDE(id, units) "<side id='" id "' name='" id "'>" units "</side>"
#define GUARDS UNIT("Guards", WEAPON("Musket", "4"))
#define MILITIA(score) UNIT("Militia", WEAPON("Musket", score))
/* The weapon comes first, since its unit need not. */
#define FIRE(sides)                                                                                \
    "<scenario format='1'>" sides "<rule id='fire'><input id='gun' weapons='firer'/>"              \
    "<input id='firer' units='all'/><result value='d6 at least gun.hit'/></rule></scenario>"
#define AIM(limits, modifiers)                                                                     \
    "<scenario format='1'><modifiers id='m' " limits ">" modifiers                                 \
    "<modifier id='close' add='+1'>Close</modifier></modifiers><rule id='fire'>"                   \
    "<input id='bonus' modifiers='m'/><result value='d6 + bonus at least 5'/></rule></scenario>"
#define MODIFIER(id, add) "<modifier id='" id "' add='" add "'>So</modifier>"

static Run compare(Arena *arena, const char *before, const char *after, const char *command) {
    const char *folder = test_folder_with(arena, "a.xml", before);
    test_write(arena, folder, "b.xml", after);
    return test_run(arena, folder, "adjutant %s", command);
}

static const char *moves(Arena *arena, const char *before, const char *after) {
    return assert_clean(compare(arena, before, after, "diff a.xml b.xml --csv"));
}

static void a_weapon_is_paired_within_its_unit(void **state) {
    const char *before = FIRE(SIDE("red", GUARDS MILITIA("5")));
    const char *after = FIRE(SIDE("red", GUARDS MILITIA("2")));
    assert_string_equal(moves(*state, before, after),
                        "change,rule,inputs,result,old,new,difference,remark\n"
                        "moved,fire,gun=Musket firer=Militia,0,66.6667,16.6667,-50.0000,\n"
                        "moved,fire,gun=Musket firer=Militia,1,33.3333,83.3333,50.0000,\n");
    assert_contains(
        assert_clean(compare(*state, before, after,
                             "odds a.xml fire firer=Militia --versus b.xml --markdown")),
        "| 1 | 33.33% | 1/3 | 83.33% | 5/6 | +50.00 |");
}

static void a_unit_is_paired_by_id_or_by_side_and_name(void **state) {
    const char *gained = moves(*state, FIRE(SIDE("red", MILITIA("5"))),
                               FIRE(SIDE("blue", MILITIA("6")) SIDE("red", MILITIA("4"))));
    assert_contains(gained, "firer=Militia (red),1,33.3333,50.0000,");
    assert_contains(gained, "came,fire,,,,,,values: gun=Musket of Militia (blue)\n");
    assert_contains(
        moves(*state, FIRE(SIDE("red", "<unit id='x' name='Old'>" WEAPON("Bow", "5") "</unit>")),
              FIRE(SIDE("red", "<unit id='x' name='New'>" WEAPON("Bow", "4") "</unit>"))),
        "firer=New,1,33.3333,50.0000,");
}

static const char armoury[] =
    FIRE(SIDE("red", GUARDS UNIT("Scouts", WEAPON("Rifle", "3"))
                         UNIT("Horse", WEAPON("Pistol", "6") WEAPON("Musket", "5"))));

static Run versus(Arena *arena, const char *inputs) {
    return compare(arena, armoury, armoury,
                   arena_printf(arena, "odds a.xml fire --markdown %s", inputs));
}

static void another_unit_brings_its_own_weapon(void **state) {
    assert_contains(assert_clean(versus(*state, "firer=Guards --versus firer=Scouts")),
                    "| 1 | 50.00% | 1/2 | 66.67% | 2/3 |");
    assert_contains(assert_clean(versus(*state, "firer=Guards --versus firer=Horse")),
                    "| 1 | 50.00% | 1/2 | 33.33% | 1/3 |");
    assert_contains(assert_clean(versus(*state, "firer=Horse gun=Pistol --versus gun=Musket")),
                    "| 1 | 16.67% | 1/6 | 33.33% | 1/3 |");
    const Run in_doubt = versus(*state, "firer=Scouts --versus firer=Horse");
    assert_status(in_doubt, 1);
    assert_contains(in_doubt.err, "a value of its own in the --versus, as gun=");
}

static void named_modifiers_are_added_up_anew(void **state) {
    const char *before = AIM("", MODIFIER("aim", "+1") MODIFIER("smoke", "-1"));
    const char *after = AIM("most='2'", MODIFIER("aim", "+2") MODIFIER("fog", "-1"));
    const char *table = assert_clean(
        compare(*state, before, after, "odds a.xml fire bonus=aim --versus b.xml --markdown"));
    assert_contains(table, "| 1 | 50.00% | 1/2 | 66.67% | 2/3 |");
    assert_contains(table, "bonus=aim (2)");
    assert_status(compare(*state, before, after, "odds a.xml fire bonus=smoke --versus b.xml"), 1);
    assert_contains(
        compare(*state, before, after, "odds a.xml fire bonus=aim,none --versus b.xml").err,
        "total for total");
    const char *changes = assert_clean(compare(*state, before, after, "diff a.xml b.xml"));
    assert_contains(changes, "modifier changed: aim of m, from +1 to +2\n");
    assert_contains(changes, "modifier went: smoke of m, -1\n");
    assert_contains(changes, "modifier came: fog of m, -1\n");
    assert_contains(changes, "limits changed: m, from any..any to any..2\n");
}

static void an_impossible_result_is_a_dash_among_bounds(void **state) {
    const char *table = assert_clean(compare(*state, "", "", "roll 'd6!' --versus d6 --markdown"));
    assert_contains(table, "| 6 | - | 16.67% | +16.67 |");
    assert_contains(table, "a dash is impossible, or rarer than");
}

/* Past the rows of d20!, d6! has far less left than its own rest of 1 in 1,679,616. */
static void the_rest_is_what_lies_past_the_last_row(void **state) {
    assert_contains(
        assert_clean(compare(*state, "", "", "roll 'd6!' --versus 'd20!' --all --markdown")),
        "| rest | &lt;0.01% | 1 in 1,067,000 |");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_weapon_is_paired_within_its_unit),
        ARENA_TEST(a_unit_is_paired_by_id_or_by_side_and_name),
        ARENA_TEST(another_unit_brings_its_own_weapon),
        ARENA_TEST(named_modifiers_are_added_up_anew),
        ARENA_TEST(the_rest_is_what_lies_past_the_last_row),
        ARENA_TEST(an_impossible_result_is_a_dash_among_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
