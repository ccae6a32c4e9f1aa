/* `editor pages` and `editor documents`, which the preview is made from. */
#include <jansson.h>

#include "rules/base/buffer.h"
#include "rules/base/text.h"
#include "tests/support/program.h"

/* The tests count lines and columns in this. */
#define FORD                                                                                       \
    "<scenario format='1' title='The Ford'>\n"                                                     \
    "<rule id='shot' title='One shot' steps='yes'>\n"                                              \
    "  <p>Élan first.</p>\n"                                                                      \
    "  <roll dice='2d6' id='score'/>\n"                                                            \
    "  <result if='score at least 9' value='1' say='Cheer'/>\n"                                    \
    "  <result value='0' say='Groan'/>\n"                                                          \
    "</rule>\n"                                                                                    \
    "<table id='range' title='Ranges'>\n"                                                          \
    "Arm | Reach\n"                                                                                \
    "Bow | Far\n"                                                                                  \
    "</table>\n"                                                                                   \
    "<side id='waders' name='Waders'>\n"                                                           \
    "  <unit name='Pioneers' figures='17'/><unit name='Guides' figures='5'/>\n"                    \
    "</side>\n"                                                                                    \
    "<map width='48' height='36'/>\n"                                                              \
    "<role id='red' name='Red'>Cross at midnight.</role>\n"                                        \
    "<role id='blue' name='Blue'>Sleep soundly.</role>\n"                                          \
    "<section for='gm' title='Plot'>Quicksand lurks.</section>\n"                                  \
    "</scenario>\n"

static void release(void *json) {
    json_decref(json);
}

static const json_t *parsed(Arena *arena, const char *text) {
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(json);
    arena_on_free(arena, release, json);
    return json;
}

static const char *output(Arena *arena, const char *scenario, const char *options) {
    const char *folder = test_folder_with(arena, "s.xml", scenario);
    return assert_clean(
        test_run(arena, folder, "adjutant editor pages s.xml --paper a4 %s", options));
}

static const json_t *answer(Arena *arena, const char *scenario, const char *options) {
    return parsed(arena, output(arena, scenario, options));
}

static const char *string_of(const json_t *object, const char *name) {
    const char *string = json_string_value(json_object_get(object, name));
    return string ? string : "";
}

static const json_t *item_of(const json_t *object, const char *name, size_t index) {
    return json_array_get(json_object_get(object, name), index);
}

static double number_at(const json_t *array, size_t index) {
    return json_number_value(json_array_get(array, index));
}

static int whole_of(const json_t *object, const char *name) {
    return (int)json_integer_value(json_object_get(object, name));
}

static const char *place_words(Arena *arena, const json_t *place) {
    return arena_printf(arena, "%d:%d-%d:%d", whole_of(place, "line"), whole_of(place, "column"),
                        whole_of(place, "end_line"), whole_of(place, "end_column"));
}

/* The places of the hotspots under the start of the first page's first run that has those words. */
static const char *places_under(Arena *arena, const json_t *pages, const char *words) {
    const json_t *page = item_of(pages, "pages", 0);
    size_t at = 0;
    while (!strstr(string_of(item_of(page, "marks", at), "words"), words)) {
        assert_non_null(item_of(page, "marks", ++at));
    }
    const json_t *line = json_object_get(item_of(page, "marks", at), "line");
    const double x = number_at(line, 0) + 1;
    const double y = number_at(line, 1) - 2;
    Buffer places = {.arena = arena};
    for (size_t i = 0; item_of(page, "hotspots", i); i++) {
        const json_t *spot = item_of(page, "hotspots", i);
        if (x > number_at(spot, 0) && x < number_at(spot, 0) + number_at(spot, 2) &&
            y > number_at(spot, 1) && y < number_at(spot, 1) + number_at(spot, 3)) {
            const json_t *place = item_of(pages, "places", (size_t)number_at(spot, 4));
            buffer_printf(&places, "[%s]", place_words(arena, place));
        }
    }
    return buffer_text(&places);
}

static void words_steps_and_cells_lead_to_their_places(void **state) {
    Arena *arena = *state;
    const json_t *pages = answer(arena, FORD, "--only reference");
    assert_contains(places_under(arena, pages, "One shot"), "[2:24-2:32]");
    assert_contains(places_under(arena, pages, "Élan first"), "[3:6-3:17]");
    assert_contains(places_under(arena, pages, "Cheer"), "[5:4-5:10]");
    assert_contains(places_under(arena, pages, "Groan"), "[6:4-6:10]");
    assert_contains(places_under(arena, pages, "Far"), "[10:7-10:10]");
    assert_contains(places_under(arena, answer(arena, FORD, "--only forces"), "17"),
                    "[13:15-13:23]");
}

static void a_card_and_a_map_lead_to_their_elements(void **state) {
    Arena *arena = *state;
    const json_t *cards = answer(arena, FORD, "--only cards --find s.xml --line 13 --column 5");
    assert_string_equal(place_words(arena, json_object_get(cards, "found")), "13:4-13:8");
    const json_t *card = item_of(item_of(cards, "pages", 0), "hotspots", 0);
    assert_float_equal(number_at(card, 2), 2.5 * 72, 2);
    assert_float_equal(number_at(card, 3), 3.5 * 72, 3);
    const json_t *map = answer(arena, FORD, "--only map --find s.xml --line 15 --column 20");
    assert_string_equal(place_words(arena, json_object_get(map, "found")), "15:2-15:5");
}

static void a_feature_of_a_map_leads_to_its_element(void **state) {
    Arena *arena = *state;
    const char *scenario = "<scenario format='1'><map width='48' height='36'>\n"
                           "<road points='0,18 48,18'/>\n"
                           "<woods points='5,5 15,5 15,12'/>\n"
                           "</map><map grid='hex' columns='4' rows='3' in='map'>\n"
                           "<terrain kind='marsh' hexes='0101 0202'/>\n"
                           "</map></scenario>";
    const char *const places[] = {"2:2-2:6", "3:2-3:7", "4:8-4:11", "5:2-5:9"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const json_t *map =
            answer(arena, scenario,
                   arena_printf(arena, "--only map --find s.xml --line %zu --column 8", i + 2));
        assert_string_equal(place_words(arena, json_object_get(map, "found")), places[i]);
    }
}

static void a_reader_is_given_only_their_own_documents(void **state) {
    Arena *arena = *state;
    assert_contains(output(arena, FORD, "--only game-master --count 0"), "Quicksand");
    assert_contains(output(arena, FORD, "--only brief-red --as red"), "midnight");
    const char *const refused[] = {"--only brief-red --as blue", "--only brief-red --as players",
                                   "--only game-master --as red", "--only player-red --as nobody"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        const char *text = output(arena, FORD, refused[i]);
        assert_string_equal(string_of(parsed(arena, text), "shown"), "reference");
        assert_null(strstr(text, "midnight"));
        assert_null(strstr(text, "Quicksand"));
    }
}

static void only_a_window_of_pages_is_drawn(void **state) {
    Arena *arena = *state;
    Buffer army = {.arena = arena};
    buffer_add_string(&army, "<scenario format='1'><side name='Host'>");
    for (int i = 1; i <= 40; i++) {
        buffer_printf(&army, "\n<unit name='Band%02d'/>", i);
    }
    buffer_add_string(&army, "</side></scenario>");
    const json_t *pages =
        answer(arena, buffer_text(&army),
               "--only cards --from 2 --count 2 --find s.xml --line 41 --column 3");
    /* Nine to a page. */
    assert_int_equal(json_array_size(json_object_get(pages, "pages")), 5);
    for (size_t i = 0; i < 5; i++) {
        const json_t *page = item_of(pages, "pages", i);
        assert_int_equal(json_object_get(page, "marks") != NULL, i == 1 || i == 2);
        assert_float_equal(number_at(json_object_get(page, "size"), 0), 595.276F, 0.01F);
    }
    assert_contains(string_of(item_of(pages, "pages", 3), "words"), "Band28");
    assert_int_equal(whole_of(json_object_get(pages, "found"), "page"), 5);
}

static void what_is_held_is_not_sent_again(void **state) {
    Arena *arena = *state;
    const json_t *first = answer(arena, FORD, "");
    const char *font = json_object_iter_key(json_object_iter(json_object_get(first, "fonts")));
    char all[1000] = {0};
    memset(all, 'p', sizeof all - 1);
    const json_t *again = answer(arena, FORD, arena_printf(arena, "--held %s:%s", font, all));
    assert_true(json_object_size(json_object_get(json_object_get(first, "fonts"), font)) > 0);
    assert_int_equal(json_object_size(json_object_get(json_object_get(again, "fonts"), font)), 0);
    assert_true(json_equal(json_object_get(first, "pages"), json_object_get(again, "pages")));
}

static void a_false_example_stops_the_pages_as_it_does_a_build(void **state) {
    Arena *arena = *state;
    const char *folder = test_folder_with(arena, "s.xml",
                                          "<scenario format='1'><rule id='r'><result value='d6'/>"
                                          "<example dice='3' result='4'/></rule></scenario>");
    const Run built = test_run(arena, folder, "adjutant editor build s.xml --only reference");
    const Run shown = test_run(arena, folder, "adjutant editor pages s.xml --only reference");
    assert_status(shown, 1);
    assert_string_equal(shown.err, built.err);
    assert_null(item_of(parsed(arena, shown.out), "pages", 0));
}

static void a_book_offers_the_kits_of_its_scenarios(void **state) {
    Arena *arena = *state;
    const char *folder = test_folder_with(arena, "ford.xml", FORD);
    test_write(arena, folder, "b.xml",
               "<book format='1' title='Games'><scenario file='ford.xml'/></book>");
    const char *list = assert_clean(test_run(arena, folder, "adjutant editor documents b.xml"));
    assert_contains(list, "{\"name\":\"book\",\"title\":\"Book\",\"audience\":\"players\"}");
    assert_contains(list, "{\"name\":\"ford/brief-red\",\"title\":\"Brief – Red\","
                          "\"audience\":\"ford/red\",\"scenario\":\"The Ford\"}");
    assert_contains(list, "{\"id\":\"ford/blue\",\"name\":\"Blue\",\"scenario\":\"The Ford\"}");
    assert_contains(
        assert_clean(test_run(arena, folder,
                              "adjutant editor pages b.xml --only ford/brief-red --as ford/red")),
        "midnight");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(words_steps_and_cells_lead_to_their_places),
        ARENA_TEST(a_card_and_a_map_lead_to_their_elements),
        ARENA_TEST(a_feature_of_a_map_leads_to_its_element),
        ARENA_TEST(a_reader_is_given_only_their_own_documents),
        ARENA_TEST(only_a_window_of_pages_is_drawn),
        ARENA_TEST(what_is_held_is_not_sent_again),
        ARENA_TEST(a_false_example_stops_the_pages_as_it_does_a_build),
        ARENA_TEST(a_book_offers_the_kits_of_its_scenarios),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
