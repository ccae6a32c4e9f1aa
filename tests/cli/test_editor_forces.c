/* What the web editor's grid is told of the forces, and of what is pasted into it. */
#include "tests/support/json_paths.h"
#include "tests/support/program.h"

static const char GAME[] =
    "<scenario format='1' title='T'>\n"
    "<profile id='line' type='foot'><stat name='Morale' value='7'/></profile>\n"
    "<side id='red' name='Red' stats='Fire, Melee'>\n"
    "<unit name='Guards' figures='24' profile='line' stats='4-3'/>\n"
    "<unit name='Mob' figures='6' copies='2'><note>Un<b>ruly</b></note></unit>\n"
    "</side>\n"
    "<side id='blue' name='Blue' source='blue.csv'/>\n"
    "</scenario>";

static const char LIST_OF_UNITS[] = "Brigade;Name;Qty;Fire\nFirst;\"Guns; heavy\";;6\n";

/* `other` is a file of that name; blue.csv is the source of a side. */
static Run editor(Arena *arena, const char *arguments, const char *other) {
    const char *folder = test_folder_with(arena, "g.xml", GAME);
    test_write(arena, folder, "blue.csv", LIST_OF_UNITS);
    test_write(arena, folder, "other", other);
    return test_run(arena, folder, "adjutant editor %s", arguments);
}

#define CHECK(arguments, other, ...)                                                               \
    assert_json(*state, assert_clean(editor(*state, arguments, other)), __VA_ARGS__)

static void each_value_has_its_form_and_its_place(void **state) {
    CHECK("forces g.xml", "", {"rows 0 kind", "side"}, {"rows 0 totals 0", "3"},
          {"rows 0 totals 1", "36"}, {"rows 1 names", "[\"Fire\",\"Melee\"]"},
          {"rows 1 cells @figures form", "attribute"},
          {"rows 1 cells @figures at", "[0,4,30,4,32]"}, {"rows 1 cells :melee text", "3"},
          {"rows 1 cells :melee form", "line"}, {"rows 1 cells :melee at", "[0,4,58,4,59]"},
          {"rows 1 cells :morale profile", "line"}, {"rows 1 cells @type profile", "line"},
          {"rows 2 cells note form", "prose"}, {"rows 6 kind", "profile"},
          {"rows 6 cells :morale form", "stat"}, {"rows 6 cells :morale profile", "none"});
}

static void a_source_gives_the_place_of_every_cell(void **state) {
    CHECK("forces g.xml", "", {"files 1", "blue.csv"}, {"rows 4 kind", "formation"},
          {"rows 4 form", "cell"}, {"rows 5 form", "line"}, {"rows 5 depth", "2"},
          {"rows 5 cells @name text", "Guns; heavy"}, {"rows 5 cells :fire column", "3"},
          {"sheets 0 separator", ";"},
          {"sheets 0 keys", "[\"group\",\"@name\",\"@copies\",\":fire\"]"},
          {"sheets 0 lines 1", "[[1,2,1,2,6],[1,2,7,2,20],[1,2,21,2,21],[1,2,22,2,23]]"});
}

static void a_ditto_mark_has_its_words(void **state) {
    CHECK("forces other",
          "<scenario format='1' title='T'><side name='A'><table>\nName | Move\nOne | 6\nTwo | "
          "\"\n</table></side></scenario>",
          {"rows 2 cells :move text", "6"}, {"sheets 0 dittos", "[[2,1,\"6\"]]"});
}

static void pasted_cells_keep_their_gaps_and_their_inches(void **state) {
    CHECK("pasted g.xml other", "6\"\t\t\"two\nlines\"\r\n\r\n1,5\t\"\t\"a \"\"b\"\"\"\r\n",
          {"cells 0 0", "6\""}, {"cells 0 1", ""}, {"cells 0 2", "two lines"},
          {"cells 1", "[\"\"]"}, {"cells 2 0", "1,5"}, {"cells 2 1", "\""},
          {"cells 2 2", "a \"b\""}, {"cells 3", "none"}, {"rows", "[]"});
    CHECK("pasted g.xml other", "Guards, 1st\nMob, 2nd\n",
          {"cells", "[[\"Guards, 1st\"],[\"Mob, 2nd\"]]"});
}

static void pasted_headings_are_read_as_a_spreadsheet_is(void **state) {
    CHECK("pasted g.xml other", "Side\tEinheit\tQty\tSave\tFor\nGreen\tScouts\t2x\t4+\tspy\n",
          {"headings", "[\"side\",\"@name\",\"@copies\",\":save\",\"@for\"]"},
          {"rows 0 cells @name text", "Green"}, {"rows 1 cells @copies text", "2"},
          {"rows 1 cells :save text", "4+"}, {"roles 0 id", "spy"}, {"roles 0 commands", "none"},
          {"roles 1", "none"});
    CHECK("pasted g.xml other", "Side\tName\tFor\nThe Green Host\tScouts\tthe green host, BLUE\n",
          {"rows 1 cells @for text", "the_green_host blue"}, {"roles 0 commands", "blue"},
          {"roles 1 commands", "The Green Host"}, {"roles 2", "none"});
}

static void headings_are_no_values_of_a_side(void **state) {
    CHECK("pasted g.xml other", "Name\tType\tFigures\nMob\tfoot\t6\n", {"rows 0 kind", "side"},
          {"rows 0 cells @type", "none"}, {"rows 0 cells @figures", "none"},
          {"rows 1 cells @figures text", "6"});
}

static void a_paste_takes_likely_headings_that_a_file_does_not(void **state) {
    CHECK("pasted g.xml other", "Command\tCommander\tName\tFigs\nVan\tAudley\tBills\t16\n",
          {"headings", "[\"group\",\"commander\",\"@name\",\"@figures\"]"},
          {"rows 1 kind", "formation"}, {"rows 1 cells @level", "none"},
          {"rows 2 kind", "commander"}, {"rows 3 cells @figures text", "16"});
    CHECK("pasted g.xml other", "Command\tName\n8\tBills\nD6\tBows\n", {"headings 0", ":command"});
    CHECK("pasted g.xml other", "Name\tCommand\nBills\tPoor\n", {"headings 1", ":command"});
    CHECK("forces other",
          "<scenario format='1' title='T'><side name='A'><table>\nCommand | Name | Figs\n"
          "Van | Bills | 16\n</table></side></scenario>",
          {"sheets 0 keys", "[\":command\",\"@name\",\":figs\"]"});
}

static void each_force_has_the_places_that_call_it_by_name(void **state) {
    CHECK("forces other",
          "<scenario format='1' title='T'>\n"
          "<role id='r' name='R' commands='Red/Van'/>\n"
          "<side name='Red'><formation name='Van'><unit name='Old'/></formation></side>\n"
          "<map width='9' height='9'><troops of='old' at='1 1'/></map>\n"
          "<rule id='x'><input id='u' units='all'/><input id='age' values='old new'/>\n"
          "<example inputs='age=old u=Old' mean='1'/><result value='1'/></rule></scenario>",
          {"rows 0 mentions 0 name", "[0,2,33,2,36]"}, {"rows 0 mentions 0 whole", "none"},
          {"rows 1 mentions 0 name", "[0,2,37,2,40]"}, {"rows 1 mentions 0 whole", "[0,2,33,2,40]"},
          {"rows 1 cells @id", "none"}, {"rows 2 id", "old"},
          {"rows 2 mentions 0 name", "[0,4,39,4,42]"}, {"rows 2 mentions 0 places", "true"},
          {"rows 2 mentions 1 name", "[0,6,28,6,31]"}, {"rows 2 mentions 2", "none"});
}

static void lines_of_statistics_are_rewritten_together(void **state) {
    CHECK("stat-lines other",
          "<lines dropped='B'><line text='1-2-3'><name name='A'/><name name='B'/><name "
          "name='C'/><stat name='B'/></line>"
          "<line text='1-2'><name name='A'/><name name='B'/><name name='C'/></line>"
          "<line text='Move 6'><stat name='Arms' value='bow; axe'/></line></lines>",
          {"0 text", "1-3"}, {"1", "null"}, {"2 leftOut", "[[\"Arms\",\"bow; axe\"]]"});
}

static void a_file_that_cannot_be_read_gives_no_answer(void **state) {
    const char *const commands[] = {"forces gone", "pasted gone g.xml", "pasted g.xml gone",
                                    "stat-lines gone"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Run run = editor(*state, commands[i], "");
        assert_status(run, 1);
        assert_string_equal(run.out, "");
        assert_string_not_equal(run.err, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_value_has_its_form_and_its_place),
        ARENA_TEST(a_source_gives_the_place_of_every_cell),
        ARENA_TEST(a_ditto_mark_has_its_words),
        ARENA_TEST(pasted_cells_keep_their_gaps_and_their_inches),
        ARENA_TEST(pasted_headings_are_read_as_a_spreadsheet_is),
        ARENA_TEST(headings_are_no_values_of_a_side),
        ARENA_TEST(a_paste_takes_likely_headings_that_a_file_does_not),
        ARENA_TEST(each_force_has_the_places_that_call_it_by_name),
        ARENA_TEST(lines_of_statistics_are_rewritten_together),
        ARENA_TEST(a_file_that_cannot_be_read_gives_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
