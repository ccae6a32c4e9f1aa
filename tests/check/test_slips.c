/* Warnings of rules that cannot mean what they say, and silence for those that can.
 *
 * For a longer search of random rules, give the first seed and a count: `test_slips 1000 20000`. */
#include <stdlib.h>

#include "rules/base/text.h"
#include "tests/support/brute_force.h"
#include "tests/support/random_rule.h"
#include "tests/support/rules.h"
#include "tests/support/test.h"

static const char components[] =
    "<deck id='pack' standard='52'/><table id='needs'>Cover | Needs\nopen | 4+\nwall | 7</table>"
    "<table id='chart'>Roll | Is\n3 or less | Rout\n4+ | Hold</table>"
    "<rule id='nerve'><outcome id='Rally'/><result value='chart[d6]'/></rule>";

static const char inputs[] = "<input id='n' values='1..6'/><input id='flag' values='0 1'/>"
                             "<input id='cover' values='open wall'/><input id='off' values='0'/>"
                             "<input id='range' values='24 36 48'/><set id='a' to='d6'/>";

static Diagnostics warnings_for(Arena *arena, const char *steps) {
    Diagnostics diagnostics = {.arena = arena};
    test_scenario(arena,
                  arena_printf(arena, "%s<rule id='r'>%s%s<result value='0'/></rule>", components,
                               inputs, steps),
                  &diagnostics);
    return diagnostics;
}

#define ROLL(attributes) "<roll dice='4d6' id='x' " attributes "/>"
#define IF(test) "<set id='x' to='1' if='" test "'/>"
#define SET(value) "<set id='x' to='" value "'/>"

static void each_slip_gets_one_warning_with_its_fix(void **state) {
    static const char *const cases[][3] = {
        {ROLL("each='die is 1 and 6'"), "always true", "'die in (1, 6)'"},
        {ROLL("each='die is not 1 and 2'"), "always true", "'die not in (1, 2)'"},
        {ROLL("each='die at least 5 or 1'"), "always true", "'die at least 5 or die is 1'"},
        {ROLL("each='die is 4-6'"), "always false", "'die in (4..6)'"},
        {ROLL("each='die in (1, 4-6)'"), "not a range", "'die in (4..6)'"},
        {ROLL("each='die is 1 and die is 6'"), "always false", "is 'or' meant?"},
        {ROLL("each='die is not 1 or die is not 2'"), "always true", "is 'and' meant?"},
        {ROLL("each='die above 6'"), "always false", "'die' can only be 1 to 6"},
        {ROLL("each='die is 6 or 7'"), "never comes up", "1 to 6"},
        {ROLL("each='7+'"), "always false", "1 to 6"},
        {ROLL("each='die is 6 or n'"), "always true", "'die in (6, n)'"},
        {ROLL("each='4'"), "never looks at the die", "each=\"4+\""},
        {ROLL("each='n'"), "never looks at the die", "'die at least n'"},
        {ROLL("each='n at least 4'"), "never looks at the die", "and die is"},
        {ROLL("reroll='1 and 2'"), "never looks at the die", "'die in (1, 2)'"},
        {ROLL("reroll='die'"), "always true", "'die at least 4'"},
        {ROLL("explode='10' cap='1'"), "always false", "1 to 6"},
        {ROLL("each='5+'") IF("x above 4"), "always false", "0 to 4"},
        {"<draw deck='pack' each='Ace' id='x'/>", "never looks at the card", "'rank is Ace'"},
        {"<draw deck='pack' each='suit is Red' id='x'/>", "always false", "Hearts"},
        {"<draw deck='pack' each='rank is 1' id='x'/>", "always false", "2 to 10"},
        {"<repeat until='6'><roll dice='d6' id='x'/></repeat>", "always true", "'x is 6'"},
        {"<repeat times='3' counter='x' until='x is 4'/>", "always false", "0 to 3"},
        {IF("d6"), "always true", "'d6 at least 4'"},
        {IF("10d10&gt;=8"), "always true", "'10d10cs>=8'"},
        {IF("10d10 below 8"), "always false", "each=\"die below 8\""},
        {IF("4d6kh3 above 18"), "always false", "3 to 18"},
        {IF("4dF above 4"), "always false", "-4 to 4"},
        {IF("3d6!!cs>=5 is 4"), "always false", "0 to 3"},
        {SET("10d6cs>=8"), "always false", "1 to 6"},
        {SET("2d6ro7"), "always false", "1 to 6"},
        {SET("3d6!kh1"), "changes nothing", "'!!'"},
        {SET("d20kh"), "keeps all the dice", "2d20kh1"},
        {SET("3d6!>5"), "compares the total", "explode="},
        {SET("max(2d20)"), "total of the dice", "'2d20kh1'"},
        {IF("4d6kh3 is 3 or 4d6kh3 is 18"), "second roll", "'4d6kh3 in (3, 18)'"},
        {ROLL("alike='most'") IF("x is 5"), "always false", "1 to 4"},
        {ROLL("run='longest'") IF("x is 0"), "always false", "1 to 4"},
        {"<roll dice='2d6' pool='p'/><read pool='p' each='die is 7' id='x'/>", "always false",
         "1 to 6"},
        {IF("2d6 is 1"), "always false", "2 to 12"},
        {IF("d66 is 17"), "always false", "11 to 16, 21 to 26"},
        {IF("2 * d6 is 7"), "always false", "2, 4, 6"},
        {IF("d6 + n above 12"), "always false", "2 to 12"},
        {IF("range is 30"), "always false", "24, 36, 48"},
        {IF("n above 6"), "always false", "1 to 6"},
        {IF("cover is Rout"), "always false", "open, wall"},
        {IF("nerve() is Rally"), "always false", "Rout, Hold"},
        {IF("a or n above 3"), "always true", "'a above 3 or n above 3'"},
        {IF("n above 4 or n below 5"), "always true", "is 'and' meant?"},
        {IF("off above 5 and off below 3"), "always false", "is 'or' meant?"},
        {IF("(1 &lt; a) &lt; 3"), "always true", "join two with 'and'"},
        {SET("1/2 * 8d6"), "always 0", "8d6 / 2"},
        {SET("a * (2/3)"), "always 0", "a * 2 / 3"},
        {SET("3/2 * a"), "rounded down before", "a * 3 / 2"},
        {SET("d6 / 10"), "always 0", "div_up(d6, 10)"},
        {SET("max(6, min(1, a))"), "always 6", "min(6, max(1, a))"},
        {SET("d6666"), "6666 sides", "d(6666)"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Diagnostics said = warnings_for(*state, cases[i][0]);
        if (said.list.count != 1 || said.errors > 0) {
            fail_msg("%s gives:\n%s", cases[i][0], test_messages(&said));
        }
        assert_contains(said.list.items[0].message, cases[i][1]);
        assert_contains(said.list.items[0].hint, cases[i][2]);
    }
    const Diagnostics chain = warnings_for(*state, IF("1 &lt; a &lt; 3"));
    assert_contains(test_messages(&chain), "1 &lt; a and a &lt; 3");
}

static void a_sound_rule_gets_no_warning(void **state) {
    static const char *const cases[] = {
        ROLL("each='die at least 1 and die at most 3'"),
        ROLL("each='1..5'"),
        ROLL("each='die below 1 or die above 4'"),
        ROLL("each='die is 6 or flag'"),
        ROLL("each='die at least needs[cover]'"),
        ROLL("each='die at least needs[wall]'"),
        ROLL("each='die at least 7 - 1'"),
        ROLL("each='1' explode='6' cap='2'") IF("x above 11"),
        ROLL("each='die above 6' explode='6' compound='yes'"),
        ROLL("explode='6' compound='yes' keep='highest 1'") IF("x above 600"),
        ROLL("explode='6'") IF("x above 600"),
        ROLL("each='die in (4..8)'"),
        ROLL("each='die in (n..6)'"),
        ROLL("each='die in (1..n)'"),
        IF("d6! above 600") IF("3d6!!cs>=7 is 3") IF("4d6kh3 is 3 or 4d6kl3 is 18"),
        "<roll dice='2d6' pool='p'/><read pool='p' id='x'/>" IF("x is 12"),
        "<value id='v'>7</value><value id='w'>2d4</value>" ROLL("each='die at least v'") IF("v")
            IF("v is 3") IF("a is 6 or a is v") IF("a in (1, v)") IF("w above 8") SET("a / v"),
        ROLL("reroll='flag and die is 1'"),
        ROLL("reroll='off and die is 1'"),
        ROLL("reroll='die at most off'"),
        ROLL("drop='lowest n'") IF("x is 0"),
        ROLL("nth='n'") IF("x is 0"),
        "<set id='need' to='7'/>" ROLL("each='die at least need'"),
        "<set id='x' to='0'/><repeat until='x above 1000'><set id='x' to='x + d6'/></repeat>",
        "<repeat until='a is 40'><set id='a' to='a + 1'/></repeat>",
        "<set id='a' to='9' if='flag'/>" IF("a is 9") IF("a is 1"),
        "<result value='1' if='a below 4'/><result value='2' if='a at least 4'/>",
        IF("n above 0"),
        IF("n is 0"),
        IF("off is 1"),
        IF("d6 is d6"),
        IF("d6 at least 3 and d6 below 5"),
        IF("d6 is 6 or d6 is 6"),
        IF("2d6 at least 7 and 2d6 at least 9"),
        IF("2d6 at least 7 and 2d6 below 7"),
        "<result value='1' if='d6 below 3'/><result value='2' if='d6 at least 5'/>",
        "<result value='1' if='2d6 below 7'/><result value='2' if='2d6 below 9'/>",
        ROLL("explode='5+' cap='2' keep='highest 1'"),
        ROLL("explode='6' cap='2' keep='highest 2'"),
        SET("n+1d6 + n+d6 + n + 2 d6 + (n+1) d6"),
        SET("7 / 2 + a / 2 + a * 1/2 + off / 2 + (0 - a) / 10"),
        SET("min(6, max(1, a)) + d(6666)")};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Diagnostics said = warnings_for(*state, cases[i]);
        assert_string_equal(test_messages(&said), "");
    }
}

static uint64_t first_seed = 1;
static uint64_t seed_count = 300;

/* The rule's text, with what the warning is about made to divide by zero if it is ever otherwise.
 */
static const char *with_trap(Arena *arena, const Diagnostic *warning) {
    const Span span = warning->span;
    const char *text = span.source->text;
    const char *part = arena_copy(arena, text + span.offset, span.length);
    const bool holds = strstr(warning->message, "always true");
    return arena_printf(arena, "%.*s(1 / (not %s(%s)) - %d)%s", (int)span.offset, text,
                        holds ? "not " : "", part, !holds, text + span.offset + span.length);
}

/* Returns how many times the trap was put to the proof. */
static size_t prove(Arena *arena, const Rule *rule, const Diagnostic *warning) {
    const Rule *trapped = test_rule(arena, with_trap(arena, warning));
    size_t proofs = 0;
    for (int64_t n = 0; n <= 2; n++) {
        const Value input = value_number(n);
        if (brute_force(arena, trapped, &input, NULL).status != BRUTE_FAULT) {
            proofs++;
        } else if (brute_force(arena, rule, &input, NULL).status == BRUTE_SOLVED) {
            fail_msg("'%s' is untrue in:\n%s", warning->message, with_trap(arena, warning));
        }
    }
    return proofs;
}

static void on_random_rules_every_always_is_true_by_brute_force(void **state) {
    Arena *arena = arena_child(*state);
    size_t proofs = 0;
    for (uint64_t seed = first_seed; seed < first_seed + seed_count; seed++) {
        Diagnostics said = {.arena = arena};
        const Scenario *scenario = test_scenario(arena, random_rule(arena, seed).xml, &said);
        for (size_t i = 0; i < said.list.count; i++) {
            if (strstr(said.list.items[i].message, " is always ") &&
                !strstr(said.list.items[i].message, "limits")) {
                proofs += prove(arena, scenario_rule(scenario, "main"), &said.list.items[i]);
            }
        }
        arena_clear(arena);
    }
    assert_true(proofs > seed_count / 4);
}

int main(int argc, char **argv) {
    if (argc == 3) {
        first_seed = strtoull(argv[1], NULL, 10);
        seed_count = strtoull(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_slip_gets_one_warning_with_its_fix),
        ARENA_TEST(a_sound_rule_gets_no_warning),
        ARENA_TEST(on_random_rules_every_always_is_true_by_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
