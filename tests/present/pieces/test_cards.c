#include <math.h>

#include "generator/layout/drawing.h"
#include "generator/present/theme.h"
#include "rules/base/text.h"
#include "tests/support/kit.h"
#include "tests/support/marks.h"
#include "tests/support/pdf_tools.h"
#include "tests/support/test.h"

static const char full_unit[] =
    "<rule id='hit' title='Hitting'><result value='d6 at least 5'/></rule>"
    "<side id='a' name='Ouargistan'><brigade name='First Brigade' card='yes'>"
    "<unit name='Highlanders' type='infantry' figures='20' copies='2' points='12.5' marks='half "
    "quarter'>"
    "<stat name='Morale' value='2+'/><stat name='Range'/><stat name='Orders' value='Hold the "
    "bridge until dusk'/>"
    "<model name='Piper' count='2'><stat name='Wounds' value='1'/></model>"
    "<weapon name='Rifle' group='Firearms'><stat name='Reach' value='24\"'/><stat name='Special' "
    "value='Loud, and slow to load in the wet'/></weapon>"
    "<weapon name='Dirk'><note>Silent.</note></weapon>"
    "<note>Never <b>routs</b>.</note><odds rule='hit'/><boxes label='Volleys' "
    "count='6'/></unit></brigade></side>";

static const char *units(Arena *arena, const char *before, const char *attributes,
                         const char *inside) {
    return arena_printf(arena, "%s<side id='a' name='Army'><unit name='Scouts' %s>%s</unit></side>",
                        before, attributes, inside);
}

static Publication *cards_of(Arena *arena, const char *xml) {
    return test_document(arena, test_kit(arena, xml), "cards", NULL);
}

static size_t count_words(Arena *arena, const Publication *publication, const char *word) {
    size_t count = 0;
    for (size_t page = 0; page < publication->pages.count; page++) {
        PrintedWords words = marks_words(arena, publication->pages.items[page].drawing);
        for (size_t i = 0; i < words.count; i++) {
            count += text_equal(words.items[i].text, word);
        }
    }
    return count;
}

static const char *repeated(Arena *arena, const char *word, int count) {
    return arena_printf(arena, "<note>%s</note>",
                        test_repeated(arena, arena_printf(arena, "%s ", word), (size_t)count));
}

static void a_card_says_all_that_its_unit_does(void **state) {
    const char *text = test_document_text(*state, test_kit(*state, full_unit), "cards");
    const char *const expected[] = {"Highlanders",
                                    "Infantry · First Brigade",
                                    "Ouargistan",
                                    "12.5 pts",
                                    "Morale 2+",
                                    "Range",
                                    "Hold the bridge until dusk",
                                    "Piper",
                                    "Firearms",
                                    "24″",
                                    "slow to load",
                                    "Silent.",
                                    "Never routs.",
                                    "Hitting",
                                    "33",
                                    "Volleys 6",
                                    "20 figures",
                                    "under ½ at 11 lost",
                                    "under ¼ at 16",
                                    "2 units · 40 figures",
                                    "25 pts",
                                    "30 mm"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_contains(text, expected[i]);
    }
}

static void every_size_prints_cleanly_on_every_paper(void **state) {
    const char *const sizes[] = {"poker",   "Bridge",      "tarot",   "mini",
                                 "Mini US", "mini-euro",   "index",   "A6",
                                 "a7",      "70 x 100 mm", "3in×2in", "40mm x 40mm"};
    const Size papers[] = {PAPER_A4, PAPER_LETTER, PAPER_LEGAL};
    const char *const ways[] = {"", "backs='long'", "backs='short' turn='yes'",
                                "bleed='3mm' marks='lines'"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (size_t j = 0; j < COUNT_OF(ways); j++) {
            Arena *arena = arena_child(*state);
            Diagnostics diagnostics = {.arena = arena};
            const Kit *kit = test_kit_with(
                arena, arena_printf(arena, "<cards size='%s' %s/>%s", sizes[i], ways[j], full_unit),
                (PrintOptions){papers[(i + j) % 3], .ink_saver = j == 2}, &diagnostics);
            const Publication *cards = test_document(arena, kit, "cards", &diagnostics);
            assert_lacks(test_messages(&diagnostics), "error");
            assert_well_printed(arena, cards, FLOOR_TYPE);
            assert_int_equal(count_words(arena, cards, "Silent."), 2);
            arena_clear(arena);
        }
    }
}

static void nine_go_on_a_page_with_no_backs(void **state) {
    assert_int_equal(cards_of(*state, units(*state, "", "copies='9'", ""))->page_count, 1);
    assert_int_equal(cards_of(*state, units(*state, "", "copies='10'", ""))->page_count, 2);
    const Publication *cards = cards_of(*state, units(*state, "", "copies='18'", ""));
    assert_int_equal(cards->page_count, 2);
    assert_int_equal(count_words(*state, cards, "Scouts"), 18);
    assert_int_equal(count_words(*state, cards, "18"), 1);
}

static void count_boxes(void *context, const Mark *mark, Transform transform) {
    (void)transform;
    size_t *count = context;
    if (mark->kind == MARK_PATH && mark->shape.paint.filled && mark->shape.paint.fill == WHITE &&
        mark->shape.paint.line > 0.5) {
        for (size_t i = 0; i < mark->shape.path.count; i++) {
            *count += mark->shape.path.items[i].kind == SEGMENT_MOVE;
        }
    }
}

static size_t boxes_on(const Publication *cards) {
    size_t count = 0;
    drawing_visit(cards->pages.items[0].drawing, transform_identity(), count_boxes, &count);
    return count;
}

static void each_figure_has_a_box(void **state) {
    const size_t counts[] = {0, 1, 7, 12, 20, 60, 144, 300};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const Publication *cards = cards_of(
            *state, units(*state, "", arena_printf(*state, "figures='%zu'", counts[i]), ""));
        assert_int_equal(boxes_on(cards), counts[i]);
        assert_well_printed(*state, cards, FLOOR_TYPE);
    }
    const Publication *horde = cards_of(*state, units(*state, "", "figures='1001'", ""));
    assert_int_equal(boxes_on(horde), 201);
    assert_contains(marks_publication_text(*state, horde), "5 to a box");
    assert_well_printed(
        *state, cards_of(*state, units(*state, "", "", "<boxes count='9223372036854775807'/>")),
        FLOOR_TYPE);
}

static double size_of_note(Arena *arena, int height, int words) {
    Diagnostics diagnostics = {.arena = arena};
    const Kit *kit =
        test_kit(arena, units(arena, arena_printf(arena, "<cards size='63mm x %dmm'/>", height),
                              "figures='20'", repeated(arena, "march", words)));
    const PrintedWord *word = marks_find(
        marks_words(arena,
                    test_document(arena, kit, "cards", &diagnostics)->pages.items[0].drawing),
        "march");
    require(word);
    return word->size;
}

static void a_taller_card_never_has_smaller_text(void **state) {
    double previous = 0;
    for (int height = 60; height <= 130; height += 2) {
        double size = size_of_note(*state, height, 100);
        assert_true(size >= previous - 0.001);
        previous = size;
    }
    assert_true(fabs(size_of_note(*state, 60, 100) - (FLOOR_TYPE)) < 0.001);
    assert_true(previous >= FLOOR_PROSE);
}

static void long_text_goes_on_to_a_second_card_or_the_back(void **state) {
    for (int backs = 0; backs < 2; backs++) {
        Diagnostics diagnostics = {.arena = *state};
        const Kit *kit = test_kit(*state, units(*state, backs ? "<cards backs='long'/>" : "", "",
                                                repeated(*state, "march", 300)));
        const Publication *cards = test_document(*state, kit, "cards", &diagnostics);
        assert_int_equal(diagnostics.warnings, 1);
        assert_contains(test_messages(&diagnostics), "'Scouts' is too long for one card");
        assert_int_equal(count_words(*state, cards, "march"), 300);
        assert_int_equal(cards->page_count, 1 + backs);
        assert_contains(marks_text(*state, cards->pages.items[backs].drawing), "Scouts Continued");
        assert_well_printed(*state, cards, FLOOR_TYPE);
    }
}

static void overflow_without_end_is_refused(void **state) {
    Buffer xml = {.arena = *state};
    buffer_printf(&xml, "<cards size='mini'/><profile id='p'>%s</profile><side id='a'>",
                  repeated(*state, "Wwwwwwwwwwwwwwww", 1000));
    for (int i = 0; i < 100; i++) {
        buffer_add_string(&xml, "<unit name='Bore' profile='p'/>");
    }
    buffer_add_string(&xml, "</side>");
    Diagnostics diagnostics = {.arena = *state};
    test_document(*state, test_kit(*state, buffer_text(&xml)), "cards", &diagnostics);
    assert_int_equal(diagnostics.errors, 1);
    assert_contains(test_messages(&diagnostics), "has filled 3000 more");
}

static void thirty_statistics_fit_one_card(void **state) {
    Buffer stats = {.arena = *state};
    for (int i = 1; i <= 30; i++) {
        buffer_printf(&stats, "<stat name='Quality%d' value='%d+'/>", i, i);
    }
    const Publication *cards =
        cards_of(*state, units(*state, "", "figures='20'", buffer_text(&stats)));
    assert_contains(marks_publication_text(*state, cards), "30+");
    assert_well_printed(*state, cards, FLOOR_TYPE);
}

static void long_words_never_make_a_table_too_wide(void **state) {
    const Publication *cards = cards_of(
        *state,
        "<side id='a'><brigade name='B' card='yes'><unit figures='3' "
        "name='Donaudampfschifffahrtsgesellschaftskapitaen'>"
        "<weapon name='Panzerabwehrkanonenzugmaschine'><stat name='Reach' value='24'/><stat "
        "name='Strength' value='3'/><stat name='Damage' value='3'/></weapon>"
        "<model name='X'><stat name='A' "
        "value='1'/><note>aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa</note></"
        "model></unit></brigade></side>");
    assert_contains(marks_publication_text(*state, cards), "Panzerabwehrkanonenzugmaschine 24 3 3");
    assert_well_printed(*state, cards, FLOOR_TYPE);
}

static void rare_characters_come_back_from_the_pdf(void **state) {
    const char *path = test_pdf_write(
        *state,
        cards_of(*state,
                 "<side name='Ñ'><unit name='Kardûsh'><stat name='Hit' value='⚁'/></unit></side>"));
    assert_sound_pdf(*state, path);
    const char *text = test_pdf_text(*state, path, 1);
    assert_contains(text, "Ñ");
    assert_contains(text, "Kardûsh");
    assert_contains(text, "⚁");
    assert_contains(
        test_kit_messages(*state,
                          units(*state, "", "", "\n<stat name='Hit' value='\xF0\x93\x80\x80'/>")),
        "test.xml:2:");
}

static void a_print_shop_gets_trim_bleed_and_inks(void **state) {
    Publication *cards =
        cards_of(*state, units(*state, "<cards pages='single' first='back' cmyk='yes'/>", "", ""));
    assert_true(cards->cmyk);
    assert_int_equal(cards->page_count, 2);
    assert_lacks(marks_text(*state, cards->pages.items[0].drawing), "Scouts");
    assert_lacks(marks_publication_text(*state, cards), "Page");
    assert_string_equal(marks_outside(*state, cards->pages.items[1].drawing, (Box){0, 0, 198, 270}),
                        "");
    const char *path = test_pdf_write(*state, cards);
    assert_contains(test_pdf_info(*state, path), "TrimBox: 9.00 9.00 189.00 261.00");
    assert_int_not_equal(test_pdf_colour(*state, path, 2, (Point){2, 100}), WHITE);
}

static void a_calibration_leaf_follows_the_cards(void **state) {
    const Publication *cards = cards_of(
        *state,
        units(*state, "<cards backs='short' offset='1.5 mm, −1mm' calibration='yes'/>", "", ""));
    assert_int_equal(cards->page_count, 4);
    assert_contains(marks_text(*state, cards->pages.items[3].drawing),
                    "Hold the leaf to the light");
    const PrintedWords words = marks_words(*state, cards->pages.items[3].drawing);
    const PrintedWord *zero = marks_find(words, "0");
    require(zero);
    assert_true(fabs(zero->origin.x + zero->width / 2 - (105 * MM)) < 0.1);
    assert_well_printed(*state, cards, FLOOR_TYPE);
}

static const char *text_asked_for(Arena *arena, const char *name, const char *document) {
    Diagnostics diagnostics = {.arena = arena};
    PrintOptions options = {0};
    LIST_PUSH(arena, options.cards.names, name);
    const Kit *kit = test_kit_with(
        arena,
        arena_printf(arena,
                     "%s<deck id='fate'><card id='Bell' copies='3'/><card id='Whistle'/></deck>",
                     full_unit),
        options, &diagnostics);
    if (diagnostics.errors > 0) {
        return test_messages(&diagnostics);
    }
    assert_string_equal(test_document_names(arena, kit), document);
    return test_document_text(arena, kit, document);
}

static void one_card_is_reprinted_by_name(void **state) {
    assert_lacks(text_asked_for(*state, "highlanders", "cards"), "2 units");
    const char *second = text_asked_for(*state, "Highlanders 2", "cards");
    assert_null(strstr(strstr(second, "Highlanders") + 1, "Highlanders"));
    assert_lacks(text_asked_for(*state, "First Brigade", "cards"), "Morale");
    assert_lacks(text_asked_for(*state, "bell", "decks"), "Whistle");
    assert_contains(text_asked_for(*state, "Hilanders", ""), "did you mean 'Highlanders'");
    assert_contains(text_asked_for(*state, "Highlanders 3", ""), "there is no card called");
}

static void secrets_stay_with_their_roles(void **state) {
    const Kit *kit = test_kit(
        *state,
        "<role id='red'/><role id='blue'/><side id='a' name='Army'><brigade name='Van' card='yes'>"
        "<unit name='Open'><stat name='Treachery' value='9' for='red'/><note "
        "for='gm'>Bribed.</note><boxes label='Plots' count='2' for='red'/></unit>"
        "<unit name='Ambush' figures='77' for='red'/><unit name='Reserve' "
        "for='gm'/></brigade></side>");
    const char *const secrets[] = {"Ambush", "Reserve", "Treachery", "Bribed", "Plots", "77"};
    for (size_t i = 0; i < COUNT_OF(secrets); i++) {
        assert_lacks(test_document_text(*state, kit, "cards"), secrets[i]);
        assert_lacks(test_document_text(*state, kit, "counters"), secrets[i]);
    }
    assert_contains(test_document_text(*state, kit, "cards-red"), "Ambush");
    assert_contains(test_document_text(*state, kit, "counters-red"), "Ambush");
    assert_lacks(test_document_text(*state, kit, "cards-red"), "Reserve");
    assert_contains(test_document_text(*state, kit, "cards-gm"), "Reserve");
    assert_lacks(test_document_names(*state, kit), "cards-blue");
}

static void an_author_lays_out_a_card(void **state) {
    const Publication *cards = cards_of(
        *state, arena_printf(*state,
                             "<cards layout='own' size='a6'/><layout id='own'>"
                             "<panel x='0' y='0' width='105mm' height='12mm' fill='side' "
                             "font='heading' size='20pt' align='centre' anchor='middle'>"
                             "<field name='name'/> no. <field name='number'/></panel>"
                             "<panel height='15mm' colour='side'><field name='symbol'/></panel>"
                             "<panel fill='tint' border='#333' align='right'>Stands on <b><field "
                             "name='morale'/></b>, fires <field name='Range'/>; "
                             "<field name='figures'/> men of <field name='side'/>.</panel>"
                             "<panel><field name='stats'/><field name='weapons'/><field "
                             "name='notes'/><field name='odds'/></panel>"
                             "<panel y='115mm' height='25mm' anchor='bottom'><field "
                             "name='boxes'/></panel></layout>%s",
                             full_unit));
    const char *text = marks_publication_text(*state, cards);
    assert_contains(text, "Highlanders no. 2");
    assert_contains(text, "Stands on 2+");
    assert_contains(text, "20 men of Ouargistan.");
    assert_contains(text, "Never routs");
    assert_contains(text, "Volleys 6");
    assert_well_printed(*state, cards, FLOOR_TYPE);
}

static void a_panel_that_overflows_loses_nothing(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    const Kit *kit = test_kit(
        *state,
        units(*state,
              "<layout id='own'><panel height='20mm'><field name='notes'/></panel></layout>",
              "layout='own'", repeated(*state, "march", 200)));
    assert_int_equal(
        count_words(*state, test_document(*state, kit, "cards", &diagnostics), "march"), 200);
    assert_int_equal(diagnostics.warnings, 1);
}

static void faults_in_settings_and_layouts_are_named(void **state) {
    const char *const cases[][2] = {
        {"<cards size='pocker'/>", "did you mean 'poker'"},
        {"<cards size='5mm x 5mm'/>", "from 40mm to 420mm"},
        {"<cards size='300mm x 400mm'/>", "does not fit the paper"},
        {"<cards offset='lots'/>", "'lots' is not an offset"},
        {"<cards offset='9mm'/>", "up to 5mm"},
        {"<cards bleed='2in'/>", "'bleed' must be from 0mm to 10mm"},
        {"<cards layout='onw'/><layout id='own'/>", "there is no layout called 'onw'"},
        {"<layout id='own'/><layout id='own'/>", "already a layout called 'own'"},
        {"<layout id='own'><panel><field name='nmae'/></panel></layout>", "did you mean 'name'"},
        {"<layout id='own'><panel><b><field name='boxes'/></b></panel></layout>", "a whole part"},
        {"<layout id='own'><panel fill='sdie'/></layout>", "'sdie' is not a colour"},
        {"<layout id='own'><panel size='2pt'/></layout>", "from 7pt"},
        {"<layout id='own'><panel x='40mm' width='40mm'/></layout>", "runs off the card"},
        {"<p><field name='name'/></p>", "belongs in a <panel>"},
        {"<side id='b'><unit name='A' symbol='camle'/></side>", "did you mean 'camel'"},
        {"<side id='b'><unit name='A' copies='100000'/></side>", "--limit copies=N"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(test_kit_messages(*state, units(*state, cases[i][0], "", "")), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_card_says_all_that_its_unit_does),
        ARENA_TEST(every_size_prints_cleanly_on_every_paper),
        ARENA_TEST(nine_go_on_a_page_with_no_backs),
        ARENA_TEST(each_figure_has_a_box),
        ARENA_TEST(a_taller_card_never_has_smaller_text),
        ARENA_TEST(long_text_goes_on_to_a_second_card_or_the_back),
        ARENA_TEST(long_words_never_make_a_table_too_wide),
        ARENA_TEST(overflow_without_end_is_refused),
        ARENA_TEST(thirty_statistics_fit_one_card),
        ARENA_TEST(rare_characters_come_back_from_the_pdf),
        ARENA_TEST(a_print_shop_gets_trim_bleed_and_inks),
        ARENA_TEST(a_calibration_leaf_follows_the_cards),
        ARENA_TEST(one_card_is_reprinted_by_name),
        ARENA_TEST(secrets_stay_with_their_roles),
        ARENA_TEST(an_author_lays_out_a_card),
        ARENA_TEST(a_panel_that_overflows_loses_nothing),
        ARENA_TEST(faults_in_settings_and_layouts_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
