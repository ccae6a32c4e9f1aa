/* Past a limit, every command refuses in a few lines that name it. */
#include "rules/base/buffer.h"
#include "tests/support/program.h"

enum {
    MOST_LINES = 12,
    MOST_BYTES = 1500
};

static void assert_refusal(Run run, const char *limit) {
    assert_status(run, 1);
    assert_contains(run.err, "past the limit of");
    assert_contains(run.err, limit);
    size_t lines = 0;
    for (const char *at = run.err; *at; at++) {
        lines += *at == '\n';
    }
    assert_true(lines <= MOST_LINES && strlen(run.err) <= MOST_BYTES);
}

static const char *write_scenario(Arena *arena, const char *content) {
    return test_folder_with(arena, "a.xml",
                            arena_printf(arena, "<scenario format='1'>%s</scenario>", content));
}

/* `solving` is the limit that the exact odds run into, and `playing` a simulation's, if any. */
static void assert_refused(Arena *arena, const char *steps, const char *options,
                           const char *solving, const char *playing) {
    static const char *const commands[] = {"odds a.xml r", "check a.xml", "build a.xml -o out"};
    const char *folder =
        write_scenario(arena, arena_printf(arena, "<rule id='r'>%s</rule>", steps));
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        assert_refusal(test_run(arena, folder, "adjutant %s %s", commands[i], options), solving);
    }
    assert_null(test_read(arena, folder, "out/reference.pdf"));
    if (playing) {
        assert_refusal(test_run(arena, folder, "adjutant simulate a.xml r %s", options), playing);
    }
}

static const char *nested(Arena *arena, size_t depth, const char *open, const char *middle,
                          const char *close) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i <= 2 * depth; i++) {
        buffer_printf(&text, "%s", i == depth ? middle : (i < depth ? open : close));
    }
    return buffer_text(&text);
}

static void a_billion_dice(void **state) {
    assert_refused(*state, "<result value='1000000000d6'/>", "", "10000 dice", "10000 dice");
    assert_refused(*state,
                   "<set id='n' to='1000 * 1000000'/><roll dice='n d6' each='die is 6' id='a'/>"
                   "<result value='a'/>",
                   "", "--limit dice=", "--limit dice=");
}

static void four_trillion_faces(void **state) {
    assert_refused(*state, "<result value='d4000000000000'/>", "", "faces", "faces");
    assert_refused(*state, "<result value='d(2000000 * 2000000)'/>", "", "faces", "faces");
}

static void brackets_and_branches_without_end(void **state) {
    const char *longest = nested(*state, 200000, "(", "1", ")");
    assert_refused(*state, arena_printf(*state, "<result value='%s'/>", longest), "",
                   "characters in an expression", "characters in an expression");
    const char *deep = nested(*state, 2000, "(", "1", ")");
    assert_refused(*state, arena_printf(*state, "<result value='%s'/>", deep), "", "nesting",
                   "nesting");
    assert_refused(*state, nested(*state, 5000, "<if test='1'>", "<result value='1'/>", "</if>"),
                   "", "nesting", "nesting");
}

static void a_walk_that_never_ends(void **state) {
    static const char walk[] =
        "<set id='x' to='0'/><repeat><set id='x' to='x + 2 * d2 - 3'/></repeat><result value='x'/>";
    static const char options[] = "--limit states=20000 --limit passes=20000";
    assert_refused(*state, walk, options, "limit of 20000", "20000 passes");
    assert_refused(*state, walk, options, "'x'", NULL);
    assert_refused(*state, walk, options, "adjutant simulate", NULL);
}

static void a_trillion_passes_or_choices(void **state) {
    assert_refused(*state,
                   "<set id='x' to='0'/><repeat times='1000000000000'><set id='x' to='1 - x'/>"
                   "</repeat><result value='x'/>",
                   "--limit passes=20000", "passes", "passes");
    assert_refused(*state,
                   "<choose id='c' values='1..4000000000000' seek='highest'/><result value='c'/>",
                   "", "states", NULL);
}

static void a_billion_copies(void **state) {
    assert_refused(*state,
                   "<deck id='k'><card id='A' copies='1000000000'/></deck><draw deck='k' id='c'/>"
                   "<result value='c'/>",
                   "", "100000 copies", "100000 copies");
    const char *folder =
        write_scenario(*state, "<side id='s' name='S'><unit name='U' copies='1000000000'/></side>");
    assert_refusal(test_run(*state, folder, "adjutant check a.xml"), "100000 copies");
    assert_refusal(test_run(*state, folder, "adjutant build a.xml"), "100000 copies");
}

static void fractions_with_too_many_digits(void **state) {
    assert_refused(*state, "<roll dice='500d6' each='die is 6' id='a'/><result value='a'/>",
                   "--limit digits=100", "100 digits", NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_billion_dice),
        ARENA_TEST(four_trillion_faces),
        ARENA_TEST(brackets_and_branches_without_end),
        ARENA_TEST(a_walk_that_never_ends),
        ARENA_TEST(a_trillion_passes_or_choices),
        ARENA_TEST(a_billion_copies),
        ARENA_TEST(fractions_with_too_many_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
