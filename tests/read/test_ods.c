#include "tests/support/importing.h"
#include "tests/support/test.h"
#include "tests/support/zip.h"

#define CELL(more, text) "<table:table-cell " more "><text:p>" text "</text:p></table:table-cell>"
#define WORDS(text) CELL("", text)
#define ROW(more, cells) "<table:table-row " more ">" cells "</table:table-row>"
#define TABLE(more, rows) "<table:table " more ">" rows "</table:table>"
#define COVERED "<table:covered-table-cell/>"

/* Which must be the same, flat or zipped. */
static const char *imported(Arena *arena, const char *styles, const char *tables) {
    const char *const xml = test_open_document(arena, styles, tables);
    const char *const flat = test_import(arena, test_bytes(xml), false);
    const Bytes zipped =
        test_zip(arena, (const char *[]){"mimetype", "", "content.xml", xml, NULL});
    assert_string_equal(test_import(arena, zipped, false), flat);
    return flat;
}

static const char *of_rows(Arena *arena, const char *styles, const char *const *rows) {
    Buffer table = {.arena = arena};
    for (; *rows; rows++) {
        buffer_add_string(&table, *rows);
    }
    return imported(arena, styles,
                    arena_printf(arena, TABLE("table:name='Red'", "%s"), table.bytes));
}

static void a_row_that_sums_its_column_is_a_total(void **state) {
    const char *const rows[] = {
        ROW("", WORDS("Name") WORDS("Points")),
        ROW("", WORDS("Foot") CELL("table:formula='of:=SUM([$Gear.B1:.B2])'", "5")),
        ROW("", WORDS("Mob") CELL("office:value='1.125'", "1.125")),
        ROW("", WORDS("Ours") CELL("table:formula='of:=SUM([.B1:.B2])'", "7")), NULL};
    const char *const xml = of_rows(*state, "", rows);
    assert_contains(xml, "<unit name=\"Foot\"");
    assert_contains(xml, "<unit name=\"Mob\" points=\"1.125\"");
    assert_contains(xml, ":4:1: warning: this row is a total");
}

static void a_sheet_reads_as_its_csv_would(void **state) {
    const char *const rows[] = {
        "<table:table-header-rows>",
        ROW("", CELL("table:number-rows-spanned='2'", "Unit")
                    CELL("table:number-columns-spanned='2'", "Range") COVERED WORDS("Points")),
        ROW("", COVERED WORDS("Short") WORDS("Long")),
        "</table:table-header-rows>",
        "<table:table-row table:number-rows-repeated='2'>",
        WORDS("Old<text:s/><text:span>Guard</text:span></text:p><text:p>foot"),
        CELL("table:number-columns-repeated='2' office:value='6'", "6 in"),
        CELL("office:value='1200'", "1.200"),
        "<table:table-cell table:number-columns-repeated='16380'/></table:table-row>",
        ROW("", WORDS("Guns") "<table:table-cell office:value='24'/>"),
        ROW("table:number-rows-repeated='1048571'",
            "<table:table-cell table:number-columns-repeated='16384'/>"),
        NULL};
    const char *const csv = "name,Range Short,Range Long,points\nOld Guard foot,6 in,6 "
                            "in,1200\nOld Guard foot,6 in,6 in,1200\nGuns,24";
    assert_string_equal(of_rows(*state, "", rows), test_import(*state, test_bytes(csv), false));
}

static void what_is_hidden_or_doubtful_is_named(void **state) {
    const char *const styles =
        "<style:style style:name='flat'><style:table-row-properties "
        "style:row-height='0in'/></style:style>"
        "<style:style style:name='white'><style:text-properties fo:color='#FFFFFF'/></style:style>"
        "<style:style style:name='screen'><style:table-cell-properties "
        "style:print-content='false'/></style:style>"
        "<style:style style:name='child' style:parent-style-name='white'/>";
    const char *const rows[] = {
        "<table:table-column table:number-columns-repeated='2'/>",
        "<table:table-column table:visibility='collapse'/>",
        ROW("", WORDS("Name") WORDS("Move") WORDS("Secret")),
        "<table:table-row-group>" ROW("table:visibility='collapse'",
                                      WORDS("Secret")) "</table:table-row-group>",
        ROW("table:visibility='filter'", WORDS("Secret")),
        ROW("table:style-name='flat'", WORDS("Secret")),
        ROW("", WORDS("A") CELL("office:string-value='secret'", "") WORDS("secret")),
        ROW("", WORDS("B") CELL("table:style-name='child'", "secret")),
        ROW("", WORDS("C") CELL("office:value-type='date'", "02/05/26")),
        ROW("",
            WORDS("D</text:p><office:annotation><text:p>Late</text:p></office:annotation><text:p>")
                WORDS("#DIV/0!")),
        ROW("", WORDS("E") CELL("table:style-name='screen'", "secret")),
        NULL};
    const char *const result = of_rows(*state, styles, rows);
    assert_contains(result, "warning: rows 2, 3, 4 are hidden");
    assert_contains(result, "warning: column C is hidden");
    assert_contains(result, "warning: cells B5, B9 are hidden by a format");
    assert_contains(result, "warning: cell B6 is written in the colour of the background");
    assert_contains(result, "army:7:5: warning: this cell holds a date, 02/05/26");
    assert_contains(result, "army:8:5: warning: this cell shows the error #DIV/0!");
    assert_contains(result, "warning: the comment on A8, 'Late', is left out");
    assert_contains(result, "<unit name=\"D\">");
    assert_lacks(result, "ecret");
}

#define UNITS(name) ROW("", WORDS("Name")) ROW("", WORDS(name))

static void each_sheet_that_shows_is_a_side(void **state) {
    const char *const result =
        imported(*state,
                 "<style:style style:name='h' style:family='table'><style:table-properties "
                 "table:display='false'/></style:style>",
                 TABLE("table:name='Red'", UNITS("Ann")) TABLE("table:name='Blue'", UNITS("Bob"))
                     TABLE("table:name='Plans' table:style-name='h'", UNITS("Secret")));
    assert_contains(result, "<side id=\"blue\" name=\"Blue\">\n    <unit name=\"Bob\"/>");
    assert_contains(result, "warning: the sheet 'Plans' is hidden");
    assert_lacks(result, "Secret");
}

static void repeats_and_nesting_keep_to_the_limits(void **state) {
    const char *const cases[][2] = {
        {ROW("table:number-rows-repeated='1000000'",
             CELL("table:number-columns-repeated='16000'", "x")),
         "--limit unzipped-size=N"},
        {ROW("table:number-rows-repeated='9999999999'", WORDS("x")), "limit of 1048576 rows"},
        {ROW("", CELL("table:number-columns-repeated='16385'", "x")), "and 16384 columns"},
        {ROW("", CELL("table:number-columns-spanned='900' table:number-rows-spanned='900'", "x")
                     CELL("table:number-columns-repeated='800'", "x"))
             ROW("table:number-rows-repeated='800'", WORDS("x")),
         "--limit unzipped-size=N"},
        {test_repeated(*state, "<table:table-row-group>", 200), "levels of nesting"}};
    ImportOptions options = {{limits_standard()}, "Army"};
    options.reading.limits.most[LIMIT_UNZIPPED_SIZE] = 1;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const xml =
            test_open_document(*state, "", arena_printf(*state, TABLE("", "%s"), cases[i][0]));
        assert_contains(test_import_with(*state, test_bytes(xml), options), cases[i][1]);
    }
}

static void other_documents_are_refused(void **state) {
    assert_contains(imported(*state, "", ""), "error: this file has no sheets");
    const char *const locked[] = {
        "mimetype",
        "",
        "content.xml",
        "\1\2",
        "META-INF/manifest.xml",
        "<m:manifest><m:file-entry><m:encryption-data/></m:file-entry></m:manifest>",
        NULL};
    assert_contains(test_import(*state, test_zip(*state, locked), false), "locked with a password");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_row_that_sums_its_column_is_a_total),
        ARENA_TEST(a_sheet_reads_as_its_csv_would),
        ARENA_TEST(what_is_hidden_or_doubtful_is_named),
        ARENA_TEST(each_sheet_that_shows_is_a_side),
        ARENA_TEST(repeats_and_nesting_keep_to_the_limits),
        ARENA_TEST(other_documents_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
