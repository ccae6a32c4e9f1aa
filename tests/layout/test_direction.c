/* Text that runs both ways. What is expected follows Unicode's bidirectional algorithm by hand. */
#include "generator/layout/drawing.h"
#include "generator/layout/font.h"
#include "generator/layout/geometry.h"
#include "rules/base/text.h"
#include "tests/support/blocks.h"
#include "tests/support/marks.h"
#include "tests/support/test.h"

static const Style PLAIN_TYPE = {.size = 10}, BOLD_TYPE = {.size = 10, .bold = true};

typedef struct {
    Buffer text;
    Point latest;
} Eye;

/* Goes by the glyph, not by the text that the run claims, so it sees a bracket as it faces. */
static void see_run(void *context, const Mark *mark, Transform transform) {
    Eye *eye = context;
    if (mark->kind != MARK_TEXT) {
        return;
    }
    const Point origin = transform_point(transform, mark->text.origin);
    if (eye->text.length > 0 && origin.y > eye->latest.y + 1) {
        buffer_add_char(&eye->text, '|');
    } else {
        assert_true(origin.x >= eye->latest.x);
    }
    eye->latest = origin;
    for (size_t i = 0; i < mark->text.glyph_count; i++) {
        uint32_t character = ' ';
        while (character < 0x700 &&
               font_glyph(mark->text.font, character) != mark->text.glyphs[i].id) {
            character++;
        }
        buffer_add_code_point(&eye->text, character < 0x700 ? character : '#');
    }
}

/* From left to right, with | between lines, and # for a joined form of an Arabic letter. */
static const char *seen(Arena *arena, const Drawing *drawing) {
    Eye eye = {{.arena = arena}};
    drawing_visit(drawing, transform_identity(), see_run, &eye);
    return buffer_text(&eye.text);
}

static const char *seen_in(Shop shop, Rich rich, double width) {
    const Block *block = block_paragraph(shop.arena, rich);
    return seen(shop.arena, flow_drawing(shop.typesetter, shop.arena, block, width));
}

#define A "\u05D0"
#define B "\u05D1"
#define G "\u05D2"

static void numbers_and_brackets_keep_their_sense(void **state) {
    static const char *const cases[][2] = {
        {A B " " G "-2.5 " B, B " 2.5-" G " " B A},
        {A "-3:1", "3:1-" A},
        {A "-1,200 " B "-2/3", "2/3-" B " 1,200-" A},
        {A " " B "-16.7%", "16.7%-" B " " A},
        {"\u0648"
         "2.5 \u0628\u0628",
         "## 2.5\u0648"},
        {A " (" B G ") " B, B " (" G B ") " A},
        {A " one (two)", "one (two) " A},
        {"one " A " [" B "] two", "one [" B "] " A " two"},
        {"\u200Fone two!", "!one two"},
        {A " \u2066one!\u2069 " B, B " one! " A},
        {"one 3:1 (two)", "one 3:1 (two)"},
    };
    const Shop shop = shop_open(*state);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(seen_in(shop, rich_string(*state, PLAIN_TYPE, cases[i][0]), 300),
                            cases[i][1]);
        Drawing *label = drawing_new(*state, 300, 20);
        text_draw(shop.typesetter, label, PLAIN_TYPE, PLAIN(cases[i][0]), (Point){0, 10},
                  ALIGN_LEFT);
        assert_string_equal(seen(*state, label), cases[i][1]);
    }
    assert_string_equal(test_messages(shop.diagnostics), "");
}

static void a_number_holds_together_across_styles(void **state) {
    Rich rich = rich_string(*state, PLAIN_TYPE, A " 3");
    rich_add(&rich, BOLD_TYPE, ":");
    rich_add(&rich, PLAIN_TYPE, "1 " B);
    assert_string_equal(seen_in(shop_open(*state), rich, 300), B " 3:1 " A);
}

static void a_line_knows_what_came_before_it(void **state) {
    const Shop shop = shop_open(*state);
    const double width = text_width(shop.typesetter, PLAIN_TYPE, A " wwwwww") + 1;
    /* After a Latin word the numbers are Latin too; a line alone would put the 34 first. */
    assert_string_equal(seen_in(shop, rich_string(*state, PLAIN_TYPE, A " wwwwww 12 34 " B), width),
                        "wwwwww " A "|" B " 12 34");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(numbers_and_brackets_keep_their_sense),
        ARENA_TEST(a_number_holds_together_across_styles),
        ARENA_TEST(a_line_knows_what_came_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
