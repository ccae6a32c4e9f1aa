#include "generator/read/spreadsheets/cell_format.h"
#include "tests/support/importing.h"
#include "tests/support/test.h"
#include "tests/support/zip.h"

#define WORDS(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define UNITS(name) "<sheetData><row>" WORDS("Name") "</row><row>" WORDS(name) "</row></sheetData>"

static void numbers_read_as_they_show(void **state) {
    static const struct {
        double value;
        const char *code, *shown;
    } cases[] = {
        {0.1 + 0.2, "General", "0.3"},
        {-12, "General", "-12"},
        {123456789012, "@", "123456789012"},
        {1, "+0;-0;0", "+1"},
        {-1, "+0;[Red]-0;0", "-1"},
        {0, "+0;-0;\"–\"", "–"},
        {4, "0\"+\"", "4+"},
        {12, "0\\\"", "12\""},
        {6, "General\" yds\"", "6 yds"},
        {1234567.891, "#,##0.00", "1,234,567.89"},
        {1.005, "0.00", "1.01"},
        {2.5, "0", "3"},
        {7, "000", "007"},
        {0.5, "#.##", ".5"},
        {0.125, "0.0%", "12.5%"},
        {12345, "0.00E+00", "1.23E+04"},
        {3, "_-* #,##0_-", "3"},
        {12.5, "[$€-407]0.00", "€12.50"},
        {0.5, "# ?/?", "1/2"},
        {2.75, "# ?\?/??", "2 3/4"},
        {3, "# ?/?", "3"},
        {1.5, "?/8", "12/8"},
        {1, "yyyy-mm-dd", "1900-01-01"},
        {61, "d/m/yy", "1/3/00"},
        {36585, "dddd d mmmm yyyy", "Tuesday 29 February 2000"},
        {45292.75, "d mmm h:mm AM/PM", "1 Jan 6:00 PM"},
        {1.5, "[h]:mm:ss", "36:00:00"},
        {-1, "yyyy", "-1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer shown = {.arena = *state};
        cell_format(&shown, cases[i].value, cases[i].code, false);
        assert_string_equal(buffer_text(&shown), cases[i].shown);
    }
}

static void cells_of_every_kind(void **state) {
    const TestWorkbook workbook = {
        {"<sheetData><row r='2'><c r='B2' t='s'><v>0</v></c>" WORDS("Side") WORDS("Hit")
             WORDS("Raised") WORDS("Brave") WORDS(
                 "Sum") "</row>"
                        "<row r='4'><c r='B4' t='s'><v>1</v></c>" WORDS(
                            "Red") "<c s='1'><v>4</v></c><c s='2'><v>0</v></c><c "
                                   "t='b'><v>1</v></c><c><f>1+1</f><v>2</v></c></row>"
                                   "<row><c r='B5' t='str'><f>A1</f><v>Two_x000D_lines</v></c><c "
                                   "r='D5'/><c r='E5' "
                                   "t='d'><v>1879-01-22T00:00:00</v></c></row></sheetData>"
                                   "<mergeCells><mergeCell ref='D4:D5'/></mergeCells>"},
        "<si><t>Name</t></si><si><r><t>Old "
        "</t></r><r><rPr><b/></rPr><t>Guard</t></r><rPh><t>sound</t></rPh></si>",
        "<numFmts><numFmt numFmtId='164' formatCode='0\\+'/></numFmts><cellXfs><xf "
        "numFmtId='0'/><xf numFmtId='164'/><xf numFmtId='14'/></cellXfs>",
        "<workbookPr date1904='1'/>"};
    assert_string_equal(
        test_import(*state, test_workbook(*state, workbook), false),
        test_import(*state,
                    test_bytes("Name,Side,Hit,Raised,Brave,Sum\nOld "
                               "Guard,Red,4+,1904-01-01,TRUE,2\nTwo lines,Red,4+,1879-01-22"),
                    false));
}

static void each_sheet_that_shows_is_a_side(void **state) {
    const Bytes workbook =
        test_workbook(*state, (TestWorkbook){{UNITS("Ann"), UNITS("Bob"), UNITS("Secret")}});
    const char *const xml = test_import(*state, workbook, false);
    assert_contains(xml, "<side id=\"red\" name=\"Red\">\n    <unit name=\"Ann\"/>");
    assert_contains(xml, "<side id=\"blue\" name=\"Blue\">\n    <unit name=\"Bob\"/>");
    assert_lacks(xml, "Secret");
    assert_contains(test_import(*state, workbook, true), "<table id=\"blue\" title=\"Blue\">");
    Diagnostics diagnostics = {.arena = *state};
    ImportOptions options = {{limits_standard()}, "Army", "workings"};
    const Node *scenario = import_bytes(*state, "a", workbook, &options, &diagnostics);
    require(scenario);
    assert_string_equal(node_string(scenario->first->first, "name", ""), "Secret");
    options.sheet = "Green";
    assert_null(import_bytes(*state, "a", workbook, &options, &diagnostics));
    assert_contains(test_messages(&diagnostics), "choose 'Red', 'Blue' or 'Workings'");
}

static void doubtful_cells_are_placed_by_sheet_and_row(void **state) {
    const TestWorkbook workbook = {
        {UNITS("Ann"),
         "<sheetData><row r='7'>" WORDS(
             "Name") "</row><row><c t='e'><v>#REF!</v></c></row>"
                     "<row><c "
                     "s='0'><v>45327</v></c></row><row><c><f>B1</f><v/></c></row></sheetData>"},
        NULL,
        "<cellXfs><xf numFmtId='16'/></cellXfs>"};
    const char *const messages = test_import(*state, test_workbook(*state, workbook), false);
    assert_contains(messages, "army[Blue]:8:1: warning: this cell shows the error #REF!");
    assert_contains(messages, "army[Blue]:9:1: warning: this cell holds a date, 5-Feb");
    assert_contains(messages, "army[Blue]:10:1: error: this formula was saved without its value");
}

static void damaged_and_swollen_files_are_refused(void **state) {
    const Bytes whole = test_workbook(*state, (TestWorkbook){{UNITS("Ann")}});
    assert_contains(test_import(*state, (Bytes){whole.bytes, whole.length / 2}, false),
                    "damaged, cut short");
    char *changed = arena_copy(*state, whole.bytes, whole.length);
    changed[60] ^= 1;
    assert_contains(test_import(*state, (Bytes){changed, whole.length}, false),
                    "damaged, cut short");
    assert_contains(test_import(*state, test_workbook(*state, (TestWorkbook){{"<row>"}}), false),
                    "'xl/one.xml' inside this file cannot be read");
    assert_contains(
        test_import(*state, test_zip(*state, (const char *[]){"mimetype", "ods", NULL}), false),
        "save a spreadsheet as .xlsx");

    Buffer row = {.arena = *state};
    for (int i = 0; i < 200; i++) {
        buffer_add_string(&row, "<c t='s'><v>0</v></c>");
    }
    const TestWorkbook swollen[] = {
        {{arena_printf(*state, "%1100000s", "")}},
        {{arena_printf(*state, "<sheetData><row>%s</row></sheetData>", row.bytes)},
         arena_printf(*state, "<si><t>%010000d</t></si>", 0)}};
    for (size_t i = 0; i < COUNT_OF(swollen); i++) {
        Diagnostics diagnostics = {.arena = *state};
        ImportOptions options = {{limits_standard()}, "Army"};
        options.reading.limits.most[LIMIT_UNZIPPED_SIZE] = 1;
        assert_null(
            import_bytes(*state, "a", test_workbook(*state, swollen[i]), &options, &diagnostics));
        assert_contains(test_messages(&diagnostics), "--limit unzipped-size=N");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(numbers_read_as_they_show),
        ARENA_TEST(cells_of_every_kind),
        ARENA_TEST(each_sheet_that_shows_is_a_side),
        ARENA_TEST(doubtful_cells_are_placed_by_sheet_and_row),
        ARENA_TEST(damaged_and_swollen_files_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
