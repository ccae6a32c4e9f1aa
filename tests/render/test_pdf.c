#include <math.h>
#include <pthread.h>

#include "generator/layout/drawing.h"
#include "generator/layout/image.h"
#include "generator/render/digits.h"
#include "generator/render/pdf.h"
#include "tests/support/pdf_tools.h"
#include "tests/support/program.h"

#define RED 0xFF0000U
#define BLUE 0x0000FFU

static const char *ask(Arena *arena, const char *tool, const char *path, const char *rest) {
    Run run = test_run(arena, ".", "%s '%s' %s", tool, path, rest);
    assert_status(run, 0);
    return run.out;
}

/* The file with its streams unpacked. */
static const char *source_of(Arena *arena, const char *path) {
    return ask(arena, "qpdf --qdf", path, "- | tr -d '\\000' | tr -s ' \\n' '  '");
}

static Drawing *add_page(Publication *publication, double width, double height) {
    Drawing *page = drawing_new(publication->arena, width, height);
    publication_add_page(publication, (Page){page});
    return page;
}

static void shapes_land_where_they_are_put(void **state) {
    Arena *arena = *state;
    Drawing *page = drawing_new(arena, 200, 100);
    Drawing *tile = drawing_new(arena, 20, 10);
    draw_box(tile, (Box){0, 0, 20, 10}, paint_fill(BLUE));
    draw_circle(page, (Point){20, 20}, 10, paint_both(RED, BLACK, 2));
    drawing_place(page, tile, 50, 70);
    drawing_place_transformed(page, tile, transform_place((Point){120, 10}, 2, 90));
    Path clip = {0};
    path_box(arena, &clip, (Box){0, 0, 5, 10});
    drawing_place_clipped(page, tile, transform_move(150, 70), clip);
    draw_line(page, (Point){0, 95}, (Point){200, 95}, paint_dashed(paint_stroke(RED, 4), 10, 5));
    /* A figure that runs the other way round cuts a hole. */
    draw_notation(page, "M150 10 H190 V50 H150 Z M160 20 V40 H180 V20 Z", transform_identity(),
                  paint_fill(BLACK));
    const char *path = test_pdf_of_drawing(arena, page);
    assert_sound_pdf(arena, path);
    const struct {
        Point at;
        Colour colour;
    } expected[] = {{{20, 20}, RED},   {{30, 20}, BLACK},  {{20, 80}, WHITE},  {{68, 78}, BLUE},
                    {{102, 48}, BLUE}, {{122, 20}, WHITE}, {{153, 75}, BLUE},  {{157, 75}, WHITE},
                    {{8, 95}, RED},    {{12, 95}, WHITE},  {{170, 30}, WHITE}, {{170, 15}, BLACK}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(test_pdf_colour(arena, path, 1, expected[i].at), expected[i].colour);
    }
}

static void a_shared_drawing_is_held_once_and_keeps_its_own_paint(void **state) {
    Arena *arena = *state;
    Drawing *pip = drawing_new(arena, 10, 10);
    pip->shared = true;
    draw_box(pip, (Box){-5, 0, 15, 10}, paint_fill(BLACK));
    Drawing *card = drawing_new(arena, 30, 10);
    card->shared = true;
    drawing_place(card, pip, 20, 0);
    Publication publication = {.arena = arena};
    for (int i = 0; i < 3; i++) {
        Drawing *page = add_page(&publication, 100, 100);
        draw_box(page, (Box){0, 0, 9, 9}, paint_fill(RED));
        drawing_place(page, pip, 50, 0);
        drawing_place(page, card, 50, 50);
        drawing_place(page, pip, 80, 0);
        draw_box(page, (Box){0, 20, 9, 9}, paint_fill(RED));
    }
    const char *path = test_pdf_write(arena, &publication);
    assert_sound_pdf(arena, path);
    assert_string_equal(ask(arena, "grep -ac Subtype/Form", path, ""), "2\n");
    assert_int_equal(test_pdf_colour(arena, path, 3, (Point){67, 55}), BLACK);
    assert_int_equal(test_pdf_colour(arena, path, 3, (Point){5, 25}), RED);
}

static void a_print_shop_gets_its_boxes_and_plain_black(void **state) {
    Arena *arena = *state;
    Publication publication = {.arena = arena, .cmyk = true, .actual_size = true};
    Drawing *face = drawing_new(arena, 220, 300);
    draw_box(face, (Box){0, 0, 9, 9}, paint_both(RED, BLACK, 1));
    publication_add_page(&publication, (Page){face, {20, 10, 180, 252}, 9});
    const char *path = test_pdf_write(arena, &publication);
    const char *info = test_pdf_info(arena, path);
    assert_contains(info, "TrimBox: 20.00 38.00 200.00 290.00");
    assert_contains(info, "BleedBox: 11.00 29.00 209.00 299.00");
    const char *source = source_of(arena, path);
    assert_contains(source, "0 1 1 0 k 0 0 0 1 K");
    assert_contains(source, "/PrintScaling /None");
}

static void titles_keep_every_character_and_there_is_no_date(void **state) {
    Arena *arena = *state;
    Publication publication = {
        .arena = arena, .title = "Kardûsh (🎲) \\", .author = "Ñ", .language = "de"};
    add_page(&publication, 100, 100);
    const char *path = test_pdf_write(arena, &publication);
    const char *info = test_pdf_info(arena, path);
    assert_contains(info, "Title: Kardûsh (🎲) \\ Author: Ñ");
    assert_lacks(info, "Date");
    assert_contains(ask(arena, "qpdf --json", path, ""), "\"/Lang\": \"u:de\"");
}

static void links_and_bookmarks_go_to_their_anchors(void **state) {
    Arena *arena = *state;
    Publication publication = {.arena = arena};
    Drawing *first = add_page(&publication, 100, 200);
    Drawing *line = drawing_new(arena, 50, 10);
    draw_link(line, (Box){0, 0, 50, 10}, "rules");
    draw_link(line, (Box){0, 0, 5, 5}, "nowhere");
    drawing_place(first, line, 10, 20);
    draw_anchor(first, (Point){0, 0}, "start");
    draw_anchor(add_page(&publication, 100, 200), (Point){10, 30}, "rules");
    LIST_PUSH(arena, publication.bookmarks, (Bookmark){"Start", "start", 1});
    LIST_PUSH(arena, publication.bookmarks, (Bookmark){"Règles", "rules", 3});
    LIST_PUSH(arena, publication.bookmarks, (Bookmark){"Lost", "nowhere", 1});
    const char *path = test_pdf_write(arena, &publication);
    assert_sound_pdf(arena, path);
    const char *source = source_of(arena, path);
    assert_contains(source, "/Rect [ 10 170 60 180 ]");
    assert_lacks(source, "/Rect [ 10 175");
    assert_contains(source, "/XYZ 0 170 0");
    assert_string_equal(
        ask(arena, "qpdf --json --json-key=outlines", path,
            "| grep -E 'posfrom|title' | tr -d ' \\n'"),
        "\"destpageposfrom1\":1,\"destpageposfrom1\":2,\"title\":\"Règles\"\"title\":\"Start\"");
}

static void a_picture_is_upright_and_shows_through_its_holes(void **state) {
    Arena *arena = *state;
    static const uint8_t pixels[] = {255, 0, 0, 0, 0, 255, 0, 0, 0, 9, 9, 9};
    static const uint8_t alpha[] = {255, 255, 255, 0};
    const Image image = {2, 2, 3, pixels, alpha};
    Drawing *page = drawing_new(arena, 100, 100);
    draw_image(page, &image, (Box){0, 10, 80, 80});
    const char *path = test_pdf_of_drawing(arena, page);
    assert_int_equal(test_pdf_colour(arena, path, 1, (Point){5, 15}), RED);
    assert_int_equal(test_pdf_colour(arena, path, 1, (Point){75, 15}), BLUE);
    assert_int_equal(test_pdf_colour(arena, path, 1, (Point){75, 85}), WHITE);
    Publication inks = {.arena = arena, .cmyk = true};
    publication_add_page(&inks, (Page){page});
    assert_contains(ask(arena, "pdfimages -list", test_pdf_write(arena, &inks), ""), "cmyk");
}

typedef struct {
    Arena *arena;
    bool streamed;
    Buffer bytes;
} Job;

static void *print_many_pages(void *context) {
    Job *job = context;
    Publication publication = {.arena = job->arena};
    Diagnostics diagnostics = {.arena = job->arena};
    if (job->streamed) {
        pdf_begin(&publication);
    }
    for (int i = 0; i < 600; i++) {
        Drawing *page = drawing_new(publication_page_arena(&publication), 100, 100);
        draw_circle(page, (Point){50, 50}, i, paint_round(paint_stroke(0x808080, 1)));
        publication_add_page(&publication, (Page){page});
    }
    job->bytes.arena = job->arena;
    pdf_finish(&publication, &job->bytes, &diagnostics);
    return NULL;
}

static void streaming_on_another_thread_gives_the_same_bytes(void **state) {
    Job streamed = {arena_child(*state), true};
    Job collected = {arena_child(*state), false};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, print_many_pages, &streamed), 0);
    print_many_pages(&collected);
    pthread_join(thread, NULL);
    assert_true(streamed.bytes.length > 0);
    assert_int_equal(streamed.bytes.length, collected.bytes.length);
    assert_memory_equal(streamed.bytes.bytes, collected.bytes.bytes, streamed.bytes.length);
}

static void wild_numbers_leave_the_file_sound(void **state) {
    Drawing *page = drawing_new(*state, 100, 100);
    draw_line(page, (Point){NAN, 1e-30}, (Point){INFINITY, -1e300}, paint_stroke(BLACK, 1));
    assert_sound_pdf(*state, test_pdf_of_drawing(*state, page));
}

static void numbers_are_short(void **state) {
    Buffer out = {.arena = *state};
    const double numbers[] = {0, -0.004, 0.05, -0.5, 7, 10.1, 100, 999.994, 999.996, -1234.5, NAN};
    for (int places = 2; places <= 3; places++) {
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            digits_add(&out, numbers[i], places);
        }
    }
    assert_string_equal(buffer_text(&out), "0 0 .05 -.5 7 10.1 100 999.99 1000 -1234.5 0 "
                                           "0 -.004 .05 -.5 7 10.1 100 999.994 999.996 -1234.5 0 ");
}

static void what_cannot_be_a_pdf_is_an_error(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    Buffer out = {.arena = *state};
    Publication publication = {.arena = *state};
    assert_false(pdf_finish(&publication, &out, &diagnostics));
    assert_contains(test_messages(&diagnostics), "nothing to print");
    draw_anchor(add_page(&publication, 20000, 100), (Point){0, 0}, "top");
    draw_link(add_page(&publication, 100, 100), (Box){0, 0, 9, 9}, "top");
    assert_false(pdf_finish(&publication, &out, &diagnostics));
    assert_contains(test_messages(&diagnostics), "too large for a PDF");
    assert_int_equal(out.length, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(shapes_land_where_they_are_put),
        ARENA_TEST(a_shared_drawing_is_held_once_and_keeps_its_own_paint),
        ARENA_TEST(a_print_shop_gets_its_boxes_and_plain_black),
        ARENA_TEST(titles_keep_every_character_and_there_is_no_date),
        ARENA_TEST(links_and_bookmarks_go_to_their_anchors),
        ARENA_TEST(a_picture_is_upright_and_shows_through_its_holes),
        ARENA_TEST(streaming_on_another_thread_gives_the_same_bytes),
        ARENA_TEST(wild_numbers_leave_the_file_sound),
        ARENA_TEST(numbers_are_short),
        ARENA_TEST(what_cannot_be_a_pdf_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
