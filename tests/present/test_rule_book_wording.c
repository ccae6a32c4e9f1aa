/* Natural rolls, odds columns, kept dice and statistics that are dice, in steps and in examples. */
#include "tests/support/kit.h"
#include "tests/support/test.h"
#include "tests/support/views.h"

#define BONUS "<input id='bonus' values='-2..2'/>"
#define TOWN "<input id='town' values='no yes'/>"
#define HITS(test) BONUS "<roll dice='3d6' each='" test "' id='hits'/><result value='hits'/>"
#define OUTCOMES "<outcome id='Stand'/><outcome id='Waver'/><outcome id='Rout'/>"
#define STRENGTHS "<input id='attack' values='1..6'/><input id='defence' values='1..3'/>" TOWN
#define SIEGE                                                                                      \
    STRENGTHS "<input id='armour' values='0..2'/><result value='crt[d6, ratio(attack, defence * "  \
              "(1 + (town is yes)), armour - 2 * (town is yes))]'/>"

static const char components[] =
    "<table id='crt' title='Combat table' in='none'>Die | 1:1 | 2:1 | 3:1\n"
    "1..6 | AR | DR | DE</table>"
    "<side id='red' name='Red'><unit name='Pikes' figures='2' copies='3'>"
    "<stat name='Quality' value='d8'/><stat name='Damage' value='2d3'/><stat name='Shots' "
    "value='D3'/>"
    "<stat name='Nerve' value='7'/><stat name='Save' value='5+'/><stat name='Armour' value='4+'/>"
    "<stat name='Hits on' value='4+'/></unit><unit name='Shot' figures='2'>"
    "<stat name='Quality' value='d6'/><stat name='Damage' value='d3'/><stat name='Shots' "
    "value='2'/>"
    "<stat name='Nerve' value='8'/><stat name='Save' value='6+'/><stat name='Armour' value='5+'/>"
    "<stat name='Hits on' value='3+'/></unit></side>";

static const char *printed(Arena *arena, const char *rule) {
    return test_printed(arena,
                        arena_printf(arena,
                                     "%s<rule id='r' title='Start'>%s</rule>"
                                     "<rule id='z' title='End'>So.<result value='d6'/></rule>",
                                     components, rule),
                        "reference");
}

static void check_steps(Arena *arena, const char *const cases[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_contains(printed(arena, cases[i][0]),
                        arena_printf(arena, "Start %s End", cases[i][1]));
    }
}

static void natural_rolls_read_alike_in_any_order(void **state) {
    static const char *const rules[] = {
        HITS("die is 6 or (die above 1 and die + bonus at least 4)"),
        HITS("(bonus + die at least 4 or die is 6) and die is not 1"),
        HITS("not (die is 1) and (6 is die or 4 at most die + bonus)"),
        HITS("not (die below 2 or (die + bonus below 4 and die below 6))"),
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        assert_contains(printed(*state, rules[i]),
                        "Start Roll 3d6 and add the bonus to each: hit on 4+; a natural 6 always "
                        "hits and a natural 1 always misses. End");
    }
}

static void tells_natural_rolls(void **state) {
    static const char *const cases[][2] = {
        {BONUS "<roll dice='2d10' each='die at least 9 or die + bonus above 7' "
               "id='wounds'/><result value='wounds'/>",
         "Roll 2d10 and add the bonus to each: wound on 8+; a natural 9 or 10 always succeeds."},
        {BONUS "<input id='target' units='red'/><roll dice='2d6' each='die is 1 or die + bonus "
               "below target.save' id='kills'/><result value='kills'/>",
         "Roll 2d6 and add the bonus to each: save on the target’s score. Each failure is a kill. "
         "A natural 1 always fails."},
        {BONUS "<roll dice='2d6' each='die is 1 or die + bonus at most 2' id='misses'/><result "
               "value='misses'/>",
         "Roll 2d6 and add the bonus to each: miss on 2 or less; a natural 1 always counts."},
        {BONUS OUTCOMES
         "<roll dice='d6' id='face'/><result value='Rout' if='face is 1'/><result value='Stand' "
         "if='face is 6'/>"
         "<result value='Waver' if='face + bonus at least 4'/><result value='Rout'/>",
         "Roll a d6 and add the bonus: Rout on a natural 1, Stand on a natural 6, Waver on 4+, "
         "otherwise Rout."},
        {BONUS OUTCOMES "<roll dice='d6' id='face'/><result value='Stand' if='face is 6 or (face "
                        "above 1 and face + bonus at least 4)'/><result value='Rout'/>",
         "Roll a d6 and add the bonus: Stand on 4+, or a natural 6 (never on a natural 1), "
         "otherwise Rout."},
        {BONUS
         "<roll dice='d20' id='face'/><result value='face is 20 or face + bonus at least 15'/>",
         "Roll a d20 and add the bonus: you need 15+; a natural 20 always succeeds."},
        /* The face does not settle it. */
        {TOWN HITS("(die is 6 and town is yes) or die + bonus at least 7"),
         "Roll 3d6: a die is a hit if (its face is 6 and town) or its face plus the bonus is 7 or "
         "more."},
    };
    check_steps(*state, cases, COUNT_OF(cases));
}

static void tells_scores_and_their_modifiers(void **state) {
    static const char *const cases[][2] = {
        {OUTCOMES
         "<input id='unit' units='red'/><input id='casualties' values='0..4'/><roll dice='2d6' "
         "id='score'/>"
         "<result value='Stand' if='score + casualties at most unit.nerve'/><result value='Waver' "
         "if='score + casualties at most unit.nerve + 2'/><result value='Rout'/>",
         "Roll 2d6, +1 per casualty: Stand on the unit’s Nerve or less, Waver on 1–2 over the "
         "unit’s Nerve, otherwise Rout."},
        {OUTCOMES "<input id='fear' values='6..8'/><roll dice='2d6' id='score'/>"
                  "<result value='Stand' if='score at least fear'/><result value='Waver' if='score "
                  "at least fear - 1'/><result value='Rout'/>",
         "Roll 2d6: Stand on the fear or more, Waver on 1 under the fear, otherwise Rout."},
        {"<input id='hits' values='1..4'/><result value='d6 - hits - 1'/>",
         "Roll d6−1, −1 per hit."},
        {HITS("die at least 4 + bonus"), "Roll 3d6: hit on 4+ (add the bonus to the 4)."},
        {"<input id='target' units='red'/><roll dice='2d6' each='4+' id='hits'/><roll dice='hits "
         "d6' each='die below target.armour' id='wounds'/><result value='wounds'/>",
         "1. Roll 2d6: hit on 4+. 2. Roll a d6 per hit: each die that falls short of the target’s "
         "Armour is a wound."},
        {"<input id='firer' units='red'/><roll dice='2d6' each='die at least firer.hits_on' "
         "id='kills'/><result value='kills'/>",
         "Roll 2d6: kill on the firer’s Hits on score."},
        {"<input id='rank' values='6..8'/><result value='rank at least 7'/>",
         "You succeed if the rank is 7 or more."},
        {STRENGTHS "<set id='fate' to='crt[1, ratio(attack, 1)]' say=''/><result value='DE' "
                   "if='fate is DE'/><result value='d6'/>",
         "1. If the fate is DE, stop here. 2. Roll a d6."},
        /* There are other results than success and failure. */
        {TOWN "<result value='2' if='town is yes'/><result value='d6 at least 4'/>",
         "1. If town, stop: the result is 2. 2. Score 1 if a d6 roll is 4 or more."},
    };
    check_steps(*state, cases, COUNT_OF(cases));
}

static void tells_what_multiplies_and_shifts(void **state) {
    static const char *const cases[][2] = {
        {SIEGE,
         "1. If town, double the defence. 2. Work out the odds of the attack to the defence, "
         "rounded down to a column (the first at worst), and shift 1 column right per point "
         "of armour, 2 columns left if town. Roll a d6 and read the Combat table."},
        {STRENGTHS BONUS
         "<result value='crt[d6, ratio((attack + 2) / (1 + (town is yes)), defence, 1 - bonus)]'/>",
         "1. Add 2 to the attack. 2. If town, halve the attack (rounded down). 3. Work out the "
         "odds of the "
         "attack to the defence, rounded down to a column (the first at worst), and shift 1 column "
         "right, as many columns as the bonus (+ left, − right). Roll a d6 and read the Combat "
         "table."},
        {STRENGTHS "<result value='defence * (1 + 2 * (town is yes))'/>",
         "The result is the defence (times 3 if town)."},
        /* The defence is read again, undoubled. */
        {STRENGTHS
         "<result value='crt[d6, ratio(attack, defence * (1 + (town is yes)), defence)]'/>",
         "Work out the odds of the attack to the defence (doubled if town), rounded down to a "
         "column (the first at worst), and shift 1 column right per point of defence. Roll a d6 "
         "and read the Combat table."},
        {STRENGTHS "<result value='defence * (3 - (town is yes))'/>",
         "The result is the defence times (2 if town, otherwise 3)."},
    };
    check_steps(*state, cases, COUNT_OF(cases));
}

static void tells_copies_and_statistics_that_are_dice(void **state) {
    static const char *const cases[][2] = {
        {"<muster id='line' units='red'/><lose from='line' figures='d6'/><result "
         "value='left(line)'/>",
         "1. Form the line from 3 × Pikes and Shot, who take losses in that order. 2. From the "
         "line, remove d6 figures. 3. The result is the number of figures left in the line."},
        {"<input id='hero' units='red'/><result value='max(d6, hero.quality) at least 4'/>",
         "Roll a d6 and the hero’s Quality die, and keep the highest: you need 4+."},
        {"<input id='hero' units='red'/><result value='hero.damage + 1'/>",
         "Roll the hero’s Damage, +1."},
        {"<input id='hero' units='red'/><result value='d6 + hero.shots'/>",
         "Roll a d6 and add the hero’s Shots (rolled, if it is dice)."},
    };
    check_steps(*state, cases, COUNT_OF(cases));
}

/* A drawn d6 leaves no text. */
static void works_the_examples(void **state) {
    static const char *const cases[][2] = {
        {SIEGE "<example inputs='attack=1 defence=3 town=yes armour=0' dice='6' result='AR'/>",
         "Defence 3 × 2 = 6. 1 against 6 is below the first column, so counts as 1:1; a shift of 2 "
         "columns left stops at 1:1. Roll . The Combat table gives AR."},
        {"<roll dice='5d8' pool='hand'/><read pool='hand' keep='highest 2' id='attack'/><read "
         "pool='hand' alike='most' id='set'/>"
         "<read pool='hand' nth='2' id='guard'/><read pool='hand' each='3+' id='hits'/><result "
         "value='attack + set + guard + hits'/><example dice='6 2 3 3 1' result='17'/>",
         "Example Roll 6 2 3 3 1 for the hand. From the hand, take 6 3 ; attack 9. In the hand, "
         "the largest set is 3 3 ; set 2. From the hand, take 3 ; guard 3. In the hand, look for "
         "3+; 3 hits. Result: 9 + 2 + 3 + 3 = 17."},
        {TOWN "<result value='d6 + (town is yes) at least 5'/><example inputs='town=no' dice='5' "
              "result='1'/>",
         "Example Roll , looking for 5+. Result: success."},
        {TOWN "<result value='d6 + (town is yes) at least 5'/><example inputs='town=yes' dice='3' "
              "result='0'/>",
         "Example Town. Roll ; 3 + 1 = 4, looking for 5+. Result: failure."},
        {TOWN "<result value='d6 + (town is yes) at least 5'/><example inputs='town=no' result='1' "
              "odds='1/3'/>",
         "Example Town: no. The chance of success is 1/3"},
        {HITS("die is 6 or (die above 1 and die + bonus at least 4)") "<example inputs='bonus=-1' "
                                                                      "dice='4 5 6' result='2'/>",
         "Roll , looking for 5+; 2 hits."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(printed(*state, cases[i][0]), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(natural_rolls_read_alike_in_any_order),
        ARENA_TEST(tells_natural_rolls),
        ARENA_TEST(tells_scores_and_their_modifiers),
        ARENA_TEST(tells_what_multiplies_and_shifts),
        ARENA_TEST(tells_copies_and_statistics_that_are_dice),
        ARENA_TEST(works_the_examples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
