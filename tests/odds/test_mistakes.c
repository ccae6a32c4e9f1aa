/* A designer's mistakes, each of which needs one input, and most one roll, to show. The solver and
 * the simulator must both find them. */
#include "rules/odds/odds.h"
#include "rules/odds/simulate.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

typedef struct {
    const char *before;
    const char *failing; /* the step, which is put on line 9 */
    const char *message;
    const char *face; /* of the die that reaches it, if one must be named */
} Mistake;

static const Mistake mistakes[] = {
    {"", "<result value='chart[d12 + n]'/>",
     "no row of the table 'chart' has a key that matches 15", "12"},
    {"", "<result value='chart[1, (d12 + n is 15) + 1]'/>", "no column of the table", "12"},
    {"", "<result value='chart[-(d12 + n is 15)]'/>", "finds '2 hits' in row -1", "12"},
    {"", "<roll dice='d2' each='chart[-2 * (n is 3)]' id='a'/>", "no dice can be rolled here"},
    {"<set id='a' to='1' if='d12 + n below 15'/>", "<result value='a'/>",
     "the variable 'a' is read before it is set", "12"},
    {"", "<draw deck='fate' cards='d12 + n - 1'/>", "the deck 'fate' can run out", "12"},
    {"", "<deal from='fate' to='hand' cards='11 + n'/>", "the deck 'fate' can run out"},
    {"", "<draw deck='fate' each='rank' id='a' if='n is 3'/>", "the card Bell has no 'rank'"},
    {"", "<draw deck='pack' id='a' if='n is 3'/>", "read a playing card with each="},
    {"", "<draw deck='fate' cards='div_up(n, 2)' id='a'/>", "cannot be added up"},
    {"", "<result value='div_up(n, 2) marks'/>", "cannot be added up"},
    {"", "<result value='1 / (15 - n - d12)'/>", "division by zero", "12"},
    {"", "<result value='9223372036854775793 + n + d12'/>", "overflow", "12"},
    {"<set id='a' to='1'/><set id='a' to='Hit' if='d12 + n is 15'/>", "<result value='a + 1'/>",
     "the word 'Hit' is used as a number", "12"},
    {"", "<result value='1' if='n is 3 and marks'/>", "is used as a number"},
    {"", "<result value='(14 - n - d12) d2'/>", "this count is -1", "12"},
    {"", "<repeat times='2 - n'/>", "this count is -1"},
    {"", "<roll dice='2d2' keep='highest 2 - n' id='a'/>", "this count is -1"},
    {"", "<result value='d(3 - n)'/>", "a die cannot have 0 sides"},
    {"", "<roll dice='2d2' nth='3 - n' id='a'/>", "nth is 0"},
    {"", "<roll dice='d3' reroll-all='die at most n' id='a'/>", "this roll can never end"},
    {"", "<result value='r(n)' if='d12 + n is 15'/>", "use <repeat>", "12"},
    {"", "<result value='r(4)' if='d12 + n is 15'/>", "4 is not a value of the input 'n'", "12"},
    {"", "<choose id='a' values='(n)..2' seek='highest'/>", "nothing to choose from"},
    {"<choose id='a' values='1 2' seek='highest'/>", "<result value='Hit' if='n is 3'/>",
     "has no worth"}};

static const char components[] =
    "<table id='chart'>Roll|1\n0..14|1\n-1|2 hits\n-2|d6</table>\n"
    "<deck id='fate'><card id='Bell' copies='13'/></deck><deck id='hand'/>\n"
    "<deck id='pack' standard='52'/>\n<die id='marks' faces='Hit Miss'/>\n";

static const Rule *rule_with(Arena *arena, const char *before, const char *failing,
                             const char *after) {
    return test_rule(
        arena, arena_printf(arena, "%s<rule id='r'><input id='n' values='1..3'/>%s\n%s\n%s</rule>",
                            components, before, failing, after));
}

static const char *check(Arena *arena, const Rule *rule, bool sound) {
    Diagnostics diagnostics = {.arena = arena};
    const Scenario *scenario = rule->scenario;
    const bool found_sound =
        solver_check_scenario(solver_new(arena, &scenario->limits), scenario, &diagnostics);
    if (found_sound != sound) {
        fail_msg("%s\n%s", rule->node->text.span.source->text, test_messages(&diagnostics));
    }
    return test_messages(&diagnostics);
}

static void assert_explained(const char *messages, const Mistake *mistake) {
    assert_contains(messages, mistake->message);
    assert_contains(messages, "n=3");
    if (!strstr(mistake->message, "worth")) {
        assert_contains(messages, "test.xml:9:");
    }
    if (mistake->face) {
        const char *hints = strstr(messages, "hint:");
        require(hints != NULL);
        assert_contains(hints, mistake->face);
    }
}

static void check_finds_each_at_its_step(void **state) {
    for (const Mistake *at = mistakes; at < mistakes + COUNT_OF(mistakes); at++) {
        const Rule *rule = rule_with(*state, at->before, at->failing, "<result value='0'/>");
        assert_explained(check(*state, rule, false), at);
    }
}

static void the_simulator_finds_each_too(void **state) {
    for (const Mistake *at = mistakes; at < mistakes + COUNT_OF(mistakes); at++) {
        const Rule *rule = rule_with(*state, at->before, at->failing, "<result value='0'/>");
        Diagnostics diagnostics = {.arena = *state};
        Simulation simulation;
        const SimulationOptions options = {1000, 1};
        assert_true(simulate(*state, rule, &(Value){2}, options, &simulation, &diagnostics));
        assert_false(simulate(*state, rule, &(Value){3}, options, &simulation, &diagnostics));
        assert_explained(test_messages(&diagnostics), at);
    }
}

static void a_rule_must_always_end_in_a_result(void **state) {
    const char *messages = check(
        *state, rule_with(*state, "", "<result value='1' if='d12 + n below 15'/>", ""), false);
    assert_contains(messages, "can end with no result");
    assert_contains(messages, "n=3");
    messages = check(*state,
                     rule_with(*state, "<set id='a' to='d12 + n'/>", "<repeat while='a is 15'/>",
                               "<result value='1'/>"),
                     false);
    assert_explained(messages, &(Mistake){.message = "never end", .face = "12"});
}

static void what_nothing_can_reach_gets_a_warning(void **state) {
    const char *messages =
        check(*state,
              test_rule(*state, "<table id='chart'>Roll|Effect\n1..6|Near\n7|Far</table>\n"
                                "<rule id='r'><outcome id='Near'/>\n<outcome id='Never'/>\n"
                                "<result value='chart[d6]'/></rule>"),
              true);
    assert_contains(messages, "test.xml:3:3: warning:");
    assert_contains(messages, "test.xml:5:");
    assert_lacks(messages, "test.xml:2:");
    assert_lacks(messages, "test.xml:4:");
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(check_finds_each_at_its_step),
                                       ARENA_TEST(the_simulator_finds_each_too),
                                       ARENA_TEST(a_rule_must_always_end_in_a_result),
                                       ARENA_TEST(what_nothing_can_reach_gets_a_warning)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
