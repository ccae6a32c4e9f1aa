#include "generator/layout/drawing.h"
#include "generator/layout/rich_text.h"
#include "generator/render/raster.h"
#include "generator/render/svg.h"
#include "tests/support/marks.h"
#include "tests/support/program.h"

#define RED 0xFF0000U
#define BLUE 0x0000FFU

static Drawing *sample(Arena *arena, Diagnostics *diagnostics, const char *words) {
    static const Image image = {1, 2, 3, (const uint8_t *)"\0\0\xFF\xFF\0\0",
                                (const uint8_t *)"\xFF\x80"};
    Drawing *drawing = drawing_new(arena, 144, 72);
    Drawing *disc = drawing_new(arena, 20, 20);
    draw_circle(disc, (Point){10, 10}, 10, paint_fill(RED));
    Path half = {0};
    path_box(arena, &half, (Box){0, 0, 10, 20});
    drawing_place_clipped(drawing, disc, transform_move(100, 0), half);
    drawing_place_transformed(drawing, disc, transform_scale(0, 0));
    draw_line(drawing, (Point){0, 68}, (Point){144, 68},
              paint_round(paint_dashed(paint_stroke(BLUE, 4), 10, 12)));
    draw_image(drawing, &image, (Box){124, 0, 20, 40});
    text_draw(marks_typesetter(arena, diagnostics), drawing, (Style){FAMILY_SANS, 30}, PLAIN(words),
              (Point){0, 40}, ALIGN_LEFT);
    return drawing;
}

static const char *query(Arena *arena, const char *folder, const char *xpath) {
    Run run = test_run(arena, folder, "xmllint --xpath '%s' picture.svg | tr -d '\\n'", xpath);
    assert_string_equal(run.err, "");
    return run.out;
}

static void svg_keeps_words_as_words(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    const char *words = "</text><b>&\"]]>";
    Buffer svg = {.arena = *state};
    Drawing *drawing = sample(*state, &diagnostics, words);
    Mark forbidden = {MARK_TEXT, .text = {.text = "A\1", .text_length = 2}};
    drawing_add(drawing, forbidden);
    svg_write(drawing, &svg);
    const char *folder = test_folder(*state);
    test_write(*state, folder, "picture.svg", buffer_text(&svg));
    assert_string_equal(query(*state, folder, "string(//*[name()=\"text\"])"), words);
    assert_string_equal(query(*state, folder, "string((//*[name()=\"text\"])[2])"),
                        "A\xEF\xBF\xBD");
    assert_string_equal(query(*state, folder, "string(/*/@width)"), "50.8mm");
    /* Ten different glyphs, each defined once. */
    assert_string_equal(query(*state, folder, "count(//*[name()=\"defs\"]/*[name()=\"path\"])"),
                        "10");
    assert_contains(buffer_text(&svg), "d=\"M0 68 L144 68 \" stroke=\"#0000ff\"");
    assert_contains(buffer_text(&svg), "stroke-dasharray=\"10 12\"");
    assert_contains(buffer_text(&svg), "data:image/png;base64,iVBORw0KGgo");
}

#ifdef HAVE_CAIRO

/* 0xAARRGGBB at a point of the sample, drawn at two pixels a point. */
static uint32_t pixel_at(const Image *image, size_t x, size_t y) {
    size_t index = 2 * y * image->width + 2 * x;
    const uint8_t *pixel = image->pixels + 3 * index;
    return (uint32_t)image->alpha[index] << 24 |
           (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static void pixels_match_the_marks(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    Raster *raster = raster_open(*state, test_host(), &diagnostics);
    require(raster);
    const Drawing *drawing = sample(*state, &diagnostics, "█");
    const Image *image = raster_draw(raster, *state, drawing, 288, 144, &diagnostics);
    require(image && image->alpha);
    assert_int_equal(pixel_at(image, 105, 10), 0xFF000000 | RED);
    assert_int_equal(pixel_at(image, 115, 10) >> 24, 0);
    assert_int_equal(pixel_at(image, 5, 68), 0xFF000000 | BLUE);
    assert_int_equal(pixel_at(image, 16, 68) >> 24, 0);
    assert_int_equal(pixel_at(image, 130, 2), 0xFF000000 | BLUE);
    assert_int_equal(pixel_at(image, 130, 38), 0x80000000 | RED);
    assert_int_equal(pixel_at(image, 10, 30), 0xFF000000 | BLACK);
    assert_null(raster_draw(raster, *state, drawing, 40000, 1, &diagnostics));
    assert_contains(test_messages(&diagnostics), "40000 by 1 pixels cannot be made");
}

#else

static void pixels_match_the_marks(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    assert_null(raster_open(*state, test_host(), &diagnostics));
    assert_contains(test_messages(&diagnostics), "built without cairo");
}

#endif

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(svg_keeps_words_as_words),
                                       ARENA_TEST(pixels_match_the_marks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
