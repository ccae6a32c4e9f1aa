/* Whatever goes wrong in a build, the earlier files stay whole. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "generator/cli/dispatch.h"
#include "generator/cli/output.h"
#include "generator/cli/paths.h"
#include "tests/support/program.h"

#define SCENARIO(content)                                                                          \
    "<scenario format='1'><rule id='r'><result value='2d6'/></rule>" content "</scenario>"

/* A folder with a finished build in o/, a copy of that in kept/, and a scenario that would now
 * replace some files, add one, remove one and rename one of the user's. */
static const char *built_folder(Arena *arena) {
    const char *folder = test_folder(arena);
    test_write(arena, folder, "a.xml", SCENARIO("<role id='red' name='Red'>Attack.</role>"));
    assert_status(
        test_run(arena, folder,
                 "adjutant build a.xml -o o && echo mine >o/counters.pdf && cp -R o kept"),
        0);
    test_write(arena, folder, "a.xml",
               SCENARIO("<p>New.</p><side id='s' name='S'><unit name='U' figures='2'/></side>"));
    return folder;
}

static void assert_unchanged(Arena *arena, const char *folder) {
    assert_status(test_run(arena, folder, "diff -r o kept"), 0);
}

/* Runs the build in a child of this process, after `inject(count)`. */
static Run build_with(Arena *arena, const char *folder, void (*inject)(long count), long count) {
    const char *home = path_real(arena, ".");
    require(home != NULL);
    fflush(NULL);
    const pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        if (chdir(folder) != 0 || !freopen("err", "w", stderr) ||
            setvbuf(stderr, NULL, _IONBF, 0)) {
            _exit(126);
        }
        signal(SIGSEGV, SIG_DFL); /* cmocka's handler would go on with the tests */
        setenv("ADJUTANT_HOME", home, 1);
        inject(count);
        _exit(program_run(
            (const char *[]){"adjutant", "build", "a.xml", "-o", "o", "-q", "-j1", NULL}));
    }
    int status = 0;
    require(waitpid(child, &status, 0) == child);
    return (Run){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), "",
                 test_read(arena, folder, "err")};
}

static void each_write_and_rename_may_fail(void **state) {
    const char *folder = built_folder(*state);
    long count = 0;
    Run run = build_with(*state, folder, output_fail_after, count);
    for (; run.status == 1; run = build_with(*state, folder, output_fail_after, ++count)) {
        assert_contains(run.err, "No space left on device");
        assert_lacks(run.err, "kept as");
        assert_unchanged(*state, folder);
    }
    assert_status(run, 0);
    assert_in_range(count, 8, 100); /* a write and a rename for each of four files at least */
    assert_null(test_read(*state, folder, "o/brief-red.pdf"));
    assert_string_equal(test_read(*state, folder, "o/counters.kept.pdf"), "mine\n");
}

static void memory_may_run_out_anywhere(void **state) {
    const char *folder = built_folder(*state);
    long count = 0;
    Run run = build_with(*state, folder, memory_fail_after, count);
    for (; run.status == 1; run = build_with(*state, folder, memory_fail_after, count)) {
        assert_contains(run.err, "out of memory");
        assert_unchanged(*state, folder);
        count += 1 + count / 5;
    }
    assert_status(run, 0);
    assert_true(count > 50);
}

static void a_full_disk_or_a_folder_in_the_way_changes_nothing(void **state) {
    const char *folder = built_folder(*state);
    Run run = test_run(*state, folder, "ulimit -f 4; adjutant build a.xml -o o");
    assert_status(run, 1);
    assert_contains(run.err, "cannot write this file");
    assert_unchanged(*state, folder);
    run = test_run(*state, folder, "mkdir o/cards.pdf kept/cards.pdf; adjutant build a.xml -o o");
    assert_status(run, 1);
    assert_contains(run.err, "o/cards.pdf: error: ");
    assert_unchanged(*state, folder);
    assert_contains(test_run(*state, folder, "adjutant build a.xml -o a.xml/x").err, "as a folder");
    assert_status(test_run(*state, folder, "adjutant roll d6 >/dev/full"), 1);
}

static void a_read_only_folder_changes_nothing(void **state) {
    const char *folder = built_folder(*state);
    Diagnostics diagnostics = {.arena = *state};
    assert_status(test_run(*state, folder, "chmod 755 . && chmod 555 o"), 0);
    const bool root = geteuid() == 0; /* whom no folder stops */
    const uid_t nobody = 65534;
    require(!root || seteuid(nobody) == 0);
    Output *output = output_open(*state, &diagnostics);
    output_add(output, path_join(*state, folder, "o/odds.pdf"), "new", 3);
    const bool committed = output_commit(output);
    require(!root || seteuid(0) == 0);
    assert_false(committed);
    assert_contains(test_messages(&diagnostics), "Permission denied");
    assert_status(test_run(*state, folder, "chmod 755 o"), 0);
    assert_unchanged(*state, folder);
}

/* A child is struck between its first file and its second. */
static void strike_while_writing(Arena *arena, const char *folder, int blow) {
    const pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        Diagnostics diagnostics = {.arena = arena};
        Output *output = output_open(arena, &diagnostics);
        signal(blow, SIG_DFL);
        output_add(output, path_join(arena, folder, "o/odds.pdf"), "new", 3);
        raise(blow);
        output_add(output, path_join(arena, folder, "o/reference.pdf"), "new", 3);
        _exit(output_commit(output));
    }
    int status = 0;
    require(waitpid(child, &status, 0) == child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == blow);
}

static void ctrl_c_clears_up_and_the_next_build_clears_up_a_kill(void **state) {
    const char *folder = built_folder(*state);
    strike_while_writing(*state, folder, SIGINT);
    strike_while_writing(*state, folder, SIGTERM);
    assert_unchanged(*state, folder);
    strike_while_writing(*state, folder, SIGKILL);
    assert_status(test_run(*state, folder, "cmp o/odds.pdf kept/odds.pdf"), 0);
    assert_contains(test_run(*state, folder, "ls -A o").out, "tmp");
    assert_lacks(test_run(*state, folder, "adjutant build a.xml -o o && ls -A o").out, "tmp");
}

static void a_link_in_the_output_is_replaced_and_not_followed(void **state) {
    const Run run = test_run(*state, built_folder(*state),
                             "echo mine >precious; ln -sf ../precious o/odds.pdf; "
                             "adjutant build a.xml -q -o o; cat precious; head -c 4 o/odds.pdf");
    assert_string_equal(run.out, "mine\n%PDF");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_write_and_rename_may_fail),
        ARENA_TEST(memory_may_run_out_anywhere),
        ARENA_TEST(a_full_disk_or_a_folder_in_the_way_changes_nothing),
        ARENA_TEST(a_read_only_folder_changes_nothing),
        ARENA_TEST(ctrl_c_clears_up_and_the_next_build_clears_up_a_kill),
        ARENA_TEST(a_link_in_the_output_is_replaced_and_not_followed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
