#include "rules/adjutant.h"

#include "tests/support/test.h"

#define WITH ADJUTANT_ATTRIBUTES

static AdjutantScenario *skirmish(void) {
    AdjutantScenario *scenario = adjutant_new();
    adjutant_add(scenario, NULL, "value", WITH("id", "needs"), "4+");
    AdjutantElement *list = adjutant_add(scenario, NULL, "modifiers", WITH("id", "aim"), NULL);
    adjutant_add(scenario, list, "modifier", WITH("id", "near", "add", "+1"), "Near");
    AdjutantElement *side =
        adjutant_add(scenario, NULL, "side", WITH("id", "red", "name", "Red"), NULL);
    const char *const names[][2] = {{"Old guard", "Musket"}, {"Gunners", "Cannon"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        AdjutantElement *unit =
            adjutant_add(scenario, side, "unit", WITH("name", names[i][0], "points", "10"), NULL);
        AdjutantElement *weapon =
            adjutant_add(scenario, unit, "weapon", WITH("name", names[i][1]), NULL);
        adjutant_add(scenario, weapon, "stat", WITH("name", "Shots", "value", "3"), NULL);
    }
    AdjutantElement *rule = adjutant_add(scenario, NULL, "rule", WITH("id", "fire"), NULL);
    adjutant_add(scenario, rule, "input", WITH("id", "firer", "units", "red"), NULL);
    adjutant_add(scenario, rule, "input", WITH("id", "gun", "weapons", "firer"), NULL);
    adjutant_add(scenario, rule, "input", WITH("id", "bonus", "modifiers", "aim"), NULL);
    adjutant_add(scenario, rule, "roll",
                 WITH("dice", "gun.shots d6", "each", "die + bonus >= needs", "id", "hits"), NULL);
    adjutant_add(scenario, rule, "result", WITH("value", "hits"), NULL);
    return scenario;
}

static AdjutantAnswer answer_to(AdjutantScenario *scenario, AdjutantQuestion question) {
    AdjutantAnswer answer;
    const AdjutantStatus status = adjutant_ask(scenario, &question, &answer);
    assert_string_equal(adjutant_messages(scenario), "");
    require(status == ADJUTANT_OK && answer.mean != NULL);
    return answer;
}

static void reads_units_modifiers_and_values(void **state) {
    (void)state;
    AdjutantScenario *scenario = skirmish();
    AdjutantQuestion question = {"fire", "firer=Old guard gun=Musket bonus=near"};
    assert_string_equal(answer_to(scenario, question).mean->exact, "2");
    assert_int_equal(adjutant_set_value(scenario, "neds", "6"), ADJUTANT_FAULT);
    assert_contains(adjutant_messages(scenario), "did you mean 'needs'");
    assert_int_equal(adjutant_set_value(scenario, "needs", "6"), ADJUTANT_OK);
    assert_string_equal(answer_to(scenario, question).mean->exact, "1");
    question.of = "hits above 0";
    assert_string_equal(answer_to(scenario, question).results[1].chance.exact, "19/27");
    question.per = "firer.points";
    question.mean_alone = 1;
    assert_string_equal(answer_to(scenario, question).mean->exact, "19/270");
    assert_int_equal(answer_to(scenario, question).count, 0);
    assert_int_equal(
        adjutant_odds(scenario, "fire", "firer=Gunners gun=Musket bonus=0", NULL, NULL),
        ADJUTANT_FAULT);
    adjutant_free(scenario);
}

static void gives_bounds_only_to_those_who_ask(void **state) {
    (void)state;
    AdjutantScenario *scenario = skirmish();
    AdjutantAnswer answer =
        answer_to(scenario, (AdjutantQuestion){.roll = "d8!", .method = ADJUTANT_BOUNDS});
    const AdjutantNumber least = answer.results[0].chance;
    assert_true(answer.bounded && !least.exact);
    assert_true(least.low <= 0.125 && least.high >= 0.125 && least.high - least.low <= 1e-9);
    assert_true(answer_to(scenario, (AdjutantQuestion){.roll = "max(d6!, d6!)"}).bounded);
    AdjutantOdds odds;
    assert_int_equal(adjutant_roll(scenario, "max(d6!, d6!)", &odds), ADJUTANT_FAULT);
    assert_int_equal(odds.count, 0);
    assert_int_equal(adjutant_ask(scenario, NULL, &answer), ADJUTANT_FAULT);
    assert_int_equal(adjutant_ask(scenario, &(AdjutantQuestion){"fire", .roll = "d6"}, NULL),
                     ADJUTANT_FAULT);
    adjutant_free(scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_units_modifiers_and_values),
        cmocka_unit_test(gives_bounds_only_to_those_who_ask),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
