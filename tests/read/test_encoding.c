#include "generator/read/encoding.h"
#include "tests/support/test.h"

#define BYTES(literal) ((Bytes){literal, sizeof(literal) - 1})

/* The text, or else the message. */
static const char *decode(Arena *arena, Bytes bytes) {
    Diagnostics diagnostics = {.arena = arena};
    const Source *source = encoding_decode(arena, "f", bytes, &diagnostics);
    return source ? source->text : test_messages(&diagnostics);
}

static void every_way_of_saving_gives_the_same_text(void **state) {
    const Bytes files[] = {
        BYTES("<é€\nx"),
        BYTES("\xEF\xBB\xBF<é€\r\nx"),
        BYTES("<é€\rx\x1A\0\0"),
        BYTES("<e\u0301€\vx"),
        BYTES("<\xE9\x80\r\nx"),
        BYTES("<\xE9€\nx"),
        BYTES("\xFF\xFE<\0\xE9\0\xAC\x20\r\0\n\0x\0"),
        BYTES("<\0\xE9\0\xAC\x20\n\0x\0"),
        BYTES("\xFE\xFF\0<\0\xE9\x20\xAC\0\n\0x"),
        BYTES("\0<\0\xE9\x20\xAC\0\n\0x"),
        BYTES("\xFF\xFE\0\0<\0\0\0\xE9\0\0\0\xAC\x20\0\0\n\0\0\0x\0\0\0"),
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_string_equal(decode(*state, files[i]), "<é€\nx");
    }
    assert_string_equal(decode(*state, BYTES("\xFF\xFE\x3C\xD8\xB2\xDF\x00\xD8")),
                        "\U0001F3B2\uFFFD");
}

static void a_lucky_pair_stays_windows_1252(void **state) {
    assert_string_equal(decode(*state, BYTES("\x84Gru\xDF\x93 \xE4")), "„Gruß“ ä");
}

static void the_bytes_outrank_the_declaration(void **state) {
    assert_contains(decode(*state, BYTES("<?xml version='1.0' encoding='windows-1252'?>é")), ">é");
    assert_contains(decode(*state, BYTES("<?xml version='1.0' encoding='UTF-8'?>\xE9")), ">é");
    assert_contains(decode(*state, BYTES("<?xml version='1.0' encoding='ISO-8859-1'?>\x96")), ">–");
    assert_contains(decode(*state, BYTES("<?xml version='1.0' encoding='ISO-8859-2'?>\xA3\xF3")),
                    ">Łó");
    assert_contains(decode(*state, BYTES("<?xml version='1.0' encoding='runic'?>\xE9")),
                    "cannot be read as 'runic'");
}

static void accents_compose_in_long_runs_but_not_with_markup(void **state) {
    Buffer apart = {.arena = *state};
    Buffer joined = {.arena = *state};
    for (int i = 0; i < 100; i++) {
        buffer_add_string(&apart, "\u1112\u1161\u11AB\u304B\u3099");
        buffer_add_string(&joined, "\uD55C\u304C");
    }
    assert_string_equal(encoding_compose(*state, apart.bytes), joined.bytes);
    assert_string_equal(encoding_compose(*state, "<b>\u0338"), "<b>\u0338");
}

static void what_is_not_text_is_named(void **state) {
    assert_contains(decode(*state, BYTES("{\\rtf1 x}")), "rich text");
    assert_contains(decode(*state, BYTES("PK\3\4\0\0x")), "adjutant import");
    assert_contains(decode(*state, BYTES("\x89PNG\r\n\0\0\0\rIHDR")),
                    "f: error: this file is not plain text");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_way_of_saving_gives_the_same_text),
        ARENA_TEST(a_lucky_pair_stays_windows_1252),
        ARENA_TEST(the_bytes_outrank_the_declaration),
        ARENA_TEST(accents_compose_in_long_runs_but_not_with_markup),
        ARENA_TEST(what_is_not_text_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
