#include "rules/model/token_advice.h"

#include <string.h>

#include "rules/model/dice_notation.h"

static const Token *back(const Token *first, const Token *at, ptrdiff_t places) {
    static const Token none = {TOKEN_END, {""}};
    return at - first >= places ? at - places : &none;
}

/* `6..8` or `6 to 8`, about its `mark`. */
static const char *advise_on_range(Arena *arena, const Token *first, const Token *mark,
                                   RangeTest test) {
    const bool low_is_negative = token_is(back(first, mark, 2), "-");
    const Token *low = back(first, mark, 1);
    const Token *before = back(first, mark, 2 + low_is_negative);
    const Token *high = mark + 1 + token_is(mark + 1, "-");
    test.low = low_is_negative ? -low->number : low->number;
    test.high = high > mark + 1 ? -high->number : high->number;
    if (low->kind != TOKEN_NUMBER || high->kind != TOKEN_NUMBER || test.low > test.high) {
        return arena_printf(arena, "for a range, write '%s %s (LOW..HIGH)'", test.subject,
                            test.outside ? "not in" : "in");
    }
    return token_is(before, ",") || token_is(high + 1, ",")
               ? "in a list, a range is written with two dots: 4..6"
               : arena_printf(arena, "for a range, %s", advice_for_range(arena, test));
}

const char *advice_for_product(Arena *arena, const char *name) {
    static const char amount[] = "dD0123456789";
    const size_t length = strspn(name, amount);
    const char *rest = name + length + (name[length] != '\0');
    if ((name[length] != 'x' && name[length] != 'X') || rest[strspn(rest, amount)] ||
        !strpbrk(name, amount + 2)) {
        return NULL;
    }
    return arena_printf(arena, "to multiply, write '%.*s*%s' in place of '%s'", (int)length, name,
                        rest, name);
}

/* `cs5+` or `ro2-`, where `mark` follows `notation` with nothing after it to add. */
static const char *advise_on_face(Arena *arena, const Token *notation, const Token *mark) {
    const char *text = notation->text.string;
    size_t length = strlen(text);
    while (length > 0 && text_is_digit(text[length - 1])) {
        length--;
    }
    const bool upward = token_is(mark, "+");
    if (length < 2 || !text[length] || !(upward || token_is(mark, "-")) ||
        !text_lists("cs ro rr", text_fold(arena, arena_copy(arena, text + length - 2, 2)))) {
        return NULL;
    }
    return arena_printf(arena, "for %s or %s, write '%.2s%s%s'", text + length,
                        upward ? "more" : "less", text + length - 2,
                        upward ? ">=" : "<=", text + length);
}

static bool is_versus(Arena *arena, const Token *token) {
    return token->kind == TOKEN_NAME &&
           text_lists("vs versus", text_fold(arena, token->text.string));
}

const char *advice_for_token(Arena *arena, const Token *first, const Token *at, RangeTest test) {
    const Token *last = back(first, at, 1);
    const Token *earlier = back(first, at, 2);
    if (token_is(at, "..") || (token_is(last, "to") && earlier->kind == TOKEN_NUMBER)) {
        return advise_on_range(arena, first, token_is(at, "..") ? at : last, test);
    }
    const Token *low = at + token_is(at, "-");
    if (token_is(last, "in") && low->kind == TOKEN_NUMBER &&
        (token_is(low + 1, "..") || token_is(low + 1, "-") || token_is(low + 1, "to"))) {
        return advise_on_range(arena, first, low + 1, test);
    }
    if (is_versus(arena, at) || is_versus(arena, last)) {
        return "for the chance that one beats the other, write 'above'; to set them side by side, "
               "give the second to --versus, as in: adjutant roll 2d6+1 --versus 2d6";
    }
    const char *face = advise_on_face(arena, earlier, last);
    if (face) {
        return face;
    }
    if (token_is(at, "!")) {
        return last->kind == TOKEN_DIE ? "to explode dice, leave no space before the '!'"
                                       : "write 'not'";
    }
    if (token_is(at, "%") && last->kind == TOKEN_NUMBER && at[1].kind != TOKEN_NUMBER) {
        return arena_printf(
            arena,
            "for that chance, write 'd100 at most %s', with no sign; for that share "
            "of n, 'n * %s / 100'",
            last->text.string, last->text.string);
    }
    if (token_is(at, "%")) {
        return "write 'mod' for a remainder, and d% or d100 for percentile dice";
    }
    if (token_is(last, "+") && earlier->kind == TOKEN_NUMBER) {
        return arena_printf(arena, "for %s or more, write '%s at least %s'", earlier->text.string,
                            test.subject, earlier->text.string);
    }
    if (token_is(at, "x") || (token_is(last, "x") && at->kind != TOKEN_END)) {
        return "to multiply, write '*' in place of 'x'";
    }
    if (at->kind == TOKEN_NAME && last->kind == TOKEN_DIE && notation_is_suffix(at->at)) {
        return arena_printf(arena, "leave no space: %s%s", last->text.string, at->text.string);
    }
    return at->kind == TOKEN_NAME ? advice_for_product(arena, at->text.string) : NULL;
}
