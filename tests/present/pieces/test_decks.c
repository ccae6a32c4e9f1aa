#include "generator/layout/drawing.h"
#include "rules/base/text.h"
#include "tests/support/kit.h"
#include "tests/support/marks.h"
#include "tests/support/test.h"

static size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

static void a_deck_prints_the_cards_that_its_odds_count(void **state) {
    const Kit *kit = test_kit(
        *state,
        "<deck id='fate' title='Fate'><card id='Bell' copies='3 * 4'>It tolls.</card>"
        "<card id='Whistle' label='Steam' copies='3'><p>It "
        "comes.</p><list><item>Run.</item></list></card><card id='Dud' copies='0'/></deck>"
        "<deck id='pack' standard='52'/><deck id='hidden' print='no'><card id='Ghost'/></deck>");
    const Publication *deck = test_document(*state, kit, "decks", NULL);
    const char *text = marks_publication_text(*state, deck);
    assert_int_equal(deck->page_count, 4);
    assert_int_equal(occurrences(text, "It tolls."), 12);
    assert_int_equal(occurrences(text, "Steam"), 3);
    assert_int_equal(occurrences(text, "Run."), 3);
    assert_int_equal(occurrences(marks_text(*state, deck->pages.items[3].drawing), "Fate"), 6);
    assert_lacks(text, "Dud");
    assert_lacks(text, "Ghost");
    assert_well_printed(*state, deck, FLOOR_TYPE);
}

static void decks_with_the_same_back_cannot_be_told_apart(void **state) {
    const Kit *kit =
        test_kit(*state, "<deck id='action' back='Widow' colour='blue'><card id='Act'/></deck>"
                         "<deck id='fate' back='Widow'><card id='Bell'/></deck><deck "
                         "id='other'><card id='Odd'/></deck>");
    const Publication *decks = test_document(*state, kit, "decks", NULL);
    require(decks->page_count == 2);
    const Mark *backs = decks->pages.items[1].drawing->marks.items;
    assert_ptr_equal(backs[0].group.drawing, backs[1].group.drawing);
    assert_ptr_not_equal(backs[0].group.drawing, backs[2].group.drawing);
}

static void decks_of_other_sizes_start_a_page(void **state) {
    const Kit *kit = test_kit(*state, "<deck id='a' size='tarot'><card id='One'/></deck><deck "
                                      "id='b' size='mini'><card id='Two'/></deck>");
    assert_int_equal(test_document(*state, kit, "decks", NULL)->page_count, 4);
}

static void count_pips(void *context, const Mark *mark, Transform transform) {
    (void)transform;
    size_t *count = context;
    *count += mark->kind == MARK_PATH && mark->shape.paint.filled;
}

static void a_standard_pack_has_its_pips_and_legends(void **state) {
    const Kit *kit = test_kit(
        *state, "<cards pages='single'/><deck id='pack' standard='52' jokers='2' print='yes'>"
                "<legend rank='king Queen' title='Royal'>Advance.</legend><legend rank='2' "
                "colour='Red'>Halt.</legend><legend suit='Joker'>Discard.</legend></deck>");
    const Publication *pack = test_document(*state, kit, "decks", NULL);
    const char *text = marks_publication_text(*state, pack);
    require(pack->page_count == 108);
    assert_int_equal(occurrences(text, "Royal Advance."), 8);
    assert_int_equal(occurrences(text, "Halt."), 2);
    assert_int_equal(occurrences(text, "Discard."), 2);
    size_t in_ace = 0;
    drawing_visit(pack->pages.items[0].drawing, transform_identity(), count_pips, &in_ace);
    for (size_t rank = 2; rank <= 10; rank++) {
        size_t pips = 0;
        const Drawing *face = pack->pages.items[2 * (rank - 1)].drawing;
        drawing_visit(face, transform_identity(), count_pips, &pips);
        assert_int_equal(3 * pips, in_ace * (rank + 2)); /* with the two in the corners */
        assert_string_equal(marks_overlap(*state, face), "");
    }
}

static void what_overflows_is_kept_out_of_the_deck(void **state) {
    Buffer xml = {.arena = *state};
    buffer_add_string(&xml, "<deck id='fate' back='Reverse'><card id='Saga' copies='2'>");
    for (int i = 0; i < 300; i++) {
        buffer_add_string(&xml, "march ");
    }
    buffer_add_string(&xml, "finis</card></deck>");
    Diagnostics diagnostics = {.arena = *state};
    const char *text = marks_publication_text(
        *state, test_document(*state, test_kit(*state, buffer_text(&xml)), "decks", &diagnostics));
    assert_int_equal(diagnostics.warnings, 1);
    assert_int_equal(occurrences(text, "finis"), 1);
    assert_int_equal(occurrences(text, "not part of the deck"), 1);
    assert_int_equal(occurrences(text, "Reverse"), 2);
}

static void faults_in_decks_are_named(void **state) {
    const char *const cases[][2] = {
        {"<deck id='d'><card id='A' symbol='bel'/></deck>", "did you mean 'bell'"},
        {"<side id='rebel'/><deck id='d'><card id='A' side='rebels'/></deck>",
         "did you mean 'rebel'"},
        {"<deck id='d' size='huge'/>", "'huge' is not a size of card"},
        {"<deck id='d'><legend>x</legend></deck>", "only a standard pack has legends"},
        {"<deck id='d' standard='52'><legend rank='Knave'>x</legend></deck>",
         "no card's rank is 'Knave'"},
        {"<rule id='r'><deck id='d' print='yes'/><result value='1'/></rule>",
         "inside a rule cannot be printed"},
        {"<deck id='d'><card id='A' copies='1000000000'/></deck>", "past the limit"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(test_kit_messages(*state, cases[i][0]), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_deck_prints_the_cards_that_its_odds_count),
        ARENA_TEST(decks_with_the_same_back_cannot_be_told_apart),
        ARENA_TEST(decks_of_other_sizes_start_a_page),
        ARENA_TEST(a_standard_pack_has_its_pips_and_legends),
        ARENA_TEST(what_overflows_is_kept_out_of_the_deck),
        ARENA_TEST(faults_in_decks_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
