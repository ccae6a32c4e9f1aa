#include <math.h>

#include "generator/resolve/maps/map_content.h"
#include "generator/resolve/maps/map_reading.h"
#include "tests/support/kit.h"
#include "tests/support/test.h"

#define SIDES                                                                                      \
    "<side id='red' name='Redcoats'><unit name='Foot'/></side>"                                    \
    "<side id='blue' name='Bluecoats'><unit name='Horse'/></side>"                                 \
    "<role id='spy' name='Spy'/><role id='other' name='Other'/>"

static const char *scenario(Arena *arena, const char *attributes, const char *features) {
    return arena_printf(arena, SIDES "<map width='72' height='48' %s>%s</map>", attributes,
                        features);
}

static Resolver *resolver_for(Arena *arena, const Kit *kit, const char *role) {
    Diagnostics *diagnostics = ARENA_NEW(arena, Diagnostics);
    diagnostics->arena = arena;
    return resolver_new(arena, kit, (Audience){role ? kit_role(kit, role) : NULL}, "map",
                        diagnostics);
}

static MapView view_of(Arena *arena, const char *features) {
    const Kit *kit = test_kit(arena, scenario(arena, "", features));
    return map_read(arena, kit, kit->maps.items[0], &(Diagnostics){.arena = arena}).view;
}

static void the_key_may_not_name_a_secret_side(void **state) {
    const char *xml = "<side id='x' name='Hidden' for='gm'><unit name='Foot'/></side><map "
                      "width='9' height='9'><entry at='0,3' side='x'/></map>";
    assert_contains(test_kit_messages(*state, xml), "error");
}

static void places_are_read_as_people_type_them(void **state) {
    const char *const typed[] = {"-1,2 3.5,4",    " (−1, 2), (3.5, 4) ", "-1 2 3.5 4",
                                 "-1,2;\n3.5,4;", "-1″,2″ 3.5″,4″",      "-1,2 -1,2 3.5,4"};
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        Course road = view_of(*state, arena_printf(*state, "<road points='%s'/>", typed[i]))
                          .features.items[0]
                          .points;
        assert_int_equal(road.points.count, 2);
        assert_memory_equal(road.points.items, ((Point[]){{-1, 2}, {3.5, 4}}), 2 * sizeof(Point));
    }
}

static void what_is_left_unsaid_is_worked_out(void **state) {
    MapView view =
        view_of(*state, "<bridge at='20,20'/><entry at='70,20'/><entry at='0,0' "
                        "heading='South-East'/><entry at='0,9' heading='90°'/>"
                        "<cliff points='68,30 68,40'/><building at='5,5' size='6 x 2'/>"
                        "<road points='10,10 30,30'/><river points='0,20 40,20' width='5'/><hill "
                        "points='50,25 70,25 70,45 50,45'/>");
    const Feature *features = view.features.items;
    const double angles[] = {45, 180, 45, 0};
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        assert_true(fabs(features[i].angle - angles[i]) < 1e-6);
    }
    assert_true(features[0].length == 7);
    /* Northwards, which has the hill's foot on its right. */
    assert_true(features[4].points.points.items[0].y == 40);
    assert_true(features[5].length == 6 && features[5].width == 2);
}

static void faults_are_reported_at_their_place(void **state) {
    const char *const cases[][2] = {
        {"<road points='1,2 3,four'/>", "test.xml:2:21: error: 'four' is not a number"},
        {"<road points='1,2 3'/>", "2:19: error: a place needs just two numbers"},
        {"<road points='1,5,2,5 3,4'/>", "a point in decimals"},
        {"<road points='1,2'/>", "a line needs two places"},
        {"<road points=' '/>", "no place is given"},
        {"<road points='1,2 300,4'/>", "2:19: error: this place is off the table"},
        {"<road points='-9,2 -5,4'/>", "all of this lies off the table"},
        {"<road points='1,2 3,4' width='0'/>", "the width of a road must be more than 0"},
        {"<river points='1,2 3,4' width='99'/>", "more than the table's"},
        {"<woods points='1,1 2,2 3,3'/>", "enclose no ground"},
        {"<hill points='1,1 9,1 9,9' contours='40'/>", "from 1 to 9 contours"},
        {"<spot at='73,1'/>", "off the table"},
        {"<spot at='1,1 2,2'/>", "just two numbers"},
        {"<spot at='1,1' symbol='hrose'/>", "horse"},
        {"<spot at='1,1' side='redd'/>", "no side called 'redd'"},
        {"<building at='9,9' size='0,3'/>", "size must be more than 0"},
        {"<entry at='0,9' heading='up'/>", "'up' is not a heading"},
        {"<label at='9,9'/>", "has no words"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *xml = scenario(*state, "", arena_printf(*state, "\n%s", cases[i][0]));
        assert_contains(test_kit_messages(*state, xml), cases[i][1]);
    }
    assert_contains(test_kit_messages(*state, scenario(*state, "cell='0.1'", "")),
                    "a grid this fine");
    assert_contains(test_kit_messages(*state, "<map width='1' height='900'/>"), "too narrow");
    assert_contains(test_kit_messages(*state, "<map width='-4' height='9'/>"), "more than 0");
}

static void a_map_too_full_to_draw_is_refused(void **state) {
    Buffer woods = {.arena = *state};
    Buffer places = {.arena = *state};
    for (int i = 0; i <= 200; i++) {
        buffer_add_string(&woods, "<woods points='0,0 72,0 72,48'/>");
        buffer_printf(&places, "%d,1 ", i % 2);
    }
    assert_contains(test_kit_messages(*state, scenario(*state, "", buffer_text(&woods))),
                    "too crowded");
    const char *road = arena_printf(*state, "<road points='%s'/>", buffer_text(&places));
    assert_contains(test_kit_messages(*state, scenario(*state, "", road)), "at most 200 places");
}

static void terrain_is_counted_for_packing(void **state) {
    const Kit *kit = test_kit(*state, scenario(*state, "",
                                               "<road points='-10,5 30,5'/><road points='0,0 "
                                               "3,4'/><building at='9,9'/><spot at='1,1'/>"));
    MapTerrainList terrain = map_terrain(resolver_for(*state, kit, NULL), kit->maps.items[0]);
    assert_int_equal(terrain.count, 2);
    assert_int_equal(terrain.items[0].count, 2);
    assert_string_equal(terrain.items[0].detail, "35″ in all");
    assert_string_equal(terrain.items[1].name, "Building");
}

static void a_title_that_repeats_its_heading_is_left_out(void **state) {
    const Kit *kit = test_kit(*state, scenario(*state, "title='The Pass'", ""));
    Resolver *resolver = resolver_for(*state, kit, NULL);
    const Node *map = kit->maps.items[0];
    assert_string_equal(resolve_map(resolver, map, "THE PASS")->map->title.string, "");
    assert_string_equal(resolve_map(resolver, map, "Ground")->map->title.string, "The Pass");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_key_may_not_name_a_secret_side),
        ARENA_TEST(places_are_read_as_people_type_them),
        ARENA_TEST(what_is_left_unsaid_is_worked_out),
        ARENA_TEST(faults_are_reported_at_their_place),
        ARENA_TEST(a_map_too_full_to_draw_is_refused),
        ARENA_TEST(terrain_is_counted_for_packing),
        ARENA_TEST(a_title_that_repeats_its_heading_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
