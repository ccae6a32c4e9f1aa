/* One variable font as regular, bold and italic. Inter's default is regular and upright. */
#include <hb.h>
#include <math.h>
#include <unistd.h>

#include "generator/layout/drawing.h"
#include "generator/layout/font.h"
#include "generator/layout/path.h"
#include "tests/support/blocks.h"
#include "tests/support/pdf_tools.h"
#include "tests/support/test.h"

#define INTER "/usr/share/fonts/truetype/inter-vf/Inter.var.ttf"
#define SIZE 200.0

/* A capital I, which in this font is a plain bar. */
static const Drawing *bar(Arena *arena, Face given_as, Style style) {
    if (access(INTER, R_OK) != 0 || !HB_VERSION_ATLEAST(6, 0, 0)) {
        skip();
    }
    const Shop shop = shop_open(arena);
    assert_true(typesetter_replace_font(shop.typesetter, FAMILY_SANS, given_as, INTER, (Span){0}));
    Drawing *page = drawing_new(arena, SIZE, SIZE);
    style.size = SIZE;
    text_draw(shop.typesetter, page, style, PLAIN("I"), (Point){20, 180}, ALIGN_LEFT);
    assert_int_equal(page->marks.items[0].kind, MARK_TEXT);
    return page;
}

/* Of the outline that SVG and PNG files draw. */
static Box ink(Arena *arena, const Drawing *page) {
    const GlyphRun *run = &page->marks.items[0].text;
    const Path outline = font_outline(arena, run->font, run->glyphs[0].id);
    const Box ems = path_bounds(&outline);
    return (Box){20 + ems.x * SIZE, 180 + ems.y * SIZE, ems.width * SIZE, ems.height * SIZE};
}

/* The PDF has ink just inside the top right corner of that outline, and none just outside. */
static void assert_embedded_alike(Arena *arena, const Drawing *page) {
    const Box box = ink(arena, page);
    const char *path = test_pdf_of_drawing(arena, page);
    assert_sound_pdf(arena, path);
    assert_int_equal(test_pdf_colour(arena, path, 1, (Point){box.x + box.width - 3, box.y + 3}),
                     BLACK);
    assert_int_equal(test_pdf_colour(arena, path, 1, (Point){box.x + box.width + 3, box.y + 3}),
                     WHITE);
}

static void bold_is_heavier(void **state) {
    const double regular = ink(*state, bar(*state, FACE_REGULAR, (Style){0})).width;
    for (Face face = FACE_REGULAR; face <= FACE_BOLD; face++) {
        const Drawing *bold = bar(*state, face, (Style){.bold = true});
        assert_true(ink(*state, bold).width > 1.5 * regular);
        assert_embedded_alike(*state, bold);
    }
}

static void italic_leans(void **state) {
    const Box upright = ink(*state, bar(*state, FACE_REGULAR, (Style){0}));
    const Drawing *italic = bar(*state, FACE_ITALIC, (Style){.italic = true});
    const double lean = (ink(*state, italic).width - upright.width) / upright.height;
    assert_true(fabs(lean - tan(10 * M_PI / 180)) < 0.02); /* its axis ends at ten degrees */
    assert_embedded_alike(*state, italic);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(bold_is_heavier), ARENA_TEST(italic_leans)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
