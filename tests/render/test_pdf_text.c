#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "generator/layout/drawing.h"
#include "generator/layout/rich_text.h"
#include "generator/render/cff.h"
#include "tests/support/marks.h"
#include "tests/support/pdf_tools.h"
#include "tests/support/program.h"

static Typesetter *typesetter_for(Arena *arena) {
    Diagnostics *diagnostics = ARENA_NEW(arena, Diagnostics);
    diagnostics->arena = arena;
    return marks_typesetter(arena, diagnostics);
}

static const char *print_line(Arena *arena, Typesetter *typesetter, Style style, const char *line) {
    Drawing *page = drawing_new(arena, 900, 60);
    text_draw(typesetter, page, style, PLAIN(line), (Point){10, 40}, ALIGN_LEFT);
    const char *path = test_pdf_of_drawing(arena, page);
    assert_sound_pdf(arena, path);
    return path;
}

static void words_come_back_as_typed(void **state) {
    const char *line = "Ñ Kardûsh ⚁ office rifles (a\\b) 12″ −3 🂡 the quick brown fox jumps OVER "
                       "THE LAZY DOG 4567890";
    Typesetter *typesetter = typesetter_for(*state);
    const Style styles[] = {
        {FAMILY_SANS, 12}, {FAMILY_SERIF, 12, .italic = true}, {FAMILY_SERIF, 12, .bold = true}};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        assert_string_equal(
            test_pdf_text(*state, print_line(*state, typesetter, styles[i], line), 0), line);
    }
}

static void kerning_ends_a_line_where_layout_measured_it(void **state) {
    Typesetter *typesetter = typesetter_for(*state);
    Style style = {FAMILY_SANS, 30, .tracking = 0.0004};
    const char *line = "AVATAR Tokyo AWAY Te Yo LAVA AVATAR |";
    const char *path = print_line(*state, typesetter, style, line);
    Run run = test_run(*state, ".", "pdftotext -bbox %s - | grep '>|<' | cut -d'\"' -f6", path);
    assert_true(fabs(strtod(run.out, NULL) - 10 - text_width(typesetter, style, line)) < 0.06);
}

static void a_font_is_cut_down_to_its_used_glyphs(void **state) {
    const char *path = print_line(*state, typesetter_for(*state), (Style){FAMILY_SANS, 50}, "█⚁");
    assert_int_equal(test_pdf_colour(*state, path, 1, (Point){25, 25}), BLACK);
    assert_in_range(strtoul(test_run(*state, ".", "wc -c < %s", path).out, NULL, 10), 1000, 9000);
}

static void a_postscript_font_is_embedded(void **state) {
    const char *font = "/usr/share/fonts/opentype/urw-base35/NimbusSans-Bold.otf";
    if (access(font, R_OK) != 0) {
        skip();
    }
    Typesetter *typesetter = typesetter_for(*state);
    assert_true(typesetter_replace_font(typesetter, FAMILY_SANS, FACE_REGULAR, font, (Span){0}));
    const char *path = print_line(*state, typesetter, (Style){FAMILY_SANS, 50}, "I file Ñ");
    assert_string_equal(test_pdf_text(*state, path, 0), "I file Ñ");
    assert_contains(test_run(*state, ".", "pdffonts %s", path).out, "CID Type 0C");
    assert_int_equal(test_pdf_colour(*state, path, 1, (Point){17, 20}), BLACK);
}

static void a_cid_keyed_font_is_renumbered(void **state) {
    // clang-format off
    uint8_t font[] = {
        1, 0, 4, 1,                                   /* header */
        0, 1, 1, 1, 2, 'F',                           /* names */
        0, 1, 1, 1, 15,                               /* one top dictionary: */
        30, 0x1F, 247, 0, 251, 0, 12, 30,             /* ROS */
        139 + 29, 15, 28, 0, 36, 17,                  /* charset at 29, charstrings at 36 */
        0, 0, 9, 0, 7, 1, 0,                          /* CIDs 9, 7 and 256 */
        0, 4,                                         /* four glyphs */
    };
    // clang-format on
    for (size_t length = 1; length < 36; length++) {
        uint8_t *cut = arena_copy(*state, font, length);
        cff_number_plainly(cut, length);
        assert_memory_equal(cut, font, length);
    }
    cff_number_plainly(font, sizeof font);
    assert_memory_equal(font + 29, "\1\0\1\2", 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(words_come_back_as_typed),
        ARENA_TEST(kerning_ends_a_line_where_layout_measured_it),
        ARENA_TEST(a_font_is_cut_down_to_its_used_glyphs),
        ARENA_TEST(a_postscript_font_is_embedded),
        ARENA_TEST(a_cid_keyed_font_is_renumbered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
