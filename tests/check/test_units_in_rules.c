/* Units, weapons and musters in rules. The figures are worked out by hand. */
#include "rules/model/selection.h"
#include "tests/support/odds.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char forces[] =
    "<profile id='drilled'><stat name='Hits on' value='4+'/></profile>"
    "<profile id='veteran' profile='drilled'><stat name='Quality' value='d8'/></profile>"
    "<side id='red' name='Red'>"
    "<brigade id='van' name='Van'>"
    "<unit id='guard' name='Foot guards' type='infantry' figures='2' points='30' profile='veteran'>"
    "<stat name='Armour' value='Light mail'/><stat name='Rending' value='-'/>"
    "<weapon name='Rifle'><stat name='Type' value='Rapid Fire 2'/></weapon>"
    "<weapon name='Bayonet' count='2'><stat name='Type' value='Melee'/></weapon></unit></brigade>"
    "<unit name='Militia' figures='1' copies='2' profile='drilled'><stat name='Hits on' value='6'/>"
    "<stat name='Quality' value='d4'/><stat name='Rending' value='1'/></unit>"
    "<unit name='Gun, 6-pdr'><model name='Gunner'><stat name='Hits on' value='N/A'/></model>"
    "<weapon name='Rifle'><stat name='Type' value='Heavy D2+1'/></weapon></unit></side>"
    "<side id='blue' name='Blue'><unit name='Militia'/><unit name='Militia'/></side>";

static const char *with_forces(Arena *arena, const char *body) {
    return arena_printf(arena, "%s<rule id='r'>%s</rule>", forces, body);
}

static const Rule *armed_rule(Arena *arena, const char *result) {
    return test_rule(
        arena,
        with_forces(arena, arena_printf(arena,
                                        "<input id='gun' weapons='u'/><input id='u' units='red'/>"
                                        "<result value='%s'/>",
                                        result)));
}

static const char *odds_for(Arena *arena, const char *result, const char *inputs) {
    const Rule *rule = armed_rule(arena, result);
    return test_odds_text(arena, rule, test_solve(arena, rule, inputs, NULL));
}

static const char *messages_of(Arena *arena, const char *body) {
    Diagnostics said = {.arena = arena};
    const Rule *rule = scenario_rule(test_scenario(arena, with_forces(arena, body), &said), "r");
    solver_check_rule(solver_new(arena, &rule->scenario->limits), rule, &said);
    return test_messages(&said);
}

static void an_input_takes_the_units_that_it_names(void **state) {
    static const char *const cases[][2] = {
        {"red", "Foot guards, Militia (Red), Gun, 6-pdr"},
        {"van", "Foot guards"},
        {"drilled", "Foot guards, Militia (Red)"},
        {"blue, guard VAN", "Militia (Blue), Militia (Blue) (2), Foot guards"},
        {"all", "Foot guards, Militia (Red), Gun, 6-pdr, Militia (Blue), Militia (Blue) (2)"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Rule *rule = test_rule(
            *state, with_forces(*state, arena_printf(
                                            *state, "<input id='u' units='%s'/><result value='1'/>",
                                            cases[i][0])));
        assert_string_equal(rule_values_text(*state, rule, &rule->inputs.items[0].values),
                            cases[i][1]);
    }
}

static void an_input_takes_only_those_that_pass_its_test(void **state) {
    const Rule *rule =
        test_rule(*state, with_forces(*state, "<input id='u' units='all' if='has(u.hits_on)'/>"
                                              "<input id='gun' weapons='u' if='has(u.armour) and "
                                              "gun.type is not Melee'/><result value='1'/>"));
    assert_string_equal(rule_values_text(*state, rule, &rule->inputs.items[0].values),
                        "Foot guards, Militia (Red), Gun, 6-pdr");
    assert_string_equal(rule_values_text(*state, rule, &rule->inputs.items[1].values), "Rifle");
    assert_contains(
        messages_of(*state, "<input id='u' units='blue' if='has(u.x)'/><result value='1'/>"),
        "leaves the input no value");
}

static void a_rule_reads_statistics(void **state) {
    static const char *const cases[][3] = {
        {"u.hits_on + u.FIGURES + u.points", "u=guard", "36:1"},
        {"u.type is infantry", "u=guard", "1:1"},
        {"u.armour is Light_mail", "u=guard", "1:1"},
        {"has(u.rending) + 2 * has(u.armour)", "u=guard", "2:1"},
        {"gun.count", "gun=Bayonet", "2:1"},
        {"gun.count + number(gun.type)", "u=guard gun=rifle", "3:1"},
        {"number(gun.type)", "u=Gun, 6-pdr", "2:1/2 3:1/2"},
        {"says(gun.type, rapid_fire) + 2 * says(gun.type, Rap)", "u=guard gun=Rifle", "1:1"},
        {"gun.type is Melee", "u=Gun, 6-pdr", "0:1"},
        {"u.hits_on", "u=gun 6 pdr", "N/A:1"},
        {"(u is guard) + guard.figures", "u=Foot guards", "3:1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(odds_for(*state, cases[i][0], cases[i][1]), cases[i][2]);
    }
}

static void a_statistic_that_is_a_die_stands_in_a_pool(void **state) {
    const Rule *rule = test_rule(
        *state,
        with_forces(*state,
                    "<input id='u' units='drilled'/>"
                    "<roll dice='u.figures u.quality' each='4+' id='n'/><result value='n'/>"));
    assert_string_equal(test_odds_text(*state, rule, test_solve(*state, rule, "u=guard", NULL)),
                        "0:9/64 1:15/32 2:25/64");
    assert_string_equal(test_odds_text(*state, rule, test_solve(*state, rule, "u=Militia", NULL)),
                        "0:3/4 1:1/4");
}

static const char *combinations(Arena *arena, const char *text) {
    Diagnostics said = {.arena = arena};
    const Rule *rule = armed_rule(arena, "1");
    Selection selection = {0};
    if (!selection_parse(arena, rule, PLAIN(text), &selection, &said)) {
        return test_messages(&said);
    }
    Buffer all = {.arena = arena};
    for (Combination at = selection_first(arena, &selection); at.inputs; selection_next(&at)) {
        assert_true(inputs_belong_together(rule, at.inputs));
        buffer_printf(&all, "%s;", rule_inputs_text(arena, rule, at.inputs));
    }
    return buffer_text(&all);
}

static void a_weapon_goes_only_with_its_own_unit(void **state) {
    assert_string_equal(
        combinations(*state, ""),
        "gun=Rifle u=Foot guards;gun=Bayonet u=Foot guards;gun=Rifle u=Gun, 6-pdr;");
    assert_string_equal(combinations(*state, "gun=Rifle"),
                        "gun=Rifle u=Foot guards;gun=Rifle u=Gun, 6-pdr;");
    assert_string_equal(combinations(*state, "u=van, Militia gun=Bayonet"),
                        "gun=Bayonet u=Foot guards;");
    assert_contains(combinations(*state, "u=Gun, 6-pdr gun=Bayonet"),
                    "the unit 'Gun, 6-pdr' has no weapon called 'Bayonet'");
    assert_contains(combinations(*state, "u=Militia"), "the unit 'Militia (Red)' has no weapon");
    assert_contains(combinations(*state, "u=Foot gaurds"), "did you mean 'Foot guards'?");
}

static void a_slip_gets_the_nearest_spelling(void **state) {
    static const char *const cases[][2] = {
        {"<input id='u' units='rde'/><result value='1'/>", "did you mean 'red'?"},
        {"<input id='u' units='red'/><result value='u.hit_on'/>", "did you mean 'hits_on'?"},
        {"<input id='firer' units='red'/><result value='fierr.hits_on'/>", "did you mean 'firer'?"},
        {"<input id='u' units='red'/><result value='has(u.rendng)'/>", "did you mean 'rending'?"},
        {"<input id='u' units='red'/><result value='u.armour'/>",
         "error: the unit 'Militia (Red)' has no statistic 'Armour'"},
        {"<input id='u' units='blue'/><input id='w' weapons='u'/><result value='1'/>",
         "has a <weapon>"},
        {"<input id='u' values='1 2'/><result value='u.armour'/>", "'u' is not a unit or a weapon"},
        {"<input id='u' values='1' units='red'/><result value='1'/>", "but not both"},
        {"<muster id='m' units='red'/><result value='m.figures'/>", "left(m) counts its figures"},
        {"<muster id='force' units='red'/><lose from='froce' figures='1'/><result value='1'/>",
         "did you mean 'force'?"},
        {"<input id='u' units='drilled'/><roll dice='2 u.hits_on' id='n'/><result value='n'/>",
         "only a statistic that is one die"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(messages_of(*state, cases[i][0]), cases[i][1]);
    }
    assert_string_equal(
        messages_of(*state, "<input id='u' units='red'/><result value='u.ward' if='has(u.ward)'/>"
                            "<result value='0'/>"),
        "");
}

static void a_statistic_that_is_no_number_warns_once(void **state) {
    const char *const said =
        messages_of(*state, "<input id='u' units='red'/><input id='n' values='1..3'/>"
                            "<result value='n + u.hits_on'/>");
    assert_contains(said, "warning: the statistic 'Hits on' is not always a number");
    assert_contains(said, "it is 'N/A' for Gun, 6-pdr");
    assert_lacks(strstr(said, "warning") + 1, "warning");
    assert_lacks(said, "error");
}

static void no_is_not_having_it_and_mixed_models_are_warned_of(void **state) {
    static const char band[] =
        "<side id='s'><unit id='band' name='Band' figures='3'><stat name='Brave' value='No'/>"
        "<model name='Chief'><stat name='A' value='3'/><stat name='W' value='1'/></model>"
        "<model name='Orc'><stat name='A' value='1'/><stat name='W' "
        "value='1'/></model></unit></side>"
        "<rule id='r'><muster id='m' units='s'/><roll by='m' dice='d2' each='unit.A * unit.W * "
        "die' id='n'/>"
        "<result value='has(band.brave)'/></rule>";
    Diagnostics said = {.arena = *state};
    const Rule *rule = scenario_rule(test_scenario(*state, band, &said), "r");
    assert_int_equal(said.list.count, 1);
    assert_contains(test_messages(&said),
                    "every figure of 'Band' rolls with the A of its first model");
    assert_fraction(*state, test_solve(*state, rule, "", NULL)->mean, "0");
}

/* Two guards hit on 4+, and then two copies of one militiaman on 6. */
static void a_muster_loses_its_first_units_first(void **state) {
    const Rule *rule = test_rule(
        *state,
        with_forces(*state, "<input id='lost' values='-1..5'/><muster id='m' units='drilled'/>"
                            "<lose from='m' figures='lost'/>"
                            "<roll by='m' dice='d6' each='die at least unit.hits_on' id='n'/>"
                            "<result value='n + 10 * left(m)'/>"));
    static const char *const cases[][2] = {{"lost=-1", "124/3"}, {"lost=0", "124/3"},
                                           {"lost=1", "185/6"},  {"lost=2", "61/3"},
                                           {"lost=3", "61/6"},   {"lost=5", "0"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_fraction(*state, test_solve(*state, rule, cases[i][0], NULL)->mean, cases[i][1]);
    }
}

static void a_muster_of_an_input_rolls_that_units_dice(void **state) {
    const Rule *rule = test_rule(
        *state,
        with_forces(*state, "<input id='u' units='drilled'/><muster id='m' units='u guard'/>"
                            "<lose from='m' figures='1'/>"
                            "<roll by='m' dice='unit.quality' id='n'/><result value='n'/>"));
    assert_fraction(*state, test_solve(*state, rule, "u=guard", NULL)->mean, "27/2");
    assert_fraction(*state, test_solve(*state, rule, "u=Militia", NULL)->mean, "9");
}

static void a_rule_reads_bases_unless_a_statistic_has_the_name(void **state) {
    static const char *const cases[][2] = {
        {"bases='4'/>", "u.bases is 4"},
        {"profile='wide'/>", "u.bases is 3 and u.frontage is 6 and u.depth is 2"},
        {"level='battalion'/>", "u.level is battalion and not has(u.bases)"},
        {"bases='4'><stat name='Bases' value='5'/></unit>", "u.bases is 5"},
        {"depth='4'><model name='M'><stat name='Depth' value='1'/></model></unit>",
         "u.depth is 1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Rule *rule =
            test_rule(*state, arena_printf(*state,
                                           "<profile id='wide' bases='3' frontage='6' depth='2'/>"
                                           "<side name='A'><unit name='Foot' %s</side><rule id='r'>"
                                           "<input id='u' units='all'/><result value='7' if='%s'/>"
                                           "<result value='0'/></rule>",
                                           cases[i][0], cases[i][1]));
        assert_contains(test_odds_text(*state, rule, test_solve(*state, rule, "u=Foot", NULL)),
                        "7");
    }
}

static void a_game_with_no_units_is_told_so_once(void **state) {
    Diagnostics said = {.arena = *state};
    test_scenario(*state,
                  "<rule id='a'><input id='u' units='all' if='has(u.shoot)'/>"
                  "<input id='v' units='all'/><result value='u.shoot + v.armour'/></rule>"
                  "<rule id='b'><muster id='m' units='red'/><result value='left(m)'/></rule>"
                  "<rule id='c'><input id='u' units='all'/><input id='w' weapons='u'/>"
                  "<result value='w.range + a(u, u)'/></rule>",
                  &said);
    assert_int_equal(said.list.count, 1);
    assert_contains(test_messages(&said), "this game has no units yet");
    assert_contains(messages_of(*state, "<input id='u' units='commanders'/><result value='1'/>"),
                    "this game has no commanders yet");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(an_input_takes_the_units_that_it_names),
        ARENA_TEST(an_input_takes_only_those_that_pass_its_test),
        ARENA_TEST(a_game_with_no_units_is_told_so_once),
        ARENA_TEST(a_rule_reads_statistics),
        ARENA_TEST(a_rule_reads_bases_unless_a_statistic_has_the_name),
        ARENA_TEST(a_statistic_that_is_a_die_stands_in_a_pool),
        ARENA_TEST(a_weapon_goes_only_with_its_own_unit),
        ARENA_TEST(a_slip_gets_the_nearest_spelling),
        ARENA_TEST(a_statistic_that_is_no_number_warns_once),
        ARENA_TEST(no_is_not_having_it_and_mixed_models_are_warned_of),
        ARENA_TEST(a_muster_loses_its_first_units_first),
        ARENA_TEST(a_muster_of_an_input_rolls_that_units_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
