#include "rules/model/evaluate.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const Table *read_table(Arena *arena, const char *text, Diagnostics *diagnostics) {
    *diagnostics = (Diagnostics){.arena = arena};
    const char *xml = arena_printf(arena, "<table id='t'>%s</table>", text);
    return test_scenario(arena, xml, diagnostics)->tables.items[0];
}

static const Table *sound_table(Arena *arena, const char *text) {
    Diagnostics diagnostics;
    const Table *table = read_table(arena, text, &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    return table;
}

static const char *messages_for(Arena *arena, const char *text) {
    Diagnostics diagnostics;
    assert_true(read_table(arena, text, &diagnostics)->broken);
    return test_messages(&diagnostics);
}

/* "corner,A,B;1,x,y" */
static const char *outline(Arena *arena, const Table *table) {
    Buffer out = {.arena = arena};
    buffer_add_string(&out, table->corner);
    for (size_t column = 0; column < table->columns.count; column++) {
        buffer_printf(&out, ",%s", table->columns.keys[column].text.string);
    }
    for (size_t row = 0; row < table->rows.count; row++) {
        buffer_printf(&out, ";%s", table->rows.keys[row].text.string);
        for (size_t column = 0; column < table->columns.count; column++) {
            buffer_printf(&out, ",%s", table_cell(table, row, column)->text.string);
        }
    }
    return buffer_text(&out);
}

static void a_table_reads_the_same_however_it_was_pasted(void **state) {
    static const char *const forms[] = {
        "\n   | A | B\n\n 1 | x | y\n 2 | z | No effect\n",
        "|   | A | B |\n|---|:-:|--:|\n| 1 | x | y |\n| 2 | z | No effect |",
        "| | A | B |\n|-|-|-|\n| 1 | x | y |\n| 2 | z | No effect |",
        " | A | B\n---+---+---\n1\u00A0|\u00A0x | y\n2 | z | No effect\u00A0",
        "\tA\tB\n1\tx\ty\n2\tz\tNo effect\n",
        "\n\t\t\tA\tB\n\t\t1\tx\ty\n\t\t2\tz\tNo effect\n\t",
        "\n  \tA\t\tB\n  1\tx\t\t\ty\n  2\t\tz\tNo effect",
        "\t| A\t| B\n1\t| x\t| y\n2\t| z\t| No effect"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_string_equal(outline(*state, sound_table(*state, forms[i])),
                            ",A,B;1,x,y;2,z,No effect");
    }
}

static void empty_cells_and_dashes_keep_their_places(void **state) {
    static const char *const cases[][2] = {{"R\tA\tB\n1\t\ty\n2\tz\t\n", "R,A,B;1,,y;2,z,"},
                                           {"R|A|B\n1||\n2|-|-\n-|-|-", "R,A,B;1,,;2,-,-;-,-,-"},
                                           {"R|A\n1|this \\| that", "R,A;1,this | that"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(outline(*state, sound_table(*state, cases[i][0])), cases[i][1]);
    }
}

static void keys_take_every_form(void **state) {
    static const struct {
        const char *text;
        int64_t low, high;
    } cases[] = {{"3", 3, 3},
                 {"+3", 3, 3},
                 {"\u22121", -1, -1},
                 {"2..4", 2, 4},
                 {"2-4", 2, 4},
                 {"2 \u2013 4", 2, 4},
                 {"2 to 4", 2, 4},
                 {"2\u20264", 2, 4},
                 {"-3--1", -3, -1},
                 {"-3..+3", -3, 3},
                 {"3+", 3, INT64_MAX},
                 {"3\u00A0Or More", 3, INT64_MAX},
                 {"\u2265 3", 3, INT64_MAX},
                 {"-3 or less", INT64_MIN, -3},
                 {"&lt;=2", INT64_MIN, 2},
                 {"1: Crawl: slowly", 1, 1}};
    Arena *arena = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Key *key =
            sound_table(arena, arena_printf(arena, "a|b\n%s|1", cases[i].text))->rows.keys;
        assert_int_equal(key->kind, KEY_NUMBERS);
        assert_int_equal(key->low, cases[i].low);
        assert_int_equal(key->high, cases[i].high);
    }
    const Table *table = sound_table(arena, "a|Boards on|3 or so|3-1|6\"\nfoot: On foot|1|2|3|4");
    assert_int_equal(table->columns.sorted_count, 0);
    assert_int_equal(table->rows.keys[0].kind, KEY_WORD);
    assert_string_equal(table->rows.keys[0].key, "foot");
    assert_string_equal(table->rows.keys[0].label, "On foot");
}

static void cells_are_values_dice_or_text(void **state) {
    const Table *table = sound_table(
        *state, "a|b\n1|4+\n2|\u22122\n3|Hit\n4|6+d6\n5|2D6\u00D710\n6|d6 hits\n7|\n8|2+2");
    static const CellKind kinds[] = {CELL_VALUE, CELL_VALUE, CELL_VALUE, CELL_DICE,
                                     CELL_DICE,  CELL_TEXT,  CELL_TEXT,  CELL_TEXT};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_int_equal(table->cells[i].kind, kinds[i]);
    }
    assert_int_equal(table->cells[0].value.number, 4);
    assert_int_equal(table->cells[1].value.number, -2);
    assert_true(value_is_word(table->cells[2].value) && table->has_dice);
}

static void a_look_up_finds_the_key_that_matches(void **state) {
    const Table *table = sound_table(*state, "a|b\n7+|70\nAce|1\n-1 or less|-10\n2..4|20");
    static const int64_t cases[][2] = {{INT64_MIN, -10}, {-1, -10}, {0, 0},
                                       {1, 0},           {2, 20},   {4, 20},
                                       {5, 0},           {7, 70},   {INT64_MAX, 70}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Cell *cell = table_lookup(table, &(Value){cases[i][0]}, 1, &(Fault){0});
        assert_int_equal(cell ? cell->value.number : 0, cases[i][1]);
    }
    assert_ptr_equal(table_lookup(table, &table->rows.keys[1].word, 1, &(Fault){0}),
                     &table->cells[1]);
    assert_null(table_lookup(table, &table->columns.keys[0].word, 1, &(Fault){0}));
}

static void faults_in_a_table_are_all_reported(void **state) {
    const char *messages =
        messages_for(*state, "a|1..3|3+\n1..9|x|y\n2|x|y\n 4|x|y\nHit|x|y\nHIT|x|y");
    assert_contains(messages, "the key '3+' overlaps the key '1..3'");
    assert_contains(messages, "test.xml:3:1: error: the key '2' overlaps the key '1..9'");
    assert_contains(messages, "test.xml:4:2: error: the key '4' overlaps the key '1..9'");
    assert_contains(messages, "the key 'HIT' overlaps the key 'Hit'");
    assert_contains(messages_for(*state, "a|b\n4..2|1"), "runs backwards");
    assert_contains(messages_for(*state, "a|b|c\n1|2"), "2:1: error: this row has 2 cells");
    assert_contains(messages_for(*state, "A|B\n1|2|3"), "corner cell");
    assert_contains(messages_for(*state, ""), "needs a line of headings");
    assert_contains(messages_for(*state, "a,b\n1,2"), "put | between the cells");
    char *pipes = memset(arena_alloc(*state, 2000002, 1), '|', 2000001);
    assert_contains(messages_for(*state, pipes), "limit of 2000000 cells");
}

static void a_table_with_no_id_may_hold_any_text(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    const Scenario *scenario =
        test_scenario(*state, "<table>Odds|1:1|1:2\nFoot|a|b\nFoot|c|d</table>", &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    assert_string_equal(outline(*state, scenario->tables.items[0]),
                        "Odds,1:1,1:2;Foot,a,b;Foot,c,d");
    assert_int_equal(scenario->words.spellings.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(a_table_reads_the_same_however_it_was_pasted),
                                       ARENA_TEST(empty_cells_and_dashes_keep_their_places),
                                       ARENA_TEST(keys_take_every_form),
                                       ARENA_TEST(cells_are_values_dice_or_text),
                                       ARENA_TEST(a_look_up_finds_the_key_that_matches),
                                       ARENA_TEST(faults_in_a_table_are_all_reported),
                                       ARENA_TEST(a_table_with_no_id_may_hold_any_text)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
