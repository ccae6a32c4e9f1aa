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
        {4, "[>=7]\"-\";0\"+\"", "4+"},
        {7, "[>=7]\"-\";0\"+\"", "-"},
        {-3, "[>=7]\"-\";0\"+\"", "-3+"},
        {0, "[>0]0\"+\";\"-\"", "-"},
        {1, "[=1]0\" inch\";0\" inches\"", "1 inch"},
        {6, "[=1]0\" inch\";0\" inches\"", "6 inches"},
        {5, "[<3]\"low\";[>6]\"high\";0", "5"},
        {-2, "[<0](0);0", "(2)"},
        {-2, "0;(0)", "(2)"},
        {26, "0\"d\"0", "2d6"},
        {126, "0\"d\"0", "12d6"},
        {34, "00-00", "00-34"},
        {12000, "#,##0,\"k\"", "12k"},
        {1234, "0.0e+0", "1.2e+3"},
        {12345, "##0.0E+0", "12.3E+3"},
        {9.99, "0.0E+00", "1.0E+01"},
        {0.05, "[m]:ss", "72:00"},
        {3, "[Magenta]0", "3"},
        {-0.2, "0", "0"},
        {0.00001, "General", "0.00001"},
        {12345678901.5, "General", "12345678901.5"},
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
    assert_contains(xml, "warning: the sheet 'Workings' is hidden, so it is left out");
    const char *const chart = test_sheet_data(*state, "Roll,Hits\n1,0");
    const char *const charts =
        test_import(*state, test_workbook(*state, (TestWorkbook){{UNITS("Ann"), chart}}), true);
    assert_contains(charts, "<table id=\"blue\" title=\"Blue\">");
    assert_contains(charts, "warning: the sheet 'Red' makes no chart");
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

static const char *first_sheet(Arena *arena, const char *lines, const char *more, bool is_table) {
    const TestWorkbook workbook = {
        {arena_printf(arena, "%s%s", test_sheet_data(arena, lines), more)},
        .styles = "<numFmts><numFmt numFmtId='164' formatCode=';;;'/><numFmt numFmtId='165' "
                  "formatCode='d\\-mmm'/><numFmt numFmtId='166' formatCode='@\"+\"'/></numFmts>"
                  "<fonts><font/><font><color theme='0'/></font><font><strike/></font></fonts>"
                  "<fills><fill><patternFill/></fill><fill><patternFill "
                  "patternType='solid'><fgColor rgb='FF000080'/></patternFill></fill></fills>"
                  "<cellXfs><xf/><xf numFmtId='164'/><xf fontId='1'/><xf fontId='1' "
                  "fillId='1'/><xf fontId='2'/><xf numFmtId='165'/><xf numFmtId='20'/><xf "
                  "numFmtId='166'/><xf numFmtId='3'/></cellXfs>"};
    return test_import_line(arena, test_workbook(arena, workbook), is_table);
}

#define MERGES(inside) "<mergeCells>" inside "</mergeCells>"
#define MERGE(range) "<mergeCell ref='" range "'/>"

static void what_is_hidden_is_named_and_left_out(void **state) {
    for (int is_table = 0; is_table <= 1; is_table++) {
        const char *const result = first_sheet(
            *state,
            "Name@2,Move,Secret,Secret\nFoot,6,secret,secret\n~Secret,1\nGuns,secret@1\nHorse,"
            "secret@2\nBoats,seen@3",
            "<cols><col min='4' max='4' width='0'/><col min='3' max='3' hidden='1'/></cols>",
            is_table);
        assert_contains(result, "warning: row 3 is hidden, so it is left out");
        assert_contains(result, "warning: columns C, D are hidden, so they are left out");
        assert_contains(result, "warning: cell B4 is hidden by a format");
        assert_contains(result, "warning: cell B5 is written in the colour of the background");
        assert_contains(result, is_table
                                    ? "Name | Move Foot | 6 Guns | Horse | Boats | seen </table>"
                                    : "<unit name=\"Guns\"/> <unit name=\"Horse\"/> <unit "
                                      "name=\"Boats\"> <stat name=\"Move\" value=\"seen\"/>");
        assert_lacks(result, "ecret");
    }
    const TestWorkbook flat = {{"<sheetData><row>" WORDS("Name") "</row><row ht='0'>" WORDS(
        "Secret") "</row><row ht='9'>" WORDS("Foot") "</row></sheetData>"}};
    assert_lacks(test_import(*state, test_workbook(*state, flat), false), "Secret");
}

static void hiding_makes_no_secret_public(void **state) {
    assert_contains(first_sheet(*state, "Name,For,Side\n~Guns,,Blue\nAmbush,spy\nFoot",
                                "<cols><col min='2' max='3' hidden='1'/></cols>", false),
                    "<side id=\"blue\" name=\"Blue\"> <unit name=\"Ambush\" for=\"spy\"/> <unit "
                    "name=\"Foot\"/>");
}

static void a_subheading_is_no_unit(void **state) {
    const char *const xml = first_sheet(*state, "Name,Type,Move\nReserve\nGreys,horse,12",
                                        MERGES(MERGE("A2:B2")), false);
    assert_contains(xml, ":2:1: warning: this row is a heading");
    assert_lacks(xml, "<unit name=\"Reserve");
}

static void a_hidden_brigade_is_left_off_with_a_warning(void **state) {
    const char *const xml =
        first_sheet(*state, "Brigade,Name\nFoy,A\n,B\n~Ney,C\n,D", MERGES(MERGE("A2:A3")), false);
    assert_contains(xml, ":5:1: warning: this unit's Brigade is named only in a hidden cell");
    assert_contains(xml, "</brigade> <unit name=\"D\"/>");
    assert_lacks(xml, "Ney");
    const char *const shown =
        first_sheet(*state, "Brigade,Name,For\n~Ney,C,spy\nNey,D,ditto", "", false);
    assert_contains(shown, "<brigade name=\"Ney\" for=\"spy\"> <unit name=\"D\" for=\"spy\"/>");
}

static void a_row_that_sums_its_column_is_a_total(void **state) {
    static const struct {
        const char *formula;
        bool is_total;
    } cases[] = {{"SUM(B2:B2)", true},  {"SUBTOTAL(9,$B$1:$B$2)", true}, {"SUM(C3:F3)", false},
                 {"SUM(B4:B9)", false}, {"SUM(Gear!B1:B2)", false},      {"SUM(BB1:BB2)", false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const above = test_sheet_data(*state, "Name,Points\nA,5");
        const TestWorkbook book = {{arena_printf(
            *state, "%.*s<row><c t='str'><v>Ours</v></c><c><f>%s</f><v>7</v></c></row></sheetData>",
            (int)(strlen(above) - strlen("</sheetData>")), above, cases[i].formula)}};
        assert_contains(test_import(*state, test_workbook(*state, book), false),
                        cases[i].is_total ? "this row is a total" : "<unit name=\"Ours\"");
    }
}

static void merged_cells_count_in_each_place(void **state) {
    assert_contains(first_sheet(*state, "Roll,Open,Cover,Fort\n1-3,Miss\n4-6,Kill,Pin",
                                MERGES(MERGE("B2:D2") MERGE("C3:D3")), true),
                    "1-3 | Miss | Miss | Miss 4-6 | Kill | Pin | Pin </table>");
    assert_contains(first_sheet(*state, "Name,Move\nA,6\nB", MERGES(MERGE("B2:B1048576")), false),
                    "<unit name=\"B\"> <stat name=\"Move\" value=\"6\"/>");
    const char *const wide =
        first_sheet(*state, "Name,,Note,Figures\nCentre\nFoot,,Slow,secret",
                    MERGES(MERGE("A1:B1") MERGE("A2:D2") MERGE("A3:B3") MERGE("C3:D3")), false);
    assert_contains(wide, "army:2:1: warning: this row is a heading across the sheet");
    assert_contains(wide, "warning: what a merged cell hides in D3 is left out");
    assert_contains(wide, "name=\"Army\"> <unit name=\"Foot\"> <note>Slow</note> </unit> </side>");
}

static void headings_may_take_two_rows(void **state) {
    static const char *const sheets[][2] = {
        {"Name,Range,,Move\n,Short,Long\nRifles,12,24,6", MERGES(MERGE("A1:A2") MERGE("B1:C1"))},
        {"Name,Range,,Move\n,Short,Long\nRifles,12,24,6", MERGES(MERGE("B1:C1"))},
        {"Name,Range,,Move\n,Short,Long\nRifles,12,24,6", ""},
        {",Range\nName,Short,Long,Move\nRifles,12,24,6", MERGES(MERGE("B1:C1"))}};
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        const char *const units = first_sheet(*state, sheets[i][0], sheets[i][1], false);
        assert_contains(units, "<stat name=\"Range Short\" value=\"12\"/> <stat name=\"Range "
                               "Long\" value=\"24\"/> <stat name=\"Move\" value=\"6\"/>");
        assert_lacks(units, "warning");
        assert_contains(first_sheet(*state, sheets[i][0], sheets[i][1], true),
                        "\"> Name | Range Short | Range Long | Move Rifles | 12 | 24 | 6 </table>");
    }
    assert_contains(
        first_sheet(*state, ",Range\nRoll,Short,Long\n1,a,b", MERGES(MERGE("B1:C1")), true),
        "columns=\"Range\"> Roll | Short | Long 1 | a | b");
}

static void formats_that_may_mislead_are_named(void **state) {
    const char *const result = first_sheet(
        *state, "Name,A,B,C,D,Points\nOld@4,45327@5,0.1256944444@6,0.375@6,four@7,1200@8", "",
        false);
    assert_contains(result, "warning: 'Old' is struck through");
    assert_contains(result, "warning: this cell holds a date, 5-Feb");
    assert_contains(result, "warning: this cell holds a time, 3:01");
    assert_lacks(result, "a time, 9:00");
    assert_contains(result, "value=\"four+\"");
    assert_contains(result, "points=\"1200\"");
}

static void stale_formulas_comments_and_further_sheets_are_named(void **state) {
    TestWorkbook workbook = {
        {"<sheetData><row>" WORDS("Name") WORDS("A") WORDS("B") "</row><row>" WORDS(
             "Foot") "<c><f>12*4</f><v>0</v></c><c><f>2*4</f><v>8</v></c></row></sheetData>",
         test_sheet_data(*state, "Bring dice")},
        .settings = "<calcPr fullCalcOnLoad='1'/>",
        .comments =
            "<commentList><comment ref='A2'><text><t>Militia</t></text></comment></commentList>",
        .drawing = "<sp><txBody><p><r><t>Late</t></r></p></txBody></sp>"};
    const char *const result = test_import(*state, test_workbook(*state, workbook), false);
    assert_contains(result, "army[Red]:2:8: warning: this formula was not worked out");
    assert_lacks(result, "so 8 may be wrong");
    assert_contains(result, "warning: the comment on A2, 'Militia', is left out");
    assert_contains(result, "warning: a text box, 'Late', is left out");
    assert_contains(result, "warning: the sheet 'Blue' has no column with the heading 'name'");
    workbook.settings = "<calcPr calcMode='manual' calcOnSave='0'/>";
    assert_contains(test_import(*state, test_workbook(*state, workbook), false),
                    "so 8 may be wrong");
    workbook.settings = NULL;
    assert_lacks(test_import(*state, test_workbook(*state, workbook), false), "formula");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(numbers_read_as_they_show),
        ARENA_TEST(cells_of_every_kind),
        ARENA_TEST(each_sheet_that_shows_is_a_side),
        ARENA_TEST(doubtful_cells_are_placed_by_sheet_and_row),
        ARENA_TEST(what_is_hidden_is_named_and_left_out),
        ARENA_TEST(hiding_makes_no_secret_public),
        ARENA_TEST(a_subheading_is_no_unit),
        ARENA_TEST(a_hidden_brigade_is_left_off_with_a_warning),
        ARENA_TEST(a_row_that_sums_its_column_is_a_total),
        ARENA_TEST(merged_cells_count_in_each_place),
        ARENA_TEST(headings_may_take_two_rows),
        ARENA_TEST(formats_that_may_mislead_are_named),
        ARENA_TEST(stale_formulas_comments_and_further_sheets_are_named),
        ARENA_TEST(damaged_and_swollen_files_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
