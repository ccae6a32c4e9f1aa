#include "generator/data/data_tree.h"
#include "tests/support/kit.h"
#include "tests/support/test.h"

static Resolver *resolver_of(Arena *arena, const char *xml) {
    Diagnostics *diagnostics = ARENA_NEW(arena, Diagnostics);
    diagnostics->arena = arena;
    return resolver_new(arena, test_kit(arena, xml), (Audience){0}, "reference", diagnostics);
}

static unsigned slots_of(const char *phrase) {
    unsigned slots = 0;
    for (const char *at = strchr(phrase, '{'); at; at = strchr(at + 1, '{')) {
        slots |= at[1] >= '1' && at[1] <= '9' ? 1U << (at[1] - '0') : 0;
    }
    return slots;
}

static void every_language_has_each_phrase_once_with_the_same_slots(void **state) {
    const Hash english = resolver_of(*state, "")->kit->game->words.phrases;
    FOR_EACH_DATA_FILE (file, "words") {
        const char *xml = arena_printf(*state, "<scenario format='1' language='%s'/>", file->name);
        const Resolver *resolver = resolver_of(*state, xml);
        size_t count = 0;
        FOR_EACH_CHILD (word, data_tree(*state, file)) {
            const char *id = node_string(word, "id", "");
            const char *original = hash_get_string(&english, id);
            if (!original || slots_of(say(resolver, id)) != slots_of(original)) {
                fail_msg("'%s' in %s.xml is unknown, or has other values", id, file->name);
            }
            assert_string_equal(say(resolver, id), node_content(*state, word).string);
            count++;
        }
        assert_int_equal(count, english.count);
        assert_int_equal(resolver->kit->game->words.phrases.count, english.count);
    }
}

static void numbers_have_a_minus_sign_and_the_decimal_mark(void **state) {
    const Resolver *english = resolver_of(*state, "");
    assert_string_equal(say_integer(english, -12), "−12");
    assert_string_equal(say_signed(english, 2), "+2");
    assert_string_equal(say_signed(english, 0), "0");
    assert_string_equal(say_number(english, -0.01, 1), "0");
    assert_string_equal(say_number(english, 100, 2), "100");
    const Resolver *german = resolver_of(*state, "<scenario format='1' language='de_AT'/>");
    assert_string_equal(say_number(german, -3.25, 2), "−3,25");
    assert_string_equal(say_number(german, 3.5, 2), "3,5");
    assert_string_equal(german->kit->game->words.tag, "de-AT");
}

static void counts_and_lists_follow_the_language(void **state) {
    const Resolver *english = resolver_of(*state, "");
    const Resolver *french = resolver_of(*state, "<scenario format='1' language='French'/>");
    assert_string_equal(say_count(english, "figures", 1), "1 figure");
    assert_string_equal(say_count(english, "figures", 0), "0 figures");
    assert_string_equal(say_count(french, "figures", 0), "0 figurine");
    assert_string_equal(say_list(french, text_split(*state, "a b c"), "or"), "a, b ou c");
    assert_string_equal(say_list(english, text_split(*state, "a"), "and"), "a");
}

static void an_author_replaces_words(void **state) {
    const char *xml = "<scenario format='1' language='es'><p>Hola.</p><words decimal=','>"
                      "<word id='page_of'>{2} páginas, %s n.º {1}</word></words></scenario>";
    assert_contains(test_document_text(*state, test_kit(*state, xml), "reference"),
                    "1 páginas, %s n.º 1");
    assert_string_equal(say_number(resolver_of(*state, xml), 0.5, 1), "0,5");
    assert_string_equal(SAY(resolver_of(*state, ""), "page_of", "{2}", "9"), "Page {2} of 9");
}

static void faults_in_words_are_reported(void **state) {
    const char *said = test_kit_messages(
        *state,
        "<words decimal='comma'><word id='totl'>Sum</word><word id='page'>{2}</word></words>");
    assert_contains(said, "a decimal mark is one character");
    assert_contains(said, "there is no word 'totl'");
    assert_contains(said, "did you mean 'total'");
    assert_contains(said, "'page' has no value {2}");
    assert_contains(test_kit_messages(*state, "<scenario format='1' language='../x'/>"),
                    "is not a language's code");
    assert_contains(test_kit_messages(*state, "<scenario format='1' language='es'/>"),
                    "warning: headings and labels will be in English");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_language_has_each_phrase_once_with_the_same_slots),
        ARENA_TEST(numbers_have_a_minus_sign_and_the_decimal_mark),
        ARENA_TEST(counts_and_lists_follow_the_language),
        ARENA_TEST(an_author_replaces_words),
        ARENA_TEST(faults_in_words_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
