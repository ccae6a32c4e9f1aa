#include "tests/support/xml.h"

#include "generator/read/encoding.h"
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
