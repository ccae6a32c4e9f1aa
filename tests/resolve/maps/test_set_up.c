/* The order of battle on maps: blocks, stacks and arrivals; and what else a board may show. */
#include <math.h>
#include <stdlib.h>

#include "generator/resolve/maps/map_content.h"
#include "generator/resolve/maps/map_reading.h"
#include "tests/support/kit.h"
#include "tests/support/marks.h"
#include "tests/support/program.h"

#define ROLES "<role id='spy' name='Spy'>Watch.</role><role id='other' name='Other'>Wait.</role>"
#define FORCE                                                                                      \
    ROLES "<side id='red' name='Red'><formation id='left' name='Left wing'>"                       \
          "<unit name='Ambush' for='spy'/><unit name='Foot' frontage='6' depth='2'/>"              \
          "<unit name='Hussars' type='cavalry' frontage='101.6mm' depth='3'/>"                     \
          "<unit name='Late' arrives='4'/></formation></side>"
#define TABLE(features) "<map width='72' height='48'>" features "</map>"

static MapView view_for(Arena *arena, const char *xml, const char *role) {
    const Kit *kit = test_kit(arena, xml);
    Diagnostics *diagnostics = ARENA_NEW(arena, Diagnostics);
    diagnostics->arena = arena;
    const Audience audience = {role ? kit_role(kit, role) : NULL};
    Resolver *resolver = resolver_new(arena, kit, audience, "map", diagnostics);
    return *resolve_map(resolver, resolver->kit->maps.items[0], NULL)->map;
}

static void assert_block(const Feature *block, Arm arm, Point centre, Size size) {
    assert_int_equal(block->arm, arm);
    assert_true(point_distance(block->points.points.items[0], centre) < 1e-6);
    assert_true(fabs(block->length - size.width) + fabs(block->width - size.height) < 1e-6);
}

static const char *text_of(Arena *arena, const char *xml, const char *document) {
    return marks_publication_text(arena,
                                  test_document(arena, test_kit(arena, xml), document, NULL));
}

/* Facing east, their left is to the north. The line is 6 + 0.6 + 4 wide, from y = 14.7. */
static void a_formation_stands_in_line_and_a_secret_moves_nobody(void **state) {
    const char *const xml = FORCE TABLE("<troops of='Left wing' at='30,20' facing='east'/>");
    for (size_t knows = 0; knows < 2; knows++) {
        const MapView view = view_for(*state, xml, knows ? "spy" : "other");
        assert_int_equal(view.features.count, 3 + knows);
        assert_block(&view.features.items[0], ARM_FOOT, (Point){29, 17.7}, (Size){6, 2});
        assert_block(&view.features.items[1], ARM_HORSE, (Point){28.5, 23.3}, (Size){4, 3});
        assert_string_equal(view.features.items[2 + knows].label.string, "Left wing");
    }
}

/* Alone in their line, the hussars stand at its middle. */
static void troops_of_its_own_take_a_unit_out_of_the_line(void **state) {
    const char *const xml = FORCE TABLE("<troops of='Left wing' at='30,20' facing='east'/>"
                                        "<troops of='Foot' at='10,40' facing='north'/>");
    const MapView view = view_for(*state, xml, "other");
    size_t foot = 0;
    for (size_t i = 0; i < view.features.count; i++) {
        foot += view.features.items[i].arm == ARM_FOOT;
    }
    assert_int_equal(foot, 1);
    assert_block(&view.features.items[0], ARM_HORSE, (Point){28.5, 20}, (Size){4, 3});
}

static void a_unit_has_a_place_of_its_own(void **state) {
    const char *const xml =
        ROLES "<side name='Red'><unit name='Battery' type='artillery' bases='2' "
              "at='10,40'/><unit name='Mines' at='50,9' for='spy'/></side>" TABLE(
                  "<troops of='Mines' at='9,9' label='Decoy'/>");
    const MapView view = view_for(*state, xml, NULL);
    assert_int_equal(view.features.count, 2);
    assert_block(&view.features.items[0], ARM_GUNS, (Point){10, 41}, (Size){3, 2});
    const char *const open = text_of(*state, xml, "map");
    assert_contains(open, "Guns: Red");
    assert_lacks(open, "Mines");
    assert_lacks(open, "Decoy");
    const Kit *kit = test_kit(*state, xml);
    assert_true(map_holds_secret(kit, kit->maps.items[0]));
}

static void an_arrow_says_what_its_reader_may_know(void **state) {
    const char *const xml =
        ROLES "<side name='Red'><formation name='Foy' arrives='3' entry='south'><unit name='A'/>"
              "<unit name='B'/></formation><unit name='Guns'><arrival turn='5' entry='south' "
              "for='spy'/></unit></side>" TABLE("<entry id='south' at='30,48' label='Ford'/>");
    assert_string_equal(view_for(*state, xml, "other").features.items[0].label.string,
                        "Ford\nTurn\u00a03: Foy");
    assert_string_equal(view_for(*state, xml, "spy").features.items[0].label.string,
                        "Ford\nTurn\u00a03: Foy\nTurn\u00a05: Guns");
    const char *const many =
        "<side name='Red'><unit name='A' arrives='1' entry='n'/><unit name='B' arrives='2' "
        "entry='n'/><unit name='C' arrives='4' entry='n'/><unit name='Dragoons' arrives='6' "
        "entry='n'/></side>" TABLE("<entry id='n' at='30,0'/>");
    assert_string_equal(view_for(*state, many, NULL).features.items[0].label.string,
                        "N\nTurns 1, 2, 4, 6");
    assert_contains(text_of(*state, many, "map"), "Dragoons");
}

static void a_board_prints_its_set_up_if_asked(void **state) {
    for (int asked = 0; asked < 2; asked++) {
        const char *const xml = arena_printf(
            *state,
            FORCE "<map columns='5' rows='5' set-up='%s'><troops of='left' hex='0303'/></map>",
            asked ? "yes" : "no");
        const char *const board = text_of(*state, xml, "board");
        assert_int_equal(strstr(board, "Hussars") != NULL, asked);
        assert_lacks(board, "Ambush");
        assert_int_equal(view_for(*state, xml, NULL).features.items[0].counters, 2);
    }
}

static void a_road_runs_off_only_where_it_may(void **state) {
    static const struct {
        const char *said;
        bool start, end;
    } cases[] = {{"yes", true, true}, {"no"}, {"start", true}, {"end", false, true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Course road =
            view_for(*state,
                     arena_printf(*state,
                                  "<map columns='5' rows='5'><road hexes='0301 0305' "
                                  "runs-off='%s'/></map>",
                                  cases[i].said),
                     NULL)
                .features.items[0]
                .points;
        assert_int_equal(road.points.items[0].y < 0, cases[i].start);
        assert_int_equal(road.points.items[road.points.count - 1].y > 5, cases[i].end);
    }
}

static void a_terrain_chart_has_capitals(void **state) {
    const char *const text =
        text_of(*state,
                "<table id='t'>Terrain | Move\nwoods | 2\nmarsh | 3</table><map columns='5' "
                "rows='5' key='t'><objective hex='0202' value='17'/></map>",
                "map");
    assert_contains(text, "Marsh");
    assert_contains(text, "17");
}

/* A black picture at half strength is mid grey where it lies, and nowhere else. */
static void a_picture_lies_under_the_board(void **state) {
    const char *const folder = test_folder_with(
        *state, "a.xml",
        "<scenario format='1'><map columns='8' rows='8' hex-size='1in' board='page'><underlay "
        "file='black.png' at='0,0' size='3,9' fade='50%'/></map></scenario>");
    test_write(*state, folder, "black.svg",
               "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><rect width='9' "
               "height='9'/></svg>");
    test_write(*state, folder, "b.xml",
               "<scenario format='1'><map columns='8' rows='8' hex-size='1in' board='page'>"
               "<underlay file='black.svg' size='3,9' fade='50%'/></map></scenario>");
    const char *const greys = assert_clean(
        test_run(*state, folder,
                 "adjutant build b.xml -o out --only board >/dev/null && for x in 104 354; do "
                 "pdftoppm -r 50 "
                 "-gray -x $x -y 250 -W 1 -H 1 out/board.pdf | tail -c 1 | od -An -tu1; done"));
    char *rest = NULL;
    assert_in_range(strtol(greys, &rest, 10), 110, 135);
    assert_in_range(strtol(rest, NULL, 10), 235, 255);
    assert_contains(test_run(*state, folder, "adjutant check a.xml").err, "black.png");
}

static void each_sheet_has_its_part_of_the_picture(void **state) {
    const char *const folder = test_folder_with(
        *state, "a.xml",
        "<scenario format='1'><map columns='20' rows='16'><underlay file='hill.jpg'/></map>"
        "</scenario>");
    /* The plan, and two sheets by two. */
    assert_string_equal(
        assert_clean(test_run(*state, folder,
                              "cp \"$ROOT\"/tests/look/hill.jpg . && adjutant build a.xml -o out "
                              "--only board >/dev/null && pdfimages -list out/board.pdf | awk "
                              "'$3 == \"image\" { print $1 }' | uniq | xargs")),
        "1 2 3 4 5\n");
}

static void faults_are_reported_at_their_place(void **state) {
    static const char *const cases[][2] = {
        {"<side name='Red'><unit\nentry='soth'/></side>" TABLE("<entry id='south' at='0,0'/>"),
         ":2:8: error: no map has an entry 'soth'"},
        {"<side name='Red'><unit\nat='3,3'/></side>", ":2:5: error: there is no map of a table"},
        {"<side name='Red'><unit at='3,3'\nfrontage='wide'/></side>" TABLE(""),
         ":2:11: error: 'wide' is no"},
        {"<side name='Red'><unit at='3,3'\nfacing='up'/></side>" TABLE(""),
         ":2:9: error: 'up' is not a"},
        {FORCE TABLE("<troops\nof='Husars' at='9,9'/>"), ":2:5: error: there is no unit or"},
        {FORCE TABLE("<troops of='Foot' at='9,9'/><troops of='Hussars'\nat='9,9'/>"),
         ":2:5: warning: 'Hussars' stands on top of other troops"},
        {FORCE TABLE("<troops of='left' at='1,9' facing='north'/>"), "'Foot' would stand off"},
        {FORCE TABLE("<troops of='left' hex='0101'/>"), "error: this map has no numbered hexes"},
        {"<side name='Red'><unit at='3,3' copies='401'/></side>" TABLE(""),
         "places more than 400 units"},
        {"<map columns='5' rows='5'><road hexes='0301 0305' runs-off='up'/></map>", "which ends"},
        {TABLE("<objective at='3,3' value='Much'/>"), "room for three characters"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(test_kit_messages(*state, cases[i][0]), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_formation_stands_in_line_and_a_secret_moves_nobody),
        ARENA_TEST(troops_of_its_own_take_a_unit_out_of_the_line),
        ARENA_TEST(a_unit_has_a_place_of_its_own),
        ARENA_TEST(an_arrow_says_what_its_reader_may_know),
        ARENA_TEST(a_board_prints_its_set_up_if_asked),
        ARENA_TEST(a_road_runs_off_only_where_it_may),
        ARENA_TEST(a_terrain_chart_has_capitals),
        ARENA_TEST(a_picture_lies_under_the_board),
        ARENA_TEST(each_sheet_has_its_part_of_the_picture),
        ARENA_TEST(faults_are_reported_at_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
