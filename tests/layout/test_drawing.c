#include <math.h>

#include "generator/layout/drawing.h"
#include "tests/support/marks_as_text.h"
#include "tests/support/test.h"

static const char *trace_path(Arena *arena, Path path) {
    Drawing *drawing = drawing_new(arena, 0, 0);
    draw_path(drawing, path, paint_fill(BLACK));
    return trace_drawing(arena, drawing);
}

static void transforms_apply_in_order(void **state) {
    (void)state;
    Transform both = transform_then(transform_move(10, 0), transform_place((Point){0, 0}, 1, 90));
    assert_true(point_distance(transform_point(both, (Point){1, 2}), (Point){-2, 11}) < 1e-9);
    Box turned = transform_box(both, (Box){0, 0, 4, 2});
    assert_memory_equal(&turned, &((Box){-2, 10, 2, 4}), sizeof turned);
    Box fitted =
        transform_box(transform_fit((Box){10, 10, 100, 50}, (Size){1, 1}), (Box){0, 0, 1, 1});
    assert_memory_equal(&fitted, &((Box){35, 10, 50, 50}), sizeof fitted);
}

static void boxes_that_touch_do_not_overlap(void **state) {
    (void)state;
    Box box = {0, 0, 0.1 + 0.2, 1};
    assert_false(box_overlaps(box, (Box){0.3, 0, 1, 1}));
    assert_true(box_overlaps(box, (Box){0.29, 0.9, 1, 1}));
    assert_true(box_contains((Box){0, 0, 0.3, 1}, box));
    assert_false(box_contains(box, box_inset(box, -0.01)));
}

static void colours_mix_and_contrast(void **state) {
    (void)state;
    assert_int_equal(colour_tint(0xFF0000, 0.2), 0xFFCCCC);
    assert_int_equal(colour_mix(BLACK, WHITE, 7), WHITE);
    assert_true(fabs(colour_luminance(0x00FF00) - 0.7152) < 1e-9);
    assert_int_equal(colour_on(0x1A2A52), WHITE);
    assert_int_equal(colour_on(0xEBC526), BLACK);
}

static void figures_have_their_true_extent(void **state) {
    Arena *arena = *state;
    Path arc = {0};
    path_arc(arena, &arc, (Point){50, 50}, 10, 0, -180);
    assert_string_equal(trace_path(arena, arc), "path 40 40 20x10 fill #000000\n");
    Path rounded = {0};
    path_rounded_box(arena, &rounded, (Box){1, 2, 30, 10}, 99);
    assert_string_equal(trace_path(arena, rounded), "path 1 2 30x10 fill #000000\n");
}

static void notation_is_read_as_in_svg(void **state) {
    Arena *arena = *state;
    const char *const same[] = {
        "M1 1L5 1 5 3 1 3Z", "m1,1h4v2h-4z", "M1 1 5 1V3H1Z", "R1 1 4 2",
        "M1 1l3.5.5.5 1.5",  "O2 2 1O4 2 1", "M1 3Q3-1 5 3",  "M1 1C1 2 2 3 3 3S5 2 5 1"};
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        Path path = {0};
        assert_true(path_parse(arena, &path, same[i], transform_scale(10, 10)));
        assert_string_equal(trace_path(arena, path), "path 10 10 40x20 fill #000000\n");
    }
    const char *const wrong[] = {"1 1", "M1", "M1 1A2 2", "M0 0Z4"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(path_parse(arena, &(Path){0}, wrong[i], transform_identity()));
    }
}

static void a_smooth_curve_passes_through_its_points_without_a_kink(void **state) {
    const Point points[] = {{0, 0}, {100, 5}, {104, 20}, {60, 80}};
    Path path = {0};
    path_smooth(*state, &path, points, COUNT_OF(points), false);
    assert_int_equal(path.count, COUNT_OF(points));
    for (size_t i = 1; i + 1 < COUNT_OF(points); i++) {
        Point in = path.items[i].control2;
        Point out = path.items[i + 1].control1;
        assert_true(point_distance(path.items[i].to, points[i]) == 0);
        assert_true(point_distance(in, points[i]) + point_distance(points[i], out) -
                        point_distance(in, out) <
                    1e-9);
    }
}

static void a_trace_flattens_groups(void **state) {
    Arena *arena = *state;
    Drawing *inner = drawing_new(arena, 10, 10);
    draw_line(inner, (Point){0, 0}, (Point){10, 0},
              paint_dashed(paint_stroke(0xA8231C, 0.25), 1, 1));
    draw_box(inner, (Box){0, 0, 5, 5}, (Paint){0});
    draw_link(inner, (Box){0, 0, 10, 1.004}, "rules");
    Drawing *page = drawing_new(arena, 100, 50.5);
    drawing_place_transformed(page, inner, transform_place((Point){-0.5, 7}, 2, 0));
    Publication publication = {.arena = arena};
    publication_add_page(&publication, (Page){page, {5, 5, 90, 40}});
    LIST_PUSH(arena, publication.bookmarks, (Bookmark){"Rules", "rules", 1});
    assert_string_equal(trace_publication(arena, &publication),
                        "page 1 100x50.5 trim 5 5 90x40\n"
                        "path -.5 7 20x0 stroke #a8231c .5 dashed\n"
                        "link -.5 7 20x2.01 rules\n"
                        "bookmark 1 rules \"Rules\"\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transforms_apply_in_order),
        cmocka_unit_test(boxes_that_touch_do_not_overlap),
        cmocka_unit_test(colours_mix_and_contrast),
        ARENA_TEST(figures_have_their_true_extent),
        ARENA_TEST(notation_is_read_as_in_svg),
        ARENA_TEST(a_smooth_curve_passes_through_its_points_without_a_kink),
        ARENA_TEST(a_trace_flattens_groups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
