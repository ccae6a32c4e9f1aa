/* Colour and progress, with a pseudo-terminal for standard error. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "generator/cli/progress.h"
#include "generator/cli/terminal.h"
#include "tests/support/test.h"

typedef struct {
    int screen, earlier;
} Terminal;

static Terminal attach(void) {
    const Terminal terminal = {posix_openpt(O_RDWR | O_NOCTTY), dup(STDERR_FILENO)};
    require(terminal.screen >= 0 && grantpt(terminal.screen) == 0 &&
            unlockpt(terminal.screen) == 0);
    const char *name = ptsname(terminal.screen);
    require(name != NULL);
    const int line = open(name, O_WRONLY | O_NOCTTY);
    require(line >= 0 && dup2(line, STDERR_FILENO) >= 0);
    close(line);
    setenv("TERM", "xterm", 1);
    unsetenv("NO_COLOR");
    return terminal;
}

static void detach(Terminal terminal) {
    dup2(terminal.earlier, STDERR_FILENO);
    close(terminal.earlier);
    close(terminal.screen);
}

static const char *read_until(Arena *arena, Terminal terminal, const char *end) {
    Buffer seen = {.arena = arena};
    char byte = 0;
    while (!strstr(buffer_text(&seen), end) && read(terminal.screen, &byte, 1) == 1) {
        buffer_add_char(&seen, byte);
    }
    return buffer_text(&seen);
}

static void messages_are_coloured_unless_no_color_is_set(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    report_error(&diagnostics, (Span){0}, "no");
    const Terminal terminal = attach();
    terminal_report(&diagnostics);
    const char *coloured = read_until(*state, terminal, "\n");
    setenv("NO_COLOR", "1", 1);
    terminal_report(&diagnostics);
    const char *plain = read_until(*state, terminal, "\n");
    detach(terminal);
    assert_contains(coloured, "\033[1;31merror:");
    assert_contains(plain, "adjutant: error: no");
    assert_lacks(plain, "\033");
}

static void progress_shows_and_is_wiped(void **state) {
    const Terminal terminal = attach();
    Progress *progress = progress_start(*state, "Building", 3);
    progress_step(progress);
    const char *shown = read_until(*state, terminal, "1 of 3 done");
    progress_stop(progress);
    const char *wiped = read_until(*state, terminal, " \r");
    detach(terminal);
    assert_contains(shown, "\rBuilding: 1 of 3 done");
    assert_contains(wiped, "\r                     ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(messages_are_coloured_unless_no_color_is_set),
        ARENA_TEST(progress_shows_and_is_wiped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
