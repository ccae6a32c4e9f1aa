/* What the web editor asks in order to draw a map. */
#include <jansson.h>
#include <string.h>

#include "tests/support/program.h"

#define SIDE                                                                                       \
    "<side id='red' name='Red'><unit name='Foot' frontage='6' depth='2' %s/>"                      \
    "<unit name='Twin'/><unit name='twin'/></side>"

static Run run_on(Arena *arena, const char *inside, const char *command) {
    const char *xml =
        arena_printf(arena, "<scenario format='1' title='T'>\n%s\n</scenario>", inside);
    return test_run(arena, test_folder_with(arena, "g.xml", xml), "adjutant editor %s", command);
}

static json_t *parsed(const char *text) {
    json_t *value = json_loads(text, 0, NULL);
    assert_non_null(value);
    return value;
}

static json_t *feature_at(json_t *answer, size_t index) {
    return json_array_get(json_object_get(json_object_get(answer, "map"), "features"), index);
}

static void assert_numbers(json_t *list, const double *wanted, size_t count) {
    assert_int_equal(json_array_size(list), count);
    for (size_t i = 0; i < count; i++) {
        assert_float_equal(json_number_value(json_array_get(list, i)), wanted[i], 0.001);
    }
}

static void features_have_their_places_and_shapes(void **state) {
    const char *out = assert_clean(
        run_on(*state,
               arena_printf(*state,
                            "<map width='6ft' height='48'>\n<wall points='1,2 10,2 10,8'/>"
                            "<building at='20,10' size='5,3' angle='15' label='Mill'/></map>" SIDE,
                            "at='30,40' facing='east'"),
               "map g.xml"));
    assert_contains(out, "\"table\":[0,0,72,48]");
    assert_contains(out, "\"line\":3,\"column\":2,\"end_line\":3,\"end_column\":6},\"element\":"
                         "\"wall\",\"kind\":\"wall\",\"name\":\"\",\"by\":\"points\","
                         "\"outlines\":[[[1,2],[10,2],[10,8]]]");
    assert_contains(out, "\"name\":\"Twin\",\"of\":\"\"");
    assert_contains(out, "\"name\":\"Foot\",\"of\":\"Foot\"");
    assert_contains(out, "\"sides\":[{\"id\":\"red\",\"name\":\"Red\",\"place\":{");
    json_t *answer = parsed(out);
    assert_numbers(json_object_get(feature_at(answer, 1), "frame"), (double[]){20, 10, 5, 3, 15},
                   5);
    /* Facing east, its middle is half its depth to the west of its front. */
    assert_numbers(json_object_get(feature_at(answer, 2), "frame"), (double[]){29, 40, 6, 2, 90},
                   5);
    json_decref(answer);
}

static void the_paper_is_measured_from_the_table(void **state) {
    double tops[2];
    for (size_t i = 0; i < 2; i++) {
        json_t *answer = parsed(assert_clean(run_on(
            *state, arena_printf(*state, "<map width='72' height='48' %s/>", i ? "title='A'" : ""),
            "map g.xml")));
        json_t *paper = json_object_get(json_object_get(answer, "map"), "paper");
        /* Of 720 points, the margins take 18 each, and the border 19 and 4.5. */
        const double scale = (720 - 2 * 18 - 19 - 4.5) / 72;
        assert_float_equal(json_number_value(json_array_get(paper, 0)), (-(18 + 19) / scale),
                           0.001);
        assert_float_equal(json_number_value(json_array_get(paper, 2)), (720 / scale), 0.001);
        tops[i] = json_number_value(json_array_get(paper, 1)) * scale;
        json_decref(answer);
    }
    assert_float_equal(tops[0], -(18 + 13.5), 0.01);
    assert_true(tops[1] < tops[0] - 8);
}

static void a_board_has_every_hex(void **state) {
    const char *out = assert_clean(
        run_on(*state, arena_printf(*state, "<map columns='2' rows='2'/>" SIDE, "hex='0202'"),
               "map g.xml"));
    /* Centres are 1/√3 and 5/(2√3) from the left, and even columns stand half a hex lower. */
    assert_contains(out, "\"hexes\":[[\"0101\",[0.5774,0.5]],[\"0102\",[0.5774,1.5]],"
                         "[\"0201\",[1.4434,1]],[\"0202\",[1.4434,2]]]");
    assert_contains(out,
                    "\"element\":\"unit\",\"kind\":\"troops\",\"name\":\"Foot\",\"by\":\"hex\"");
}

static void a_fault_leaves_the_map_usable(void **state) {
    const Run run = run_on(*state,
                           "<rule id='r'><roll dice='banana'/></rule><map width='9' height='9' "
                           "title='{nothing}'><spot at='99,1'/><hedge points='1,1 2,2'/></map>",
                           "map g.xml");
    assert_status(run, 1);
    assert_contains(run.err, "this place is off the table");
    json_t *answer = parsed(run.out);
    assert_null(json_object_get(feature_at(answer, 0), "frame"));
    assert_int_equal(json_array_size(json_object_get(feature_at(answer, 1), "outlines")), 1);
    json_decref(answer);
}

static void the_signs_come_from_the_tables(void **state) {
    const char *out = assert_clean(run_on(*state, "", "map-signs"));
    json_decref(parsed(out));
    assert_contains(out, "{\"kind\":\"trail\",\"title\":\"Track\",\"extent\":\"line\"");
    assert_contains(out, "{\"name\":\"contours\",\"help\":\"How many levels");
    assert_contains(out, "\"words\":[\"square\",\"hex\",\"none\"],\"closed\":true");
    assert_contains(out, "\"west\",\"north-west\"],\"closed\":false");
}

/* The new text of each element that changes, and then what is added. */
static const char *stroke(Arena *arena, const char *features, const char *arguments) {
    json_t *answer = parsed(assert_clean(
        run_on(arena, arena_printf(arena, "<map columns='9' rows='9'>%s</map>", features),
               arena_printf(arena, "map-stroke g.xml %s", arguments))));
    Buffer out = {.arena = arena};
    json_t *changed = json_object_get(answer, "changed");
    for (size_t i = 0; i < json_array_size(changed); i++) {
        buffer_printf(&out, "[%s]",
                      json_string_value(json_object_get(json_array_get(changed, i), "hexes")));
    }
    buffer_add_string(&out, json_string_value(json_object_get(answer, "added")));
    json_decref(answer);
    return buffer_text(&out);
}

static void painting_changes_only_what_it_touches(void **state) {
    static const char *const cases[][3] = {
        {"", "--kind woods '0202 0203 0303 0302 0505'", "0202..0303 0505"},
        {"<terrain kind='wood' hexes='909,  0202'/>", "--kind woods '0203 0505'",
         "[909,  0202..0203 0505]"},
        {"<terrain kind='town' hexes='0202'/>", "--kind town 0505", "0505"},
        {"<terrain kind='town' hexes='0202'/>", "--kind town 0303", "[0202 0303]"},
        {"<terrain kind='mountains' hexes='0101..0303'/>", "--kind fort 0202", "0202"},
        {"<terrain kind='woods' hexes='0202'/><terrain kind='marsh' hexes='0203'/>",
         "--kind woods '0202 0203'", "0203"},
        {"<terrain kind='woods' hexes='0202'/><terrain kind='marsh' hexes='0202 0909'/>",
         "--kind woods 0202", "[0909]"},
        {"<terrain kind='fort' hexes='0202' for='gm'/>", "--kind fort '0202 0203'", "[0202..0203]"},
        {"<terrain kind='woods' hexes='0202'/>", "--kind woods 0202", ""},
        {"<terrain kind='town' hexes='0202' label='Caen'/>", "--kind town 0505", "0505"},
        {"<terrain kind='town' hexes='0202' label='Caen'/>", "--kind town '0202 0302'",
         "[0202..0302]"},
        {"<terrain kind='marsh' hexes='0909 - 0808\n  0101..0303'/>", "--as erase 0202",
         "[0909 - 0808\n  0101..0103 0201..0301 0203..0303 0302]"},
        {"<terrain kind='hill' hexes='0202'/>", "--kind woods 0202", "0202"},
        {"<terrain kind='hill' hexes='0202'/>", "--kind lake 0202", "[]0202"},
        {"<terrain kind='fort' hexes='0202' for='gm'/>", "--kind fort 0203", "0203"},
        {"<terrain kind='hill' hexes='0101, 0202, 0303'/><area hexes='0202'/>",
         "--as erase '0101 0202'", "[0303]"},
        {"<terrain kind='hill' hexes='0202'/><area hexes='0201..0202'/>",
         "--as erase --kind area 0202", "[0201]"},
        {"<area hexes='0202'/>", "--kind area 0203", "[0202..0203]"},
        {"<area hexes='0202'/>", "--kind area 0505", "0505"},
        {"<area hexes='0202' for='gm'/>", "--kind area 0203", "0203"},
        {"<terrain kind='sand' hexes='0101 0404..0909'/><spot hex='0505'/><spot hex='0506'/>"
         "<road hexes='0201 0209'/><trail hexes='0505 0509'/><area hexes='0101'/>"
         "<river hexsides='0101/0102 0505/0506'/>",
         "--as crop 0505", "[0101 0404..0505][][0201 0205][][0101/0102]"},
        {"", "--as hexes '0101 0102 0103 0203 0304 0404'", "0101 0103 0404"},
        {"", "--as hexsides '0202/0302 0202/0303 0203/0303 0203/0304'", "0202/0302..0203/0304"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(stroke(*state, cases[i][0], cases[i][1]), cases[i][2]);
    }
}

#define ARMIES                                                                                     \
    "<side name='York'><formation name='Van' colour='green'><unit name='Bows'/>"                   \
    "<unit name='1/95th'/></formation><formation name='Rear'><unit "                               \
    "name='Bows'/></formation></side>"                                                             \
    "<side name='Lancaster'><formation name='Van' colour='orange'><unit name='Bows'/>"             \
    "<unit name='1/95th'/></formation></side>"

static void troops_that_share_a_name_have_a_path(void **state) {
    static const char *const paths[] = {
        "York",           "York/Van",  "York/Van/Bows", "York/1/95th",    "Rear",
        "York/Rear/Bows", "Lancaster", "Lancaster/Van", "Lancaster/Bows", "Lancaster/1/95th"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        json_t *answer = parsed(
            assert_clean(run_on(*state,
                                arena_printf(*state,
                                             ARMIES "<map width='72' height='48'><spot at='1,1'/>"
                                                    "<troops of='%s' at='30,20'/></map>",
                                             i == 1 ? " york / VAN" : paths[i]),
                                "map g.xml")));
        json_t *forces = json_object_get(json_object_get(answer, "map"), "forces");
        json_t *troops = json_array_get(forces, i);
        assert_string_equal(json_string_value(json_object_get(troops, "of")), paths[i]);
        assert_int_equal(json_integer_value(json_object_get(troops, "feature")), 1);
        json_decref(answer);
    }
    const Run run = run_on(*state,
                           ARMIES "<map width='72' height='48'><troops of='York/Bows' at='9,9'/>"
                                  "<troops of='Lancaster/Rear' at='9,9'/></map>",
                           "map g.xml");
    assert_contains(run.err, "there is more than one 'York/Bows'");
    assert_contains(run.err, "there is no unit or formation 'Lancaster/Rear'");
}

static const char *printed(Arena *arena, const char *document, const char *inside) {
    const char *xml = arena_printf(arena, "<scenario format='1' title='T'>%s</scenario>", inside);
    return assert_clean(test_run(arena, test_folder_with(arena, "g.xml", xml),
                                 "adjutant build g.xml -o out >log && pdftotext out/%s.pdf -",
                                 document));
}

static void the_key_tells_namesakes_apart(void **state) {
    const char *text =
        printed(*state, "map",
                ARMIES "<map width='72' height='48'><troops of='York/Van' at='30,9'/>"
                       "<troops of='Lancaster/Van' at='30,40'/></map>");
    assert_contains(text, "Van (York)");
    assert_contains(text, "Van (Lancaster)");
}

static void the_key_has_only_terrain_that_its_reader_sees(void **state) {
    const char *text =
        printed(*state, "map",
                "<map columns='5' rows='5'><terrain kind='marsh' hexes='0101'/>"
                "<terrain kind='hill' hexes='0101'/><terrain kind='town' hexes='0101 0303'/>"
                "<terrain kind='woods' hexes='0404'/><terrain kind='fort' hexes='0404' for='gm'/>"
                "</map>");
    assert_contains(text, "Hill");
    assert_contains(text, "Town");
    assert_contains(text, "Woods");
    assert_null(strstr(text, "Marsh"));
    assert_null(strstr(text, "Fort"));
}

static void a_counter_has_the_hex_where_it_is_openly_placed(void **state) {
    const char *text = printed(
        *state, "counters",
        "<side name='Red'><formation name='Van'><unit name='Foot'><stat name='Move' "
        "value='4'/></unit></formation>"
        "<unit name='Horse'><stat name='Move' value='8'/></unit></side><counters stats='Move'/>"
        "<map columns='5' rows='5'><troops of='Van' hex='203'/>"
        "<troops of='Horse' hex='0405' for='gm'/></map>");
    assert_contains(text, "0203");
    assert_null(strstr(text, "0405"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(features_have_their_places_and_shapes),
        ARENA_TEST(the_paper_is_measured_from_the_table),
        ARENA_TEST(a_board_has_every_hex),
        ARENA_TEST(a_fault_leaves_the_map_usable),
        ARENA_TEST(the_signs_come_from_the_tables),
        ARENA_TEST(painting_changes_only_what_it_touches),
        ARENA_TEST(troops_that_share_a_name_have_a_path),
        ARENA_TEST(the_key_tells_namesakes_apart),
        ARENA_TEST(the_key_has_only_terrain_that_its_reader_sees),
        ARENA_TEST(a_counter_has_the_hex_where_it_is_openly_placed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
