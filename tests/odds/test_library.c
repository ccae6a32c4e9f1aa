#include "rules/adjutant.h"

#include "tests/support/program.h"

#if defined(__has_feature)
#define FINDS_LEAKS __has_feature(address_sanitizer)
#elif defined(__SANITIZE_ADDRESS__)
#define FINDS_LEAKS 1
#else
#define FINDS_LEAKS 0
#endif

#if FINDS_LEAKS
#include <sanitizer/lsan_interface.h>
#define FORGIVE_LEAKS() __lsan_disable()
#define MIND_LEAKS() __lsan_enable()
#else
#define FORGIVE_LEAKS() ((void)0)
#define MIND_LEAKS() ((void)0)
#endif

#define WITH ADJUTANT_ATTRIBUTES

static AdjutantScenario *volley(const char *dice) {
    AdjutantScenario *scenario = adjutant_new();
    AdjutantElement *rule = adjutant_add(scenario, NULL, "rule", WITH("id", "volley"), NULL);
    adjutant_add(scenario, rule, "input", WITH("id", "men", "values", "1..20"), NULL);
    adjutant_add(scenario, rule, "roll", WITH("dice", dice, "each", "die >= 5", "id", "hits"),
                 NULL);
    adjutant_add(scenario, rule, "result", WITH("value", "hits"), NULL);
    adjutant_add(scenario, NULL, "table", WITH("id", "nerve"), "Hits|Effect\n0|Stand\n1+|Run");
    return scenario;
}

/* The text of the first block with that fence at or after `*page`, which moves past it. */
static const char *next_block(Arena *arena, const char **page, const char *fence) {
    const char *start = strstr(*page, fence);
    require(start != NULL);
    start += strlen(fence);
    *page = strstr(start, "```");
    require(*page != NULL);
    return arena_copy(arena, start, (size_t)(*page - start));
}

static void assert_next_program(Arena *arena, const char **page) {
    const char *folder = test_folder(arena);
    test_write(arena, folder, "volley.c", next_block(arena, page, "```c\n"));
    /* A library that was built with sanitizers or for coverage needs their run-time parts. */
    const Run run = test_run(
        arena, folder,
        "library=\"${ADJUTANT%%/*}/librules.a\"; symbols=$(nm \"$library\"); flags=; "
        "case $symbols in *__asan_*|*__ubsan_*) flags=-fsanitize=address,undefined;; esac; "
        "case $symbols in *__tsan_*) flags=-fsanitize=thread;; esac; "
        "case $symbols in *gcov_init*) flags=--coverage;; esac; "
        "${CC:-cc} -std=c11 -Wall -Werror $flags -I \"$ROOT/rules\" volley.c \"$library\" "
        "$LDFLAGS -lgmp -lutf8proc -lm -o volley && ./volley");
    assert_status(run, 0);
    assert_string_equal(run.out, next_block(arena, page, "```text\n"));
}

static void the_manual_s_program_prints_what_the_manual_says(void **state) {
    const char *page = test_read(*state, ".", "docs/library.md");
    require(page != NULL);
    do {
        assert_next_program(*state, &page);
    } while (strstr(page, "```c\n"));

    AdjutantScenario *scenario = volley("mne d6");
    assert_int_equal(adjutant_check(scenario), ADJUTANT_FAULT);
    assert_string_equal(adjutant_messages(scenario), next_block(*state, &page, "```text\n"));
    adjutant_free(scenario);
}

static void questions_get_exact_answers(void **state) {
    (void)state;
    AdjutantScenario *scenario = volley("men d6");
    AdjutantOdds odds;
    assert_int_equal(adjutant_check(scenario), ADJUTANT_OK);
    assert_int_equal(adjutant_odds(scenario, "volley", "men=2", "result > 0", &odds), ADJUTANT_OK);
    require(odds.count == 2);
    assert_string_equal(odds.chances[0].exact, "4/5");
    assert_string_equal(odds.mean, "6/5");
    assert_true(!odds.chances[1].word && odds.chances[1].number == 2 && !odds.rest);

    assert_int_equal(adjutant_roll(scenario, "nerve[volley(2)]", &odds), ADJUTANT_OK);
    require(odds.count == 2);
    assert_string_equal(odds.chances[1].word, "Run");
    assert_string_equal(odds.chances[1].exact, "5/9");
    assert_true(odds.chances[1].chance > 0.555 && odds.chances[1].chance < 0.556 && !odds.mean);

    assert_int_equal(adjutant_roll(scenario, odds.chances[1].exact, &odds), ADJUTANT_OK);
    assert_string_equal(odds.mean, "0");
    assert_string_equal(adjutant_messages(scenario), "");
    assert_string_equal(adjutant_version(), ADJUTANT_VERSION);
    adjutant_free(scenario);
}

static void a_bad_question_spoils_nothing(void **state) {
    (void)state;
    static const char *const cases[][4] = {{"voley", "men=1", NULL, "did you mean 'volley'?"},
                                           {NULL, "men=1", NULL, "the rule is missing"},
                                           {"volley", NULL, NULL, "'men' needs one value"},
                                           {"volley", "men=21", NULL, "its values are 1..20"},
                                           {"volley", "men=\xFF", NULL, "not UTF-8"},
                                           {"volley", "men=1", "hist", "did you mean 'hits'?"},
                                           {"volley", "men=9", NULL, "limit of 8 dice"}};
    AdjutantScenario *scenario = volley("men d6");
    assert_int_equal(adjutant_set_limit(scenario, "nesting", 1000), ADJUTANT_FAULT);
    assert_int_equal(adjutant_set_limit(scenario, "dice", 8), ADJUTANT_OK);
    AdjutantOdds odds;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(adjutant_odds(scenario, cases[i][0], cases[i][1], cases[i][2], &odds),
                         ADJUTANT_FAULT);
        assert_contains(adjutant_messages(scenario), cases[i][3]);
        assert_int_equal(odds.count, 0);
    }
    assert_int_equal(adjutant_set_limit(scenario, "dice", 9), ADJUTANT_FAULT);
    assert_int_equal(adjutant_odds(scenario, "volley", "men=8", NULL, &odds), ADJUTANT_OK);
    adjutant_free(scenario);
}

static void assert_refused(AdjutantScenario *scenario, const char *message) {
    assert_int_equal(adjutant_roll(scenario, "d6", NULL), ADJUTANT_FAULT);
    assert_contains(adjutant_messages(scenario), message);
    adjutant_free(scenario);
}

static void a_bad_element_is_reported_by_the_next_question(void **state) {
    (void)state;
    AdjutantScenario *scenario = adjutant_new();
    assert_null(adjutant_add(scenario, NULL, "rule", WITH("id"), NULL));
    assert_null(adjutant_add(scenario, NULL, "rule", WITH("id", "fine"), NULL));
    assert_refused(scenario, "the value of an attribute is missing");

    scenario = adjutant_new();
    adjutant_add(scenario, NULL, "rlue", WITH("id", "a"), NULL);
    assert_refused(scenario, "rule");

    scenario = adjutant_new();
    AdjutantElement *inner = NULL;
    for (int depth = 0; depth < 200; depth++) {
        inner = adjutant_add(scenario, inner, "section", NULL, NULL);
    }
    assert_refused(scenario, "levels of nesting");

    scenario = volley("men d6");
    assert_int_equal(adjutant_check(scenario), ADJUTANT_OK);
    assert_null(adjutant_add(scenario, NULL, "deck", WITH("id", "late"), NULL));
    assert_refused(scenario, "after the first check");
}

/* The numbers that were being worked on at that moment are lost, as the manual says. */
static void running_out_of_memory_anywhere_is_an_error_return(void **state) {
    (void)state;
    AdjutantStatus status = ADJUTANT_NO_MEMORY;
    long allowed = 0;
    adjutant_guard_gmp();
    FORGIVE_LEAKS();
    for (; status == ADJUTANT_NO_MEMORY; allowed++) {
        memory_fail_after(allowed);
        AdjutantScenario *scenario = volley("MEN d6");
        AdjutantOdds odds;
        status = adjutant_odds(scenario, "volley", "men=2", NULL, &odds);
        memory_fail_after(-1);
        assert_int_equal(odds.count, status == ADJUTANT_OK ? 3 : 0);
        assert_contains(adjutant_messages(scenario), status == ADJUTANT_OK ? "" : "out of memory");
        adjutant_free(scenario);
    }
    MIND_LEAKS();
    assert_int_equal(status, ADJUTANT_OK);
    assert_true(allowed > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_manual_s_program_prints_what_the_manual_says),
        cmocka_unit_test(questions_get_exact_answers),
        cmocka_unit_test(a_bad_question_spoils_nothing),
        cmocka_unit_test(a_bad_element_is_reported_by_the_next_question),
        cmocka_unit_test(running_out_of_memory_anywhere_is_an_error_return)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
