#include "tests/support/xml.h"

#include "generator/read/encoding.h"
#include "generator/read/read.h"
#include "generator/read/xml.h"
#include "tests/support/test.h"

Node *test_tree(Arena *arena, const char *xml) {
    Diagnostics diagnostics = {.arena = arena};
    const Limits limits = limits_standard();
    const Source *source =
        encoding_decode(arena, "test.xml", (Bytes){xml, strlen(xml)}, &diagnostics);
    require(source);
    Node *root = xml_parse(arena, source, NULL, &limits, &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    require(root);
    return root;
}

Node *test_read_xml(Arena *arena, const char *xml, Diagnostics *diagnostics) {
    const ReadOptions options = {limits_standard(), test_host()};
    if (!strstr(xml, "<scenario")) {
        xml = arena_printf(arena, "<scenario format=\"1\">%s</scenario>", xml);
    }
    return read_scenario_bytes(arena, "test.xml", xml, strlen(xml), &options, diagnostics).root;
}

Node *test_read_clean(Arena *arena, const char *xml) {
    Diagnostics diagnostics = {.arena = arena};
    Node *root = test_read_xml(arena, xml, &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    require(root);
    return root;
}
