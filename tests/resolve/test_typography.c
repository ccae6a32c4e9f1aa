#include "generator/resolve/typography.h"
#include "tests/support/test.h"

static const char *set(Arena *arena, Language language, const char *typed) {
    return typist_set(&(Typist){.language = language}, arena, typed);
}

static void english_is_set_as_a_printer_would(void **state) {
    static const char *const cases[][2] = {
        {"say \"heave ho\" now", "say “heave ho” now"},
        {"the train's 'stack'", "the train’s ‘stack’"},
        {"the Germans' gold", "the Germans’ gold"},
        {"in the '90s", "in the ’90s"},
        {"\"'Halt,' he said.\"", "“‘Halt,’ he said.”"},
        {"move 6\" or 2½\"", "move 6″ or 2½″"},
        {"adds d6\".", "adds d6″."},
        {"a 6' table", "a 6′ table"},
        {"\"move 6\" north\"", "“move 6″ north”"},
        {"\"class 3\" targets move 6\"", "“class 3” targets move 6″"},
        {"-1 if inferior (-2 routing)", "−1 if inferior (−2 routing)"},
        {"roll 2d6-1 or 6-d6", "roll 2d6−1 or 6−d6"},
        {"7 - 5", "7 − 5"},
        {"at 6-12\" or 6\"-12\"", "at 6–12″ or 6″–12″"},
        {"1..4", "1–4"},
        {"בשנים 1917-42", "בשנים 1917-42"},
        {"1917-42 في 1..4", "1917-42 في 1-4"},
        {"שלום in 1917-42", "שלום in 1917–42"},
        {"halt - then fire", "halt – then fire"},
        {"a -- b --- c...", "a – b — c…"},
        {"a half-unit, a 12-pounder, an M-16", "a half-unit, a 12-pounder, an M-16"},
        {"2 x 20", "2 × 20"},
        {"6' x 4'", "6′ × 4′"},
        {"6'x4'", "6′×4′"},
        {"6′ x 4′", "6′ × 4′"},
        {"120 cm x 180 cm, 6ft x 4ft, 9cmx5cm", "120 cm × 180 cm, 6ft × 4ft, 9cm×5cm"},
        {"0x10, box 4, him x 2", "0x10, box 4, him x 2"},
        {"on 1999-03-17", "on 1999-03-17"},
        {"see https://example.org/a--b/1-2", "see https://example.org/a--b/1-2"},
        {"\n  two\n\tlines ", "two lines "},
        {"'", "‘"},
        {"1 -", "1 –"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(set(*state, LANGUAGE_ENGLISH, cases[i][0]), cases[i][1]);
    }
}

static void other_languages_have_their_own_quotes(void **state) {
    assert_string_equal(set(*state, LANGUAGE_GERMAN, "\"Halt\" bei 6\""), "„Halt“ bei 6″");
    assert_string_equal(set(*state, LANGUAGE_FRENCH, "l'ordre \"halte\""),
                        "l’ordre «" NO_BREAK_SPACE "halte" NO_BREAK_SPACE "»");
    assert_string_equal(set(*state, LANGUAGE_FRENCH, "\" halte \" : oui !"),
                        "«" NO_BREAK_SPACE "halte" NO_BREAK_SPACE "»" NO_BREAK_SPACE
                        ": oui" NO_BREAK_SPACE "!");
}

static void a_quotation_runs_on_through_markup(void **state) {
    Typist typist = {0};
    assert_string_equal(typist_set(&typist, *state, "\""), "“");
    assert_string_equal(typist_set(&typist, *state, "turn 4"), "turn 4");
    assert_string_equal(typist_set(&typist, *state, "\" and 4\""), "” and 4″");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(english_is_set_as_a_printer_would),
        ARENA_TEST(other_languages_have_their_own_quotes),
        ARENA_TEST(a_quotation_runs_on_through_markup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
