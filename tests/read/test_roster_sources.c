/* A side whose source is a roster. */
#include "generator/cli/disk.h"
#include "generator/cli/edition.h"
#include "generator/press/press.h"
#include "rules/base/text.h"
#include "tests/support/program.h"
#include "tests/support/zip.h"

#include <stdio.h>

#define ROSTER(figures, rule)                                                                      \
    "<roster><forces><force catalogueName='Ruritania'><rules><rule "                               \
    "name='Drill'><description>" rule                                                              \
    "</description></rule></rules><selections><selection name='Guards' type='unit'><selections>"   \
    "<selection name='Guard' type='model' number='" figures "'/></selections></selection>"         \
    "</selections></force></forces></roster>"

static PressResult read_game(Arena *arena, const char *folder, const char *inside,
                             Diagnostics *diagnostics) {
    test_write(arena, folder, "game.xml",
               arena_printf(arena, "<scenario format='1'>%s</scenario>", inside));
    const PressOptions options = {{limits_standard(), disk_host(arena, "")}};
    const PressResult result = press_read(
        arena, (PressInput){arena_printf(arena, "%s/game.xml", folder)}, &options, diagnostics);
    require(result.kit);
    return result;
}

static void rosters_of_every_kind_meet_in_one_file(void **state) {
    Arena *arena = *state;
    const char *folder = test_folder_with(arena, "a.ros", ROSTER("5", "Form square."));
    test_write(arena, folder, "b.json",
               "{\"roster\": {\"forces\": [{\"selections\": [{\"name\": \"Guards\", \"type\": "
               "\"model\", \"number\": 3}]}]}}");
    const Bytes zip = test_zip(arena, (const char *[]){"c.ros", ROSTER("7", "Lie down."), NULL});
    FILE *file = fopen(arena_printf(arena, "%s/c.rosz", folder), "wb");
    require(file);
    assert_int_equal(fwrite(zip.bytes, 1, zip.length, file), zip.length);
    assert_int_equal(fclose(file), 0);
    Diagnostics diagnostics = {.arena = arena};
    const PressResult result = read_game(arena, folder,
                                         "<side id='a' source='a.ros'><unit name='Own' "
                                         "figures='1'/></side><side id='b' source='b.json'/>"
                                         "<side source='c.rosz'/><side id='again' source='a.ros'/>",
                                         &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    static const int64_t figures[] = {6, 3, 7, 5};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        assert_int_equal(result.kit->forces->sides.items[i]->totals.figures, figures[i]);
    }
    assert_string_equal(result.kit->forces->sides.items[2]->name, "Ruritania");
    assert_contains(result.sources.items[result.sources.count - 1], "c.rosz");
}

static void the_edition_follows_the_roster(void **state) {
    const char *folder = test_folder_with(*state, "a.ros", ROSTER("5", "Form square."));
    Diagnostics diagnostics = {.arena = *state};
    const Kit *before = read_game(*state, folder, "<side source='a.ros'/>", &diagnostics).kit;
    test_write(*state, folder, "a.ros", ROSTER("6", "Form square."));
    const Kit *after = read_game(*state, folder, "<side source='a.ros'/>", &diagnostics).kit;
    assert_true(edition_of(*state, before)->whole != edition_of(*state, after)->whole);
}

static void special_rules_are_as_secret_as_their_side(void **state) {
    const char *folder = test_folder_with(*state, "a.ros", ROSTER("5", "Form square."));
    test_write(*state, folder, "b.ros", ROSTER("7", "Lie down."));
    test_write(*state, folder, "game.xml",
               "<scenario format='1'><side id='red' source='a.ros'/><side id='blue' source='b.ros' "
               "for='gm'/></scenario>");
    assert_clean(test_run(*state, folder, "adjutant build game.xml -o out"));
    const char *open = assert_clean(test_run(*state, folder, "pdftotext out/reference.pdf -"));
    assert_contains(text_fold(*state, open), "special rules: red");
    assert_contains(open, "Form square.");
    assert_lacks(open, "Lie down.");
    assert_contains(assert_clean(test_run(*state, folder, "pdftotext out/game-master.pdf -")),
                    "Lie down.");
}

static void a_bad_source_is_named(void **state) {
    const char *folder = test_folder_with(*state, "other.xml", "<army/>");
    test_write(*state, folder, ".hidden.ros", ROSTER("5", "Words."));
    test_write(*state, folder, "cut.json", "{\"roster\": ");
    static const char *const cases[][2] = {
        {"other.xml", "other.xml: error: this file holds a <army>, which is not a roster"},
        {"cut.json", "cut.json:1:"},
        {".hidden.ros", "--allow-outside"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diagnostics = {.arena = *state};
        read_game(*state, folder, arena_printf(*state, "<side source='%s'/>", cases[i][0]),
                  &diagnostics);
        assert_contains(test_messages(&diagnostics), cases[i][1]);
    }
}

static void a_csv_file_may_start_as_xml_does(void **state) {
    const char *folder = test_folder_with(*state, "a.csv", "<6in,name,figures\n3,Foot,9\n");
    const Kit *kit =
        read_game(*state, folder, "<side source='a.csv'/>", &(Diagnostics){.arena = *state}).kit;
    assert_int_equal(kit->forces->sides.items[0]->totals.figures, 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(rosters_of_every_kind_meet_in_one_file),
        ARENA_TEST(the_edition_follows_the_roster),
        ARENA_TEST(special_rules_are_as_secret_as_their_side),
        ARENA_TEST(a_bad_source_is_named),
        ARENA_TEST(a_csv_file_may_start_as_xml_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
