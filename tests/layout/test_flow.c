/* Lines are 12 pt apart, so a body of 120 pt holds ten. */
#include <math.h>

#include "generator/layout/drawing.h"
#include "tests/support/blocks.h"
#include "tests/support/marks.h"
#include "tests/support/test.h"

static Block *heading(Shop shop, const char *title) {
    return block_heading(shop.arena, rich_string(shop.arena, TEN_POINT, title), 1, title);
}

static Block *pair(Shop shop, Block *first, Block *second) {
    Block *group = block_group(shop.arena);
    block_add(group, first);
    block_add(group, second);
    return group;
}

static Point place_of(Shop shop, const Publication *publication, size_t page, const char *text) {
    require(page < publication->pages.count);
    const PrintedWord *word =
        marks_find(marks_words(shop.arena, publication->pages.items[page].drawing), text);
    require(word);
    return (Point){word->origin.x - SHOP_MARGIN, word->origin.y - SHOP_MARGIN - 9.3};
}

static const Drawing *draw_figure(void *height, Arena *arena, Size room) {
    return drawing_new(arena, room.width, fmin(*(double *)height, room.height));
}

static void a_full_page_has_no_blank_one_after_it(void **state) {
    const Shop shop = shop_open(*state);
    Block *root = pair(shop, block_page_break(shop.arena), shop_lines(shop, "a", 10));
    block_add(root, block_page_break(shop.arena));
    block_add(root, block_column_break(shop.arena));
    assert_string_equal(shop_pages(shop, root, 200, 120), "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10|");
    block_add(root, shop_lines(shop, "b", 1));
    assert_contains(shop_pages(shop, root, 200, 500), "a10|b1|");
    assert_string_equal(shop_pages(shop, block_group(shop.arena), 200, 120), "|");
}

static void there_are_no_widows_or_orphans(void **state) {
    const Shop shop = shop_open(*state);
    assert_contains(shop_pages(shop, shop_lines(shop, "a", 11), 200, 120), "a9|a10 a11|");
    const Block *root = pair(shop, shop_lines(shop, "a", 9), shop_lines(shop, "b", 4));
    assert_contains(shop_pages(shop, root, 200, 120), "a9|b1");
}

static void a_heading_stays_with_what_follows(void **state) {
    const Shop shop = shop_open(*state);
    Block *root = pair(shop, shop_lines(shop, "a", 8), heading(shop, "Fire"));
    Block *columns = block_add(root, block_columns(shop.arena, 1, 10));
    block_add(columns, shop_lines(shop, "b", 8));
    assert_contains(shop_pages(shop, root, 200, 120), "a8|Fire b1");
    columns->columns.count = 2;
    assert_contains(shop_pages(shop, root, 200, 120), "a8|Fire b1");
}

static void a_heading_and_one_line_stay_with_their_table(void **state) {
    const Shop shop = shop_open(*state);
    Block *root = pair(shop, shop_lines(shop, "a", 26), heading(shop, "Fire"));
    block_add(root, shop_lines(shop, "lead", 1));
    block_add(root, shop_table(shop, 3, 1));
    assert_contains(shop_pages(shop, root, 200, 360), "a26|Fire lead1 h0");
}

static void a_figure_gives_up_room_to_save_a_nearly_empty_page(void **state) {
    const Shop shop = shop_open(*state);
    double height = 300;
    Block *figure = block_figure(shop.arena, draw_figure, &height, 50);
    const Block *root = pair(shop, figure, shop_lines(shop, "a", 8));
    assert_int_equal(shop_print(shop, root, shop_setup(200, 360))->page_count, 2);
    figure->figure.least_height = 200;
    assert_near(place_of(shop, shop_print(shop, root, shop_setup(200, 360)), 0, "a8").y, 347);
}

static const char *last_chapter_pages(Shop shop, size_t before, size_t within) {
    Block *root = pair(shop, shop_lines(shop, "a", before), heading(shop, "Last"));
    block_add(root, shop_lines(shop, "b", within));
    return shop_pages(shop, root, 200, 360);
}

static void a_short_last_chapter_is_not_split_to_leave_a_scrap(void **state) {
    const Shop shop = shop_open(*state);
    assert_contains(last_chapter_pages(shop, 22, 9), "a22|Last b1");
    assert_contains(last_chapter_pages(shop, 22, 20), "b7|b8");
    assert_contains(last_chapter_pages(shop, 15, 16), "b14|b15");
}

static void a_group_is_kept_whole_unless_that_empties_the_page(void **state) {
    const Shop shop = shop_open(*state);
    Block *kept = shop_lines(shop, "b", 8);
    kept->keep_together = true;
    assert_contains(shop_pages(shop, pair(shop, shop_lines(shop, "a", 8), kept), 200, 120),
                    "a8|b1");
    assert_contains(shop_pages(shop, pair(shop, shop_lines(shop, "a", 4), kept), 200, 120),
                    "b6|b7");
}

static void spaces_merge_and_vanish_at_a_break(void **state) {
    const Shop shop = shop_open(*state);
    Block *root = block_group(shop.arena);
    block_add(root, shop_lines(shop, "a", 1))->space_before = 20;
    block_add(root, shop_lines(shop, "b", 1))->space_after = 9;
    block_add(root, shop_lines(shop, "c", 5))->space_before = 4;
    block_add(root, shop_lines(shop, "d", 1))->space_before = 30;
    block_add(root, block_stretch(shop.arena));
    block_add(root, shop_lines(shop, "e", 1));
    const Publication *pages = shop_print(shop, root, shop_setup(200, 120));
    assert_near(place_of(shop, pages, 0, "a1").y, 0);
    assert_near(place_of(shop, pages, 0, "c1").y, 24 + 9);
    assert_near(place_of(shop, pages, 1, "d1").y, 0);
    assert_near(place_of(shop, pages, 1, "e1").y, 108);
}

static void columns_balance_above_what_spans_them(void **state) {
    const Shop shop = shop_open(*state);
    Block *root = block_columns(shop.arena, 2, 20);
    block_add(root, shop_lines(shop, "a", 7));
    Block *wide = shop_lines(shop, "w", 1);
    wide->span_columns = true;
    block_add(root, pair(shop, heading(shop, "Wide"), wide));
    block_add(root, shop_lines(shop, "b", 1));
    block_add(root, block_column_break(shop.arena));
    block_add(root, shop_lines(shop, "c", 5));
    const Publication *pages = shop_print(shop, root, shop_setup(220, 400));
    assert_near(place_of(shop, pages, 0, "a5").x, 120);
    assert_near(place_of(shop, pages, 0, "a5").y, 0);
    assert_near(place_of(shop, pages, 0, "Wide").y, 48);
    assert_near(place_of(shop, pages, 0, "b1").y, 72);
    assert_near(place_of(shop, pages, 0, "c1").x, 120);
}

static void columns_end_on_one_line_where_their_spaces_can_give(void **state) {
    const Shop shop = shop_open(*state);
    Block *root = block_columns(shop.arena, 2, 20);
    block_add(root, shop_lines(shop, "a", 3))->space_after = 10;
    block_add(root, shop_lines(shop, "b", 3));
    block_add(root, shop_lines(shop, "c", 3))->space_after = 7;
    block_add(root, shop_lines(shop, "d", 3));
    const Publication *pages = shop_print(shop, root, shop_setup(220, 400));
    assert_near(place_of(shop, pages, 0, "b3").y, 70);
    assert_near(place_of(shop, pages, 0, "d3").y, 70);
}

static void text_passes_a_float_that_does_not_fit(void **state) {
    const Shop shop = shop_open(*state);
    double height = 84;
    Block *picture = block_figure(shop.arena, draw_figure, &height, 50);
    picture->keep_with_next = true;
    Block *figure = pair(shop, picture, shop_lines(shop, "caption", 1));
    Block *root = pair(shop, shop_lines(shop, "a", 5), figure);
    block_add(root, shop_lines(shop, "b", 7));
    assert_contains(shop_pages(shop, root, 200, 120), "a5|caption1 b1");
    figure->floats = true;
    assert_contains(shop_pages(shop, root, 200, 120), "a5 b1 b2 b3 b4 b5|caption1 b6 b7|");
    picture->figure.least_height = 40;
    assert_contains(shop_pages(shop, root, 200, 120), "a5 caption1|b1");
}

static void a_panel_is_padded_on_both_sides_of_a_break(void **state) {
    const Shop shop = shop_open(*state);
    Block *panel = block_panel(shop.arena, (Panel){6, true, 0xEEEEEE});
    block_add(panel, shop_lines(shop, "a", 12));
    const Publication *pages = shop_print(shop, panel, shop_setup(200, 120));
    assert_near(place_of(shop, pages, 1, "a10").x, 6);
    assert_near(place_of(shop, pages, 1, "a10").y, 6);
    assert_near(path_bounds(&pages->pages.items[0].drawing->marks.items[0].shape.path).height, 120);
    assert_near(path_bounds(&pages->pages.items[1].drawing->marks.items[0].shape.path).height, 48);
}

static void list_markers_hang_flush_right(void **state) {
    const Shop shop = shop_open(*state);
    Block *list = block_list(shop.arena);
    block_add_item(list, rich_string(shop.arena, TEN_POINT, "9."), shop_lines(shop, "a", 2));
    block_add_item(list, rich_string(shop.arena, TEN_POINT, "10."), shop_lines(shop, "b", 1));
    const Publication *pages = shop_print(shop, list, shop_setup(200, 120));
    assert_string_equal(marks_publication_text(shop.arena, pages), "9. a1 a2 10. b1\f");
    assert_near(place_of(shop, pages, 0, "9.").x, text_width(shop.typesetter, TEN_POINT, "1"));
    assert_near(place_of(shop, pages, 0, "10.").y, 24);
    assert_near(place_of(shop, pages, 0, "a2").x,
                text_width(shop.typesetter, TEN_POINT, "10.") + 4);
}

static void one_item_of_a_list_is_not_left_alone(void **state) {
    const Shop shop = shop_open(*state);
    Block *list = block_list(shop.arena);
    for (size_t i = 0; i < 4; i++) {
        block_add(list, shop_lines(shop, (const char *[]){"b", "c", "d", "e"}[i], 1));
    }
    assert_contains(shop_pages(shop, pair(shop, shop_lines(shop, "a", 27), list), 200, 360),
                    "c1|d1");
}

static void note_page(void *log, Drawing *page, const PageInfo *info) {
    (void)page;
    buffer_printf(log, "%zu/%zu %s %.0f, ", info->number, info->last, info->section, info->body.x);
}

static void references_bookmarks_and_running_heads_know_their_pages(void **state) {
    const Shop shop = shop_open(*state);
    Rich reference = rich_string(shop.arena, TEN_POINT, "see ");
    rich_add_page_number(&reference, TEN_POINT, "Melee");
    Block *root = pair(shop, heading(shop, "Fire"), block_paragraph(shop.arena, reference));
    block_add(root,
              block_contents_entry(shop.arena, rich_string(shop.arena, TEN_POINT, "To"), "Melee"));
    block_add(root, shop_lines(shop, "a", 12));
    block_add(root, heading(shop, "Melee"));
    block_add(root, shop_lines(shop, "b", 8));
    Buffer log = {.arena = shop.arena};
    PageSetup setup = shop_setup(200, 120);
    setup.margins.left = 50;
    setup.mirrored = true;
    setup.first_number = 5;
    setup.decorate = note_page;
    setup.context = &log;
    const Publication *pages = shop_print(shop, root, setup);
    assert_contains(marks_publication_text(shop.arena, pages), "Fire see 6 To 6 a1");
    assert_string_equal(buffer_text(&log), "5/7 Fire 50, 6/7 Fire 30, 7/7 Melee 50, ");
    require(pages->bookmarks.count == 2);
    assert_string_equal(pages->bookmarks.items[1].title, "Melee");
}

static void type_shrinks_to_fit_a_number_of_pages(void **state) {
    const Shop shop = shop_open(*state);
    const Block *root = shop_lines(shop, "a", 22);
    PageSetup setup = shop_setup(200, 120);
    setup.scale.floor = 8;
    assert_int_equal(flow_count_pages(shop.typesetter, root, &setup), 3);
    assert_false(flow_fit_pages(shop.typesetter, root, &setup, 1, 0.1));
    assert_true(flow_fit_pages(shop.typesetter, root, &setup, 2, 0.7));
    assert_true(setup.scale.factor <= 10.0 / 11 + 0.001 && setup.scale.factor > 0.88);
    setup.most_pages = 1;
    assert_int_equal(shop_print(shop, root, setup)->page_count, 0);
}

static void long_text_shrinks_to_the_floor_and_then_goes_on(void **state) {
    const Shop shop = shop_open(*state);
    const Block *text = shop_lines(shop, "a", 10);
    double smaller = 0;
    for (int height = 60; height <= 130; height++) {
        Stack *stack = stack_fit(shop.typesetter, shop.arena, text, (Size){99, height}, 7);
        assert_int_equal(stack_fits(stack, height), height >= 84);
        Drawing *card = drawing_new(shop.arena, 99, height);
        assert_true(stack_draw_next(stack, card, (Box){0, 0, 99, height}) <= height);
        assert_int_equal(stack_is_empty(stack), height >= 84);
        const double size = marks_words(shop.arena, card).items[0].size;
        assert_true(size >= smaller && size >= 7 && size > fmin(height, 120) / 12 - 0.3);
        smaller = size;
        stack_draw_next(stack, card, (Box){0, height, 99, height});
        assert_string_equal(marks_text(shop.arena, card), "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10");
    }
    assert_near(smaller, 10);
}

static void a_long_name_shrinks_before_it_breaks(void **state) {
    const Shop shop = shop_open(*state);
    const double width = text_width(shop.typesetter, TEN_POINT, "Goldwasser") * 0.85;
    Stack *stack =
        stack_fit(shop.typesetter, shop.arena, block_text(shop.arena, TEN_POINT, "Goldwasser"),
                  (Size){width, 100}, 7);
    Drawing *card = drawing_new(shop.arena, width, 100);
    const double height = stack_draw_next(stack, card, (Box){0, 0, width, 100});
    const double size = marks_words(shop.arena, card).items[0].size;
    assert_true(size > 8 && size <= 8.5);
    assert_near(height, 1.2 * size);
}

static void what_is_taller_than_the_page_is_scaled_onto_it(void **state) {
    const Shop shop = shop_open(*state);
    const Block *huge =
        block_heading(shop.arena, rich_string(shop.arena, (Style){.size = 200}, "I"), 1, "I");
    const Publication *pages = shop_print(shop, huge, shop_setup(200, 120));
    assert_well_printed(shop.arena, pages, 100);
    assert_int_equal(pages->bookmarks.count, 1);
}

static void type_that_is_scaled_below_the_floor_is_reported(void **state) {
    const Shop shop = shop_open(*state);
    shop_print(shop, shop_lines(shop, "a", 1), shop_setup(200, 10));
    assert_string_equal(test_messages(shop.diagnostics), "");
    shop_print(shop, shop_lines(shop, "a", 1), shop_setup(200, 6));
    assert_contains(test_messages(shop.diagnostics), "under 7 pt");
}

static void a_drawing_whose_type_is_scaled_below_the_floor_is_reported(void **state) {
    const Shop shop = shop_open(*state);
    Drawing *plan = drawing_new(shop.arena, 200, 20);
    text_draw(shop.typesetter, plan, TEN_POINT, PLAIN("Farm"), (Point){0, 15}, ALIGN_LEFT);
    shop_print(shop, block_drawing(shop.arena, plan), shop_setup(140, 100));
    shop_print(shop, block_drawing(shop.arena, drawing_new(shop.arena, 200, 20)),
               shop_setup(50, 100));
    assert_string_equal(test_messages(shop.diagnostics), "");
    shop_print(shop, block_drawing(shop.arena, plan), shop_setup(130, 100));
    assert_contains(test_messages(shop.diagnostics), "under 7 pt");
}

/* Three dice of 20 pt: after a word they need a line of their own, and on a narrower line, two. */
static void drawings_that_touch_stay_on_one_line_if_they_can(void **state) {
    const Shop shop = shop_open(*state);
    Rich text = {.arena = shop.arena};
    rich_add(&text, TEN_POINT, "Roll ");
    for (int i = 0; i < 3; i++) {
        Drawing *die = drawing_new(shop.arena, 20, 8);
        text_draw(shop.typesetter, die, TEN_POINT, PLAIN("6"), (Point){0, 8}, ALIGN_LEFT);
        rich_add_drawing(&text, TEN_POINT, die, 0);
    }
    const Block *paragraph = block_paragraph(shop.arena, text);
    assert_string_equal(shop_pages(shop, paragraph, 70, 13), "Roll|6 6 6|");
    assert_well_printed(shop.arena, shop_print(shop, paragraph, shop_setup(45, 100)), 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_full_page_has_no_blank_one_after_it),
        ARENA_TEST(there_are_no_widows_or_orphans),
        ARENA_TEST(a_heading_stays_with_what_follows),
        ARENA_TEST(a_heading_and_one_line_stay_with_their_table),
        ARENA_TEST(a_figure_gives_up_room_to_save_a_nearly_empty_page),
        ARENA_TEST(a_short_last_chapter_is_not_split_to_leave_a_scrap),
        ARENA_TEST(a_group_is_kept_whole_unless_that_empties_the_page),
        ARENA_TEST(spaces_merge_and_vanish_at_a_break),
        ARENA_TEST(columns_balance_above_what_spans_them),
        ARENA_TEST(columns_end_on_one_line_where_their_spaces_can_give),
        ARENA_TEST(text_passes_a_float_that_does_not_fit),
        ARENA_TEST(a_panel_is_padded_on_both_sides_of_a_break),
        ARENA_TEST(list_markers_hang_flush_right),
        ARENA_TEST(one_item_of_a_list_is_not_left_alone),
        ARENA_TEST(references_bookmarks_and_running_heads_know_their_pages),
        ARENA_TEST(type_shrinks_to_fit_a_number_of_pages),
        ARENA_TEST(long_text_shrinks_to_the_floor_and_then_goes_on),
        ARENA_TEST(a_long_name_shrinks_before_it_breaks),
        ARENA_TEST(what_is_taller_than_the_page_is_scaled_onto_it),
        ARENA_TEST(type_that_is_scaled_below_the_floor_is_reported),
        ARENA_TEST(a_drawing_whose_type_is_scaled_below_the_floor_is_reported),
        ARENA_TEST(drawings_that_touch_stay_on_one_line_if_they_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
