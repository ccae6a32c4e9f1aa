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

static const char *decode_as(Arena *arena, const char *bytes, const char *encoding) {
    Diagnostics diagnostics = {.arena = arena};
    const Source *source = encoding_decode_as(arena, "f", (Bytes){bytes, strlen(bytes)},
                                              (Text){encoding}, &diagnostics);
    return arena_printf(arena, "%s%s", test_messages(&diagnostics), source ? source->text : "");
}

static void another_code_page_is_guessed_and_may_be_named(void **state) {
    static const struct {
        const char *bytes, *encoding, *text;
    } cases[] = {
        {"U\263ani", "windows-1250", "Ułani"},
        {"\214l\271scy strzelcy", "windows-1250", "Śląscy strzelcy"},
        {"D\354lost\370electvo", "windows-1250", "Dělostřelectvo"},
        {"\303\342\340\360\344\350\377", "windows-1251", "Гвардия"},
        {"\311\360\360\351\352\374", "windows-1253", "Ιππικό"},
        {"W\352grzy", "windows-1250", "Węgrzy"},
        {"Ko\361", "windows-1250", "Koń"},
        {"Ak\375nc\375", "windows-1254", "Akıncı"},
        {"L\216g\217re Arm\216e", "macintosh", "Légère Armée"},
        {"\221\253\214\171\040\225\220\216\322", "cp932", "足軽 武者"},
        {"\203\134\201\133\203\150", "cp932", "ソード"},
        {"\263\244\307\271\261\370\040\306\357\261\370", "gbk", "长枪兵 骑兵"},
        {"\252\370\272\152\247\114\040\303\115\247\114", "big5", "長槍兵 騎兵"},
        {"\261\342\272\264\040\261\303\274\366", "euc-kr", "기병 궁수"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const guessed = decode_as(*state, cases[i].bytes, NULL);
        assert_contains(guessed,
                        arena_printf(*state, "warning: this file is probably in the encoding %s",
                                     cases[i].encoding));
        assert_contains(guessed, arena_printf(*state, "--encoding %s", cases[i].encoding));
        assert_string_equal(decode_as(*state, cases[i].bytes, cases[i].encoding), cases[i].text);
        assert_string_equal(decode_as(*state, cases[i].text, cases[i].encoding), cases[i].text);
    }
    assert_string_equal(decode_as(*state, cases[0].bytes, "Windows 1250"), "Ułani");
    assert_string_equal(decode_as(*state, cases[0].bytes, "1252"), "U³ani");
    assert_contains(decode_as(*state, "a", "runic"), "error: there is no encoding called 'runic'");
    Diagnostics diagnostics = {.arena = *state};
    encoding_decode(*state, "f", BYTES("<a>U\263ani</a>"), &diagnostics);
    assert_contains(test_messages(&diagnostics),
                    "<?xml version=\"1.0\" encoding=\"windows-1250\"?>");
}

static void a_code_page_that_spells_no_words_is_not_named(void **state) {
    const char *const thai = decode_as(*state,
                                       "\267\313\322\303\303\322\272\040\267\313\322\303\301\351"
                                       "\322\040\273\327\271\343\313\255\350",
                                       NULL);
    assert_contains(thai, "warning: this file is read as windows-1252, which makes no sense");
}

static void western_text_gets_no_warning(void **state) {
    static const char *const files[] = {
        "L\351g\350re, J\344ger, S\370ren, Mu\361oz, Drag\365es",
        "12\260 3\275 4m\262 \2435 \253Garde\273 \204Gro\337\223 d\222\351lite",
        "Citt\340, \336\363rr, \214uvre",
        "A\361ejo \277s\355? 1\272",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_lacks(decode_as(*state, files[i], NULL), "warning");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_way_of_saving_gives_the_same_text),
        ARENA_TEST(a_lucky_pair_stays_windows_1252),
        ARENA_TEST(the_bytes_outrank_the_declaration),
        ARENA_TEST(accents_compose_in_long_runs_but_not_with_markup),
        ARENA_TEST(another_code_page_is_guessed_and_may_be_named),
        ARENA_TEST(a_code_page_that_spells_no_words_is_not_named),
        ARENA_TEST(western_text_gets_no_warning),
        ARENA_TEST(what_is_not_text_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
