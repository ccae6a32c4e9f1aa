/* What is cut out and laid on the table measures what it says. */
#include <math.h>

#include "tests/look/measured_page.h"
#include "tests/support/kit.h"
#include "tests/support/test.h"

/* The length of the chequers that follow that word, which may run along the page's side. */
static double bar_after(const Measured *page, const char *unit) {
    const PrintedWord *word = marks_find(page->words, unit);
    require(word);
    Box bar = {0};
    Box reach = box_inset(word->box, -4);
    for (size_t i = 0; i < page->outlines.count; i++) {
        const Box box = page->outlines.items[i].box;
        if (fmin(box.width, box.height) < 5 && fmax(box.width, box.height) < 2 * INCH &&
            page->outlines.items[i].paint.filled && box_overlaps(reach, box)) {
            bar = bar.width > 0 ? box_union(bar, box) : box;
            reach = box_inset(box, -0.1);
        }
    }
    return fmax(bar.width, bar.height);
}

static void the_bars_at_the_foot_measure_what_they_say(void **state) {
    static const Size papers[] = {{210 * MM, 297 * MM}, {8.5 * INCH, 11 * INCH}};
    static const char *const documents[] = {"cards", "decks", "counters"};
    for (size_t i = 0; i < COUNT_OF(papers) * COUNT_OF(documents); i++) {
        Diagnostics diagnostics = {.arena = *state};
        const Kit *kit = test_kit_with(
            *state,
            "<side name='Ours'><unit name='Rifles'/></side><deck id='d'><card id='Bell'/></deck>",
            (PrintOptions){.paper = papers[i % 2]}, &diagnostics);
        const Publication *pages = test_document(*state, kit, documents[i / 2], NULL);
        const Measured page = measure_drawing(*state, pages->pages.items[0].drawing);
        assert_contains(marks_text(*state, page.drawing), "1 in 30 mm");
        assert_near(bar_after(&page, "in"), 72, 0.01);
        assert_near(bar_after(&page, "mm"), 30 / 25.4 * 72, 0.01);
    }
}

/* Whether an upright stroke crosses the level `at.y` at `at.x`. An outer cut is marked just
 * outside its card, so this allows for the width of a hairline. */
static bool has_tick(const Measured *page, Point at) {
    bool found = false;
    for (size_t i = 0; i < page->outlines.count; i++) {
        const Path *path = &page->outlines.items[i].path;
        for (size_t k = 1; k < path->count; k++) {
            const Point from = path->items[k - 1].to;
            const Point to = path->items[k].to;
            found |= path->items[k].kind == SEGMENT_LINE && fabs(from.x - at.x) < 0.2 &&
                     fabs(to.x - at.x) < 0.2 && (from.y < at.y) != (to.y < at.y);
        }
    }
    return found;
}

static void a_ruler_has_each_number_at_its_distance(void **state) {
    static const struct {
        const char *attributes;
        double step;
    } rulers[] = {{"length='5in'", 72},
                  {"length='5cm'", 72 / 2.54},
                  {"length='150mm' unit='30mm'", 3 * 72 / 2.54}};
    for (size_t i = 0; i < COUNT_OF(rulers); i++) {
        const Measured page = measure_page(
            *state, arena_printf(*state, "<ruler title='Bow' %s/>", rulers[i].attributes),
            "counters");
        const Box ruler = measure_outline_at(&page, measure_word(&page, "Bow"))->box;
        assert_near(ruler.width, 5 * rulers[i].step, 0.01);
        for (int n = 2; n < 5; n++) {
            const Point number = measure_word(&page, arena_printf(*state, "%d", n));
            const double x = ruler.x + n * rulers[i].step;
            assert_near(number.x, x, 6);
            assert_true(has_tick(&page, (Point){x, number.y}));
        }
    }
}

static void templates_and_pieces_are_of_their_size(void **state) {
    static const struct {
        const char *xml;
        Size size;
    } pieces[] = {
        {"<rings radii='1in 1.5in'/>", {144, 144}},
        {"<rings radii='1in 1.5in'/>", {216, 216}},
        {"<arc angle='60' radius='3in'/>", {216, 216}}, /* its chord is as long as its radius */
        {"<arc angle='180' radius='2in'/>", {288, 144}},
        {"<piece name='Wall' width='4in' height='1in'/>", {288, 72}},
    };
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        const Measured page = measure_page(*state, pieces[i].xml, "counters");
        if (measure_count(&page, pieces[i].size) == 0) {
            fail_msg("%s is not of its size", pieces[i].xml);
        }
    }
}

static void a_poker_card_is_cut_to_two_and_a_half_inches_by_three_and_a_half(void **state) {
    const Measured page = measure_page(
        *state, "<cards marks='lines'/><side name='Ours'><unit name='Rifles' copies='9'/></side>",
        "cards");
    const Point name = measure_word(&page, "Rifles");
    const double first = (page.drawing->width - 3 * 2.5 * 72) / 2;
    for (int cut = 0; cut <= 3; cut++) {
        assert_true(has_tick(&page, (Point){first + cut * 2.5 * 72, name.y}));
    }
    Point last = name;
    for (size_t i = 0; i < page.words.count; i++) {
        const PrintedWord *word = &page.words.items[i];
        last = strcmp(word->text, "Rifles") == 0 ? box_centre(word->box) : last;
    }
    assert_near(last.x - name.x, 2 * 2.5 * 72, 0.01);
    assert_near(last.y - name.y, 2 * 3.5 * 72, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_bars_at_the_foot_measure_what_they_say),
        ARENA_TEST(a_ruler_has_each_number_at_its_distance),
        ARENA_TEST(templates_and_pieces_are_of_their_size),
        ARENA_TEST(a_poker_card_is_cut_to_two_and_a_half_inches_by_three_and_a_half),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
