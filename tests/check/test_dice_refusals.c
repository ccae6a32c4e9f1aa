/* What cannot be rolled or read gets one error, at its place, with the way to mend it. */
#include "tests/support/rules.h"
#include "tests/support/test.h"

#define SET(value) "<set id='x' to='" value "'/>"
#define KEPT "<roll dice='3d6' pool='mine'/>"

static void each_mistake_gets_one_error_at_its_place(void **state) {
    /* The steps, the text at fault, and a part of the message or its hint. */
    static const char *const cases[][3] = {
        {SET("2d6r1"), "d6r1", "'ro1' to reroll once, as Foundry does, or 'rr1'"},
        {SET("2d6r&lt;2"), "d6r&lt;2", "'ro<=2' to reroll once"},
        {SET("2d6ro&lt;3"), "d6ro&lt;3", "'ro<=3' to take in the 3, as Roll20 does, or 'ro<=2'"},
        {SET("2d6rr>4"), "d6rr>4", "'rr>=4' to take in the 4, as Roll20 does, or 'rr>=5'"},
        {SET("4d6d1"), "d6d1", "4d6dl1"},
        {SET("4d6 kh3"), "kh3", "leave no space"},
        {SET("4d6kh3kl1"), "d6kh3kl1", "twice what to keep"},
        {SET("4d6kh(2)"), "d6kh", "keep=\"highest n\""},
        {SET("4d6cs>=x"), "d6cs>=", "needs a plain number"},
        {SET("4d6kh99999999999999999999"), "d6kh99999999999999999999", "too large"},
        {SET("d6!5"), "d6!5", "explode=\"5+\""},
        {SET("d(d4)!"), "d(d4)!", "plain number of sides"},
        {SET("(d4) d6dl1dh1"), "d6dl1dh1", "both ends"},
        {SET("4d6!khx"), "d6!khx", "no dice notation"},
        {SET("d6 in (6..4)"), "6..4", "backwards"},
        {"<roll dice='d6' each='2d6kh1' id='x'/>", "2d6kh1", "cannot roll dice"},
        {"<roll dice='2d6kh1 + d8' id='x'/>", "2d6kh1", "only some of the dice"},
        {"<roll dice='4d6kh3' keep='lowest 1' id='x'/>", "keep", "already says"},
        {"<roll dice='4d6!' explode='5' id='x'/>", "explode", "already says"},
        {"<roll dice='4d6cs6' alike='most' id='x'/>", "alike", "already says"},
        {"<roll dice='4d6kh3' pool='mine'/>", "pool", "keeps all the dice"},
        {"<roll dice='4d6' compound='yes' id='x'/>", "compound", "without 'explode'"},
        {"<roll dice='4d6' alike='most' each='4+' id='x'/>", "alike", "stands alone"},
        {"<roll dice='4d6' alike='most' run='longest' id='x'/>", "run", "a <read> for each"},
        {"<roll dice='4d6' run='longest'/>", "roll", "needs an 'id'"},
        {"<roll dice='4 coin' run='longest' id='x'/>", "run", "dice with numbers"},
        {"<roll dice='coin' explode='Heads' compound='yes' id='x'/>", "compound", "with numbers"},
        {KEPT SET("mine + 1"), "mine", "<read pool=\"mine\" id=\"total\"/>"},
        {KEPT "<set id='mine' to='1'/>", "mine", "both a pool of dice and a variable"},
        {"<set id='mine' to='1'/>" KEPT, "mine", "both a pool of dice and a variable"},
        {KEPT "<read pool='mien' id='x'/>", "mien", "did you mean 'mine'"},
        {SET("1") "<read pool='x' id='y'/>", "x", "not a pool of dice"},
        {KEPT "<read id='x'/>", "read", "needs a 'pool'"},
        {KEPT "<roll dice='d6'><read pool='mine' id='x'/></roll>", "pool", "a step of its own"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics said = {.arena = *state};
        test_scenario(*state,
                      arena_printf(*state,
                                   "<die id='coin' faces='Heads Tails'/>"
                                   "<rule id='r'>%s<result value='0'/></rule>",
                                   cases[i][0]),
                      &said);
        if (said.list.count != 1 || said.errors != 1) {
            fail_msg("%s gives:\n%s", cases[i][0], test_messages(&said));
        }
        const Span span = said.list.items[0].span;
        assert_string_equal(arena_copy(*state, span.source->text + span.offset, span.length),
                            cases[i][1]);
        assert_contains(test_messages(&said), cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(each_mistake_gets_one_error_at_its_place)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
