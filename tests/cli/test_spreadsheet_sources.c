/* Spreadsheets, from the file to the printed page. */
#include <stdio.h>

#include "tests/support/program.h"
#include "tests/support/zip.h"

static void write_workbook(Arena *arena, const char *folder, TestWorkbook workbook) {
    const Bytes zip = test_workbook(arena, workbook);
    FILE *file = fopen(arena_printf(arena, "%s/a.xlsx", folder), "wb");
    require(file);
    assert_int_equal(fwrite(zip.bytes, 1, zip.length, file), zip.length);
    assert_int_equal(fclose(file), 0);
}

/* `out` is the text of one document. */
static Run build(Arena *arena, const char *folder, const char *inside, const char *document) {
    test_write(arena, folder, "game.xml",
               arena_printf(arena, "<scenario format='1'>%s</scenario>", inside));
    const Run run = test_run(
        arena, folder,
        "adjutant build game.xml -o out >/dev/null && pdftotext -layout out/%s.pdf -", document);
    assert_status(run, 0);
    return run;
}

static void a_for_column_keeps_its_secrets(void **state) {
    const char *const folder = test_folder_with(
        *state, "a.csv",
        "name,brigade,for\nPicket,Left,\nAmbush,Woods,The Spy\nMine,Left,sapper\n");
    const Run run = build(
        *state, folder,
        "<role id='spy' name='The Spy'>Hide.</role><side name='Red' source='a.csv'/>", "forces");
    assert_contains(
        run.err, "a.csv:4:11: warning: there is no role 'sapper', so this is for the game master");
    const char *const open = assert_clean(
        test_run(*state, folder, "pdftotext out/forces.pdf - && pdftotext out/cards.pdf -"));
    assert_contains(open, "Picket");
    assert_lacks(open, "Ambush");
    assert_lacks(open, "Woods");
    assert_lacks(open, "Mine");
    const char *const own = assert_clean(test_run(*state, folder, "pdftotext out/cards-spy.pdf -"));
    assert_contains(own, "Ambush");
    assert_lacks(own, "Mine");
    assert_clean(test_run(
        *state, folder,
        "adjutant import a.csv && adjutant build a.xml -o new && test -f new/cards-sapper.pdf"));
}

static void cells_may_name_what_the_scenario_declares(void **state) {
    const char *const folder =
        test_folder_with(*state, "a.csv",
                         "Division,Brigade,Name,Profile,Symbol,Range,Range,id\nFoy,Jamin,Foot,Line,"
                         "gun,17,43,red\nFoy,Jamin,Horse,dragoon,star6,17,43,horse\n");
    test_write(*state, folder, "rules.xml",
               "<scenario format='1'><profile id='line'><stat name='Morale' "
               "value='Steady'/></profile></scenario>");
    const Run run = build(*state, folder,
                          "<use file='rules.xml'/><side id='red' source='a.csv'/><role id='a' "
                          "commands='horse'>Ride.</role>",
                          "forces");
    static const char *const printed[] = {"Foy", "Jamin", "Steady", "dragoon", "star6", "17", "43"};
    for (size_t i = 0; i < COUNT_OF(printed); i++) {
        assert_contains(assert_clean(run), printed[i]);
    }
    assert_lacks(run.out, "gun");
}

static void a_layout_still_finds_its_fields(void **state) {
    const char *const folder = test_folder_with(*state, "a.csv", "Name,Division,Qty\nFoot,Foy,2\n");
    const Run run =
        build(*state, folder,
              "<layout id='own'><panel><field name='Division'/> has <field "
              "name='qty'/></panel></layout><cards layout='own'/><side name='Red' source='a.csv'/>",
              "cards");
    assert_contains(run.out, "Foy has 2");
}

static void an_encoding_can_be_named(void **state) {
    const char *const folder = test_folder_with(*state, "a.csv", "name;Ruch\nU\263ani;6\n");
    assert_contains(
        assert_clean(build(*state, folder,
                           "<side name='Red' source='a.csv' encoding='windows-1250'/>", "cards")),
        "Ułani");
    assert_contains(assert_clean(build(*state, folder, "<table source='a.csv' encoding='cp1250'/>",
                                       "reference")),
                    "Ułani");
    assert_clean(test_run(*state, folder, "adjutant import a.csv --encoding windows-1250"));
    assert_contains(test_read(*state, folder, "a.xml"), "Ułani");
}

static void hidden_cells_print_only_if_a_rule_may_need_them(void **state) {
    const char *const folder = test_folder(*state);
    write_workbook(
        *state, folder,
        (TestWorkbook){{test_sheet_data(*state, "Cover,Needs\nOpen,3\n~Wall,5\n~Bunker,6")}});
    const char *const table = "<table id='needs' source='a.xlsx'/>";
    const Run alone = build(*state, folder, table, "reference");
    assert_contains(alone.err, "rows 3, 4 are hidden");
    assert_lacks(alone.out, "Wall");
    const Run used = build(*state, folder,
                           arena_printf(*state,
                                        "%s<rule id='r'><input id='cover' values='Open "
                                        "Wall'/><result value='d6 >= needs[cover]'/></rule>",
                                        table),
                           "reference");
    assert_contains(used.err, "a.xlsx:3:1: warning: hidden cells such as this are kept");
    assert_contains(used.out, "Wall");
    assert_lacks(used.out, "Bunker");
}

static void odd_sheets_still_build(void **state) {
    const char *const folder = test_folder(*state);
    const char *const both = "<section>Words.</section><side name='Red' source='a.xlsx'/><table "
                             "id='t' source='a.xlsx'/>";
    write_workbook(*state, folder, (TestWorkbook){{test_sheet_data(*state, "Name,Move\n~Foot,6")}});
    assert_contains(build(*state, folder, both, "reference").err, "no unit shows in this sheet");
    write_workbook(*state, folder,
                   (TestWorkbook){{test_sheet_data(*state, "Title\n~Name,Move\nFoot,6")}});
    assert_contains(build(*state, folder, both, "reference").err, "so the table is empty");
    write_workbook(
        *state, folder,
        (TestWorkbook){{arena_printf(*state, "%s<mergeCells><mergeCell ref='B1:C1'/></mergeCells>",
                                     test_sheet_data(*state, "Name,Range,\n1,6,12")),
                        test_sheet_data(*state, "Unit,Figures\nFoot,many")}});
    const Run run = build(*state, folder, both, "reference");
    assert_contains(run.err, "the sheet 'Blue' is not the first");
    assert_contains(run.err, "the sheet 'Blue' has no column with the heading 'name'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_for_column_keeps_its_secrets),
        ARENA_TEST(cells_may_name_what_the_scenario_declares),
        ARENA_TEST(a_layout_still_finds_its_fields),
        ARENA_TEST(an_encoding_can_be_named),
        ARENA_TEST(hidden_cells_print_only_if_a_rule_may_need_them),
        ARENA_TEST(odd_sheets_still_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
