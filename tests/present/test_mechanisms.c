/* Common mechanisms print as a rule book has them. Each sentence is the whole of its rule. */
#include "tests/support/kit.h"
#include "tests/support/random_twins.h"
#include "tests/support/test.h"
#include "tests/support/views.h"

#define WIN_LOSE "<outcome id='Win'/><outcome id='Lose'/>"
#define PASS_FAIL "<outcome id='Pass'/><outcome id='Fail'/>"
#define FIGURES "<input id='figures' values='1..3'/>"
#define SHAKEN "<input id='shaken' values='no yes'/>"

#define SHOOTING                                                                                   \
    "<input id='attacks' values='1..3'/><input id='cover' values='open wall'/>"                    \
    "<roll dice='attacks d6' each='3+' id='hits'/><roll dice='hits d6' each='4+' id='wounds'/>"    \
    "<roll dice='wounds d6' each='die below saves[cover]' id='kills'/><result value='kills'/>"

static const char components[] =
    "<table id='saves' title='Saves' in='none'>Cover | Score\nopen | 6\nwall | 4+</table>"
    "<table id='nerve' title='Nerve' in='none'>Cover | Score\nopen | 4\nwall | 3</table>"
    "<table id='morale' title='Break test' in='none'>Score | militia | regular\n"
    "4 or less | Rout | Retire\n5+ | Stand | Stand</table>"
    "<table id='crt' title='Combat table' in='none'>Die | 1:1 | 2:1 | 3:1\n"
    "1..3 | AR | AR | DR\n4..6 | AR | DR | DE</table>"
    "<deck id='action' print='no'><card id='Ours' copies='3'/><card id='Dusk'/></deck>"
    "<value id='mend_on'>4+</value><value id='blast'>2d6</value><value id='reach'>6\"</value>"
    "<value id='drift'>d3+1</value>"
    "<value id='crew' label='size of the crew'>3</value>"
    "<modifiers id='aim' title='To hit' least='-2' in='none'>"
    "<modifier id='close' add='+1'>Close range</modifier>"
    "<modifier id='marker' add='-2' times='2'>Each marker</modifier></modifiers>"
    "<side id='red' name='Red'><unit name='Foot' figures='2'><stat name='Hits on' value='4+'/>"
    "<stat name='Attack' value='1'/><weapon name='Mortar'><stat name='Type' value='Heavy 2'/>"
    "<stat name='Damage' value='D3'/></weapon></unit>"
    "<unit name='McKay Horse' figures='1'><stat name='Hits on' value='3+'/>"
    "<stat name='Attack' value='3'/><stat name='Lances' value='1'/></unit></side>";

static const char *printed(Arena *arena, const char *rule, const char *document) {
    return test_printed(
        arena,
        arena_printf(arena,
                     "%s<rule id='r' title='Start' in='%s'>%s</rule>"
                     "<rule id='z' title='End' in='%s'>So.<result value='d6'/></rule>",
                     components, document, rule, document),
        document);
}

static void check_all(Arena *arena, const char *const cases[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_contains(printed(arena, cases[i][0], "reference"),
                        arena_printf(arena, "Start %s End", cases[i][1]));
    }
}

static void tells_the_common_mechanisms(void **state) {
    static const char *const cases[][2] = {
        {SHOOTING, "1. Roll a d6 per attack: hit on 3+. 2. Wound on 4+. 3. Save on the cover’s "
                   "score. Each failure is a kill."},
        {"<input id='disordered' values='no yes'/><input id='troops' values='militia regular'/>"
         "<result value='morale[2d6 - (disordered is yes), troops]'/>",
         "Roll 2d6, −1 if disordered, and read the Break test."},
        {SHAKEN "<input id='casualties' values='0..3'/><input id='led' values='no yes' label='a "
                "general leads'/>"
                "<roll dice='2d6' id='score'/><set id='score' to='score - 1' if='shaken is yes'/>"
                "<if test='led is yes'><set id='score' to='score + 2'/></if>"
                "<set id='score' to='score - casualties'/><result value='morale[score, regular]'/>",
         "Roll 2d6, −1 if shaken, +2 if a general leads, −1 per casualty, and read the Break test "
         "under “regular”."},
        {WIN_LOSE "<repeat><set id='attack' to='d6 + 1'/><set id='defence' to='d6'/>"
                  "<result value='Win' if='attack above defence'/><result value='Lose' if='attack "
                  "below defence'/></repeat>",
         "1. Roll d6+1 for the attack. 2. Roll a d6 for the defence. 3. Win if the attack is "
         "higher than the defence, Lose if it is lower; on a tie, roll again."},
        {PASS_FAIL "<input id='leadership' values='6..9'/><if test='2d6 at most leadership'>"
                   "<result value='Pass'/></if><else><result value='Fail'/></else>",
         "Roll 2d6: Pass on the leadership or less, otherwise Fail."},
        {"<input id='attack' values='1..6'/><input id='defence' values='1..2'/><input id='uphill' "
         "values='no yes'/>"
         "<result value='crt[d6, ratio(attack, defence, -(uphill is yes))]'/>",
         "Work out the odds of the attack to the defence, rounded down to a column (the first at "
         "worst), and shift 1 column left if uphill. Roll a d6 and read the Combat table."},
        {FIGURES
         "<roll dice='(2 * figures) d6' reroll='1' each='5+' id='hits'/><result value='hits'/>",
         "Roll 2d6 per figure and reroll each 1 once: hit on 5+."},
        {"<set id='moves' to='0'/><repeat until='c is Dusk'><draw deck='action' id='c'/>"
         "<set id='moves' to='moves + 1' if='c is Ours'/></repeat><result value='moves'/>",
         "1. Shuffle the action deck (3 “Ours” cards and one “Dusk” card). 2. Repeat until the "
         "card is Dusk: a. Draw a card from the action deck. b. If the card is Ours, add 1 to the "
         "moves."},
        {WIN_LOSE
         "<input id='attackers' values='1..2'/><input id='defenders' values='1..2'/>"
         "<repeat while='attackers above 0 and defenders above 0'><if test='d6 at least 4'>"
         "<set id='defenders' to='defenders - 1'/></if><else><set id='attackers' to='attackers - "
         "1'/></else></repeat>"
         "<result value='Win' if='attackers above 0'/><result value='Lose'/>",
         "1. Repeat while there are both attackers and defenders: a. Roll a d6. On 4+, take 1 from "
         "the defenders. Otherwise take 1 from the attackers. 2. Win if there are any attackers, "
         "otherwise Lose."},
        {"<set id='loot' to='0'/><repeat times='3'><roll dice='d6' id='haul'/><result value='0' "
         "if='haul is 1'/>"
         "<set id='loot' to='loot + haul'/><choose id='decision' values='Flee Stay' "
         "seek='highest'/>"
         "<result value='loot' if='decision is Flee'/></repeat><result value='loot'/>",
         "1. Do this 3 times: a. Roll a d6 for the haul. On 1, stop: the result is 0. b. Add the "
         "haul to the loot. c. Choose Flee or Stay. d. If Flee is chosen, stop: the result is the "
         "loot. 2. The result is the loot."},
        {"<input id='skill' values='2..4'/><result value='0' if='d6 at least 5'/><result "
         "value='max(0, 2d6 - skill)'/>",
         "1. Roll a d6. On 5+, stop: the result is 0. 2. Roll 2d6 and subtract the skill, to a "
         "minimum of 0."},
        {"<input id='quality' values='raw elite'/><outcome id='TwoMoves'/><outcome "
         "id='OneMove'/><outcome id='Halt'/>"
         "<set id='order' to='2d6 + (quality is elite)'/><result value='TwoMoves' if='order at "
         "least 10'/>"
         "<result value='OneMove' if='order at least 7'/><result value='Halt'/>",
         "Roll 2d6, +1 if elite: Two moves on 10+, One move on 7–9, otherwise Halt."},
        {FIGURES "<roll dice='figures d6' each='4+' id='hits'/><set id='damage' to='0'/>"
                 "<repeat times='hits'><set id='damage' to='damage + d3'/></repeat><result "
                 "value='damage'/>",
         "1. Roll a d6 per figure: hit on 4+. 2. For each hit, add d3 to the damage."},
        {"<input id='strength' values='3..5'/><set id='needs' label='score to wound' to='4'/>"
         "<set id='needs' to='3' if='strength above 3'/><set id='needs' to='2' if='strength above "
         "4'/>"
         "<roll dice='2d6' each='die at least needs' id='wounds'/><result value='wounds'/>",
         "1. The score to wound is 4, or the last of these that applies: a. 3 if the strength is "
         "more than 3. b. 2 if the strength is more than 4. 2. Roll 2d6: wound on the score to "
         "wound."},
        {SHAKEN "<set id='range' to='12'/><set id='range' to='6' if='shaken is yes'/><result "
                "value='range'/>",
         "The range is 6 if shaken, otherwise 12."},
        {PASS_FAIL "<input id='turns' values='1..3'/><repeat times='turns'><result value='Pass' "
                   "if='d6 above 2'/></repeat><result value='Fail'/>",
         "1. For each turn, roll a d6: Pass on 3+. 2. Failing that, the result is Fail."},
    };
    check_all(*state, cases, COUNT_OF(cases));
}

static void a_booklet_says_what_is_rolled_each_time(void **state) {
    assert_contains(
        printed(*state, SHOOTING, "booklet"),
        "2. Roll a d6 per hit: wound on 4+. 3. Roll a d6 per wound: save on the cover’s score.");
}

static void a_charts_one_heading_can_say_what_it_is_for(void **state) {
    assert_contains(
        printed(
            *state,
            "<table id='armour' title='Saving throws'>Kit | Saves on\nmail | 5+\nplate | 3+</table>"
            "<input id='wounds' values='1..3'/><input id='kit' values='mail plate'/>"
            "<roll dice='wounds d6' each='die below armour[kit]' id='kills'/><result "
            "value='kills'/>",
            "reference"),
        "save on the kit’s score. Each failure is a kill.");
}

static const char *printed_in(Arena *arena, const char *language, const char *rule) {
    return test_printed(
        arena,
        arena_printf(arena, "<scenario format='1' language='%s'><rule id='r'>%s</rule></scenario>",
                     language, rule),
        "reference");
}

static void german_and_french_keep_up(void **state) {
    assert_contains(
        printed_in(*state, "de",
                   "<input id='Figuren' values='1..3'/><input id='gezielt' values='nein ja'/>"
                   "<roll dice='Figuren d6' each='die + (gezielt is ja) at least 4' "
                   "id='Treffer'/><result value='Treffer'/>"),
        "Wirf einen W6 je Figur, +1 auf jeden (wenn gezielt): Treffer bei 4+.");
    const char *french = printed_in(
        *state, "fr",
        "<input id='assaillants' values='0..3'/><outcome id='Repli'/><outcome id='Tenue'/>"
        "<set id='assaillants' to='assaillants - d3'/><result value='Tenue' if='assaillants above "
        "0'/><result value='Repli'/>");
    assert_contains(
        french, "1. Retranchez d3 d’assaillants. 2. Tenue s’il y a des assaillants, sinon Repli.");
}

static void a_short_form_is_used_only_where_it_is_true(void **state) {
    static const char *const cases[][2] = {
        /* The chart has no pluses. */
        {PASS_FAIL "<input id='cover' values='open wall'/><result value='Pass' if='d6 at least "
                   "nerve[cover]'/><result value='Fail'/>",
         "Roll a d6: Pass on at least the cover’s score in the “Nerve” table, otherwise Fail."},
        /* Either input could pick the column. */
        {"<input id='attacker' values='militia regular'/><input id='defender' values='militia "
         "regular'/><result value='morale[d6, defender]'/>",
         "Roll a d6 and read the Break test in the column for the defender."},
        /* A 4 passes two of the tests. */
        {WIN_LOSE PASS_FAIL
         "<roll dice='d6' id='n'/><result value='Win' if='n is 4'/><result value='Pass' if='n at "
         "least 3'/><result value='Fail' if='n is 1'/><result value='Lose'/>",
         "1. Roll a d6; call that n. 2. Take the first that applies: a. Win if n is 4. b. Pass if "
         "n is 3 or more. c. Fail if n is 1. d. Otherwise Lose."},
        /* The second roll has another die. */
        {FIGURES "<roll dice='figures d10' each='4+' id='hits'/><roll dice='hits d6' each='4+' "
                 "id='wounds'/><result value='wounds'/>",
         "1. Roll a d10 per figure: hit on 4+. 2. Roll a d6 per hit: wound on 4+."},
        /* The modifier depends on the roll. */
        {"<set id='score' to='d6'/><set id='score' to='score + 2' if='score is 6'/><result "
         "value='score'/>",
         "1. Roll a d6 for the score. 2. If the score is 6, add 2 to the score."},
        /* The whole of a value is subtracted. */
        {"<result value='d6 - drift'/>", "Roll a d6 and subtract (d3+1)."},
        /* The "otherwise" belongs to the outer test. */
        {SHAKEN FIGURES
         "<if test='figures is 1'><set id='figures' to='figures + (shaken is no)'/></if><else><set "
         "id='figures' to='0'/></else><result value='figures'/>",
         "1. If there is 1 figure: a. If not shaken, add 1 to the figures. 2. Otherwise set the "
         "figures to 0. 3. The result is the figures."},
        /* The tally starts afresh in each pass. */
        {"<set id='best' to='0'/><repeat times='2'><set id='run' to='0'/><repeat times='2'><set "
         "id='run' to='run + d4'/></repeat><set id='best' to='max(best, run)'/></repeat><result "
         "value='best'/>",
         "1. Do this twice: a. Set the run to 0. b. Do this twice: add d4 to the run. c. Raise the "
         "best to the run if that is higher."},
        {"<input id='modifiers' values='-1..1'/>" SHAKEN
         "<result value='d6 + modifiers - (2 - (shaken is no))'/>",
         "Roll d6−2 and add the modifiers, +1 if not shaken."},
    };
    check_all(*state, cases, COUNT_OF(cases));
}

static void tells_values_modifiers_units_and_musters(void **state) {
    static const char *const cases[][2] = {
        {"<roll dice='crew d6' each='die at least mend_on' id='repairs'/><result value='repairs'/>",
         "Roll as many d6 as the size of the crew: each 4+ is a repair."},
        {"<result value='blast + reach'/>", "Roll 2d6, +6″."},
        {"<input id='bonus' modifiers='aim'/><result value='d6 + bonus at least mend_on'/>",
         "Roll a d6 and add the modifiers: you need 4+."},
        {FIGURES "<input id='bonus' modifiers='aim'/><roll dice='figures d6' each='die + bonus at "
                 "least 4' id='hits'/><result value='hits'/>",
         "Roll a d6 per figure and add the modifiers to each: hit on 4+."},
        {"<input id='firer' units='red'/><roll dice='firer.figures d6' each='die at least "
         "firer.hits_on' id='hits'/><result value='hits'/>",
         "Roll a d6 per figure of the firer: hit on the firer’s score."},
        {"<input id='charger' units='red'/><result value='d6 + charger.attack + 2 * "
         "has(charger.lances)'/>",
         "Roll a d6 and add the charger’s Attack, +2 if the charger has Lances."},
        {"<input id='firer' units='red'/><input id='gun' weapons='firer'/><result "
         "value='number(gun.type) d6 - says(gun.type, Heavy)'/>",
         "Roll and total as many d6 as the number in the gun’s Type, −1 if the gun’s Type says "
         "“Heavy”."},
        {"<muster id='raiders' units='red'/><roll by='raiders' dice='d6' each='die above "
         "unit.attack' id='losses'/><lose from='raiders' figures='losses'/><result "
         "value='left(raiders)'/>",
         "1. Form the raiders from Foot and McKay Horse, who take losses in that order. 2. Roll a "
         "d6 per figure of the raiders: each die that beats its unit’s Attack is a loss. "
         "3. From the raiders, remove a figure per loss. 4. The result is the number of figures "
         "left in the raiders."},
        {"<choose id='thrust' values='1 2' seek='highest' hidden='yes'/><choose id='guard' "
         "values='1 2' seek='lowest'/><result value='thrust is not guard'/>",
         "1. Choose the thrust: 1 or 2. It stays secret until both players have chosen. 2. The "
         "other player chooses the guard: 1 or 2. 3. You succeed if the thrust is not the guard."},
    };
    check_all(*state, cases, COUNT_OF(cases));
}

static void tells_notation_sets_and_kept_dice(void **state) {
    static const char *const cases[][2] = {
        {"<result value='4d6kh3'/>", "Roll 4d6 and add up the highest 3."},
        {"<result value='5d10cs>=8'/>", "Roll 5d10 and count each 8+."},
        {"<result value='4dF + 1'/>", "Roll 4dF+1."},
        {"<result value='min(d6!, 9)'/>", "Roll a d6, roll an extra die for each 6 (extra dice "
                                          "too) and add them up, to a maximum of 9."},
        {"<result value='min(d6!!, 9)'/>", "Roll a d6 and roll each 6 again and add to that die "
                                           "(as often as it comes up), to a maximum of 9."},
        {"<roll dice='4d6'><read id='set' alike='most'/><read id='run' "
         "run='longest'/></roll><result value='set + run'/>",
         "1. Roll 4d6. Count the largest set of matching dice for the set. Count the longest run "
         "of consecutive numbers for the run. 2. The result is the set plus the run."},
        {"<roll dice='3d10' pool='hand'/><read pool='hand' each='die in (4..8)' id='hits'/><result "
         "value='hits'/>",
         "1. Roll 3d10 and set them aside as the hand. 2. Look at the hand: hit on 4–8."},
    };
    check_all(*state, cases, COUNT_OF(cases));
}

static void works_examples_of_the_same(void **state) {
    static const char *const cases[][2] = {
        {"<input id='bonus' modifiers='aim'/><result value='d6 + bonus'/><example "
         "inputs='bonus=close+marker+marker' dice='5' result='3'/>",
         "Close range (+1), Each marker (2 × −2): −2 in all. Roll . Result: 5 + (−2) = 3."},
        {"<input id='firer' units='red'/><input id='gun' weapons='firer'/><result "
         "value='gun.damage + firer.attack'/><example inputs='firer=Foot gun=Mortar' dice='2' "
         "result='3'/>",
         "Firer: Foot (Attack 1), gun: Mortar (Damage D3). Roll 2 . Result: 2 + 1 = 3."},
        {"<input id='attack' values='1..6'/><result value='crt[d6, ratio(attack, 2, 1)]'/><example "
         "inputs='attack=5' dice='4' result='DE'/>",
         "5 against 2 is 2:1, shifted 1 column right to 3:1. Roll . The Combat table gives DE."},
        {"<muster id='raiders' units='red'/><roll by='raiders' dice='d8' each='die above "
         "unit.attack' id='losses'/><lose from='raiders' figures='losses'/><result "
         "value='left(raiders)'/><example dice='1 2 3' result='2'/>",
         "Roll Foot 1 2 , McKay Horse 3 ; 1 loss. Raiders: 1 lost, 2 left. Result: 2."},
        {"<input id='attacker' modifiers='aim'/><input id='defender' modifiers='aim'/><result "
         "value='attacker - defender'/><example inputs='attacker=close defender=marker' "
         "result='3'/>",
         "Attacker: Close range (+1). Defender: Each marker (−2)."},
        {"<result value='d6 + 2 at least saves[wall]'/><example dice='3' result='1'/>",
         "The “Saves” table gives 4+. 3 + 2 = 5"},
        {"<result value='3d8kh2 + 1'/><example dice='2 7 5' result='13'/>",
         "Keep 7 5 ; 12 in all. Result: 12 + 1 = 13."},
        {SHOOTING "<example inputs='attacks=1 cover=wall' dice='3 4 2' result='1'/>",
         "needing 4+ to save; 1 kill."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(printed(*state, cases[i][0], "reference"), cases[i][1]);
    }
}

static void a_file_may_replace_a_phrase_that_is_gone(void **state) {
    const char *said = test_kit_messages(
        *state, "<p>Words.</p><words><word id='step_starts_at'>{1} empieza en {2}</word></words>");
    assert_contains(said, "warning: the word 'step_starts_at' is no longer printed");
    assert_lacks(said, "error");
}

static void every_form_of_rule_has_words(void **state) {
    static const char *const languages[] = {"en", "de", "fr"};
    Arena *arena = arena_child(*state);
    for (size_t seed = 0; seed < 3 * twins_form_count(); seed++) {
        const char *xml =
            arena_printf(arena, "<scenario format='1' language='%s'>%s</scenario>",
                         languages[seed / twins_form_count()], random_twins(arena, seed).rule.xml);
        Diagnostics diagnostics = {.arena = arena};
        const Kit *kit = test_kit_with(arena, xml, (PrintOptions){0}, &diagnostics);
        const char *text = test_document_text(arena, kit, "reference");
        assert_lacks(text, "{");
        assert_lacks(text, " ,");
        assert_lacks(text, "()");
        arena_clear(arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(tells_the_common_mechanisms),
        ARENA_TEST(a_charts_one_heading_can_say_what_it_is_for),
        ARENA_TEST(a_booklet_says_what_is_rolled_each_time),
        ARENA_TEST(german_and_french_keep_up),
        ARENA_TEST(a_short_form_is_used_only_where_it_is_true),
        ARENA_TEST(tells_values_modifiers_units_and_musters),
        ARENA_TEST(tells_notation_sets_and_kept_dice),
        ARENA_TEST(works_examples_of_the_same),
        ARENA_TEST(a_file_may_replace_a_phrase_that_is_gone),
        ARENA_TEST(every_form_of_rule_has_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
