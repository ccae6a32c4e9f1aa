#include "generator/present/themed_blocks.h"
#include "generator/resolve/prose.h"
#include "tests/support/kit.h"
#include "tests/support/marks.h"
#include "tests/support/test.h"

static PrintedWords first_page(Arena *arena, const char *xml) {
    const Publication *sheet = test_document(arena, test_kit(arena, xml), "reference", NULL);
    return marks_words(arena, sheet->pages.items[0].drawing);
}

static const PrintedWord *word(PrintedWords words, const char *text) {
    const PrintedWord *found = marks_find(words, text);
    require(found);
    return found;
}

static const char *reference(Arena *arena, const char *xml) {
    return test_document_text(arena, test_kit(arena, xml), "reference");
}

static void a_blank_line_ends_a_paragraph(void **state) {
    const PrintedWords words = first_page(
        *state, "<document id='reference' columns='1'/><section>one\ntwo\n  \n\nthree</section>");
    assert_true(word(words, "one")->origin.y == word(words, "two")->origin.y);
    assert_true(word(words, "three")->origin.y > word(words, "one")->origin.y + 12);
    assert_true(word(words, "three")->origin.x == word(words, "one")->origin.x);
}

static void markup_changes_the_face_and_keeps_the_spaces(void **state) {
    const char *xml = "<p title='Cars'>plain <b>bold</b> <i>slanted</i>, \"<b>so</b>\" 6\"</p>";
    const PrintedWords words = first_page(*state, xml);
    assert_ptr_not_equal(word(words, "bold")->font, word(words, "plain")->font);
    assert_ptr_not_equal(word(words, "slanted")->font, word(words, "plain")->font);
    assert_ptr_equal(word(words, "Cars")->font, word(words, "bold")->font);
    assert_contains(reference(*state, xml), "Cars plain bold slanted, “so” 6″");
    assert_contains(reference(*state, "<p title='Cars'>d6 fit.</p>"), "Cars. d6 fit.");
}

static void lists_rulings_and_notes_are_marked(void **state) {
    const char *text = reference(
        *state,
        "<section title='Fire'><list numbered='yes'><item>Load.</item><item title='Aim'>Well."
        "</item></list><ruling>Ties miss.</ruling><note>Be quick.</note></section>"
        "<ruling title='Halves'>Round up.</ruling>");
    assert_contains(text, "1. Load. 2. Aim. Well.");
    assert_contains(text, "Ruling Ties miss.");
    assert_contains(text, "Be quick.");
    assert_contains(text, "Rulings Ruling Halves. Round up.");
}

static void a_note_becomes_one_run_of_lines(void **state) {
    const Kit *kit = test_kit(*state, "<note title='Orders'>Hold.<list numbered='yes'><item>Dig."
                                      "</item><item for='gm'>Flee.</item></list>Wait.</note>");
    Diagnostics diagnostics = {.arena = *state};
    Resolver *resolver = resolver_new(*state, kit, (Audience){0}, "cards", &diagnostics);
    const Presenter *presenter =
        presenter_new(*state, resolver->tree, kit->host, &kit->limits, &diagnostics);
    const Rich text =
        present_inlines(presenter, presenter->theme->table,
                        resolve_inlines(resolver, node_child(resolver->kit->root, "note"), USUAL));
    assert_string_equal(rich_plain(*state, text), "Orders. Hold. 1. Dig. Wait.");
}

static void show_moves_what_stands_at_the_top(void **state) {
    const char *text = reference(*state, "<section id='far'>Zebra.</section>"
                                         "<section>Apple.<show ref='far'/>Mango.</section>");
    assert_contains(text, "Apple. Zebra. Mango.");
    assert_lacks(strstr(text, "Zebra.") + 1, "Zebra.");
}

static void references_name_their_target(void **state) {
    const char *text =
        reference(*state, "<section id='rout' title='Running away'>Flee.</section>"
                          "<p>See <ref to='rout'/>, or <ref to='rout'>that rule</ref>.</p>");
    assert_contains(text, "See Running away, or that rule.");
}

static void bad_references_are_reported(void **state) {
    const char *said = test_kit_messages(
        *state, "<section id='morale'><ref to='moral'/><show ref='morrale'/></section>"
                "<section id='morale'/><p in='bookelt'>a</p><p in=''>b</p><p in='cover'>c</p>"
                "<p in='none odds'>d</p><p in='brief'>e</p><lines count='5000'/>");
    assert_contains(said, "nothing has the id 'moral'");
    assert_contains(said, "nothing has the id 'morrale'");
    assert_contains(said, "did you mean 'morale'");
    assert_contains(said, "there is already a <section> with the id 'morale'");
    assert_contains(said, "did you mean 'booklet'");
    assert_contains(said, "'in' names no document");
    assert_contains(said, "only a <picture> can go on the cover");
    assert_contains(said, "'none' cannot go with other documents");
    assert_contains(said, "there are no briefs");
    assert_contains(said, "at most 200 lines");
    assert_contains(test_kit_messages(*state, "<section id='a'><ref to='a'/></section>"
                                              "<rule id='a'><result value='1'/></rule>"),
                    "'a' is the id of both a <section> and a <rule>");
}

static void circles_and_avalanches_of_shows_are_errors(void **state) {
    assert_contains(test_kit_messages(*state, "<section id='a'><show ref='b'/></section>"
                                              "<section id='b'><show ref='a'/></section>"),
                    "would be shown inside itself");
    Buffer xml = {.arena = *state};
    for (int i = 0; i < 40; i++) {
        buffer_printf(&xml, "<section id='s%d'><show ref='s%d'/><show ref='s%d'/></section>", i,
                      i + 1, i + 1);
    }
    buffer_add_string(&xml, "<section id='s40'>Boom.</section>");
    assert_contains(test_kit_messages(*state, buffer_text(&xml)), "this <show> prints too much");
}

static void a_missing_character_is_reported_where_it_stands(void **state) {
    assert_contains(test_kit_messages(*state, "<p>\"One\"\n\"two\" 龍</p>"),
                    "test.xml:2:7: warning");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_blank_line_ends_a_paragraph),
        ARENA_TEST(markup_changes_the_face_and_keeps_the_spaces),
        ARENA_TEST(lists_rulings_and_notes_are_marked),
        ARENA_TEST(a_note_becomes_one_run_of_lines),
        ARENA_TEST(show_moves_what_stands_at_the_top),
        ARENA_TEST(references_name_their_target),
        ARENA_TEST(bad_references_are_reported),
        ARENA_TEST(circles_and_avalanches_of_shows_are_errors),
        ARENA_TEST(a_missing_character_is_reported_where_it_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
