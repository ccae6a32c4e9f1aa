#include "tests/support/importing.h"
#include "tests/support/test.h"

static const char *units(Arena *arena, const char *csv) {
    return test_import(arena, test_bytes(csv), false);
}

static const char *chart(Arena *arena, const char *csv) {
    return test_import(arena, test_bytes(csv), true);
}

static void every_way_of_saving_gives_the_same_scenario(void **state) {
    static const char *const files[] = {
        "name,side,type,figures,copies,Range,note\nLégion,Red army,foot,12,2,\"6\"\"\",Move 2; "
        "fire 1\n",
        "\xEF\xBB\xBFNAME;Side;Type;Figures;Copies;Range;Note\r\nLégion;Red "
        "army;foot;12;2;6\";\"Move 2; fire 1\"\r\n",
        "name\tside\ttype\tfigures\tcopies\tRange\tnotes\nL\xE9gion\tRed "
        "army\tfoot\t12.0\t2\t6\"\tMove 2; fire 1",
        "sep=;\nname;side;type;figures;copies;Range;note\nLégion;Red army;foot;12,00;2;6\";\"Move "
        "2;\nfire 1\"",
        "Army,,\n\n,,\n, name , side,type,figures,copies,Range,note,\n,,\n,Légion, "
        "\"Red\u00A0army\" ,foot,12,2,6\",Move 2; fire 1,\n",
        "```\n|name|side|type|figures|copies|Range|note|\n|---|:---|---|---|---|---|---|\n|Légion|"
        "Red army|foot|12|2|6\"|Move 2; fire 1|\n```",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_string_equal(units(*state, files[i]),
                            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                            "<scenario format=\"1\" title=\"Army\">\n"
                            "  <side id=\"red_army\" name=\"Red army\">\n"
                            "    <unit name=\"Légion\" type=\"foot\" figures=\"12\" copies=\"2\">\n"
                            "      <stat name=\"Range\" value='6\"'/>\n"
                            "      <note>Move 2; fire 1</note>\n"
                            "    </unit>\n"
                            "  </side>\n"
                            "</scenario>\n");
    }
}

static void a_users_text_stays_text(void **state) {
    const char *const xml =
        units(*state, "name,A,B,C,figures,note\n\"Old\" Guard & <Ney's>,=\"1/2\",'+1,,–,]]> &amp;");
    assert_contains(xml, "<unit name=\"&quot;Old&quot; Guard &amp; &lt;Ney's>\">");
    assert_contains(xml, "<stat name=\"A\" value=\"1/2\"/>\n      <stat name=\"B\" "
                         "value=\"+1\"/>\n      <note>]]&gt; &amp;amp;</note>");
    assert_contains(units(*state, "Name\nSmith, John; junior"),
                    "<side id=\"army\" name=\"Army\">\n    <unit name=\"Smith, John; junior\"/>");
}

static void sides_get_sound_ids(void **state) {
    const char *const xml =
        units(*state,
              "side,name\n1st Corps,a\nOr,b\n1ST CORPS.,c\nside,name\n1st-Corps,d\n???,e\nD6,f\n");
    assert_contains(xml, "<side id=\"side_1st_corps\" name=\"1st Corps\">\n    <unit "
                         "name=\"a\"/>\n\n    <unit name=\"c\"/>\n  </side>");
    assert_contains(xml, "<side id=\"or_side\"");
    assert_contains(xml, "<side id=\"side_1st_corps_3\"");
    assert_contains(xml, "<side id=\"side\"");
    assert_contains(xml, "<side id=\"d6_side\"");
    assert_lacks(xml, "name=\"name\"");
}

static void faults_are_placed_in_the_file(void **state) {
    static const char *const cases[][2] = {
        {"name,figures\nA,12\nB,many", "army:3:3: error: 'figures' must be a whole number"},
        {"name;figures\nA;1,000", "army:2:3: error: 'figures' must be a whole number"},
        {"name,note\nA,slow, steady",
         "army:2:9: error: this row has more cells than there are headings"},
        {"name,note\nA,\"slow\nB,fast", "army:2:3: error: this cell has no closing quotation mark"},
        {"name,note\nA,\"slow\nB,\"fast\"",
         "army:2:3: error: this cell has no closing quotation mark"},
        {"Title\ntroops,Move\nA,6", "army:2:1: error: no column has the heading 'name'"},
        {"Our army; spring,,\n\nname,Move\nA,6",
         "army:1:1: warning: this row is above the headings"},
        {"name,Name\nA,B", "army:1:6: error: there are two columns called 'name'"},
        {"name,Move\n", "there are no units below these headings"},
        {"\n,,\n", "there is nothing in this file"},
        {"name,Move\nA,1\n,6", "army:3:2: warning: this row has no name"},
        {"name,figures\nA,1\nTotal,1", "army:3:1: warning: this row is a total"},
        {",name\n0,A\n1,B", "army:2:1: warning: this column has no heading"},
        {"\xD0\xCF\x11\xE0", "old Excel file"},
        {"{\"roster\": {}}", "this roster has no units"},
        {"<scenario/>", "a scenario already"},
        {"<html/>", "holds a <html>, which is not a roster"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const result = units(*state, cases[i][0]);
        assert_contains(result, cases[i][1]);
        assert_int_equal(strstr(result, "<?xml") != NULL, strstr(cases[i][1], "warning") != NULL);
    }
}

static void a_chart_lines_up(void **state) {
    static const char *const files[] = {",Near,Far\n1-3,Miss,\n4+,Hit,Hit\n",
                                        "Shooting;;;\n;;;\n;;Near;Far\n1-3;;Miss;\n\n4+;;Hit;Hit"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_contains(chart(*state, files[i]), "<table id=\"army\" title=\"Army\">\n"
                                                 "        | Near | Far\n"
                                                 "    1-3 | Miss |\n"
                                                 "    4+  | Hit  | Hit\n"
                                                 "  </table>");
    }
    assert_contains(chart(*state, files[1]), "army:1:1: warning: this row is above the headings");
    assert_contains(chart(*state, "Hits\n,Needs\n1,4+"), "\">\n      | Needs\n    1 | 4+\n");
}

static void a_chart_that_is_imported_builds(void **state) {
    const char *const twice = chart(*state, "Roll,Hits\n1-3,0\n3-6,1\n");
    assert_contains(
        twice, "army:3:1: warning: the key '3-6' overlaps the key '1-3', so this chart gets no id");
    assert_contains(twice, "<table title=\"Army\">");
    assert_contains(chart(*state, "Dice,Hits,\nRoll,Open,Cover\n1,0,0"),
                    "army:2:11: warning: this column has no heading");
    assert_contains(chart(*state, "Roll\n1\n2\n"), "army: error: this makes no chart");
    assert_contains(chart(*state, "Roll,Hits\n"), "army: error: this makes no chart");
    assert_contains(chart(*state, "Roll,Range,\n,Short,Long\n1,a,b"),
                    "Roll | Range Short | Range Long\n");
}

static void what_a_spreadsheet_spoiled_is_named(void **state) {
    const char *const result = units(*state, "name,A,B,C,D\nMar-tians,#REF!,05-Feb,#1,Mar-26");
    assert_contains(result, "army:2:11: warning: this cell shows the error #REF!");
    assert_contains(result, "army:2:17: warning: this cell holds a date, 05-Feb");
    assert_contains(result, "army:2:27: warning: this cell holds a date, Mar-26");
    assert_lacks(result, "army:2:1:");
    assert_lacks(result, "army:2:24:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_way_of_saving_gives_the_same_scenario),
        ARENA_TEST(a_users_text_stays_text),
        ARENA_TEST(sides_get_sound_ids),
        ARENA_TEST(faults_are_placed_in_the_file),
        ARENA_TEST(a_chart_lines_up),
        ARENA_TEST(a_chart_that_is_imported_builds),
        ARENA_TEST(what_a_spreadsheet_spoiled_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
