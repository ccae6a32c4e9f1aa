#include "tests/support/importing.h"
#include "tests/support/program.h"
#include "tests/support/zip.h"

static const char *sample(Arena *arena, const char *name) {
    const char *const text = test_read(arena, "tests/read", name);
    require(text);
    return text;
}

static const char *import_text(Arena *arena, const char *roster) {
    return test_import(arena, test_bytes(roster), false);
}

static const char *repeat(Arena *arena, const char *text, size_t times) {
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < times; i++) {
        buffer_add_string(&out, text);
    }
    return buffer_text(&out);
}

static void json_gives_what_its_xml_gives(void **state) {
    const char *const json = sample(*state, "patrol.json");
    const char *const xml = import_text(*state, json);
    assert_contains(xml, "title=\"1815\"");
    assert_contains(xml, "<unit name=\"Jäger\" type=\"Light\" figures=\"10\" points=\"62.5\">");
    assert_contains(xml, "<stat name=\"Nerve\" value=\"7\"/>");
    assert_contains(xml, "<note>Green coats</note>");
    assert_lacks(xml, "warning");
    assert_string_equal(xml, import_text(*state, sample(*state, "patrol.ros")));
    assert_string_equal(xml, import_text(*state, arena_printf(*state, "\uFEFF\r\n%s", json)));
    const char *const members[] = {"patrol.json", json, NULL};
    assert_string_equal(xml, test_import(*state, test_zip(*state, members), false));
}

static void escapes_give_only_text(void **state) {
    assert_contains(import_text(*state,
                                "{\"forces\": {\"force\": [{\"selections\": [{\"type\": \"model\", "
                                "\"name\": \"<e\\u0301\\u0001\\uffff\\tb>\"}]}]}}"),
                    "<unit name=\"&lt;é b");
}

static void a_fault_is_named_at_its_place(void **state) {
    const char *const cases[][2] = {
        {"{\"roster\": {\n\"é\": 1,}}", "army:2:8: error: this JSON cannot be read"},
        {"{\"roster\": {\"name\": \"A", "it stops too soon"},
        {"{\"roster\": {\"forces\": [], \"forces\": []}}", "duplicate"},
        {"{\"roster\": [1]}", "not a New Recruit roster"},
        {"{\"units\": []}", "not a New Recruit roster"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const result = import_text(*state, cases[i][0]);
        assert_contains(result, cases[i][1]);
        assert_lacks(result, "<?xml");
    }
}

static const char *nested(Arena *arena, size_t lists) {
    return import_text(arena, arena_printf(arena, "{\"roster\": {\"a\": %s%s}}",
                                           repeat(arena, "[", lists), repeat(arena, "]", lists)));
}

static void the_limits_hold(void **state) {
    assert_contains(nested(*state, 99), "has no units");
    assert_contains(nested(*state, 100), "past the limit of 100 levels of nesting");
    assert_contains(
        import_text(*state, arena_printf(*state, "{\"a\": [%s", repeat(*state, "{},", 200000))),
        "past the limit of 200000 elements");
    assert_contains(
        import_text(*state, arena_printf(*state, "{\"a\": [%s", repeat(*state, "0,", 2000001))),
        "past the limit of 2000000 values");
    Buffer keys = {.arena = *state};
    for (int i = 0; i < 200; i++) {
        buffer_printf(&keys, "\"k%d\": \"[[\\\"\", ", i);
    }
    assert_contains(import_text(*state, arena_printf(*state, "{%s\"forces\": []}", keys.bytes)),
                    "past the limit of 200 keys");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(json_gives_what_its_xml_gives),
        ARENA_TEST(escapes_give_only_text),
        ARENA_TEST(a_fault_is_named_at_its_place),
        ARENA_TEST(the_limits_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
