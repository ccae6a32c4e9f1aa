/* A map, read as a player reads it: with a ruler, and by its colours. */
#include <math.h>
#include <stdlib.h>

#include "tests/look/measured_page.h"
#include "tests/support/test.h"

typedef struct {
    Measured page;
    Box table;
    double scale; /* points to one of the table's units */
} Chart;

/* The table is the largest rectangle of its proportions. */
static Chart chart_sized(Arena *arena, Size size, const char *attributes, const char *features) {
    const char *xml = arena_printf(arena,
                                   "<side id='a' name='Ours' colour='#a8231c'/>"
                                   "<map width='%g' height='%g' %s>%s</map>",
                                   size.width, size.height, attributes, features);
    Chart chart = {measure_page(arena, xml, "map")};
    for (size_t i = 0; i < chart.page.outlines.count; i++) {
        const Box box = chart.page.outlines.items[i].box;
        if (fabs(box.width * size.height / size.width - box.height) < 0.01 &&
            box.width > chart.table.width) {
            chart.table = box;
        }
    }
    require(chart.table.width > 100);
    chart.scale = chart.table.width / size.width;
    return chart;
}

static Chart chart_of(Arena *arena, double north, const char *features) {
    return chart_sized(arena, (Size){72, 48}, arena_printf(arena, "grid='none' north='%g'", north),
                       features);
}

static Point place(const Chart *chart, double x, double y) {
    return (Point){chart->table.x + x * chart->scale, chart->table.y + y * chart->scale};
}

/* The last outline drawn that is clear of the table's edge. */
static const PrintedPath *feature_of(const Chart *chart) {
    const PrintedPath *feature = NULL;
    for (size_t i = 0; i < chart->page.outlines.count; i++) {
        if (box_contains(box_inset(chart->table, 1), chart->page.outlines.items[i].box)) {
            feature = &chart->page.outlines.items[i];
        }
    }
    require(feature);
    return feature;
}

static Colour colour_at(const Chart *chart, double x, double y) {
    return measure_colour(&chart->page, box_about(place(chart, x, y), chart->scale, chart->scale));
}

static void north_points_north(void **state) {
    static const double norths[] = {0, 22.5, 45, 90, 135, 180, 225, 270, 315, 360, -90};
    for (size_t i = 0; i < COUNT_OF(norths); i++) {
        const Chart chart = chart_of(*state, norths[i], "");
        const Point letter = measure_word(&chart.page, "N");
        const PrintedPath *ring = NULL;
        const PrintedPath *star = NULL;
        for (size_t k = 0; k < chart.page.outlines.count; k++) {
            const PrintedPath *outline = &chart.page.outlines.items[k];
            if (box_contains(box_about(letter, 60, 60), outline->box) && outline->box.height > 5) {
                *(outline->path.items[1].kind == SEGMENT_CURVE ? &ring : &star) = outline;
            }
        }
        require(ring && star);
        const Point hub = box_centre(ring->box);
        assert_near(measure_off_bearing(hub, measure_farthest(star, hub), norths[i]), 0, 0.1);
        assert_near(measure_off_bearing(hub, letter, norths[i]), 0, 3);
    }
}

static void assert_arrow_points(const Chart *chart, double x, double y, double degrees) {
    const Point tail = place(chart, x, y);
    const Point tip = measure_farthest(feature_of(chart), tail);
    assert_near(measure_off_bearing(tail, tip, degrees), 0, 0.5);
}

static void an_entry_points_along_its_heading_wherever_north_is(void **state) {
    static const char *const headings[][3] = {{"north", "N", "0"},   {"north-east", "NE", "45"},
                                              {"east", "E", "90"},   {"south-east", "SE", "135"},
                                              {"south", "S", "180"}, {"south-west", "SW", "225"},
                                              {"west", "W", "270"},  {"north-west", "NW", "315"}};
    static const double norths[] = {0, 90, 200};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        for (size_t form = 0; form < 3; form++) {
            const double north = norths[(i + form) % 3];
            const Chart chart = chart_of(
                *state, north,
                arena_printf(*state, "<entry at='30,20' heading='%s'/>", headings[i][form]));
            assert_arrow_points(&chart, 30, 20, north + 45 * (double)i);
        }
    }
}

static void an_entry_with_no_heading_points_in_from_its_edge(void **state) {
    static const Point places[] = {{30, 46}, {2, 20}, {30, 2}, {70, 20}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const Point at = places[i];
        const Chart chart =
            chart_of(*state, 135, arena_printf(*state, "<entry at='%g,%g'/>", at.x, at.y));
        assert_arrow_points(&chart, at.x, at.y, 90 * (double)i);
    }
}

static void the_scale_bar_measures_what_it_says(void **state) {
    static const Size tables[] = {{72, 48}, {24, 18}, {48, 96}, {180, 120}, {900, 400}, {6, 4}};
    for (size_t i = 0; i < 2 * COUNT_OF(tables); i++) {
        const Chart chart = chart_sized(
            *state, tables[i / 2], i % 2 ? "grid='none' units='cm'" : "grid='none' units='in'", "");
        const PrintedWord *zero = NULL;
        for (size_t k = 0; k + 1 < chart.page.words.count; k++) {
            const PrintedWord *word = &chart.page.words.items[k];
            zero = strcmp(word->text, "0") == 0 ? word : zero;
        }
        require(zero);
        const Point start = {box_centre(zero->box).x, zero->origin.y + 3};
        double length = 0;
        for (size_t k = 0; k < chart.page.outlines.count; k++) {
            const Box box = chart.page.outlines.items[k].box;
            if (point_distance((Point){box.x, box.y}, start) < 3) {
                length = fmax(length, box.width);
            }
        }
        char *unit = NULL;
        const double said = strtod(zero[1].text, &unit);
        assert_true(said > 0);
        assert_near(length, said * chart.scale, 0.01);
        assert_contains(arena_printf(*state, "%s%s", unit, zero[2].text), i % 2 ? "cm" : "″");
    }
}

static void a_place_is_measured_from_the_top_left(void **state) {
    const Chart chart = chart_of(*state, 90, "<spot at='60,12' symbol='H'/>");
    assert_near(point_distance(measure_word(&chart.page, "H"), place(&chart, 60, 12)), 0, 0.5);
    assert_near(measure_word(&chart.page, "60").x, place(&chart, 60, 12).x, 0.5);
    size_t beside = 0;
    for (size_t i = 0; i < chart.page.words.count; i++) {
        const PrintedWord *word = &chart.page.words.items[i];
        beside += strcmp(word->text, "12") == 0 && word->box.x < chart.table.x &&
                  fabs(box_centre(word->box).y - place(&chart, 60, 12).y) < 0.5;
    }
    assert_int_equal(beside, 1);
}

/* Five lines across and three down are inside a table of six squares by four. */
static void the_grid_has_squares_of_the_size_given(void **state) {
    const Chart chart = chart_sized(*state, (Size){60, 40}, "cell='10'", "");
    size_t lines = 0;
    for (size_t i = 0; i < chart.page.outlines.count; i++) {
        const PrintedPath *grid = &chart.page.outlines.items[i];
        if (grid->paint.filled || grid->path.count <= 5 || !box_contains(chart.table, grid->box)) {
            continue;
        }
        for (size_t k = 0; k < grid->path.count; k++) {
            const Point end = grid->path.items[k].to;
            assert_near(remainder(end.x - chart.table.x, 10 * chart.scale), 0, 0.01);
            assert_near(remainder(end.y - chart.table.y, 10 * chart.scale), 0, 0.01);
            lines += grid->path.items[k].kind == SEGMENT_LINE;
        }
    }
    assert_int_equal(lines, 5 + 3);
}

static void a_building_is_to_scale_and_turns_clockwise(void **state) {
    const Chart level = chart_of(*state, 0, "<building at='30,20' size='20,4'/>");
    assert_true(measure_count(&level.page, (Size){20 * level.scale, 4 * level.scale}) > 0);
    const Chart turned = chart_of(*state, 0, "<building at='30,20' size='20,4' angle='45'/>");
    assert_int_not_equal(colour_at(&turned, 36, 26), WHITE);
    assert_int_equal(colour_at(&turned, 36, 14), WHITE);
}

static void roads_and_rivers_are_as_wide_as_written(void **state) {
    const Chart chart = chart_of(*state, 0,
                                 "<road points='0,10 72,10' width='6'/>"
                                 "<river points='0,30 72,30' width='10'/>");
    for (int side = -1; side <= 1; side += 2) {
        assert_int_not_equal(colour_at(&chart, 30, 10 + side * 2.5), WHITE);
        assert_int_equal(colour_at(&chart, 30, 10 + side * 3.8), WHITE);
        assert_int_not_equal(colour_at(&chart, 30, 30 + side * 4.5), WHITE);
        assert_int_equal(colour_at(&chart, 30, 30 + side * 5.8), WHITE);
    }
}

/* The primary that stands out from both others, or "none". */
static const char *hue_of(Colour colour) {
    static const char *const names[] = {"blue", "green", "red"};
    const Colour parts[] = {colour & 0xFF, colour >> 8 & 0xFF, colour >> 16};
    for (size_t i = 0; i < 3; i++) {
        if (parts[i] > parts[(i + 1) % 3] + 4 && parts[i] > parts[(i + 2) % 3] + 4) {
            return names[i];
        }
    }
    return "none";
}

static void water_is_blue_and_woods_are_green(void **state) {
    const Chart chart = chart_of(*state, 0,
                                 "<river points='10,0 10,48' width='4'/>"
                                 "<lake points='20,5 35,5 35,20 20,20'/>"
                                 "<woods points='45,5 65,5 65,25 45,25'/>");
    assert_string_equal(hue_of(colour_at(&chart, 10, 30)), "blue");
    assert_string_equal(hue_of(colour_at(&chart, 12.3, 30)), "blue"); /* its bank */
    assert_string_equal(hue_of(colour_at(&chart, 27, 12)), "blue");
    assert_string_equal(
        hue_of(measure_colour(&chart.page, box_about(place(&chart, 55, 15), 60, 60))), "green");
    const Measured ford = measure_page(
        *state, "<piece name='Ford' width='80mm' height='40mm' pattern='water'/>", "counters");
    const Point label = measure_word(&ford, "Ford");
    assert_string_equal(
        hue_of(measure_colour(&ford, box_about((Point){label.x + 60, label.y}, 20, 20))), "blue");
}

static void a_road_crosses_over_a_river_written_after_it(void **state) {
    const Chart chart = chart_of(*state, 0,
                                 "<road points='0,20 72,20' width='4'/>"
                                 "<river points='30,0 30,48' width='4'/>");
    assert_int_equal(colour_at(&chart, 30, 20), colour_at(&chart, 50, 20));
}

/* Going east, the right hand is down the page. */
static void a_cliff_falls_to_the_right_of_its_points(void **state) {
    const Chart chart = chart_of(*state, 0, "<cliff points='10,20 60,20'/>");
    const Point edge = place(&chart, 30, 20);
    assert_int_not_equal(measure_colour(&chart.page, (Box){edge.x, edge.y + 1.5, 20, 2}), WHITE);
    assert_int_equal(measure_colour(&chart.page, (Box){edge.x, edge.y - 3.5, 20, 2}), WHITE);
}

static void an_arrow_has_the_colour_of_its_side(void **state) {
    const Chart chart = chart_of(*state, 0, "<entry at='30,20' side='a'/>");
    assert_int_equal(feature_of(&chart)->paint.fill, 0xA8231C);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(north_points_north),
        ARENA_TEST(an_entry_points_along_its_heading_wherever_north_is),
        ARENA_TEST(an_entry_with_no_heading_points_in_from_its_edge),
        ARENA_TEST(the_scale_bar_measures_what_it_says),
        ARENA_TEST(a_place_is_measured_from_the_top_left),
        ARENA_TEST(the_grid_has_squares_of_the_size_given),
        ARENA_TEST(a_building_is_to_scale_and_turns_clockwise),
        ARENA_TEST(roads_and_rivers_are_as_wide_as_written),
        ARENA_TEST(water_is_blue_and_woods_are_green),
        ARENA_TEST(a_road_crosses_over_a_river_written_after_it),
        ARENA_TEST(a_cliff_falls_to_the_right_of_its_points),
        ARENA_TEST(an_arrow_has_the_colour_of_its_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
