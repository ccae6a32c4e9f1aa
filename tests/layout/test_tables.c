#include <math.h>

#include "tests/support/blocks.h"
#include "tests/support/marks.h"
#include "tests/support/test.h"

static const double ROW = 15.5;

static TableCell *cell_of(Block *table, size_t row, size_t column) {
    return &table->table.rows.items[row]->cells.items[column];
}

static void retype(Block *table, size_t row, size_t column, const char *text) {
    cell_of(table, row, column)->text = rich_string(table->arena, TEN_POINT, text);
}

static PrintedWord word_in(Shop shop, const Block *root, double width, const char *text) {
    const Drawing *drawing = flow_drawing(shop.typesetter, shop.arena, root, width);
    assert_string_equal(marks_overlap(shop.arena, drawing), "");
    assert_string_equal(marks_outside(shop.arena, drawing, (Box){0, 0, width, drawing->height}),
                        "");
    const PrintedWord *word = marks_find(marks_words(shop.arena, drawing), text);
    require(word);
    return *word;
}

static double column_width(Shop shop) {
    return text_width(shop.typesetter, TEN_POINT, "r1c1") + 8;
}

static void columns_size_themselves(void **state) {
    const Shop shop = shop_open(*state);
    Block *table = shop_table(shop, 2, 3);
    const double column = column_width(shop);
    assert_near(word_in(shop, table, 300, "r2c2").origin.x, 2 * column + 4);
    table->align = ALIGN_RIGHT;
    assert_near(word_in(shop, table, 300, "r2c2").origin.x, 300 - column + 4);
    table->table.full_width = true;
    assert_near(word_in(shop, table, 300, "r2c2").origin.x, 204);
    block_table_column(table, 0)->width = 50;
    block_table_column(table, 2)->grow = 1;
    assert_near(word_in(shop, table, 300, "r2c2").origin.x, 50 + column + 4);
}

static void equal_columns_leave_a_fixed_one_alone(void **state) {
    const Shop shop = shop_open(*state);
    Block *table = shop_table(shop, 1, 5);
    table->table.equal_columns = true;
    retype(table, 1, 4, "Derailment");
    retype(table, 0, 2, "");
    retype(table, 1, 2, "");
    block_table_column(table, 2)->width = 5;
    const double widest = text_width(shop.typesetter, TEN_POINT, "Derailment") + 8;
    const double rest = column_width(shop) + 5;
    assert_near(word_in(shop, table, 400, "h4").origin.x, rest + 2 * widest + 4);
    /* With less room, the narrow ones share what there is. */
    assert_near(word_in(shop, table, rest + widest + 70, "h3").origin.x, rest + 35 + 4);
}

static void prose_wraps_before_short_entries_do(void **state) {
    const Shop shop = shop_open(*state);
    Block *table = shop_table(shop, 1, 2);
    retype(table, 1, 0, "No harm");
    retype(table, 1, 1, "The train loses a point of speed and all of those on the roof fall off");
    const double top = word_in(shop, table, 160, "No").origin.y;
    assert_near(word_in(shop, table, 160, "harm").origin.y, top);
    assert_near(word_in(shop, table, 160, "The").origin.y, top);
    assert_true(word_in(shop, table, 160, "off").origin.y > top + 20);
}

static void figures_line_up_under_a_centred_heading(void **state) {
    const Shop shop = shop_open(*state);
    Block *table = shop_table(shop, 2, 1);
    const char *const texts[] = {"Casualties", "7", "100"};
    for (size_t row = 0; row < 3; row++) {
        retype(table, row, 0, texts[row]);
        cell_of(table, row, 0)->align = row > 0 ? ALIGN_FIGURES : ALIGN_CENTRE;
    }
    const PrintedWord head = word_in(shop, table, 200, "Casualties");
    const PrintedWord seven = word_in(shop, table, 200, "7");
    const PrintedWord hundred = word_in(shop, table, 200, "100");
    assert_near(seven.origin.x + seven.width, hundred.origin.x + hundred.width);
    assert_near(hundred.origin.x + hundred.width / 2, head.origin.x + head.width / 2);
}

static void cells_span_rows_and_columns(void **state) {
    const Shop shop = shop_open(*state);
    Block *table = shop_table(shop, 3, 3);
    *cell_of(table, 0, 1) = (TableCell){rich_string(shop.arena, TEN_POINT, "Both"),
                                        .align = ALIGN_CENTRE, .column_span = 2};
    cell_of(table, 1, 0)->row_span = 3;
    cell_of(table, 1, 0)->vertical = VERTICAL_MIDDLE;
    for (size_t row = 0; row < 4; row++) {
        table->table.rows.items[row]->cells.count -= row != 1;
    }
    const PrintedWord both = word_in(shop, table, 200, "Both");
    assert_near(both.origin.x + both.width / 2, 2 * column_width(shop));
    assert_near(word_in(shop, table, 200, "r2c0").origin.x, column_width(shop) + 4);
    assert_near(word_in(shop, table, 200, "r1c0").origin.y,
                word_in(shop, table, 200, "r2c0").origin.y);
}

static void no_fill_is_painted_over_a_rule(void **state) {
    const Shop shop = shop_open(*state);
    Block *table = shop_table(shop, 1, 1);
    table->table.rows.items[0]->rule_below.width = 0.25;
    cell_of(table, 1, 0)->filled = true;
    const Drawing *drawing = flow_drawing(shop.typesetter, shop.arena, table, 200);
    require(drawing->marks.count == 4);
    assert_true(drawing->marks.items[0].shape.paint.filled);
    assert_near(drawing->marks.items[1].shape.paint.line, 0.25);
}

static void a_table_stays_whole_where_it_can(void **state) {
    const Shop shop = shop_open(*state);
    Block *root = block_group(shop.arena);
    block_add(root, shop_lines(shop, "a", 26));
    block_add(root, shop_table(shop, 8, 1))->table.caption = shop_lines(shop, "caption", 1);
    assert_contains(shop_pages(shop, root, 200, 390), "a26|caption1 h0 r1c0");
}

static void a_long_table_repeats_its_header_and_keeps_its_note(void **state) {
    const Shop shop = shop_open(*state);
    Block *table = shop_table(shop, 8, 1);
    table->table.note = shop_lines(shop, "note", 1);
    assert_string_equal(shop_pages(shop, table, 200, 5 * ROW),
                        "h0 r1c0 r2c0 r3c0 r4c0|h0 r5c0 r6c0|h0 r7c0 r8c0 note1|");
}

static void a_cell_taller_than_the_page_goes_on(void **state) {
    const Shop shop = shop_open(*state);
    Block *table = shop_table(shop, 2, 2);
    cell_of(table, 1, 1)->text = shop_lines(shop, "a", 30)->paragraph.text;
    const Publication *pages = shop_print(shop, table, shop_setup(200, 200));
    assert_well_printed(shop.arena, pages, 10);
    const char *text = marks_publication_text(shop.arena, pages);
    assert_contains(text, "\fh0 h1 a");
    assert_contains(text, "a30 r2c0");
}

static void a_wide_table_spans_then_shrinks_then_is_cut(void **state) {
    const Shop shop = shop_open(*state);
    Block *root = block_columns(shop.arena, 2, 10);
    block_add(root, shop_table(shop, 1, 9));
    const double natural = 9 * column_width(shop);
    const char *const whole = "h0 h1 h2 h3 h4 h5 h6 h7 h8 r1c0";
    const Publication *pages = shop_print(shop, root, shop_setup(natural + 1, 300));
    assert_contains(marks_publication_text(shop.arena, pages), whole);
    assert_well_printed(shop.arena, pages, 10);
    pages = shop_print(shop, root, shop_setup(natural * 0.75, 300));
    assert_contains(marks_publication_text(shop.arena, pages), whole);
    assert_well_printed(shop.arena, pages, 8);
    pages = shop_print(shop, root, shop_setup(natural * 0.6, 300));
    assert_string_equal(marks_publication_text(shop.arena, pages),
                        "h0 h1 h2 h3 h4 r1c0 r1c1 r1c2 r1c3 r1c4 "
                        "h0 h5 h6 h7 h8 r1c0 r1c5 r1c6 r1c7 r1c8\f");
    assert_well_printed(shop.arena, pages, 10);
    assert_string_equal(test_messages(shop.diagnostics), "");
}

static void a_table_too_wide_for_any_layout_is_reported(void **state) {
    const Shop shop = shop_open(*state);
    Block *table = shop_table(shop, 1, 2);
    table->place = source_text(shop.arena, "game.xml", "<table>").span;
    block_table_column(table, 0)->width = 50 * MM;
    block_table_column(table, 1)->width = 59.5 * MM;
    shop_print(shop, table, shop_setup(100.5 * MM, 300));
    assert_contains(test_messages(shop.diagnostics), "game.xml:1:1: error: this table is too wide "
                                                     "to print: it needs 110 mm, and has 100 mm");
    cell_of(table, 0, 0)->column_span = SIZE_MAX;
    shop_print(shop, table, shop_setup(300, 300));
    assert_contains(test_messages(shop.diagnostics), "too many cells");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(columns_size_themselves),
        ARENA_TEST(equal_columns_leave_a_fixed_one_alone),
        ARENA_TEST(prose_wraps_before_short_entries_do),
        ARENA_TEST(figures_line_up_under_a_centred_heading),
        ARENA_TEST(cells_span_rows_and_columns),
        ARENA_TEST(no_fill_is_painted_over_a_rule),
        ARENA_TEST(a_table_stays_whole_where_it_can),
        ARENA_TEST(a_long_table_repeats_its_header_and_keeps_its_note),
        ARENA_TEST(a_cell_taller_than_the_page_goes_on),
        ARENA_TEST(a_wide_table_spans_then_shrinks_then_is_cut),
        ARENA_TEST(a_table_too_wide_for_any_layout_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
