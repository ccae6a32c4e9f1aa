/* No command destroys a file that it did not write. */
#include "tests/support/program.h"

#define GAME(title, unit)                                                                          \
    "<scenario format='1' title='" title "'><side name='Red'><unit name='" unit                    \
    "'/></side><map id='field' width='48' height='36'/></scenario>"

static const char *game_folder(Arena *arena) {
    return test_folder_with(arena, "a.xml", GAME("Raid", "Foot"));
}

static Run run_in(Arena *arena, const char *folder, const char *commands) {
    const Run run = test_run(arena, folder, "export LC_ALL=C; mkdir -p o; %s", commands);
    assert_status(run, 0);
    return run;
}

static void a_file_in_the_way_is_kept_under_another_name(void **state) {
    static const char *const cases[][3] = {
        {"build a.xml", "map", "pdf"},
        {"build a.xml --only map", "map", "pdf"},
        {"build a.xml --pack", "pack", "pdf"},
        {"build a.xml --card Foot", "cards-reprint", "pdf"},
        {"build a.xml --impose saddle", "booklet", "pdf"},
        {"export a.xml --to svg", "map-field", "svg"},
#ifdef HAVE_CAIRO
        {"export a.xml --to png --dpi 30", "map-field", "png"},
        {"export a.xml --to tts --dpi 30", "a-objects", "json"},
#endif
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *folder = game_folder(*state);
        const char *name = arena_printf(*state, "o/%s.%s", cases[i][1], cases[i][2]);
        const char *kept = arena_printf(*state, "o/%s.kept.%s", cases[i][1], cases[i][2]);
        const char *command = arena_printf(*state, "adjutant %s -q -o o", cases[i][0]);
        const Run run =
            run_in(*state, folder, arena_printf(*state, "echo mine >%s; %s", name, command));
        assert_contains(run.err, arena_printf(*state, "%s: warning: ", name));
        assert_contains(run.err, kept + 2);
        assert_lacks(test_read(*state, folder, name), "mine");
        assert_clean(run_in(*state, folder, command));
        assert_string_equal(test_read(*state, folder, kept), "mine\n");
    }
}

static void each_different_file_is_kept_once(void **state) {
    const Run run = run_in(*state, game_folder(*state),
                           "for text in one two one; do echo $text >o/map.pdf; "
                           "adjutant build a.xml -q -o o; done; cd o; grep . map.kept*");
    assert_string_equal(run.out, "map.kept-2.pdf:two\nmap.kept.pdf:one\n");
}

static void a_pdf_that_was_changed_is_kept_with_or_without_the_manifest(void **state) {
    static const char *const changes[] = {
        "echo notes >>o/map.pdf", "printf '9 0 obj\\n%%%%EOF\\n' >>o/map.pdf",
        "qpdf --rotate=90 --replace-input o/map.pdf",
        "sed s/Raid/Siege/ a.xml >b.xml && adjutant build b.xml -o b && cp b/map.pdf o"};
    static const char *const mishaps[] = {"true", "rm o/.adjutant-manifest"};
    for (size_t i = 0; i < 2 * COUNT_OF(changes); i++) {
        const Run run =
            run_in(*state, game_folder(*state),
                   arena_printf(*state,
                                "adjutant build a.xml -o o && %s && %s && cp o/map.pdf mine && "
                                "adjutant build a.xml -o o && cmp mine o/map.kept.pdf",
                                changes[i / 2], mishaps[i % 2]));
        assert_contains(run.err, "kept as map.kept.pdf");
        assert_lacks(run.err, "cards");
    }
}

static void a_link_is_kept_and_so_is_what_it_leads_to(void **state) {
    const Run run = run_in(*state, game_folder(*state),
                           "echo mine >mine; ln -s ../mine o/map.pdf; ln -s nowhere o/cards.pdf; "
                           "adjutant build a.xml -q -o o && readlink o/cards.kept.pdf && "
                           "test -L o/map.kept.pdf && cat o/map.kept.pdf");
    assert_string_equal(run.out, "nowhere\nmine\n");
}

static void a_link_or_a_folder_in_place_of_an_outdated_file_stays(void **state) {
    const char *folder = game_folder(*state);
    run_in(*state, folder,
           "adjutant build a.xml -o o && mv o/map.pdf . && ln -s ../map.pdf o && "
           "rm o/cards.pdf && mkdir o/cards.pdf");
    test_write(*state, folder, "a.xml", "<scenario format='1'><p>Rules</p></scenario>");
    run_in(*state, folder, "adjutant build a.xml -o o && test -L o/map.pdf && test -d o/cards.pdf");
}

/* Where letter case does not count, the file is in the way; elsewhere it is beside. */
static void a_name_in_other_letter_case_is_safe(void **state) {
    const Run run = run_in(*state, game_folder(*state),
                           "echo mine >o/Map.pdf; adjutant build a.xml -q -o o && "
                           "adjutant build a.xml -q -o o && cat o/* | grep -ac '^mine$'");
    assert_string_equal(run.out, "1\n");
}

static void two_scenarios_of_one_name_lose_nothing_and_are_told_apart(void **state) {
    const char *folder = game_folder(*state);
    run_in(*state, folder, "mkdir other; adjutant build a.xml; cp -R output/a first");
    test_write(*state, folder, "other/a.xml", GAME("Raid", "Horse"));
    Run run = run_in(*state, folder,
                     "adjutant build other/a.xml -q && cd output/a && "
                     "cmp cards.kept.pdf ../../first/cards.pdf && pdftotext cards.pdf -");
    assert_contains(run.out, "Horse");
    assert_contains(run.err, "output/a: warning: this folder also holds the files of another");
    assert_contains(run.err, "cards.kept.pdf");
    /* The first takes its own copies away again, so they neither pile up nor grow old. */
    run = run_in(*state, folder,
                 "adjutant build a.xml -q && cd output/a && cmp cards.pdf ../../first/cards.pdf && "
                 "for f in cards.kept*; do pdftotext $f -; done");
    assert_contains(run.out, "Horse");
    assert_lacks(run.out, "Foot");
    assert_contains(run.err, "other/a.xml a folder of its own");

    test_write(*state, folder, "other/a.xml", "<scenario format='1'><p>Rules</p></scenario>");
    run = run_in(*state, folder,
                 "adjutant build a.xml -o o --only map; adjutant build other/a.xml -o o");
    assert_contains(run.err, "another scenario: map.pdf\n");
}

static void a_deleted_scenarios_files_are_not_taken_for_anothers(void **state) {
    const char *folder = game_folder(*state);
    test_write(*state, folder, "b.xml", GAME("Siege", "Horse"));
    assert_contains(run_in(*state, folder,
                           "adjutant build a.xml -o o && rm a.xml && adjutant build b.xml -o o && "
                           "pdftotext o/cards.kept.pdf -")
                        .out,
                    "Foot");
}

static void watch_keeps_a_file_that_is_changed_while_it_runs(void **state) {
    const Run run = run_in(
        *state, game_folder(*state),
        "await() { n=0; until grep -q \"$1\" log; do n=$((n + 1)); [ $n -lt 1200 ] || exit 9; "
        "sleep 0.1; done; }\n"
        ": >log; adjutant watch a.xml -o o >>log 2>&1 & trap \"kill $!\" EXIT\n"
        "await Watching; echo mine >o/map.pdf; echo >>a.xml\n"
        "await 'kept as map.kept.pdf'; cat o/map.kept.pdf\n");
    assert_string_equal(run.out, "mine\n");
}

static void new_and_import_leave_a_link_or_a_folder_alone(void **state) {
    const char *folder = test_folder_with(*state, "army.csv", "Name,Move\nGuns,4\n");
    run_in(*state, folder, "ln -s nowhere link.xml; mkdir folder.xml; echo mine >folder.xml/x");
    static const char *const commands[] = {
        "new link.xml", "new folder.xml", "import army.csv -o link.xml",
        "import army.csv -o folder.xml", "import army.csv -o folder.xml --force"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        assert_status(test_run(*state, folder, "adjutant %s", commands[i]), 1);
    }
    assert_string_equal(run_in(*state, folder, "readlink link.xml; cat folder.xml/x; ls").out,
                        "nowhere\nmine\narmy.csv\nfolder.xml\nlink.xml\no\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_file_in_the_way_is_kept_under_another_name),
        ARENA_TEST(each_different_file_is_kept_once),
        ARENA_TEST(a_pdf_that_was_changed_is_kept_with_or_without_the_manifest),
        ARENA_TEST(a_link_is_kept_and_so_is_what_it_leads_to),
        ARENA_TEST(a_link_or_a_folder_in_place_of_an_outdated_file_stays),
        ARENA_TEST(a_name_in_other_letter_case_is_safe),
        ARENA_TEST(two_scenarios_of_one_name_lose_nothing_and_are_told_apart),
        ARENA_TEST(a_deleted_scenarios_files_are_not_taken_for_anothers),
        ARENA_TEST(watch_keeps_a_file_that_is_changed_while_it_runs),
        ARENA_TEST(new_and_import_leave_a_link_or_a_folder_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
