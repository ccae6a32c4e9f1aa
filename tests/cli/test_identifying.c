#include "tests/support/program.h"

#include <stdio.h>

#include "tests/support/zip.h"

#define SCENARIO "<scenario format=\"1\" title=\"Caf\xC3\xA9\"/>\n"

static const char *identify(Arena *arena, const char *name, const char *text) {
    return assert_clean(
        test_run(arena, test_folder_with(arena, name, text), "adjutant editor identify %s", name));
}

static void write_zip(Arena *arena, const char *folder, const char *const *members) {
    const Bytes zip = test_zip(arena, members);
    FILE *file = fopen(arena_printf(arena, "%s/a.zip", folder), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(zip.bytes, 1, zip.length, file), zip.length);
    assert_int_equal(fclose(file), 0);
}

static void what_a_file_holds_outranks_its_name(void **state) {
    static const char *const cases[][3] = {
        {"a.xml.txt", SCENARIO, "scenario"},
        {"a.xml", "<scenario format=1><side", "scenario"},
        {"a.xml", "<book format=\"1\"><scenario file=\"b.xml\"/></book>", "book"},
        {"a.xml", "<theme format=\"1\"/>", "theme"},
        {"a.xml", "<roster name=\"Host\"/>", "roster"},
        {"a.json", "{\"roster\": {}}", "roster"},
        {"a.dat", "\x89PNG\r\n", "picture"},
        {"a.svg", "<?xml version=\"1.0\"?><svg/>", "picture"},
        {"a.md", "<!-- draft -->\n# History", "markdown"},
        {"a.txt", "It was dawn, and cold.", "markdown"},
        {"a.txt", "Name;Move\nFoot;6\n", "spreadsheet"},
        {"a.CSV", "<3,Miss\n", "spreadsheet"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(identify(*state, cases[i][0], cases[i][1]),
                        arena_printf(*state, "{\"kind\":\"%s\"", cases[i][2]));
    }
}

static void a_refusal_names_its_cause(void **state) {
    static const char *const cases[][3] = {{"a.xml", " \n", "is empty"},
                                           {"a.xml", "<kml/>", "holds a <kml>"},
                                           {"a.xml", "{\\rtf1 hello}", "rich text"},
                                           {"a.png", "GIF89a", "a PNG or a JPEG"},
                                           {"a.pdf", "%PDF-1.4", "a PDF cannot be edited"},
                                           {"a.zip", "PK\3\4 and no more", "cut short"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const said = identify(*state, cases[i][0], cases[i][1]);
        assert_contains(said, "{\"kind\":\"other\"");
        assert_contains(said, cases[i][2]);
    }
}

static void text_becomes_utf8_and_says_so(void **state) {
    const char *const folder = test_folder_with(*state, "a.xml",
                                                "<?xml version=\"1.0\" encoding='ISO-8859-2'?>\r\n"
                                                "<scenario format=\"1\" title=\"\xA3\xF3"
                                                "d\xBC\"/>\r\n");
    assert_contains(assert_clean(test_run(*state, folder, "adjutant editor identify a.xml")),
                    "\"title\":\"Łódź\"");
    assert_string_equal(test_read(*state, folder, "identified/1"),
                        "<?xml version=\"1.0\" encoding='UTF-8'?>\n"
                        "<scenario format=\"1\" title=\"Łódź\"/>\n");
}

static void a_spreadsheet_is_text_only_if_no_encoding_is_lost(void **state) {
    assert_contains(identify(*state, "a.csv", "Name\r\nCaf\xC3\xA9\r\n"), "\"is_text\":true");
    assert_contains(identify(*state, "a.csv", "Name\r\nCaf\xE9\r\n"), "\"is_text\":false");
    assert_contains(identify(*state, "a.csv", "\xEF\xBB\xBFName\nFoot\n"), "\"is_text\":true");
}

static void a_code_page_is_decoded_if_it_is_named_or_in_no_doubt(void **state) {
    static const char *const russian = "Name\n\xCA\xE0\xE7\xE0\xEA\xE8\n\xC3\xF3\xF1\xE0\xF0\xFB\n";
    const char *const cases[][3] = {{"Name\r\nJ\xE4ger\r\n", "", "Name\nJäger\n"},
                                    {russian, "--encoding 1251", "Name\nКазаки\nГусары\n"},
                                    {"Name\n\x87\x40\n", "--encoding cp932", "Name\n①\n"},
                                    {russian, "", NULL},
                                    {russian, "--encoding klingon", NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const folder = test_folder_with(*state, "a.csv", cases[i][0]);
        const char *const said = assert_clean(
            test_run(*state, folder, "adjutant editor identify --decode %s a.csv", cases[i][1]));
        assert_contains(said, cases[i][2] ? "\"is_text\":true" : "\"is_text\":false");
        if (cases[i][2]) {
            assert_string_equal(test_read(*state, folder, "identified/1"), cases[i][2]);
        }
    }
}

static void a_csv_file_that_is_not_text_is_left_to_its_reader(void **state) {
    assert_contains(assert_clean(test_run(*state, test_folder(*state),
                                          "printf 'Name\\nFoot\\0\\n' >a.csv && "
                                          "adjutant editor identify a.csv")),
                    "{\"kind\":\"spreadsheet\"");
}

static void a_name_in_a_zip_is_never_a_path(void **state) {
    const char *const folder = test_folder(*state);
    write_zip(*state, folder, (const char *const[]){"../b.xml", SCENARIO, "c\\", "", NULL});
    assert_string_equal(
        assert_clean(test_run(*state, folder,
                              "mkdir in && cd in && adjutant editor identify ../a.zip >/dev/null "
                              "&& cd .. && find . -type f | sort")),
        "./a.zip\n./in/identified/1\n");
    assert_string_equal(test_read(*state, folder, "in/identified/1"), SCENARIO);
}

static void a_zip_past_the_limit_gives_nothing(void **state) {
    const char *const folder = test_folder(*state);
    const char *const large = arena_printf(*state, "%*s", 2 << 20, "");
    write_zip(*state, folder, (const char *const[]){"b.xml", SCENARIO, "c.md", large, NULL});
    const char *const said = assert_clean(
        test_run(*state, folder, "adjutant editor identify a.zip --limit unzipped-size=1"));
    assert_contains(said, "[{\"kind\":\"other\",\"name\":\"a.zip\"");
    assert_contains(said, "limit");
    assert_null(test_read(*state, folder, "identified/1"));
}

static void needs_tells_own_files_from_missing_and_bundled_ones(void **state) {
    const char *const folder = test_folder_with(
        *state, "a.xml",
        "<scenario format=\"1\"><use file=\"maxwellian.xml\"/><style theme=\"house.xml\"/>"
        "<section file=\"b.md\"/><side name=\"Red\" source=\"lists/red.csv\"/></scenario>");
    test_write(*state, folder, "b.md", "![A mill](mill.png)");
    test_write(*state, folder, "spare.md", "Unused.");
    assert_string_equal(assert_clean(test_run(*state, folder, "adjutant editor needs a.xml")),
                        "[{\"files\":[\"a.xml\",\"b.md\"],"
                        "\"missing\":[\"mill.png\",\"lists/red.csv\",\"house.xml\"]}]\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(what_a_file_holds_outranks_its_name),
        ARENA_TEST(a_refusal_names_its_cause),
        ARENA_TEST(text_becomes_utf8_and_says_so),
        ARENA_TEST(a_spreadsheet_is_text_only_if_no_encoding_is_lost),
        ARENA_TEST(a_code_page_is_decoded_if_it_is_named_or_in_no_doubt),
        ARENA_TEST(a_csv_file_that_is_not_text_is_left_to_its_reader),
        ARENA_TEST(a_name_in_a_zip_is_never_a_path),
        ARENA_TEST(a_zip_past_the_limit_gives_nothing),
        ARENA_TEST(needs_tells_own_files_from_missing_and_bundled_ones)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
