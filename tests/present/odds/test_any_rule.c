/* Any rule at all prints in words, in every language and view, with nothing overlapping. */
#include <stdlib.h>

#include "rules/model/scenario.h"
#include "tests/support/kit.h"
#include "tests/support/marks.h"
#include "tests/support/random_rule.h"
#include "tests/support/test.h"

#define USUAL_SEEDS 60

/* The rules of `xml`, each with a card that asks for its odds. */
static const char *with_cards(Arena *arena, const char *xml, const char *language) {
    Diagnostics faults = {.arena = arena};
    const Scenario *scenario = test_kit_with(arena, xml, (PrintOptions){0}, &faults)->scenario;
    Buffer out = {.arena = arena};
    buffer_printf(&out, "<scenario format='1' language='%s'>%s<side id='ours' name='Ours'>",
                  language, xml);
    for (size_t i = 0; i < scenario->rules.count; i++) {
        buffer_printf(&out, "<unit name='Unit'><odds rule='%s'/></unit>",
                      scenario->rules.items[i]->id);
    }
    buffer_add_string(&out, "</side></scenario>");
    return buffer_text(&out);
}

/* False if the rule has a fault of its own. */
static bool check_printing(Arena *arena, uint64_t seed) {
    static const char *const languages[] = {"en", "de", "fr"};
    static const char *const documents[] = {"reference", "odds", "cards"};
    RandomRule rule = seed % 8 ? random_rule(arena, seed) : random_counting_rule(arena, seed, 0);
    const char *xml = with_cards(arena, rule.xml, languages[seed % COUNT_OF(languages)]);
    Diagnostics faults = {.arena = arena};
    const Kit *kit = test_kit_with(arena, xml, (PrintOptions){.ink_saver = seed % 5 == 0}, &faults);
    for (size_t i = 0; i < COUNT_OF(documents) && faults.errors == 0; i++) {
        const Publication *pages = test_document(arena, kit, documents[i], &faults);
        assert_well_printed(arena, pages, FLOOR_TYPE);
        const char *text = marks_publication_text(arena, pages);
        assert_lacks(text, "{");
        assert_lacks(text, "_");
    }
    assert_lacks(test_messages(&faults), "too wide");
    return faults.errors == 0;
}

static void random_rules_print_well(void **state) {
    const char *asked = getenv("SEEDS");
    uint64_t seeds = asked ? strtoull(asked, NULL, 10) : USUAL_SEEDS;
    uint64_t printed = 0;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        printed += check_printing(*state, seed);
        arena_clear(*state);
    }
    assert_true(printed >= seeds / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(random_rules_print_well)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
