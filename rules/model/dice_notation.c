#include "rules/model/dice_notation.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    Arena *arena;
    const char *at;
    Notation *notation;
} Scanner;

typedef enum {
    SUFFIX_REROLL,
    SUFFIX_EXPLODE,
    SUFFIX_DROP,
    SUFFIX_KEEP,
    SUFFIX_SUCCESS,
    SUFFIX_BARE_REROLL,
    SUFFIX_BARE_DROP
} SuffixKind;

typedef struct {
    const char *spelling;
    SuffixKind kind;
    End end;
} Suffix;

static const char DIGITS[] = "0123456789";

/* Whether it starts so, in any case. `spelling` is in lower case. */
static bool starts_with(const char *text, const char *spelling) {
    for (; *spelling; text++, spelling++) {
        if (*spelling != (*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text)) {
            return false;
        }
    }
    return true;
}

static bool take(Scanner *scanner, const char *spelling) {
    const bool found = starts_with(scanner->at, spelling);
    scanner->at += found ? strlen(spelling) : 0;
    return found;
}

static void refuse(Scanner *scanner, const char *fault, const char *hint) {
    if (!scanner->notation->fault) {
        scanner->notation->fault = fault;
        scanner->notation->hint = hint;
    }
}

static bool take_number(Scanner *scanner, int64_t *number) {
    const size_t length = strspn(scanner->at, DIGITS);
    if (length > 0 && !text_to_integer(arena_copy(scanner->arena, scanner->at, length), number)) {
        refuse(scanner, "this number is too large for 64 bits", NULL);
    }
    scanner->at += length;
    return length > 0;
}

/* `!=` is always "is not". The longer come first. */
static const Suffix *find_suffix(const char *text) {
    static const Suffix suffixes[] = {{"ro", SUFFIX_REROLL},
                                      {"rr", SUFFIX_REROLL},
                                      {"r", SUFFIX_BARE_REROLL},
                                      {"!", SUFFIX_EXPLODE},
                                      {"dl", SUFFIX_DROP, END_LOWEST},
                                      {"dh", SUFFIX_DROP, END_HIGHEST},
                                      {"d", SUFFIX_BARE_DROP},
                                      {"kl", SUFFIX_KEEP, END_LOWEST},
                                      {"kh", SUFFIX_KEEP, END_HIGHEST},
                                      {"k", SUFFIX_KEEP, END_HIGHEST},
                                      {"cs", SUFFIX_SUCCESS}};
    for (size_t i = 0; i < COUNT_OF(suffixes) && !starts_with(text, "!="); i++) {
        if (starts_with(text, suffixes[i].spelling)) {
            return suffixes[i].kind != SUFFIX_BARE_DROP || text_is_digit(text[1]) ? &suffixes[i]
                                                                                  : NULL;
        }
    }
    return NULL;
}

bool notation_is_suffix(const char *text) {
    const Suffix *suffix = find_suffix(text);
    return suffix && word_length(text + strlen(suffix->spelling)) == 0;
}

/* Takes the sign of a test, with any space round it. With none, it is EXPR_VALUE. */
static ExprKind take_sign(Scanner *scanner) {
    static const struct {
        const char *spelling;
        ExprKind kind;
    } signs[] = {{">=", EXPR_AT_LEAST}, {"\u2265", EXPR_AT_LEAST}, {"\u2A7E", EXPR_AT_LEAST},
                 {"<=", EXPR_AT_MOST},  {"\u2264", EXPR_AT_MOST},  {"\u2A7D", EXPR_AT_MOST},
                 {"!=", EXPR_UNEQUAL},  {"<>", EXPR_UNEQUAL},      {"\u2260", EXPR_UNEQUAL},
                 {"==", EXPR_EQUAL},    {"=", EXPR_EQUAL},         {">", EXPR_ABOVE},
                 {"<", EXPR_BELOW}};
    const char *sign = text_skip_space(scanner->at);
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (starts_with(sign, signs[i].spelling)) {
            scanner->at = text_skip_space(sign + strlen(signs[i].spelling));
            return signs[i].kind;
        }
    }
    return EXPR_VALUE;
}

static void refuse_bare_sign(Scanner *scanner, const char *name, FaceTest test) {
    const bool below = test.kind == EXPR_BELOW;
    const char sign = below ? '<' : '>';
    refuse(scanner,
           arena_printf(scanner->arena,
                        "in dice notation, '%c' means '%c=' to some and not to others", sign, sign),
           arena_printf(scanner->arena,
                        "write '%s%c=%" PRId64 "' to take in the %" PRId64 ", as Roll20 does, or "
                        "'%s%c=%" PRId64 "' to leave it out, as Foundry does",
                        name, sign, test.face, test.face, name, sign,
                        below ? test.face - 1 : test.face + (test.face < INT64_MAX)));
}

/* test = number | sign "-"? number */
static FaceTest take_test(Scanner *scanner, const char *name, const char *attribute) {
    const ExprKind sign = take_sign(scanner);
    const char *next = scanner->at;
    const bool negative = sign != EXPR_VALUE && text_is_minus(text_next(&next));
    scanner->at = negative ? next : scanner->at;
    FaceTest test = {sign == EXPR_VALUE ? EXPR_EQUAL : sign};
    if (!take_number(scanner, &test.face)) {
        refuse(scanner, arena_printf(scanner->arena, "'%s' needs a plain number", name),
               arena_printf(scanner->arena,
                            "as in '%s1' or '%s>=5'; for any other test, use <roll %s=\"...\">",
                            name, name, attribute));
    }
    test.face = negative ? -test.face : test.face;
    return test;
}

static void refuse_twice(Scanner *scanner, bool said_before, const char *what) {
    if (said_before) {
        refuse(scanner, arena_printf(scanner->arena, "this notation says twice %s", what), NULL);
    }
}

static void take_reroll(Scanner *scanner, const char *name) {
    Notation *notation = scanner->notation;
    if (notation->reroll.kind != EXPR_VALUE) {
        refuse(scanner, "this notation says twice what to reroll",
               "write one test, as in 'ro<=2', or use <roll reroll=\"1, 6\">");
    }
    notation->reroll_all = text_equal(name, "rr");
    notation->reroll = take_test(scanner, name, notation->reroll_all ? "reroll-all" : "reroll");
    if (notation->reroll.kind == EXPR_BELOW || notation->reroll.kind == EXPR_ABOVE) {
        refuse_bare_sign(scanner, name, notation->reroll);
    }
}

static void refuse_bare_reroll(Scanner *scanner) {
    const char *start = scanner->at;
    const ExprKind sign = take_sign(scanner);
    int64_t face = 1;
    const bool stated = take_number(scanner, &face);
    const bool bare = sign == EXPR_BELOW || sign == EXPR_ABOVE;
    const char *test =
        bare     ? arena_printf(scanner->arena, "%c=%" PRId64, sign == EXPR_BELOW ? '<' : '>', face)
        : stated ? arena_copy(scanner->arena, start, (size_t)(scanner->at - start))
                 : "1";
    refuse(scanner, "in dice notation, 'r' rerolls once for some and without end for others",
           arena_printf(scanner->arena,
                        "write 'ro%s' to reroll once, as Foundry does, or 'rr%s' to reroll until "
                        "it fails, as Roll20 does%s",
                        test, test, bare ? "; both take in the number itself" : ""));
}

static void take_explosion(Scanner *scanner) {
    Notation *notation = scanner->notation;
    refuse_twice(scanner, notation->explodes, "that the dice explode");
    notation->explodes = true;
    notation->compound = !starts_with(scanner->at, "!=") && take(scanner, "!");
    if (take_number(scanner, &(int64_t){0})) {
        refuse(scanner, "'!' explodes on the top face, and takes no number",
               "for other faces, use <roll explode=\"5+\">");
    }
}

static int64_t take_count(Scanner *scanner, const char *name, const char *attribute) {
    int64_t count = 1;
    if (!take_number(scanner, &count) && *scanner->at == '(') {
        refuse(scanner, arena_printf(scanner->arena, "'%s' needs a plain number", name),
               arena_printf(scanner->arena, "for a number that varies, use <roll %s=\"highest n\">",
                            attribute));
    }
    return count;
}

static void take_suffix(Scanner *scanner, const Suffix *suffix) {
    Notation *notation = scanner->notation;
    const char *name = suffix->spelling;
    switch (suffix->kind) {
    case SUFFIX_REROLL:
        take_reroll(scanner, name);
        break;
    case SUFFIX_EXPLODE:
        take_explosion(scanner);
        break;
    case SUFFIX_DROP:
        refuse_twice(scanner, notation->drops[suffix->end], "what to drop");
        notation->drops[suffix->end] = true;
        notation->dropped[suffix->end] = take_count(scanner, name, "drop");
        break;
    case SUFFIX_KEEP:
        refuse_twice(scanner, notation->keep != END_NONE, "what to keep");
        notation->keep = suffix->end;
        notation->kept = take_count(scanner, name, "keep");
        break;
    case SUFFIX_SUCCESS:
        refuse_twice(scanner, notation->success.kind != EXPR_VALUE, "what to count");
        notation->success = take_test(scanner, name, "each");
        if (notation->success.kind == EXPR_BELOW) {
            refuse_bare_sign(scanner, name, notation->success);
        }
        break;
    case SUFFIX_BARE_REROLL:
        refuse_bare_reroll(scanner);
        break;
    case SUFFIX_BARE_DROP:
        take_number(scanner, &(int64_t){0});
        refuse(scanner, "a second 'd' may drop dice, or roll them",
               "to drop the lowest, write 'dl', as in 4d6dl1; to roll as many dice as other dice "
               "show, use brackets: (d3) d6");
        break;
    }
}

static void take_suffixes(Scanner *scanner, const char *start) {
    Notation *notation = scanner->notation;
    for (const Suffix *suffix; !notation->fault && (suffix = find_suffix(scanner->at));) {
        take(scanner, suffix->spelling);
        take_suffix(scanner, suffix);
    }
    notation->length = (size_t)(scanner->at - start);
}

Notation notation_read_suffixes(Arena *arena, const char *text) {
    Notation notation = {0};
    take_suffixes(&(Scanner){arena, text, &notation}, text);
    return notation;
}

/* notation = ("dF" | ("d" | "W") (number | "%")) suffix* */
Notation notation_read(Arena *arena, const char *text) {
    Notation notation = {.sides = 100};
    Scanner scanner = {arena, text, &notation};
    notation.fate = take(&scanner, "df");
    if (!notation.fate && !((take(&scanner, "d") || take(&scanner, "w")) &&
                            (take(&scanner, "%") || take_number(&scanner, &notation.sides)))) {
        return (Notation){0};
    }
    notation.die_length = (size_t)(scanner.at - text);
    take_suffixes(&scanner, text);
    return notation;
}

bool text_may_hold_dice(const char *text) {
    for (const char *at = strpbrk(text, "dDwW"); at; at = strpbrk(at + 1, "dDwW")) {
        if (text_is_digit(at[1]) || at[1] == '%' || starts_with(at, "d(") ||
            starts_with(at, "df")) {
            return true;
        }
    }
    return false;
}
