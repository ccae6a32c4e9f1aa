#include "generator/read/xml.h"
#include "tests/support/test.h"
#include "tests/support/xml.h"

static const char *faults(Arena *arena, const char *xml) {
    Diagnostics diagnostics = {.arena = arena};
    const Limits limits = limits_standard();
    xml_parse(arena, source_new(arena, "t.xml", xml), NULL, &limits, &diagnostics);
    return test_messages(&diagnostics);
}

static void assert_at(Span span, size_t line, size_t column, size_t length) {
    assert_int_equal(span_place(span).line, line);
    assert_int_equal(span_place(span).column, column);
    assert_int_equal(span.length, length);
}

static void every_part_knows_its_place(void **state) {
    const Node *root =
        test_tree(*state, "<!-- <no> -->\n<a é='1'\n   name=\"x &amp; y\"><b/>one <!--c-->two</a>");
    assert_at(node_span(root), 2, 2, 1);
    assert_at(root->attributes[1].name_span, 3, 4, 4);
    assert_at(node_value(root, "name").span, 3, 10, 9);
    assert_at(span_within(node_value(root, "name"), 4, 1), 3, 18, 1);
    assert_at(node_span(root->first), 3, 22, 1);
    assert_string_equal(root->last->text.string, "one two");
    assert_at(root->last->text.span, 3, 25, 15);
}

static void places_hold_far_into_a_file(void **state) {
    Buffer xml = {.arena = *state};
    buffer_add_string(&xml, "<a>\n");
    for (int line = 2; line <= 70000; line++) {
        buffer_printf(&xml, "<b n='%d'>%d</b>\n", line, line);
    }
    buffer_add_string(&xml, "</a>");
    size_t line = 1;
    FOR_EACH_NAMED (child, test_tree(*state, xml.bytes), "b") {
        assert_int_equal(span_place(node_span(child)).line, ++line);
        assert_int_equal(node_integer(child, "n", 0), line);
        assert_string_equal(child->first->text.string, node_string(child, "n", ""));
    }
    assert_int_equal(line, 70000);
}

static void plain_slips_read_as_meant(void **state) {
    static const char *const cases[][2] = {
        {"<a v='Fife & drum'/>", "Fife & drum"},
        {"<a v='R&D; &amp;c'/>", "R&D; &c"},
        {"<a v='&amp;#38;'/>", "&#38;"},
        {"<a v=\"x < 3\"/>", "x < 3"},
        {"<a v='&eacute;&nbsp;&minus;&apos;&#146;&#x41;'/>", "é\u00A0−'’A"},
        {"<a v='e&#x301;'/>", "é"},
        {"<a v=“Old Guard” w=‘x’/>", "Old Guard"},
        {"<a v=\"Old Guard” w=\"x\"/>", "Old Guard"},
        {"<a v=„Alte “Garde” x“/>", "Alte “Garde” x"},
        {"<a v=\"the “Old” Guard\"/>", "the “Old” Guard"},
        {"<a\u00A0w='1'v = 'x'/ >", "x"},
        {"\n\n <?xml version='1.0'?><!DOCTYPE a><!-- a -- b --><a v='x'/><!-- end -->", "x"},
        {"<a xmlns='urn:x' xsi:y='1' v='x'/>", "x"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(node_string(test_tree(*state, cases[i][0]), "v", ""), cases[i][1]);
    }
    const Node *root = test_tree(*state, "<a>1 < 2 ]]> <?x y?><![CDATA[<b>&amp;]]></a>");
    assert_string_equal(root->first->text.string, "1 < 2 ]]> <b>&amp;");
}

static void each_fault_shows_its_fix(void **state) {
    static const char *const cases[][3] = {
        {"<a><b></a>", "1:5: error: <b> is never closed", "end the tag with />"},
        {"<a>text", "1:2: error: <a> is never closed", "add </a>"},
        {"<unit></Unit>", "1:7: error: </Unit> does not match the <unit>", "write </unit>"},
        {"<a><stat/></stat></a>", "1:11: error: </stat> closes nothing", "needs no end tag"},
        {"<a><b></b\n</a>", "1:7: error: the end tag </b is not finished", "write </b>"},
        {"<a n=4/>", "1:6: error: the value of 'n' needs quotation", "write n=\"4\""},
        {"<a n=\"x m=\"y\"/>", "1:6: error: the value of 'n' has no closing", "write n=\"x\""},
        {"<a n=\"x/>", "1:6: error: the value of 'n' has no closing", "write n=\"x\""},
        {"<a n=\"6\" gun\"/>", "1:8: error: this quotation mark ends", "&quot;"},
        {"<a n='Ney's'/>", "1:10: error: this quotation mark ends", "&apos;"},
        {"<a n/>", "1:4: error: 'n' has no value", "write n="},
        {"<a n \"1\"/>", "1:4: error: 'n' needs an equals sign", "write n="},
        {"<a n='1' n='2'/>", "1:10: error: <a> has 'n' twice", "keep one"},
        {"<a n='1', m='2'/>", "1:9: error: ',' does not belong", "with spaces"},
        {"<a><b n='1'\nwords\n</b></a>", "1:12: error: the tag <b is not finished",
         "end it with >"},
        {"<a>&bogus;</a>", "1:4: error: '&bogus;' stands for no character", "&amp;"},
        {"<a>&#0;</a>", "1:4: error: '&#0;' stands for no character", "itself"},
        {"<a><!-- x</a>", "1:4: error: this comment is never closed", "-->"},
        {"<a><![CDATA[x</a>", "1:4: error: this CDATA section is never", "]]>"},
        {"<a><!- x -></a>", "1:4: error: this is neither a tag nor", "<!-- this -->"},
        {"<a/>\n<b/>", "2:1: error: this comes after the end of <a>", "one </a>"},
        {"name,side", "1:1: error: this file does not start with an XML tag", "import"},
        {" ", "error: this file is empty", ""},
        {"<a><µ/></a>", "1:5: error: the XML cannot be read from here on", "hint"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const messages = faults(*state, cases[i][0]);
        assert_contains(messages, cases[i][1]);
        assert_contains(messages, cases[i][2]);
        assert_lacks(strstr(messages, "error:") + 1, "error:");
    }
}

static void one_run_reports_malformed_and_invalid_alike(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    const Node *root = test_read_xml(
        *state, "<side>\n<unit name=A>\n<stat name='M'>\n<stat name='F'/>\n<unit nmae='B'/></side>",
        &diagnostics);
    const char *const messages = test_messages(&diagnostics);
    assert_contains(messages, "2:12: error: the value of 'name' needs");
    assert_contains(messages, "2:2: error: <unit> is never closed");
    assert_contains(messages, "3:2: error: <stat> is never closed");
    assert_contains(messages, "5:7: error: <unit> has no attribute 'nmae'");
    assert_int_equal(diagnostics.errors, 4);
    require(root);
    assert_string_equal(node_string(root->first->first->last, "name", ""), "F");
    assert_string_equal(node_string(root->first->last, "name", ""), "B");
}

static void a_doctype_loads_nothing(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    const Node *root = test_read_xml(*state,
                                     "<!DOCTYPE scenario [<!ENTITY text SYSTEM "
                                     "'LICENSE'>]><scenario format='1'><p>&text;</p></scenario>",
                                     &diagnostics);
    assert_contains(test_messages(&diagnostics), "1:1: error: a DOCTYPE may not declare or load");
    require(root);
    assert_string_equal(node_content(*state, root).string, "?");
    assert_contains(faults(*state, "<!DOCTYPE a SYSTEM 'a.dtd'><a/>"), "a DOCTYPE may not");
}

static const char *repeated(Arena *arena, const char *start, const char *part, size_t count) {
    return arena_printf(arena, "%s%s", start, test_repeated(arena, part, count));
}

static void a_long_text_comes_whole(void **state) {
    const Node *root = test_tree(
        *state, arena_printf(*state, "%s</a>", repeated(*state, "<a>", "&eacute;é < ", 20000)));
    assert_string_equal(root->first->text.string, test_repeated(*state, "éé < ", 20000));
}

static void limits_are_named(void **state) {
    assert_contains(faults(*state, test_repeated(*state, "<a>", 200000)),
                    "limit of 100 levels of nesting");
    static const char *const floods[][2] = {
        {"<a>", "&bad;"}, {"<a>", "<!x>"}, {"<a>", "</b>"}, {"<a ", ","}};
    for (size_t i = 0; i < COUNT_OF(floods); i++) {
        const char *const messages =
            faults(*state, repeated(*state, floods[i][0], floods[i][1], 100000));
        assert_contains(messages, "error");
        assert_lacks(messages, " more");
    }
    assert_contains(faults(*state, arena_printf(*state, "<a b='%2000001s'/>", "")),
                    "limit of 2000000 characters");
    Buffer wide = {.arena = *state};
    for (int i = 0; i < 20000; i++) {
        buffer_printf(&wide, "%s n%d=''", i == 0 ? "<a" : "", i);
    }
    assert_contains(faults(*state, wide.bytes), "limit of 200 attributes");
    Diagnostics diagnostics = {.arena = *state};
    Limits limits = limits_standard();
    limits.most[LIMIT_FILE_SIZE] = 1;
    assert_null(xml_parse(*state, source_new(*state, "t", repeated(*state, "<a>", "<b/>", 200000)),
                          NULL, &limits, &diagnostics));
    assert_contains(test_messages(&diagnostics), "--limit file-size=N");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_part_knows_its_place),
        ARENA_TEST(places_hold_far_into_a_file),
        ARENA_TEST(plain_slips_read_as_meant),
        ARENA_TEST(each_fault_shows_its_fix),
        ARENA_TEST(one_run_reports_malformed_and_invalid_alike),
        ARENA_TEST(a_doctype_loads_nothing),
        ARENA_TEST(a_long_text_comes_whole),
        ARENA_TEST(limits_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
