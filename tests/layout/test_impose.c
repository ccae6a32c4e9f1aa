#include "generator/layout/drawing.h"
#include "generator/layout/impose.h"
#include "generator/layout/rich_text.h"
#include "generator/render/pdf.h"
#include "tests/support/marks.h"
#include "tests/support/pdf_tools.h"
#include "tests/support/program.h"

/* Each page says its name and number at (20, 30), and links to the last. */
static Publication numbered(Arena *arena, const char *name, size_t pages, Size size) {
    Typesetter *typesetter = marks_typesetter(arena, ARENA_NEW(arena, Diagnostics));
    Publication publication = {.arena = arena};
    for (size_t i = 1; i <= pages; i++) {
        Drawing *page = drawing_new(arena, size.width, size.height);
        text_draw(typesetter, page, (Style){.size = 10},
                  PLAIN(arena_printf(arena, "%s%zu", name, i)), (Point){20, 30}, ALIGN_LEFT);
        draw_link(page, (Box){0, 0, 9, 9}, "end");
        if (i == pages) {
            draw_anchor(page, (Point){0, 0}, "end");
        }
        publication_add_page(&publication, (Page){page});
    }
    LIST_PUSH(arena, publication.bookmarks, (Bookmark){"End", "end", 1});
    return publication;
}

static const char *side_of(Arena *arena, const Publication *sheets, size_t index) {
    const char *halves[] = {"-", "-"};
    const Drawing *side = sheets->pages.items[index].drawing;
    PrintedWords words = marks_words(arena, side);
    for (size_t i = 0; i < words.count; i++) {
        halves[words.items[i].origin.x > side->width / 2] = words.items[i].text;
    }
    return arena_printf(arena, "%s %s", halves[0], halves[1]);
}

static void a_booklet_folds_into_reading_order(void **state) {
    Publication booklet = numbered(*state, "p", 6, (Size){200, 300});
    Publication sheets = {.arena = *state};
    impose_saddle(&sheets, &booklet, (Size){300, 400});
    const char *const expected[] = {"- p1", "p2 -", "p6 p3", "p4 p5"};
    assert_int_equal(sheets.page_count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(side_of(*state, &sheets, i), expected[i]);
    }
    assert_contains(test_pdf_info(*state, test_pdf_write(*state, &sheets)), "400 x 300 pts");
}

static void a_large_page_shrinks_against_the_fold(void **state) {
    Publication booklet = numbered(*state, "p", 4, (Size){300, 600});
    Publication sheets = {.arena = *state};
    impose_saddle(&sheets, &booklet, (Size){400, 300});
    const PrintedWord *last = marks_find(marks_words(*state, sheets.pages.items[0].drawing), "p4");
    require(last);
    assert_true(point_distance(last->origin, (Point){60, 15}) < 1e-6);
}

static void joined_copies_start_on_fresh_leaves_and_keep_their_links(void **state) {
    Arena *arena = *state;
    Publication first = numbered(arena, "a", 1, (Size){100, 100});
    Publication second = numbered(arena, "b", 2, (Size){100, 100});
    Publication pack = {.arena = arena};
    pdf_begin(&pack);
    impose_join(&pack, &first, 2, "First");
    impose_join(&pack, &second, 0, "None");
    impose_join(&pack, &second, 1, "Second");
    const char *path = test_pdf_write(arena, &pack);
    const char *const expected[] = {"a1", "", "a1", "", "b1", "b2"};
    assert_int_equal(test_pdf_pages(arena, path), COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(test_pdf_text(arena, path, i + 1), expected[i]);
    }
    Run outline = test_run(arena, ".",
                           "qpdf --json --json-key=outlines %s | grep -E 'posfrom|title' | cut -d: "
                           "-f2 | tr -d ' \\n\"'",
                           path);
    assert_string_equal(outline.out, "1,1,EndFirst5,6,EndSecond");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_booklet_folds_into_reading_order),
        ARENA_TEST(a_large_page_shrinks_against_the_fold),
        ARENA_TEST(joined_copies_start_on_fresh_leaves_and_keep_their_links),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
