#include "tests/support/rule_grammar.h"

#include <string.h>

#define ARROW " => "

enum {
    DEEPEST = 6
};

typedef struct {
    const char *name;
    const char *const *forms; /* the first is the simplest, and is used when depth runs out */
} Production;

#define FORMS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char components[] =
    "<die id='uneven' faces='1 2 2 3'/><die id='signed' faces='-1 0 0 2'/>\n"
    "<die id='marked' faces='Hit Miss Miss'/>\n"
    "<deck id='fate'><card id='Bell' copies='2'/><card id='Horn' copies='2'/><card id='Drum'/>"
    "</deck>\n<deck id='hand'/><deck id='pack' standard='52' jokers='1'/>\n"
    "<table id='bonus'>Roll | Adds\n0 or less | 1\n1..2 | d2\n3+ | 0</table>\n"
    "<table id='plain'>Roll | Adds\n1 or less | 2\n2 | 0\n3 or more | 1+</table>\n"
    "<table id='effect'> | Hit | Miss\n0 or less | Miss | Miss\n1 | Hit | Miss\n2+ | Hit | Hit"
    "</table>\n<table id='points'>Card | Points\nBell | 1\nHorn | 2\nDrum | 0</table>\n";

/* The variables a, b and n hold small numbers, and w a word. Nothing lets them grow without end. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long form is split over two lines
static const Production grammar[] = {
    {"var", FORMS("a", "b", "a", "b", "n")},
    {"digit", FORMS("1", "0", "1", "2", "2", "3")},
    {"compare", FORMS("is", "is not", "above", "at least", "below", "at most")},
    {"count", FORMS("1", "2", "2", "3", "0", "({var} mod 3)", "min(abs({var}), 2)")},
    {"still", FORMS("{var}", "{digit}", "{var}", "({still} + {still})", "({still} - {still})",
                    "({still} * {digit})", "({still} / 2)", "div_up({still}, -2)", "(-{still})",
                    "max({still}, {still})", "plain[{still}]", "left({deck})", "({still_test})")},
    {"still_test", FORMS("{var} {compare} {digit}", "{still} {compare} {still}", "w is {word_name}",
                         "{var} in (0, 2)")},
    {"number", FORMS("{var}", "{still}", "{dice}", "{dice}", "({number} + {number})",
                     "({number} - {number})", "({number} * {number})", "min({number}, {number})",
                     "max({number}, {digit}, {var})", "abs({number})", "({number} mod -3)",
                     "bonus[{number}]", "({test})", "{call}", "{rare}")},
    {"rare", FORMS("d2", "(d2) d2", "d(d2 + 1)", "(6 / d2)", "(3 / {var})", "(d2 in (d2, d3))",
                   "({var} d2)")},
    {"dice",
     FORMS("d2", "d3", "{count} d2", "{count} d3", "uneven", "2 signed", "d({var} mod 3 + 1)")},
    {"test", FORMS("{var} {compare} {digit}", "{number} {compare} {number}", "{still_test}",
                   "{dice} {compare} {still}", "({test} and {test})", "({test} or {test})",
                   "not ({test})", "{word} is Hit", "{number} in (1, {var})")},
    {"word_name", FORMS("Hit", "Miss")},
    {"word", FORMS("w", "{word_name}", "marked", "effect[{number}, w]", "effect[{var}, marked]")},
    {"guard", FORMS("", "", "", " if='{test}'")},

    {"pool", FORMS("2d3", "{count} d3", "{count} d4", "3d2", "d4 + {count} d2", "{count} uneven",
                   "2 signed + d3", "d2 + d3 + uneven", "(d2) d3")},
    {"face_test", FORMS("die is 1", "die is 2", "die at least 3", "die {compare} {var}")},
    {"end", FORMS("highest", "lowest")},
    {"reroll", FORMS("", "", "", " reroll='{face_test}'", " reroll-all='die is 1'",
                     " reroll-all='die is {var}'")},
    {"explode", FORMS("", "", "", " explode='{face_test}' cap='{cap}'")},
    {"cap", FORMS("1", "1", "2", "{var} mod 2")},
    {"drop", FORMS("", "", "", " drop='{end} {count}'")},
    {"each", FORMS(" each='{face_test}'", " each='plain[die]'", " each='die * die - 2'",
                   " each='({face_test}) + 2 * ({face_test})'")},
    {"reading", FORMS("", "{each}", " keep='{end} {count}'", " keep='{end} {count}'{each}",
                      " nth='1'", " nth='2'", " nth='{var} mod 3 + 1'")},
    {"roll", FORMS("<roll dice='{pool}'{reroll}{explode}{drop} id='{var}'{reading}{guard}/>",
                   "<roll dice='{pool}'{reroll}{explode}{drop} id='{var}'{reading}/>",
                   "<roll dice='{pool}'{reroll}{explode}{drop}><read id='a'{reading}/>"
                   "<read id='b'{reading}/></roll>",
                   "<roll dice='{count} marked' reroll='die is w' each='die is Hit' id='{var}'/>",
                   "<roll dice='marked' id='w'{guard}/>",
                   "<roll dice='2d2' keep='{end} 1' each='effect[die - 1, w]' id='w'/>")},

    {"deck", FORMS("fate", "fate", "hand", "{own_deck}")},
    {"card_each", FORMS("card is Bell", "points[card]", "card in (Horn, Drum)",
                        "points[card] above {var}", "left(fate) mod 2")},
    {"cards",
     FORMS("<draw deck='fate' each='{card_each}' id='{var}' if='left(fate)'/>",
           "<draw deck='fate' cards='min({count}, left(fate))' each='{card_each}' id='{var}'/>",
           "<draw deck='hand' cards='min(2, left(hand))'><read id='a' each='{card_each}'/>"
           "<read id='b' each='{card_each}'/></draw>",
           "<draw deck='{own_deck}' cards='min(d2, left({own_deck}))' each='{card_each}' id='a'/>",
           "<draw deck='fate' if='left(fate) and {test}'/>",
           "<draw deck='fate' cards='2' each='{card_each}' id='b'/>",
           "<deal from='fate' to='hand' cards='min({count}, left(fate))' if='left(hand) below 2'/>",
           "<deal from='fate' to='hand' cards='2' if='left(hand) is 0 and left(fate) above 1'/>"
           "<draw deck='hand' each='{card_each}' id='{var}' if='left(hand)'/>",
           "<deal from='hand' to='fate' cards='left(hand)' if='left(fate) below 5'/>",
           "<shuffle deck='{deck}'{guard}/>",
           "<draw deck='pack' each='{pack_each}' id='{var}'/><shuffle deck='pack'/>")},
    {"pack_each", FORMS("rank is Ace", "colour is Red", "rank in (2, 3, King) or suit is Clubs")},

    {"options", FORMS("0 1", "2 1 0", "0..({var} mod 3)", "({var} mod 2) 2", "1..2 (b mod 3)")},
    {"choose", FORMS("<choose id='{var}' values='{options}' seek='{seek}'{guard}/>",
                     "<choose id='w' values='Miss Hit' seek='{seek}'/>")},
    {"limit", FORMS("", "", " while='{test}'", " until='{test}'", " counter='{var}'",
                    " counter='b' until='{test}' while='{test}'")},
    {"step",
     FORMS("<set id='{var}' to='{number} mod 3'{guard}/>", "<set id='{var}' to='{dice} mod 4'/>",
           "<set id='{var}' to='min(max({number}, -1), 3)'/>", "<set id='w' to='{word}'/>",
           "{roll}", "{roll}", "{cards}", "{cards}", "{choice}", "<if test='{test}'>{steps}</if>",
           "<if test='{test}'>{steps}</if><else>{steps}</else>",
           "<repeat times='{count}'{limit}{guard}>{steps}</repeat>", "{open_loop}",
           "{early_result}")},
    {"steps", FORMS("\n{step}\n", "\n{step}\n{step}\n")},
    {"loop", FORMS("<repeat until='d2 is 1'>{steps}</repeat>",
                   "<repeat until='{test} or d3 is 1'>{steps}</repeat>",
                   "<repeat while='{test} and d3 above 1'{guard}>{steps}</repeat>")},
    {"start", FORMS("<set id='a' to='{digit}'/><set id='b' to='{digit}'/><set id='w' to='Miss'/>",
                    "<set id='a' to='d2'/><set id='b' to='n'/><set id='w' to='Hit'/>")},
    {"given", FORMS("{still_test}", "result is not 1", "result is not Hit and {var} above 0")},
    {0}};
// NOLINTEND(bugprone-suspicious-missing-comma)

size_t writer_pick(Writer *writer, size_t count) {
    writer->random = writer->random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (size_t)(writer->random >> 33U) % count;
}

/* Up to the first bar that is not in braces. */
static size_t alternative_length(const char *text) {
    size_t length = strcspn(text, "{|");
    while (text[length] == '{') {
        length += strcspn(text + length, "}");
        length += strcspn(text + length, "{|");
    }
    return length;
}

const char *writer_one_of(Writer *writer, const char *alternatives) {
    size_t count = 1;
    for (const char *at = alternatives; *(at += alternative_length(at)); at++) {
        count++;
    }
    for (size_t skipped = writer_pick(writer, count); skipped > 0; skipped--) {
        alternatives += alternative_length(alternatives) + 1;
    }
    return arena_copy(writer->arena, alternatives, alternative_length(alternatives));
}

void writer_fix(Writer *writer, const char *name, const char *form) {
    LIST_PUSH(writer->arena, writer->fixed, (NamedForm){name, form});
}

/* One time in three, if the name has any; else NULL. */
static const char *added_form(Writer *writer, const char *name) {
    const char *form = NULL;
    for (size_t i = 0, seen = 0; i < writer->added.count; i++) {
        if (strcmp(name, writer->added.items[i].name) == 0 && writer_pick(writer, ++seen) == 0) {
            form = writer->added.items[i].form;
        }
    }
    return form && writer_pick(writer, 3) == 0 ? form : NULL;
}

static const char *form_of(Writer *writer, const char *name, int depth) {
    for (size_t i = writer->fixed.count; i-- > 0;) {
        if (strcmp(name, writer->fixed.items[i].name) == 0) {
            return writer->fixed.items[i].form;
        }
    }
    const char *added = depth < DEEPEST ? added_form(writer, name) : NULL;
    if (added || strchr(name, '|')) {
        return added ? added : writer_one_of(writer, name);
    }
    const Production *production = grammar;
    while (strcmp(production->name, name) != 0) {
        production++;
    }
    size_t count = 1;
    while (production->forms[count]) {
        count++;
    }
    const bool nests = strstr("step number test still word", name) != NULL;
    return production
        ->forms[nests && writer_pick(writer, DEEPEST) < (size_t)depth ? 0
                                                                      : writer_pick(writer, count)];
}

/* Puts the parts in the places of `{name}` and `$1`. */
static const char *fill_in(Arena *arena, const char *form, const char *const *parts) {
    Buffer out = {.arena = arena};
    size_t next = 0;
    for (const char *at = form; *at; at++) {
        if (*at == '{') {
            buffer_add_string(&out, parts[next++]);
            at += strcspn(at, "}");
        } else if (*at == '$') {
            buffer_add_string(&out, parts[*++at - '1']);
        } else {
            buffer_add_char(&out, *at);
        }
    }
    return buffer_text(&out);
}

Twins writer_expand(Writer *writer, const char *form, int depth) {
    Arena *arena = writer->arena;
    const char *arrow = strstr(form, ARROW);
    const char *first = arrow ? arena_copy(arena, form, (size_t)(arrow - form)) : form;
    const char **texts = ARENA_ARRAY(arena, const char *, strlen(first) / 2);
    const char **longhands = ARENA_ARRAY(arena, const char *, strlen(first) / 2);
    size_t count = 0;
    for (const char *at = strchr(first, '{'); at; at = strchr(at + 1, '{')) {
        const char *name = arena_copy(arena, at + 1, strcspn(at + 1, "}"));
        const Twins part = writer_expand(writer, form_of(writer, name, depth), depth + 1);
        texts[count] = part.text;
        longhands[count++] = part.longhand;
    }
    return (Twins){fill_in(arena, first, texts),
                   fill_in(arena, arrow ? arrow + strlen(ARROW) : form, longhands)};
}

void writer_add(Writer *writer, const char *form) {
    const Twins twins = writer_expand(writer, form, 0);
    buffer_add_string(&writer->text, twins.text);
    buffer_add_string(&writer->longhand, twins.longhand);
}

Writer writer_start(Arena *arena, uint64_t seed) {
    static const NamedForm usual[] = {{"call", "d2"},
                                      {"own_deck", "fate"},
                                      {"seek", "lowest"},
                                      {"open_loop", "{loop}"},
                                      {"result", "{number} mod 3"},
                                      {"early_result", "<result value='{result}' if='{test}'/>"}};
    Writer writer = {
        arena, seed * UINT64_C(0x9E3779B97F4A7C15), {.arena = arena}, {.arena = arena}};
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        writer_fix(&writer, usual[i].name, usual[i].form);
    }
    writer_add(&writer, components);
    writer_add(&writer, "<rule id='helper'><input id='n' values='0..2'/>\n");
    if (writer_pick(&writer, 3) == 0) {
        writer_add(&writer, "<result value='helper(n - 1) + d2' if='n above 0 and d2 is 1'/>\n");
    }
    writer_fix(&writer, "choice", writer_one_of(&writer, "{choose}|{roll}"));
    writer_add(&writer, "{start}\n{step}\n<result value='{result}'/></rule>\n");
    return writer;
}

void writer_open_main(Writer *writer, const char *inputs) {
    writer_add(writer, "<rule id='main'><input id='n' values='0..2'/>\n");
    writer_add(writer, inputs);
    writer_add(writer,
               "<outcome id='Miss' worth='0'/><outcome id='Hit' worth='2'/>\n"
               "<deck id='own'><card id='Bell' copies='n'/><card id='Drum'/></deck>\n{start}\n");
    writer_fix(writer, "call", "helper({number} mod 3)");
    writer_fix(writer, "own_deck", "own");
}

void writer_pick_ending(Writer *writer) {
    writer_fix(writer, "result",
               writer_one_of(writer, "{number}|a + 5 * b + 25 * n + 125 * (w is Hit)|"
                                     "(a + 2 * b + 3 * n + left({deck})) mod 5|a + 2 * b|a - b + "
                                     "d2|{word}|effect[a + b - d2, w]"));
    writer_pick_player(writer);
    /* Two players at odds, with no circle for them to chase each other round. */
    if (writer_pick(writer, 4) == 0) {
        writer_fix(writer, "seek", "{end}");
        writer_fix(writer, "open_loop", "{choose}");
    }
}

void writer_pick_player(Writer *writer) {
    writer_fix(writer, "choice", writer_one_of(writer, "{choose}|{cards}"));
    writer_fix(writer, "seek", writer_one_of(writer, "highest|lowest"));
}

Twins writer_question(Writer *writer, const char *form) {
    const Twins question = writer_expand(writer, form, 3);
    return strstr(question.longhand, "left(") ? (Twins){0} : question;
}
