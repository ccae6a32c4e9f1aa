#include "tests/support/random_twins.h"

#include <string.h>

#include "tests/support/random_components.h"

typedef enum {
    VALUES,
    MODIFIERS,
    UNITS,
    MUSTERS,
    RATIOS,
    NOTATION,
    UNCAPPED,
    READINGS,
    POOLS,
    HIDDEN,
    FEATURE_COUNT
} Feature;

typedef struct {
    Feature feature;
    const char *name, *form;
} FeatureForm;

/* A muster's longhand has a variable for each unit, and `t` to work in. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long form is split over two lines
static const FeatureForm forms[] = {
    {VALUES, "still", "{need}"},
    {VALUES, "still", "(v + {need})"},
    {VALUES, "face_test", "die at least {need}"},
    {VALUES, "word", "{named_word}"},
    {VALUES, "number", "({named_dice} - $1)"},
    {VALUES, "dice", "{named_dice}"},
    {VALUES, "dice", "abs({need}) d2"},
    {VALUES, "dice", "{count} {named_die}"},
    {VALUES, "number", "{best_of_two}"},
    {VALUES, "reading", " each='{score}' =>  each='die at least $1'"},
    {MODIFIERS, "still", "m"},
    {MODIFIERS, "face_test", "die + m at least 2"},

    {UNITS, "face_test", "die at least u.hits_on => die at least troops[u, HitsOn]"},
    {UNITS, "still", "u.{figures|FIGURES} => troops[u, Figures]"},
    {UNITS, "still", "(u.points / 10) => (troops[u, Points] / 10)"},
    {UNITS, "still", "u.move => troops[u, Move]"},
    {UNITS, "still", "(1 + u.save) => (1 + troops[u, Save])"},
    {UNITS, "still", "(1 + u.tough) => (1 + troops[u, Tough])"},
    {UNITS, "still_test",
     "has(u.tough) and u.tough above 1 => troops[u, HasTough] and troops[u, Tough] above 1"},
    {UNITS, "word", "u.morale => troops[u, Morale]"},
    {UNITS, "dice", "{count} u.quality => $1 d(troops[u, Quality])"},
    {UNITS, "number", "strike(u)"},
    {UNITS, "dice", "min(g.count * g.shots, 3) d2 => min(arms[g, Count] * arms[g, Shots], 3) d2"},
    {UNITS, "number", "g.damage => arms[g, Damage]"},
    {UNITS, "number", "number(g.type) => arms[g, Amount]"},
    {UNITS, "number", "says(g.type, Heavy) => arms[g, Heavy]"},
    {UNITS, "number", "has(g.rending) => arms[g, HasRending]"},

    {MUSTERS, "still", "left(force) => (van + rear)"},
    {MUSTERS, "still", "left(mine) => mine"},
    {MUSTERS, "step", "{lose}<set id='a' to='left(force)'/> => $1<set id='a' to='van + rear'/>"},
    {MUSTERS, "step",
     "<lose from='mine' figures='{count}' if='{test}'/><set id='b' to='left(mine)'/> => <set "
     "id='mine' to='max(mine - $1, 0)' if='$2'/><set id='b' to='mine'/>"},
    {MUSTERS, "step", "{lose}{volley}"},
    {MUSTERS, "step", "<repeat times='2'>{volley}{lose}</repeat>"},
    {MUSTERS, "roll",
     "<roll by='mine' dice='{1|2}d2'{reroll} each='die at least unit.hits_on' id='{var}'/> => "
     "<roll dice='(mine * $1) d2'$2 each='die at least troops[u, HitsOn]' id='$3'/>"},

    {RATIOS, "number", "crt[d2, ratio({strength}, {strength})] => crt[d2, column($1, $2, 0)]"},
    {RATIOS, "number",
     "crt[d2, ratio({strength}, {strength}, {shift})] => crt[d2, column($1, $2, $3)]"},
    {RATIOS, "number",
     "ladder[ratio({strength}, {strength}, {shift})] => ladder[column($1, $2, $3)]"},

    {NOTATION, "dice", "{count} d{3|4}{kh|k}{1|2} => keep_high($1, $2, $4)"},
    {NOTATION, "dice", "{2|3}d3kh => keep_high($1, 3, 1)"},
    {NOTATION, "dice", "3d3kl{1|2} => keep_low(3, 3, $1)"},
    {NOTATION, "dice", "{count} d3dl{1|2} => drop_low($1, 3, $2)"},
    {NOTATION, "dice", "3d3dh{1|} => drop_high(3, 3, 1)"},
    {NOTATION, "dice", "2d3ro{1|3} => once(2, 3, $1)"},
    {NOTATION, "dice", "{count} d4ro&lt;={1|2} => once_low($1, 4, $2)"},
    {NOTATION, "dice", "2d3rr{1|2} => always(2, 3, $1)"},
    {NOTATION, "dice", "{count} d4cs>={2|3} => successes($1, 4, $2)"},
    {NOTATION, "dice", "3d4cs&lt;={1|2} => failures(3, 4, $1)"},
    {NOTATION, "dice", "3d3ro1kh{1|2} => once_keep(3, 3, $1)"},
    {NOTATION, "dice", "3D3KH{1|2}ro=1 => once_keep(3, 3, $1)"},
    {NOTATION, "dice", "3d4cs>{1|2} => successes(3, 4, $1 + 1)"},
    {NOTATION, "dice", "2d3ro1cs>={2|3} => once_count(2, 3, $1)"},
    {NOTATION, "dice", "{1|2|3}dF => ($1d3 - 2 * $1)"},
    {NOTATION, "dice", "(d% / 30) => ((10 * d10 + d10 - 10) / 30)"},
    {NOTATION, "dice", "2{W|w}3 => 2d3"},
    {NOTATION, "dice", "(d66 mod 4) => ((10 * d6 + d6) mod 4)"},
    {NOTATION, "face_test", "die in (2..{2|3}) => die at least 2 and die at most $1"},
    {NOTATION, "still_test", "{var} not in (-1..0, 2) => not ($1 is -1 or $1 is 0 or $1 is 2)"},
    {NOTATION, "still_test", "{var} != 1 => $1 is not 1"},
    {NOTATION, "reading", " each='{2|3}+' =>  each='die at least $1'"},
    {NOTATION, "reroll", " reroll='1..2' =>  reroll='die at most 2 and die at least 1'"},

    /* More than the longhand's cap makes no difference to these. */
    {UNCAPPED, "number", "min({1|2}d3!, 5) => min(burst($1, 3, 2), 5)"},
    {UNCAPPED, "number", "min(2d3!cs>=2, 3) => min(burst_count(2, 3, 3), 3)"},
    {UNCAPPED, "number", "min(2d2!!kh1, 4) => min(burst_best(2, 2, 2), 4)"},
    {UNCAPPED, "step",
     "<roll dice='{count} d3' explode='3' id='a'/><set id='a' to='min(a, 5)'/> => <roll dice='$1 "
     "d3' explode='die is 3' cap='2' id='a'/><set id='a' to='min(a, 5)'/>"},
    {UNCAPPED, "step",
     "<roll dice='2d3' explode='3' compound='yes' each='die at least 5' id='{var}'/> => <roll "
     "dice='2d3' explode='die is 3' cap='2' compound='yes' each='die at least 5' id='$1'/>"},

    {READINGS, "explode", " explode='{face_test}' cap='{cap}' compound='yes'"},
    {READINGS, "reading", " alike='most'"},
    {READINGS, "reading", " run='longest'"},
    {READINGS, "roll",
     "<roll dice='{4d3|5d3|4d4|3 signed + d2}'><read id='a' run='longest'/><read id='b' "
     "alike='most'/></roll>"},
    {READINGS, "roll", "<roll dice='{count} marked' alike='most' id='{var}'/>"},
    {POOLS, "roll", "<read pool='held' id='{var}'{reading}{guard}/>"},
    {POOLS, "roll", "<read pool='signs' each='die is w' id='{var}'/>"},
    {POOLS, "step",
     "<roll dice='{pool}'{reroll}{explode}{drop} pool='held'{guard}/><read pool='held' "
     "id='a'{reading}/>"},
    {POOLS, "step",
     "<choose id='b' values='1..3' seek='{seek}'/><read pool='held' each='die is b' id='a'/>"},

    {HIDDEN, "step",
     "<choose id='a' values='{plans}' seek='highest' hidden='yes'/><choose id='b' values='{plans}' "
     "seek='lowest'/><set id='a' to='duel[a, b]'/>"},
    {HIDDEN, "step",
     "<choose id='b' values='{plans}' seek='lowest' hidden='yes'/><choose id='a' values='{plans}' "
     "seek='highest'/><set id='b' to='(duel[a, b] + d2) / 2'/>"},
    {HIDDEN, "step",
     "<choose id='w' values='Hit Miss' seek='highest' hidden='yes'/><choose id='b' values='0 1' "
     "seek='lowest'/><set id='a' to='(1 + n mod 2) * (b is (w is Hit))'/>"}};

static const NamedForm parts[] = {
    {"strength", "{abs(a)|abs(b)|d4|2d3|0|1|2|3|5}"},
    {"shift", "{-1|1|2|-9|a|(d3 - 2)}"},
    {"plans", "{0 1|0..2|0..2|2 0 1|0..(n mod 3)}"},
    {"lose", "<lose from='force' figures='{1|1|d2|abs(a)|(d3 - 1)}'/> => <set id='t' to='$1'/><set "
             "id='rear' to='max(rear - max(t - van, 0), 0)'/>"
             "<set id='van' to='max(van - t, 0)'/><set id='t' to='0'/>"},
    {"volley", "<roll by='force' dice='{d3|d2|uneven}'{| reroll='die is 1'} each='die at most "
               "unit.hits_on' id='{var}'/>{van}{rear} => "
               "<roll dice='van $1'$2 each='die at most troops[$4, HitsOn]' id='t'/><roll "
               "dice='rear $1'$2 each='die at most troops[$5, HitsOn]' id='$3'/>"
               "<set id='$3' to='$3 + t'/><set id='t' to='0'/>"}};

/* A step that makes a form of each name count. */
static const NamedForm showcases[] = {
    {"still", "<set id='a' to='{shown} mod 5'/>"},
    {"number", "<set id='a' to='{shown} mod 7'/>"},
    {"dice", "<set id='a' to='{shown} mod 7'/>"},
    {"still_test", "<set id='a' to='{shown}'/>"},
    {"word", "<set id='w' to='{shown}'/>"},
    {"face_test", "<roll dice='{pool}' each='{shown}' id='a'/>"},
    {"reading", "<roll dice='{pool}'{reroll}{explode}{drop} id='a'{shown}/>"},
    {"reroll", "<roll dice='{pool}'{shown} id='a'{reading}/>"},
    {"explode", "<roll dice='{pool}'{reroll}{shown}{drop} id='a'{reading}/>"},
    {"roll", "{shown}"},
    {"step", "{shown}"}};
// NOLINTEND(bugprone-suspicious-missing-comma)

size_t twins_form_count(void) {
    return COUNT_OF(forms);
}

const char *twins_form_text(size_t form) {
    return forms[form].form;
}

static Opening write_components(Writer *writer, const bool *used) {
    const struct {
        bool needed;
        void (*write)(Writer *writer, Opening *opening);
    } components[] = {{used[VALUES], write_values},
                      {used[MODIFIERS], write_modifiers},
                      {used[UNITS] || used[MUSTERS], write_units},
                      {used[RATIOS], write_ratio_charts},
                      {used[NOTATION] || used[UNCAPPED], write_dice_rules},
                      {used[POOLS], write_pools},
                      {used[HIDDEN], write_duel}};
    Opening opening = {0};
    for (size_t i = 0; i < COUNT_OF(components); i++) {
        if (components[i].needed) {
            components[i].write(writer, &opening);
        }
    }
    return opening;
}

/* A form that is all of them in turn. */
static const char *joined(Writer *writer, StringList list) {
    Buffer out = {.arena = writer->arena};
    for (size_t i = 0; i < list.count; i++) {
        const char *name = arena_printf(writer->arena, "part %zu", writer->fixed.count);
        writer_fix(writer, name, list.items[i]);
        buffer_printf(&out, "{%s}", name);
    }
    return buffer_text(&out);
}

static void write_steps(Writer *writer, const FeatureForm *shown, const bool *used) {
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (used[forms[i].feature]) {
            LIST_PUSH(writer->arena, writer->added, (NamedForm){forms[i].name, forms[i].form});
        }
    }
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        writer_fix(writer, parts[i].name, parts[i].form);
    }
    writer_pick_ending(writer);
    if (used[HIDDEN]) { /* which may not stand in a circle */
        writer_fix(writer, "open_loop", "{choose}");
    }
    if (writer_pick(writer, 2) == 0) {
        writer_fix(writer, "result", "a + 7 * b + 3 * (w is Hit)");
    }
    writer_fix(writer, "shown", shown->form);
    for (size_t i = 0; i < COUNT_OF(showcases); i++) {
        if (strcmp(showcases[i].name, shown->name) == 0) {
            writer_fix(writer, "showcase", showcases[i].form);
        }
    }
    writer_add(
        writer,
        writer_one_of(
            writer,
            "\n{step}\n{showcase}\n|\n{showcase}\n{step}\n|\n{step}\n{showcase}\n{choice}\n"));
    writer_add(writer, "<result value='{result}'/></rule>\n");
}

RandomTwins random_twins(Arena *arena, uint64_t seed) {
    const size_t form = (size_t)(seed % COUNT_OF(forms));
    Writer writer = writer_start(arena, seed);
    bool used[FEATURE_COUNT] = {0};
    for (Feature feature = VALUES; feature < FEATURE_COUNT; feature++) {
        used[feature] = feature == forms[form].feature || writer_pick(&writer, 7) == 0;
    }
    /* The shares of a mixture have no bounds where play has no end of states. */
    used[forms[form].feature == HIDDEN ? UNCAPPED : HIDDEN] &= !used[UNCAPPED] || !used[HIDDEN];
    const Opening opening = write_components(&writer, used);
    writer_open_main(&writer, joined(&writer, opening.inputs));
    writer_add(&writer, joined(&writer, opening.steps));
    write_steps(&writer, &forms[form], used);
    const Twins inputs = writer_expand(
        &writer, arena_printf(arena, "n={0|1|2}%s", joined(&writer, opening.settings)), 0);
    const Twins given =
        writer_pick(&writer, 5) == 0 ? writer_question(&writer, "{given}") : (Twins){0};
    const Twins of =
        writer_pick(&writer, 4) == 0
            ? writer_question(
                  &writer,
                  writer_one_of(&writer, "a|w|{still}|a + {still}|{still_test}|b + (result is 1)"))
            : (Twins){0};
    return (RandomTwins){
        {buffer_text(&writer.text), inputs.text, given.text, of.text, opening.set},
        {buffer_text(&writer.longhand), inputs.longhand, given.longhand, of.longhand},
        form,
        used[UNCAPPED]};
}
