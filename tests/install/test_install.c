/* `make install` and `make uninstall`, on the program that the other tests run. */
#include "tests/support/program.h"

/* The prefix as it lies under the test's DESTDIR, which has a space as many home folders do. */
#define INSTALLED "'staging area'/opt/games"

/* Other tests are running the built files, so make is told to take them as they are, and not to
 * join the make that started the tests. */
static void make_target(Arena *arena, const char *folder, const char *target) {
    const Run run = test_run(arena, folder,
                             "built=$(dirname \"$(command -v adjutant)\"); "
                             "unset MAKEFLAGS MFLAGS MAKELEVEL; umask 077; "
                             "make -C \"$ROOT\" BUILD=\"$built\" -o \"$built/adjutant\" "
                             "-o \"$built/libadjutant.a\" DESTDIR=\"$PWD/staging area\" "
                             "PREFIX=/opt/games %s",
                             target);
    assert_status(run, 0);
}

static const char *folder_with_installation(Arena *arena) {
    const char *folder = test_folder(arena);
    make_target(arena, folder, "install");
    return folder;
}

static const char *output_of(Arena *arena, const char *folder, const char *command) {
    const Run run = test_run(arena, folder, "unset ADJUTANT_HOME; %s", command);
    assert_clean(run);
    return run.out;
}

static void a_moved_installation_prints_with_its_own_fonts_and_games(void **state) {
    Arena *arena = *state;
    const char *folder = folder_with_installation(arena);
    test_write(arena, folder, "raid.xml",
               "<scenario format='1' title='The raid'><use file='maxwellian.xml'/></scenario>");
    output_of(arena, folder,
              "mv " INSTALLED " moved && ln -s moved/bin/adjutant linked && "
              "./linked build raid.xml --only reference && "
              "qpdf --check output/raid/reference.pdf");
    const char *text = output_of(arena, folder, "pdftotext output/raid/reference.pdf -");
    assert_contains(text, "The raid");
    assert_contains(text, "Stragglers");

    output_of(arena, folder,
              "echo '<!-- installed -->' >>moved/share/adjutant/scenarios-xml/tin-army.xml && "
              "./linked new mine.xml --from tin-army");
    assert_contains(test_read(arena, folder, "mine.xml"), "<!-- installed -->");
}

static void every_file_is_there_and_anyone_may_read_it(void **state) {
    Arena *arena = *state;
    const char *folder = folder_with_installation(arena);
    output_of(arena, folder,
              "cd " INSTALLED "/share && diff -r \"$ROOT/fonts\" adjutant/fonts && "
              "diff -r \"$ROOT/scenarios-xml\" adjutant/scenarios-xml && "
              "cmp \"$ROOT/docs/tutorial.md\" doc/adjutant/tutorial.md && "
              "grep -qF '](tutorial.md)' doc/adjutant/README.md && "
              "cmp \"$ROOT/LICENSE\" doc/adjutant/LICENSE");
    assert_string_equal(
        output_of(arena, folder, "find " INSTALLED " ! -perm -444 -o -type d ! -perm -555"), "");

    const Run valid = test_run(arena, folder,
                               "cd " INSTALLED "/share/adjutant && "
                               "xmllint --noout --schema adjutant.xsd scenarios-xml/*.xml");
    assert_status(valid, 0);

    const char *manual = output_of(arena, folder, "cat " INSTALLED "/share/man/man1/adjutant.1");
    assert_contains(manual, ".TH ");
    assert_contains(manual, "simulate");

    assert_string_equal(
        output_of(arena, folder,
                  "bash -c '. \"$0\" && set -- $(complete -p adjutant) && "
                  "while [ $1 != -F ]; do shift; done && COMP_WORDS=(adjutant bui) && "
                  "COMP_CWORD=1 && $2 adjutant bui adjutant; echo \"${COMPREPLY[@]}\"' " INSTALLED
                  "/share/bash-completion/completions/adjutant"),
        "build\n");
}

/* Writes volley.c and bounds.c, and sets $flags to what they are built with. */
#define MANUALS_PROGRAM                                                                            \
    "mv " INSTALLED " moved && "                                                                   \
    "awk '/^```$/ {to = 0} to {print >to} /^```c$/ {to = n++ ? \"bounds.c\" : \"volley.c\"}' "     \
    "moved/share/doc/adjutant/library.md && "                                                      \
    "flags=$(PKG_CONFIG_PATH=moved/lib/pkgconfig pkg-config "                                      \
    "--define-variable=prefix=moved --cflags --libs adjutant) && "

/* Two dice that each hit on 5+: (2/3)², 2 × 1/3 × 2/3 and (1/3)². */
static void the_manuals_program_links_through_pkg_config(void **state) {
    Arena *arena = *state;
    const char *folder = folder_with_installation(arena);
    assert_contains(output_of(arena, folder, "cat " INSTALLED "/lib/pkgconfig/adjutant.pc"),
                    "prefix=/opt/games\n");
    const Run run = test_run(arena, folder,
                             MANUALS_PROGRAM
                             "${CC:-cc} $CFLAGS $LDFLAGS volley.c $flags -o volley && ./volley");
    assert_status(run, 0);
    assert_string_equal(run.out, "0 hits: 4/9\n1 hits: 4/9\n2 hits: 1/9\n");
}

/* Neither die explodes 25 times in 36. */
static void the_manuals_second_program_gets_bounds(void **state) {
    const Run run = test_run(*state, folder_with_installation(*state),
                             MANUALS_PROGRAM
                             "${CC:-cc} $CFLAGS $LDFLAGS bounds.c $flags -o bounds && ./bounds");
    assert_status(run, 0);
    assert_string_equal(run.out, "0: 0.694444\n1: 0.305556\n");
}

/* As a module for another language would be made. */
static void the_library_links_into_a_shared_object(void **state) {
    Arena *arena = *state;
    const char *folder = folder_with_installation(arena);
    test_write(arena, folder, "caller.c",
               "int volley(void);\nint main(void) { return volley(); }\n");
    const Run run = test_run(
        arena, folder,
        MANUALS_PROGRAM
        "${CC:-cc} $CFLAGS $LDFLAGS -fPIC -shared -Dmain=volley volley.c $flags -o volley.so && "
        "${CC:-cc} $CFLAGS $LDFLAGS caller.c \"$PWD/volley.so\" -o caller && ./caller");
    assert_status(run, 0);
    assert_string_equal(run.out, "0 hits: 4/9\n1 hits: 4/9\n2 hits: 1/9\n");
}

static void uninstalling_removes_our_files_and_no_others(void **state) {
    Arena *arena = *state;
    const char *folder = folder_with_installation(arena);
    make_target(arena, folder, "install");
    output_of(arena, folder, "cd " INSTALLED " && touch bin/other share/doc/other");
    make_target(arena, folder, "uninstall");
    assert_string_equal(output_of(arena, folder,
                                  "cd " INSTALLED
                                  " && find . ! -type d -o -name '*adjutant*' | sort"),
                        "./bin/other\n./share/doc/other\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_moved_installation_prints_with_its_own_fonts_and_games),
        ARENA_TEST(every_file_is_there_and_anyone_may_read_it),
        ARENA_TEST(the_manuals_program_links_through_pkg_config),
        ARENA_TEST(the_manuals_second_program_gets_bounds),
        ARENA_TEST(the_library_links_into_a_shared_object),
        ARENA_TEST(uninstalling_removes_our_files_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
