#include "tests/support/random_circles.h"

#include "tests/support/random_components.h"

static void fix_all(Writer *writer, const NamedForm *forms) {
    for (; forms->name; forms++) {
        writer_fix(writer, forms->name, forms->form);
    }
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long form is split over two lines
static const NamedForm circle_parts[] = {
    {"stop", "<result value='{prize}'/>"},
    {"seldom", "{d2|d3|d6|d6|d1000} is 1{||| and d1000 is 1| and d1000 is 1 and d1000 is 1}"},
    {"gamble", "<if test='{seldom}'>{move}</if><else>{move}</else>"},
    {"wait", "<result value='{prize}' if='{seldom}'/>{go}"},
    {"decide", "<choose id='way' values='0..2' seek='{seek}'/><if test='way is 0'>{go}</if>"
               "<if test='way is 1'>{turn}</if><if test='way is 2'>{turn}</if>"},
    {0}};

/* In a loop, each pass is the last with a chance of a half or more. */
static const NamedForm endless_parts[] = {
    {"last", "{d2 is 1|d3 above 1|d6 at least 3|a is 1 and d2 is 1 or d2 is 1}"},
    {"deep", " =>  times='52'"},
    {"deep_cap", " =>  cap='52'"},
    {"open", "d{2|3|4}! => burst(1, $1, 52)"},
    {0}};

static const char *const endless_bodies[] = {
    "<repeat counter='x' until='{last}'{deep}/><result value='{x * x|x mod 3|-x|x / 2|x above 3|10 "
    "- 2 * x|x * d2|12 / x}'/>",
    "<repeat counter='x' until='{last}'{deep}/><repeat counter='y' until='{last}'{deep}/><result "
    "value='{x + y|x - y|x above y|max(x, y)|min(x, y)|(x + y) mod 2}'/>",
    "<set id='x' to='0'/><repeat until='{last}'{deep}><set id='x' to='x + {d3 - 2|d2|signed|d2 - "
    "2}'/></repeat><result value='{x|abs(x)|x above 0|min(x, 3)}'/>",
    "<repeat counter='x' until='{last}'{deep}><set id='a' to='(a + x) mod 3'/><result value='Hit' "
    "if='x above 2 and d6 is 1'/></repeat><result value='{a|Miss|x}'/>",
    "<repeat counter='x' until='d2 is 1 or d6 at most x mod 4'{deep}/><result value='{x|x + n|x "
    "mod 2}'/>",
    "<repeat counter='x' until='{last}'{deep}/><roll dice='min(x, 4) d3' each='die is 1' "
    "id='a'/><result value='{a|a + x}'/>",
    "<result value='{open}{| + d3| * 2| mod 3| at least 7| - 4}'/>",
    "<result value='{max|min}({open}, {open})'/>",
    "<result value='{open} {+|-|above|is} {open}'/>",
    "<result value='{2|3}d{2|3}!!kh1'/> => <result value='burst_best($1, $2, 52)'/>",
    "<result value='{n|2} d3!cs>=2'/> => <result value='burst_count($1, 3, 52)'/>",
    "<roll dice='{2d3|d2 + d4|uneven + d3}'{reroll} explode='{die is 1|die is 3}'{deep_cap}{| "
    "compound='yes'} id='x'{| each='die at least 2'| each='die mod 2'}/><result value='x'/>",
    "<roll dice='2d3' explode='3'{deep_cap} compound='yes' id='x'{ keep='lowest 1'| nth='1'| "
    "alike='most'| run='longest'}/><result value='x'/>",
    "<repeat until='x mod 3 is 1 or d2 is 1'><set id='x' to='{open}'/></repeat><result "
    "value='min(x, 9)'/>",
    "<choose id='a' values='0 1' seek='{end}'/><result value='{open}' if='a is 0'/><result "
    "value='{d6 + 1|2|4}'/>"};
// NOLINTEND(bugprone-suspicious-missing-comma)

RandomRule random_circling_rule(Arena *arena, uint64_t seed) {
    Writer writer = writer_start(arena, seed);
    fix_all(&writer, circle_parts);
    const size_t places = 2 + writer_pick(&writer, 4);
    const size_t players = (size_t)(seed % 3);
    writer_fix(&writer, "spot",
               arena_printf(arena, "{0|1|2|3|4|place + 1|place - 1|d%zu}", places));
    writer_fix(&writer, "go",
               arena_printf(arena, "<set id='place' to='({spot}) mod %zu'/>", places));
    writer_fix(&writer, "prize",
               writer_one_of(&writer, "{0|1}|{0|1|2|5|d3}|{-2|-1|0|1|3}|{word_name}"));
    writer_fix(&writer, "seek", players == 2 ? "{end}" : writer_one_of(&writer, "highest|lowest"));
    writer_add(&writer, "<rule id='main'><outcome id='Miss' worth='0'/><outcome id='Hit' "
                        "worth='1'/><set id='place' to='0'/><repeat><set id='here' to='place'/>\n");
    for (size_t i = 0; i < places; i++) {
        writer_fix(&writer, "move", writer_one_of(&writer, "{go}|{go}|{wait}|{stop}"));
        writer_fix(&writer, "turn", writer_one_of(&writer, "{wait}|{wait}|{gamble}|{move}"));
        const char *turn = players > 0 && writer_pick(&writer, 4) > 0
                               ? "{decide}"
                               : writer_one_of(&writer, "{wait}|{wait}|{gamble}");
        writer_add(&writer, arena_printf(arena, "<if test='here is %zu'>%s</if>\n", i, turn));
    }
    writer_add(&writer, "</repeat></rule>\n");
    return (RandomRule){buffer_text(&writer.text), "",
                        writer_pick(&writer, 5) == 0 ? "place is not 1" : NULL};
}

RandomTwins random_endless_rule(Arena *arena, uint64_t seed) {
    const size_t form = (size_t)(seed % COUNT_OF(endless_bodies));
    Writer writer = writer_start(arena, seed);
    fix_all(&writer, endless_parts);
    write_dice_rules(&writer, &(Opening){0});
    writer_add(&writer, "<rule id='main'><input id='n' values='0..2'/>{start}\n");
    writer_add(&writer, endless_bodies[form]);
    writer_add(&writer, "</rule>\n");
    const char *inputs = writer_one_of(&writer, "n=0|n=1|n=2");
    const char *given = writer_pick(&writer, 5) == 0
                            ? writer_one_of(&writer, "result is not 1|result is not 2")
                            : NULL;
    return (RandomTwins){{buffer_text(&writer.text), inputs, given},
                         {buffer_text(&writer.longhand), inputs, given},
                         form,
                         true};
}
