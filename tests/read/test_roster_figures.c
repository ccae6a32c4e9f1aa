/* Which selections of a roster are troops, and how many figures each has. */
#include "tests/support/importing.h"
#include "tests/support/program.h"

#define PROFILE(type, name, first, second)                                                         \
    "<profile name='" name "' typeName='" type "'><characteristics><characteristic name='" first   \
    "'>6</characteristic><characteristic name='" second "'>4+</characteristic></characteristics>"  \
    "</profile>"
#define HAS(profiles) "<profiles>" profiles "</profiles>"
#define FIGURE(name) HAS(PROFILE("Unit", name, "Move", "Save"))
#define WEAPON(name) HAS(PROFILE("Weapon", name, "Range", "Hit"))
#define ABILITY HAS("<profile name='Brave' typeName='Ability'/>")
#define COSTS "<costs><cost name='pts' value='10'/></costs>"
#define HOLDS(selections) "<selections>" selections "</selections>"
#define SELECTION(type, number, name, body)                                                        \
    "<selection type='" type "' number='" #number "' name='" name "'>" body "</selection>"
#define UNIT(name, body) SELECTION("unit", 1, name, body)
#define MODEL(number, name, body) SELECTION("model", number, name, body)
#define UPGRADE(number, name, body) SELECTION("upgrade", number, name, body)
#define SPEARMEN(selections) UNIT("Spearmen", FIGURE("Spearman") HOLDS(selections))

typedef struct {
    int figures;
    const char *selection;
} Case;

static const char *import_force(Arena *arena, const char *selections) {
    return test_import(
        arena,
        test_bytes(arena_printf(
            arena, "<roster><forces><force>" HOLDS("%s") "</force></forces></roster>", selections)),
        false);
}

static void check(Arena *arena, const Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *const xml = import_force(arena, cases[i].selection);
        assert_contains(xml, arena_printf(arena, " figures=\"%d\"", cases[i].figures));
        assert_lacks(strstr(xml, "<unit ") + 1, "<unit ");
        assert_lacks(xml, "warning");
    }
}

static void what_has_a_figures_profile_is_troops(void **state) {
    const Case cases[] = {
        {1, UPGRADE(1, "General", FIGURE("General"))},
        {1, UPGRADE(1, "Marschall", COSTS HAS(PROFILE("Held", "Marschall", "B", "RW")))},
        {3,
         UPGRADE(1, "Battery",
                 HOLDS(UPGRADE(1, "Gun", FIGURE("Gun")) UPGRADE(2, "Gunner", FIGURE("Gunner"))))},
        {5, UNIT("Scouts",
                 HOLDS(MODEL(4, "Scout", FIGURE("Scout")) UPGRADE(1, "Guide", FIGURE("Guide"))))},
        {10, UNIT("Guard", FIGURE("Guard") HOLDS(UPGRADE(9, "Guardsman", FIGURE("Guardsman"))
                                                     UPGRADE(1, "Ensign", FIGURE("Ensign"))))},
        {2, UPGRADE(1, "Charms",
                    HOLDS(UNIT("Wisp", HAS(PROFILE("Spirit", "Wisp", "Move", "Save")))
                              UNIT("Shade", HAS(PROFILE("Spirit", "Shade", "Move", "Save")))))},
    };
    check(*state, cases, COUNT_OF(cases));
}

static void a_name_may_give_the_number(void **state) {
    const Case cases[] = {
        {40, SPEARMEN(MODEL(2, "20 Spearmen", ""))},
        {10, SPEARMEN(UPGRADE(1, "10 Spearmen", ""))},
        {10, SPEARMEN(UNIT("10 Spearmen", ""))},
        {12, SPEARMEN(MODEL(1, "Spearman x12", ""))},
        {12, SPEARMEN(MODEL(1, "12× Spearman", ""))},
        {8, SPEARMEN(UPGRADE(1, "5 Models", "") UPGRADE(1, "Add 3 more models", ""))},
        {12, SPEARMEN(MODEL(2, "5 Spearmen &amp; Drummer", ""))},
        {12, SPEARMEN(MODEL(1, "10 Spearmen and 2 Drummers", ""))},
        {10, SPEARMEN(MODEL(1, "10 Spearmen with Sword and Shield", ""))},
        {10, UNIT("Royal Guard", HOLDS(MODEL(1, "10 Royal Guard", "")))},
        {20, UPGRADE(1, "20 Archers", FIGURE("Archer"))},
        {3, MODEL(1, "Wagon", FIGURE("Wagon") HOLDS(MODEL(1, "2x Outrider", FIGURE("Outrider"))))},
        {10, SPEARMEN(MODEL(1, "10 Spearmen", COSTS) MODEL(1, "Champion", ABILITY))},
        {11, SPEARMEN(MODEL(1, "10 Spearmen", COSTS) MODEL(1, "Priest", ABILITY COSTS))},
    };
    check(*state, cases, COUNT_OF(cases));
}

static void other_numbers_in_names_count_nothing(void **state) {
    const Case cases[] = {
        {1, MODEL(1, "25 pounder", FIGURE("25 pounder"))},
        {2, UNIT("Battery", HOLDS(MODEL(2, "88 Flak", FIGURE("88 Flak"))))},
        {2, UNIT("Battery", HOLDS(MODEL(2, "20mm Guns", "")))},
        {1, MODEL(1, "4x4 Truck", "")},
        {1, MODEL(1, "Walker X-2", "")},
        {1, MODEL(1, "1812 Hussars", "")},
        {1, MODEL(1, "Tank", FIGURE("Tank") HOLDS(UPGRADE(1, "2x Tank guns", "")))},
        {5, SPEARMEN(MODEL(5, "Spearman", "") UPGRADE(1, "2 Spears", WEAPON("Spear")))},
        {5, SPEARMEN(MODEL(5, "Spearman", "") UPGRADE(1, "2 Spears", ""))},
        {5, SPEARMEN(MODEL(5, "Spearman", "") UPGRADE(1, "3 - Spear drill", ""))},
        {5, SPEARMEN(MODEL(5, "Spearman", "") UPGRADE(1, "Banner (1 per 5 models)", ""))},
    };
    check(*state, cases, COUNT_OF(cases));
}

static void an_upgrade_named_as_the_units_profile_is_a_figure(void **state) {
    const Case cases[] = {
        {7, SPEARMEN(UPGRADE(4, "Spearman", "") UPGRADE(3, "Spearman w/ shield", ""))},
        {4, UNIT("Scouts", FIGURE("Scout (on skis)") HOLDS(UPGRADE(4, "Scout", "")))},
        {4, SPEARMEN(UPGRADE(4, "Spearman", "") UPGRADE(4, "Spearman helmet", ""))},
    };
    check(*state, cases, COUNT_OF(cases));
}

static void no_figure_counts_twice(void **state) {
    const Case cases[] = {
        {1, MODEL(1, "Captain", HOLDS(MODEL(1, "Captain on foot", FIGURE("Captain"))))},
        {1, MODEL(1, "Archer",
                  FIGURE("Archer")
                      HOLDS(MODEL(1, "Bow", WEAPON("Bow")) MODEL(1, "Knife", WEAPON("Knife"))))},
        {1, UNIT("Baron", FIGURE("Baron") HOLDS(UPGRADE(1, "On foot", FIGURE("Baron"))))},
        {1, MODEL(1, "Baron", FIGURE("Baron") HOLDS(UPGRADE(1, "Horse", FIGURE("Horse"))))},
        {1, UNIT("Baron", FIGURE("Baron") HOLDS(SELECTION("mount", 1, "Horse", FIGURE("Horse"))))},
        {4, UPGRADE(1, "Camel Rider",
                    FIGURE("Camel Rider")
                        HOLDS(MODEL(4, "Rider", "") UPGRADE(1, "Camel", FIGURE("Camel"))))},
        {4, SPEARMEN(MODEL(4, "Spearman", HOLDS(SELECTION("unit", 4, "Spear", WEAPON("Spear")))))},
        {3, UNIT("Bishop", FIGURE("Bishop") HOLDS(MODEL(2, "Acolyte", FIGURE("Acolyte"))))},
    };
    check(*state, cases, COUNT_OF(cases));
}

static void a_choice_is_not_troops(void **state) {
    const Case cases[] = {
        {1, UNIT("Allegiance", HOLDS(UPGRADE(1, "North", ""))) MODEL(1, "Baron", FIGURE("Baron"))},
        {1, UPGRADE(1, "Size", HOLDS(UPGRADE(1, "50 models", ""))) MODEL(1, "Baron", "")},
        {1, UPGRADE(1, "Weather", HAS(PROFILE("Chart", "Fog", "Sight", "Roll")))
                MODEL(1, "Baron", "")},
    };
    check(*state, cases, COUNT_OF(cases));
}

static void troops_of_no_stated_number_get_a_warning(void **state) {
    assert_contains(import_force(*state, UNIT("Archers", FIGURE("Archer"))),
                    "warning: the roster does not say how many figures 'Archers' has");
    assert_lacks(import_force(*state, UNIT("Captain of Archers", FIGURE("Captain"))), "warning");
}

static void a_card_counts_figures_whose_profiles_are_the_units(void **state) {
    assert_contains(
        import_force(*state, UNIT("Spearman Squad",
                                  HAS(PROFILE("Unit", "Spearman", "Move", "Save")
                                          PROFILE("Unit", "Sergeant", "Move", "Save"))
                                      HOLDS(MODEL(7, "Spearman", "") MODEL(1, "Sergeant", "")))),
        "<note title=\"Figures\">7× Spearman, Sergeant</note>");
}

static void a_card_counts_each_kind_of_figure(void **state) {
    const char *const xml = import_force(
        *state, SPEARMEN(MODEL(2, "20 Spearmen", "") MODEL(1, "Sergeant", FIGURE("Sergeant"))));
    assert_contains(xml, "figures=\"41\"");
    assert_contains(xml, "<model name=\"Spearman\" count=\"40\">");
    assert_contains(xml, "<model name=\"Sergeant\">");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(what_has_a_figures_profile_is_troops),
        ARENA_TEST(a_name_may_give_the_number),
        ARENA_TEST(other_numbers_in_names_count_nothing),
        ARENA_TEST(an_upgrade_named_as_the_units_profile_is_a_figure),
        ARENA_TEST(no_figure_counts_twice),
        ARENA_TEST(a_choice_is_not_troops),
        ARENA_TEST(troops_of_no_stated_number_get_a_warning),
        ARENA_TEST(a_card_counts_figures_whose_profiles_are_the_units),
        ARENA_TEST(a_card_counts_each_kind_of_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
