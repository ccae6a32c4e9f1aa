#include <math.h>

#include "generator/layout/drawing.h"
#include "generator/resolve/pieces/pieces.h"
#include "generator/resolve/symbols.h"
#include "rules/base/text.h"
#include "tests/support/kit.h"
#include "tests/support/marks.h"
#include "tests/support/test.h"

static const char everything[] =
    "<side id='a' name='Army'><unit name='General Zinktrumpet' type='leader'/><unit name='Car' "
    "type='car' copies='12'/>"
    "<unit name='Absent' counter='no'/></side><side id='b' name='Foe'><unit name='Lancers'/></side>"
    "<counter name='Rock' copies='12'/><counter name='Heave' label='2' side='b' copies='2'/>"
    "<counter name='Objective' back='Taken' back-symbol='tick' shape='round' size='25mm'/>"
    "<counter name='Gun' size='12.7mm' shape='square' copies='12'/><counter name='Disordered' "
    "size='0.625in' shape='square'/>"
    "<track title='Turn' from='1' to='12' symbol='hourglass'>Move it each turn.<space label='4' "
    "symbol='train'>The train is due at the bridge</space>"
    "<space label='End'>Score</space></track><track title='Speed' from='30' to='0' step='5'/>"
    "<ruler title='Range' length='16in' marks='3in 3.1in; 8 in: Long'/><ruler length='25cm'/>"
    "<arc angle='90' radius='4in'/><arc title='Narrow' angle='10' radius='2in'/><arc angle='360' "
    "radius='5cm'/>"
    "<rings title='Blast' radii='1in: Killed; 1.05in; 6in'/>"
    "<piece name='Trunk' width='8in' height='0.6in' copies='3' pattern='log'/>"
    "<piece name='Plank' width='4mm' height='1in' pattern='planks' symbol='star'/><piece "
    "name='Ford' width='2in' height='2in' pattern='water' symbol='anchor'/>";

static Publication *counters_on(Arena *arena, const char *xml, Size paper) {
    Diagnostics diagnostics = {.arena = arena};
    const Kit *kit = test_kit_with(arena, xml, (PrintOptions){paper}, &diagnostics);
    assert_string_equal(test_messages(&diagnostics), "");
    return test_document(arena, kit, "counters", NULL);
}

static PrintedWord word_on(Arena *arena, const Publication *publication, size_t page,
                           const char *text) {
    require(page < publication->pages.count);
    const PrintedWord *word =
        marks_find(marks_words(arena, publication->pages.items[page].drawing), text);
    require(word);
    return *word;
}

static double middle_of(PrintedWord word) {
    return word.origin.x + word.width / 2;
}

static void all_kinds_print_cleanly_on_every_paper(void **state) {
    const Size papers[] = {PAPER_A4, PAPER_LETTER, PAPER_LEGAL};
    const char *const ways[] = {"", "<counters shape='round' back='Routed'/>",
                                "<counters backs='short' size='1in' marks='ticks'/>"};
    for (size_t i = 0; i < 9; i++) {
        const Publication *counters = counters_on(
            *state, arena_printf(*state, "%s%s", ways[i / 3], everything), papers[i % 3]);
        assert_well_printed(*state, counters, FLOOR_TYPE);
        assert_true(counters->actual_size);
        const char *text = marks_publication_text(*state, counters);
        const char *const expected[] = {"General Zinktrumpet",
                                        "Car 12",
                                        "Rock 12",
                                        "Heave",
                                        "Taken",
                                        "Move it each turn.",
                                        "30 25 20",
                                        "Score",
                                        "8″: Long",
                                        "3.1″",
                                        "part 2 of 2",
                                        "Narrow",
                                        "1″: Killed",
                                        "1.05″",
                                        "Trunk 3",
                                        "Plank",
                                        "30 mm"};
        for (size_t j = 0; j < COUNT_OF(expected); j++) {
            assert_contains(text, expected[j]);
        }
        assert_lacks(text, "Absent");
    }
}

static void counters_are_their_true_size(void **state) {
    const Publication *counters = counters_on(
        *state, "<counters size='15.875mm'/><counter name='One'/><counter name='Two'/>", PAPER_A4);
    assert_true(fabs(middle_of(word_on(*state, counters, 0, "Two")) -
                     middle_of(word_on(*state, counters, 0, "One")) - (15.875 * MM)) < 0.01);
}

static void a_back_lies_behind_its_front(void **state) {
    const Publication *counters =
        counters_on(*state,
                    "<counters backs='long' offset='1mm'/><counter name='Plain'/>"
                    "<counter name='First' back='Gone'/><counter name='Fresh' back='Spent'/>",
                    PAPER_LETTER);
    assert_int_equal(counters->page_count, 2);
    PrintedWord front = word_on(*state, counters, 0, "Fresh");
    PrintedWord back = word_on(*state, counters, 1, "Spent");
    assert_true(fabs(middle_of(back) - (8.5 * INCH - middle_of(front) + MM)) < 0.01);
    assert_true(fabs(back.origin.y - front.origin.y) < 3);
}

static void a_long_name_gets_a_larger_counter_or_a_warning(void **state) {
    const char *side = "<side id='a'><unit name='Kaiserschutztruppenreiter'/></side>";
    assert_string_equal(test_kit_messages(*state, side), "");
    const char *messages =
        test_kit_messages(*state, arena_printf(*state, "<counters size='12.7mm'/>%s", side));
    assert_contains(messages, "too long for its piece, and prints as 'Kaiser");
    assert_contains(messages, "label=");
}

static void a_secret_counter_is_as_large_as_the_public_ones(void **state) {
    const Kit *kit =
        test_kit(*state, "<role id='red'/><side id='a'><unit name='One'/><unit name='Two'/>"
                         "<unit name='Six' for='red'/><unit name='Ten' for='red'/><unit "
                         "name='Schutztruppenreiter' for='red'/></side>");
    const char *const cases[][3] = {{"counters", "One", "Two"}, {"counters-red", "Six", "Ten"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Publication *counters =
            test_document(*state, kit, cases[i][0], &(Diagnostics){.arena = *state});
        assert_true(fabs(middle_of(word_on(*state, counters, 0, cases[i][2])) -
                         middle_of(word_on(*state, counters, 0, cases[i][1])) - (0.75 * INCH)) <
                    0.01);
    }
}

static void a_word_fills_the_width_of_its_marker(void **state) {
    const Publication *counters =
        counters_on(*state, "<counter name='Unordnung' size='25mm'/>", PAPER_A4);
    assert_true(word_on(*state, counters, 0, "Unordnung").width > 20 * MM);
}

static void a_ruler_measures_true(void **state) {
    const Publication *ruler = counters_on(*state, "<ruler length='7in'/>", PAPER_A4);
    PrintedWord two = word_on(*state, ruler, 0, "2");
    PrintedWord seven = word_on(*state, ruler, 0, "7");
    assert_true(fabs(seven.origin.x + seven.width - two.origin.x - two.width - (5 * INCH)) < 0.01);
}

static void find_trunks(void *context, const Mark *mark, Transform transform) {
    size_t *count = context;
    if (mark->kind == MARK_PATH && mark->shape.paint.filled) {
        Box box = transform_box(transform, path_bounds(&mark->shape.path));
        *count += fabs(box.height - 8 * INCH) < 0.01 && fabs(box.width - 0.5 * INCH) < 0.01;
    }
}

static void long_pieces_stand_whole_beside_the_counters(void **state) {
    const Publication *counters =
        counters_on(*state,
                    "<counter name='Rock' copies='40'/><track to='12'/><piece name='Trunk' "
                    "width='8in' height='0.5in' copies='3'/>",
                    PAPER_A4);
    size_t trunks = 0;
    assert_int_equal(counters->page_count, 1);
    drawing_visit(counters->pages.items[0].drawing, transform_identity(), find_trunks, &trunks);
    assert_int_equal(trunks, 3);
}

static void a_space_holds_a_counter_and_a_long_track_goes_on(void **state) {
    const Publication *track =
        counters_on(*state, "<counters size='1in'/><track from='101' to='300'/>", PAPER_A4);
    assert_true(middle_of(word_on(*state, track, 0, "102")) -
                    middle_of(word_on(*state, track, 0, "101")) >
                INCH);
    assert_true(track->page_count > 1);
    assert_contains(marks_publication_text(*state, track), "299 300");
}

static void the_packing_list_gets_what_is_cut_out(void **state) {
    Diagnostics diagnostics = {.arena = *state};
    const Kit *kit = test_kit(
        *state,
        "<deck id='fate'><card id='Bell' copies='12'/></deck><counter name='Rock' copies='12'/>"
        "<piece name='Trunk' width='8in' height='1in' copies='3'/><counter name='Spy' for='gm'/>");
    Resolver *resolver = resolver_new(*state, kit, (Audience){0}, "booklet", &diagnostics);
    PackedPieces pieces = pieces_packing(resolver);
    require(pieces.count == 3);
    assert_string_equal(pieces.items[0].what, "Fate, 12 cards");
    assert_string_equal(pieces.items[1].what, "Marker: Rock");
    assert_int_equal(pieces.items[2].count, 3);
    assert_true(resolve_pieces(resolver, DOCUMENT_DECKS)->two_sided);
    assert_false(resolve_pieces(resolver, DOCUMENT_CARDS)->two_sided);
    assert_false(resolve_pieces(resolver, DOCUMENT_COUNTERS)->two_sided);
}

static void faults_in_pieces_are_named(void **state) {
    const char *const cases[][2] = {
        {"<counter name='A' symbol='zzzzzz'/>", "the symbols are machine gun, gun"},
        {"<counter name='A' size='2mm'/>", "'size' must be from 10mm to 80mm"},
        {"<counter name='A' side='nobody'/>", "there is no side called 'nobody'"},
        {"<counter name='A' copies='1000000000'/>", "--limit copies=N"},
        {"<track/>", "this track has no spaces"},
        {"<track to='5' step='0'/>", "the step must be"},
        {"<track from='-9223372036854775807' to='9223372036854775807'/>", "at most 1000 spaces"},
        {"<ruler length='6in' marks='7in'/>", "'7in' is not a length from 1mm to 6″"},
        {"<ruler length='9000in'/>", "'length' must be from 10mm to 2000mm"},
        {"<arc angle='400'/>", "from 1 to 360 degrees"},
        {"<rings radii=' '/>", "no radius"},
        {"<rings radii='big'/>", "'big' is not a length"},
        {"<piece name='Field' width='2000mm' height='2000mm' copies='100000'/>",
         "--limit pages=N"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(test_kit_messages(*state, cases[i][0]), cases[i][1]);
    }
}

static void every_symbol_keeps_to_its_box(void **state) {
    for (size_t i = 0; symbol_at(i); i++) {
        const Symbol *symbol = symbol_at(i);
        Drawing *drawing = drawing_new(*state, 100 * symbol_aspect(symbol), 100);
        Box box = {0, 0, drawing->width, 100};
        symbol_draw(drawing, symbol, box, BLACK, WHITE);
        assert_true(drawing->marks.count > 0);
        assert_string_equal(marks_outside(*state, drawing, box_inset(box, -3)), "");
        assert_ptr_equal(symbol_find(symbol->name), symbol);
    }
}

static void a_unit_s_words_choose_its_symbol(void **state) {
    const char *const cases[][3] = {{"Infantry", "Train guard", "foot"},
                                    {"mounted infantry", "", "horse"},
                                    {"horse artillery", "", "gun"},
                                    {"Machine-gun", "", "machine gun"},
                                    {"infantry", "Thingmin spearmen", "warrior"},
                                    {NULL, "Bengal Lancers", "horse"},
                                    {"GESCHÜTZ", "", "gun"},
                                    {"flag", "", "flag"},
                                    {"Elites", "Wizards", "standard"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(
            symbol_of_unit(*state, &(Unit){.type = cases[i][0], .name = cases[i][1]})->name,
            cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(all_kinds_print_cleanly_on_every_paper),
        ARENA_TEST(counters_are_their_true_size),
        ARENA_TEST(a_back_lies_behind_its_front),
        ARENA_TEST(a_long_name_gets_a_larger_counter_or_a_warning),
        ARENA_TEST(a_secret_counter_is_as_large_as_the_public_ones),
        ARENA_TEST(a_word_fills_the_width_of_its_marker),
        ARENA_TEST(a_ruler_measures_true),
        ARENA_TEST(long_pieces_stand_whole_beside_the_counters),
        ARENA_TEST(a_space_holds_a_counter_and_a_long_track_goes_on),
        ARENA_TEST(the_packing_list_gets_what_is_cut_out),
        ARENA_TEST(faults_in_pieces_are_named),
        ARENA_TEST(every_symbol_keeps_to_its_box),
        ARENA_TEST(a_unit_s_words_choose_its_symbol),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
