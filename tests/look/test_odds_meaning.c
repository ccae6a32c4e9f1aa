/* Pictures of odds, held to chances that are counted here. */
#include <math.h>

#include "tests/look/measured_page.h"
#include "tests/support/test.h"

/* Of six faces, one is Rout, two are Retire and three are Stand. */
#define MORALE                                                                                     \
    "<rule id='r'><outcome id='Rout'/><outcome id='Retire'/><outcome id='Stand'/>"                 \
    "<roll dice='d6' id='score'/><result value='Rout' if='score is 1'/>"                           \
    "<result value='Retire' if='score below 4'/><result value='Stand'/>"

/* The filled rectangles that have an edge, in the order drawn. */
static PrintedPaths bars_of(const Measured *page) {
    PrintedPaths bars = {0};
    for (size_t i = 0; i < page->outlines.count; i++) {
        const PrintedPath *outline = &page->outlines.items[i];
        if (outline->paint.filled && outline->paint.line > 0 && outline->path.count == 5) {
            LIST_PUSH(page->arena, bars, *outline);
        }
    }
    return bars;
}

static const char *word_below(const Measured *page, Box box) {
    const Box room = {box.x, box.y + box.height, box.width, 10};
    for (size_t i = 0; i < page->words.count; i++) {
        if (box_contains(room, box_about(box_centre(page->words.items[i].box), 0, 0))) {
            return page->words.items[i].text;
        }
    }
    return "";
}

/* The higher of two dice is n in 2n - 1 ways. */
static void a_column_is_as_tall_as_its_chance(void **state) {
    const Measured page = measure_page(*state,
                                       "<rule id='r'><result value='max(d6, d6)'/>"
                                       "<odds view='histogram'/></rule>",
                                       "odds");
    const PrintedPaths columns = bars_of(&page);
    require(columns.count == 6);
    const Box tallest = columns.items[5].box;
    assert_true(tallest.height > 8 * MM);
    for (size_t n = 1; n <= 6; n++) {
        const Box box = columns.items[n - 1].box;
        assert_near(box.height, tallest.height * (double)(2 * n - 1) / 11, 0.01);
        assert_near(box.y + box.height, tallest.y + tallest.height, 0.01);
        assert_near(box.width, tallest.width, 0.01);
        assert_string_equal(word_below(&page, box), arena_printf(*state, "%zu", n));
    }
}

static void histograms_of_one_view_share_a_scale(void **state) {
    const Measured page = measure_page(*state,
                                       "<rule id='r'><input id='sides' values='2 4'/>"
                                       "<result value='d(sides)'/><odds view='histogram'/></rule>",
                                       "odds");
    const PrintedPaths columns = bars_of(&page);
    require(columns.count == 2 + 4);
    assert_true(columns.items[0].box.height > 5 * MM);
    assert_near(columns.items[5].box.height, columns.items[0].box.height / 2, 0.01);
}

static void a_bar_is_as_long_as_its_chance(void **state) {
    static const char *const results[] = {"Rout", "Retire", "Stand"};
    const Measured page = measure_page(*state, MORALE "<odds view='histogram'/></rule>", "odds");
    const PrintedPaths bars = bars_of(&page);
    require(bars.count == 3);
    assert_true(bars.items[0].box.width > 5 * MM);
    for (size_t i = 0; i < 3; i++) {
        const Box box = bars.items[i].box;
        assert_near(box.width, bars.items[0].box.width * (double)(i + 1), 0.01);
        assert_near(box.x, bars.items[0].box.x, 0.01);
        assert_near(box_centre(box).y, measure_word(&page, results[i]).y, 2);
    }
}

static void a_stacked_bar_is_divided_by_the_chances(void **state) {
    const Measured page = measure_page(*state, MORALE "<odds view='bars'/></rule>", "odds");
    const Box rout = measure_outline_at(&page, measure_word(&page, "17"))->box;
    const Box retire = measure_outline_at(&page, measure_word(&page, "33"))->box;
    const Point half = measure_word(&page, "50");
    assert_true(rout.width > 5 * MM);
    assert_near(retire.x, rout.x + rout.width, 0.01);
    assert_near(retire.width, 2 * rout.width, 0.01);
    /* The third is hatched, so the smallest outline at its figure is the patch behind that. */
    assert_true(measure_count(&page, (Size){3 * rout.width, rout.height}) > 0);
    assert_true(half.x > retire.x + retire.width && half.x < rout.x + 6 * rout.width);
}

static void a_likelier_cell_is_darker(void **state) {
    static const char *const figures[] = {"17", "33", "50", "67", "83"};
    const Measured page = measure_page(*state,
                                       "<rule id='r'><input id='needs' values='2..6'/>"
                                       "<result value='d6 at least needs'/>"
                                       "<odds view='grid' at-least='1'/></rule>",
                                       "odds");
    double lighter = 1;
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        const PrintedPath *cell = measure_outline_at(&page, measure_word(&page, figures[i]));
        assert_true(cell->paint.filled && colour_luminance(cell->paint.fill) < lighter);
        lighter = colour_luminance(cell->paint.fill);
    }
}

static void a_die_shows_as_many_pips_as_its_face(void **state) {
    for (size_t face = 1; face <= 6; face++) {
        const Measured page = measure_page(
            *state, arena_printf(*state, "<p>Roll <dice faces='%zu'/></p>", face), "reference");
        const Box line = box_about(measure_word(&page, "Roll"), 200, 20);
        size_t pips = 0;
        for (size_t i = 0; i < page.outlines.count; i++) {
            const PrintedPath *outline = &page.outlines.items[i];
            const bool inked = outline->paint.filled && outline->paint.fill != WHITE;
            for (size_t k = 0; inked && k < outline->path.count; k++) {
                pips +=
                    box_contains(line, outline->box) && outline->path.items[k].kind == SEGMENT_MOVE;
            }
        }
        assert_int_equal(pips, face);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_column_is_as_tall_as_its_chance),
        ARENA_TEST(histograms_of_one_view_share_a_scale),
        ARENA_TEST(a_bar_is_as_long_as_its_chance),
        ARENA_TEST(a_stacked_bar_is_divided_by_the_chances),
        ARENA_TEST(a_likelier_cell_is_darker),
        ARENA_TEST(a_die_shows_as_many_pips_as_its_face),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
